"""A turn length for one player only, so that a five-year-old can beat an adult."""

from hopbox.play.game import Values

SECONDS = (15, 20, 30, 45, 60, 90)


def option_for(key: int) -> str:
    return f"seconds-{key}"


def seconds_for(values: Values, key: int | None) -> int:
    return int(values.get(option_for(key or 0), values["seconds"]))
