"""V18, V19: nothing that a seat is given depends on what it may not know."""

from collections import Counter
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from boardgames.bots.search import search_bot
from boardgames.core.game import EVERYTHING
from boardgames.core.refusals import RefusedError
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events as ev
from boardgames.games.village.rules.board import AGENTS, BLUE, PIECES_OF, RED, VEHICLES
from boardgames.games.village.rules.position import Ied, MakerState, Piece, Position
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.stock import STANDARD
from tests.games.village.helpers import (
    VARIANTS,
    games,
    of_kind,
    opening,
    seen,
    submit,
    turns_of,
)

BOTS = {**GAME.bots, "search": search_bot(40)}
ALL_VARIANTS = range(len(VARIANTS))
variants = pytest.mark.parametrize("variant", ALL_VARIANTS)
seats = pytest.mark.parametrize("seat", [BLUE, RED], ids=["blue", "red"])


def coin(rng):
    return rng.random() < 0.5


def anywhere(name, rng):
    return rng.choice(
        [place for place in STANDARD.land.links if STANDARD.land.may_enter(name, place)]
    )


def hide_from_blue(position, rng):
    agents = {}
    for name in AGENTS:
        agent = Piece(name, anywhere(name, rng), loaded=coin(rng))
        later = position.played + rng.randint(1, 3)
        if name == "digger" and agent.loaded and agent.place in STANDARD.land.roads and coin(rng):
            agent = replace(agent, status="busy", task="plant", until=later)
        elif rng.random() < 0.2:
            agent = replace(agent, status="captured", loaded=False, until=later)
        agents[name] = agent
    ieds = [ied for ied in position.ieds if ied.known]
    ieds += map(Ied, rng.choices(STANDARD.land.roads, k=rng.randint(0, 2)))
    maker = rng.choice(get_args(MakerState))
    return replace(
        position,
        pieces=position.pieces | agents,
        balance=rng.randint(0, 2000),
        maker_site=position.maker_site
        if position.site_told
        else rng.choice(STANDARD.land.villages),
        maker=maker,
        maker_until=position.played + rng.randint(1, 3) if maker == "building" else 0,
        ieds=tuple(rng.sample(ieds, len(ieds))),
    )


def hide_blues_papers(position, rng):
    """Change what Red cannot see and what takes no vehicle anywhere."""
    vehicles = {
        name: replace(
            vehicle,
            fuel=vehicle.fuel if vehicle.place == "base" else rng.randint(2, 6),
            loaded=name == "convoy" and coin(rng),
        )
        for name, vehicle in position.pieces.items()
        if name in VEHICLES
    }
    ieds = [Ied(ied.road, coin(rng)) for ied in position.ieds]
    return replace(
        position,
        pieces=position.pieces | vehicles,
        stock=position.stock + rng.randint(1, 500),
        ieds=tuple(rng.sample(ieds, len(ieds))),
        site_told=coin(rng),
        plant_watched=coin(rng),
    )


def hide_from_red(position, rng):
    position = hide_blues_papers(position, rng)
    vehicles = {}
    for name in VEHICLES:
        vehicle, later = position.pieces[name], position.played + rng.randint(1, 3)
        if not position.options.red_sees_all:
            vehicle = Piece(name, anywhere(name, rng), vehicle.fuel, vehicle.loaded)
            if name == "patrol" and vehicle.place in STANDARD.land.villages and coin(rng):
                vehicle = replace(vehicle, status="busy", task="engage")
        if vehicle.place == "base":
            status = rng.choice(["active", "busy", "disabled", "dry"])
            task = "refuel" if status == "busy" else ""
            vehicle = replace(vehicle, status=status, task=task, fuel=rng.randint(1, 5))
        vehicles[name] = replace(vehicle, until=0 if vehicle.status == "active" else later)
    return replace(position, pieces=position.pieces | vehicles)


def scrambled(state, seat, rng):
    """A state that `seat` cannot tell from this one. The other side may have submitted."""
    position = (hide_from_blue, hide_from_red)[seat](state.position, rng)
    orders = list(position.orders)
    orders[1 - seat] = rng.choice(
        [None, rng.choice(VillageState(position).legal_actions(1 - seat))]
    )
    return VillageState(replace(position, orders=tuple(orders)))


def moments(variant, seat):
    """Each state of the games, with the events that `seat` has seen by then."""
    for match in games(variant):
        past = ()
        for played in match.history:
            past += tuple(seen(played.events, seat))
            yield played.state, past


def turns(variant):
    return [each for match in games(variant) for each in turns_of(match)]


def resolved(state, orders):
    state, _ = state.after_action(BLUE, orders[BLUE])
    return state.after_action(RED, orders[RED])


def test_every_field_of_the_world_has_been_thought_about():
    shared = {"options", "villages", "strength", "played", "reason"}
    rng, changed = Random(0), set()
    for state, _ in list(moments(0, None))[::4]:
        for seat in (BLUE, RED):
            old, new = state.position, scrambled(state, seat, rng).position
            changed |= {f for f in Position.__struct_fields__ if getattr(old, f) != getattr(new, f)}
    assert changed == set(Position.__struct_fields__) - shared


@pytest.mark.parametrize("watching", [0, 1])
def test_the_games_are_eventful(watching):
    chosen = [v for v in ALL_VARIANTS if VARIANTS[v].get("red_sees_all", 1) == watching]
    events = [event for variant in chosen for each in turns(variant) for event in each[2]]
    kinds = Counter(map(type, events))
    assert min(kinds[kind] for kind in (ev.Exploded, ev.Captured, ev.Sighted)) >= 5
    assert all(kinds[kind] for kind in (ev.SiteTold, ev.MakerTold, ev.AidLost, ev.RanDry))
    assert kinds[ev.Crossed if watching else ev.Reported]
    positions = [each[0].position for variant in chosen for each in turns(variant)]
    assert {ied.known for position in positions for ied in position.ieds} == {False, True}


def test_blue_and_onlookers_learn_nothing_from_the_draw():
    def views(seat):
        drawn = [opening().after_chance((site,)) for site in STANDARD.land.villages]
        return [state.view(seat, tuple(seen(events, seat))) for state, events in drawn]

    for seat in (BLUE, None, RED):
        west, east = views(seat)
        assert (west == east) == (seat != RED)


@variants
@seats
def test_secrets_change_no_view_and_no_choice_on_offer(variant, seat):
    rng, differences = Random(variant), []
    for state, past in moments(variant, seat):
        twin = scrambled(state, seat, rng)
        # By repr, so that even the order of a dictionary gives nothing away.
        assert repr(twin.view(seat, ())) == repr(state.view(seat, ()))
        assert twin.view(seat, past) == state.view(seat, past)
        assert twin.view(None, ()) == state.view(None, ())
        assert list(twin.legal_actions(seat)) == list(state.legal_actions(seat))
        assert twin.automatic_action(seat) == state.automatic_action(seat)
        assert twin.clock == state.clock
        differences += [twin.view(s, ()) != state.view(s, ()) for s in (1 - seat, EVERYTHING)]
    assert sum(differences) > 0.95 * len(differences)


def answer(state, seat, text):
    try:
        submit(state, seat, text)
    except RefusedError as error:
        return error.kind, error.values
    return ""


@seats
def test_secrets_change_no_refusal(seat):
    rng = Random(seat)
    words = ["wait", "west", "base", "engage", "deliver", "refuel", "pay", "plant"]
    for state, *_ in turns(1)[::8]:
        twin = scrambled(state, seat, rng)
        for text in (f"{name}:{word}" for name in VEHICLES + AGENTS for word in words):
            assert answer(twin, seat, text) == answer(state, seat, text)


@pytest.mark.parametrize("name", BOTS)
@seats
def test_secrets_change_no_bots_choice(name, seat):
    def choice(state, past):
        view, actions = state.view(seat, past), state.legal_actions(seat)
        action = BOTS[name].choose(view, actions, Random(1))
        return action, GAME.explain(view, action)

    rng = Random(seat)
    for variant in (0, 1):
        with_ieds = [
            (state, past)
            for state, past in moments(variant, seat)
            if state.position.ieds
            and not state.position.reason
            and state.position.orders[seat] is None
        ]
        for state, past in rng.sample(with_ieds, 2):
            assert choice(scrambled(state, seat, rng), past) == choice(state, past)


# Each kind of event, with all that it carries.
SHARED = {
    ev.TurnBegan: "turn",
    ev.Exploded: "piece place strength",
    ev.Captured: "turn piece place",
    ev.VillageChanged: "place village",
}
OWN_PIECE = {
    ev.Moved: "piece start end",
    ev.Began: "piece action",
    ev.Finished: "piece action place",
    ev.Recovered: "piece",
}
FOR_BLUE = {
    ev.AidLost: "stock",
    ev.RanDry: "piece place",
    ev.Sighted: "turn piece place planting",
    ev.SiteTold: "maker_site bank_site",
    ev.IedLearned: "place source",
    ev.MakerTold: "turn maker",
}
FOR_RED = {
    ev.SitesDrawn: "maker_site bank_site",
    ev.WithdrawalFailed: "",
    ev.IedBuilt: "place",
    ev.Crossed: "vehicle piece",
    ev.Reported: "turn piece place doing",
}


def test_events_carry_only_the_listed_facts():
    listed = SHARED | OWN_PIECE | FOR_BLUE | FOR_RED
    assert set(listed) == set(get_args(ev.VillageEvent)) - set(get_args(ev.RefereeEvent))
    for kind, fields in listed.items():
        assert set(kind.__struct_fields__) == {"seen_by", *fields.split()}


def may_know(seat, event, options):
    kind = type(event)
    if kind in SHARED or seat is None:
        return kind in SHARED
    if kind not in OWN_PIECE:
        return kind in (FOR_BLUE, FOR_RED)[seat]
    if event.piece in PIECES_OF[seat]:
        return True
    in_the_open = kind is ev.Moved or (kind is ev.Began and event.action in ("engage", "deliver"))
    return bool(seat == RED and options.red_sees_all and in_the_open)


@variants
@pytest.mark.parametrize("seat", [BLUE, RED, None])
def test_a_seat_receives_exactly_the_events_it_may_know(variant, seat):
    for match in games(variant):
        allowed = [e for e in match.events(EVERYTHING) if may_know(seat, e, match.options)]
        assert list(match.view(seat).events) == allowed
        assert len(allowed) < len(match.events(EVERYTHING))
        assert not of_kind(allowed, ev.Reported if match.options.red_sees_all else ev.Crossed)


@variants
def test_a_submission_tells_the_other_side_nothing(variant):
    for state, orders, *_ in turns(variant):
        for seat in (BLUE, RED):
            half, events = state.after_action(seat, orders[seat])
            assert (half.view(1 - seat, ()), events) == (state.view(1 - seat, ()), [])
            assert half.view(seat, ()).own.submitted == orders[seat]


@variants
def test_without_contact_blues_turn_is_the_same_whatever_red_does(variant):
    contact = ev.Exploded | ev.Sighted | ev.Captured | ev.IedLearned
    rng, compared = Random(variant), 0
    for state, orders, events, after in turns(variant):
        twin = VillageState(hide_from_blue(state.position, rng))
        other, others = resolved(twin, orders | {RED: rng.choice(twin.legal_actions(RED))})
        if not of_kind([*events, *others], contact):
            assert seen(others, BLUE) == seen(events, BLUE)
            assert other.view(BLUE, ()).blue == after.view(BLUE, ()).blue
            compared += seen(others, RED) != seen(events, RED)
    assert compared >= 20


@variants
def test_even_with_contact_blue_learns_nothing_of_the_balance_or_of_empty_agents(variant):
    rng = Random(variant)
    for state, orders, events, after in turns(variant):
        position = state.position
        strays = {
            name: Piece(name, anywhere(name, rng))
            for name in AGENTS
            if position.pieces[name].status == "active" and not position.pieces[name].loaded
        }
        twin = VillageState(
            replace(position, pieces=position.pieces | strays, balance=position.balance + 7)
        )
        kept = [f"{name}:{order}" for name, order in orders[RED].items if name not in strays]
        other, others = resolved(twin, orders | {RED: twin.read_action(RED, " ".join(kept) or "-")})
        assert seen(others, BLUE) == seen(events, BLUE)
        assert other.view(BLUE, ()).blue == after.view(BLUE, ()).blue


@variants
def test_even_with_contact_red_learns_nothing_of_fuel_aid_or_what_blue_knows(variant):
    rng, compared = Random(variant), 0
    for state, orders, events, after in turns(variant):
        twin = VillageState(hide_blues_papers(state.position, rng))
        if orders[BLUE] not in twin.legal_actions(BLUE):
            continue
        other, others = resolved(twin, orders)
        assert seen(others, RED) == seen(events, RED)
        if not of_kind(events, ev.RanDry):  # Red sees that a towed vehicle has gone
            assert other.view(RED, ()).red == after.view(RED, ()).red
        compared += seen(others, BLUE) != seen(events, BLUE)
    assert compared


@pytest.mark.parametrize("variant", [1, 3])
def test_without_the_live_view_or_contact_reds_turn_is_the_same_whatever_blue_does(variant):
    contact = ev.Exploded | ev.Reported | ev.Captured
    rng, compared = Random(variant), 0
    for state, orders, events, after in turns(variant):
        twin = VillageState(hide_from_red(state.position, rng))
        other, others = resolved(twin, orders | {BLUE: rng.choice(twin.legal_actions(BLUE))})
        if not of_kind([*events, *others], contact):
            assert seen(others, RED) == seen(events, RED)
            assert other.view(RED, ()).red == after.view(RED, ()).red
            compared += seen(others, BLUE) != seen(events, BLUE)
    assert compared >= 5
