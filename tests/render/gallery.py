"""One scene for each thing that the OLED can show, with the time at which to draw it."""

from msgspec.structs import replace

from hopbox.engine.events import Item, Joined, Lesson, MenuPage, Refused, Started, Undone
from hopbox.engine.scene import Countdown, Fault, Option, Player
from hopbox.floor.moves import PICTURES
from hopbox.games import installed
from hopbox.games.hop_to_it import scene as hop_to_it
from hopbox.games.island_hop import scene as island_hop
from hopbox.games.island_hop.host.host import CALL_TIME, FIX_PASSPORT
from hopbox.panel.die_set_up import DieSetUp
from hopbox.panel.scene import CardWanted, Goodbye, Home, Invitation, Lobby, OwnOption, Tile
from hopbox.panel.self_test import CardChecked, SelfTest
from hopbox.panel.teaching import TO_TEACH, Learnt, Teach
from hopbox.panel.wifi import WifiCode, WifiStarting
from hopbox.themes.shipped import Shipped
from tests.render.scenes import (
    AT,
    CAT,
    CLASS,
    OWL,
    PLAYERS,
    RABBIT,
    in_language,
    islands,
    paper,
    passport,
    rolled,
    row,
    scene,
    table,
    winners,
)

INVITATION = ("http://192.168.100.123:8080/agent", "482790")
WIFI = ("Hopbox-3f2a", "k7m2x9qwp4hd")


def secret(shown):
    """What the display is told beside the scene."""
    return WIFI if isinstance(shown.screen, WifiCode) else INVITATION


PRESETS = {preset.name: preset.icon for preset, _ in installed().presets}
MINUTES = (50, 4, 12, 15, 8, 10)
HOME = Home(tuple(map(Tile, range(1, 7), PRESETS, MINUTES, PRESETS.values())))
SAND = Countdown(AT + 21, 30)
LIMIT = Countdown(AT + 700, 900)
PAUSE = (
    Item(1, "new-game"),
    Item(2, "players"),
    Item(3, "fix-passport", icon=FIX_PASSPORT.icon),
    Item(4, "call-time", icon=CALL_TIME.icon),
)
ICONS = installed()["island-hop"].option_icons
OPTIONS = (
    Item(1, "stamps", value=10, icon=ICONS["stamps"]),
    Item(2, "express", value=True, icon=ICONS["express"]),
    Item(3, "minutes", value=0),
    Item(4, "die", value="box", icon=ICONS["die"]),
)


def lobby(preset, players, hint="start"):
    return scene(
        Lobby(preset, "island-hop", players, 12, not players, False, PRESETS[preset]), hint
    )


def animals(title, values):
    items = tuple(Item(p.key, player=p, value=v) for p, v in zip(PLAYERS, values, strict=False))
    return scene(MenuPage(title, items), "menu-done")


def question(players, claimed, **fields):
    passports = tuple(
        passport(player, claimed=8 if player in claimed else None, tied=player.id < 3)
        for player in players
    )
    return islands(passports=passports, asking=8, **{"phase": "frozen", **fields})


def tie(players, **fields):
    passports = tuple(passport(p, tied=True, island=(3, None, 9)[p.id % 3]) for p in players)
    return scene(islands(passports=passports, phase="tie-break", **fields), "tie-roll")


def panel_shots():
    yield "start-up", scene(HOME, "pick-game", Started()), 0.5
    yield "home", scene(HOME, "pick-game"), 0
    yield "home-muted", scene(HOME, "pick-game", volume=0), 0
    yield "lobby-empty", lobby("island-hop", (), "start-paper"), 0
    yield "lobby", lobby("party-hop", (RABBIT, CAT, PLAYERS[5])), 0
    yield (
        "lobby-offer",
        scene(
            Lobby("hop-to-it", "hop-to-it", (CAT,), 1, False, True, PRESETS["hop-to-it"]), "start"
        ),
        3,
    )
    yield "lobby-class", lobby("class-hop", CLASS), 0
    yield "paused", scene(MenuPage("paused", PAUSE, 1, 3, resumes_from=112), "resume"), 0
    between = MenuPage(
        "paused", (Item(1, "new-game"), Item(2, "players")), resumes_from=4, unit="turn"
    )
    yield "paused-turn", scene(between, "resume", behind=row("studying")), 0
    yield "options", scene(MenuPage("options", OPTIONS, 1, 2), "menu-more"), 0
    yield "players", animals("players", (True, False, True, True, False, False)), 0
    yield "extra-time", animals("extra-time", (30, 45, 120)), 0
    sure = MenuPage("erase", (Item(1, "no"), Item(2, "yes")))
    yield "erase", scene(sure, "menu-done"), 0
    yield "fix-passport", scene(island_hop.PassportFix(OWL, (1, 3, 4, 8), 7), "fix-passport"), 0
    yield "fix-score", scene(hop_to_it.ScoreFix(CAT, (12, 7), 0), "fix-score"), 0
    yield "invitation", scene(Invitation(), "menu-done"), 0
    yield "lesson", scene(HOME, "start", Lesson("floor")), 12
    yield "refused", scene(table(), event=Refused("in-airport")), 0
    yield "fault-home", scene(HOME, "pick-game", faults=(Fault("stuck-key", "stop"),)), 0
    yield "fault-game", scene(islands(), faults=(Fault("not-saving"),)), 0
    yield "attract", scene(HOME, "pick-game", mode="attract"), 1
    yield "test-markers", scene(SelfTest("markers", 5), "test-next"), 0
    yield "test-airport", scene(SelfTest("markers", 11), "test-next"), 0
    yield "test-keys", scene(SelfTest("keys", pressed=("1", "4", "stop")), "test-keys"), 0
    yield "test-hourglass", scene(SelfTest("hourglass"), "test-hourglass"), 0
    yield "test-no-die", scene(SelfTest("die", no_die=True), "test-next"), 0
    yield "test-rolling", scene(SelfTest("die"), "test-next", die="serial"), 0
    yield "test-die", scene(SelfTest("die", face=5), "test-next", die="serial"), 0
    yield "test-sound", scene(SelfTest("sound"), "test-next"), 0
    yield "test-card", scene(SelfTest("sound", cards=1), "test-next", CardChecked()), 0
    yield "teach-go", scene(Teach(None, "go"), "teach-first"), 0
    yield "teach-animal", scene(Teach("0079:0006", "2", TO_TEACH[:4]), "teach-more"), 0
    yield "teach-hourglass", scene(Teach("0079:0006", "hourglass", TO_TEACH[:3]), "teach-more"), 0
    yield "teach-done", scene(HOME, "pick-game", Learnt(10)), 0
    yield "test-done", scene(SelfTest("done", failed=("die",)), "test-done"), 0
    koala = Player(7, "Koala", None, animal="Koala")
    by_card = Lobby("party-hop", "", (*PLAYERS, koala), 12, False, False, PRESETS["party-hop"])
    by_card = replace(by_card, cards=True)
    yield "lobby-card", scene(by_card, "start-or-teams", Joined(koala)), 1
    own = (OwnOption(CAT.id, Option("extra-time", 15, (0, 15))),)
    yield "lobby-extra", scene(replace(lobby("hop-to-it", (OWL, CAT)).screen, own=own), "start"), 0
    yield "card-wanted", scene(CardWanted(replace(koala, name="Mia")), "menu-done"), 0
    yield "card-tied", scene(CardWanted(koala, tied=True), "menu-done"), 0
    dated = Item(2, "island-hop", value="2026-12-24", icon=PRESETS["island-hop"])
    past = (Item(1, "party-hop", icon=PRESETS["party-hop"]), dated)
    yield "unfinished", scene(MenuPage("unfinished", past), "menu-done"), 0
    yield "test-skipped", scene(SelfTest("done", skipped=("hourglass",)), "test-done"), 0
    yield "no-score", scene(winners(count=0), "play-again"), 0
    yield "goodbye", scene(Goodbye(), "goodbye"), 0
    lines = (Item(1, "pages", value=True), Item(2, "invite"), Item(3, "wifi", value=True))
    yield "phone-and-tv", scene(MenuPage("pages", lines), "menu-done"), 0
    yield "die-working", scene(DieSetUp("working"), "die-working"), 0
    yield "die-ready", scene(DieSetUp("ready"), "menu-done"), 0
    for stage in ("no-board", "several", "failed"):
        yield f"die-{stage}", scene(DieSetUp(stage), "die-again"), 0
    yield "wifi-starting", scene(WifiStarting(), "wifi-starting"), 0
    yield "wifi-code", scene(WifiCode(), "wifi-next"), 0


def island_hop_shots():
    yield "passports-2", scene(islands(PLAYERS[:2])), 0
    yield "passports-4", scene(islands(), die="serial"), 0
    yield "passports-6", scene(islands(PLAYERS), time_limit=LIMIT, die="keyed"), 0
    yield "passports-class", scene(islands(CLASS), time_limit=LIMIT, countdown=SAND), 0
    yield "tumble", scene(islands(), event=rolled("airport")), 0.5
    yield "caught", scene(islands(), event=rolled("airport", 4)), 2
    frozen = islands(phase="frozen")
    yield "island-hop", scene(frozen, "stamp-roll", rolled("freeze")), 2
    yield "frozen", scene(frozen, "stamp-roll"), 0
    yield "again", scene(frozen, "stamp-roll", rolled("again")), 2
    yield "stamp-roll", scene(question(PLAYERS, ()), "who-stamp", rolled("stamp", 3)), 2
    yield "question", scene(question(PLAYERS[:4], (OWL,)), "who-stamp"), 0
    stamped = island_hop.Claimed(RABBIT, 8, "stamp")
    yield "stamped", scene(question(PLAYERS, (RABBIT,)), "who-stamp", stamped), 0.5
    yield "question-6", scene(question(PLAYERS, (CAT,)), "who-stamp", countdown=SAND), 0
    yield "question-class", scene(question(CLASS, CLASS[:4]), "who-stamp"), 0
    yield "question-nobody", scene(question(CLASS, ()), "who-stamp"), 0
    yield "tie-break", tie(PLAYERS[:3]), 0
    yield "tie-class", tie(CLASS[:5]), 0
    yield "tie-out", scene(question(PLAYERS, (), phase="tie-break"), "who-out", rolled("out")), 2
    yield "tie-question", scene(question(PLAYERS, (CAT,), phase="tie-break"), "who-out"), 0
    yield "held", scene(islands(), held=True), 0
    dance = {"music": True, "moving": True, "stage": "dancing"}
    for move in "penguin", "snail":
        called = paper(move=move, move_icon=PICTURES[move], **dance)
        yield f"move-{move}", scene(called, "stop-music"), 0
    for stage in "warned", "finding", "still":
        yield f"stage-{stage}", scene(paper(music=True, stage=stage)), 0
    planets, sums = Shipped("en")["planets"], Shipped("en")["sums"]
    for theme in planets, sums:
        themed = {"theme": theme, "islands": tuple(island.name for island in theme.islands)}
        yield f"{theme.name}-pair", scene(islands(), event=rolled("airport", 4), **themed), 2
        yield f"{theme.name}-all", scene(islands(shared=(8,)), **themed), 0
    clued = rolled("stamp", clues=("Three times four", "Nine take away five"), thinking_seconds=8)
    yield "clues", scene(islands(), event=clued), 4
    yield "together", scene(islands(shared=(1, 4, 5, 9))), 0
    yield "all-win", scene(winners(count=4, together=True), "play-again"), 0
    yield "undone", scene(islands(repeating=True), "repeat-roll", Undone(True)), 0
    yield "which-face", scene(islands(wants_face=True), "key-face", die="keyed"), 0
    yield "table-2", scene(table(2)), 0
    yield "table-4", scene(table(), "pick-island"), 0
    yield "table-6", scene(table(6)), 0
    yield "table-hop", scene(table(), event=island_hop.Hopped(RABBIT, 5)), 0.5
    yield "table-tumble", scene(table(), event=rolled("airport"), die="serial"), 1.3
    yield "table-nobody", scene(table(), event=rolled("airport", 5)), 2
    yield "table-no-stamp", scene(table(), event=rolled("stamp", 5), die="keyed"), 2
    yield "table-tie", tie(PLAYERS[:3], tracking="positions"), 0
    yield "table-void", scene(table(phase="tie-break"), "tie-roll", rolled("void", 1)), 2
    airport = paper(airport=(True, False, True))
    yield "paper", scene(airport, countdown=Countdown(AT + 4, 6), time_limit=LIMIT), 0
    yield "paper-stamp", scene(paper(stamping=(1, 2), time_called=True)), 0
    yield "paper-tie", scene(paper(phase="tie-break"), "tie-roll"), 0
    yield "hands-up", scene(paper(phase="over"), "hands-up"), 0
    won = island_hop.Settled("over")
    yield "winner", scene(winners(), "play-again", won), 0.9
    yield "podium", scene(winners(), "play-again", won), 10
    yield "shared-win", scene(winners(count=3), "play-again", won), 0.9
    yield "class-winner", scene(winners(CLASS[1:]), "play-again"), 0
    yield "class-shared", scene(winners(CLASS, count=5), "play-again"), 0
    yield "class-standings", scene(winners(CLASS), "play-again"), 4
    yield "paper-winner", scene(winners(()), "play-again", won), 0.9


def hop_to_it_shots():
    yield "picture", scene(hop_to_it.Picture(3), "next-picture"), 0
    yield "study", scene(row("studying"), "flip"), 0
    board = (hop_to_it.Scores(OWL, (9,), 9, 45),)
    second = row("studying", discs=3, round=2, rounds=3, current=OWL, board=board)
    yield "study-3", scene(second, "flip"), 0
    yield "running", scene(row("running", 3), "lift", countdown=SAND), 0
    yield "lift", scene(row("running", 3), "lift", hop_to_it.Lifted(3, 3), countdown=SAND), 0.1
    yield "running-3", scene(row("running", 12, discs=3), "lift", countdown=SAND), 17
    yield "row-end", scene(row("running", 20), "lift", countdown=SAND), 19
    yield "verdict", scene(row("verdict", 10, right=True), "verdict"), 0
    yield "verdict-no", scene(row("verdict", 3, right=False, score=2), "verdict"), 0
    yield "no-answers", scene(row("verdict"), "confirm"), 0
    yield "tokens-study", scene(row("studying", way="tokens"), "flip"), 0
    yield "tokens", scene(row("running", 14, way="tokens"), "tally", countdown=SAND), 0
    yield "tokens-verdict", scene(row("verdict", 20, way="tokens"), "count"), 0
    yield "tokens-uncounted", scene(row("verdict", way="tokens"), "count"), 0
    yield "alone-study", scene(row("studying", way="alone", best=11), "flip"), 0
    alone = row("running", 3, way="alone", choices=(6, 4, 14, 21, 9, 11))
    yield "alone", scene(alone, "pick", countdown=SAND), 0
    wrong = hop_to_it.TurnEnded("wrong", 4)
    yield "alone-wrong", scene(row("verdict", 4, way="alone", score=3), "confirm", wrong), 0
    yield "alone-over", scene(winners((RABBIT,), best=14), "play-again"), 0
    best = winners((RABBIT,), best=10, new_best=True)
    yield "alone-best", scene(best, "play-again", hop_to_it.Finished()), 0.9


SHEETS = {"panel": panel_shots, "island-hop": island_hop_shots, "hop-to-it": hop_to_it_shots}


def shots(language="en", sheet=None):
    """Each picture's name, with its scene and time."""
    return {
        name: (in_language(shown, language), AT + seconds)
        for title, make in SHEETS.items()
        if sheet in (None, title)
        for name, shown, seconds in make()
    }
