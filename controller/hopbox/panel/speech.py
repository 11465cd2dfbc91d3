"""The calls of the home screen, the lobby and the card desk."""

from hopbox.engine.events import CardGiven, Corrected, TeamsMade
from hopbox.panel.scene import CardWanted, Goodbye, Home, Invitation, Lobby, Opened
from hopbox.render import labels
from hopbox.render.speech.events import name_teams
from hopbox.render.speech.script import Script, prompt, remark, report


@report.register
def _opened(event: Opened, script: Script) -> None:
    script.read(labels.known(script.words, "preset", event.preset) + ".")
    script.prompt()
    screen = script.scene.screen
    pictures = isinstance(screen, Lobby) and screen.offers_pictures
    script.say("offer-pictures" if pictures else "offer-lesson")


@report.register
def _card_given(event: CardGiven, script: Script) -> None:
    script.say("card-tied", name=script.name(event.player))


@prompt.register
def _card_wanted(screen: CardWanted, script: Script) -> None:
    script.say("card-tied" if screen.tied else "card-wanted", name=script.name(screen.player))


@prompt.register
def _home(screen: Home, script: Script) -> None:
    script.say("pick-game")
    for tile in screen.tiles:
        script.say("item", key=tile.key, label=labels.known(script.words, "preset", tile.preset))
    script.cue()


@prompt.register
def _lobby(screen: Lobby, script: Script) -> None:
    if script.scene.hint == "make-teams":
        script.say("make-teams")
        return
    script.say("cue-start" if screen.players else "join-or-paper" if screen.paper else "cue-join")


@prompt.register
def _invitation(screen: Invitation, script: Script) -> None:
    script.say("invitation")


@prompt.register
def _goodbye(screen: Goodbye, script: Script) -> None:
    script.say("goodbye")


@remark.register
def _in_the_lobby(screen: Lobby, script: Script) -> None:
    if isinstance(script.scene.moment.event, Corrected):
        return
    if isinstance(script.scene.moment.event, TeamsMade):
        name_teams(screen.players, script)
        if screen.cards:
            script.say("one-runner")
    elif screen.offers_teams and len(screen.players) % 6 == 1:
        script.say("make-teams" if script.scene.hint == "make-teams" else "offer-teams")
    elif len(screen.players) == 1:
        script.cue()
