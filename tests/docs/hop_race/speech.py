"""The race's calls."""

from hopbox.gamekit.speech import Script, prompt, report, timing

from .scene import Raced, Track


@report.register
def _raced(event: Raced, script: Script) -> None:
    script.wait_until(timing.CHASE_SECONDS)
    script.say("race-hop", name=script.name(event.player), island=script.island(event.island))
    script.prompt()


@prompt.register
def _track(screen: Track, script: Script) -> None:
    script.say("race-turn", name=script.name(screen.next_up))
