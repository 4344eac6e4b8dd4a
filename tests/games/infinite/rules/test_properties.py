"""What holds in seeded games with random legal cards, decks, maps and scenarios."""

from copy import deepcopy
from itertools import combinations, pairwise
from math import hypot, sqrt
from random import Random

import pytest

from boardgames.core.game import Decision
from boardgames.core.match import Move
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules import events as ev
from boardgames.games.infinite.rules.position import Phase
from boardgames.storage import record
from tests.games.infinite.helpers import keen_action, of_kind, random_game

seeds = pytest.mark.parametrize("seed", range(16))


def some(items, count, seed):
    return Random(seed).sample(items, min(count, len(items)))


def apply(state, step):
    if isinstance(step, Move):
        return state.after_action(step.seat, step.action)
    return state.after_chance(step.result)


@seeds
def test_games_end_and_keep_within_the_rules(seed):
    match = random_game(seed)
    assert match.outcome.reason in GAME.endings
    assert match.length <= match.options.the_scenario.rounds
    for played in match.history:
        position = played.state.position
        cells = {unit.cell for unit in position.units.values()}
        assert len(cells) == len(position.units)
        assert cells <= board.NEIGHBOURS.keys() - position.setting.scenery
        carried = [unit.token for unit in position.units.values() if unit.token]
        assert len(carried) + len(position.tokens) == len(position.setting.scenario.tokens)
        for player, cards in zip(position.players, played.state.cards, strict=True):
            assert player.points >= 0
            every = cards.hand + cards.pool + cards.under + player.played
            assert tuple(sorted(every)) == player.deck.names


def test_the_random_games_see_every_kind_of_event():
    kinds = {type(event) for seed in range(16) for event in random_game(seed).events(0)}
    usual = ev.InfiniteEvent.__args__[: ev.InfiniteEvent.__args__.index(ev.PowerUsed)]
    assert set(usual) - kinds <= {ev.WentOut}


@seeds
def test_earlier_states_never_change(seed):
    for before, after in some(list(pairwise(random_game(seed).history)), 15, seed):
        kept = deepcopy(before.state)
        assert apply(before.state, after.step) == (after.state, after.events)
        assert before.state == kept


@seeds
def test_a_record_with_custom_content_replays_alone(seed, tmp_path):
    match = random_game(seed)
    record.save(match, tmp_path / "game.jsonl")
    again = record.load(tmp_path / "game.jsonl", lambda game_id: GAME, pytest.fail)
    assert (again.options, again.state) == (match.options, match.state)
    assert record.encode(again) == record.encode(match)


def twins(seed, count):
    """A deciding seat, its state, and one in which all other hands and decks are dealt anew."""
    asked = [p for p in random_game(seed).history if isinstance(p.waiting, Decision)]
    for played in some(asked, count, seed):
        seat, state = played.waiting.seats[0], played.state
        yield seat, state, state.view(seat, ()).sample(Random(seed))


@seeds
def test_hands_stay_secret(seed):
    for seat, state, twin in twins(seed, 15):
        assert (state.view(seat, ()), state.waiting) == (twin.view(seat, ()), twin.waiting)
        assert state.view(None, ()) == twin.view(None, ())
        assert state.legal_actions(seat) == twin.legal_actions(seat)
        action = keen_action(state, Random(seed))
        (one, events), (other, same) = (each.after_action(seat, action) for each in (state, twin))
        assert (one.view(seat, ()), events) == (other.view(seat, ()), same)
    for seat in range(len(random_game(seed).seats)):
        assert {e.seat for e in of_kind(random_game(seed).events(seat), ev.Drew)} == {seat}


@pytest.mark.parametrize("level", list(GAME.bots))
def test_bots_choose_alike_whatever_others_hold(level):
    pairs = [each for seed in range(3) for each in twins(seed, 2)]
    assert any(state != twin for _, state, twin in pairs)
    for seat, *states in pairs:
        one, other = (
            GAME.bots[level].choose(each.view(seat, ()), each.legal_actions(seat), Random(1))
            for each in states
        )
        assert one == other


def rest_of_round(state, first_result, seed):
    rng, told, this = Random(seed), [], state.length
    state, _ = state.after_chance(first_result)
    while state.length == this and state.position.phase is not Phase.OVER:
        waiting = state.waiting
        if isinstance(waiting, Decision):
            state, events = state.after_action(waiting.seats[0], keen_action(state, rng))
        else:
            state, events = state.after_chance(waiting.pick(rng.getrandbits(64)))
        told += [waiting, *(e for e in events if not isinstance(e, ev.OrderFixed))]
    return state, told


@seeds
def test_a_roll_that_does_not_matter_changes_only_the_order_shown(seed):
    history = random_game(seed).history
    idle = [p for p in history if not p.state.chance_matters]
    for played in some(idle, 20, seed):
        dice = len(played.waiting.dice)
        low, high = (rest_of_round(played.state, (face,) * dice, seed) for face in "16")
        assert low == high


def test_sight_is_symmetric():
    for a, b in some(list(combinations(board.CELLS, 2)), 1500, 0):
        assert {*map(frozenset, board.screens(a, b))} == {*map(frozenset, board.screens(b, a))}


def centre(cell):
    return 1.5 * cell[0], sqrt(3) * (cell[1] + cell[0] / 2)


def length_inside(a, b, cell, grown):
    """Of the segment between two centres, in a cell's hexagon grown by a hair, by clipping."""
    (ax, ay), (bx, by), (cx, cy), low, high = centre(a), centre(b), centre(cell), 0, 1
    for nx, ny in map(centre, board.NEIGHBOURS[0, 0]):
        room = 1.5 + grown - (ax - cx) * nx - (ay - cy) * ny
        speed = (bx - ax) * nx + (by - ay) * ny
        if abs(speed) > 1e-9:
            low, high = (
                (low, min(high, room / speed)) if speed > 0 else (max(low, room / speed), high)
            )
        elif room < 0:
            return 0
    return (high - low) * hypot(bx - ax, by - ay)


def test_sight_agrees_with_plane_geometry():
    for a, b in some(list(combinations(board.CELLS, 2)), 400, 1):
        touched = {c for c in board.CELLS if length_inside(a, b, c, 1e-6) > 1e-3} - {a, b}
        crossed = {c for c in touched if length_inside(a, b, c, -1e-6) > 1e-3}
        edges = [pair for pair in combinations(touched - crossed, 2) if board.distance(*pair) == 1]
        expected = {frozenset([cell]) for cell in crossed} | set(map(frozenset, edges))
        assert set(map(frozenset, board.screens(a, b))) == expected
