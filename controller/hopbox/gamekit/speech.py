"""What a game's `speech.py` needs."""

from hopbox.render import timing
from hopbox.render.speech import names
from hopbox.render.speech.script import Script, prompt, report

__all__ = [
    "Script", "names", "prompt", "report", "timing",
]  # fmt: skip
