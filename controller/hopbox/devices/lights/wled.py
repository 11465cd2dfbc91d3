"""WLED's JSON API. Each call blocks, and raises OSError if no WLED answers it."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import TypeVar

import msgspec
from msgspec import Struct

from hopbox.devices.lights.network import Place

TIMEOUT_SECONDS = 2.0
LARGEST_ANSWER = 64 * 1024

T = TypeVar("T")


class Leds(Struct, frozen=True):
    count: int
    maxpwr: int = 0  # the brightness limiter's setting, in mA


class Info(Struct, frozen=True):
    leds: Leds
    name: str = ""
    live: bool = False  # It is showing frames from the network.


class _State(Struct, frozen=True):
    on: bool = False


def info(place: Place) -> Info:
    return _ask(place, "/json/info", Info)


def is_on(place: Place) -> bool:
    return _ask(place, "/json/state", _State).on


def switch_off(place: Place) -> None:
    """WLED shows its own state whenever frames stop, and out of the box that is lit amber."""
    _ask(place, "/json/state", _State, {"on": False, "tt": 0})  # tt: with no fade
    if info(place).live:
        let_frames_in(place)


def let_frames_in(place: Place) -> None:
    """Switching WLED off, or saving its LED settings, blacks out the frames that are coming.

    This ends its realtime mode. The lights are dark until the next frame starts that mode anew.
    """
    _ask(place, "/json/state", _State, {"on": False, "live": False})


def _ask(place: Place, path: str, answer: type[T], body: object = None) -> T:
    try:
        with closing(HTTPConnection(place.address, place.api_port, TIMEOUT_SECONDS)) as wled:
            if body is None:
                wled.request("GET", path)
            else:
                headers = {"Content-Type": "application/json"}
                wled.request("POST", path, msgspec.json.encode(body), headers)
            with wled.getresponse() as response:
                if response.status != 200:
                    raise OSError(f"it answered {response.status}")
                return msgspec.json.decode(response.read(LARGEST_ANSWER), type=answer)
    except (HTTPException, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise OSError(f"it is not WLED: {error}") from None
