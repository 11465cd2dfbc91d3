"""Calls about the box's own Wi-Fi. The password is never spoken."""

from hopbox.panel.wifi import WifiCode, WifiStarting
from hopbox.render.speech.script import Script, prompt


@prompt.register
def _starting(screen: WifiStarting, script: Script) -> None:
    script.say("wifi-starting")


@prompt.register
def _code(screen: WifiCode, script: Script) -> None:
    script.say("wifi-code")
