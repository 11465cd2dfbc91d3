"""A real chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.flags import UNUSED
from tests.leaving_out import need
from tests.running_sim import PATIENCE
from tests.web.served import Served


# Playwright keeps an event loop running while it lives, and other modules need their own.
@pytest.fixture(scope="module")
def chromium():
    program = need("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[UNUSED])
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """`open_page(url, **context options)` gives a page, each on a device of its own.

    The test fails if a page throws, or breaks its security policy, as by asking another host.
    """
    contexts, faults = [], []

    def open_page(url, **options):
        context = chromium.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        context.set_default_timeout(PATIENCE * 1000)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path / "saves") as served:
        yield served
