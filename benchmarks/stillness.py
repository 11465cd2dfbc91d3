"""The share of a game in which a child stands still, in rehearsals."""

from contextlib import closing
from pathlib import Path
from statistics import mean

from benchmarks.games import in_memory
from benchmarks.rehearse import Rehearsal
from benchmarks.report import Row

SEEDS = range(10)
# Each one's key, entry, children, whether they have cards, and target.
CASES = (
    ("still_dance", "dance-hop", 8, False, 0.4),
    ("still_dance_cards", "dance-hop", 8, True, 0.4),
    ("still_class", "class-hop", 28, True, 0.5),
    ("still_party", "party", 10, True, 0.45),
    ("still_lesson", "lesson", 28, True, 0.5),
    ("still_quiz", "quiz-hop", 28, True, 0.4),
    ("still_memory", "memory-hop", 28, True, 0.4),
    ("still_captain", "captain-hop", 28, True, 0.4),
)


def measure(folder: Path) -> list[Row]:
    rows = []
    for key, entry, children, cards, most in CASES:
        games = []
        for seed in SEEDS:
            given = {"seed": seed, "children": children, "cards": cards}
            with in_memory() as saves, closing(Rehearsal(entry, Path(saves), **given)) as played:
                late = played.play().room.late_at_the_desk / children
                games.append((played.room.still, played.seconds / 60, late))
        still, minutes, late = map(mean, zip(*games, strict=True))
        label = f"{entry}, {children} with {'cards' if cards else 'crayons'}"
        values = {"minutes": minutes, "late at the desk": late}
        rows.append(Row(key, label, "", values, still, most, "still"))
    return rows
