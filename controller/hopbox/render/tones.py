"""The buzzer's cue and the speaker's effect for each event, and the ticks of a countdown.

A game registers its own with `cue` and `effect`. The notes lie between 500 Hz and 3.2 kHz, where a
small piezo can be heard.
"""

from functools import singledispatch
from math import inf

from hopbox.engine.events import (
    Begun,
    Corrected,
    Joined,
    Left,
    Moved,
    Paused,
    Refused,
    Resumed,
    Started,
    Undone,
    Woken,
)
from hopbox.engine.scene import DieRolled, Event, Scene
from hopbox.render import timing
from hopbox.render.loading import load_views
from hopbox.render.sound import Effect, EffectName, Tone

Tune = tuple[tuple[int, float], ...]  # hertz, and seconds until the next note

REST = 0
C5, E5, G5, A5 = 523, 659, 784, 880
C6, D6, E6, F6, G6, A6, B6 = 1047, 1175, 1319, 1397, 1568, 1760, 1976
C7, D7, E7, G7 = 2093, 2349, 2637, 3136
SCALE = (G5, A5, C6, D6, E6, G6, A6, C7, D7, E7)  # pentatonic: any order sounds like a tune

CLICK: Tune = ((G6, 0.03),)
UP: Tune = ((C6, 0.08), (G6, 0.12))
DOWN: Tune = ((G6, 0.08), (C6, 0.12))
NO: Tune = ((C5, 0.12), (C5, 0.18))
HELLO: Tune = ((C6, 0.12), (E6, 0.12), (G6, 0.12), (E6, 0.12), (C7, 0.3))
READY: Tune = ((G5, 0.12), (C6, 0.12), (E6, 0.12), (G6, 0.25))
QUESTION: Tune = ((E6, 0.1), (A6, 0.2))
OUT: Tune = ((A5, 0.16), (G5, 0.16), (E5, 0.16), (C5, 0.35))
TIME_UP: Tune = ((A6, 0.18), (A6, 0.18), (A5, 0.6))
FANFARE: Tune = (
    (G5, 0.14), (C6, 0.14), (E6, 0.14), (G6, 0.3), (E6, 0.14), (G6, 0.45), (REST, 0.1),
    (A6, 0.14), (A6, 0.14), (B6, 0.14), (B6, 0.14), (C7, 0.7),
)  # fmt: skip

TICK_SECONDS = 0.04
EFFECT_SECONDS = 0.9  # given to an effect before the fanfare follows it


def tones(scene: Scene, now: float) -> tuple[Tone, ...]:
    """The cues, and the countdown's ticks from `now` on, in order and never two at once."""
    return _with_glance(_of_moment(scene, now), scene)


def _of_moment(scene: Scene, now: float) -> tuple[Tone, ...]:
    if scene.mode != "awake":
        return ()
    load_views(scene, "sounds")
    notes = _play(cue(scene.moment.event, scene), 0.0)
    if timing.just_won(scene):
        notes += _play(FANFARE, max(timing.roll_seconds(scene), _end(notes)))
    first = max(_end(notes), now - scene.moment.at - timing.EPSILON)
    return (*notes, *(tick for tick in _ticks(scene) if tick.at >= first))


def effects(scene: Scene) -> tuple[Effect, ...]:
    """An effect gives the outcome away, so it waits for the reveal."""
    if scene.mode != "awake":
        return ()
    load_views(scene, "sounds")
    name = effect(scene.moment.event, scene)
    found = [Effect(timing.chase_seconds(scene), name)] if name else []
    if timing.just_won(scene):
        found.append(Effect(timing.roll_seconds(scene) or EFFECT_SECONDS * len(found), "winner"))
    return tuple(found)


def glance_effect(scene: Scene) -> EffectName | None:
    """It plays at once, on top of the call."""
    load_views(scene, "sounds")
    return effect(scene.glance.event, scene) if scene.glance and scene.mode == "awake" else None


def beside_effects(scene: Scene, now: float) -> tuple[Tone, ...]:
    """The tones where there is a speaker too. An effect takes the place of the rest of the cue."""
    first = min((each.at for each in effects(scene)), default=inf) - timing.EPSILON
    ticks = _ticks(scene)
    kept = tuple(tone for tone in _of_moment(scene, now) if tone.at < first or tone in ticks)
    return kept if glance_effect(scene) else _with_glance(kept, scene)


def _with_glance(notes: tuple[Tone, ...], scene: Scene) -> tuple[Tone, ...]:
    """A glance's cue follows the moment's, and gives way to the ticks."""
    if scene.glance is None or scene.mode != "awake":
        return notes
    ticks = _ticks(scene)
    free = _end([note for note in notes if note not in ticks])
    own = _play(cue(scene.glance.event, scene), max(free, scene.glance.at - scene.moment.at))
    clear = (
        note
        for note in own
        if all(note.at + note.seconds <= tick.at or _end([tick]) <= note.at for tick in ticks)
    )
    return tuple(sorted((*notes, *clear), key=lambda note: note.at))


def _play(tune: Tune, at: float) -> list[Tone]:
    notes = []
    for hz, seconds in tune:
        if hz != REST:  # Each note stops short, or two of the same pitch would run together.
            notes.append(Tone(round(at, 3), hz, round(seconds * 0.85, 3)))
        at += seconds
    return notes


def _end(notes: list[Tone]) -> float:
    return notes[-1].at + notes[-1].seconds if notes else 0.0


def _ticks(scene: Scene) -> list[Tone]:
    if scene.countdown is None:
        return []
    ticks = 5 if scene.screen.racing else 3
    end = scene.countdown.ends_at - scene.moment.at
    return [
        Tone(end - left, G7 if left == 1 else E7, TICK_SECONDS)
        for left in range(ticks, 0, -1)
        if left <= scene.countdown.seconds
    ]


@singledispatch
def cue(event: Event, scene: Scene) -> Tune:
    return ()


@singledispatch
def effect(event: Event, scene: Scene) -> EffectName | None:
    return None


def always(event: type[Event], tune: Tune) -> None:
    """Give an event the same cue every time."""
    cue.register(event, lambda event, scene: tune)


always(Started, HELLO)
always(Moved, CLICK)
always(Left, DOWN)
always(Refused, NO)
always(Begun, READY)
always(Paused, DOWN)
always(Resumed, UP)
always(Undone, ((G6, 0.06), (E6, 0.06), (C6, 0.1)))
always(Corrected, CLICK)
always(Woken, UP)


def rattle(scene: Scene) -> Tune:
    """The die, while a roll is still a secret."""
    steps = zip(SCALE, timing.CHASE_STEPS, strict=True) if timing.chase_seconds(scene) else ()
    notes = tuple(note for hz, seconds in steps for note in ((hz, 0.04), (REST, seconds - 0.04)))
    rest = timing.chase_seconds(scene) - timing.CHASE_SECONDS
    return (*notes, (REST, rest)) if rest > 0 else notes


@cue.register
def _roll(event: DieRolled, scene: Scene) -> Tune:
    return rattle(scene)


@cue.register
def _joined(event: Joined, scene: Scene) -> Tune:
    key = event.player.key or 1
    return (SCALE[key], 0.08), (SCALE[key + 2], 0.14)
