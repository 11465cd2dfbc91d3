"""Findings as lines of text."""

import re
import textwrap

from hopbox.devices.checkup import Finding

WIDTH = 80
MARGIN = 18


def written(finding: Finding) -> str:
    fix = f"Fix: {finding.fix}" if finding.verdict == "FAIL" and finding.fix else finding.fix
    lines = [line for paragraph in (*finding.seen.splitlines(), fix) for line in _wrap(paragraph)]
    return f"{finding.verdict:4}  {finding.part}".ljust(MARGIN) + ("\n" + " " * MARGIN).join(lines)


def _wrap(paragraph: str) -> list[str]:
    """A command in backticks stays on one line, so that it can be copied."""
    glued = re.sub("`[^`]*`", lambda command: command[0].replace(" ", "\0"), paragraph)
    lines = textwrap.wrap(glued, WIDTH - MARGIN, break_long_words=False, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]
