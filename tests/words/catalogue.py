from functools import cache

import polib

from hopbox import words


def entries(language):
    paths = sorted(words.FOLDER.glob(f"{language}*.po"))
    return [entry for path in paths for entry in polib.pofile(path).translated_entries()]


@cache
def messages(language):
    """Each key with all of its wordings, of every plural form."""
    return {
        entry.msgid: "\n".join(entry.msgstr_plural.values() or [entry.msgstr]).split("\n")
        for entry in entries(language)
    }
