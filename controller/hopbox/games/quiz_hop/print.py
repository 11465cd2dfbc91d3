"""Quiz Hop's section of the kit."""

from hopbox.gamekit import Icon
from hopbox.gamekit.print import Printed, icons, pictures

PRINTED = Printed(section=(Icon("head-lightbulb", 0xF1344), icons.RUN, pictures.STAMP))
