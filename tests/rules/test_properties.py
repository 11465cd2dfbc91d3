"""What holds after any run of steps, legal or not."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from hopbox.common.errors import Refusal
from hopbox.engine import record
from hopbox.engine.rules import Join, Leave
from hopbox.games import installed
from hopbox.games.hop_to_it import rules as hop_to_it
from hopbox.games.hop_to_it.rules import steps as row_steps
from hopbox.games.island_hop import rules as island_hop
from hopbox.games.island_hop.rules import steps

NAMES = tuple("ABCDEFGH")


def island_step(chance, game):
    name, island = chance.choice(NAMES), chance.randint(1, 10)
    if game.question:
        island = chance.choice(game.question.pair)
    usual = [steps.Move(name, island), steps.Claim(name, island)] * 12
    usual += [steps.Roll(chance.randint(1, 6)), steps.Roll(6), steps.Declare(), steps.Settle()] * 3
    rare = [Join(name), Leave(name), steps.Unclaim(name), steps.CallTime()]
    return chance.choice(usual + rare)


def row_step(chance, game):
    name = chance.choice(NAMES)
    answer = row_steps.Answer(chance.random() < 0.95, game.last_answer_at + chance.uniform(-0.1, 3))
    deal = row_steps.Deal(tuple(chance.sample(range(1, 22), 21)))
    ends = [row_steps.TimeUp(), row_steps.Overrule(), row_steps.Abandon(), Join(name), Leave(name)]
    answers = [answer] * 40 if answer.at >= 0 else []
    return chance.choice([*answers, *[deal, row_steps.Flip()] * 10, *ends])


def walk(rules, header, next_step, chance):
    """Yields each accepted step with the games around it, then checks the record of them."""
    game, lines = rules.start(header), [record.write_header(rules.name, header)]
    for _ in range(400):
        step, frozen = next_step(chance, game), msgspec.json.encode(game)
        try:
            after = rules.apply(game, step)
        except Refusal:
            continue
        finally:
            assert msgspec.json.encode(game) == frozen, "a step changed the old state"
        yield game, step, after
        game = after
        lines.append(record.write_step(step))
    assert record.replay("\n".join(lines), installed())[1] == game
    assert msgspec.json.decode(msgspec.json.encode(game), type=rules.game) == game


@settings(max_examples=80)
@given(
    st.builds(
        steps.IslandHopHeader,
        players=st.integers(1, 8).map(lambda count: NAMES[:count]),
        stamps_to_win=st.integers(1, 3),
        tracking=st.sampled_from(["positions", "claims"]),
        express=st.booleans(),
        shared_win=st.booleans(),
    ),
    st.randoms(use_true_random=True),
)
def test_island_hop(header, chance):
    for before, step, game in walk(island_hop.RULES, header, island_step, chance):
        # A shared win needs a stamp, so all can end level with none and no winner.
        stamped = any(hopper.stamps for hopper in game.hoppers if not hopper.left)
        contested = stamped or not header.shared_win or len(game.present()) == 1
        assert bool(game.winners) == (game.phase == "over" and contested)
        assert len(game.winners) <= 1 or header.shared_win
        assert len(game.tied) >= 2 if game.phase == "tie-break" else not game.tied
        assert not any(game.hoppers[seat].left for seat in game.tied + game.winners)
        for was, hopper in zip(before.hoppers, game.hoppers, strict=False):
            assert not (hopper.airport and hopper.island)
            assert len(hopper.stamps) <= header.stamps_to_win
            gained = set(hopper.stamps) - set(was.stamps)
            assert not gained or (before.phase == "frozen" and len(gained) == 1)
            if isinstance(step, steps.Roll):
                assert gained <= {was.island} & set(game.pair_on(step.face))
                if before.phase == "choosing" and was.airport:
                    assert hopper.airport == was.airport - 1
        faces = [game.face_of(i) for s in game.tied if (i := game.hoppers[s].island)]
        assert len(game.tied) > 5 or len(faces) == len(set(faces))


@settings(max_examples=40)
@given(st.integers(1, 6), st.integers(2, 3), st.integers(1, 3), st.randoms(use_true_random=True))
def test_hop_to_it(players, discs, rounds, chance):
    header = row_steps.HopToItHeader(NAMES[:players], discs=discs, rounds=rounds)
    for _, _, game in walk(hop_to_it.RULES, header, row_step, chance):
        report = hop_to_it.RULES.report(game)
        turns = [len(player["scores"]) for player in report["players"]]
        assert max(turns) <= rounds and 1 <= len(turns) <= 6
        assert (game.phase == "over") == (min(turns) == rounds) == bool(report["winners"])
        assert all(0 <= score <= 21 for p in report["players"] for score in p["scores"])
        covered = min(discs, 21 - game.lifted) if game.phase == "running" else 0
        assert len(report["covered"]) == covered
