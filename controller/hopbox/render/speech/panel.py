"""Calls around a game: home, lobby, menus, the winner and the self-test."""

from hopbox.render import labels, timing
from hopbox.render.speech.script import Script, prompt, report
from hopbox.scene import Player, panel

MOST_PRAISED = 12  # by name, after a game


@report.register
def _started(event: panel.Started, script: Script) -> None:
    script.wait(0.8)  # the buzzer's hello
    script.say("hello")
    for fault in script.scene.faults:
        script.read(labels.fault(script.words, fault) + ".")
    if isinstance(script.scene.screen, panel.Menu) and script.scene.behind is not None:
        script.say("game-waiting")
    else:
        script.prompt()


@report.register
def _opened(event: panel.Opened, script: Script) -> None:
    script.read(labels.known(script.words, "preset", event.preset) + ".")
    script.prompt()
    screen = script.scene.screen
    pictures = isinstance(screen, panel.Lobby) and screen.offers_pictures
    script.say("offer-pictures" if pictures else "offer-lesson")


@report.register
def _joined(event: panel.Joined, script: Script) -> None:
    script.say("joined", name=script.name(event.player))
    screen = script.scene.screen
    if isinstance(screen, panel.Lobby) and screen.offers_teams and len(screen.players) % 6 == 1:
        script.say("make-teams" if script.scene.hint == "make-teams" else "offer-teams")
    elif isinstance(screen, panel.Lobby) and len(screen.players) == 1:
        script.cue()


@report.register
def _teams_made(event: panel.TeamsMade, script: Script) -> None:
    screen = script.scene.screen
    in_play = [standing.player for standing in script.scene.standings]
    for team in screen.players if isinstance(screen, panel.Lobby) else in_play:
        members = [script.name(Player(n, name, None)) for n, name in enumerate(team.members)]
        script.say("team", name=script.name(team), names=script.both(members))
    if isinstance(screen, panel.Lobby) and screen.cards:
        script.say("one-runner")
    script.prompt()


@prompt.register
def _card_wanted(screen: panel.CardWanted, script: Script) -> None:
    script.say("card-tied" if screen.tied else "card-wanted", name=script.name(screen.player))


@report.register
def _left(event: panel.Left, script: Script) -> None:
    script.say("left", name=script.name(event.player))
    if timing.just_won(script.scene):
        script.prompt()


@report.register
def _refused(event: panel.Refused, script: Script) -> None:
    script.read(labels.refusal(script.words, event.reason))
    script.cue()


@report.register
def _reminded(event: panel.Reminded, script: Script) -> None:
    if isinstance(script.scene.screen, panel.Lobby):
        script.prompt()
    else:
        script.cue()


@report.register
def _lesson(event: panel.Lesson, script: Script) -> None:
    for part in event.topic.split():
        if script.words.has(f"lesson.{part}"):
            script.recite(f"lesson.{part}")


@report.register
def _paused(event: panel.Paused, script: Script) -> None:
    script.say("paused")
    if isinstance(script.scene.screen, panel.Menu):
        _read_items(script.scene.screen, script)


@report.register
def _resumed(event: panel.Resumed, script: Script) -> None:
    script.say("resumed")
    script.prompt()


@report.register
def _begun(event: panel.Begun, script: Script) -> None:
    script.wait(0.5)
    script.say("begun")
    script.prompt()


@report.register
def _undone(event: panel.Undone, script: Script) -> None:
    script.say("roll-undone" if event.roll else "undone")
    script.prompt()
    if script.scene.held:
        script.say("held")


@report.register
def _corrected(event: panel.Corrected, script: Script) -> None:
    if isinstance(script.scene.screen, panel.Menu) and event.key:
        _read_items(script.scene.screen, script, only=event.key)
    elif timing.just_won(script.scene):
        script.prompt()
    else:
        script.say("corrected")


@prompt.register
def _home(screen: panel.Home, script: Script) -> None:
    script.say("pick-game")
    for tile in screen.tiles:
        script.say("item", key=tile.key, label=labels.known(script.words, "preset", tile.preset))


@prompt.register
def _lobby(screen: panel.Lobby, script: Script) -> None:
    if script.scene.hint == "make-teams":
        script.say("make-teams")
        return
    script.say("join-or-paper" if screen.paper else "cue-start" if screen.players else "cue-join")


@prompt.register
def _menu(screen: panel.Menu, script: Script) -> None:
    title = labels.known(script.words, "title", screen.title)
    script.read(title if title.endswith("?") else title + ".")
    _read_items(screen, script)
    if not title.endswith("?"):
        script.cue()


def _read_items(screen: panel.Menu, script: Script, only: int | None = None) -> None:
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
def _invitation(screen: panel.Invitation, script: Script) -> None:
    script.say("invitation")


@prompt.register
def _winners(screen: panel.Winners, script: Script) -> None:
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


@prompt.register
def _self_test(screen: panel.SelfTest, script: Script) -> None:
    if screen.stage == "markers":
        if screen.marker > 10:
            script.read(script.words("oled.skip", turns=14 - screen.marker) + ".")
        elif screen.marker:
            script.read(script.island(screen.marker) + ".")
    elif screen.stage == "done":
        script.say("test-passed" if screen.passed else "test-failed")
        for stage in (*screen.failed, *screen.skipped):
            script.read(script.words(f"test.{stage}") + ".")
        for fault in script.scene.faults:
            script.read(labels.fault(script.words, fault) + ".")
    elif screen.stage == "die" and screen.face is not None:
        script.say("test-face", face=screen.face)
    elif screen.stage == "die" and screen.no_die:
        script.read(script.words("test.no-die"))
    elif screen.stage != "keys" or not screen.pressed:
        script.wait(1.3 if screen.stage == "sound" else 0)  # the buzzer's scale
        script.say(f"test-{screen.stage}")


@report.register
def _card_checked(event: panel.CardChecked, script: Script) -> None:
    script.say("test-card")


@prompt.register
def _goodbye(screen: panel.Goodbye, script: Script) -> None:
    script.say("goodbye")
