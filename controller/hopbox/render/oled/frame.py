"""One frame in the making, and the tables that games add their drawings to."""

from functools import singledispatch

from hopbox.common.icons import Icon
from hopbox.engine.scene import Event, Player, Scene, Screen
from hopbox.people import animals
from hopbox.render import frames, labels, pictures
from hopbox.render.oled import font
from hopbox.render.oled.canvas import BODY, WIDTH, Canvas
from hopbox.words import Words

_ANIMALS = tuple(pictures.ANIMALS.values())


class Frame(Canvas):
    """A canvas that knows the scene, and so the names and pictures of its players and islands."""

    def __init__(self, scene: Scene, now: float, invitation: tuple[str, str] | None) -> None:
        super().__init__()
        self.scene = scene
        self.now = now
        self.invitation = invitation
        self.words = Words(scene.language)
        self.step = frames.frame(scene, now)  # of the moment's animation, or None
        self.page = frames.page(scene, now)
        # The bottom line. A drawing may replace the hint, or set it to "" and use those rows.
        hint = f"hint.{scene.hint}"
        self.hint = self.words(hint) if self.words.has(hint) else ""
        if now < (scene.guard_until or 0):  # The box must not invite a press that it would ignore.
            self.hint = "·".join(part for part in self.hint.split("·") if "GO" not in part).strip()
        self.badges: list[tuple[str, str]] = []  # marks with their text, the most needed first

    def name(self, player: Player) -> str:
        name = self.words.player(player.name, player.own_name)
        if font.can_draw(name):
            return name
        return self.words.player(player.animal) or f"#{player.id + 1}"

    def island_name(self, number: int) -> str:
        name = labels.place(self.words, self.scene, number).name
        return name if font.can_draw(name) else str(number)

    def island(self, number: int, x: int, y: int, size: int) -> None:
        self.icon(labels.place(self.words, self.scene, number).icon, x, y, size)

    def animal(self, key: int, x: int, y: int, size: int) -> None:
        self.icon(_ANIMALS[key - 1], x, y, size)

    def face(self, player: Player, x: int, y: int, size: int) -> None:
        """The player's animal, or else their initial on a disc."""
        if player.key is not None:
            self.animal(player.key, x, y, size)
            return
        if look := animals.look(player.animal):
            self.icon(look.icon, x, y, size)
            return
        name = self.name(player)
        label = name[0].upper() if name[0].isalpha() else str(player.id + 1)
        scale = 2 if size >= 24 else 1
        self.disc(x, y, size)
        top = y + (size - font.CAPITAL * scale) // 2
        self.text(label, x + size // 2, top, "centre", size=scale, room=size + 8, ink=0)

    def poster(self, icon: Icon, heading: str, detail: str = "", lift: int = 0) -> None:
        """A big picture, with a heading beside it and perhaps a line below both."""
        height = BODY - 11 if detail else BODY
        self.icon(icon, 0, (height - 40) // 2 - lift, 40)
        self.paragraph(heading, 42, 0, WIDTH - 42, height, size=2)
        if detail:
            self.text(detail, WIDTH // 2, BODY - 9, "centre")


@singledispatch
def draw_screen(screen: Screen, frame: Frame) -> None:
    """Draw the screen at rest. One with no drawing of its own shows its name."""
    frame.paragraph(type(screen).__name__, 0, 0, WIDTH, BODY, size=2)


@singledispatch
def draw_event(event: Event, frame: Frame, step: int) -> None:
    """Draw one frame of the event's animation. `seconds_on_show` says how long it lasts."""
    draw_screen(frame.scene.screen, frame)


@singledispatch
def draw_glance(event: Event, frame: Frame) -> None:
    """Draw over the finished frame, and leave in sight what the call asks for."""
