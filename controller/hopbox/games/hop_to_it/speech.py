"""Hop to It's calls. After "Go!" the voice is silent: the player is the one talking."""

from hopbox.gamekit.speech import Script, prompt, report
from hopbox.games.hop_to_it import pictures
from hopbox.games.hop_to_it.scene import (
    Counted,
    Dealt,
    Finished,
    Flipped,
    Judged,
    Named,
    Picture,
    Row,
    ScoreFix,
    TurnEnded,
    TurnScore,
)


@prompt.register
def _row(screen: Row, script: Script) -> None:
    if screen.phase == "studying":
        script.say("your-turn", name=script.name(screen.current))
        script.say("study-tokens" if screen.way == "tokens" else "study", discs=screen.discs)
        if not any(each.scores for each in screen.board):
            script.say(f"how-{screen.way}")
    elif screen.phase == "verdict":
        _verdict(screen, script)


def _verdict(screen: Row, script: Script) -> None:
    if screen.counting:
        if screen.score:
            script.say("score", count=screen.score)
        script.say("check-count" if screen.score else "cue-count")
        return
    if screen.right is None:
        script.say("score", count=screen.score)
        script.say("cue-confirm")
        return
    token = screen.tokens[screen.lifted - 1] if screen.lifted else None
    if token is not None:
        script.say("last-picture", token=_token(token, script))
    script.say("was-it-right")


@report.register
def _dealt(event: Dealt, script: Script) -> None:
    _scored(event.after, script)
    screen = script.scene.screen
    if event.again:
        script.say("turn-again")
    elif isinstance(screen, Row) and screen.round > 1 and screen.board[0].player == event.player:
        script.say("last-round" if screen.round == screen.rounds else "round", round=screen.round)
    script.prompt()


@report.register
def _flipped(event: Flipped, script: Script) -> None:
    script.say("go")


@report.register
def _turn_ended(event: TurnEnded, script: Script) -> None:
    script.wait(0.6)
    if event.why != "wrong":
        script.say(f"ended-{event.why}")
    elif event.token is not None:
        script.say("ended-wrong", token=_token(event.token, script))
    script.prompt()


@report.register
def _judged(event: Judged, script: Script) -> None:
    script.say("judged-right" if event.right else "judged-wrong")
    if isinstance(script.scene.screen, Row):
        script.say("score", count=script.scene.screen.score)
        script.say("cue-confirm")


@report.register
def _counted(event: Counted, script: Script) -> None:
    if isinstance(script.scene.screen, Row):
        script.say("score", count=script.scene.screen.score)
        script.say("cue-confirm")


@report.register
def _finished(event: Finished, script: Script) -> None:
    _scored(event.after, script)
    script.prompt()


def _scored(turn: TurnScore | None, script: Script) -> None:
    if turn is not None:
        script.say("scored", name=script.name(turn.player), count=turn.score)


@report.register
def _named(event: Named, script: Script) -> None:
    if event.token == 1:
        script.say("meet-pictures")
    script.prompt()


@prompt.register
def _picture(screen: Picture, script: Script) -> None:
    script.read(_token(screen.token, script) + ".")


@prompt.register
def _score_fix(screen: ScoreFix, script: Script) -> None:
    for score in screen.scores[screen.turn : screen.turn + 1]:
        script.say("fix-score", turn=screen.turn + 1, score=score)


def _token(number: int, script: Script) -> str:
    return script.thing(pictures.token(script.scene.theme, number, script.words))
