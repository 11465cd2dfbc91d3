"""A voyage's own calls."""

from hopbox.render.speech.script import Script, prompt, report
from hopbox.voyage.scene import Landed, Promised


@prompt.register
def _landed(screen: Landed, script: Script) -> None:
    script.read(script.worded("tell.landed"))


@report.register
def _promised(event: Promised, script: Script) -> None:
    script.read(script.worded(f"tell.promised-{event.wish}"))
    script.prompt()
