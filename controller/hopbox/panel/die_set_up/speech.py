"""Calls while the die is set up."""

from hopbox.panel.die_set_up import DieSetUp
from hopbox.render.speech.script import Script, prompt


@prompt.register
def _set_up(screen: DieSetUp, script: Script) -> None:
    script.say(f"die-{screen.stage}")
