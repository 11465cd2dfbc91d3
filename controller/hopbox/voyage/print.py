"""A voyage's pages: the host's plan, a class's poster, and all that one party needs."""

from functools import partial

from hopbox.floor.places import ISLANDS
from hopbox.games import installed
from hopbox.printing import art, colours, markers, passports
from hopbox.printing.atlas import Atlas
from hopbox.printing.colours import FAINT, INK, SEA, STOP, SUN, WHITE, tint
from hopbox.printing.cover import OVAL
from hopbox.printing.lettering import REGULAR, printable
from hopbox.printing.printed import Part, Party, Printed
from hopbox.printing.sheet import LEFT, WIDTH, Sheet
from hopbox.render import pictures
from hopbox.voyage import PROGRAMMES, Programme, order

FEET_ON_A_SHEET = 6  # so many children can each put one foot on a marker of the usual size
ORDER_TOP, ORDER_HEIGHT, TALLEST_ROW = 49, 121, 24


def _for_a_party(party: Party) -> tuple[Part, ...]:
    airports, crowd = _airports(PROGRAMMES[party.entry]), len(party.guests) > FEET_ON_A_SHEET
    count, large = len(ISLANDS) + airports, partial(markers.draw_large, airports=airports)
    return (
        Part("plan", 1, partial(_plan, party)),
        Part("markers", count, partial(markers.draw, airports=airports), usual=not crowd),
        Part("large-markers", count * len(markers.QUARTERS), large, usual=crowd),
        passports.part(party.guests),
    )


def _airports(programme: Programme) -> int:
    """How many of the airport's markers its games use."""
    entries = order.on_offer([entry for leg in programme.legs for entry in leg.entries])
    chosen = (installed().find_preset(e)[0].values | programme.options.get(e, {}) for e in entries)
    return max((int(values.get("airport", 0)) for values in chosen), default=0)


def _plan(party: Party, sheet: Sheet, islands: Atlas) -> None:
    words, programme = sheet.words, PROGRAMMES[party.entry]

    def say(part: str) -> str:
        """A programme may have words of its own."""
        own = f"kit.{party.entry}.{part}"
        return words(own if words.has(own) else f"kit.plan.{part}")

    title = words(f"preset.{party.entry}")
    facts = [
        words("kit.plan.minutes", count=party.minutes),
        words("page.class.children", count=len(party.guests)) if party.guests else "",
        words("kit.plan.star", name=name) if (name := printable(party.star, "")) else "",
    ]
    with sheet.page(title, say("note")):
        sheet.picture(LEFT + 10, 118, programme.icon, 19, SUN, INK)
        sheet.text(LEFT + 24, 122, title, 12, 160, left=True)
        sheet.text(LEFT + 24, 111, " · ".join(filter(None, facts)), 5, 163, FAINT, left=True)
        sheet.box(0, 81, (WIDTH, 46), tint(SUN, 0.18))
        sheet.text(LEFT + 5, 98, say("before"), 5, 118, left=True)
        sheet.paragraph(LEFT + 5, 94, say("ready"), 4.1, (118, 34), left=True)
        with sheet.at(67, 81):
            _floor(sheet, islands, _airports(programme))
        _running_order(sheet, programme, party.minutes)
        for x, part, colour in ((-48.5, "keys", SEA), (48.5, "tips", SUN)):
            sheet.box(x, -98, (93, 48), tint(colour, 0.13))
            sheet.text(x - 42, -79.5, say(f"{part}-title"), 4.8, 84, left=True)
            sheet.paragraph(x - 42, -83.5, say(part), 4.1, (84, 37), left=True)


def _floor(sheet: Sheet, islands: Atlas, airports: int) -> None:
    for island, (x, y) in zip(islands, OVAL, strict=True):
        art.badge(sheet, x * 0.36, y * 0.35, island, 4.4)
    if airports:
        sheet.circle(21, 0, 4.4, WHITE, STOP, 0.4)
        sheet.icon(21, 0, pictures.AIRPORT, 6, STOP)


def _running_order(sheet: Sheet, programme: Programme, minutes: int) -> None:
    words, legs, begins = sheet.words, order.planned(programme, minutes), 0.0
    pitch = min(ORDER_HEIGHT / len(legs), TALLEST_ROW)
    sheet.text(LEFT + 6, ORDER_TOP + 4, words("kit.plan.minute"), 3.4, 12, FAINT, REGULAR)
    for row, (leg, length) in enumerate(legs):
        y, colour = ORDER_TOP - (row + 0.5) * pitch, colours.ISLANDS[row % len(colours.ISLANDS)]
        slots = [order.slot(leg, entry) for entry in order.on_offer(leg.entries) or [""]]
        *others, name = (words(slot.label) for slot in slots)
        name = words("kit.plan.or", others=", ".join(others), last=name) if others else name
        parts = [leg.act] if leg.act else order.on_offer(leg.entries)
        keys = [f"kit.leg.{part}" for part in ([*parts, "star"] if leg.star else parts)]
        if others:
            keys = ["kit.leg.either"]
        to_do = " ".join(words(key) for key in keys if words.has(key))
        sheet.box(0, y, (WIDTH, pitch - 1.2), tint(colour, 0.07))
        sheet.circle(LEFT + 6, y, min(5, pitch / 2 - 1), colour)
        sheet.text(LEFT + 6, y, str(int(begins)), 5, 8, WHITE)
        sheet.picture(LEFT + 18, y, slots[0].icon, 8, colour)
        with sheet.at(LEFT + 25, y + 5.4):
            sheet.text(0, -2.8, name, 4.6, 160, colour, left=True)
            sheet.paragraph(0, -5.8, to_do, 3.7, (162, pitch / 2 - 0.8), left=True)
        begins += length


def _poster(sheet: Sheet, islands: Atlas) -> None:
    """A path that winds up the page, with an island to colour after each lesson."""
    words = sheet.words
    stops = [(-62, -92), (0, -92), (62, -80), (31, -34), (-31, -38)]
    stops += [(-66, 7), (-6, 17), (58, 21), (31, 68), (-31, 68)]
    with sheet.page(words("kit.journey"), words("kit.journey.note")):
        sheet.text(0, 119, words("kit.journey.title"), 16, WIDTH)
        sheet.text(-60, 102, words("kit.journey.class"), 5, 24, FAINT, left=True)
        sheet.lines([(-42, 100), (60, 100)], line=FAINT, pen=0.3)
        with sheet.dashed(2.5):
            path = [*stops[:3], (78, -42), *stops[3:5], (-76, -34), *stops[5:8], (76, 58)]
            sheet.curve([*path, *stops[8:], (-76, 76)], line=FAINT, pen=1)
        sheet.circle(-76, 76, 13, WHITE)
        sheet.icon(-76, 76, pictures.TROPHY, 26, WHITE, INK)
        for island, (x, y) in zip(islands, stops, strict=True):
            sheet.circle(x, y, 22, WHITE, INK, 0.8)
            sheet.icon(x, y + 3, island.icon, 29, WHITE, INK)
            sheet.box(x, y - 18, (44, 9), WHITE, island.colour, 0.8)
            sheet.text(x, y - 18, island.name, 5.4, 40, island.colour)
            sheet.circle(x - 16, y + 16, 5, island.colour)
            sheet.text(x - 16, y + 16, str(island.number), 5.4, 8, WHITE)


PRINTED = Printed(
    parts=(
        *(
            Part(name, 1, partial(_plan, Party(name, programme.minutes[0])))
            for name, programme in PROGRAMMES.items()
        ),
        Part("journey", 1, _poster),
    ),
    for_a_party=_for_a_party,
)
