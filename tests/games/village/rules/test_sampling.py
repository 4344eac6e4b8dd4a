"""`view.sample` gives varied states, each of which fits all that the seat has seen."""

from functools import cache
from random import Random

import pytest

from boardgames.core.game import EVERYTHING, Outcome
from boardgames.games.village.rules import events as ev
from boardgames.games.village.rules.board import AGENTS, BLUE, RED, VEHICLES
from boardgames.games.village.rules.position import Ied
from boardgames.games.village.rules.stock import STANDARD
from tests.games.village.helpers import VARIANTS, games, loaded, of_kind, opening, seen, start

variants = pytest.mark.parametrize("variant", range(len(VARIANTS)))
seats = pytest.mark.parametrize("seat", [BLUE, RED], ids=["blue", "red"])
CONTACT = ev.Sighted | ev.Captured | ev.Exploded


@cache
def sampled(variant, seat):
    """(truth, view, samples) after each contact in a game, and at other moments now and then."""
    found, past = [], ()
    for number, played in enumerate(games(variant)[0].history):
        past += tuple(seen(played.events, seat))
        if of_kind(seen(played.events, seat), CONTACT) or number % 33 == 6:
            view, rng = played.state.view(seat, past), Random(number)
            found.append((played.state, view, [view.sample(rng) for _ in range(4)]))
    return found


def positions(variant, seat):
    """The truth is among them, which shows that what is asked of the samples is so."""
    for truth, view, samples in sampled(variant, seat):
        yield from ((state.position, view) for state in (truth, *samples))


def dated(view, kind):
    turn = 0
    for event in view.events:
        turn = event.turn if isinstance(event, ev.TurnBegan) else turn
        if isinstance(event, kind):
            yield turn, event


@variants
@seats
def test_a_sample_gives_the_same_view_and_the_same_choices(variant, seat):
    for truth, view, samples in sampled(variant, seat):
        for state in samples:
            assert state.view(seat, view.events) == view
            assert list(state.legal_actions(seat)) == list(truth.legal_actions(seat))
            assert state.position.reason == state.position.ending == truth.position.reason


@variants
def test_agents_fit_every_sighting_and_capture_and_the_lack_of_one(variant):
    for position, view in positions(variant, BLUE):
        for turn, event in dated(view, ev.Sighted | ev.Captured):
            agent, ago = position.pieces[event.piece], position.played - turn
            home = STANDARD.land.home_of(event.piece, position.maker_site)
            assert event.place != home
            if isinstance(event, ev.Captured):
                ago -= position.options.of(event.piece, "recruit_turns")
                assert agent.status == "captured" or ago >= 0
                assert STANDARD.land.distance(agent.name, home, agent.place) <= max(0, ago)
            elif all(each.piece != agent.name for each in of_kind(view.events, ev.Captured)):
                assert (
                    STANDARD.land.distance(agent.name, event.place, agent.place) <= ago + 1
                )  # if it crossed
        sighted = {e.piece for turn, e in dated(view, ev.Sighted) if turn == position.played}
        patrol, uav = position.pieces["patrol"], position.pieces["uav"]
        for agent in (position.pieces[name] for name in AGENTS):
            if agent.loaded and agent.place != STANDARD.land.home_of(
                agent.name, position.maker_site
            ):
                assert agent.place != uav.place or agent.name in sighted
                assert agent.place != patrol.place or agent.place in STANDARD.land.villages


@variants
def test_unknown_ieds_lie_only_where_one_can_have_been_laid_since_blue_looked(variant):
    for position, view in positions(variant, BLUE):
        blasts = {(turn, event.piece) for turn, event in dated(view, ev.Exploded)}
        clear = dict.fromkeys(STANDARD.land.roads, 6)
        for turn, event in dated(view, ev.Moved | ev.MakerTold):
            if isinstance(event, ev.MakerTold):
                clear = dict.fromkeys(STANDARD.land.roads, turn)
            elif event.piece != "uav" and (turn, event.piece) not in blasts:
                clear[event.end] = turn
        for road in STANDARD.land.roads:
            since = position.played - clear[road]
            assert position.ieds.count(Ied(road)) <= max(0, 1 + since // 4)
        assert Ied(position.pieces["patrol"].place) not in position.ieds


@variants
def test_reds_bank_has_paid_for_all_that_blue_has_seen(variant):
    for position, view in positions(variant, BLUE):
        options, captives = position.options, of_kind(view.events, ev.Captured)
        made = len(position.ieds) + len(of_kind(view.events, ev.Exploded))
        made += sum(event.piece != "smuggler" for event in captives)
        fines = sum(options.of(event.piece, "cost") for event in captives)
        assert position.balance <= max(0, options.bank_start - made * options.withdrawal - fines)


@variants
def test_vehicles_fit_what_red_has_seen_of_them(variant):
    for position, view in positions(variant, RED):
        options = position.options
        for turn, event in dated(view, ev.Exploded):
            if position.played < turn + options.of(event.piece, "repair_turns"):
                assert position.pieces[event.piece].status == "disabled"
        for turn, event in dated(view, ev.Reported):
            vehicle = position.pieces[event.piece]
            if vehicle.on_the_map and vehicle.place != "base":
                assert (
                    STANDARD.land.distance(vehicle.name, event.place, vehicle.place)
                    <= position.played - turn
                )
        left = {e.piece: turn for turn, e in dated(view, ev.Moved) if e.start == "base"}
        for vehicle in (position.pieces[name] for name in VEHICLES):
            burnt = STANDARD.land.distance(vehicle.name, "base", vehicle.place)
            if burnt and options.red_sees_all:
                burnt = position.played + 1 - left[vehicle.name]
            assert vehicle.fuel <= options.of(vehicle.name, "fuel") - burnt
        given = sum(e.village.state != "wants_aid" for e in of_kind(view.events, ev.VillageChanged))
        blasts = sum(event.piece == "convoy" for event in of_kind(view.events, ev.Exploded))
        assert given <= (options.aid_start - position.stock) / options.aid_load <= given + blasts


@variants
def test_red_works_out_which_ieds_blue_knows_of(variant):
    for truth, _, samples in sampled(variant, RED):
        for state in samples:
            assert state.position.ieds == truth.position.ieds
            assert state.position.site_told == truth.position.site_told


@pytest.mark.parametrize("sees_all", [0, 1])
@seats
def test_samples_vary_with_the_generator_and_with_nothing_else(sees_all, seat):
    chosen = [n for n, rules in enumerate(VARIANTS) if rules.get("red_sees_all", 1) == sees_all]
    moments = [moment for variant in chosen for moment in sampled(variant, seat)]
    varied = sum(any(state != samples[0] for state in samples) for *_, samples in moments)
    # With the vehicles in sight, only what happens inside the base is left to guess.
    assert varied / len(moments) > (0.15 if seat == RED and sees_all else 0.5)
    truth, view, _ = moments[-1]
    used = [view.sample(Random(seed)) for seed in range(3)][-1]
    assert truth.view(seat, view.events).sample(Random(2)) == used


@variants
@seats
def test_play_from_a_sample_ends(variant, seat):
    rng = Random(variant)
    for _, _, (state, *_) in sampled(variant, seat)[::2]:
        while not isinstance(waiting := state.waiting, Outcome):
            mover = waiting.seats[0]
            state, _ = state.after_action(mover, rng.choice(state.legal_actions(mover)))
            pieces = state.position.pieces.values()
            assert all(each.status == "active" or each.until > state.length for each in pieces)
        assert state.length <= state.position.options.turn_limit


def test_an_onlooker_can_sample_and_the_view_of_everything_gives_the_truth():
    match = games(0)[0]
    for moment in (match.until(40), match):
        view = moment.view(None)
        assert view.sample(Random(1)).view(None, view.events) == view
        assert moment.view(EVERYTHING).sample(Random(1)) == moment.state


@pytest.mark.parametrize("seat", [BLUE, RED, None, EVERYTHING])
def test_a_view_without_its_events_can_be_sampled(seat):
    for state in (opening(), start(convoy=loaded("valley", fuel=3), ieds=[Ied("river", True)])):
        view = state.view(seat, ())
        assert view.sample(Random(1)).view(seat, ()) == view
