"""The bots and the hint."""

from copy import deepcopy
from random import Random

import pytest

from boardgames.games.corridor.bots.evaluation import SURE, outlook
from boardgames.games.corridor.bots.levels import BOTS
from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.rules.actions import Keep, Move, Reroll, read_action
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.hints import explain
from boardgames.games.registry import find_game
from boardgames.lab.run.batch import Batch, run
from tests.games.corridor.helpers import (
    VARIANTS,
    decisions,
    hunt,
    legal,
    monster,
    play,
    start,
    view_of,
)

thinkers = pytest.mark.parametrize("name", ["normal", "strong"])


def choice(name, state):
    return BOTS[name].choose(view_of(state), legal(state), Random(0))


def hint(state, action):
    return explain(view_of(state), read_action(action))


def test_bots_are_listed_in_order_with_short_summaries():
    assert list(BOTS) == ["random", "easy", "normal", *GAME.styles, "forward", "search"]
    assert all(len(bot.summary) < 60 for bot in BOTS.values())


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_bots_choose_legally_and_repeatably_and_leave_the_view_alone(options):
    for state in decisions(options, 4):
        view, actions = view_of(state), legal(state)
        before = deepcopy(view)
        for bot in (bot for bot in BOTS.values() if not bot.slow):
            first, second = (bot.choose(view, actions, Random(1)) for _ in range(2))
            assert first == second
            assert first in actions
        assert view == before


def test_forward_takes_the_highest_square_and_always_keeps():
    assert choice("forward", play(start(20, 5), 3)) == Move(23)
    assert choice("forward", play(hunt(20, 17, monster_rerolls=1), 1)) == Keep()


@thinkers
def test_bot_takes_the_door(name):
    assert choice(name, play(start(50, 30), 5)) == Move(54)


@thinkers
def test_bot_stops_short_for_a_card_only_if_it_can_help(name):
    certain = {"corridor_copies": "0,0,0,0,1,0,0,0,0,0", "track_length": 40}
    assert choice(name, play(start(20, 14, **certain), 3)) == Move(21)
    assert choice(name, play(start(20, 14, calendar_until=4), 3)) == Move(23)


def test_strong_avoids_a_deadly_deck():
    state = play(start(20, 5, corridor_copies="0,0,0,0,0,0,0,0,0,1", track_length=30), 4)
    assert choice("strong", state) == Move(22)


@thinkers
def test_monster_keeps_a_catch_and_rerolls_a_poor_throw(name):
    assert choice(name, play(hunt(20, 19, monster_rerolls=1), 1)) == Keep()
    assert choice(name, play(hunt(20, 16, monster_rerolls=1), 1)) == Reroll()


def test_strong_spends_its_token_when_the_survivor_is_about_to_leave():
    assert choice("strong", play(hunt(53, 47, monster_rerolls=1), 5)) == Reroll()


def test_styles_differ_over_a_card():
    def squares(die, chaser):
        return [choice(name, play(start(20, chaser), die)).square for name in GAME.styles]

    assert GAME.styles == ("strong", "strong:rush", "strong:gamble", "strong:wary")
    assert squares(5, 12) == [25, 25, 21, 25]  # a card lies four short
    assert squares(4, 5) == [24, 24, 24, 22]  # and on the furthest square


def test_styles_differ_over_a_token():
    def rerolls(name):
        states = [play(hunt(30, 22, monster_rerolls=1), die) for die in range(1, 7)]
        return [choice(name, state) for state in states].count(Reroll())

    plain, rush, gamble, wary = map(rerolls, GAME.styles)
    assert wary < plain < gamble < rush


def test_outlook_knows_the_end_of_the_corridor():
    table = outlook(CorridorOptions())
    assert table.before_turn(53, 47, 0) == SURE
    assert table.before_monsters(53, 47, 0) < 5 * SURE // 6
    assert table.before_turn(30, 20, -3) < table.before_turn(30, 20, 0)
    assert table.before_turn(30, 20, 0) < table.before_turn(30, 20, 3)


def test_easy_lies_between_random_and_normal():
    random, easy, normal = (
        run(Batch(find_game, "corridor", {}, (name, name), 1), 300, 1).role_wins["survivor"]
        for name in ("random", "easy", "normal")
    )
    assert random + 30 < easy < normal - 30


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_explain_has_a_short_sentence_for_every_action(options):
    for state in decisions(options, 3):
        for action in legal(state):
            text = explain(view_of(state), action)
            assert text.endswith(".")
            assert len(text) <= 150


def test_explain_a_move():
    assert hint(play(start(52, 40), 2), "move 54") == "Move to 54: that is the door, and you win."
    assert hint(play(start(20, 19), 2), "move 22") == (
        "Move to 22, as far as you can go: the door is then 32 squares away. "
        "The risk of losing to the next monster throw is 33%."
    )
    assert hint(play(start(20, 5), 3), "move 21") == (
        "Move to 21: you draw a card, and 33 of the 40 are good. "
        "No monster can reach that square in one throw."
    )


def test_explain_knows_the_wards():
    assert "Clover voids" in hint(play(start(20, 5, clover_until=1), 1), "move 21")
    assert "Calendar voids" in hint(play(start(20, 5, calendar_until=1), 1), "move 21")


def test_explain_does_not_call_a_square_safe_from_the_second_monster():
    assert hint(play(start(20, 5, 19), 2), "move 22").endswith("is 3 squares behind it.")


def test_explain_a_monsters_choice():
    state = hunt(20, 17, monster_rerolls=1)
    assert hint(play(state, 3), "keep") == "Keep the 3: it catches the survivor and wins."
    assert hint(play(state, 6), "keep").endswith("the escape fails 50% of the time.")
    assert hint(play(state, 1), "reroll") == (
        "Reroll: the 1 leaves you 2 squares behind the survivor. A new throw wins 33% of the time."
    )
    last = hunt(20, monster(17, overtakes=2), monster_rerolls=1)
    assert hint(play(last, 4), "keep").endswith("the overtake that wins.")
