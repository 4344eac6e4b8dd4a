"""What every ladder has. Its strength is measured by `benchmarks/ladder.py`."""

from pathlib import Path

import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.ladder import ladder_of
from boardgames.core.match import Match
from boardgames.games.registry import GAMES

SPRITES = Path(__file__).parents[2] / "sprites"

pytestmark = pytest.mark.parametrize("game_id", ["red", "village", "infinite"])


def test_it_rises_from_below_easy_to_expert(game_id):
    game = GAMES[game_id]
    ladder = ladder_of(game)
    ratings = [ladder.ratings[rival.bot_name] for rival in ladder.rivals]
    assert len(ratings) in (5, 6)
    assert ratings == sorted(ratings)
    assert ratings[0] < ladder.ratings["easy"]
    assert ladder.rivals[-1].bot.choose is game.bot("expert").choose


def test_each_rival_has_a_portrait_and_lines_of_its_own(game_id):
    rivals = ladder_of(GAMES[game_id]).rivals
    assert all((SPRITES / "rivals" / f"{rival.id}.svg").exists() for rival in rivals)
    assert all(all(rival.lines) for rival in rivals)
    lines = [line for rival in rivals for group in rival.lines for line in group]
    assert len(set(lines)) == len(lines)


def test_a_game_gives_occasion_for_remarks(game_id):
    game, heard = GAMES[game_id], set()
    ladder = ladder_of(game)
    for seed, rival in enumerate(ladder.rivals[:3]):
        match = Match(game, ladder.options_for(rival), seed=seed)
        play_out(match, [game.bot("normal"), game.bot(rival.bot_name)])
        heard |= {ladder.occasion(event, 1) for event in match.view(1).events}
    assert heard >= {"gain", "loss"}
