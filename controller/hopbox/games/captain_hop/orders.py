"""The captain's orders. The catalogue has each under `cue.order.NAME` and `tell.how.NAME`."""

from hopbox.gamekit import Icon

# These are done with the arms and the voice, so they work from a wheelchair too.
FOR_EVERYONE = {
    "scrub": Icon("broom", 0xF00E2),
    "row": Icon("rowing", 0xF0608),
    "lookout": Icon("binoculars", 0xF00A5),
    "steer": Icon("ship-wheel", 0xF0833),
    "sail": Icon("sail-boat", 0xF0EC8),
    "shark": Icon("shark", 0xF18BA),
    "waves": Icon("waves", 0xF078D),
    "bail": Icon("pail", 0xF1417),
    "fishing": Icon("hook", 0xF06E2),
    "soup": Icon("pot-steam", 0xF065A),
    "flags": Icon("flag-variant", 0xF0240),
    "bell": Icon("bell", 0xF009A),
    "seaweed": Icon("grass", 0xF1510),
    "swim": Icon("swim", 0xF04E3),
}
ON_FOOT = {
    "rigging": Icon("ladder", 0xF15A2),
    "plank": Icon("walk", 0xF0583),
    "peg": Icon("pirate", 0xF0A08),
    "dig": Icon("shovel", 0xF0710),
    "jig": Icon("guitar-acoustic", 0xF0771),
    "rats": Icon("rodent", 0xF1327),
    "anchor": Icon("anchor", 0xF0031),
    "star": Icon("star", 0xF04CE),
    "crab": Icon("zodiac-cancer", 0xF0A7F),
    "whirl": Icon("rotate-right", 0xF0467),
    "march": Icon("shoe-print", 0xF0DFA),
    "barrel": Icon("barrel", 0xF0074),
    "surf": Icon("surfing", 0xF1746),
    "flippers": Icon("diving-flippers", 0xF0DBF),
}
PICTURES = FOR_EVERYONE | ON_FOOT
