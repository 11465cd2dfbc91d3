"""A lobby's cue."""

from hopbox.panel.scene import Opened
from hopbox.render.tones import UP, always

always(Opened, UP)
