"""Builds the card image. `make image` runs it."""
