"""Labels that the OLED shows and the voice reads out alike."""

from hopbox.common.icons import Icon
from hopbox.engine.events import Item, MenuPage
from hopbox.engine.results import Result
from hopbox.engine.scene import Fault, Scene
from hopbox.render import pictures
from hopbox.themes.theme import Thing
from hopbox.words import Words


def known(words: Words, kind: str, name: str) -> str:
    """The message `kind.name`, or the bare name for something that has no words yet."""
    key = f"{kind}.{name}"
    return words(key) if words.has(key) else name.replace("-", " ").capitalize()


def refusal(words: Words, reason: str) -> str:
    key = f"refused.{reason}"
    return words(key if words.has(key) else "refused.not-now")


def fault(words: Words, fault: Fault) -> str:
    return words(f"fault.{fault.kind}", key=fault.detail.upper())


def line(words: Words, item: Item) -> str:
    """A menu's line is named by its own label, or by that of the game that it leads to."""
    label = known(words, "preset" if words.has(f"preset.{item.label}") else "menu", item.label)
    who = ", ".join(words.player(each.name, each.own_name) for each in item.who)
    return f"{who}: {label}" if who else label


def picture(item: Item) -> Icon | None:
    return item.icon or pictures.MENU.get(item.label)


def value(words: Words, menu: MenuPage, item: Item) -> str:
    """The value on a menu's line."""
    if item.value is None:
        return ""
    if isinstance(item.value, bool):
        if menu.title == "players":
            return words("value.playing" if item.value else "value.not-playing")
        return words("value.on" if item.value else "value.off")
    if isinstance(item.value, int):
        special = f"value.{item.label}.{item.value}"  # such as "off" for a limit of 0
        return words(special) if words.has(special) else str(item.value)
    if item.label == "theme":
        return item.value
    if item.label == "own-list":
        return item.value or words("value.built-in")
    if item.label == "language":
        return Words(item.value)("language")
    if menu.title == "unfinished":
        _, month, day = map(int, item.value.split("-"))
        return words("value.date", day=day, month=words(f"value.month.{month}"))
    return known(words, "value", item.value)


def who_played(result: Result, words: Words) -> str:
    """The first few names, for a game that had no class."""
    named = [row.members or (words.player(row.name, row.own_name),) for row in result.rows]
    names = [*result.on_paper, *(name for each in named for name in each)]
    return ", ".join(names[:3]) + ("…" if len(names) > 3 else "")


def place(words: Words, scene: Scene, marker: int) -> Thing:
    """What a marker is called, and its picture: the game's own, or else the theme's."""
    found = scene.place(marker)
    if found.label:
        return Thing(words(found.label), found.icon or Icon(words(found.label), 0))
    return scene.theme.islands[marker - 1]
