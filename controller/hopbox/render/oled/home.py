"""Before a game: the start-up picture, home, the lobby, and the attract mode."""

from hopbox.render import frames, labels, pictures, timing
from hopbox.render.oled import font, icons
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.view import View, draw_event, draw_screen
from hopbox.scene.panel import Goodbye, Home, Joined, Lobby, Picture, Started

NAME = "Hopbox"
KEYS = range(1, 7)


def _parade(view: View, y: int, hopping: int) -> None:
    for key in KEYS:
        view.animal(key, key * 21 - 19, y - 6 * (key - 1 == hopping), 20)


@draw_event.register
def _started(event: Started, view: View, step: int) -> None:
    if not isinstance(view.scene.screen, Home):  # A waiting game matters more than a greeting.
        draw_screen(view.scene.screen, view)
        return
    view.text(NAME, MIDDLE, 5, "centre", size=2)
    _parade(view, 31, step - 1)


def attract(view: View) -> None:
    """Everything keeps moving, so that nothing burns in."""
    step = timing.beat(view.now, 0, frames.ATTRACT_FRAME)
    sway = abs(step % 16 - 8) - 4
    name_y, parade_y = ((2, 30), (33, 7))[step // 24 % 2]
    view.text(NAME, MIDDLE + 7 * sway, name_y, "centre", size=2)
    _parade(view, parade_y, step % 6)
    view.text(view.words("oled.wake"), MIDDLE - 3 * sway, 55, "centre")


@draw_screen.register
def _home(screen: Home, view: View) -> None:
    """Five names do not fit side by side, so each game takes a turn to jump and show its own."""
    pitch = WIDTH // max(1, len(screen.tiles))
    for place, tile in enumerate(screen.tiles):
        centre = (WIDTH - pitch * len(screen.tiles) + pitch + 1) // 2 + place * pitch
        shown = place == view.page % len(screen.tiles)
        view.icon(pictures.PRESETS.get(tile.preset, pictures.ISLAND_HOP), centre - 12, 11, 24)
        view.key(str(tile.key), centre - 4, 36)
        view.text(f"{tile.minutes}'", centre + 1, 46, "centre", room=pitch)
        if shown:
            view.highlight(centre - 12, 10, 25, 25)
            x = view.key(str(tile.key), 0, 1)
            about = view.words("oled.minutes", minutes=tile.minutes)
            room = WIDTH - x - 8 - view.text(about, WIDTH, 1, "right")
            view.text(labels.known(view.words, "preset", tile.preset), x + 3, 1, room=room)


@draw_screen.register
def _lobby(screen: Lobby, view: View) -> None:
    view.icon(pictures.PRESETS.get(screen.preset, pictures.ISLAND_HOP), 0, 1, 24)
    view.text(labels.known(view.words, "preset", screen.preset), 27, 0, size=2)
    if screen.offers_pictures and view.page % 2:
        view.mark("sand", 27, 19)
        view.text(view.words("oled.offer-pictures"), 37, 19)
    else:
        view.mark("clock", 27, 19)
        view.text(view.words("oled.about", minutes=screen.minutes), 37, 19)
    if any(player.key is None for player in screen.players):
        count = view.words("oled.players", count=len(screen.players))
        view.icon(icons.GROUP, 0, 28, 24)
        view.text(count, 27, 33, size=2)
        return
    joined = {player.key for player in screen.players}
    event = view.scene.moment.event
    for key in KEYS:
        x = key * 21 - 20
        jumps = isinstance(event, Joined) and event.player.key == key and view.step in (0, 2)
        y = 31 - 2 * jumps
        view.animal(key, x, y, 20)
        if key in joined:
            view.highlight(x, y - 1, 20, 22)


@draw_screen.register
def _picture(screen: Picture, view: View) -> None:
    view.token(screen.token, 0, 6, 40)
    view.paragraph(view.words(f"token.{screen.token}"), 42, 8, WIDTH - 42, BODY - 16, size=2)
    count = f"{screen.token}/{len(pictures.TOKENS)}"
    view.text(count, WIDTH - font.width(count), 0)


@draw_screen.register
def _goodbye(screen: Goodbye, view: View) -> None:
    view.poster(icons.PLUG, view.words("oled.goodbye"))
