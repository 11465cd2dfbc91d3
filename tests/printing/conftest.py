import pytest

from hopbox.printing import shaping


@pytest.fixture
def no_other_fonts(monkeypatch):
    monkeypatch.setattr(shaping, "font_for", lambda letters: None)
