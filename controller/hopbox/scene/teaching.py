"""The screen and events of teaching a control's buttons."""

from hopbox.scene.base import Event, Screen

# GO, UNDO and STOP come first, so that they can steer the rest, and a clicker needs only two.
TO_TEACH = ("go", "undo", "stop", "1", "2", "3", "4", "5", "6", "hourglass")


class Teach(Screen, frozen=True):
    control: str | None  # None until one has been pressed
    asked: str  # the button to press now
    taught: tuple[str, ...] = ()


class Learnt(Event, frozen=True):
    """The teaching is over, and kept."""

    seconds_on_show = 1.5
    aside = True

    buttons: int
