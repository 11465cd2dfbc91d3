"""Fetches the natural voices and renders every line, on the build host."""

from pathlib import Path

from hopbox.audio.files import RENDERED
from hopbox.audio.voice import hub, phrases, piper, vocabulary
from hopbox.audio.voice.narrator import Narrator
from hopbox.audio.voice.phrasebook import COMMON
from hopbox.audio.worker import Worker
from hopbox.common.errors import HopboxError
from hopbox.devices.sound.settings import Voice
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
    models = {
        language: piper.Model(model, Voice().words_per_minute)
        for language, model in piper.models([voices]).items()
    }
    worker = Worker()
    narrator = Narrator(data / RENDERED, models, Islands(), worker)
    wanted = set()
    try:
        # English comes last, so that it stays whole if there is no room for both.
        for language, model in sorted(models.items(), key=lambda pair: pair[0] == "en"):
            narrator.speak(language)
            worker.wait()
            texts = vocabulary.texts(language, Islands())
            parts = (part for text in texts for part in vocabulary.parts(text, language))
            own = (text for text, its_language in parts if its_language == language)
            for phrase in (phrase for text in own for phrase in phrases.cut(text)):
                wanted.add(clip := narrator.book.path(model.id, phrase, COMMON))
                if not clip.exists():
                    raise HopboxError(f"{model.path}: {phrase!r} was not rendered.")
    finally:
        worker.close()
    for outdated in set((data / RENDERED / COMMON).iterdir()) - wanted:
        outdated.unlink()
