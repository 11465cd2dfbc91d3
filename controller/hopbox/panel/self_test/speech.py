"""The self-test's calls."""

from hopbox.panel.self_test import CardChecked, SelfTest
from hopbox.render import labels
from hopbox.render.speech.script import Script, prompt, report


@prompt.register
def _self_test(screen: SelfTest, script: Script) -> None:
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
def _card_checked(event: CardChecked, script: Script) -> None:
    script.say("test-card")
