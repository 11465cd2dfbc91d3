"""How the soldered die is wired, in GP numbers. The schematic is tested against this."""

FACES = (2, 3, 4, 5, 6, 7)  # faces 1 to 6, lit when high
SHAKE = 15  # a vibration switch to ground
