"""What a game's `print.py` adds to the kit."""

from collections.abc import Callable

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.engine.game import Game
from hopbox.people.groups import Child
from hopbox.printing.atlas import Atlas
from hopbox.printing.sheet import Sheet
from hopbox.words import Words

Draw = Callable[[Sheet, Atlas], None]
Border = tuple[tuple[Icon, str], ...]  # pictures, with their colours


class Part(Struct, frozen=True):
    name: str  # the cover lists it as `kit.NAME`
    pages: int
    draw: Draw
    usual: bool = True  # printed unless others are asked for

    def title(self, words: Words) -> str:
        """A game's own markers go by the game's name."""
        return words(f"{'kit' if words.has(f'kit.{self.name}') else 'preset'}.{self.name}")


class Party(Struct, frozen=True):
    entry: str
    minutes: int
    guests: tuple[Child, ...] = ()
    star: str = ""  # the birthday child's name


class Printed(Struct, frozen=True):
    rules: Draw | None = None  # one page
    # In place of a page: the pictures of its three steps, on a page that it shares with others.
    section: tuple[Icon, ...] = ()
    parts: tuple[Part, ...] = ()
    border: Border = ()  # the certificate's; by default the islands
    # All that "Start a party" prints for its entry; by default the whole kit.
    for_a_party: Callable[[Party], tuple[Part, ...]] | None = None


def printed_by(game: Game | None) -> Printed:
    module = game and game.part("print")
    return module.PRINTED if module else Printed()
