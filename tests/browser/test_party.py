"""A parent who reads no manual, from the first page to the certificates."""

import re

from tests.browser import party_evening
from tests.browser.party_evening import LAPTOP, NAMES
from tests.leaving_out import need


def test_a_party_with_a_phone_on_a_second_host_and_a_clicker(tmp_path):
    for program in ("unshare", "nsenter", "ip", "pdftotext"):
        need(program)
    seen = party_evening.run(need("chromium"), tmp_path)

    assert 0 < seen["clicks to the game"] <= 10 and seen["music"]
    assert len(seen["kit"]) == 1 + 13 + 2 and "Labels" not in seen["kit"][0]
    assert all(name in " ".join(seen["kit"][-2:]) for name in NAMES)

    assert not seen["open at first"] and not seen["open at last"]
    assert re.fullmatch(rf"http://{LAPTOP}:8080/agent#\d{{6}}", seen["code"])
    assert seen["no pin"] == [401, 404, 404]

    assert seen["paused"] == "paused" and seen["clicks in the game"] == 0
    assert all(name in page for name, page in zip(NAMES, seen["certificates"], strict=True))
    assert seen["errors"] == seen["faults"] == []
