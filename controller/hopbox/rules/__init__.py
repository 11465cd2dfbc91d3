"""The games' rules. Pure: no I/O, no clock and no random source."""

from typing import Any

from hopbox.rules import hop_to_it, island_hop
from hopbox.rules.base import Rules

GAMES: dict[str, Rules[Any, Any]] = {
    rules.name: rules for rules in (island_hop.RULES, hop_to_it.RULES)
}
