"""What the games on the floor share: its places, the dance, and passports with their stamps."""

MOST_HOPPERS = 1000
AGES = (4, 5, 6, 7, 8, 9)  # the choices of an "age" option, which a lobby sets to its group's
