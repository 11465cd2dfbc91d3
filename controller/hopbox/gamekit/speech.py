"""What a game's `speech.py` needs."""

from hopbox.render import timing
from hopbox.render.speech import names
from hopbox.render.speech.events import on_paper
from hopbox.render.speech.script import Script, prompt, report, soon

__all__ = [
    "Script", "names", "on_paper", "prompt", "report", "soon", "timing",
]  # fmt: skip
