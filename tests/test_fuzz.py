"""`make fuzz` is not part of CI, so this keeps its targets in step with the code."""

import pytest

from fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_targets_own_assertions_hold_for_its_seeds_and_words(name):
    target = TARGETS[name]
    for seed in target.seeds:
        for word in ["", *target.words]:
            target.check(seed + word.encode())
