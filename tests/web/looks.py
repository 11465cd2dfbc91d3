"""Each look that the pages have, reached by playing on a real box."""

from hopbox.games import installed
from hopbox.people import codes
from hopbox.people.animals import ANIMALS
from tests.box import CRETE, ISLAND_HOP, MADAGASCAR, NO_DANCE, face_of
from tests.web.names import names
from tests.web.served import ask

SETTLED = 7  # seconds after which no light, sound or guard of a moment is left


def go(box, times=1):
    for _ in range(times):
        ask(box, "go")
        box.wait(4)


def roll(box, face, seconds=SETTLED):
    """Roll, and stop the clock so many seconds later."""
    box.die.faces.append(face)
    ask(box, "go")
    box.wait(seconds)


def lobby(box, who, preset="island-hop", teams=0, **options):
    """`who` is a head count, or the names. Up to six are the animals."""
    ask(box, "erase")
    box.wait(4)
    ask(box, "open", preset=preset)
    if isinstance(who, int) and who <= len(ANIMALS):
        box.press(*range(1, who + 1))
    else:
        ask(box, "roster", names=names(who) if isinstance(who, int) else list(who), teams=teams)
    # The box remembers the options of the look before.
    wanted = {"crayons": False} | installed().find_preset(preset)[0].values | options
    for option in box.scene.options:
        if option.value != wanted.get(option.name, option.value):
            ask(box, "choose", option=option.name, value=wanted[option.name])
    box.wait(2)


def islands(box, who=4, *, stamps=lambda n: n * 5 % 7, **options):
    """`stamps(n)` is how many the nth hopper holds. Of a whole school only the first 40 do."""
    lobby(box, who, **options)
    go(box)
    for passport in box.screen.passports[:40]:
        if count := stamps(passport.player.id):
            ask(box, "passport", player=passport.player.id, stamps=list(range(1, count + 1)))


def asking(box, who, **options):
    islands(box, who, **options)
    roll(box, ISLAND_HOP, 4)
    roll(box, face_of(MADAGASCAR), 4)
    go(box)
    for passport in box.screen.passports[1:30:6]:
        ask(box, "claim", player=passport.player.id, island=MADAGASCAR)


def at_the_table(box, who=6, **options):
    """Hopper n stands on island 2n + 1, so the second is on Crete."""
    islands(box, who, where="table", **options)
    for passport in box.screen.passports:
        ask(box, "hop", player=passport.player.id, island=2 * passport.player.id % 10 + 1)
    box.wait(2)


def time_is_called(box, who, stamps, **options):
    islands(box, who, stamps=stamps, **options)
    ask(box, "call", what="time")
    roll(box, ISLAND_HOP)
    roll(box, 5)
    go(box, 2 if who else 0)


def winners(box, who, count, others=lambda n: max(0, 6 - n // 3), **options):
    time_is_called(box, who, lambda n: 8 if n < count else others(n), ties="shared", **options)


def row(box, who=3, *, lifts=None, **options):
    """Studying, or with `lifts` a running turn."""
    lobby(box, who, "hop-to-it", **options)
    go(box)
    if lifts is not None:
        go(box)
        box.press(*["go"] * lifts)


def airport(box, seconds):
    islands(box, 3)
    roll(box, face_of(CRETE), seconds)


def table(box, seconds=2):
    at_the_table(box)
    roll(box, face_of(CRETE), seconds)


def freeze(box):
    islands(box, 28, auto=True, minutes=15)
    roll(box, ISLAND_HOP, 4.5)


def paper(box):
    islands(box, 0, minutes=15)
    roll(box, ISLAND_HOP)
    roll(box, 4)


def keyed(box):
    at_the_table(box, 9, die="keyed")
    go(box)


def paused(box):
    islands(box, 28)
    box.press("stop")


def picture(box):
    lobby(box, 0, "hop-to-it")
    box.press("stop")
    box.choose("pictures")


def verdict(box):
    row(box, lifts=3)
    box.press("stop")


def cards(box, count=9):
    lobby(box, 0, "class-hop", auto=False, **NO_DANCE)
    box.scan(*map(codes.of_animal, range(count)))


def at_the_desk(box):
    cards(box)
    go(box)
    roll(box, ISLAND_HOP)
    roll(box, face_of(CRETE))
    box.scan(codes.of_animal(7))


def card_wanted(box):
    islands(box, 9)
    ask(box, "tiecard", player=2)


def extra_time(box):
    lobby(box, 3, "hop-to-it")
    ask(box, "choose", option="extra-time", value=15, player=1)


def dance(box, until, who=6, **options):
    """Dance Hop runs by itself, so time passes until the screen is as wanted."""
    islands(box, who, preset="dance-hop", stamps=lambda n: n % 3, **options)
    box.die.faces.append(face_of(CRETE))
    while not until(box.screen):
        box.wait(0.25)
    box.die.faces.clear()
    if box.scene.face:
        box.wait(2)


def floor_game(box, entry, phase, who=28):
    lobby(box, who, entry)
    ask(box, "go")
    while getattr(box.event, "name", "") != phase:
        box.wait(0.5)


def won_together(box):
    islands(box, 4, together=True)
    ask(box, "passport", player=1, stamps=list(range(1, 11)))
    box.wait(SETTLED)


def landed(box, who):
    lobby(box, who, "party")
    ask(box, "go")
    ask(box, "endgame")
    box.wait(SETTLED)


def guided(box):
    ask(box, "erase")
    box.wait(4)
    ask(box, "guide")


LOOKS = {
    "home": lambda box: ask(box, "erase"),
    "lobby-empty": lambda box: lobby(box, 0),
    "lobby-4": lambda box: lobby(box, 4),
    "lobby-28": lambda box: lobby(box, 28, "class-hop"),
    "lobby-500": lambda box: lobby(box, 500, "class-hop"),
    "lobby-teams": lambda box: lobby(box, 28, "class-hop", teams=6),
    "lobby-party": lambda box: lobby(box, 10, "party"),
    "lobby-lesson": lambda box: lobby(box, 28, "lesson"),
    "landed": lambda box: landed(box, 28),
    "lobby-cards": cards,
    "extra-time": extra_time,
    "desk": at_the_desk,
    "card-wanted": card_wanted,
    "guided": guided,
    "chase": lambda box: airport(box, 0.5),
    "airport": lambda box: airport(box, 1.5),
    "hop": lambda box: airport(box, SETTLED),
    "freeze": freeze,
    "asking-28": lambda box: asking(box, 28, minutes=15),
    "asking-500": lambda box: asking(box, 500),
    "table": table,
    "paper": paper,
    "keyed": keyed,
    "tie-break": lambda box: time_is_called(box, 28, lambda n: 5 if n % 7 == 4 else n % 4),
    "hands-up": lambda box: time_is_called(box, 0, None),
    "dancing": lambda box: dance(box, lambda screen: screen.stage == "dancing"),
    "finding": lambda box: dance(box, lambda screen: screen.stage == "finding", together=True),
    "still": lambda box: dance(box, lambda screen: screen.stage == "still", lucky=False),
    "stamping": lambda box: dance(box, lambda screen: screen.asking),
    "captain": lambda box: floor_game(box, "captain-hop", "trying"),
    "memory": lambda box: floor_game(box, "memory-hop", "arriving"),
    "quiz": lambda box: floor_game(box, "quiz-hop", "dancing"),
    "together": won_together,
    "paused": paused,
    "winner": lambda box: winners(box, 28, 1),
    "winners-3": lambda box: winners(box, 6, 3),
    "winners-40": lambda box: winners(box, 500, 40),
    "picture": picture,
    "study": row,
    "running": lambda box: row(box, 6, lifts=3, discs=3),
    "verdict": verdict,
    "real-tokens": lambda box: row(box, lifts=3, way="tokens"),
    "alone": lambda box: row(box, 1, lifts=0, way="alone"),
}


def speak(box, language):
    if box.scene.language != language:
        box.press("stop")
        box.choose("language")
        box.press("go")
