"""The Travel Agent: hosts Island Hop on the floor, at the table and on paper."""

from hopbox.play.island_hop.host import IslandHop

__all__ = ["IslandHop"]
