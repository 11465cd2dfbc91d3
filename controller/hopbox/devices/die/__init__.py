"""The electronic die, on a serial port that may come and go at any moment."""
