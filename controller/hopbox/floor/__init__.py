"""What the games on the floor share: its places, the dance, and passports with their stamps."""

MOST_HOPPERS = 1000
