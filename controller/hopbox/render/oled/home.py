"""Before a game: the start-up picture, home, the lobby, and the attract mode."""

from hopbox.render import frames, labels, timing
from hopbox.render.oled import icons
from hopbox.render.oled.canvas import MIDDLE, WIDTH
from hopbox.render.oled.frame import Frame, draw_event, draw_screen
from hopbox.scene.panel import Goodbye, Home, Joined, Lobby, Started

NAME = "Hopbox"
KEYS = range(1, 7)


def _parade(frame: Frame, y: int, hopping: int) -> None:
    for key in KEYS:
        frame.animal(key, key * 21 - 19, y - 6 * (key - 1 == hopping), 20)


@draw_event.register
def _started(event: Started, frame: Frame, step: int) -> None:
    if not isinstance(frame.scene.screen, Home):  # A waiting game matters more than a greeting.
        draw_screen(frame.scene.screen, frame)
        return
    frame.text(NAME, MIDDLE, 5, "centre", size=2)
    _parade(frame, 31, step - 1)


def attract(frame: Frame) -> None:
    """Everything keeps moving, so that nothing burns in."""
    step = timing.beat(frame.now, 0, frames.ATTRACT_FRAME)
    sway = abs(step % 16 - 8) - 4
    name_y, parade_y = ((2, 30), (33, 7))[step // 24 % 2]
    frame.text(NAME, MIDDLE + 7 * sway, name_y, "centre", size=2)
    _parade(frame, parade_y, step % 6)
    frame.text(frame.words("oled.wake"), MIDDLE - 3 * sway, 55, "centre")


@draw_screen.register
def _home(screen: Home, frame: Frame) -> None:
    """The names do not fit side by side, so each game takes a turn to jump and show its own."""
    pitch = WIDTH // max(1, len(screen.tiles))
    size = 24 if pitch > 24 else 20
    for place, tile in enumerate(screen.tiles):
        centre = (WIDTH - pitch * len(screen.tiles) + pitch + 1) // 2 + place * pitch
        shown = place == frame.page % len(screen.tiles)
        frame.icon(tile.icon, centre - size // 2, 23 - size // 2, size)
        frame.key(str(tile.key), centre - 4, 36)
        frame.text(f"{tile.minutes}'", centre + 1, 46, "centre", room=pitch)
        if shown:
            frame.highlight(centre - size // 2, 10, size + 1, 25)
            x = frame.key(str(tile.key), 0, 1)
            about = frame.words("oled.minutes", minutes=tile.minutes)
            room = WIDTH - x - 8 - frame.text(about, WIDTH, 1, "right")
            frame.text(labels.known(frame.words, "preset", tile.preset), x + 3, 1, room=room)


@draw_screen.register
def _lobby(screen: Lobby, frame: Frame) -> None:
    frame.icon(screen.icon, 0, 1, 24)
    frame.text(labels.known(frame.words, "preset", screen.preset), 27, 0, size=2)
    if screen.offers_pictures and frame.page % 2:
        frame.mark("sand", 27, 19)
        frame.text(frame.words("oled.offer-pictures"), 37, 19)
    else:
        frame.mark("clock", 27, 19)
        frame.text(frame.words("oled.about", minutes=screen.minutes), 37, 19)
    event = frame.scene.moment.event
    if any(player.key is None for player in screen.players):
        if isinstance(event, Joined) and screen.cards:  # each child must see which animal they are
            frame.face(event.player, 0, 28 - 2 * (frame.step in (0, 2)), 24)
            used = frame.text(str(len(screen.players)), WIDTH, 37, "right")
            frame.text(frame.name(event.player), 27, 33, size=2, room=WIDTH - 31 - used)
            return
        count = frame.words("oled.players", count=len(screen.players))
        frame.icon(icons.GROUP, 0, 28, 24)
        frame.text(count, 27, 33, size=2)
        return
    joined = {player.key for player in screen.players}
    changed = {own.player for own in screen.own if own.option.value != own.option.choices[0]}
    special = {player.key for player in screen.players if player.id in changed}
    for key in KEYS:
        x = key * 21 - 20
        jumps = isinstance(event, Joined) and event.player.key == key and frame.step in (0, 2)
        y = 31 - 2 * jumps
        frame.animal(key, x, y, 20)
        if key in joined:
            frame.highlight(x, y - 1, 20, 22)
        if key in special:
            frame.box(x + 13, y + 13, 7, 8, 0)
            frame.text("+", x + 15, y + 14)


@draw_screen.register
def _goodbye(screen: Goodbye, frame: Frame) -> None:
    frame.poster(icons.PLUG, frame.words("oled.goodbye"))
