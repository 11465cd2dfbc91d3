"""What a game's `speech.py` needs."""

from hopbox.render import timing
from hopbox.render.speech import names
from hopbox.render.speech.script import Script, prompt, report, soon

__all__ = [
    "Script", "names", "prompt", "report", "soon", "timing",
]  # fmt: skip
