"""A cue, spoken."""

from collections.abc import Iterable

from hopbox.engine.scene import Player
from hopbox.floor.scene import Blank, Captioned, Cue, Named, PassportShown, Text
from hopbox.render import labels
from hopbox.render.speech import names
from hopbox.render.speech.script import Script, mention, prompt, remark, soon
from hopbox.themes.theme import Thing


@prompt.register
@remark.register  # A newcomer's greeting has cut the call off, so it is made again.
def _cue(screen: Cue, script: Script) -> None:
    for line in screen.say:
        if isinstance(line, Text):
            script.read_out(spoken(line, script))
        elif isinstance(line, Captioned):
            script.read(spoken(line.said, script), line.caption)
        else:
            script.wait(line)


@soon.register
def _soon(screen: Cue, script: Script) -> Iterable[str]:
    return (spoken(blank, script) for blank in screen.soon)


@mention.register
def _passport(event: PassportShown, script: Script) -> None:
    name = script.name(event.player)
    if event.named is None:
        script.say("passport-full", name=name)
    else:
        script.say("still-need", name=name, island=spoken(Named(event.named, True), script))


def spoken(blank: Blank, script: Script) -> str:
    match blank:
        case Text(key, values):
            # A number stays one, since `count` picks the plural.
            filled = {n: v if isinstance(v, int) else spoken(v, script) for n, v in values.items()}
            return script.worded(key, **filled)
        case Named(marker, pictured):
            name = script.island(marker)
            picture = f"picture.{labels.place(script.words, script.scene, marker).icon.name}"
            if not (pictured and script.words.has(picture)):
                return name
            return script.words("tell.pictured", island=name, picture=script.words(picture))
        case Player():
            return script.name(blank)
        case Thing():
            return script.thing(blank) or script.foreign(names.plain(blank.name), blank.language)
        case tuple():
            return script.both([spoken(each, script) for each in blank])
    return names.plain(str(blank))
