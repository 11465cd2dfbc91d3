"""The pictures, which are the glyphs of a font: Material Design Icons, and a few of our own."""

from functools import lru_cache

from msgspec import Struct


class Icon(Struct, frozen=True):
    name: str  # as Material Design Icons calls it
    code: int  # 0 for a word that is its own picture; `name` is then that word

    @property
    def char(self) -> str:
        """The character that draws this picture in the icon font."""
        return chr(self.code) if self.code else ""


# What the icon font lacks is drawn by tools/draw_pictures.py, into a font of our own.
DRAWN = {
    name: Icon(name, 0x100000 + place)
    for place, name in enumerate(
        ("mercury", "venus", "mars", "jupiter", "saturn", "uranus", "neptune")
    )
}


@lru_cache(maxsize=1)
def every_code() -> dict[str, int]:
    """By the pictures' names. The package takes 3 MiB, so it is imported only when asked."""
    from fonticon_mdi7 import MDI7

    codes = {
        name.strip("_").replace("_", "-"): ord(glyph[-1])
        for name, glyph in vars(MDI7).items()
        if not name.startswith("__")
    }
    return codes | {name: icon.code for name, icon in DRAWN.items()}


def is_drawn(icon: Icon) -> bool:
    return DRAWN.get(icon.name) == icon
