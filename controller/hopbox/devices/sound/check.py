import asyncio
import re
from collections.abc import Iterator
from contextlib import closing

from hopbox.devices.checkup import Finding, Person, Visit, fail, note, ok, refused
from hopbox.devices.pins import wired
from hopbox.devices.sound import settings, speaker
from hopbox.devices.sound.buzzer import Buzzer
from hopbox.errors import HopboxError
from hopbox.render.sound import Tone

BEEP = Tone(0.0, 2000, 0.5)
VOLUME = 4


def checks(visit: Visit) -> Iterator[Finding]:
    computer, voice = visit.computer, visit.settings.table(settings.Voice)
    status = visit.status("voice")
    cards = re.findall(r"^ *\d+ \[(\S+) *\]", computer.text("/proc/asound/cards"), re.MULTILINE)
    if computer.ask("espeak-ng", "-q", "ready") is None:
        yield fail("Voice", "espeak-ng does not run.", "Run `sudo apt install espeak-ng`.")
    elif computer.ask("aplay", "--version") is None:
        yield fail("Voice", "aplay does not run.", "Run `sudo apt install alsa-utils`.")
    elif voice.card is not None and voice.card not in cards:
        fix = f"Plug it in, or set voice.card to one of these: {', '.join(cards) or 'none yet'}."
        yield fail("Voice", f"No sound card is named {voice.card}.", fix)
    elif status and status.faults:
        yield refused("Voice", status.why)
    elif not cards:
        yield note("Voice", "There is no sound card, so no voice.", "Plug in a USB speaker.")
    else:
        yield ok("Voice", f"plays on {speaker.alsa_device(voice.card)}; cards: {', '.join(cards)}")


def hands_on(visit: Visit, person: Person) -> Iterator[Finding]:
    if wired(visit.settings):
        yield from _buzzer(visit, person)
    yield from _voice(visit, person)


def _buzzer(visit: Visit, person: Person) -> Iterator[Finding]:
    pin = visit.settings.pins.buzzer
    with visit.pins() as factory, closing(Buzzer(visit.loop, factory, pin)) as piezo:
        piezo.play([BEEP], VOLUME)
        visit.loop.run_until_complete(asyncio.sleep(BEEP.seconds))
    if piezo.faults:
        yield refused("Buzzer", piezo.faults[0])
    elif person.confirms("Did the buzzer beep?"):
        yield ok("Buzzer", "heard")
    else:
        yield fail("Buzzer", "It was not heard.", f"It must be a passive piezo, on pin {pin}.")


def _voice(visit: Visit, person: Person) -> Iterator[Finding]:
    try:
        speaker.Sentence("1, 2, 3", "en", VOLUME, visit.settings.table(settings.Voice)).wait()
    except HopboxError as error:
        yield refused("Speaker", error)
        return
    if person.confirms("Did the speaker count to three?"):
        yield ok("Speaker", "heard")
    else:
        fix = "Turn it up in `alsamixer`, or set voice.card to a name from `aplay -l`."
        yield fail("Speaker", "It was not heard.", fix)
