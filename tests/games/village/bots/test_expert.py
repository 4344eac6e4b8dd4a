"""The styles of `strong`, and `expert`'s search."""

from random import Random

import pytest

from boardgames.bots.playout import quick_play
from boardgames.games.village.bots.prospects import blues_chance
from boardgames.games.village.bots.race import fewest_turns
from boardgames.games.village.bots.worlds import imagine, patrol_flows
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events as ev
from boardgames.games.village.rules.board import BLUE, RED, VEHICLES
from boardgames.games.village.rules.position import Ied
from boardgames.games.village.rules.resolution import Resolution
from boardgames.games.village.rules.state import VillageState
from tests.games.village.helpers import VARIANTS, WANTS_AID, WON, at, games, loaded, start, turns_of


def orders(name, state, seat, past=(), seed=0):
    view = state.view(seat, past)
    return GAME.bots[name].choose(view, state.legal_actions(seat), Random(seed)).by_piece


def test_rush_drives_home_where_the_others_wait_for_a_tow():
    ieds = [Ied("valley", known=True)]
    patrol = at("west", fuel=2)
    state = start(patrol=patrol, west=WANTS_AID, east=WANTS_AID, ieds=ieds, patrol_dry_turns=3)
    assert orders("strong", state, BLUE)["patrol"] == "wait"
    assert orders("strong:rush", state, BLUE)["patrol"] == "river"


def test_hold_stays_with_the_bomb_maker_while_the_other_village_wants_talks():
    state = start(patrol=at("west", fuel=10), west=WANTS_AID, site_told=True)
    assert orders("strong", state, BLUE)["patrol"] != "wait"
    assert orders("strong:hold", state, BLUE)["patrol"] == "wait"


def test_raid_leaves_its_talks_for_a_sighted_digger():
    state = start(patrol=at("west", fuel=10), played=1)
    past = ev.TurnBegan(1), ev.Sighted(1, "digger", "river", planting=False)
    assert orders("strong", state, BLUE, past)["patrol"] == "engage"
    assert orders("strong:raid", state, BLUE, past)["patrol"] == "river"


def test_reds_raid_is_caught_more_often_than_its_hold():
    def captures(style):
        bots, options = [GAME.bots["normal"], GAME.bots[style]], GAME.options.read({})
        endings = [quick_play(GAME, options, bots, seed, with_events=True) for seed in range(4)]
        return sum(isinstance(event, ev.Captured) for each in endings for event in each.events)

    assert captures("strong:raid") > captures("strong:hold")


@pytest.mark.parametrize("variant", range(len(VARIANTS)))
def test_the_imagined_players_give_only_legal_orders(variant):
    for state, *_ in list(turns_of(games(variant)[0]))[::12]:
        (world,) = imagine(state.view(RED, ()), 1, Random(variant))
        now = VillageState(world.position)
        for _ in range(12):
            given = world.drill.orders(now.position)
            for seat in (BLUE, RED):
                own = {name: o for name, o in given.items() if (name in VEHICLES) == (seat == BLUE)}
                assert own in [action.by_piece for action in now.legal_actions(seat)]
            now = VillageState(Resolution(now.position, given).now)
            if now.position.reason:
                break


def test_blue_never_wins_sooner_than_the_fewest_turns():
    won = [match for match in games(4) if match.outcome.reason == "sentiment"]
    assert won
    for match in won:
        for state, *_ in turns_of(match):
            assert fewest_turns(state.position) <= match.length - state.length


def test_blues_chance_rises_with_aid_given_and_falls_with_harm_and_mines():
    def chance(**settings):
        return blues_chance(start(**settings).position)

    assert 1 > chance(west=WON) > chance() > max(chance(strength=80), chance(ieds=["valley"])) > 0
    assert chance(played=60) == 0


def test_the_imagined_patrol_goes_to_its_talks():
    state = start(patrol=at("river", fuel=10), east=WON, patrol_fuel=40)
    first, *_ = patrol_flows(imagine(state.view(RED, ()), 10, Random(1)))
    assert first["river", "west"] > 0.7


def test_expert_sees_what_no_script_foresaw():
    """Blasts cost the Patrol nothing here, so it should clear the Convoy's way."""
    ieds = [Ied(road, known=True) for road in ("valley", "river", "quarry")]
    rules = {"patrol_damage": 0, "patrol_repair_turns": 1, "convoy_damage": 100}
    pieces = {"patrol": at("base", fuel=11), "convoy": loaded("base")}
    state = start(west=WANTS_AID, east=WON, ieds=ieds, **pieces, **rules)
    assert orders("strong", state, BLUE)["patrol"] == "refuel"
    assert orders("expert", state, BLUE)["patrol"] in ("valley", "river")
