"""One module for each earlier format, which reads such a file's bytes into today's tables.

Neither writes. The store replaces the file whole, as it does after any trouble, so a power cut
or a full disk leaves either the old file or the new one.
"""

import logging
from collections.abc import Callable

from msgspec import MsgspecError, json, msgpack

from hopbox.store.database import Contents, Tally
from hopbox.store.migrations import format_1, format_2
from hopbox.store.tables import FILES_TO_PLACE

SPELLINGS = "say-like.json"  # Until format 3, it lay beside the save.

log = logging.getLogger(__name__)


def convert(old: Contents, image: bytearray, beside: Callable[[str], bytes | None]) -> Contents:
    """`old` is what `database.read` made of the image."""
    if old.version == 2:
        tally = old.tally
        chosen, in_play, games = format_2.read(old.tables)
    else:
        reader = format_1.Reader(image)
        tally = Tally(writer=format_1.WRITER)
        chosen, in_play, games = reader.read()
    if (spellings := beside(SPELLINGS)) is not None:
        try:
            chosen["say_like"] = json.decode(spellings, type=dict[str, str])
        except (MsgspecError, UnicodeError) as error:
            log.warning("%s: %s. Give the spellings again on the phone.", SPELLINGS, error)
    tables, converted = format_2.convert(chosen, in_play, games)
    if spellings is not None:
        tables.put("box", FILES_TO_PLACE, msgpack.encode({SPELLINGS: None}))
    whole = old.whole if old.version == 2 else reader.whole
    return Contents(tables, tally, whole and converted, old.version)
