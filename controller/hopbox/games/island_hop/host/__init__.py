"""Hosts Island Hop on the floor, at the table and on paper."""

from hopbox.games.island_hop.host.host import IslandHop

HOST = IslandHop()
