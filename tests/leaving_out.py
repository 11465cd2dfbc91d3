"""A pytest plugin: leaves out the tests whose program cannot be had, and names them."""

import os
import sys
import threading
from collections import Counter, defaultdict

import pytest

from tests import programs

LEFT_OUT = "left out: "


def leave_out(why):
    if programs.in_ci():
        pytest.fail(f"{why}, and CI leaves nothing out. Run tools/get-test-programs.", False)
    pytest.skip(LEFT_OUT + why)


def need(name):
    """The program's path, for a test that does not start it by its plain name."""
    if why := programs.lacking_in_suite().get(name):
        leave_out(why)
    return programs.find(name)


def pytest_sessionstart():
    if programs.lacking_in_suite():
        sys.addaudithook(_watch_what_is_started)


def _watch_what_is_started(event, details):
    in_a_test = event == "subprocess.Popen" and "PYTEST_CURRENT_TEST" in os.environ
    if in_a_test and threading.current_thread() is threading.main_thread():
        name = os.path.basename(os.fsdecode(details[0]))  # noqa: PTH119
        if why := programs.lacking_in_suite().get(name):
            leave_out(why)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if why := programs.why_left_out(item.nodeid):
        leave_out(why)


def pytest_terminal_summary(terminalreporter):
    files_by_reason = defaultdict(Counter)
    for report in terminalreporter.stats.get("skipped", ()):
        if why := report.longrepr[2].partition(LEFT_OUT)[2]:
            files_by_reason[why][report.nodeid.partition("::")[0]] += 1
    for why, files in files_by_reason.items():
        terminalreporter.write_line(f"Left out, since {why}:", yellow=True)
        for file, count in sorted(files.items()):
            terminalreporter.write_line(f"  {count} in {file}")
