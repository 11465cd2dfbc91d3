"""A laptop and a phone, each with its browser in a network namespace of its own, joined by a veth.

`run` starts this file as the laptop. Nothing that either sends can leave the two namespaces.
"""

import io
import json
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import UNHURRIED
from tests.devices.lights.two_hosts import ENVIRONMENT, ip
from tests.printing import proof
from tests.running_sim import PATIENCE, Sim
from tests.web.looking import PHONE, axe_faults, button, untranslated

LAPTOP, PHONES_ADDRESS = "192.0.2.1", "192.0.2.2"
NAMES = ["Ana", "Ben", "Caro", "Dev", "Zoë"]

COUNT_CLICKS = "addEventListener('click', (e) => e.isTrusted && clicked(), true)"


def run(chromium, folder):
    """What was seen."""
    # With its own process ids too, so that nothing outlives it.
    alone = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child"]
    command = [*alone, "--mount-proc", sys.executable, "-m", __name__, chromium, folder]
    root = Path(__file__).parents[2]
    ran = subprocess.run(
        command, cwd=root, env=ENVIRONMENT, capture_output=True, text=True, timeout=12 * PATIENCE
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def second_host(stack, chromium, folder):
    """A program that starts chromium there."""
    assert not subprocess.check_output(["ip", "route"]), "this must run in a new namespace"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; cat"], **pipes)
    stack.enter_context(holder).stdout.readline()
    ip(f"link add near type veth peer name far netns {holder.pid}", "link set lo up")
    ip(f"address add {LAPTOP}/24 dev near", "link set near up")
    there = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]
    set_up = f"link set lo up\naddress add {PHONES_ADDRESS}/24 dev far\nlink set far up"
    subprocess.run([*there, "ip", "-batch", "-"], input=set_up, text=True, check=True)
    program = folder / "phones-chromium"
    program.write_text(f'#!/bin/sh\nexec {shlex.join([*there, chromium])} "$@"\n')
    program.chmod(0o755)
    return program


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LAPTOP, port)) == 0


def printed(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return proof.texts(Path(download.value.path()).read_bytes())


def evening(sim, laptop, phones_browser, folder):
    seen = {"clicks": 0, "errors": [], "open at first": is_listening(8080)}

    def clicked():
        seen["clicks"] += 1

    laptop.expose_function("clicked", clicked)
    laptop.add_init_script(COUNT_CLICKS)
    laptop.on("weberror", lambda error: seen["errors"].append(str(error.error)))
    page = laptop.new_page()
    page.goto(sim.url)

    button(page, "Start a party").click()
    expect(page.locator("#guests")).to_be_focused()
    page.keyboard.insert_text("\n".join(NAMES))
    page.get_by_label("Whose birthday?").select_option(label="Caro")
    page.get_by_label("How long?").select_option(label="20 minutes")
    seen["kit"] = printed(page, "pages to print")
    with page.expect_popup() as opened:
        button(page, "Open the big screen").click()
    tv = opened.value
    tv.get_by_role("button", name="Drag this window").click()
    expect(button(tv, "Sound")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")

    button(page, "Use my phone").click()
    code = page.locator(".invitation img")
    code.evaluate("(picture) => picture.decode()")
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    seen["code"], (address, _, pin) = found.text, found.text.partition("#")
    seen["faults"] = axe_faults(page) + untranslated(page)
    phone = phones_browser.new_page(**PHONE, reduced_motion="reduce")
    phone.on("pageerror", lambda error: seen["errors"].append(str(error)))
    phone.goto(address)
    expect(phone.get_by_role("dialog", name="Enter the box's PIN")).to_be_visible()
    status = "(path) => fetch(`/api/${path}`).then((answer) => answer.status)"
    seen["no pin"] = [phone.evaluate(status, path) for path in ("scenes", "state", "bench/party")]
    phone.goto(f"{address}#{pin}")
    phone.locator("nav").wait_for()
    expect(page.get_by_text("A phone has joined.")).to_be_visible()
    page.screenshot(path=folder / "party.png")

    button(page, "Play The Party").click()
    expect(tv.locator("body")).to_have_attribute("data-screen", "Cue")
    expect(phone.get_by_role("button", name="Pause")).to_be_visible()
    expect(button(page, "Party · phones on")).to_be_visible()
    seen["clicks to the game"], seen["limit"] = seen["clicks"], sim.scene["time_limit"]["seconds"]

    seen["paused"] = with_a_clicker(sim, tv)
    phone.evaluate(UNHURRIED)
    seen["parts"] = skip_the_rest(sim, phone)
    expect(tv.locator(".landed h2")).to_have_text("Happy birthday, Caro!")
    expect(tv.locator(".confetti")).to_have_count(1)
    seen["clicks in the game"] = seen["clicks"] - seen["clicks to the game"]
    expect(button(page, "Print the certificates")).to_be_visible()
    page.screenshot(path=folder / "end.png")
    seen["certificates"] = printed(page, "Print the certificates")

    button(page, "Party · phones on").click()
    button(page, "Switch phones off").click()
    expect(button(page, "Use my phone")).to_be_visible()
    expect(phone.locator(".offline")).not_to_be_empty()
    seen["open at last"] = is_listening(8080)
    return seen


def with_a_clicker(sim, tv):
    """Its blank key pauses and steps to Skip. Gives what the TV then showed."""

    def click_until(key, has_worked):
        """As a person does: the box holds back a press that comes too soon."""
        for _ in range(2 * PATIENCE):
            if has_worked(screen := sim.scene["screen"]):
                return screen
            with tv.expect_response("**/api/keys"):
                tv.keyboard.press(key, delay=60)
            tv.wait_for_timeout(600)  # Any quicker, and it is a double tap.
        raise AssertionError(f"{key} led no further than {screen}")

    def is_at_skip(screen):
        lines = {item["key"]: item["label"] for item in screen.get("items", ())}
        return lines.get(screen.get("pointed")) == "skip"

    click_until("Escape", lambda screen: screen["kind"] == "Menu")
    expect(tv.locator(".cover .key")).to_contain_text(["End the game", "Skip this part"])
    click_until("Period", is_at_skip)
    expect(tv.locator(".cover p")).to_have_text("Space: Skip this part")
    shown = tv.locator(".cover h2").inner_text()
    click_until("PageDown", lambda screen: screen["kind"] != "Menu")
    return shown


def skip_the_rest(sim, phone):
    """Gives each part that the phone showed."""
    now, parts = phone.locator(".hosting b").first, []
    expect(now).to_have_text("Dance Hop")
    while sim.scene["agenda"]:
        parts.append(now.inner_text())
        button(phone, "Skip this part").click()
        expect(now.filter(has_text=parts[-1])).to_have_count(0)
    return parts


def main(chromium, folder):
    with ExitStack() as stack:
        phones_chromium = second_host(stack, chromium, folder)
        sim = Sim(folder / "sim", 1, "")
        stack.callback(sim.stop)
        expect.set_options(timeout=PATIENCE * 1000)
        launch = stack.enter_context(sync_playwright()).chromium.launch
        laptop, phone = (
            stack.enter_context(launch(executable_path=program, args=["--no-proxy-server"]))
            for program in (chromium, phones_chromium)
        )
        screen = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}
        print(json.dumps(evening(sim, laptop.new_context(**screen), phone, folder)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
