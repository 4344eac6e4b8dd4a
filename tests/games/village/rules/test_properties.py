"""What holds throughout seeded games."""

from itertools import product
from random import Random

import msgspec
import pytest

from boardgames.core.errors import IllegalStepError
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events as ev
from boardgames.games.village.rules.actions import ACTIONS_OF
from boardgames.games.village.rules.board import BLUE, PIECES_OF, RED, VEHICLES
from boardgames.games.village.rules.stock import STANDARD
from tests.games.village.helpers import (
    VARIANTS,
    games,
    keen_orders,
    menu,
    of_kind,
    start,
    submit,
    turns_of,
)

WORDS = sorted(
    {"wait", *STANDARD.land.links, *(action for own in ACTIONS_OF.values() for action in own)}
)

pytestmark = pytest.mark.parametrize("variant", range(len(VARIANTS)))


def turns(variant):
    return [each for match in games(variant) for each in turns_of(match)]


def test_earlier_states_never_change(variant):
    rng, state, kept = Random(variant), start(played=0, **VARIANTS[variant]), []
    while not state.position.reason:
        kept.append((state, msgspec.json.encode(state.position)))
        state.after_timeout()
        seat = rng.choice(state.waiting.seats)
        state, _ = submit(state, seat, keen_orders(state, seat, rng))
    assert all(msgspec.json.encode(state.position) == before for state, before in kept)


def accepts(state, seat, text):
    try:
        submit(state, seat, text)
    except IllegalStepError:
        return False
    return True


def test_menus_agree_with_validation(variant):
    for (state, *_), seat in product(turns(variant)[::7], (BLUE, RED)):
        for name in PIECES_OF[seat]:
            accepted = [word for word in WORDS if accepts(state, seat, f"{name}:{word}")]
            assert accepted == sorted(menu(state, name))


def test_legal_actions_are_each_combination_once_however_they_are_read(variant):
    for (state, *_), seat in product(turns(variant)[::15], (BLUE, RED)):
        actions = state.legal_actions(seat)
        menus = [[(name, order) for order in menu(state, name)] for name in PIECES_OF[seat]]
        listed = list(actions)
        assert [action.items for action in listed] == list(product(*filter(None, menus)))
        assert [actions[index] for index in range(len(actions))] == listed
        assert (actions[-1], actions[1:3]) == (listed[-1], listed[1:3])
        with pytest.raises(IndexError):
            actions[len(actions)]


def test_pieces_stay_within_the_rules(variant):
    for *_, state in turns(variant):
        position = state.position
        for name, piece in position.pieces.items():
            assert STANDARD.land.may_enter(name, piece.place)
            assert bool(piece.task) == (piece.status == "busy")
            assert (piece.until > position.played) == (piece.status != "active")
            assert piece.on_the_map or piece.place == STANDARD.land.home_of(
                name, position.maker_site
            )
            if name in VEHICLES:
                assert (piece.status != "dry") <= piece.fuel <= position.options.of(name, "fuel")


def test_the_books_balance(variant):
    for before, _, events, after in turns(variant):
        old, new, options = before.position, after.position, before.position.options
        done = [event.action for event in of_kind(events, ev.Finished)]
        blasts = of_kind(events, ev.Exploded)
        damage = sum(options.of(event.piece, "damage") for event in blasts)
        fines = sum(options.of(event.piece, "cost") for event in of_kind(events, ev.Captured))
        loads = done.count("deliver") + len(of_kind(events, ev.AidLost))
        drawn = done.count("withdraw") * options.withdrawal
        assert new.strength == max(0, old.strength - damage)
        assert new.stock == old.stock - loads * options.aid_load >= 0
        assert new.balance == max(0, old.balance - fines) - drawn >= 0
        assert len(new.ieds) == len(old.ieds) + done.count("plant") - len(blasts)
        assert all(ied.road in STANDARD.land.roads for ied in new.ieds)
        assert all(old.villages[v].sentiment <= new.villages[v].sentiment for v in new.villages)
        assert (new.played, new.maker_site) == (old.played + 1, old.maker_site)
        assert all(GAME.text.event(event, ("A", "B")) for event in events)
