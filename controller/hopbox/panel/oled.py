"""Before a game: the start-up picture, home, the lobby, a card and the invitation."""

from hopbox.engine.events import Joined, Started
from hopbox.panel.scene import CardWanted, Goodbye, Home, Invitation, Lobby
from hopbox.render import labels
from hopbox.render.oled import font, icons
from hopbox.render.oled.attract import KEYS, NAME, parade
from hopbox.render.oled.canvas import BODY, MIDDLE, WIDTH
from hopbox.render.oled.codes import BESIDE, ROOM_BESIDE, draw_code
from hopbox.render.oled.frame import Frame, draw_event, draw_screen


@draw_event.register
def _started(event: Started, frame: Frame, step: int) -> None:
    if not isinstance(frame.scene.screen, Home):  # A waiting game matters more than a greeting.
        draw_screen(frame.scene.screen, frame)
        return
    frame.text(NAME, MIDDLE, 5, "centre", size=2)
    parade(frame, 31, step - 1)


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


@draw_screen.register
def _card_wanted(screen: CardWanted, frame: Frame) -> None:
    frame.face(screen.player, 0, 6, 40)
    frame.paragraph(frame.name(screen.player), 42, 2, WIDTH - 42, 22, size=2)
    note = frame.words("oled.card-tied" if screen.tied else "oled.card-wanted")
    frame.paragraph(note, 42, 28, WIDTH - 42, 22)


@draw_screen.register
def _invitation(screen: Invitation, frame: Frame) -> None:
    if frame.invitation is None:
        frame.paragraph(frame.words("oled.no-pages"), 0, 0, WIDTH, BODY)
        return
    url, pin = frame.invitation
    if not url:  # No phone could reach the address, so there is no code.
        frame.paragraph(f"{frame.words('oled.pin')} {pin[:3]} {pin[3:]}", 0, 0, WIDTH, BODY, size=2)
        return
    draw_code(frame, f"{url}#{pin}", "oled.pin")
    frame.text(f"{pin[:3]} {pin[3:]}", BESIDE, 13, "centre")
    frame.highlight(BESIDE - 24, 10, 48, 13)
    # The address too, for a phone whose camera will not read the code.
    for row, line in enumerate(_folded(url.partition("://")[2], ROOM_BESIDE)[:3]):
        frame.text(line, BESIDE, 26 + 9 * row, "centre")


def _folded(address: str, room: int) -> list[str]:
    """The address in lines, broken after a dot or before a colon or slash where it can be."""
    lines = [""]
    for part in address.replace(".", ". ").replace(":", " :").replace("/", " /").split():
        if font.width(lines[-1] + part) > room and lines[-1]:
            lines.append("")
        lines[-1] += part
    return lines
