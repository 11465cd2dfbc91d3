"""Calls around a game: home, lobby, menus, the winner and the self-test."""

from hopbox.render import labels, timing
from hopbox.render.speech.talk import Talk, prompt, report
from hopbox.scene import panel


@report.register
def _started(event: panel.Started, talk: Talk) -> None:
    talk.wait(0.8)  # the buzzer's hello
    talk.say("hello")
    for fault in talk.scene.faults:
        talk.read(labels.fault(talk.words, fault) + ".")
    if isinstance(talk.scene.screen, panel.Menu) and talk.scene.behind is not None:
        talk.say("game-waiting")
    else:
        talk.prompt()


@report.register
def _opened(event: panel.Opened, talk: Talk) -> None:
    talk.read(labels.known(talk.words, "preset", event.preset) + ".")
    talk.prompt()
    screen = talk.scene.screen
    pictures = isinstance(screen, panel.Lobby) and screen.offers_pictures
    talk.say("offer-pictures" if pictures else "offer-lesson")


@report.register
def _named(event: panel.Named, talk: Talk) -> None:
    if event.token == 1:
        talk.say("meet-pictures")
    talk.prompt()


@report.register
def _joined(event: panel.Joined, talk: Talk) -> None:
    talk.say("joined", name=talk.name(event.player))


@report.register
def _left(event: panel.Left, talk: Talk) -> None:
    talk.say("left", name=talk.name(event.player))
    if timing.just_won(talk.scene):
        talk.prompt()


@report.register
def _refused(event: panel.Refused, talk: Talk) -> None:
    talk.read(labels.refusal(talk.words, event.reason))


@report.register
def _lesson(event: panel.Lesson, talk: Talk) -> None:
    if talk.words.has(f"lesson.{event.topic}"):
        talk.recite(f"lesson.{event.topic}")


@report.register
def _paused(event: panel.Paused, talk: Talk) -> None:
    talk.say("paused")
    if isinstance(talk.scene.screen, panel.Menu):
        _read_items(talk.scene.screen, talk)


@report.register
def _resumed(event: panel.Resumed, talk: Talk) -> None:
    talk.say("resumed")
    talk.prompt()


@report.register
def _begun(event: panel.Begun, talk: Talk) -> None:
    talk.wait(0.5)
    talk.say("begun")
    talk.prompt()


@report.register
def _undone(event: panel.Undone, talk: Talk) -> None:
    talk.say("roll-undone" if event.roll else "undone")
    talk.prompt()


@report.register
def _corrected(event: panel.Corrected, talk: Talk) -> None:
    if isinstance(talk.scene.screen, panel.Menu) and event.key:
        _read_items(talk.scene.screen, talk, only=event.key)
    elif timing.just_won(talk.scene):
        talk.prompt()
    else:
        talk.say("corrected")


@prompt.register
def _home(screen: panel.Home, talk: Talk) -> None:
    talk.say("pick-game")
    for tile in screen.tiles:
        talk.say("item", key=tile.key, label=labels.known(talk.words, "preset", tile.preset))


@prompt.register
def _lobby(screen: panel.Lobby, talk: Talk) -> None:
    talk.say("join-or-paper" if screen.paper else "start" if screen.players else "join")


@prompt.register
def _menu(screen: panel.Menu, talk: Talk) -> None:
    title = labels.known(talk.words, "title", screen.title)
    talk.read(title if title.endswith("?") else title + ".")
    _read_items(screen, talk)


def _read_items(screen: panel.Menu, talk: Talk, only: int | None = None) -> None:
    for item in (item for item in screen.items if only in (None, item.key)):
        if item.player is not None:
            label = talk.name(item.player)
        else:
            label = labels.known(talk.words, "menu", item.label)
        if item.value is None:
            talk.say("item", key=item.key, label=label)
        else:
            value = labels.value(talk.words, screen, item)
            talk.say("item-value", key=item.key, label=label, value=value)


@prompt.register
def _passport_fix(screen: panel.PassportFix, talk: Talk) -> None:
    key = "fix-stamped" if screen.island in screen.stamps else "fix-unstamped"
    talk.say(key, island=talk.island(screen.island))


@prompt.register
def _score_fix(screen: panel.ScoreFix, talk: Talk) -> None:
    for score in screen.scores[screen.turn : screen.turn + 1]:
        talk.say("fix-score", turn=screen.turn + 1, score=score)


@prompt.register
def _invitation(screen: panel.Invitation, talk: Talk) -> None:
    talk.say("invitation")


@prompt.register
def _picture(screen: panel.Picture, talk: Talk) -> None:
    talk.read(talk.words(f"token.{screen.token}") + ".")


@prompt.register
def _winners(screen: panel.Winners, talk: Talk) -> None:
    if timing.just_won(talk.scene):
        talk.at = max(talk.at, timing.roll_seconds(talk.scene))
    if screen.best is not None:
        talk.say("new-best" if screen.new_best else "best", score=screen.best)
    elif screen.winners:
        talk.say("wins", count=len(screen.winners), names=talk.names(screen.winners))
    else:
        talk.say("champion")
    talk.say("play-again")


@prompt.register
def _self_test(screen: panel.SelfTest, talk: Talk) -> None:
    if screen.stage == "markers":
        if screen.marker > 10:
            talk.read(talk.words("oled.skip", turns=14 - screen.marker) + ".")
        elif screen.marker:
            talk.read(talk.island(screen.marker) + ".")
    elif screen.stage == "done":
        talk.say("test-failed" if screen.failed else "test-passed")
    elif screen.stage == "die" and screen.face is not None:
        talk.say("test-face", face=screen.face)
    elif screen.stage == "die" and "die" in screen.failed:
        talk.read(talk.words("test.no-die"))
    elif screen.stage != "keys" or not screen.pressed:
        talk.wait(1.3 if screen.stage == "sound" else 0)  # the buzzer's scale
        talk.say(f"test-{screen.stage}")


@prompt.register
def _goodbye(screen: panel.Goodbye, talk: Talk) -> None:
    talk.say("goodbye")
