from functools import cache

from hopbox import words


def entries(language):
    return words.read(language).translated_entries()


@cache
def messages(language):
    """Each key with all of its wordings, of every plural form."""
    return {
        entry.msgid: "\n".join(entry.msgstr_plural.values() or [entry.msgstr]).split("\n")
        for entry in entries(language)
    }
