"""The scores of the box's tunes and effects, and what renders them: `make music`."""
