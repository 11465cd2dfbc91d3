"""Hop Race: take turns to roll, and hop that many islands. The first to reach the tenth wins."""

from hopbox.gamekit import Game, Icon, Preset

GAME = Game(
    name="hop-race",
    package=__name__,
    presets=(Preset("hop-race", Icon("flag-checkered", 0xF023C)),),
    minutes=lambda setup, settings: 2,
)
