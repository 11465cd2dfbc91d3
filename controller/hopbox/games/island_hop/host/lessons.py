"""Which parts of "how to play" fit the game in hand."""

from hopbox.gamekit import Values


def topic(values: Values, *, paper: bool, keyed: bool, cards: bool) -> str:
    """`keyed` is whether everyone plays as the animal on their key."""
    goal = "together" if values["together"] else "win"
    if values["where"] == "table":
        return f"{'table' if keyed else 'table-named'} {goal}"
    stamping = "by-card" if cards else "by-key" if keyed else "by-name"
    return f"{'dance' if values['music'] else 'floor'} {'paper' if paper else stamping} {goal}"
