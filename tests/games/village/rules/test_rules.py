"""Rules V1-V20 and the options. test_secrets.py goes further into V18 and V19."""

import pytest

from boardgames.core.errors import IllegalStepError, OptionError
from boardgames.core.game import Clock, Decision
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events as ev
from boardgames.games.village.rules.board import AGENTS, BLUE, PIECES, RED, VEHICLES
from boardgames.games.village.rules.knowledge import Watched
from boardgames.games.village.rules.options import QUICK, VillageOptions
from boardgames.games.village.rules.position import Ied, Piece, Village
from boardgames.games.village.rules.stock import STANDARD
from tests.games.refusals import refused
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
    opening,
    piece,
    play,
    red,
    seen,
    standing,
    start,
    submit,
    turn,
)

cases = pytest.mark.parametrize
KNOWN_VALLEY = Ied("valley", known=True)


def test_the_map_has_twelve_links_that_run_both_ways():
    links = {
        (place, linked) for place in STANDARD.land.links for linked in STANDARD.land.links[place]
    }
    assert links == {(linked, place) for place, linked in links}
    assert (len(STANDARD.land.links), len(links)) == (9, 24)


@cases(("site", "bank"), [("west", "east"), ("east", "west")])
def test_v1_the_bank_is_in_the_other_village(site, bank):
    assert "withdraw" in menu(start(site, financier=bank), "financier")
    assert "withdraw" not in menu(start(site, financier=site), "financier")
    assert "pay" in menu(start(site, financier=loaded(site)), "financier")


def test_v2_the_site_is_an_even_draw_that_only_red_sees():
    draw = opening().waiting
    assert (draw.cards, draw.seen_by) == ((("west", 1), ("east", 1)), (RED,))
    assert draw.write(draw.read("maker east")) == "maker east"
    with pytest.raises(IllegalStepError):
        draw.read("maker base")


def test_v2_set_up():
    state = start("east", played=0)
    position = state.position
    assert list(position.pieces.values()) == [
        Piece("patrol", "base", 12),
        Piece("convoy", "base", 12),
        Piece("uav", "base", 6),
        Piece("financier", "west"),
        Piece("smuggler", "border"),
        Piece("digger", "east"),
    ]
    assert position.villages == {"west": Village(20), "east": Village(20)}
    assert (position.strength, position.stock, position.balance) == (100, 800, 1200)
    assert (position.maker, position.ieds, state.view(BLUE, ()).common.turn) == (
        "wants_money",
        (),
        1,
    )


def test_v2_options_give_the_opening_figures():
    position = start(sentiment_start=45, strength_start=90, aid_start=400, bank_start=100).position
    assert (position.strength, position.stock, position.balance) == (90, 400, 100)
    assert position.villages["east"] == Village(45)


def test_v3_a_menu_is_wait_then_moves_then_actions():
    state = start(convoy=at("base", fuel=3))
    assert menu(state, "convoy") == ["wait", "valley", "river", "quarry", "refuel", "load"]


@cases("name", PIECES)
def test_v3_where_a_piece_may_go(name):
    barred = {"border"} if name in VEHICLES else {"base"}
    if name == "smuggler":
        barred |= {"market", "valley", "river", "quarry"}
    assert {
        end for place in STANDARD.land.links for end in STANDARD.land.moves(name, place)
    } == set(STANDARD.land.links) - barred


def test_v3_legality_is_judged_at_the_start_of_the_turn():
    state = start(financier=loaded("west"), smuggler=loaded("west"))
    with refused(GAME, "wants money"):
        turn(state, "financier:pay smuggler:supply")


@cases("order", ["wait", "valley"])
def test_v3_an_action_cannot_be_called_off(order):
    with refused(GAME, r"busy.*V3"):
        play(start(), "convoy:load", f"convoy:{order}")


def test_v3_a_side_with_no_active_piece_has_one_automatic_choice():
    state = start(**{name: {"status": "captured", "until": 12} for name in AGENTS})
    assert state.waiting == Decision((BLUE, RED), private=True)
    assert list(state.legal_actions(RED)) == [state.automatic_action(RED)]
    assert (str(state.automatic_action(RED)), state.automatic_action(BLUE)) == ("-", None)


def test_v4_the_turn_resolves_once_both_have_submitted_in_either_order():
    half, events = submit(start(), RED, "smuggler:ridge")
    assert (half.waiting, events) == (Decision((BLUE,), private=True), [])
    assert piece(half, "smuggler").place == "border"
    assert submit(half, BLUE, "uav:river") == turn(start(), "uav:river smuggler:ridge")


def test_v4_each_turn_has_one_clock():
    state = start(turn_seconds=30)
    assert state.clock == submit(state, BLUE, "-")[0].clock == Clock("turn 10", 30, per_seat=True)
    assert idle(state, 1).clock.name == "turn 11"


def test_v4_at_time_out_missing_orders_are_wait():
    assert start().after_timeout() == turn(start())
    half, _ = submit(start(), BLUE, "uav:river")
    assert half.after_timeout() == turn(start(), "uav:river")


def test_v4_no_time_out_without_a_clock():
    for state in (start(turn_seconds=0), opening(), idle(start(turn_limit=10), 1)):
        assert state.clock is None
        with refused(GAME, "V4"):
            state.after_timeout()


# An order, a position that allows it, its option, its duration, and what it changes.
ACTIONS = [
    ("patrol:refuel", {"patrol": {"fuel": 2}}, "patrol_refuel_turns", 1, {"fuel": 12}),
    ("convoy:refuel", {"convoy": {"fuel": 11}}, "convoy_refuel_turns", 1, {"fuel": 12}),
    ("uav:refuel", {"uav": {"fuel": 1}}, "uav_refuel_turns", 2, {"fuel": 6}),
    ("patrol:engage", {"patrol": "west"}, "engage_turns", 2, {"west": WANTS_AID}),
    ("convoy:load", {}, "load_turns", 1, {"loaded": True}),
    (
        "convoy:deliver",
        {"convoy": loaded("west"), "west": WANTS_AID},
        "deliver_turns",
        1,
        {"loaded": False, "stock": 700, "west": Village(40)},
    ),
    ("financier:withdraw", {"balance": 100}, None, 0, {"loaded": True, "balance": 0}),
    (
        "financier:pay",
        {"financier": loaded("west")},
        None,
        0,
        {"loaded": False, "maker": "wants_supplies"},
    ),
    ("smuggler:fetch", {}, None, 0, {"loaded": True}),
    (
        "smuggler:supply",
        {"smuggler": loaded("west"), "maker": "wants_supplies"},
        None,
        0,
        {"loaded": False, "maker": "building"},
    ),
    ("digger:collect", {"maker": "ready"}, None, 0, {"loaded": True, "maker": "wants_money"}),
    (
        "digger:plant",
        {"digger": loaded("ridge")},
        "plant_turns",
        1,
        {"loaded": False, "ieds": (Ied("ridge"),)},
    ),
]


def facts(state, name):
    position, actor = state.position, piece(state, name)
    found = {key: getattr(position, key) for key in ("stock", "balance", "maker", "ieds")}
    fuel = actor.fuel if actor.place == "base" else None
    return found | position.villages | {"loaded": actor.loaded, "fuel": fuel}


def check_action(state, order, turns, effect):
    name = order.split(":")[0]
    before, state = facts(state, name), play(state, order)
    for left in range(turns, 0, -1):
        assert (standing(state, name)[1:], facts(state, name)) == (("busy", left), before)
        state = idle(state, 1)
    assert (piece(state, name).status, facts(state, name)) == ("active", before | effect)


@cases("action", ACTIONS, ids=lambda action: action[0])
def test_v5_effect_and_duration(action):
    order, setting, _, turns, effect = action
    check_action(start(**setting), order, turns, effect)


@cases(
    ("order", "setting", "why"),
    [
        ("uav:refuel", {}, "tank is full"),
        ("uav:refuel", {"uav": at("river", fuel=2)}, "at the base"),
        ("patrol:engage", {"patrol": "market"}, "in a village"),
        ("patrol:engage", {"patrol": "west", "west": WANTS_AID}, "wants aid"),
        ("patrol:engage", {"patrol": "west", "west": WON}, "is won"),
        ("convoy:engage", {"convoy": "west"}, "cannot engage"),
        ("convoy:load", {"convoy": "river"}, "at the base"),
        ("convoy:load", {"convoy": loaded("base")}, "already loaded"),
        ("convoy:load", {"stock": 99}, "too little aid"),
        ("convoy:deliver", {"convoy": "west", "west": WANTS_AID}, "no aid"),
        ("convoy:deliver", {"convoy": loaded("west")}, "wants talks"),
        ("convoy:deliver", {"convoy": loaded("river")}, "in a village"),
        ("financier:withdraw", {"financier": "west"}, "at the Bank"),
        ("financier:withdraw", {"financier": loaded("east")}, "already loaded"),
        ("financier:withdraw", {"balance": 99}, "too little money"),
        ("financier:pay", {"financier": "west"}, "no money"),
        ("financier:pay", {"financier": loaded("east")}, "at the Bomb Maker"),
        ("financier:pay", {"financier": loaded("west"), "maker": "ready"}, "IED ready"),
        ("smuggler:fetch", {"smuggler": "ridge"}, "at the border"),
        ("smuggler:fetch", {"smuggler": loaded("border")}, "already loaded"),
        ("smuggler:supply", {"smuggler": "west", "maker": "wants_supplies"}, "no supplies"),
        ("smuggler:supply", {"smuggler": loaded("east")}, "at the Bomb Maker"),
        ("smuggler:supply", {"smuggler": loaded("west")}, "wants money"),
        ("digger:collect", {"maker": "building"}, "is building"),
        ("digger:collect", {"digger": "east", "maker": "ready"}, "at the Bomb Maker"),
        ("digger:collect", {"digger": loaded("west"), "maker": "ready"}, "already loaded"),
        ("digger:plant", {"digger": "river"}, "no IED"),
        ("digger:plant", {"digger": loaded("west")}, "on a road"),
        ("digger:plant", {"digger": loaded("border")}, "on a road"),
    ],
)
def test_v5_needs(order, setting, why):
    state, (name, action) = start(**setting), order.split(":")
    assert action not in menu(state, name)
    with refused(GAME, f"{why}.*V5"):
        turn(state, order)


def test_v5_options_give_the_amounts():
    state = start(convoy=loaded("west"), west=WANTS_AID, aid_load=30, withdrawal=250)
    position = play(state, "convoy:deliver financier:withdraw", "").position
    assert (position.stock, position.balance) == (770, 950)


@cases("turns", [0, 4])
@cases("action", [action for action in ACTIONS if action[2]], ids=lambda action: action[0])
def test_v6_durations_follow_the_options(action, turns):
    order, setting, option, _, effect = action
    check_action(start(**setting, **{option: turns}), order, turns, effect)


def test_v6_a_withdrawal_fails_if_a_capture_has_emptied_the_bank():
    state = start(patrol="ridge", smuggler=loaded("ridge"), balance=120, maker="ready")
    state, events = turn(state, "financier:withdraw")
    assert (state.position.balance, piece(state, "financier")) == (70, Piece("financier", "east"))
    assert of_kind(seen(events, RED), ev.WithdrawalFailed)


@cases(
    ("options", "village"),
    [
        ({"sentiment_gain": 59}, Village(79, "wants_talks")),
        ({"sentiment_gain": 60}, WON),
        ({"sentiment_gain": 100}, Village(100, "won")),
        ({"sentiment_target": 40}, Village(40, "won")),
    ],
)
def test_v7_a_delivery_raises_sentiment(options, village):
    state = start(convoy=loaded("west"), west=WANTS_AID, **options)
    assert play(state, "convoy:deliver", "").position.villages["west"] == village


@cases("turns", [0, 1, 5])
def test_v8_building_takes_its_turns(turns):
    state = start(smuggler=loaded("west"), maker="wants_supplies", build_turns=turns)
    state = play(state, "smuggler:supply")
    for _ in range(turns):
        assert (red(state).maker, red(state).maker_until) == ("building", 10 + turns)
        state = idle(state, 1)
    assert state.position.maker == "ready"


def test_v8_the_patrol_does_not_disturb_the_maker():
    state = idle(start(patrol="west", maker="building", maker_until=11), 2)
    assert (state.position.maker, blue(state).maker_site) == ("ready", "")


def test_v9_a_blast_comes_before_a_capture():
    state = play(start(ieds=["river"], digger=loaded("river")), "patrol:river")
    assert [piece(state, name).status for name in ("patrol", "digger")] == ["disabled", "active"]


def test_v9_the_steps_come_in_order():
    state = start(
        patrol=at("west", fuel=1),
        uav="west",
        financier=loaded("west"),
        ieds=["river"],
        maker="building",
        maker_until=10,
    )
    _, events = turn(state, "convoy:river smuggler:fetch")
    assert [type(event) for event in events] == [
        *(ev.TurnBegan, ev.Moved, ev.Exploded, ev.Sighted, ev.Captured, ev.SiteTold),
        *(ev.Finished, ev.IedBuilt, ev.RanDry),
    ]


def test_v9_a_delivery_finishes_on_the_last_drop_of_fuel():
    state = play(start(convoy=loaded("west", fuel=2), west=WANTS_AID), "convoy:deliver", "")
    assert (state.position.villages["west"], piece(state, "convoy").status) == (Village(40), "dry")


@cases("name", ["patrol", "convoy"])
def test_v10_damage_and_repairs_follow_the_options(name):
    state = start(ieds=["river"], **{f"{name}_damage": 7, f"{name}_repair_turns": 5})
    state = play(state, f"{name}:river")
    assert (state.position.strength, state.position.stock, state.position.ieds) == (93, 800, ())
    assert standing(state, name) == ("base", "disabled", 5)


def test_v10_strength_stops_at_0():
    state = start(ieds=["river"], strength=10, strength_floor=0)
    assert play(state, "patrol:river").position.strength == 0


def test_v10_a_load_is_lost():
    state = play(start(ieds=["river"], convoy=loaded("base")), "convoy:river")
    assert (state.position.stock, piece(state, "convoy").loaded) == (700, False)


@cases("orders", ["", "patrol:west", "uav:river", "digger:river"])
def test_v10_only_driving_in_sets_it_off(orders):
    position = play(start(ieds=["river"], patrol="river"), orders).position
    assert (position.strength, position.ieds) == (100, (Ied("river"),))


def test_v10_each_vehicle_uses_up_one():
    position = play(start(ieds=["valley"] * 3), "patrol:valley convoy:valley").position
    assert (position.strength, position.ieds) == (65, (Ied("valley"),))


@cases(
    ("ieds", "left"),
    [
        (["valley", "river", "valley"], (Ied("river"), Ied("valley"))),
        (["valley", "river", KNOWN_VALLEY], (Ied("valley"), Ied("river"))),
        ([KNOWN_VALLEY, "river", KNOWN_VALLEY], (Ied("river"), KNOWN_VALLEY)),
    ],
)
def test_v10_the_oldest_known_goes_first_or_else_the_oldest(ieds, left):
    assert play(start(ieds=ieds), "patrol:valley").position.ieds == left


def test_v11_a_vehicle_recovers_with_a_full_tank():
    state = play(start(ieds=["river"], patrol=at("west", fuel=4)), "patrol:river")
    assert standing(idle(state, 2), "patrol") == ("base", "disabled", 1)
    assert piece(idle(state, 3), "patrol") == Piece("patrol", "base", 12)


def test_v11_an_unfinished_action_is_lost():
    state = play(start(digger=loaded("river")), "digger:plant", "patrol:river", "", "", "")
    assert (piece(state, "digger"), state.position.ieds) == (Piece("digger", "west"), ())


def test_v11_a_piece_out_of_action_meets_nobody():
    state = start(red_sees_all=0, uav="west", digger={"status": "captured", "until": 10})
    state, events = turn(state)
    assert not of_kind(events, ev.Reported)
    assert of_kind(turn(state)[1], ev.Reported)


@cases(
    ("patrol", "digger", "orders", "places"),
    [
        ("valley", "valley", "", ["valley"]),
        ("base", "west", "patrol:valley digger:valley", ["valley"]),
        ("valley", "valley", "patrol:east digger:east", ["east"]),
        ("valley", "east", "patrol:east digger:valley", ["east"]),
        ("east", "valley", "patrol:valley digger:east", ["valley"]),
        ("valley", "east", "patrol:east digger:market", []),
        ("valley", "valley", "digger:east", []),
        ("east", "valley", "patrol:market digger:east", []),
    ],
)
def test_v12_meetings(patrol, digger, orders, places):
    _, events = turn(start(patrol=patrol, digger=loaded(digger)), orders)
    assert [event.place for event in of_kind(events, ev.Captured)] == places


@cases(
    ("setting", "orders", "exposed"),
    [
        ({"digger": "east"}, "", False),
        ({"digger": loaded("east")}, "", True),
        ({"financier": loaded("east")}, "", False),
        ({"financier": loaded("market")}, "{}:market financier:east", False),
        ({"site": "east", "financier": loaded("east")}, "financier:pay", True),
        (
            {"site": "east", "smuggler": loaded("east"), "maker": "wants_supplies"},
            "smuggler:supply",
            True,
        ),
        ({"site": "east", "maker": "ready"}, "digger:collect", False),
    ],
)
@cases(("vehicle", "kind"), [("patrol", ev.Captured), ("uav", ev.Sighted)])
def test_v13_exposure(vehicle, kind, setting, orders, exposed):
    _, events = turn(start(**setting, **{vehicle: "east"}), orders.format(vehicle))
    assert bool(of_kind(events, kind)) == exposed


def test_v14_a_sighting_after_a_crossing_is_at_the_uav():
    _, events = turn(start(uav="east", smuggler=loaded("ridge")), "uav:ridge smuggler:east")
    assert of_kind(events, ev.Sighted) == [
        ev.Sighted(10, "smuggler", "ridge", False, seen_by=(BLUE,))
    ]


def test_v14_one_look_at_the_planting_makes_the_ied_known_once_laid():
    state = start(digger=loaded("river"), plant_turns=2)
    state = play(state, "digger:plant uav:river", "uav:base")
    assert blue(state).ieds == ()
    state = idle(state, 1)
    assert (blue(state).ieds, state.position.plant_watched) == (("river",), False)


def test_v14_a_look_before_or_after_the_planting_finds_no_ied():
    state = start(digger=loaded("river"))
    state = play(state, "uav:river", "digger:plant uav:base", "", "uav:river")
    assert state.position.ieds == (Ied("river"),)


def test_v14_a_planting_that_is_broken_off_does_not_mark_the_next():
    state = play(start(digger=loaded("river")), "digger:plant uav:river", "patrol:river")
    assert (state.position.ieds, state.position.plant_watched) == ((), False)


def test_v14_the_convoy_sights_nothing():
    _, events = turn(start(convoy="river", digger=loaded("river")))
    assert seen(events, BLUE) == [ev.TurnBegan(10)]


@cases(("name", "home"), [("financier", "east"), ("smuggler", "border"), ("digger", "west")])
def test_v15_cost_and_recruiting_follow_the_options(name, home):
    settings = {name: loaded("ridge"), f"{name}_cost": 70, f"{name}_recruit_turns": 5}
    state = idle(start(patrol="ridge", **settings), 1)
    assert (state.position.balance, standing(state, name)) == (1130, (home, "captured", 5))


def test_v15_the_recruit_arrives_even_if_unpaid():
    state = idle(start(patrol="ridge", smuggler=loaded("ridge"), balance=20, maker="ready"), 4)
    assert (state.position.balance, piece(state, "smuggler")) == (0, Piece("smuggler", "border"))


@cases("turns", [0, 2])
def test_v15_an_engaging_patrol_notices_nobody(turns):
    state = start(patrol="east", digger=loaded("east"), engage_turns=turns)
    for orders in ["patrol:engage", *[""] * turns]:
        state, events = turn(state, orders)
        assert not of_kind(events, ev.Captured | ev.Sighted)
    assert piece(idle(state, 1), "digger").status == "captured"


def test_v16_captives_tell_the_site_then_an_ied_then_the_makers_state():
    agents = {name: loaded("ridge") for name in AGENTS}
    state = start(patrol="ridge", **agents, ieds=[KNOWN_VALLEY, "river"], maker="ready")
    assert seen(turn(state)[1], BLUE)[1:] == [
        ev.Captured(10, "financier", "ridge"),
        ev.SiteTold("west", "east", seen_by=(BLUE,)),
        ev.Captured(10, "smuggler", "ridge"),
        ev.IedLearned("river", "captive", seen_by=(BLUE,)),
        ev.Captured(10, "digger", "ridge"),
        ev.MakerTold(10, "ready", seen_by=(BLUE,)),
    ]


def test_v17_leaving_and_standing_burn_fuel_and_arriving_does_not():
    state, fuel = start(), []
    for orders in ("uav:river", "", "uav:base", ""):
        state = play(state, orders)
        fuel.append(piece(state, "uav").fuel)
    assert fuel == [5, 4, 4, 4]


@cases("name", VEHICLES)
def test_v17_a_dry_vehicle_is_towed_home_past_any_ied(name):
    options = {f"{name}_fuel": 2, f"{name}_dry_turns": 4}
    state = idle(start(**{name: "west"}, **options, ieds=["river", "valley"]), 2)
    assert standing(state, name) == ("base", "dry", 4)
    assert (state.position.strength, len(state.position.ieds)) == (100, 2)
    assert piece(idle(state, 4), name) == Piece(name, "base", 2)


def test_v18_blue_sees_its_own_side_and_the_known_ieds():
    state = start(ieds=["river", KNOWN_VALLEY], convoy=loaded("west", fuel=3), stock=700)
    view = state.view(BLUE, ())
    assert view.blue.pieces == {name: piece(state, name) for name in VEHICLES}
    assert (view.blue.stock, view.blue.ieds, view.blue.maker_site) == (700, ("valley",), "")
    assert view.red is None


def test_v19_red_watches_vehicles_outside_the_base():
    state = start(patrol="west", convoy=loaded("east"), east=WANTS_AID, uav={"fuel": 1})
    state = play(state, "patrol:engage convoy:deliver uav:refuel")
    assert red(state).vehicles == {
        "patrol": Watched("west", "engage"),
        "convoy": Watched("east", "deliver"),
    }
    assert state.view(RED, ()).blue is None


def test_v19_red_sees_its_own_side_and_every_ied():
    state = start(ieds=[KNOWN_VALLEY, "river"])
    assert red(state).pieces == {name: piece(state, name) for name in AGENTS}
    assert (red(state).ieds, red(state).balance) == (("river", "valley"), 1200)


@cases(
    ("setting", "orders", "reports"),
    [
        ({}, "uav:river", []),
        ({"uav": "river"}, "uav:west", [("uav", "west", "")]),
        ({"convoy": "river"}, "convoy:west digger:river", [("convoy", "west", "")]),
        ({"patrol": "west", "digger": "river"}, "patrol:engage", [("patrol", "west", "engage")]),
        (
            {"convoy": loaded("west"), "west": WANTS_AID, "digger": "river"},
            "convoy:deliver",
            [("convoy", "west", "deliver")],
        ),
    ],
)
def test_v19_without_the_live_view_red_gets_reports(setting, orders, reports):
    state, events = turn(start(red_sees_all=0, **setting), orders)
    told = of_kind(seen(events, RED), ev.Reported)
    assert [(event.piece, event.place, event.doing) for event in told] == reports
    assert red(state).vehicles == {}


@cases(
    ("setting", "reason", "winner"),
    [
        ({"strength": 50, "west": WON, "east": WON}, "strength", RED),
        ({"west": WON, "east": WON, "stock": 0, "balance": 0}, "sentiment", BLUE),
        ({"stock": 599, "balance": 0}, "aid_short", RED),
        ({"west": WON, "east": Village(59), "stock": 199}, "aid_short", RED),
        ({"balance": 99, "turn_limit": 10}, "bankrupt", BLUE),
        ({"balance": 0, "smuggler": loaded("border")}, "bankrupt", BLUE),
        ({"turn_limit": 10}, "turn_limit", RED),
    ],
)
def test_v20_the_first_ending_that_applies(setting, reason, winner):
    assert ending(idle(start(**setting), 1)) == (reason, (winner,))
    assert reason in GAME.endings


@cases(
    "setting",
    [
        {"strength": 51},
        {"west": WON},
        {"stock": 600},
        {"balance": 100},
        {"balance": 0, "maker": "wants_supplies"},
        {"balance": 0, "financier": loaded("east")},
        {"balance": 0, "digger": loaded("west")},
        {"balance": 0, "ieds": ["ridge"]},
        {"turn_limit": 11},
    ],
)
def test_v20_just_short_of_an_ending(setting):
    assert idle(start(**setting), 1).waiting == Decision((BLUE, RED), private=True)


def per(names, what, defaults, low, high):
    return {f"{n}_{what}": (d, low, high) for n, d in zip(names, defaults, strict=True)}


OPTIONS = {
    "turn_seconds": (45, 0, 300),
    "turn_limit": (70, 10, 300),
    "red_sees_all": (1, 0, 1),
    "sentiment_start": (20, 0, 95),
    "sentiment_gain": (20, 5, 100),
    "sentiment_target": (80, 5, 100),
    "strength_start": (100, 5, 100),
    "strength_floor": (50, 0, 95),
    "aid_start": (800, 10, 5000),
    "aid_load": (100, 10, 500),
    "bank_start": (1200, 0, 5000),
    "withdrawal": (100, 10, 500),
    **per(("engage", "load", "deliver", "plant", "build"), "turns", (2, 1, 1, 1, 1), 0, 9),
    **per(VEHICLES, "fuel", (12, 12, 6), 2, 40),
    **per(VEHICLES, "refuel_turns", (1, 1, 2), 0, 9),
    **per(VEHICLES, "dry_turns", (6, 6, 6), 1, 20),
    **per(VEHICLES[:2], "damage", (20, 15), 0, 100),
    **per(VEHICLES[:2], "repair_turns", (3, 3), 1, 20),
    **per(AGENTS, "cost", (100, 50, 50), 0, 500),
    **per(AGENTS, "recruit_turns", (3, 3, 3), 1, 20),
}


def test_options_have_their_defaults_and_ranges():
    assert VillageOptions().for_record() == {name: each[0] for name, each in OPTIONS.items()}
    for name, (_, low, high) in OPTIONS.items():
        for value in (low, high):
            assert VillageOptions.read_values({name: value}) == {name: value}
        for value in (low - 1, high + 1, low + 0.5):
            with pytest.raises(OptionError, match=name):
                VillageOptions.read({name: value})


@cases(
    ("name", "allowed", "too_far"),
    [
        ("sentiment_start", 79, 80),
        ("sentiment_target", 21, 20),
        ("strength_start", 51, 50),
        ("bank_start", 100, 99),
        ("aid_start", 600, 599),
        ("aid_load", 133, 134),
    ],
)
def test_options_under_which_the_set_up_is_an_ending_are_refused(name, allowed, too_far):
    assert idle(start(**{name: allowed}), 1).waiting == Decision((BLUE, RED), private=True)
    with pytest.raises(OptionError):
        opening(**{name: too_far})


def test_the_quick_preset():
    assert VillageOptions.read(QUICK.options).changes() == {
        "turn_seconds": 0,
        "sentiment_gain": 30,
        "strength_floor": 70,
        "aid_start": 400,
        "build_turns": 0,
    }
