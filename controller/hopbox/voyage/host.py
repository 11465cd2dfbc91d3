"""Leads a voyage from leg to leg: a beat at a time in an act, and by its own host in a game."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.common.icons import Icon
from hopbox.engine.events import Ended
from hopbox.engine.game import Setup
from hopbox.engine.host import Begin, Host, LobbyView
from hopbox.engine.intents import AboutPlayers, Choose, EndGame, Flip, Go, Number
from hopbox.engine.phases import Phase, PhaseOver
from hopbox.engine.player_menus import PLAYERS
from hopbox.engine.rules import End, Header, Step
from hopbox.engine.scene import Action, Intent, Option
from hopbox.engine.state import Line, Timer, View
from hopbox.floor.places import ISLAND_PLACES, ISLANDS
from hopbox.floor.together import Earned
from hopbox.games import installed
from hopbox.settings import Settings
from hopbox.voyage import GAME, PROGRAMMES, acts, games, order, rules, timetable
from hopbox.voyage.intents import Again, CutShort, MoreTime, Skip
from hopbox.voyage.rules import Voyage
from hopbox.voyage.scene import Landed, Promised
from hopbox.voyage.timetable import LEAD_IN, SHORTEST_GAME, Draft, Flow

MORE_SECONDS, MOST_ADDED = 300.0, 3600.0
OVERTIME = 25.0  # in which a game may finish its turn
SKIP, AGAIN, CLOCK = (
    Icon("skip-next", 0xF04AD),
    Icon("replay", 0xF0459),
    Icon("clock-plus", 0xF1861),
)


def _beat(draft: Draft) -> acts.Beat:
    beats = acts.beats(draft)
    return beats[min(draft.flow.beat, len(beats) - 1)]  # Someone may have left since.


def _begin_beat(draft: Draft) -> None:
    if island := _beat(draft).stamp:
        draft.do(Earned(island))


def _next_beat(draft: Draft) -> None:
    _go_to_beat(draft, draft.flow.beat + 1)


def _go_to_beat(draft: Draft, first: int) -> None:
    """An act is cut short when a pause has used up its time, but for the last."""
    spare, last = timetable.spare(draft), len(draft.flow.todo) == 1
    beats = enumerate(acts.beats(draft)) if spare > 0 or last else ()
    fitting = (n for n, beat in beats if n >= first and (beat.spare is None or beat.spare <= spare))
    if (number := next(fitting, None)) is not None:
        draft.flow = replace(draft.flow, beat=number)
        draft.enter("beat")
    elif draft.flow.entry and spare >= SHORTEST_GAME / 2:
        draft.flow = replace(draft.flow, named=draft.flow.named + len(acts.to_cheer(draft)))
        draft.enter("game")
    else:
        _next_leg(draft)


def _next_leg(draft: Draft) -> None:
    if draft.flow.inner:
        games.land(draft)
    if timetable.leg(draft).act == "journey":
        _travel_on(draft)
    draft.flow = replace(draft.flow, todo=draft.flow.todo[1:])
    _begin_leg(draft)


def _travel_on(draft: Draft) -> None:
    draft.notes = draft.notes | {"journey": draft.flow.number + 1}


def _end_early(draft: Draft) -> None:
    """The game in play takes its notes. A lesson that the bell cuts short still counts."""
    if draft.game.playing:
        games.act(draft, EndGame())
    to_come = (timetable.leg(draft, which).act for which in draft.flow.todo)
    if rules.entries(draft.game) and "journey" in to_come:
        _travel_on(draft)


def _begin_leg(draft: Draft) -> None:
    """One that there is no time for is left out, and time that is left over gets another game."""
    if not draft.flow.todo:
        draft.do(End())
        draft.event = Ended()
        return
    leg = timetable.leg(draft)
    for_games = timetable.spare(draft) - timetable.planned(draft) * bool(leg.act)
    entry, encore = _pick(draft, leg.entries), _encore(draft)
    draft.flow = replace(draft.flow, entry=entry)
    if leg.act == "calm" and for_games > SHORTEST_GAME + LEAD_IN and encore:
        draft.flow = replace(draft.flow, todo=(encore, *draft.flow.todo))
        _begin_leg(draft)
    elif leg.act not in ("", "drink") or (
        (entry or leg.act) and timetable.games_that_fit(draft, for_games)
    ):
        _go_to_beat(draft, 0)
    else:
        _next_leg(draft)


def _pick(draft: Draft, entries: Sequence[str]) -> str:
    return order.pick(entries, draft.flow.number, draft.game.played)


def _encore(draft: Draft) -> str:
    """Never the game just played, nor the one just skipped before it began."""
    entries = (entry for leg in timetable.programme(draft).legs for entry in leg.entries)
    others = [
        entry for entry in entries if entry not in (*draft.game.played[-1:], draft.flow.entry)
    ]
    return _pick(draft, others) if draft.flow.encores else ""


def _play(draft: Draft, intent: Intent) -> None:
    games.act(draft, intent)
    if games.is_over(draft):
        _next_leg(draft)


def _begin(draft: Draft) -> None:
    minutes, legs = int(draft.values["minutes"]), timetable.programme(draft).legs
    todo = tuple(number for number, leg in enumerate(legs) if minutes in leg.seconds)
    if any(leg.act == "journey" for leg in legs):
        number = acts.journey(draft)
    else:  # The box counts these, since next week's party has other guests.
        number = draft.best.get(draft.preset, 0)
        draft.best = draft.best | {draft.preset: number + 1}
    draft.flow = Flow(todo, number=number)
    star = draft.birthday_child()
    if star and any(leg.act == "finale" for leg in legs):
        draft.company = replace(draft.company, star=star.children[0])
    _begin_leg(draft)


def _play_again(draft: Draft) -> None:
    flow, playing = draft.flow, draft.game.playing
    entry = playing.entry if playing else draft.game.played[-1]
    if playing and flow.todo[1:2] == (entry,):
        return  # It has been asked for already.
    place = 1 if playing else 0
    draft.flow = replace(flow, todo=(*flow.todo[:place], entry, *flow.todo[place:]))
    if len(timetable.games_that_fit(draft, timetable.spare(draft))) <= place:
        raise Refusal("no-time")
    if playing:
        draft.event = Promised("again")
    else:
        _begin_leg(draft)


class VoyageHost(Host[Voyage, Flow]):
    flow = Flow
    phases = {
        "beat": Phase(
            begin=_begin_beat,
            seconds=lambda draft: _beat(draft).seconds,
            after_call=lambda draft: _beat(draft).pause,
            then=_next_beat,
        ),
        # It has no timer of its own, so a phase that runs out is the game's.
        "game": Phase(begin=games.start, waits=True, then=lambda draft: _play(draft, PhaseOver())),
    }

    def lobby(self, setup: Setup) -> LobbyView:
        name = setup.preset.name
        travels = any(leg.act == "journey" for leg in PROGRAMMES[name].legs)
        number = setup.notes.get("journey", 0) if travels else setup.best.get(name, 0)
        agenda = order.whole(PROGRAMMES[name], int(setup.values["minutes"]), number)
        journey = number % len(ISLANDS) if travels else None
        return LobbyView(name, paper=not setup.players, agenda=agenda, journey=journey)

    def start(self, setup: Setup, settings: Settings) -> Header:
        return Header(tuple(player.name for player in setup.players))

    def act(self, draft: Draft, intent: Intent) -> None:
        match intent:
            case Begin():
                _begin(draft)
            case Skip(to_come) if to_come == len(draft.flow.todo) - 1:
                extra = isinstance(draft.flow.todo[0], str) or timetable.leg(draft).act == "calm"
                draft.flow = replace(draft.flow, encores=draft.flow.encores and not extra)
                _next_leg(draft)
            case Skip():
                raise Refusal("stale")
            case CutShort():
                _next_leg(draft)
            case Again() if draft.game.playing or draft.game.played:
                _play_again(draft)
            case MoreTime() if draft.flow.added < MOST_ADDED and not draft.game.over:
                draft.flow = replace(draft.flow, added=draft.flow.added + MORE_SECONDS)
                draft.event = Promised("more-time")
            case Choose(option, value):
                _choose(draft, option, value)
            case EndGame():
                _end_early(draft)
                super().act(draft, intent)
            case _ if isinstance(intent, AboutPlayers | Again | MoreTime):
                super().act(draft, intent)
            case _ if draft.game.playing:
                _play(draft, intent)
            case Number() | Flip():
                pass  # A refusal would be spoken, and cut the story off.
            case _:
                super().act(draft, intent)

    def play_on(self, draft: Draft) -> None:
        draft.start_over()
        if draft.game.playing:
            with games.hosting(draft) as (host, game):
                host.play_on(game)
            if games.view(draft).held:  # It has a wait of its own, and one GO must do for both.
                _play(draft, Go())

    def after_undo(self, draft: Draft, later: Flow, undone: Sequence[Step]) -> None:
        if draft.game.playing:
            same_game = not any(isinstance(step, rules.Land) for step in undone)
            games.after_undo(draft, later.inner if same_game else None, undone)
        else:
            draft.owed = ()

    def resume(self, draft: Draft) -> None:
        if draft.game.playing:
            with games.hosting(draft) as (host, game):
                host.resume(game)

    def view(self, draft: Draft) -> View:
        if draft.game.over:
            return View(_landed(draft), "landed", lesson=draft.preset, final=True)
        view = _game_on_show(draft) if draft.game.playing else _beat_on_show(draft)
        whole = draft.deadline + draft.flow.added
        return replace(
            view,
            menu=_menu(draft),
            agenda=order.now_and_next(draft),
            options=tuple(Option(n, draft.values[n], GAME.choices[n]) for n in ("age", "pace")),
            time_limit=draft.until_played(timetable.playing_time(draft), whole),
            runs_itself=True,
            progress=None,
        )


def _landed(draft: Draft) -> Landed:
    crew = tuple(draft.children())
    star = next((child for child in crew if child.children == (draft.company.star,)), None)
    picture = timetable.programme(draft).icon if star else acts.SHIP
    return Landed(GAME.name, (), (), together=True, picture=picture, crew=crew, star=star)


def _beat_on_show(draft: Draft) -> View:
    beat = _beat(draft)
    return View(
        beat.cue,
        "skip",
        actions=(Action(Go(), "action.next", button="go"),),
        lesson=draft.preset,
        places=ISLAND_PLACES,
        music=beat.music,
        moving=beat.cue.mood == "go",
    )


def _game_on_show(draft: Draft) -> View:
    """If it has not ended by itself in its time, it is left at the next dance, or else soon."""
    view, playing, inner = games.view(draft), draft.game.playing, draft.flow.inner
    assert playing and inner
    ends = draft.until_played(inner.began + timetable.deadline(draft, inner), 0).ends_at
    dancing = view.music is True and view.asking is None and draft.call_ended_at is not None
    cut = Timer(ends if dancing else ends + OVERTIME, CutShort())
    game = installed()[playing.game]
    return replace(
        view, timers=(*view.timers, cut), game=game.name, places=view.places or game.places
    )


def _menu(draft: Draft) -> tuple[Line, ...]:
    played = draft.game.playing or draft.game.played
    return (
        Line(Skip(len(draft.flow.todo) - 1), "skip", icon=SKIP),
        *([Line(Again(), "again", icon=AGAIN)] if played else ()),
        Line(MoreTime(), "more-time", icon=CLOCK),
        *([PLAYERS] if draft.game.hoppers else ()),
    )


def _choose(draft: Draft, option: str, value: bool | int | str) -> None:
    draft.values = {**draft.values, option: value}
    if (inner := draft.flow.inner) and option in inner.values:
        changed = replace(inner, values={**inner.values, option: value})
        draft.flow = replace(draft.flow, inner=changed)


HOST = VoyageHost()
