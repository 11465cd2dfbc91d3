"""Calls while the die is set up."""

from hopbox.render.speech.script import Script, prompt
from hopbox.scene.die import DieSetUp


@prompt.register
def _set_up(screen: DieSetUp, script: Script) -> None:
    script.say(f"die-{screen.stage}")
