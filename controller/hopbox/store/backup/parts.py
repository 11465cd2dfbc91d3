"""Which files of the data folder a backup holds, besides the save.

Only what is listed is ever read or written, so no sign-in, key or password can be.
"""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from hopbox import devices
from hopbox.common.disk import DRAFT

_PLAIN = re.compile(r'[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,99}')


def patterns() -> list[str]:
    """Each device lists its own, as `BACKED_UP` in its phone.py. They may hold a `*`."""
    modules = (module for _, module in devices.modules("phone"))
    return [name for module in modules for name in getattr(module, "BACKED_UP", ())]


def is_part(name: str) -> bool:
    steps = name.split("/")
    return (
        all(map(_PLAIN.fullmatch, steps))
        and not name.endswith(DRAFT)
        and any(
            each.count("/") == len(steps) - 1 and fnmatchcase(name, each) for each in patterns()
        )
    )


def present(folder: Path) -> list[str]:
    """A link is left out, for it could lead anywhere."""
    paths = (path for pattern in patterns() for path in folder.glob(pattern) if path.is_file())
    names = (path.relative_to(folder).as_posix() for path in paths)
    return sorted(name for name in names if is_part(name) and not is_linked(folder, name))


def is_linked(folder: Path, name: str) -> bool:
    return (folder / name).resolve() != folder.resolve() / name
