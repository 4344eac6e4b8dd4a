"""The computer players, and the Hint's reasons."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from boardgames.bots.choosing import ask, play_out
from boardgames.core.game import Bot
from boardgames.core.match import Match
from boardgames.games.infinite.bots.levels import BOTS
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.position import Phase
from boardgames.games.infinite.text.hints import explain
from tests.games.infinite.helpers import (
    deploying,
    fighting,
    moving,
    play,
    random_options,
    ready,
    settle,
    unit,
)

THINKERS = ("normal", "strong", "expert")
IDLE = Bot(
    lambda view, actions, rng: next((a for a in actions if str(a) == "done"), actions[0]), ""
)
SCOUT = {"type": "character", "name": "Scout", "S": 3, "M": 3, "D": 2, "A": 1, "W": 2}


def choice(name, state):
    seat = state.waiting.seats[0]
    return BOTS[name].choose(state.view(seat, ()), state.legal_actions(seat), Random(0))


def reason(state, text):
    seat = state.waiting.seats[0]
    return explain(state.view(seat, ()), state.read_action(seat, text))


def custom(ours, theirs=(), scout="A"):
    """Team A's and B's win conditions, round a far corner, a token and a tagged unit."""
    scenario = {
        "id": "errand",
        "title": "Errand",
        "format": "two_teams",
        "map": "ruins",
        "rounds": 10,
        "teams": [{"wins": ours}, {"wins": theirs}],
        "zones": {"corner": [[0, 6], [0, 5]]},
        "tokens": [{"name": "gem", "team": "A", "cell": [0, -2]}],
        "units": [{"card": SCOUT, "team": scout, "cell": [0, -5], "tag": "scout"}],
    }
    return {"scenario": "errand", "content": {"scenarios": [scenario]}}


def test_summaries_are_short():
    assert all(len(bot.summary) < 80 for bot in BOTS.values())


def test_each_style_plays_a_game_of_its_own():
    records = set()
    for name in GAME.styles:
        match = Match(GAME, {"scenario": "king_of_the_hill"}, seed=0)
        play_out(match, [BOTS[name], BOTS["normal"]])
        records.add(tuple(played.step for played in match.history))
    assert len(records) == len(GAME.styles) >= 3


def test_rush_closes_in_where_hold_keeps_away():
    state = moving(unit("Ghoul", 0, 4, -2), unit("Knight", 1, -3, 1), unit("Pikeman", 1, -3, 2))
    rush, hold = (choice(f"strong:{style}", state) for style in ("rush", "hold"))
    ends = [getattr(move, "cell", (4, -2)) for move in (rush, hold)]
    assert board.distance(ends[0], (-3, 1)) < board.distance(ends[1], (-3, 1))


@pytest.mark.parametrize(
    ("better", "worse", "least"),
    [
        ("easy", "random", 6),
        ("normal", "random", 6),
        ("normal", "easy", 4),
        ("strong", "normal", 4),
    ],
)
def test_each_bot_beats_the_one_below(better, worse, least):
    won = 0
    for seed in range(6):
        bots = [BOTS[worse]] * 2
        bots[seed % 2] = BOTS[better]
        won += seed % 2 in play_out(Match(GAME, seed=seed), bots).winners
    assert won >= least


@pytest.mark.parametrize("seed", range(12))
def test_custom_games_are_played_legally_and_every_action_has_a_reason(seed):
    match, rng = Match(GAME, random_options(Random(seed)), seed=seed), Random(seed)
    while not match.outcome:
        if not match.to_move:
            match.roll()
            continue
        seat = match.to_move[0]
        view, actions = match.view(seat), match.legal_actions(seat)
        action = ask(match, seat, BOTS[("strong", "normal", "easy")[(seat + seed) % 3]])
        for each in (action, actions[-1], rng.choice(actions)):
            text = explain(view, each)
            assert text.endswith(".")
            assert len(text) <= 160
            assert text == explain(replace(view, cards={}), each)
        match.play(seat, action)


@pytest.mark.parametrize("name", THINKERS)
def test_a_choice_repeats_and_leaves_the_view_alone(name):
    match = Match(GAME, {"scenario": "bank_robbery"}, seed=1)
    while match.length < 4:
        if not match.to_move:
            match.roll()
            continue
        seat = match.to_move[0]
        view, actions = match.view(seat), match.legal_actions(seat)
        before = deepcopy((view.position, view.cards))
        action = BOTS[name].choose(view, actions, Random(5))
        assert (view.position, view.cards) == before
        assert action == BOTS[name].choose(view, actions, Random(5))
        match.play(seat, action)


HOLD = {"type": "hold", "zone": "corner", "n": 3}
REACH = {"type": "reach", "tag": "scout", "zone": "corner"}
DELIVER = {"type": "deliver", "token": "gem", "zone": "corner"}
DEFEAT = {"type": "defeat", "tag": "scout"}


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize(
    ("condition", "scout"),
    [
        ([HOLD], "A"),
        ([REACH], "A"),
        ([DELIVER], "A"),
        ([DEFEAT], "B"),
        ([{"type": "destroy", "n": 1}], "B"),
        ([DELIVER, {"type": "hold", "zone": "home", "n": 2}], "A"),
    ],
)
def test_it_meets_its_objectives_against_an_idle_enemy(name, condition, scout):
    match = Match(GAME, custom([condition], scout=scout), seed=3)
    outcome = play_out(match, [BOTS[name], IDLE])
    assert (outcome.reason, outcome.winners) == ("objective", (0,))


@pytest.mark.parametrize("name", THINKERS)
def test_it_contests_a_zone_that_only_the_enemy_wants(name):
    units = unit("Ghoul", 0, 0, 2), unit("Shambler", 1, 0, 6), unit("Pikeman", 1, 0, 0)
    assert choice(name, moving(*units, **custom([], [[HOLD]]))).cell == (0, 5)


@pytest.mark.parametrize("name", THINKERS)
def test_it_stands_on_a_token_that_the_enemy_wants(name):
    state = moving(unit("Ghoul", 1, -2, -2), unit("Shambler", 0, 6, -3), **custom([[DELIVER]]))
    assert choice(name, state).cell == (0, -2)


@pytest.mark.parametrize("name", THINKERS)
def test_a_hunted_unit_keeps_away(name):
    units = unit("Ghoul", 0, 1, 0, tag="scout"), unit("Shambler", 1, -1, 0)
    assert board.distance(choice(name, moving(*units, **custom([], [[DEFEAT]]))).cell, (-1, 0)) > 3


@pytest.mark.parametrize("name", THINKERS)
def test_it_heals_and_equips_to_some_purpose(name):
    state = ready(unit("Cleric", 0, 0, 0), unit("Knight", 0, 1, 0, wounds=1))
    assert str(choice(name, state)) == "heal #1 #2"
    state = deploying(["Silver Bullets"], unit("Knight", 0, 0, 0), unit("Deputy", 0, 1, 0))
    assert str(choice(name, state)) == "equip Silver Bullets #2"


@pytest.mark.parametrize("name", THINKERS)
def test_it_shoots_at_the_weaker_guard(name):
    state = fighting(unit("Longbowman", 0, 0, 0), unit("Ghoul", 1, 3, 0), unit("Ghoul", 1, -3, 0))
    state = settle(play(state, "3 3", "6 6", "1 2"), Phase.SPEED_ROLL)
    assert str(choice(name, state)) == "attack #1 #3"
    assert reason(state, "attack #1 #2") == (
        "The chance to wound Ghoul #2 is 38%: it has guard 12 and 2 wounds left."
    )


def test_strong_shoots_from_beyond_a_charge():
    state = moving(unit("Longbowman", 0, 0, 0), unit("Shambler", 1, 3, 0))
    assert board.distance(choice("strong", state).cell, (3, 0)) == 5


def test_strong_spends_its_points_better_than_dearest_first():
    state = deploying(["Knight", "Deputy", "Trooper"], points=20)
    assert choice("normal", state).card == "Knight"
    assert choice("strong", state).card == "Trooper"


def test_strong_saves_for_a_wave_when_its_hub_is_overrun():
    enemies = unit("Walker", 1, 4, -2), unit("Trooper", 1, 4, -1)
    state = deploying(["Pikeman", "Knight", "Dragon"], *enemies, points=20)
    assert str(choice("strong", state)) == "done"


def test_a_reason_warns_of_parting_blows():
    state = moving(unit("Ghoul", 0, 0, 0), unit("Shambler", 1, 1, 0))
    assert "parting blows" in reason(state, "move #1 -2,0")
    assert reason(state, "stay #1") == "From here it can strike Shambler #2, as things stand."
