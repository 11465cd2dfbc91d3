"""The 21 pictures."""

from hopbox.gamekit import Icon, Theme, Thing, Words

# Token n is `TOKENS[n - 1]`, and the catalogue names it under `token.n`.
TOKENS = (
    Icon("duck", 0xF01E5),
    Icon("pine-tree", 0xF0405),
    Icon("mushroom", 0xF07DF),
    Icon("crown", 0xF01A5),
    Icon("food-apple", 0xF025B),
    Icon("car-side", 0xF07AB),
    Icon("home", 0xF02DC),
    Icon("star", 0xF04CE),
    Icon("heart", 0xF02D1),
    Icon("umbrella", 0xF054A),
    Icon("key", 0xF0306),
    Icon("fish", 0xF023A),
    Icon("ice-cream", 0xF082A),
    Icon("glasses", 0xF02AA),
    Icon("sail-boat", 0xF0EC8),
    Icon("rocket-launch", 0xF14DE),
    Icon("flower-tulip", 0xF09F1),
    Icon("white-balance-sunny", 0xF05A8),
    Icon("moon-waning-crescent", 0xF0F65),
    Icon("content-cut", 0xF0190),
    Icon("elephant", 0xF07C6),
)


def token(theme: Theme | None, number: int, words: Words) -> Thing:
    """The theme's, if it has its own."""
    if theme and theme.tokens:
        return theme.tokens[number - 1]
    return Thing(words(f"token.{number}"), TOKENS[number - 1])


FOR_PAGES = {"tokens": [icon.char for icon in TOKENS]}
