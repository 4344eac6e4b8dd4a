"""Orders that last, and the run of turns, against a scripted other side."""

import pytest

from boardgames.games.village.rules.board import BLUE, RED
from boardgames.games.village.scene.draft import Draft
from boardgames.games.village.scene.missions import Mission
from boardgames.games.village.scene.run import Run
from tests.games.village.helpers import WANTS_AID, WON, at, loaded, piece, seen, start, turn


class Side:
    def __init__(self, seat, state):
        self.seat, self.state, self.events = seat, state, ()
        self.draft = Draft(state.view(seat, ()))
        self.run = Run(self.draft)

    def send(self, name, place, repeats=False):
        self.draft.send(name, self.draft.pilot.mission_to(name, place, repeats=repeats))
        return self

    def step(self, others=""):
        orders = self.draft.action()
        self.state, events = turn(self.state, f"{orders} {others}")
        self.events += tuple(seen(events, self.seat))
        self.draft.open(self.state.view(self.seat, self.events))
        self.run.follow()
        return orders.by_piece

    def orders(self, name, turns):
        return " ".join(self.step().get(name, "-") for _ in range(turns))

    def run_on(self, *others):
        """The turns played, and why they stopped."""
        self.run.start()
        script, turns = iter(others), 0
        while self.run.going:
            self.step(next(script, ""))
            turns += 1
        return turns, self.run.reasons


def test_a_job_fetches_its_load_waits_until_it_can_be_done_and_ends():
    blue = Side(BLUE, start()).send("patrol", "west").send("convoy", "west")
    assert blue.orders("convoy", 8) == "load - valley west wait deliver - wait"
    assert (blue.draft.missions, blue.state.position.villages["west"].sentiment) == ({}, 40)


@pytest.mark.parametrize("convoy", [at("base"), at("east", fuel=5), loaded("ridge", fuel=9)])
def test_the_forecast_is_what_happens(convoy):
    blue = Side(BLUE, start(west=WANTS_AID, convoy=convoy)).send("convoy", "west")
    forecast = blue.draft.forecasts["convoy"]
    assert blue.run_on() == (forecast.turns, ["Convoy delivers aid at West village."])
    assert (piece(blue.state, "convoy").fuel, forecast.waits) == (forecast.fuel, False)


@pytest.mark.parametrize("options", [{}, {"patrol_fuel": 7, "convoy_fuel": 6, "uav_fuel": 2}])
def test_standing_orders_win_a_village_and_never_run_dry(options):
    blue = Side(BLUE, start(**options))
    blue.send("patrol", "east", True).send("convoy", "east", True).send("uav", "valley", True)
    assert blue.run_on()[1][0] == "East village is won over!"
    assert not [event for event in blue.events if type(event).__name__ == "RanDry"]
    assert list(blue.draft.missions) == ["uav"]


def test_reds_standing_orders_plant_one_ied_after_another():
    red = Side(RED, start()).send("digger", "river", True)
    red.send("financier", "west", True).send("smuggler", "west", True).orders("digger", 18)
    assert [ied.road for ied in red.state.position.ieds] == ["river", "river"]


def test_a_loaded_agent_holds_back_from_the_patrol_and_slips_in_during_talks():
    state = start(patrol="west", financier=loaded("market"))
    red = Side(RED, state).send("financier", "west")
    assert red.run_on() == (3, ["The Patrol bars the Financier’s way."])
    assert red.run_on("patrol:engage") == (3, ["Financier pays the Bomb Maker at West village."])


def test_a_way_shuns_known_ieds_and_offers_the_other_road():
    blue = Side(BLUE, start()).send("patrol", "west")
    assert list(blue.draft.other_roads("patrol")) == ["river"]
    blue = Side(BLUE, start(digger=loaded("valley"), plant_turns=0)).send("uav", "valley")
    blue.step("digger:plant")
    assert blue.send("patrol", "west").draft.forecasts["patrol"].path == ("river", "west")
    assert not list(blue.draft.other_roads("patrol"))


@pytest.mark.parametrize(
    ("setting", "order", "turns", "reason"),
    [
        ({}, ("uav", "west"), 2, "UAV has arrived at West village."),
        ({"ieds": ["valley"]}, ("patrol", "west"), 1, "An IED on Valley road hits the Patrol"),
        ({"digger": loaded("valley")}, ("uav", "east"), 1, "UAV sights the Digger at Valley"),
        ({"uav": at("valley", fuel=3)}, ("patrol", "west"), 2, "UAV: Too little fuel"),
        ({"convoy_fuel": 40, "east": WON}, ("convoy", "west"), 14, "No job has been done for 12"),
    ],
)
def test_a_run_stops_and_says_why(setting, order, turns, reason):
    played, reasons = Side(BLUE, start(**setting)).send(*order).run_on()
    assert (played, reasons[0][: len(reason)]) == (turns, reason)


def test_red_is_stopped_when_an_ied_is_ready_and_the_digger_has_no_order():
    red = Side(RED, start()).send("financier", "west", True).send("smuggler", "west", True)
    assert red.run_on()[1] == ["The Bomb Maker has an IED ready."]


def test_a_blast_ends_a_single_job_but_not_a_standing_order():
    state = start(ieds=["valley", "valley"], convoy=loaded("base"))
    blue = Side(BLUE, state).send("patrol", "west", True).send("convoy", "west")
    blue.step()
    assert blue.draft.missions == {"patrol": Mission("west", "engage", repeats=True)}
