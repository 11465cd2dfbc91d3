"""The calls that any game has: joining, pausing, UNDO, a menu and the winner."""

from collections.abc import Iterable

from hopbox.engine.events import (
    Begun,
    Corrected,
    Joined,
    Left,
    Lesson,
    MenuPage,
    Paused,
    Refused,
    Reminded,
    Resumed,
    Started,
    Stepped,
    TeamsMade,
    Undone,
    Winners,
)
from hopbox.engine.scene import Player
from hopbox.render import labels, timing
from hopbox.render.speech.script import Script, prompt, remark, report

MOST_PRAISED = 12  # by name, after a game


@report.register
def _started(event: Started, script: Script) -> None:
    script.wait(0.8)  # the buzzer's hello
    script.say("hello")
    for fault in script.scene.faults:
        script.read(labels.fault(script.words, fault) + ".")
    if isinstance(script.scene.screen, MenuPage) and script.scene.behind is not None:
        script.say("game-waiting")
    else:
        script.prompt()


@report.register
def _joined(event: Joined, script: Script) -> None:
    script.say("joined", name=script.name(event.player))
    remark(script.scene.screen, script)


@report.register
def _teams_made(event: TeamsMade, script: Script) -> None:
    name_teams([standing.player for standing in script.scene.standings], script)
    remark(script.scene.screen, script)
    script.prompt()


def on_paper(script: Script) -> str:
    """The names of those who play with crayons, unless they are too many to listen to."""
    players = script.scene.on_paper
    return script.both([*map(script.name, players)]) if 0 < len(players) <= MOST_PRAISED else ""


def name_teams(teams: Iterable[Player], script: Script) -> None:
    for team in teams:
        members = [script.name(Player(n, name, None)) for n, name in enumerate(team.members)]
        script.say("team", name=script.name(team), names=script.both(members))


@report.register
def _left(event: Left, script: Script) -> None:
    script.say("left", name=script.name(event.player))
    if timing.just_won(script.scene):
        script.prompt()


@report.register
def _refused(event: Refused, script: Script) -> None:
    script.read(labels.refusal(script.words, event.reason))
    script.cue()


@report.register
def _reminded(event: Reminded, script: Script) -> None:
    if script.scene.screen.repeats_prompt:
        script.prompt()
    else:
        script.cue()


@report.register
def _lesson(event: Lesson, script: Script) -> None:
    for part in event.topic.split():
        if script.words.has(f"lesson.{part}"):
            script.recite(f"lesson.{part}")


@report.register
def _paused(event: Paused, script: Script) -> None:
    script.say("paused")
    if isinstance(script.scene.screen, MenuPage):
        _read_items(script.scene.screen, script)


@report.register
def _resumed(event: Resumed, script: Script) -> None:
    script.say("resumed")
    script.prompt()


@report.register
def _begun(event: Begun, script: Script) -> None:
    script.wait(0.5)
    if names := on_paper(script):
        script.say("welcome", names=names)
    script.say("begun")
    script.prompt()


@report.register
def _undone(event: Undone, script: Script) -> None:
    if script.words.has(key := f"undone.{event.step}"):
        script.read(script.words(key, name=script.name(event.player) if event.player else ""))
    else:
        script.say("roll-undone" if event.roll else "undone")
    script.prompt()
    if script.scene.held:
        script.say("held")


@report.register
def _corrected(event: Corrected, script: Script) -> None:
    if isinstance(script.scene.screen, MenuPage) and event.key:
        _read_items(script.scene.screen, script, only=event.key)
    elif timing.just_won(script.scene):
        script.prompt()
    else:
        script.say("corrected")
        remark(script.scene.screen, script)


@report.register
def _stepped(event: Stepped, script: Script) -> None:
    if isinstance(script.scene.screen, MenuPage) and script.scene.screen.pointed:
        _read_items(script.scene.screen, script, only=script.scene.screen.pointed)
    script.cue()


@prompt.register
def _menu(screen: MenuPage, script: Script) -> None:
    title = labels.known(script.words, "title", screen.title)
    script.read(title if title.endswith("?") else title + ".")
    _read_items(screen, script)
    if not title.endswith("?"):
        script.cue()


def _read_items(screen: MenuPage, script: Script, only: int | None = None) -> None:
    for item in (item for item in screen.items if only in (None, item.key)):
        if item.player is not None:
            label = script.name(item.player)
        else:
            label = labels.line(script.words, item)
        if item.value is None:
            script.say("item", key=item.key, label=label)
        else:
            value = labels.value(script.words, screen, item)
            script.say("item-value", key=item.key, label=label, value=value)


@prompt.register
def _winners(screen: Winners, script: Script) -> None:
    if timing.just_won(script.scene):
        script.at = max(script.at, timing.roll_seconds(script.scene))
    if screen.best is not None:
        script.say("new-best" if screen.new_best else "best", score=screen.best)
    elif screen.together:
        script.say("all-win" if screen.winners or not screen.standings else "so-close")
    elif screen.winners:
        names = script.names(screen.winners, most=MOST_PRAISED)
        script.say("wins", count=len(screen.winners), names=names)
    else:
        script.say("no-score" if screen.standings else "champion")
    won = {player.id for player in screen.winners}
    others = [each.player for each in screen.standings if each.player.id not in won]
    if screen.winners and others and timing.just_won(script.scene):
        if len(others) > MOST_PRAISED:
            script.say("well-played-all")
        else:
            script.say("well-played", names=script.both([script.name(one) for one in others]))
    script.say("cue-play-again")
