"""Island Hop's calls."""

from hopbox.games.island_hop.speech import prompts, reports  # noqa: F401
