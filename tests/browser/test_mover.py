"""The big screen's figure, who shows each move."""

import json

from playwright.sync_api import expect

from hopbox.common import colour_pictures
from hopbox.floor import moves
from hopbox.games.captain_hop import orders
from hopbox.games.quiz_hop.host import FUNNY
from hopbox.voyage.acts import CALM_POSES
from tests.web import looks
from tests.web.looking import PROJECTOR, grown_to, show, watch

MOVING = "(figure) => figure.getAnimations({ subtree: true }).length > 0"


def test_the_figure_is_large_moves_sits_at_the_gentle_pace_and_can_be_still(open_page, served):
    page = watch(open_page, served, **PROJECTOR)
    show(page, served, looks.LOOKS["dancing"])
    figure = page.locator(".mover")
    expect(figure).to_have_attribute("data-move", served.scene.screen.move)
    grown_to(page, ".mover", 720 / 2)
    assert figure.evaluate(MOVING)
    expect(figure.locator(".chair")).to_have_count(0)

    show(page, served, lambda box: looks.ask(box, "choose", option="pace", value="gentle"))
    expect(figure.locator(".chair")).to_have_count(1)
    page.emulate_media(reduced_motion="reduce")
    assert not figure.evaluate(MOVING)

    picture = page.locator(".figure .coloured").evaluate("(it) => it.style.backgroundImage")
    assert page.request.get(served.url + picture.split('"')[1]).body().startswith(b"<svg")
    assert page.request.get(f"{served.url}/static/pictures/printer.svg").status == 404

    motions = page.evaluate("import('/static/screen/motions.js').then((it) => it.MOTIONS)")
    assert {*moves.PICTURES, *orders.PICTURES, *FUNNY, *CALM_POSES} <= motions.keys()
    assert len({json.dumps(motions[move]) for move in moves.PICTURES}) == len(moves.PICTURES)
    held = {it[how][0] for it in motions.values() for how in it.keys() & {"holds", "with", "floor"}}
    assert held <= colour_pictures.names()
