"""What a game's `print.py` needs."""

from hopbox.printing import art, colours, icons, rules
from hopbox.printing.atlas import Atlas, pair
from hopbox.printing.lettering import BOLD, REGULAR, printable
from hopbox.printing.printed import Part, Printed
from hopbox.printing.sheet import LEFT, TOP, WIDTH, Sheet
from hopbox.render import pictures

__all__ = [
    "BOLD", "LEFT", "REGULAR", "TOP", "WIDTH", "Atlas", "Part", "Printed", "Sheet", "art",
    "colours", "icons", "pair", "pictures", "printable", "rules",
]  # fmt: skip
