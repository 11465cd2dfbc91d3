"""`hopbox say`, and `hopbox voice` against a hub on loopback."""

import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import URLError

import pytest
import truststore

from hopbox import cli
from hopbox.audio.voice import espeak, hub, piper
from hopbox.common import places
from hopbox.devices.sound import cards
from tests.devices.sound.recording import speech

PLACE = "/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/"
MODEL, CONFIG = "en_US-john-medium.onnx", "en_US-john-medium.onnx.json"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch, give_voice):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return places.own_saves()


@pytest.fixture
def files(monkeypatch):
    """What the hub has, by name. A pair is a body and the length that it claims."""
    held = {MODEL: b"model", CONFIG: b'{"phoneme_id_map":{}}', "MODEL_CARD": b"* License: CC0\n"}

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            found = held.get(self.path.removeprefix(PLACE))
            body, length = found if isinstance(found, tuple) else (found or b"", len(found or b""))
            self.send_response(404 if found is None else 200)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield held
        server.shutdown()


def said(tmp_path, text, *flags):
    assert cli.main(["say", text, "--output", str(tmp_path / "said.wav"), *flags]) == 0
    return (tmp_path / "said.wav").read_bytes()


def test_with_no_voice_espeak_writes_a_true_wav(tmp_path):
    wav = said(tmp_path, "¡Hola, Thảo!", "--language", "es")
    assert wav == espeak.render("¡Hola, Thao!", "es", 165)
    assert int.from_bytes(wav[4:8], "little") == len(wav) - 8


def test_a_fetched_voice_speaks_its_own_language(files, data, tmp_path, capsys):
    assert cli.main(["voice", "en_US-john-medium"]) == 0
    assert "Licence of its recordings: CC0" in capsys.readouterr().out
    assert speech(said(tmp_path, "Hello! Pick [[an]] island."))[1] == 22_000
    asked = (data / "voices" / MODEL).with_suffix(".asked").read_text()
    assert asked.splitlines() == ["Hello!", "Pick an island."]
    assert said(tmp_path, "Hola", "--language", "es") == espeak.render("Hola", "es", 165)


@pytest.mark.parametrize(
    ("training", "said"),
    [
        ("Trained from scratch.", "CC0 (https"),
        (
            "Fine-tuned for 600 epochs from Kristin.",
            "tuned from Kristin, whose licence applies too (",
        ),
        (
            "Finetuned from U.S. English lessac voice (medium quality).",
            "lessac voice (medium quality), whose licence applies too and restricts commercial use",
        ),
    ],
)
def test_a_licence_includes_what_the_voice_was_tuned_from(files, training, said):
    files["MODEL_CARD"] += f"\n## Training\n\n{training}\n".encode()
    assert said in hub.licence("en_US-john-medium")


def test_the_systems_certificates_are_used_and_a_bad_one_is_named(monkeypatch, capsys):
    def refuse(url, timeout, context):
        assert isinstance(context, truststore.SSLContext)
        raise URLError(ssl.SSLCertVerificationError("certificate is not yet valid"))

    monkeypatch.setattr(hub, "urlopen", refuse)
    assert cli.main(["voice", "en_US-john-medium"]) == 1
    assert "Check this computer's date" in capsys.readouterr().err


def test_a_sum_is_said_in_words_by_either_voice(data, give_voice, tmp_path):
    assert said(tmp_path, "12 - 5") == espeak.render("12 minus 5", "en", 165)
    asked = give_voice(data)
    said(tmp_path, "3 × 4 = 12.")
    assert asked() == ["3 times 4 equals 12."]


def test_a_damaged_voice_gives_way_to_espeak(data, give_voice, tmp_path, capsys):
    give_voice(data, model=b"cut")
    assert said(tmp_path, "Hello") == espeak.render("Hello", "en", 165)
    assert "hopbox voice en_US-hum-low" in capsys.readouterr().err


def test_without_a_file_it_speaks(tape):
    assert cli.main(["say", "Hop"]) == 0
    assert tape.samples().max() > 0.2


@pytest.mark.parametrize(
    ("text", "why"), [("", "no words"), ("a" * 2001, "too long"), ("Hop", "No speaker plays")]
)
def test_what_cannot_be_said(text, why, capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(cards, "CARDS", tmp_path / "none")
    assert cli.main(["say", text]) == 1
    assert why in capsys.readouterr().err


def test_one_missing_voice_does_not_hold_up_the_other(files, data, capsys):
    del files["MODEL_CARD"]
    assert cli.main(["voice"]) == 1
    out, err = capsys.readouterr()
    assert "the hub gave none. Read it at https://" in out
    assert "es_ES-davefx-medium: no such voice" in err
    assert list(piper.models([data / "voices"])) == ["en"]


@pytest.mark.parametrize(
    ("name", "change", "why"),
    [
        ("../../etc", {}, "not a voice's name"),
        ("en_US-john-medium", {MODEL: (b"mod", 5)}, "cut short"),
        ("en_US-john-medium", {MODEL: (bytes(2**16), hub.LARGEST_MODEL_BYTES + 1)}, "larger than"),
        ("en_US-john-medium", {CONFIG: b"<html>Sign in"}, "sign-in page"),
    ],
)
def test_a_failed_fetch_keeps_the_voice_that_was_there(files, data, capsys, name, change, why):
    assert cli.main(["voice", "en_US-john-medium"]) == 0
    before = {path: path.read_bytes() for path in (data / "voices").iterdir()}
    files.update(change)
    assert cli.main(["voice", name]) == 1
    assert why in capsys.readouterr().err
    assert {path: path.read_bytes() for path in (data / "voices").iterdir()} == before
