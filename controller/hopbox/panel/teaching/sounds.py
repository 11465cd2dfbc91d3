"""The cue for a control that has been taught."""

from hopbox.panel.teaching import Learnt
from hopbox.render.tones import READY, always

always(Learnt, READY)
