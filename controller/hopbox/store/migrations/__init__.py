"""One module for each earlier format, which reads such a file's bytes into today's tables.

None of them writes. The store replaces the file whole, as it does after any trouble, so a power cut
or a full disk leaves either the old file or the new one.
"""

from hopbox.store import database
from hopbox.store.database import Tally
from hopbox.store.migrations import format_1, format_2
from hopbox.store.tables import Tables


def read(image: bytearray) -> tuple[Tables, Tally, bool]:
    """Like `database.read`. The rows tell the format, since the file's header may be damaged."""
    old, tally, whole = database.read(image, version=2)
    if whole or not old.empty:
        tables, converted = format_2.read(old)
        return tables, tally, whole and converted
    tables, whole = format_1.read(image)
    return tables, Tally(writer=format_1.WRITER), whole
