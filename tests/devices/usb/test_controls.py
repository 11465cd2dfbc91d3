"""Keypads, clickers, readers and keyboards on a whole box."""

from hopbox.devices.usb import keys
from hopbox.devices.usb.control import MOST_CARDS_A_SECOND
from hopbox.devices.usb.driver import UsbControls
from hopbox.devices.usb.events import DOWN, REPEAT, UP
from hopbox.devices.usb.virtual import code_of, typed
from hopbox.engine.messages import Press, Scan
from hopbox.render import oled, speech

CARD = "0004211337"


def test_a_keypad_starts_a_game_and_a_clicker_rolls_and_undoes(box, plug):
    keypad, clicker = plug(), plug("1111:0002")
    keypad.press("KP1", "KP1", "KP2", "KPENTER")
    box.wait(10)
    assert [player["name"] for player in box.game["players"]] == ["Rabbit", "Owl"]
    before = box.record()
    clicker.press("PAGEDOWN")
    assert box.record() != before
    clicker.press("PAGEUP")
    assert box.record() == before
    keypad.press("KP0")
    assert box.state["screen"] == "menu"


def test_a_held_key_is_one_press(box, plug, emitted):
    keypad = plug()
    keypad.port.send((keys.KP_ENTER, DOWN))
    for _ in range(100):
        box.wait(0.033)
        keypad.port.send((keys.KP_ENTER, REPEAT))
    assert emitted == [Press("go")]


def test_a_keypad_pressed_in_the_middle_of_a_readers_first_card_mixes_with_nothing(
    box, plug, emitted
):
    keypad, reader = plug(), plug()  # Cheap ones even share a model.
    for index, change in enumerate(typed(CARD)):
        reader.port.send(change)
        if index == 3:
            keypad.port.send((code_of("KEY_KP3"), DOWN))
        box.wait(0.008)
    box.wait(1)
    assert emitted == [Press("3"), Scan(CARD)]


def test_a_box_that_was_busy_in_mid_card_reads_the_rest_before_it_decides(box, plug, emitted):
    reader, changes = plug().port, typed("1234")
    reader.send(changes[0])
    box.wait(0.001)
    drain, reader.drain = reader.drain, lambda: None  # The loop has not come round to it.
    reader.send(*changes[1:])
    reader.drain = drain
    box.wait(1)
    assert emitted == [Scan("1234")]


def test_a_reader_that_types_on_two_devices_gives_one_scan_and_a_second_tap_another(
    box, plug, emitted
):
    halves = plug(), plug()
    for _ in range(2):
        for half in halves:
            half.port.send(*typed(CARD))
        box.wait(2)
    assert emitted == [Scan(CARD), Scan(CARD)]


def test_a_flood_of_cards_is_cut_to_the_limit(box, plug, emitted):
    reader = plug()
    for number in range(200):
        reader.port.send(*typed(f"{number:010}"))
    box.wait(1.01)
    reader.scan(CARD)
    assert emitted == [*(Scan(f"{n:010}") for n in range(MOST_CARDS_A_SECOND)), Scan(CARD)]


def test_a_reader_unplugged_in_mid_card_presses_nothing_and_works_when_back(box, plug, emitted):
    reader = plug()
    reader.port.send(*typed("12")[:3])
    box.wait(0.01)
    reader.port.unplug()
    box.wait(1)
    plug().scan(CARD)
    assert emitted == [Scan(CARD)]


def test_a_keyboard_is_the_boxs_alone_only_in_a_lobby_and_a_running_game(box, plug):
    keyboard, gamepad, reader = plug(), plug(gamepad=True), plug("1111:0002")
    assert (keyboard.port.grabbed, gamepad.port.grabbed) == (False, True)
    box.press("1")
    assert keyboard.port.grabbed
    reader.scan(CARD)
    box.press("1", "2", "go")
    assert keyboard.port.grabbed and plug().port.grabbed
    box.press("stop")
    assert (keyboard.port.grabbed, reader.port.grabbed) == (False, True)


def test_a_login_reaches_the_console_and_starts_no_game(box, plug, emitted):
    keyboard = plug()
    keyboard.press("ENTER", "P", "I", gap=0.2)  # The Enter that wakes the console opens a lobby.
    assert not keyboard.port.grabbed
    keyboard.press("ENTER", *"S3CRET1", "ENTER", gap=0.15)
    keyboard.scan("hunter2")
    keyboard.press("ESC")
    assert emitted == [Press("go")]
    assert keyboard.port.grabbed
    keyboard.press("1")
    assert emitted == [Press("go"), Press("1")]


def test_a_keyboard_comes_back_after_a_rest_or_when_the_game_goes_on(box, plug, emitted):
    keyboard = plug()
    box.start(1, 1, 2)
    keyboard.press("A", "C", "ESC", "L", "S", "ENTER")  # Letters in a running game are nothing.
    assert emitted == [Press("stop")]
    box.press("go")
    keyboard.press("ESC", "L", "S")
    box.wait(301)
    keyboard.press("ENTER")
    assert emitted == [Press("stop"), Press("stop"), Press("go")]


def pick(box, clicker, label, third="DOT", go="PAGEDOWN"):
    """With the third key until the voice has read that line, and then GO."""
    for _ in range(12):
        clicker.press(third)
        if any((item.key, item.label) == (box.screen.pointed, label) for item in box.screen.items):
            said = " ".join(line.text for line in speech.calls(box.scene))
            clicker.press(go)
            return said
    raise AssertionError(f"no line is {label}")


def test_a_clicker_alone_hosts_a_party(box, plug):
    clicker = plug()
    clicker.press("PAGEDOWN", "PAGEDOWN")
    assert "Skip this part" in pick(box, clicker, "skip")
    while box.scene.game == "voyage":
        box.wait(5)
    length = box.scene.time_limit.seconds
    pick(box, clicker, "more-time", third="B")
    assert box.scene.time_limit.seconds == length + 300
    pick(box, clicker, "again")
    assert (box.event.wish, box.state["screen"]) == ("again", "game")


def test_a_clicker_steps_through_every_page_and_then_go_plays_on(box, plug):
    box.start_island_hop("rabbit", "owl")
    clicker, seen = plug(), []
    clicker.press("DOT", "DOT")
    while box.screen.pointed:
        seen += [item.label for item in box.screen.items if item.key == box.screen.pointed]
        clicker.press("DOT")
    assert (seen[0], seen[-1], len(set(seen))) == ("end-game", "shut-down", len(seen))
    clicker.press("PAGEDOWN")
    assert box.state["screen"] == "game"


def test_the_stop_of_a_control_with_three_taught_buttons_steps(box, plug):
    pad = plug(gamepad=True)
    go, undo, stop, spare = range(0x120, 0x124)
    pad.press(spare, go, undo, stop, go)
    pad.press(go, go)
    pick(box, pad, "more-time", third=stop, go=go)
    assert box.event.wish == "more-time"


def test_a_clickers_blank_key_does_not_make_it_a_keyboard(plug, emitted):
    plug().press("B", "B", "F5", "PAGEDOWN")
    assert emitted == [Press("stop", steps=True)] * 2 + [Press("go")]


def test_no_timer_is_left_once_a_key_or_a_card_is_decided(box, plug):
    def timers():
        return [one for one in box.loop._scheduled if "Control." in repr(one._args)]

    keypad = plug()
    keypad.port.send((code_of("KEY_KP9"), DOWN), (code_of("KEY_KP9"), UP))
    box.wait(0.01)
    assert timers()
    plug().scan(CARD)
    box.wait(0.5)
    assert not timers()


def test_the_self_test_takes_a_keypad_and_a_card(box, plug):
    box.press("stop")
    box.choose("self-test")
    keypad = plug()
    box.wait(20)
    keypad.press(*(f"KP{key}" for key in "1234560"), "BACKSPACE", "KPENTER", "KPPLUS")
    assert (box.screen.stage, "keys" in box.screen.failed) == ("die", False)
    before = oled.draw(box.scene, 0)
    plug().scan(CARD)
    assert (box.screen.stage, box.screen.cards) == ("die", 1)
    assert [line.text for line in speech.calls(box.scene)] == ["I read a card."]
    assert oled.draw(box.scene, 0) != before


def test_the_box_plays_on_if_the_kernel_gives_no_news(new_box):
    class Deaf:
        def start(self, on_plug):
            raise OSError(97, "Address family not supported")

        def close(self):
            pass

    driver = UsbControls(None, Deaf())
    box = new_box(devices=[driver])
    box.press("1")
    assert (box.state["screen"], driver.status.state) == ("lobby", "failing")


def test_a_keypad_and_a_reader_play_to_the_winner_through_unplugs(box, plug):
    rabbit, owl = "0004211326", "0005634112"
    box.bench.plug("oled", False)
    keypad, reader = plug(), plug("1111:0002")
    keypad.press("KP3")
    reader.scan(rabbit)
    reader.scan(owl)
    keypad.press("KP0", *["KP1"] * 7, "KPENTER", "KPENTER")  # Five stamps go round to two.
    for presses in range(200):
        box.wait(4)
        if box.game["winners"]:
            break
        if presses in (2, 4):
            keypad.port.unplug()
            reader.port.unplug()
            keypad, reader = plug(), plug("1111:0002")
        reader.scan(rabbit)
        reader.scan(rabbit)
        keypad.press("KPENTER")
    assert presses > 4 and box.game["winners"] == ["Rabbit"]
    assert (len(box.passport("rabbit")), box.passport("owl")) == (2, set())
