"""The eleven worked examples that came with the rules."""

from boardgames.games.village.rules.board import BLUE, RED
from boardgames.games.village.rules.events import Captured, Exploded, Sighted
from boardgames.games.village.rules.position import Ied, Village
from tests.games.village.helpers import (
    WANTS_AID,
    WON,
    at,
    blue,
    ending,
    idle,
    loaded,
    menu,
    of_kind,
    piece,
    play,
    standing,
    start,
    turn,
)

LAST_DELIVERY = {
    "west": WON,
    "east": Village(60, "wants_aid"),
    "stock": 300,
    "convoy": loaded("east"),
}


def test_example_1_opening():
    state = play(start(played=0), "patrol:valley convoy:load financier:withdraw smuggler:fetch")
    assert (piece(state, "patrol").fuel, state.position.balance) == (11, 1100)
    assert standing(state, "convoy") == ("base", "busy", 1)
    carrying = [name for name, each in state.position.pieces.items() if each.loaded]
    assert carrying == ["financier", "smuggler"]
    state = idle(state, 1)
    assert (piece(state, "convoy").loaded, piece(state, "convoy").status) == (True, "active")
    assert (state.position.stock, piece(state, "patrol").fuel) == (800, 10)


def test_example_2_last_delivery():
    state = play(start(**LAST_DELIVERY), "convoy:deliver")
    assert state.position.villages["east"].sentiment == 60
    state = idle(state, 1)
    assert (state.position.villages["east"], state.position.stock) == (WON, 200)
    assert ending(state) == ("sentiment", (BLUE,))


def test_example_3_both_goals():
    state = start(**LAST_DELIVERY, strength=70, ieds=["river"])
    state = play(state, "convoy:deliver", "patrol:river")
    assert (state.position.villages["east"], state.position.strength) == (WON, 50)
    assert ending(state) == ("strength", (RED,))


def test_example_4_one_ied_two_vehicles():
    state = play(start(ieds=["valley"], convoy=loaded("base")), "patrol:valley convoy:valley")
    assert (state.position.strength, state.position.ieds) == (80, ())
    assert standing(state, "patrol") == ("base", "disabled", 3)
    convoy = piece(state, "convoy")
    assert (convoy.place, convoy.loaded, convoy.fuel) == ("valley", True, 11)
    assert not menu(idle(state, 2), "patrol")
    assert menu(idle(state, 3), "patrol")


def test_example_5_lost_aid():
    state = play(start(stock=600, convoy=loaded("base"), ieds=["river"]), "convoy:river")
    assert (state.position.strength, state.position.stock) == (85, 500)
    assert ending(state) == ("aid_short", (RED,))


def test_example_6_crossing():
    pieces = {"patrol": "west", "financier": loaded("market")}
    orders = "patrol:market financier:west"
    state, events = turn(start(**pieces), orders)
    assert of_kind(events, Captured) == [Captured(10, "financier", "market")]
    assert standing(state, "financier") == ("east", "captured", 3)
    assert not piece(state, "financier").loaded
    assert (state.position.balance, blue(state).maker_site) == (1100, "west")
    poor = play(start(**pieces, balance=150), orders)
    assert (poor.position.balance, ending(poor)) == (50, ("bankrupt", (BLUE,)))


def test_example_7_crossing_at_home():
    state = play(start(patrol="river", digger=loaded("west")), "patrol:west digger:river")
    assert standing(state, "digger") == ("river", "active", 0)


def test_example_8_under_cover_of_talks():
    state = start(patrol="west", financier=loaded("market"), smuggler=loaded("ridge"))
    state = play(
        state, "patrol:engage financier:west", "financier:pay smuggler:west", "smuggler:supply"
    )
    assert {each.status for each in state.position.pieces.values()} == {"active"}
    assert (state.position.villages["west"], piece(state, "patrol").fuel) == (WANTS_AID, 9)
    assert state.position.maker == "building"
    assert idle(state, 1).position.maker == "ready"


def test_example_9_double_capture():
    agents = {"financier": loaded("west"), "smuggler": loaded("west")}
    state = start(patrol="valley", **agents, ieds=["quarry", "river"])
    state = play(state, "patrol:west financier:pay")
    assert [piece(state, name).status for name in agents] == ["captured"] * 2
    assert (state.position.balance, state.position.maker) == (1050, "wants_money")
    assert (blue(state).maker_site, blue(state).ieds) == ("west", ("quarry",))


def test_example_10_watched_planting():
    state = play(start(digger=loaded("valley")), "digger:plant")
    state, events = turn(state, "uav:valley convoy:valley")
    assert not of_kind(events, Exploded)
    assert of_kind(events, Sighted) == [Sighted(11, "digger", "valley", True, seen_by=(BLUE,))]
    assert state.position.ieds == (Ied("valley", known=True),)
    state = play(state, "convoy:west")
    assert state.position.strength == 100
    state = play(state, "convoy:valley")
    assert (state.position.strength, blue(state).ieds) == (85, ())


def test_example_11_last_drop():
    state = start(convoy=loaded("west", fuel=1), uav=at("river", fuel=1), west=WANTS_AID)
    state = play(state, "convoy:deliver uav:base")
    assert (standing(state, "uav"), piece(state, "uav").fuel) == (("base", "active", 0), 1)
    assert standing(state, "convoy") == ("base", "dry", 6)
    assert not menu(idle(state, 5), "convoy")
    state = idle(state, 6)
    convoy = piece(state, "convoy")
    assert (state.length, convoy.status, convoy.fuel, convoy.loaded) == (16, "active", 12, True)
    assert state.position.villages["west"] == WANTS_AID
