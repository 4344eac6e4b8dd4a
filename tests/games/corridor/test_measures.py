"""What the lab counts, on scripted games."""

import pytest

from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.rules.options import CorridorOptions
from tests.games.corridor.helpers import VARIANTS, apply, hunt, monster, opening, start

DEATHS, DECIDERS, WINS, FIRST_CARD, LEADS = GAME.measures


def counted(measure, state, *steps):
    events = []
    for step in steps:
        state, news = apply(state, step)
        events += news
    return [tuple(sample) for sample in measure.count(state.position.options, events, state)]


@pytest.mark.parametrize(
    ("state", "steps", "square"),
    [
        (hunt(20, 16), [4], 20),
        (hunt(20, 18), [5, 3], 23),
        (start(20, 10), [1, "move 21", "card infected"], 21),
        (hunt(30, 5, turns_done=119), [1], 30),
        (start(52, 10), [2, "move 54"], None),
        (start(20, 10), [1, "move 21", "card pipe"], None),
        (hunt(20, 10), [4], None),
    ],
)
def test_a_loss_is_counted_on_the_survivors_last_square(state, steps, square):
    assert counted(DEATHS, state, *steps) == ([(f"square {square}", 1, 0)] if square else [])


@pytest.mark.parametrize("given", VARIANTS, ids=str)
def test_the_map_has_a_place_of_its_own_for_each_square_short_of_the_door(given):
    options = CorridorOptions.read(given)
    places = {mark.row: mark.points for mark in DEATHS.marks(options) if mark.row}
    assert list(places) == [f"square {square}" for square in range(options.door)]
    assert len(set(places.values())) == options.door


KEY = [1, "move 21", "card key", 6]  # from 20, and back to 18


@pytest.mark.parametrize(
    ("state", "steps", "card"),
    [
        (start(20, 10), [1, "move 21", "card pipe"], "Water pipe"),
        (start(20, 10), [1, "move 21", "card infected"], "Infected"),
        (start(20, 10, clover_until=3), [1, "move 21", "card infected"], None),
        (start(50, 10), [1, "move 51", "card tailwind", 5], "Tailwind"),
        (start(50, 10, chocolate=1), [3, "move 54"], "Chocolate"),
        (start(50, 10, chocolate=1), [4, "move 54"], None),
        (start(50, 10), [4, "move 54"], None),
        (hunt(20, 18, tired=1), [4, 3], "Tired"),
        (hunt(20, 18, tired=1), [4, 2], None),
        (hunt(20, 18, tired=1, chocolate=1), [4, 1], "Tired"),
        (hunt(52, 50, tired=1), [6, 2], "Tired"),
        (hunt(20, 18), [4, 2], None),
        (start(20, 14), [*KEY, 4], "Dropped key"),
        (start(20, 14), [*KEY, 6, 1], "Dropped key"),
        (start(20, 15), [*KEY, 6, 1], None),
        (start(20, monster(14, overtakes=2)), [*KEY, 5], "Dropped key"),
        (start(20, 14), [4, "move 16", 2], None),
        (hunt(20, 16), [4], None),
        (hunt(30, 5, turns_done=119), [1], None),
    ],
)
def test_a_card_decides_if_the_game_would_have_gone_on_without_it(state, steps, card):
    assert counted(DECIDERS, state, *steps) == ([(card, 1, 0)] if card else [])


def test_each_card_that_took_effect_counts_once_with_the_result():
    trips = [1, "move 21", "card trip", 3, "move 24", "card trip"]
    warded = [3, "move 27", "card clover", 1, 3, "move 30", "card infected", 1]
    won = counted(WINS, start(20, 10), *trips, *warded, 3, "move 33", "card pipe")
    assert won == [("Trip", 1, 1), ("Clover", 1, 1), ("Water pipe", 1, 1)]
    lost = counted(WINS, start(20, 10), *trips, 3, "move 27", "card infected")
    assert lost == [("Trip", 0, 1), ("Infected", 0, 1)]
    assert counted(WINS, start(20, 10), *trips) == []


def test_only_the_first_corridor_card_is_credited_with_the_result():
    trip = [1, "move 21", "card trip", 3, "move 24"]
    assert counted(FIRST_CARD, start(20, 10), *trip, "card pipe") == [
        ("Trip", 1, 1),
        ("Any card", 1, 1),
    ]
    assert counted(FIRST_CARD, start(20, 10), *trip, "card infected")[0] == ("Trip", 0, 1)
    assert counted(FIRST_CARD, hunt(20, 16), 4) == []


def test_the_lead_is_over_the_nearest_monster_and_missed_rounds_count():
    first = [6, "move 12", 5, 2]
    second = [3, "move 15", "card shoelaces", 1, 1]
    leads = counted(LEADS, opening(survivor=1, players=3), *first, *second, 1, 6, 1)
    assert leads == [("1", 6, 1), ("2", 7, 1), ("3", 9, 1), ("4", 6, 1)]


def test_a_game_given_up_before_the_roles_are_known_adds_nothing():
    assert [counted(measure, opening(), 3) for measure in GAME.measures] == [[]] * 5
