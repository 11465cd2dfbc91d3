"""A box and a controller, each in a network namespace of its own, joined by a veth.

`run(story)` starts this file as the box, which starts it again as the controller. Nothing that they
send can leave the two namespaces.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.running_sim import PATIENCE, QUICK_PANEL, Sim

BOX, CONTROLLER = "192.0.2.1", "192.0.2.2"
ME = (sys.executable, "-m", "tests.devices.lights.two_hosts")
ENVIRONMENT = {**os.environ, "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}


def run(story, folder):
    """What the story saw."""
    # With its own process ids too, so that nothing outlives it.
    alone = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child"]
    command, root = [*alone, *ME, "box", story, folder], Path(__file__).parents[3]
    ran = subprocess.run(
        command, cwd=root, env=ENVIRONMENT, capture_output=True, text=True, timeout=4 * PATIENCE
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def ip(*commands):
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def eventually(look, good=bool):
    """The first good thing seen, or else the last."""
    seen, until = None, time.monotonic() + PATIENCE
    while time.monotonic() < until:
        with suppress(OSError, subprocess.CalledProcessError):
            if good(seen := look()):
                break
        time.sleep(0.05)
    return seen


def box(story, folder):
    assert not subprocess.check_output(["ip", "route"]), "this must run in a new namespace"
    command, pipe = ["unshare", "--net", *ME, "controller", story, folder], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as other:
        other.stdout.readline()  # It has its namespace.
        ip(f"link add near type veth peer name far netns {other.pid}", "link set lo up")
        ip(f"address add {BOX}/24 dev near", "link set near up")
        print(file=other.stdin, flush=True)
        assert other.stdout.readline(), "the controller did not start"

        def shown():
            print(file=other.stdin, flush=True)
            return json.loads(other.stdout.readline())

        print(json.dumps(STORIES[story][0](Path(folder), shown)))


def controller(story, folder):
    print(flush=True)
    sys.stdin.readline()
    ip("link set lo up", f"address add {CONTROLLER}/24 dev far", "link set far up")
    with ExitStack() as stack:
        look = STORIES[story][1](Path(folder), stack)
        print(flush=True)
        for _ in sys.stdin:
            print(json.dumps(look()), flush=True)


def olad(folder, stack):
    """The Open Lighting Architecture's daemon, with every plugin off but sACN."""
    for plugin in PLUGINS.split():
        (folder / f"ola-{plugin}.conf").write_text("enabled = false\n")
    not_root = ["unshare", "--map-user=1000", "--map-group=1000"]
    command = [*not_root, "olad", "--config-dir", folder, "--no-register-with-dns-sd"]
    daemon = stack.enter_context(subprocess.Popen(command, stdout=sys.stderr))
    stack.callback(daemon.kill)
    devices = eventually(lambda: subprocess.check_output("ola_dev_info"), lambda x: b"E1.31" in x)
    assert devices.count(b"Device ") == 1, devices
    for universe in (1, 2):
        port = ["--device=1", "--input", f"--port={universe}", f"--universe={universe}"]
        subprocess.run(["ola_patch", *port], check=True)

    def levels(universe):
        with build_opener(ProxyHandler({})).open(
            f"http://127.0.0.1:9090/get_dmx?u={universe}"
        ) as it:
            return json.load(it)["dmx"]

    return lambda: levels(1) + levels(2)


def play_by_sacn(folder, shown):
    lights = f'[lights]\nhosts = ["{CONTROLLER}"]\nprotocol = "sacn"\npixels = 16\n'
    sim = Sim(folder / "sim", 1, QUICK_PANEL + lights)
    with ExitStack() as stack:
        stack.callback(sim.stop)
        sim.press("1", "1", "go")
        hop = eventually(shown, lambda dmx: len(dmx) == 624 and all(dmx[:480]) and not dmx[-48])
    return {"hop": hop, "stopped": eventually(shown, lambda dmx: not any(dmx))}


def wled(folder, stack):
    from zeroconf import ServiceInfo, Zeroconf

    from hopbox.devices.lights.network import SERVICE, Place
    from hopbox.devices.lights.virtual_wled import VirtualWled

    lights = stack.enter_context(closing(VirtualWled(26, at=Place(CONTROLLER, 4048, 80))))
    service = ServiceInfo(
        SERVICE, f"hall.{SERVICE}", 80, server="wled-hall.local.", parsed_addresses=[CONTROLLER]
    )
    stack.enter_context(Zeroconf([CONTROLLER])).register_service(service)
    return lambda: {"on": lights.on, "rings": lights.pixels()[::2]}


def choose_by_mdns(folder, shown):
    import msgspec

    from hopbox.daemon import Daemon
    from hopbox.devices.lights import phone
    from hopbox.devices.lights.layout import Controller
    from hopbox.devices.setup import DeviceSetup
    from hopbox.engine.messages import Press
    from hopbox.settings import Settings
    from hopbox.store import Store

    async def story():
        setup = DeviceSetup(asyncio.get_running_loop(), Settings(), folder)
        with closing(Daemon(setup.loop, setup.settings, Store(folder), [])) as daemon:
            actions = phone.actions(daemon, setup)
            [found] = await actions["find"].run(phone.Find())
            backwards = Controller(found.host, 2, tuple(range(13, 0, -1)), found.name)
            await actions["choose"].run(phone.Choice((backwards,)))
            for button in ("1", "2", "go"):
                daemon.submit(Press(button))
            await daemon.settled()

            def has_followed(seen):
                return not seen["on"] and tuple(reversed(seen["rings"])) == daemon.lights

            hop = await asyncio.to_thread(eventually, shown, has_followed)
        stopped = eventually(shown, lambda seen: len(set(seen["rings"])) == 1)
        return {"found": msgspec.to_builtins(found), "hop": hop, "stopped": stopped}

    return asyncio.run(story())


PLUGINS = """artnet dummy espnet ftdidmx gpio karate kinet milinst nanoleaf opendmx openpixelcontrol
osc pathport renard sandnet shownet spi spidmx stageprofi uartdmx usbdmx usbserial"""
STORIES = {"sacn": (play_by_sacn, olad), "mdns": (choose_by_mdns, wled)}

if __name__ == "__main__":
    {"box": box, "controller": controller}[sys.argv[1]](*sys.argv[2:])
