"""Captain Hop's section of the kit."""

from hopbox.gamekit import Icon
from hopbox.gamekit.print import Printed

PRINTED = Printed(
    section=(Icon("ear-hearing", 0xF07C5), Icon("hand-back-right", 0xF0E47), Icon("bird", 0xF15C6))
)
