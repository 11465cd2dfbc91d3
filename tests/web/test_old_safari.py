"""The pages keep to Safari 16.0. No such browser can run here, so this looks for what it lacks."""

import re
from pathlib import Path

import hopbox

# Each would stop a script or lose a rule, and each is tempting.
TOO_NEW = {
    ".css": r"color-mix\(|light-dark\(|@property|@scope|^\s*&|@media[^{]*[<>]|\dr?lh\b|\bround\(",
    ".js": r"\(\?<[=!]|static \{|\.(groupBy|withResolvers|fromAsync|checkVisibility|canParse)\(",
}
GUARDED = re.compile(r"^@supports .*?^\}", re.MULTILINE | re.DOTALL)


def too_new(text, suffix):
    return [found[0] for found in re.finditer(TOO_NEW[suffix], GUARDED.sub("", text), re.MULTILINE)]


def test_no_page_needs_a_newer_safari():
    assert too_new("@media (width < 30em) {", ".css") and too_new("Object.groupBy(all)", ".js")
    files = (path for path in Path(hopbox.__file__).parent.rglob("*") if path.suffix in TOO_NEW)
    found = {str(path): too_new(path.read_text("utf-8"), path.suffix) for path in files}
    assert len(found) > 20
    assert {path: uses for path, uses in found.items() if uses} == {}
