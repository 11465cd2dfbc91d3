"""The pages play the box's own music, effects and voice."""

import httpx
import pytest
from playwright.sync_api import expect

from hopbox.audio.voice import vocabulary
from hopbox.people.groups import everyone
from hopbox.render.speech.script import Script
from hopbox.store import preferences
from hopbox.store.files import Files
from tests.box import CRETE, face_of
from tests.browser.phone import open_phone
from tests.browser.voices import VOICES
from tests.devices.sound import conftest
from tests.devices.sound.recording import PATIENCE
from tests.web.served import Served

give_voice = conftest.give_voice

EARS = VOICES
EARS += """
window.heard = { said: [], seconds: [], decoded: 0 };
const stopped = performance.now(); // A busy machine must not make a call too late to be said.
performance.now = () => stopped;
navigator.audioSession = {}; // as on an iPhone
const { resume } = AudioContext.prototype;
AudioContext.prototype.resume = function () {
  return resume.call((heard.context = this));
};
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = function (data) {
  return decodeAudioData.call(this, data).finally(() => heard.decoded++);
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  heard.seconds.push(Math.round(this.buffer.duration * 100) / 100);
  return start.call(this, when);
};
const play = Audio.prototype.play;
Audio.prototype.play = function () {
  return play.call((heard.music = this));
};
"""


@pytest.fixture
def listen(open_page):
    def open_screen(served):
        page = open_page(
            f"{served.url}/screen#{served.pin}", viewport={"width": 640, "height": 400}
        )
        page.evaluate(EARS + "0")
        page.get_by_role("button", name="Sound").click()
        heard(page, "heard.context.state === 'running'")
        return page

    return open_screen


def heard(page, condition):
    page.wait_for_function(f"() => {condition}", polling=100)


def test_the_music_of_dance_hop_starts_stops_and_goes_on(tmp_path, listen):
    def until_music_is(wanted):
        def wait(box):
            began = box.loop.time()
            while bool(box.scene.music) != wanted:
                box.wait(0.25)
                assert box.loop.time() < began + 120
            return box.loop.time() - began

        return served.play(wait)

    with Served(tmp_path / "saves") as served:
        page = listen(served)
        served.play(lambda box: (box.press(6), box.press("go", gap=0)))
        until_music_is(True)
        heard(page, "heard.music?.currentTime > 0.1 && heard.music.duration > 50")
        danced = until_music_is(False)
        heard(page, "heard.music.paused")
        page.evaluate("heard.music.currentTime = 0")  # so that only the box can know the place
        until_music_is(True)
        heard(page, "!heard.music.paused")
        assert page.evaluate("heard.music.currentTime") > danced - 0.5 > 3


def test_an_online_voice_is_given_nothing_and_the_box_speaks_for_it(tmp_path, listen):
    with Served(tmp_path / "saves") as served:
        page = listen(served)
        served.box.press(1)
        served.do("add", name="Ana")
        heard(page, "heard.said.some((text) => text.includes('Ana'))")
        assert page.evaluate("utterances.every(({ voice }) => voice.lang === 'en-GB')")
        page.evaluate("voices.length = 1; heard.said.length = 0")
        served.do("add", name="Ben")
        heard(page, "heard.seconds.length")
        assert page.evaluate("heard.said") == []
        assert page.evaluate("navigator.audioSession.type") == "playback"


def test_sums_are_said_in_words_and_a_foreign_word_by_its_own_voice(tmp_path, listen, monkeypatch):
    def ask(script, *_, **__):
        script.read(f"Is 12 - 5 {script.foreign('siete', 'es')}?")

    with Served(tmp_path / "saves") as served:
        page = listen(served)
        monkeypatch.setattr(Script, "say", ask)
        served.box.press(1)
        heard(page, "heard.said.includes('siete?')")
        said = page.evaluate("utterances.map(({ text, voice }) => [text, voice.lang])")
        assert said[said.index(["siete?", "es-ES"]) - 1] == ["Is 12 minus 5", "en-GB"]
        expect(page.locator("#caption")).to_contain_text("Is 12 - 5 siete?")


def test_the_plane_is_heard_and_a_name_is_said_not_spelt(tmp_path, listen):
    with Served(tmp_path / "saves") as served:
        page = listen(served)
        served.box.press(1)
        heard(page, "heard.decoded === 9")
        served.do("add", name="Thảo Trần")
        heard(page, "heard.said.some((text) => text.includes('Thao Tran'))")
        served.box.press("owl", "go")
        served.play(lambda box: (box.die.faces.append(face_of(CRETE)), box.press("go", gap=0)))
        heard(page, "heard.seconds.includes(1.4)")


def test_the_natural_voice_is_played_and_only_the_feed_leads_to_it(
    tmp_path,
    listen,
    give_voice,
    monkeypatch,
):
    lines = ["Hello, {}! Welcome, {} is in!", "Owl!", "Press Go when everyone is in."]
    monkeypatch.setattr(vocabulary, "texts", lambda *_: lines)
    give_voice(tmp_path / "saves")
    with Served(tmp_path / "saves") as served:
        served.box.press(1)
        assert served.play(lambda box: box.daemon.device("sounds").soundtrack).worker.wait(PATIENCE)
        page = listen(served)
        with page.expect_response(lambda answer: answer.url.endswith("/0")) as line:
            served.box.press("owl")
        heard(page, "heard.seconds.length === 2")
        assert not [text for text in page.evaluate("heard.said") if "Owl" in text]

        url, pin = line.value.url, {"Hopbox-Pin": served.pin}
        assert httpx.get(url).status_code == 401
        assert httpx.get(url, headers=pin).content.startswith(b"RIFF")
        assert httpx.get(url.replace("/sound/", "/sound/x"), headers=pin).status_code == 404
        served.box.press("cat")
        assert httpx.get(url, headers=pin).status_code == 404


def test_the_phone_gives_a_name_a_sound_and_names_a_refused_song(sim, open_page):
    sim.press("1", "2")
    (sim.data_dir / "songs").mkdir()
    (sim.data_dir / "songs/bought.wma").touch()
    page = open_phone(open_page, sim)
    page.evaluate(EARS + "0")
    page.locator("nav").get_by_text("Players").tap()
    page.get_by_role("button", name="Owl").tap()
    page.get_by_label("Say it like").fill("[[n]]")
    page.get_by_role("button", name="Hear it").tap()
    expect(page.get_by_text("Latin letters")).to_be_visible()
    page.get_by_label("Say it like").fill("Ool")
    page.get_by_role("button", name="Hear it").tap()
    heard(page, "heard.seconds.length === 1")
    saved = preferences.read(Files(sim.data_dir).find().tables).groups
    assert [(child.name, child.say_like) for _, child in everyone(saved)] == [("Owl", "Ool")]

    page.keyboard.press("Escape")
    page.locator("nav").get_by_text("Game", exact=True).tap()
    page.get_by_role("button", name="Voice and songs").tap()
    expect(page.get_by_text("bought.wma: it is no MP3")).to_be_visible()
