"""Tests whose program is missing are left out and named, but never in CI."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import programs

ROOT = Path(__file__).parents[1]
THREE_TESTS = """
import subprocess
from tests.leaving_out import need

def test_needs_nothing(): pass
def test_starts_it(): subprocess.run(["git", "--version"], check=True)
def test_asks_for_it(): assert need("pdftoppm")
"""


def with_no_programs(folder, ci, *command):
    """As on a computer with no apt, whose unshare is refused."""
    (folder / "unshare").write_text("#!/bin/sh\nexit 1\n")
    (folder / "unshare").chmod(0o755)
    env = {"PATH": str(folder), "CI": ci, "PYTHONPATH": str(ROOT)}
    env["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    done = subprocess.run(
        [sys.executable, *command], cwd=folder, env=env, capture_output=True, text=True
    )
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(("ci", "status", "tally"), [("", 0, "2 skipped"), ("true", 1, "2 failed")])
def test_the_rest_run(tmp_path, ci, status, tally):
    (tmp_path / "test_three.py").write_text(THREE_TESTS)
    code, said = with_no_programs(tmp_path, ci, "-m", "pytest", "-p", "tests.leaving_out")
    assert code == status and "1 passed" in said and tally in said
    named = "Left out, since git is missing (Debian's git):\n  1 in test_three.py"
    assert (named in said) == (not ci)


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_the_set_up_names_what_it_cannot_get(tmp_path, ci, status):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    code, said = with_no_programs(tmp_path, ci, ROOT / "tools/get-test-programs")
    assert code == status and "Traceback" not in said
    assert "espeak-ng is missing" in said and "--net --mount true` is refused" in said


def test_the_table_names_tests_that_exist():
    listed = [*programs.LINUX_ONLY, *(test for each in programs.SUITE for test in each.tests)]
    for test in listed:
        path, _, name = test.partition("::")
        assert (ROOT / path).exists() and (not name or f"def {name}" in (ROOT / path).read_text())
