"""Hop to It's calls. While a turn runs the voice is silent: the player is the one talking."""

from hopbox.render.speech.talk import Talk, prompt, report
from hopbox.scene.hop_to_it import Dealt, Finished, Judged, Row, TurnEnded, TurnScore


@prompt.register
def _row(screen: Row, talk: Talk) -> None:
    if screen.phase == "studying":
        talk.say("your-turn", name=talk.name(screen.current))
        talk.say("study-tokens" if screen.way == "tokens" else "study", discs=screen.discs)
    elif screen.phase == "verdict":
        _verdict(screen, talk)


def _verdict(screen: Row, talk: Talk) -> None:
    if screen.right is None:
        talk.say("score", count=screen.score)
        talk.say("confirm")
        return
    token = screen.tokens[screen.lifted - 1] if screen.lifted else None
    if token is not None:
        talk.say("last-picture", token=talk.words(f"token.{token}"))
    talk.say("was-it-right")


@report.register
def _dealt(event: Dealt, talk: Talk) -> None:
    _scored(event.after, talk)
    screen = talk.scene.screen
    if event.again:
        talk.say("turn-again")
    elif isinstance(screen, Row) and screen.round > 1 and screen.board[0].player == event.player:
        talk.say("last-round" if screen.round == screen.rounds else "round", round=screen.round)
    talk.prompt()


@report.register
def _turn_ended(event: TurnEnded, talk: Talk) -> None:
    talk.wait(0.6)
    if event.why != "wrong":
        talk.say(f"ended-{event.why}")
    elif event.token is not None:
        talk.say("ended-wrong", token=talk.words(f"token.{event.token}"))
    talk.prompt()


@report.register
def _judged(event: Judged, talk: Talk) -> None:
    talk.say("judged-right" if event.right else "judged-wrong")
    if isinstance(talk.scene.screen, Row):
        talk.say("score", count=talk.scene.screen.score)
        talk.say("confirm")


@report.register
def _finished(event: Finished, talk: Talk) -> None:
    _scored(event.after, talk)
    talk.prompt()


def _scored(turn: TurnScore | None, talk: Talk) -> None:
    if turn is not None:
        talk.say("scored", name=talk.name(turn.player), count=turn.score)
