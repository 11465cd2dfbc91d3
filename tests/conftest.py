import pytest
from hypothesis import settings

from tests.box import Box

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def new_box(tmp_path):
    boxes = []

    def make(settings=None, **options):
        boxes.append(Box(tmp_path / f"saves-{len(boxes)}", settings, **options))
        return boxes[-1]

    yield make
    for box in boxes:
        box.close()


@pytest.fixture
def box(new_box):
    return new_box()
