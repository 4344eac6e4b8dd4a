"""The names that people's bots rely on, and the bot that they start from."""

import runpy
from collections import Counter
from importlib.resources import files

import pytest

from boardgames.bots.playout import quick_play
from boardgames.core.game import Bot
from boardgames.games.village.game import GAME
from boardgames.games.village.rules.board import BLUE, PIECES_OF, RED
from boardgames.games.village.rules.options import VillageOptions
from tests.games.village.helpers import VARIANTS, games, menu, opening, start, turns_of

STARTER = Bot(runpy.run_path(str(files("boardgames.games.village") / "starter.txt"))["choose"], "")


def test_a_views_menus_are_those_of_the_legal_actions():
    for state, *_ in turns_of(games(0)[0]):
        for seat in (BLUE, RED):
            for name in PIECES_OF[seat]:
                assert list(state.view(seat, ()).menu(name)) == menu(state, name)


def test_a_way_starts_at_the_piece_and_goes_round_what_is_avoided():
    view = start(convoy="west").view(BLUE, ())
    assert view.way("convoy", "base") == ("valley", "base")
    assert view.way("convoy", "base", avoid=["valley"]) == ("river", "base")
    assert view.way("convoy", "west") == ()
    assert view.way("convoy", "border") is None
    with pytest.raises(ValueError, match="no place 'West'"):
        view.way("convoy", "West")


def test_red_knows_the_bank_once_the_sites_are_drawn():
    assert start("east").view(RED, ()).own.bank_site == "west"
    assert opening().view(RED, ()).own.bank_site == ""


def test_an_action_gives_its_orders_by_piece():
    action = start().read_action(BLUE, "convoy:load")
    assert action.by_piece == {"patrol": "wait", "convoy": "load", "uav": "wait"}


# Even an idle Red beats a random Blue on the turn limit, so Red must win by its blasts.
@pytest.mark.parametrize(("seat", "reason"), [(BLUE, "sentiment"), (RED, "strength")])
def test_the_starter_beats_random(seat, reason):
    bots = [GAME.bot("random")] * 2
    bots[seat] = STARTER
    endings = (quick_play(GAME, VillageOptions(), bots, seed) for seed in range(40))
    assert Counter(ending.outcome.reason for ending in endings)[reason] >= 28


@pytest.mark.parametrize("options", VARIANTS)
def test_the_starter_makes_progress_under_house_rules(options):
    position = quick_play(GAME, VillageOptions.read(options), [STARTER] * 2, 1).state.position
    assert position.balance < position.options.bank_start
    assert position.stock < position.options.aid_start
