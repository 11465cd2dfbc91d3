"""The pages play the box's own music, effects and voice."""

import httpx
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from hopbox.audio import records
from hopbox.audio.voice import vocabulary
from hopbox.play import view
from tests.box import CRETE, face_of
from tests.browser.phone import open_phone
from tests.devices.sound import conftest
from tests.devices.sound.recording import PATIENCE
from tests.web.served import Served

give_voice = conftest.give_voice

EARS = """
window.heard = { said: [], seconds: [], decoded: 0 };
const stopped = performance.now(); // A busy machine must not make a call too late to be said.
performance.now = () => stopped;
const { resume } = AudioContext.prototype;
AudioContext.prototype.resume = function () {
  return resume.call((heard.context = this));
};
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = function (data) {
  return decodeAudioData.call(this, data).finally(() => heard.decoded++);
};
speechSynthesis.speak = (utterance) => heard.said.push(utterance.text);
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


def test_music_starts_stops_and_goes_on_with_the_scene(tmp_path, listen, monkeypatch):
    monkeypatch.setattr(records, "sources", lambda _, every=records.sources: [*every(_)][:5])
    plain = view.scene
    monkeypatch.setattr(view, "scene", lambda *given: dancing(plain(*given)))

    def dancing(scene):
        return replace(scene, music=len(getattr(scene.screen, "players", ())) == 1)

    with Served(tmp_path / "saves") as served:
        page = listen(served)
        served.box.press(1, "rabbit")
        heard(page, "heard.music?.currentTime > 0.1 && heard.music.duration > 50")
        served.box.wait(20)
        served.box.press("owl")
        heard(page, "heard.music.paused")
        served.box.press("owl")
        heard(page, "!heard.music.paused && heard.music.currentTime > 20")


def test_the_plane_is_heard_and_a_name_is_said_not_spelt(tmp_path, listen):
    with Served(tmp_path / "saves") as served:
        page = listen(served)
        served.box.press(1)
        heard(page, "heard.decoded === 4")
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

        url = line.value.url
        assert httpx.get(url).content.startswith(b"RIFF")
        assert httpx.get(url.replace("/sound/", "/sound/x")).status_code == 404
        served.box.press("cat")
        assert httpx.get(url).status_code == 404


def test_the_phone_gives_a_name_a_sound_and_names_a_refused_song(sim, open_page):
    sim.press("1", "2")
    (sim.data_dir / "songs").mkdir()
    (sim.data_dir / "songs/bought.m4a").touch()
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
    assert (sim.data_dir / "say-like.json").read_text() == '{"Owl":"Ool"}'

    page.keyboard.press("Escape")
    page.locator("nav").get_by_text("Game", exact=True).tap()
    page.get_by_role("button", name="Voice and songs").tap()
    expect(page.get_by_text("bought.m4a: it is no MP3")).to_be_visible()
