"""What the rules of all games share. Pure: no I/O, no clock and no random source."""
