import pytest
from hypothesis import settings

from benchmarks.rehearse import Rehearsal
from hopbox.games.island_hop import CLASS
from tests.box import NO_DANCE, Box
from tests.running_sim import QUICK_PANEL, Sim

pytest_plugins = ["tests.leaving_out"]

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


@pytest.fixture
def start_sim(tmp_path):
    """`start_sim(seed=1, settings=QUICK_PANEL)` gives a `Sim`, which must log no traceback."""
    sims = []

    def start(seed=1, settings=QUICK_PANEL):
        sims.append(Sim(tmp_path / f"sim{len(sims)}", seed, settings))
        return sims[-1]

    yield start
    for sim in sims:
        sim.stop()
    for sim in sims:
        assert "Traceback" not in sim.errors.read_text()


@pytest.fixture
def sim(start_sim):
    return start_sim()


@pytest.fixture
def rehearse(tmp_path):
    """`rehearse("dance-hop", children=8)` is that entry's lobby, with a model of the children."""
    made = []

    def make(entry, folder=None, **given):
        made.append(Rehearsal(entry, folder or tmp_path / f"rehearsal-{len(made)}", **given))
        return made[-1]

    yield make
    for rehearsal in made:
        rehearsal.close()


@pytest.fixture
def class_hop_without_the_dance(monkeypatch):
    """For tests of lists, cards and taps, in which each GO must roll the die."""
    for name, value in NO_DANCE.items():
        monkeypatch.setitem(CLASS, name, value)
