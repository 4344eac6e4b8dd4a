"""The bots, the hint and the sampled worlds."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from boardgames.bots.choosing import ask, play_out
from boardgames.core.game import Bot
from boardgames.core.match import Match
from boardgames.games.village.bots.forecast import Forecast
from boardgames.games.village.bots.levels import BOTS
from boardgames.games.village.bots.normal_blue import NormalBlue
from boardgames.games.village.bots.normal_red import NormalRed
from boardgames.games.village.bots.suspicion import Suspicion
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.board import BLUE, RED
from boardgames.games.village.rules.options import QUICK, VillageOptions
from boardgames.games.village.rules.position import Ied, Village
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.text.hints import explain
from boardgames.games.village.text.names import title

VARIANTS = [
    {},
    QUICK.options,
    {"red_sees_all": 0},
    {"patrol_fuel": 2, "convoy_fuel": 2, "uav_fuel": 2},
    {"engage_turns": 0, "deliver_turns": 0, "plant_turns": 0, "build_turns": 0},
    {"engage_turns": 9, "plant_turns": 9, "build_turns": 9, "red_sees_all": 0},
    {"patrol_damage": 0, "convoy_damage": 100, "bank_start": 100},
]


class ThroughValley(NormalBlue):
    def risks(self, vehicle):
        return {road: 9 for road in STANDARD.land.roads if road != "valley"}


class Guard(NormalBlue):
    def patrol(self, patrol):
        if self.known.maker_site and self.nearest(patrol, "wants_aid"):
            return self.errand(patrol, self.known.maker_site)
        return super().patrol(patrol)


class Towed(NormalBlue):
    def go_home(self, vehicle):
        return WAIT if vehicle.name == "patrol" else super().go_home(vehicle)


def miner(road):
    class Miner(NormalRed):
        def dig(self, digger):
            is_safe = digger.place == road and road not in self.dangers
            return "plant" if is_safe else self.sneak(digger, road)

    return Miner


class MineSideRoad(NormalRed):
    def dig(self, digger):
        if digger.place in ("river", "quarry") and digger.place not in self.dangers:
            return "plant"
        near, far = ("river", "quarry") if self.site == "west" else ("quarry", "river")
        return self.sneak(digger, far if near in self.known.ieds else near)


def scripted(player):
    return Bot(lambda view, actions, rng: player(view, rng).orders(), "")


PLAYERS = BOTS | {
    "idle": Bot(lambda view, actions, rng: actions[0], "", needs_view=False),
    "valley": scripted(ThroughValley),
    "guard": scripted(Guard),
    "towed": scripted(Towed),
    "side-roads": scripted(MineSideRoad),
    **{f"mine-{road}": scripted(miner(road)) for road in STANDARD.land.roads},
}


def blue_wins(blue, red, seeds):
    """In how many of the games with these seeds."""
    players = [PLAYERS[blue], PLAYERS[red]]
    return sum(play_out(Match(GAME, seed=seed), players).winners == (BLUE,) for seed in seeds)


def decisions(options, blue, red):
    """The match and the seat, before each decision of one game."""
    match = Match(GAME, options, seed=1)
    match.roll()
    while not match.outcome:
        seat = match.to_move[0]
        yield match, seat
        match.play(seat, ask(match, seat, PLAYERS[(blue, red)[seat]]))


def state_with(pieces=None, **changes):
    """The Bomb Maker is in west; `pieces` gives the fields in which they differ from the setup."""
    position = VillageState.opening(VillageOptions()).after_chance(("west",))[0].position
    moved = {
        name: replace(position.pieces[name], **fields) for name, fields in (pieces or {}).items()
    }
    return VillageState(replace(position, pieces=position.pieces | moved, **changes))


def choices(name, state, seat, piece):
    """What a bot orders a piece to do, over several seeds."""
    view, actions = state.view(seat, ()), state.legal_actions(seat)
    return {dict(BOTS[name].choose(view, actions, Random(n)).items)[piece] for n in range(20)}


def hint(state, seat, text):
    return explain(state.view(seat, ()), state.read_action(seat, text))


def quiet_turns(count):
    return [events.TurnBegan(turn + 1) for turn in range(count)]


thinkers = pytest.mark.parametrize("name", ["normal", "strong"])


def test_bots_are_listed_in_order_with_short_summaries():
    assert [name for name in BOTS if name in GAME.levels] == list(GAME.levels)
    assert set(BOTS) == {*GAME.levels, *GAME.styles, "search"}
    assert all(len(bot.summary) < 60 for bot in BOTS.values())


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_bots_choose_legally_and_repeatably_and_leave_the_view_alone(options):
    for match, seat in decisions(options, "easy", "easy"):
        view, actions = match.view(seat), match.legal_actions(seat)
        before = deepcopy((view.common, view.own))
        for bot in (BOTS[name] for name in GAME.levels if not BOTS[name].slow):
            first, second = (bot.choose(view, actions, Random(1)) for _ in range(2))
            assert first == second
            assert first in actions
        assert (view.common, view.own) == before


@thinkers
def test_blue_shuns_a_known_ied(name):
    villages = {"west": Village(20), "east": Village(80, "won")}
    state = state_with(villages=villages, ieds=(Ied("valley", known=True),))
    assert choices(name, state, BLUE, "patrol") == {"river"}


@thinkers
def test_the_uav_turns_back_in_time(name):
    state = state_with({"uav": {"place": "valley", "fuel": 1}})
    assert choices(name, state, BLUE, "uav") == {"base"}


def test_strong_takes_a_tow_rather_than_a_fatal_blast():
    ieds = Ied("valley", known=True), Ied("river", known=True)
    state = state_with({"convoy": {"place": "west", "fuel": 2}}, ieds=ieds, strength=60)
    assert choices("strong", state, BLUE, "convoy") == {WAIT}


@thinkers
def test_a_carrier_keeps_out_of_a_guarded_village(name):
    pieces = {"patrol": {"place": "west"}, "financier": {"place": "market", "loaded": True}}
    state = state_with(
        pieces, villages=dict.fromkeys(STANDARD.land.villages, Village(20, "wants_aid"))
    )
    past = [events.VillageChanged(*each) for each in state.position.villages.items()]
    view = state.view(RED, (events.TurnBegan(1), *past))
    orders = BOTS[name].choose(view, state.legal_actions(RED), Random(0))
    assert ("financier", "west") not in orders.items


def test_strong_varies_its_play():
    assert len(choices("strong", state_with(), BLUE, "patrol")) > 1
    state = state_with({"digger": {"loaded": True}, "patrol": {"place": "quarry"}})
    assert len(choices("strong", state, RED, "digger")) > 1


def test_suspicion_grows_near_the_bomb_maker_and_ends_with_a_safe_drive():
    past = quiet_turns(20)
    past.insert(1, events.SiteTold("west", "east"))
    before = Suspicion(VillageOptions(), past)
    assert before.hidden_ied_chance("river") > 2 * before.hidden_ied_chance("quarry") > 0
    after = Suspicion(VillageOptions(), [*past, events.Moved("patrol", "base", "river")])
    assert after.hidden_ied_chance("river") == 0


def test_a_blast_points_to_the_nearer_village():
    blast = events.Moved("convoy", "base", "quarry"), events.Exploded("convoy", "quarry", 85)
    assert Suspicion(VillageOptions(), [*quiet_turns(15), *blast]).site_chance("east") > 0.7


def test_the_forecast_learns_a_habit():
    for match, seat in decisions({}, "valley", "idle"):
        if seat == RED and match.length > 30 and "patrol" not in match.view(RED).red.vehicles:
            flows = Forecast(match.view(RED), "patrol").flows()
            leaving = {
                road: sum(flow.get(("base", road), 0) for flow in flows)
                for road in STANDARD.land.roads
            }
            assert leaving["valley"] > leaving["river"] + leaving["quarry"]
            return
    pytest.fail("the Patrol never came home")


@pytest.mark.parametrize(
    ("weaker", "stronger"), [("random", "easy"), ("easy", "normal"), ("normal", "strong")]
)
def test_each_level_beats_the_one_below_on_both_sides(weaker, stronger):
    assert blue_wins(stronger, weaker, range(12)) > 6
    assert blue_wins(weaker, stronger, range(12)) < 6


@pytest.mark.parametrize("trick", ["idle", "valley", "guard", "towed"])
def test_no_one_trick_beats_strong_red(trick):
    assert blue_wins(trick, "strong", range(6)) < 3


@pytest.mark.parametrize("trick", ["idle", "mine-valley", "mine-ridge", "side-roads"])
def test_no_one_trick_beats_strong_blue(trick):
    assert blue_wins("strong", trick, range(6)) > 3


@pytest.mark.parametrize("options", VARIANTS[:4], ids=str)
def test_every_action_has_a_short_hint_that_names_its_pieces(options):
    for match, seat in decisions(options, "easy", "easy"):
        view = match.view(seat)
        for action in match.legal_actions(seat):
            text = explain(view, action)
            assert text.endswith(".")
            assert len(text) <= 170
            assert all(title(piece) in text for piece, _ in action.items)


def test_hints():
    assert hint(state_with(), BLUE, "patrol:valley convoy:load") == (
        "Patrol to Valley road on its way to talks. Convoy loads aid for a village. "
        "UAV waits at the base, saving fuel."
    )
    assert "known IED" in hint(state_with(ieds=(Ied("river", known=True),)), BLUE, "patrol:river")
    assert "IED" not in hint(state_with(ieds=(Ied("river"),)), BLUE, "patrol:river convoy:load")
    chase, past = state_with(played=1), (events.Sighted(1, "digger", "river", planting=True),)
    reason = explain(chase.view(BLUE, past), chase.read_action(BLUE, "patrol:river"))
    assert reason.startswith("Patrol to River road to catch the sighted Digger.")
    assert explain(state_with().view(RED, ()), Orders(())).endswith(".")
