"""The report that a running box gives of itself, fit to be sent to a stranger."""

import platform
import re
from collections.abc import Iterable, Mapping
from importlib.metadata import version

from msgspec.structs import replace

from hopbox.common import crashes
from hopbox.common.computer import Computer
from hopbox.devices.checkup import Finding
from hopbox.panel.self_test import checklist
from hopbox.system.doctor import Running, examine
from hopbox.system.doctor.text import written

_NAME = "[name]"


def report(
    computer: Computer, box: Running, names: Iterable[str], checked: Mapping[str, bool]
) -> str:
    """Blocks. Each word of `names` is taken out wherever a file or a host is called by it."""
    words = {word.lower() for name in names for word in re.findall(r"[^\W\d_]{2,}", name)}

    def nameless(finding: Finding) -> Finding:
        if finding.private:
            return replace(finding, seen=f"{_NAME} cannot be used.")
        return replace(
            finding, seen=_without(words, finding.seen), fix=_without(words, finding.fix)
        )

    lines = [
        f"Hopbox {version('hopbox')}, Python {platform.python_version()}, {platform.platform()}",
        "",
        *(written(nameless(finding)) for finding in examine(computer, None, None, box)),
        "",
        *checklist.written(checked),
        "",
        f"Last crash: {_from_any_home(crashes.last(box.folder) or 'none')}",
    ]
    return "\n".join(lines) + "\n"


def _without(words: set[str], text: str) -> str:
    def hide(word: re.Match[str]) -> str:
        return _NAME if word[0].lower() in words else word[0]

    return re.sub(r"[^\W\d_]+", hide, _from_any_home(text))


def _from_any_home(text: str) -> str:
    """A home folder is called after its owner."""
    return re.sub(r"(/home|/Users|\w:\\Users)[/\\][^/\\\n]+", "~", text)
