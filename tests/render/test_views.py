"""What holds for the views as a whole."""

import subprocess
import sys

from hopbox.engine.scene import Event, Screen
from hopbox.render import frames, lights, oled, speech, tones
from hopbox.render.oled.frame import draw_screen
from hopbox.render.speech.script import report
from tests.render.scenes import AT, scene


def views(shown):
    return (
        lights.lights(shown, AT),
        tones.tones(shown, AT),
        speech.calls(shown),
        frames.next_frame(shown, AT),
    )


def test_a_third_game_is_harmless_until_it_registers_its_views(written):
    class Chairs(Screen):
        pass

    class MusicStopped(Event):
        pass

    shown = scene(Chairs(), "sit-down", MusicStopped())
    assert views(shown) == ((set(), None), (), (), None)
    assert written(shown, AT) == ["Chairs"]

    lights.steady.register(Chairs, lambda screen, scene, now: (frozenset({1}), None))
    tones.cue.register(MusicStopped, lambda event, scene: ((880, 1.0),))
    report.register(MusicStopped, lambda event, talk: talk.read("Sit!"))
    draw_screen.register(Chairs, lambda screen, view: view.box(0, 0, 3, 2))
    shown = scene(Chairs(), "sit-down", MusicStopped(), moment=2)
    lit, (tone,), (line,), _ = views(shown)
    assert (lit, tone.hz, line.text) == (({1}, None), 880, "Sit!")
    assert oled.draw(shown, AT, None).getbbox() == (0, 0, 3, 2)


def imported_by(modules):
    code = f"import sys; from hopbox.render import {modules}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_the_views_import_only_what_they_need():
    assert not {"PIL", "hopbox.words"} & imported_by("lights, tones, frames, pictures")
    assert "PIL" not in imported_by("speech")
    assert not {"segno", "fonticon_mdi7"} & imported_by("oled")
