"""The likely minutes: simulated turns, at the pace that the options imply."""

from bisect import bisect_left
from math import log

from hopbox.floor.paces import PACES
from hopbox.gamekit import ANIMALS, Settings, Setup, Timings, Values
from hopbox.games.island_hop.lengths import HEAD_COUNTS, TURNS

# ISLAND HOP comes one turn in six. Express cuts the wait to 1 + 5/6 + 25/36 turns.
TURNS_A_STAMP_ROLL = {False: 6.0, True: 91 / 36}
LUCKY_TURNS_A_STAMP_ROLL = 18 / 13
TOGETHER_MINUTES = 10

# Seconds. These are assumptions about people, not measurements.
FLOOR_TURN, FLOOR_STAMP_ROLL = 9.0, 11.0
TABLE_TURN, TABLE_STAMP_ROLL = 6.0, 5.0
CALL = 6.0  # what auto pace waits for before it counts down
SHORT_CALL = 2.0
DANCE_TURN = 9.0  # from the stop to the next music
FINDING_A_NAME = 3.0  # on the phone, for each hopper who is on the pair
SHARE_ON_THE_PAIR = 1 / 7  # a fifth of those who are not in the airport


def question_seconds(heads: int, timings: Timings) -> float:
    """Finding a name on a phone takes longer than pressing an animal."""
    return timings.question_seconds * (3 if heads > len(ANIMALS) else 1)


def on_paper(setup: Setup) -> bool:
    """Whether the game would start with no list of players."""
    return not setup.players and setup.values["where"] == "floor"


def likely_minutes(setup: Setup, settings: Settings) -> int:
    values, timings = setup.values, settings.timings
    heads = len(setup.players) or setup.preset.usual_players
    paper = on_paper(setup) and setup.preset.usually_on_paper
    express = bool(values["express"])
    turns = _turns(express, heads, int(values["stamps"]))
    turn, stamp_roll = _pace(values, heads, timings, paper=paper)
    if heads > len(ANIMALS) and not paper and values["where"] == "floor":
        stamp_roll += heads * SHARE_ON_THE_PAIR * FINDING_A_NAME
    stamp_rolls = turns / TURNS_A_STAMP_ROLL[express]
    if values["lucky"]:
        turns = stamp_rolls * LUCKY_TURNS_A_STAMP_ROLL
    if values["music"] and values["where"] == "floor":
        turn = sum(PACES[str(values["pace"])].music) / 2 + DANCE_TURN
        stamp_roll *= not values["overlap"]
    minutes = round((turns * turn + stamp_rolls * stamp_roll) / 60)
    return min(minutes, time_limit(values) or minutes)


def time_limit(values: Values) -> int:
    """In minutes. Playing together is a race against the clock, so it always has one."""
    return int(values["minutes"]) or TOGETHER_MINUTES * bool(values["together"])


def _turns(express: bool, heads: int, stamps: int) -> float:
    """Between two simulated head counts, the length falls with the logarithm."""
    upper = min(max(bisect_left(HEAD_COUNTS, heads), 1), len(HEAD_COUNTS) - 1)
    fewer, more = HEAD_COUNTS[upper - 1], HEAD_COUNTS[upper]
    longer, shorter = (TURNS[express][row][stamps - 1] for row in (upper - 1, upper))
    return longer + (shorter - longer) * log(heads / fewer) / log(more / fewer)


def _pace(values: Values, heads: int, timings: Timings, *, paper: bool) -> tuple[float, float]:
    at_table = values["where"] == "table"
    if values["auto"]:
        turn = CALL + timings.hop_seconds
        questions = 0.0 if at_table else 2 * (SHORT_CALL + question_seconds(heads, timings))
        return turn, turn + (timings.stamping_seconds if paper else questions)
    if at_table:
        return TABLE_TURN, TABLE_STAMP_ROLL
    return FLOOR_TURN, CALL + timings.stamping_seconds if paper else FLOOR_STAMP_ROLL
