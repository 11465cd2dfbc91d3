"""The virtual box's bench, with short names for what tests look at."""

from hopbox.devices.flash_limit import FlashLimit
from hopbox.devices.virtual import bench
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import paint


class Bench(bench.Bench):
    def markers(self):
        return self.twin("markers").levels()

    def oled(self):
        return self.twin("display").oled.image()

    def buzzer(self):
        return self.twin("sound").buzzer()

    @property
    def die(self):
        return self.twin("die").die


class LimitedMarkers(FlashLimit):
    """The wired markers behind the flash limit, as the stage has them."""

    def __init__(self, loop, markers):
        super().__init__(loop, markers.light)
        self.markers = markers

    def show(self, lit):
        super().show(paint(lit, EVERY_PLACE))

    def close(self):
        super().close()
        self.markers.close()
