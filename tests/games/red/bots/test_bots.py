"""The bots, and the reasons that hints give."""

from random import Random

import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.match import Match
from boardgames.games.red.bots.greedy import greedy_scores
from boardgames.games.red.bots.levels import BOTS, EXPERT, look_ahead
from boardgames.games.red.bots.network import SCALE
from boardgames.games.red.bots.search import Search
from boardgames.games.red.bots.signs import ONE, signs
from boardgames.games.red.bots.styles import Style
from boardgames.games.red.bots.weights import UNITS
from boardgames.games.red.game import GAME
from boardgames.games.red.rules.actions import Take, read_action
from boardgames.games.red.rules.needs import BLOCKED, prospect, reds_needed
from boardgames.games.red.rules.position import BLACK, WHITE
from boardgames.games.red.rules.routes import player_route
from boardgames.games.red.text.hints import explain
from tests.games.red.helpers import VARIANTS, decisions, mover, play, start

WHITE_LANE = [7, 18, 30, 42]  # White wins by capturing 54
BLACK_LANE = [17, 29, 41, 53]  # Black wins by capturing 65
QUICK = [name for name in GAME.levels if not BOTS[name].slow]


def choose(name, state, seed=0):
    seat = mover(state)
    return BOTS[name].choose(state.view(seat, ()), state.legal_actions(seat), Random(seed))


def hint(state, action):
    return explain(state.view(mover(state), ()), read_action(action))


def test_bots_are_listed_from_weakest_to_strongest_with_short_summaries():
    assert list(BOTS) == ["random", "easy", "normal", *GAME.styles, "expert", "search"]
    assert all(len(bot.summary) < 60 for bot in BOTS.values())


@pytest.mark.parametrize("name", QUICK)
@pytest.mark.parametrize("options", [*VARIANTS, {"size": 9}], ids=str)
def test_bots_choose_a_legal_action_under_every_option(name, options):
    states = decisions(1, **options)
    for state in (states[len(states) // 2], states[-1]):
        assert choose(name, state) in state.legal_actions(mover(state))


@pytest.mark.parametrize("name", QUICK)
def test_a_seed_fixes_the_game(name):
    first, second = (Match(GAME, {"size": 3}, seed=5) for _ in range(2))
    for match in (first, second):
        play_out(match, [BOTS[name]] * 2)
    assert first.history == second.history


def slow_lead(state, seat, node):
    position = state.position.without(1 << node)
    if state.options.cut_off:
        position = position.without(position.cut_off())
    routes = [player_route(position, state.options.goal, player) for player in (seat, 1 - seat)]
    own, other = (len(route.obstacles) if route else BLOCKED for route in routes)
    return other - own


@pytest.mark.parametrize(
    "options", [{}, {"size": 3}, {"goal": "crossed"}, {"cut_off": False}], ids=str
)
def test_normal_scores_as_the_reference_greedy_player(options):
    for state in decisions(2, **options)[::-3]:
        seat = mover(state)
        actions = state.legal_actions(seat)
        stones = [[a.node] if isinstance(a, Take) else [a.white, a.black] for a in actions]
        leads = {node: slow_lead(state, seat, node) for node in set().union(*stones)}
        scores = [sum(leads[node] for node in nodes) for nodes in stones]
        assert greedy_scores(state, seat, actions) == scores
        assert scores[actions.index(choose("normal", state))] == max(scores)


def test_normal_breaks_ties_at_random():
    assert len({choose("normal", start(), seed) for seed in range(10)}) > 1


def test_easy_sees_a_win_only_some_of_the_time():
    state = start(empty=[1, 2, 4, 5, 9, 20, 32, 44])
    best = {choose("normal", state, seed) for seed in range(20)}
    assert 10 < sum(choose("easy", state, seed) in best for seed in range(50)) < 40


@pytest.mark.parametrize(("seat", "lane"), [(WHITE, WHITE_LANE), (BLACK, BLACK_LANE)])
def test_strong_plays_for_the_win(seat, lane):
    state = start(empty=lane, turn=seat)
    faces = "W W B" if seat == WHITE else "B B W"
    assert play(state, str(choose("strong", state)), faces).outcome.winners == (seat,)


@pytest.mark.parametrize("name", [*GAME.styles, "expert"])
def test_the_stone_that_loses_the_game_is_not_staked(name):
    state = start(empty=BLACK_LANE)
    assert play(state, str(choose(name, state)), "B B W").outcome is None


@pytest.mark.parametrize("options", [*VARIANTS, {"size": 9}], ids=str)
def test_a_narrow_expert_with_every_taste_copes_with_every_option(options):
    state, narrow = decisions(1, **options)[-1], EXPERT._replace(widths=(2, 2), replies=1)
    view, actions = state.view(mover(state), ()), state.legal_actions(mover(state))
    assert look_ahead(narrow, Style(0.1, 0.1, 0.1, 0.1), view, actions, Random(0)) in actions


def test_the_packed_network_gives_the_plain_sums():
    for state in decisions(4) + decisions(4, size=9)[::5]:
        seen = signs(state)
        levels = [sum(w * sign for w, sign in zip(unit[1:], seen, strict=True)) for unit in UNITS]
        lead = sum(unit[0] * max(0, level) for unit, level in zip(UNITS, levels, strict=True))
        lead /= ONE * SCALE**2 * (1 if state.turn == WHITE else -1)
        assert EXPERT.judge(state) == pytest.approx(lead / (1 + lead**2) ** 0.5)


def test_sifting_puts_a_pair_that_may_win_first():
    state = start(empty=WHITE_LANE)
    first = Search(state, EXPERT).in_order(state, WHITE, state.legal_actions(WHITE), {})[0]
    assert play(state, str(first), "W W B").outcome.winners == (WHITE,)


def test_the_network_knows_who_leads():
    white, even, black = (EXPERT.judge(start(empty=e)) for e in (WHITE_LANE, [], BLACK_LANE))
    assert black < -0.3 < even < 0.3 < white


def test_each_style_shows_its_habit_more_than_the_others():
    def habits(state, pair):
        position, seat = state.position, state.turn
        own, other = (prospect(position, "facing", each) for each in (seat, 1 - seat))
        hinders = any(pair.nodes & ends for ends in other.anchors)
        reddened = position.turned_red(1 << pair.stone_of(seat))
        return {
            "strong:rush": bool(pair.nodes & own.targets) and not hinders,
            "strong:block": hinders,
            "strong:reckless": reds_needed(reddened) < reds_needed(position),
        }

    states = [state for seed in (0, 1) for state in decisions(seed, size=3)[3::2] if not state.pair]
    shown = {name: [habits(state, choose(name, state)) for state in states] for name in GAME.styles}
    for style in GAME.styles[1:]:
        counts = {name: sum(each[style] for each in shown[name]) for name in GAME.styles}
        assert counts.pop(style) > max(counts.values()), style


@pytest.mark.parametrize("name", ["normal", "strong"])
def test_a_winning_second_capture_is_taken(name):
    state = play(start(empty=[7, 18, 30]), "pair 48 42", "W W W")
    assert choose(name, state) == Take(54)


def test_hint_for_a_plain_pair():
    assert hint(start(empty=[7, 18, 30]), "pair 37 42").startswith(
        "Pair 37 and 42: capturing 42 (33%) leaves you 1 capture from a chain, and losing 37 "
    )


@pytest.mark.parametrize(
    ("state", "action", "words"),
    [
        (start(empty=WHITE_LANE), "pair 48 54", "capturing 54 (33%) wins the game"),
        (start(empty=WHITE_LANE, turn=BLACK), "pair 48 54", "losing 54 loses the game"),
        (start(empty=WHITE_LANE), "pair 5 11", "still leaves you 1 capture"),
        (start(empty=BLACK_LANE), "pair 1 6", "losing 1 costs you nothing"),
        (start(), "pair 27 33", "losing 27 leaves your opponent 4 from a chain"),
        (start(empty=[*WHITE_LANE, 2], turn=BLACK), "pair 1 6", "sets your opponent back"),
        (start(empty=[*WHITE_LANE, 2]), "pair 1 6", "losing 1 sets you back"),
        (start(red=[27], empty=[21, 15], turn=BLACK), "pair 3 9", "Red dice (12%) would end it"),
        (start(red=[27], empty=[21, 15]), "pair 3 9", "Red dice (1%) would end it"),
        (start(red=[27, 9], empty=[21]), "pair 15 20", "losing 15 lets RED escape"),
        (start(dice="600,600,222"), "pair 27 33", "capturing 33 (100%)"),
        (start(dice="600,600,222", turn=BLACK), "pair 27 33", "never capture for you"),
        (play(start(), "pair 27 33", "B B B"), "take 39", "Take 39: that leaves you 3 captures"),
        (play(start(empty=[7, 18, 30]), "pair 48 42", "W W W"), "take 54", "wins the game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_hints_name_what_is_at_stake(state, action, words):
    assert words in hint(state, action)


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_every_legal_action_has_a_short_hint(options):
    for state in decisions(3, **options)[::-4]:
        for action in state.legal_actions(mover(state)):
            text = hint(state, str(action))
            assert len(text) <= 150, text
            assert text.endswith(".")
