"""What a referee's edits must do in every game."""

import json
from random import Random

import msgspec
import pytest

from boardgames.bots import choosing
from boardgames.core.edits import Edited, RuleChanged, tell
from boardgames.core.errors import IllegalStepError, MalformedStepError
from boardgames.core.game import EVERYTHING
from boardgames.core.match import Match
from boardgames.games.registry import GAMES
from boardgames.storage import record
from tests.games.edits import meddle
from tests.games.test_contract import MOST_STEPS, NONSENSE, new_match, step

pytestmark = pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if "referee" in game.parts], ids=lambda game: game.id
)
seeds = pytest.mark.parametrize("seed", range(4))


@seeds
def test_an_edited_game_ends_properly_and_replays(game, seed, tmp_path):
    match = new_match(game, seed)
    for _ in meddle(match, Random(seed)):
        assert not match.outcome
    while not match.outcome:
        assert len(match.history) < MOST_STEPS
        step(match)
    assert match.outcome.reason in game.endings
    record.save(match, path := tmp_path / "game.jsonl")
    assert json.loads(path.read_bytes().splitlines()[0])["format"] == 1 + match.is_edited
    again = record.load(path, lambda game_id: game, pytest.fail)
    assert (again.options, again.history) == (match.options, match.history)


@seeds
def test_every_seat_is_told_of_an_edit_and_can_play_on(game, seed):
    for match in meddle(new_match(game, seed), Random(seed), edits=12):
        for seat in (None, EVERYTHING, *range(len(match.seats))):
            news = match.events(seat, len(match.history) - 1)
            assert isinstance(news[0], Edited | RuleChanged)
            assert tell(game, news[0], match.names).startswith("Referee: ")
            view = match.view(seat)
            assert msgspec.json.decode(msgspec.json.encode(view), type=game.view_type) == view
        for seat in match.to_move:
            view, legal = match.view(seat), match.legal_actions(seat)
            sampled = view.sample(Random(seed))
            assert sampled.view(seat, view.events) == view
            assert list(sampled.legal_actions(seat)) == list(legal)
            for bot in ("normal", "strong"):
                assert choosing.ask(match, seat, game.bot(bot)) in legal


def test_going_back_takes_an_edit_back(game):
    match = Match(game, seed=2)
    assert list(meddle(match, Random(2)))
    assert match.is_edited
    earlier = match.until(0)
    assert (earlier.is_edited, earlier.options) == (False, match.first_options)


def test_nonsense_is_no_edit(game):
    match = Match(game, seed=1)
    for text in (*NONSENSE, "set", "set nothing=1", "set content={}", "move to"):
        with pytest.raises((IllegalStepError, MalformedStepError)):
            match.edit(text)
    assert not match.history
