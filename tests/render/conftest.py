import pytest

from hopbox.render import oled
from hopbox.render.oled import font
from tests.render.gallery import INVITATION


@pytest.fixture
def written(monkeypatch):
    """`written(scene, now)` is each piece of text that reaches the OLED."""
    texts, picture = [], font.picture
    monkeypatch.setattr(
        font, "picture", lambda text, size: texts.append(text) or picture(text, size)
    )

    def read(scene, now):
        texts.clear()
        oled.draw(scene, now, INVITATION)
        return list(texts)

    return read
