"""`quick_play` is a short cut, so it must end exactly where a `Match` does."""

import pytest

from boardgames.bots.choosing import play_out
from boardgames.bots.playout import ending_of, quick_play
from boardgames.core.errors import EndlessGameError
from boardgames.core.game import Bot
from boardgames.core.match import Match
from boardgames.games.registry import GAMES
from tests.core.toy import TOY
from tests.games.test_contract import new_match

pytestmark = pytest.mark.parametrize("game", [*GAMES.values(), TOY], ids=lambda game: game.id)


@pytest.mark.parametrize(
    ("level", "seed"), [*(("random", seed) for seed in range(4)), ("normal", 0), ("normal", 1)]
)
def test_a_quick_game_is_the_matchs_game(game, level, seed):
    match = new_match(game, seed)
    bots = [game.bot(level)] * len(match.seats)
    play_out(match, bots)
    expected = ending_of(match)
    assert quick_play(game, match.options, bots, seed, with_events=True) == expected
    # This second game starts from the cached opening, which the first must have left alone.
    assert quick_play(game, match.options, bots, seed) == expected._replace(events=())


def test_bots_are_shown_the_same_views_and_random_streams(game):
    def spies(shown):
        def choose(view, actions, rng):
            shown.append((view, rng.random()))
            return rng.choice(actions)

        return [Bot(choose, "")] * len(match.seats)

    match, slowly, quickly = Match(game, seed=5), [], []
    play_out(match, spies(slowly))
    quick_play(game, match.options, spies(quickly), 5)
    assert quickly == slowly != []


def test_a_game_past_the_limit_on_steps_is_stopped(game, monkeypatch):
    monkeypatch.setattr("boardgames.bots.loop.MOST_STEPS", 2)
    match = Match(game, seed=1)
    bots = [game.bot("random")] * len(match.seats)
    with pytest.raises(EndlessGameError, match="had not ended after 2 steps"):
        play_out(match, bots)
    assert len(match.history) == 2
    with pytest.raises(EndlessGameError, match="had not ended after 2 steps"):
        quick_play(game, match.options, bots, 1)
