"""Boots the card image on arm64. `make test-image` runs it."""
