"""The review of one seat's decisions."""

import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.games.village.rules.options import QUICK
from boardgames.lab.review import decisions
from boardgames.lab.review.playing_on import chance_in
from boardgames.lab.run.pool import Pool


def reviewed(match, seat):
    with Pool(1) as pool:
        *_, last = decisions.costliest(match, seat, find_game, pool)
    return last


@pytest.fixture(autouse=True)
def short_heats(monkeypatch):
    monkeypatch.setattr(decisions, "HEATS", ((400, 4), (3, 40)))


def chase(*steps):
    match = Match(find_game("corridor"), {"survivor": 0}, seed=1)
    for step in steps:
        match.roll(step) if step.startswith("die") else match.play(0, step)
    return match


def test_a_blunder_is_named_with_a_better_move_whatever_the_dice_did_next():
    blunder = ("die 5", "move 1")
    lucky, caught = (reviewed(chase(*blunder, die), 0) for die in ("die 6", "die 1"))
    (cost,) = caught.costliest
    assert (str(cost.played), str(cost.better)) == ("move 1", "move 11")
    assert cost.size > 0.15
    assert lucky.costliest == caught.costliest
    assert reviewed(chase("die 5", "move 11", "die 1"), 0).costliest == []


def test_blue_is_not_judged_by_reds_secrets():
    def after(order):
        match = Match(find_game("village"), QUICK.options, seed=1)
        while match.state.length < 2:
            if not match.to_move:
                match.roll()
            for seat in match.to_move:
                match.play(seat, match.legal_actions(seat)[order * seat])
        return match

    one, other = after(0), after(-1)
    assert one.state != other.state
    assert reviewed(one, 0) == reviewed(other, 0)


@pytest.mark.parametrize(
    ("game_id", "options"), [("village", QUICK.options), ("infinite", {"scenario": "last_stand"})]
)
def test_the_chances_favour_whoever_goes_on_to_win(game_id, options):
    game, said = find_game(game_id), []
    for seed in range(6):
        match = Match(game, options, seed=seed)
        winners = play_out(match, [game.bot("normal"), game.bot("easy")][:: (-1) ** seed]).winners
        late = match.until(len(match.history) * 9 // 10)
        said += [chance_in(game, late.view(seat)) for seat in winners]
    assert sum(said) / len(said) > 0.7
