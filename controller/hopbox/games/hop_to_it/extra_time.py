"""More time for one player only, so that a five-year-old can beat an adult."""

from hopbox.gamekit import Player, Values

OPTION = "extra-time"
SECONDS = (0, 15, 30, 60)  # on top of what everyone has


def seconds_for(values: Values, player: Player) -> int:
    return int(values["seconds"]) + int(dict(player.own).get(OPTION, 0))
