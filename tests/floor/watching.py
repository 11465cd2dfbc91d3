"""Watches a rehearsal."""

from hopbox.floor.scene import Cue
from hopbox.render import oled
from hopbox.words import Words


def watch(rehearsal):
    """Play it, and give its cues. Each must fit the OLED and have all of its words."""
    cues, moments = [], set()

    def look():
        scene = rehearsal.box.scene
        if isinstance(scene.screen, Cue) and scene.moment.id not in moments:
            moments.add(scene.moment.id)
            cues.append(scene.screen)
            assert oled.paint(scene, rehearsal.loop.time()).cut == []
            texts = (scene.screen.heading, scene.screen.detail, *scene.screen.say)
            assert all(Words(scene.language).has(t.key) for t in texts if hasattr(t, "key"))

    rehearsal.play(look)
    return cues


def heard_before(second, first):
    """The share of the second rehearsal's lines that were said in the first."""
    old = {line["say"] for line in first.transcript()}
    new = [line["say"] for line in second.transcript()]
    return sum(line in old for line in new) / len(new)
