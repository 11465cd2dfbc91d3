"""Hosts Hop to It: on the screen, with real tokens, or alone."""

from hopbox.play.hop_to_it.host import HopToIt

__all__ = ["HopToIt"]
