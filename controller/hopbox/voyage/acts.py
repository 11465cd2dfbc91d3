"""What the box does between the games. Each act is a list of beats, and a beat is one cue."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from hopbox.common.icons import Icon
from hopbox.engine.scene import Music, Player
from hopbox.floor import dance, moves
from hopbox.floor.places import ISLANDS
from hopbox.floor.scene import Blank, Cue, Mood, Named, Text, text
from hopbox.floor.together import CRAYON_SECONDS
from hopbox.games import installed
from hopbox.voyage import games, timetable
from hopbox.voyage.timetable import Draft

SHIP, CAKE, CUP = Icon("sail-boat", 0xF0EC8), Icon("cake-variant", 0xF00EB), Icon("cup", 0xF01AA)
MOON, JOKE, WAVE = (
    Icon("moon-waning-crescent", 0xF0F65),
    Icon("emoticon-lol", 0xF1214),
    Icon("hand-wave", 0xF1821),
)
CLAP, SONG, MAP = (
    Icon("hand-clap", 0xF194B),
    Icon("music-note", 0xF0387),
    Icon("map-marker-path", 0xF0D20),
)

# The catalogue has each one's opening, chapters and ending.
STORIES = {
    "treasure": Icon("treasure-chest", 0xF0726),
    "parrot": Icon("bird", 0xF15C6),
    "rainbow": Icon("looks", 0xF0344),
}
CHAPTERS = 4
CALM_POSES = ("sway", "stretch", "breathe", "rest")

MOST_NAMED = 60  # Of a larger crowd, the voice names so many.
MOST_ROLL_CALLS = 10  # so that a class is named a few at a time
MOVE_SECONDS = 12.0
CALM_SECONDS, MOST_CALM_BEATS = 18.0, 16
SONG_SECONDS = 24.0
GOODBYE_SECONDS, MOST_LAST_MOVES = 9.0, 10


class Beat(Struct, frozen=True):
    cue: Cue
    seconds: float = 0.0  # the least that it lasts
    pause: float = 1.0  # after the voice
    music: Music = False
    stamp: int = 0  # the island that everyone gets
    spare: float | None = None  # It is left out with fewer seconds than this to spare.


def beats(draft: Draft) -> list[Beat]:
    """Of the present leg. Only their lengths depend on the time, so a beat keeps its number."""
    return list(_ACTS[timetable.leg(draft).act](draft))


def to_cheer(draft: Draft) -> Sequence[Player]:
    """Every child is cheered once between the games, a few before each."""
    waiting = _crew(draft)[draft.flow.named :]
    to_come = timetable.games_that_fit(draft, draft.deadline)
    return waiting[: ceil(len(waiting) / max(1, len(to_come)))] if draft.game.played else ()


def journey(draft: Draft) -> int:
    """How many lessons this class has finished."""
    return int(draft.notes.get("journey", 0))


def _welcome(draft: Draft) -> Iterator[Beat]:
    star = draft.birthday_child()
    yield Beat(_cue("aboard", SHIP, text("tell.aboard"), effect="bell"))
    if star:
        age = draft.group.birthday_age
        said = text("tell.star-age", name=star, age=age) if age else text("tell.star", name=star)
        yield Beat(_cue(star, CAKE, said, mood="joy", move="cheer", effect="winner"), pause=3)
    guests = [child for child in _crew(draft) if child != star]
    yield _travel(draft, 0, text("tell.set-sail"), seconds=0 if guests else MOVE_SECONDS)
    for few in _few_at_a_time(guests):
        yield _named(draft, 0, few, "tell.hello")
    if story := _story(draft):
        yield _chapter(story, "opening")
    yield _stamp_for_all(draft, "tell.first-stamp", _island(draft, 0))


def _warm_up(draft: Draft) -> Iterator[Beat]:
    done, island = journey(draft), _journeys_island(draft)
    said = text("tell.journey-on" if done else "tell.journey-begins", island=Named(island, True))
    row = _journey_row(island - 1)
    yield Beat(_cue(text("cue.journey", number=done + 1), MAP, said, row=row, effect="bell"))
    for turn in range(int(timetable.planned(draft) / MOVE_SECONDS) - 1):
        yield _travel(draft, turn, *([] if turn else [text("tell.warm-up")]))


def _lead_in(draft: Draft) -> Iterator[Beat]:
    count, entry = len(draft.game.played), draft.flow.entry
    if (story := _story(draft)) and 0 < count <= CHAPTERS:
        yield _chapter(story, str(count))
    if story and count:
        yield _travel(draft, count, text("tell.sail-on"), seconds=0)
        for few in _few_at_a_time(to_cheer(draft)):
            yield _named(draft, count, few, "tell.cheer")
    name = text(f"preset.{entry}")
    unplanned = isinstance(draft.flow.todo[0], str)
    news = "again" if entry in draft.game.played else "extra-game" if unplanned else "next-game"
    said = [text(f"tell.{news}", game=name)]
    if not games.explains_itself(entry):
        said.append(text(f"lesson.{entry}.briefly" if games.is_known(draft) else f"lesson.{entry}"))
    icon = installed().find_preset(entry)[0].icon
    yield Beat(_cue(name, icon, *said, effect="whistle"), pause=0.5)


def _drink(draft: Draft) -> Iterator[Beat]:
    seconds = timetable.planned(draft)
    jokes = seconds // 50
    each = (seconds - 25) / (jokes + 1)
    yield Beat(_cue("drink", CUP, text("tell.drink"), mood="calm", move="drink"), each, 1, "calm")
    for _ in range(jokes):
        yield Beat(_cue("drink", JOKE, text("tell.joke"), mood="calm"), each, 1, "calm")
    yield Beat(_cue("cups-down", CUP, text("tell.cups-down"), mood="calm", effect="bell"), 25)


def _calm(draft: Draft) -> Iterator[Beat]:
    """It takes up whatever time the games have left over."""
    yield Beat(_cue("calm", MOON, text("tell.calm"), mood="calm"), 10, 3, "calm")
    for few in _few_at_a_time(_crew(draft)[draft.flow.named :]) if _story(draft) else ():
        yield Beat(_cue("calm", MOON, text("tell.hush", names=few), mood="calm"), 0, 1, "calm")
    for turn in range(MOST_CALM_BEATS):
        pose = CALM_POSES[turn % len(CALM_POSES)]
        cue = _cue(f"calm-{pose}", MOON, text(f"tell.calm-{pose}"), mood="calm", move=pose)
        seconds = min(CALM_SECONDS, timetable.spare(draft))
        yield Beat(cue, seconds, 3, "calm", spare=CALM_SECONDS / 2)


def _finale(draft: Draft) -> Iterator[Beat]:
    star = draft.birthday_child()
    if story := _story(draft):
        yield _chapter(story, "ending", mood="joy", effect="winner")
    yield _stamp_for_all(draft, "tell.last-stamp", _island(draft, 1))
    for few in _few_at_a_time([child for child in _crew(draft) if child != star]):
        cue = _cue("bow", CLAP, text("tell.bow", names=few), mood="joy", move="clap", players=few)
        yield Beat(cue, pause=1.5)
    if star:
        called, cheer = text("tell.three-cheers", name=star), (1.0, text("tell.hip-hip"))
        yield Beat(
            _cue(star, CAKE, called, *cheer * 3, 1.0, mood="joy", move="cheer", effect="drum-roll")
        )
        if age := draft.group.birthday_age:
            claps = text("tell.claps", name=star, age=age)
            yield Beat(_cue(star, CLAP, claps, mood="joy", move="clap"), pause=1 + 0.7 * age)
        yield Beat(_cue(star, SONG, text("tell.sing", name=star), mood="joy"))
        sing = text("cue.sing", name=star)
        yield Beat(_cue(sing, CAKE, mood="joy"), SONG_SECONDS, 0, "birthday")
    # The last dance takes up whatever time is left.
    seconds = min(MOVE_SECONDS, timetable.spare(draft) - GOODBYE_SECONDS)
    last = _cue("last-dance", SONG, text("tell.last-dance"), mood="go", move="cheer")
    yield Beat(last, seconds, 1, True, spare=2 * GOODBYE_SECONDS)
    for turn in range(MOST_LAST_MOVES):
        yield replace(_travel(draft, -1 - turn, seconds=seconds), spare=2 * GOODBYE_SECONDS)
    yield Beat(_cue("goodbye", WAVE, text("tell.goodbye"), mood="joy", effect="bell"))


def _journey(draft: Draft) -> Iterator[Beat]:
    island = _journeys_island(draft)
    whole = island == len(ISLANDS)
    said = text("tell.journey-done" if whole else "tell.journey-stop", island=Named(island, True))
    heading = text("cue.arrived", island=Named(island))
    row = _journey_row(island)
    cue = _cue(heading, MAP, said, mood="joy", row=row, lit=row[:island], effect="winner")
    yield Beat(cue, min(timetable.spare(draft) - 1, 40), stamp=island)


def _cue(
    heading: Blank,
    picture: Icon,
    *say: Text | float,
    mood: Mood = "listen",
    move: str = "",
    effect: str = "",
    row: tuple[int, ...] = (),
    lit: tuple[int, ...] | None = None,
    players: tuple[Player, ...] = (),
) -> Cue:
    """A plain string names a `cue.*` heading. The voice gives any effect time to be heard."""
    return Cue(
        heading=text(f"cue.{heading}") if isinstance(heading, str) else heading,
        picture=picture,
        say=(1.0, *say) if effect else say,
        mood=mood,
        move=move,
        effect=effect,
        row=row,
        lit=lit,
        players=players,
    )


def _travel(draft: Draft, turn: int, *first: Text, seconds: float = MOVE_SECONDS) -> Beat:
    move = dance.move(draft, turn)
    called = text(f"move.{move}")
    cue = _cue(called, moves.PICTURES[move], *first, called, mood="go", move=move)
    return Beat(cue, seconds, 3, True)


def _named(draft: Draft, turn: int, few: tuple[Player, ...], key: str) -> Beat:
    """The room goes on travelling while they are named."""
    move = dance.move(draft, turn)
    said, picture = text(key, names=few), moves.PICTURES[move]
    cue = _cue(text(f"move.{move}"), picture, said, mood="go", move=move, players=few)
    return Beat(cue, 0, 1.2, True)


def _chapter(story: str, part: str, mood: Mood = "listen", effect: str = "") -> Beat:
    said = text(f"tell.{story}-{part}")
    return Beat(_cue(story, STORIES[story], said, mood=mood, effect=effect))


def _stamp_for_all(draft: Draft, key: str, island: int) -> Beat:
    on_paper = not draft.game.hoppers
    how = text("tell.colour-it" if on_paper else "tell.stamped-it")
    said = text(key, island=Named(island, pictured=True))
    picture = draft.theme.islands[island - 1].icon
    cue = _cue(Named(island), picture, said, how, mood="joy", lit=(island,), effect="stamp")
    return Beat(cue, pause=CRAYON_SECONDS if on_paper else 1, stamp=island)


def _story(draft: Draft) -> str:
    told = timetable.programme(draft).story
    return list(STORIES)[draft.flow.number % len(STORIES)] if told else ""


def _island(draft: Draft, which: int) -> int:
    return draft.chance("islands").sample(ISLANDS, 2)[which]


def _journeys_island(draft: Draft) -> int:
    """The one that today's lesson reaches. After the tenth, the class sets out again."""
    return draft.flow.number % len(ISLANDS) + 1


def _journey_row(reached: int) -> tuple[int, ...]:
    return tuple(island * (island <= reached) for island in ISLANDS)


def _crew(draft: Draft) -> list[Player]:
    return draft.children()[:MOST_NAMED]


def _few_at_a_time(children: Sequence[Player]) -> Iterator[tuple[Player, ...]]:
    size = ceil(len(children) / MOST_ROLL_CALLS) or 1
    return (tuple(children[first : first + size]) for first in range(0, len(children), size))


_ACTS: dict[str, Callable[[Draft], Iterator[Beat]]] = {
    "": _lead_in,
    "welcome": _welcome,
    "warm-up": _warm_up,
    "drink": _drink,
    "calm": _calm,
    "finale": _finale,
    "journey": _journey,
}
