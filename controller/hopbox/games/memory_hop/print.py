"""Memory Hop's section of the kit."""

from hopbox.gamekit import Icon
from hopbox.gamekit.print import Printed

PRINTED = Printed(
    section=(Icon("eye", 0xF0208), Icon("run-fast", 0xF046E), Icon("trophy", 0xF0538))
)
