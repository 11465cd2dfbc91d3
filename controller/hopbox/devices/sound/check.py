import asyncio
from collections.abc import Iterator
from contextlib import closing

from hopbox.audio.files import SONG_COPIES
from hopbox.audio.songs import listed
from hopbox.audio.voice import piper
from hopbox.common.errors import HopboxError
from hopbox.common.places import BOX_VOICES
from hopbox.devices.checkup import Finding, Person, Visit, fail, note, ok, refused
from hopbox.devices.pins import wired
from hopbox.devices.pins.header import header_pin
from hopbox.devices.sound import aloud, cards, settings
from hopbox.devices.sound.buzzer import Buzzer
from hopbox.render.sound import Tone

BEEP = Tone(0.0, 2000, 0.5)
VOLUME = 4


def checks(visit: Visit) -> Iterator[Finding]:
    yield _speaker(visit)
    yield _natural_voice(visit)
    yield from _songs(visit)


def _speaker(visit: Visit) -> Finding:
    computer, named = visit.computer, visit.settings.table(settings.Voice).card
    status = visit.status("voice")
    found = cards.listed(computer.text(str(cards.CARDS)))
    card, names = cards.choose(found, named), ", ".join(card.name for card in found)
    if computer.ask("espeak-ng", "-q", "ready") is None:
        return fail("Voice", "espeak-ng does not run.", "Run `sudo apt install espeak-ng`.")
    if computer.ask("amixer", "--version") is None:
        return fail("Voice", "amixer does not run.", "Run `sudo apt install alsa-utils`.")
    if named is not None and card is None:
        fix = f"Plug it in, or set voice.card to one of these: {names or 'none yet'}."
        return fail("Voice", f"No sound card is named {named}.", fix)
    if status and status.faults:
        return refused("Voice", status.why)
    if card is None:
        return note("Voice", "There is no sound card, so no voice.", "Plug in a USB speaker.")
    if card.hdmi and named is None:
        seen = "Only HDMI is there, so the box is silent unless a TV is plugged in."
        return note("Voice", seen, "Plug in a USB speaker.")
    return ok("Voice", f"plays on {card.alsa_device}; cards: {names}")


def _natural_voice(visit: Visit) -> Finding:
    models = piper.models([visit.computer.path(BOX_VOICES), visit.data_folder / piper.FOLDER])
    if not piper.installed():
        return note("Natural voice", "Piper is missing, so espeak-ng speaks.", piper.INSTALL)
    if not models:
        return note("Natural voice", "None has been fetched.", "Run `sudo hopbox voice`.")
    return ok("Natural voice", ", ".join(model.stem for model in models.values()))


def _songs(visit: Visit) -> Iterator[Finding]:
    folder = visit.settings.table(settings.Music).songs(visit.data_folder)
    songs = listed(folder, visit.data_folder / SONG_COPIES)
    for song in songs:
        if song.refusal:
            seen, _, fix = song.refusal.rpartition(". ")
            yield Finding("note", "Songs", f"{seen}.", fix, private=True)
    if ready := sum(song.track is not None for song in songs):
        yield ok("Songs", f"{ready} of {len(songs)} ready")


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
        fix = f"It must be a passive piezo, on header pin {header_pin(pin)}."
        yield fail("Buzzer", "It was not heard.", fix)


def _voice(visit: Visit, person: Person) -> Iterator[Finding]:
    try:
        aloud.count_to_three(visit.settings.table(settings.Voice))
    except HopboxError as error:
        yield refused("Speaker", error)
        return
    if person.confirms("Did the speaker count to three?"):
        yield ok("Speaker", "heard")
    else:
        fix = "Turn it up in `alsamixer`, or set voice.card to a name from `aplay -l`."
        yield fail("Speaker", "It was not heard.", fix)
