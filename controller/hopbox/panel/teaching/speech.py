"""Calls while a control is taught."""

from hopbox.panel.teaching import Learnt, Teach
from hopbox.people.animals import ANIMALS
from hopbox.render.speech.script import Script, prompt, report


@prompt.register
def _teach(screen: Teach, script: Script) -> None:
    if screen.asked.isdigit():
        animal = script.words.player(ANIMALS[int(screen.asked) - 1])
        script.say("teach-animal", key=screen.asked, name=animal)
    else:
        script.say(f"teach-{screen.asked}")


@report.register
def _learnt(event: Learnt, script: Script) -> None:
    script.say("learnt")
    script.prompt()
