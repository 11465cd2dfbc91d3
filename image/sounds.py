"""Fetches the natural voices and renders every line and tune, on the build host."""

from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.devices.sound.files import MUSIC, RENDERED
from hopbox.devices.sound.library import Library
from hopbox.devices.sound.settings import Voice
from hopbox.devices.sound.voice import hub, phrases, piper, vocabulary
from hopbox.devices.sound.voice.narrator import Narrator
from hopbox.devices.sound.voice.phrasebook import COMMON
from hopbox.devices.sound.workshop import Workshop
from hopbox.settings import Islands


def fetch_voices(folder: Path) -> None:
    """The box needs one voice to be worth flashing. A language with none has espeak-ng."""
    for language, name in hub.USUAL.items():
        if language not in piper.models([folder]):
            try:
                credit = f"{name}, from {hub.VOICES}. Licence of its recordings: "
                credit += hub.licence(name)
                hub.fetch(name, folder)
                (folder / f"{name}.txt").write_text(credit + "\n")
            except HopboxError as error:
                print(f"{error} The image will speak `{language}` with espeak-ng.", flush=True)
    if not piper.models([folder]):
        raise HopboxError("No natural voice could be fetched. Check the network, then try again.")


def render(voices: Path, data: Path) -> None:
    """Into a data folder, with the box's own code. Only what is missing is rendered."""
    speakers = {
        language: piper.Speaker(model, Voice().words_per_minute)
        for language, model in piper.models([voices]).items()
    }
    workshop = Workshop()
    narrator = Narrator(data / RENDERED, speakers, Islands(), workshop)
    wanted = set()
    try:
        Library(data / MUSIC, data / "songs", workshop, lambda: None).restock()
        for language, speaker in speakers.items():
            narrator.speak(language)
            workshop.wait()
            texts = vocabulary.texts(language, Islands())
            for phrase in (phrase for text in texts for phrase in phrases.cut(text)):
                wanted.add(clip := narrator.book.path(speaker.id, phrase, COMMON))
                if not clip.exists():
                    raise HopboxError(f"{speaker.model}: {phrase!r} was not rendered.")
    finally:
        workshop.close()
    for outdated in set((data / RENDERED / COMMON).iterdir()) - wanted:
        outdated.unlink()
