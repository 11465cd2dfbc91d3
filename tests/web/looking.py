"""What the browser tests of both pages need: devices, and checks on what a page shows."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
OLD_PROJECTOR = {"viewport": {"width": 1024, "height": 768}}


def open_screen(open_page, box, **device):
    page = open_page(f"{box.url}/screen#{box.pin}", **device or PROJECTOR)
    page.locator("h1").wait_for()
    return page


def watch(open_page, served, **device):
    """The big screen with its own clock stopped, so that its time is the box's."""
    page = open_screen(open_page, served, **device)
    page.evaluate("() => { performance.now = () => 0; return document.fonts.ready; }")
    return page


def show(page, served, look, *values, **options):
    """Play `look(box, ...)` and wait until the page has drawn the scene that it ends on."""
    served.play(lambda box: look(box, *values, **options))
    page.locator(f"body[data-moment='{served.scene.moment.id}']").wait_for(state="attached")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def axe_faults(page):
    if page.evaluate("window.axe === undefined"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [
        (fault["id"], fault["nodes"][0]["html"], fault["nodes"][0]["failureSummary"])
        for fault in found
    ]


def untranslated(page):
    """Catalogue keys and unfilled values that show through."""
    pattern = r"/\b(page|menu|hint|title|value|preset|token)\.[\w.-]+|\{\w+\}|undefined|null|NaN/g"
    return page.evaluate(f"document.body.textContent.match({pattern}) ?? []")


def grown_to(page, selector, height):
    """Fails unless it comes to be taller than this. Most things grow as they come in."""
    taller = "([it, least]) => document.querySelector(it).getBoundingClientRect().height > least"
    page.wait_for_function(taller, arg=[selector, height])
