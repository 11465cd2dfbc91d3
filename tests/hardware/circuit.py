"""A committed netlist, to be followed pin by pin. A pin is written "J2.21"."""

import json
from pathlib import Path

HARDWARE = Path(__file__).parents[2] / "hardware"


class Circuit:
    def __init__(self, parts, net_of):
        self.parts = parts
        self.net_of = net_of

    @classmethod
    def load(cls, name):
        netlist = json.loads((HARDWARE / f"exports/{name}-netlist.json").read_text())
        net_of = {pin: net for net, pins in netlist["nets"].items() for pin in pins}
        return cls(netlist["parts"], net_of)

    def kind(self, pin):
        return self.parts[part(pin)][0]

    def value(self, pin):
        return self.parts[part(pin)][1]

    def ohms(self, pin):
        value = self.value(pin)
        return float(value.removesuffix("k")) * (1000 if value.endswith("k") else 1)

    def joined(self, *pins):
        return len({self.net_of[pin] for pin in pins}) == 1

    def neighbours(self, pin, kind=None):
        """The other pins on this pin's net, perhaps only those of one kind of symbol."""
        net = self.net_of[pin]
        found = [other for other, its in self.net_of.items() if its == net and other != pin]
        return [other for other in found if kind in (None, self.kind(other))]

    def only(self, pin, kind):
        """The one pin that this one is wired to."""
        found = self.neighbours(pin)
        assert [self.kind(other) for other in found] == [kind], f"{pin} goes to {found}"
        return found[0]

    def driver_output(self, gpio_pin):
        """Through a ULN2803A, whose inputs 1 to 8 face its outputs 18 to 11."""
        driver = self.only(gpio_pin, "ULN2803A")
        assert 1 <= number(driver) <= 8, f"{gpio_pin} goes to {driver}, which is no input"
        return f"{part(driver)}.{19 - number(driver)}"

    def reach(self, pin, rails, computer):
        """Every pin from which current could come to this one, short of the safe rails.

        Any part is taken to conduct, except the computer itself and a driver's input.
        """
        safe = {self.net_of[rail] for rail in rails}
        seen, todo = set(), [pin]
        while todo:
            pin = todo.pop()
            if pin in seen or self.net_of[pin] in safe:
                continue
            seen.add(pin)
            todo += self.neighbours(pin)
            is_input = self.kind(pin) == "ULN2803A" and number(pin) <= 8
            if part(pin) != computer and not is_input:
                todo += [other for other in self.net_of if part(other) == part(pin)]
        return seen

    def swapped(self, one, other):
        return Circuit(self.parts, self.net_of | {one: self.net_of[other], other: self.net_of[one]})

    def moved(self, pin, net):
        return Circuit(self.parts, self.net_of | {pin: net})


def part(pin):
    return pin.split(".")[0]


def number(pin):
    return int(pin.split(".")[1])


def far_end(pin):
    """The other pin of a part with two."""
    return f"{part(pin)}.{3 - number(pin)}"


def is_anode(pin):
    return number(pin) == 2  # so on all of KiCad's diodes
