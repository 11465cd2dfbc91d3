"""What real switches do to a pin."""

from hopbox.devices.pins.buttons import Buttons
from hopbox.settings import Panel, Pins


def drive(pin, closed):
    (pin.drive_low if closed else pin.drive_high)()


def chatter(loop, pin, closed, seconds, rng, longest_gap=None):
    """Bounce for exactly that long, and end `closed`."""
    level = closed
    while seconds > 0:
        drive(pin, level)
        gap = min(seconds, rng.uniform(0.0001, longest_gap or 0.003))
        loop.advance(gap)
        seconds -= gap
        level = not level
    drive(pin, closed)


class Keys:
    """The panel's buttons, with all that they report."""

    def __init__(self, loop, factory):
        self.presses, self.times, self.stuck = [], [], []
        self.buttons = Buttons(
            loop, factory, Pins(), Panel(), self._press, lambda *news: self.stuck.append(news)
        )

    def _press(self, button, at):
        self.presses.append(button)
        self.times.append(at)


def idle(loop):
    """Whether nothing will ever wake the loop."""
    return all(timer.cancelled() for timer in loop._scheduled)
