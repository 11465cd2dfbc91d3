"""Hosts Hop to It: on the screen, with real tokens, or alone."""

from hopbox.games.hop_to_it.host.host import HopToIt

HOST = HopToIt()
