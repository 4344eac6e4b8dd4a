"""Each rule, by its number in docs/contributor/infinite-rules.md."""

import pytest

from boardgames.core.errors import IllegalStepError, MalformedStepError
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules import events as ev
from boardgames.games.infinite.rules.odds import Roll
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Cards, HubEffect, Phase
from boardgames.games.infinite.text.refusals import REFUSALS
from tests.games.infinite.helpers import (
    CARDS,
    deploying,
    effects,
    ended,
    ending,
    fighting,
    first_version,
    menu,
    moving,
    opening,
    play,
    ready,
    settle,
    step,
    unit,
)

PIKE, GHOUL = unit("Pikeman", 0, 0, 0), unit("Ghoul", 1, 1, 0)
FAR = unit("Shambler", 1, -6, 6)


def dealt(**options):
    return settle(opening(**options), Phase.DRAW)


def refused(state, text, reason):
    with pytest.raises(IllegalStepError) as caught:
        play(state, text)
    if isinstance(caught.value, RefusedError):
        assert caught.value.kind in REFUSALS
        caught.value.wordings = REFUSALS
    caught.match(reason)


def points(state):
    return [player.points for player in state.position.players]


def duel(*wins, **more):
    """Options for a custom scenario in which team A has these win conditions."""
    scenario = {"id": "duel", "title": "Duel", "format": "two_teams", "map": "open", "rounds": 9}
    scenario |= {"teams": [{"wins": wins}, {}], **more}
    return {"scenario": "duel", "content": {"scenarios": [scenario]}}


@pytest.mark.parametrize(
    ("players", "sides"), [(2, "03"), (3, "024"), (4, "0134"), (5, "01234"), (6, "012345")]
)
def test_the_sides_in_use(players, sides):
    assert "".join(str(p.side) for p in opening(players=players).position.players) == sides


def test_the_board_and_the_stock_maps():
    ruins = {board.turned(cell, n) for cell in [(2, -1), (3, 0), (4, 0)] for n in range(6)}
    ring = {cell for cell in board.CELLS if board.distance(cell, (0, 0)) == 2}
    assert len(board.CELLS) == 127
    assert opening().position.setting.scenery == ruins
    assert opening(map="vault").position.setting.scenery == ring - {
        (2, -1),
        (-2, 1),
        (0, 2),
        (0, -2),
    }


def test_i1_i2_those_tied_for_highest_roll_again_and_seat_order_wraps():
    state = play(dealt(players=3), "roll 2", "roll 5", "roll 5", "roll 1", "roll 3")
    assert state.position.seats == (2, 0, 1)
    assert [len(cards.hand) for cards in state.cards] == [5, 5, 5]


def test_i1_a_scenario_may_name_the_first_player_and_the_sides():
    state = dealt(**duel(first=1, sides=[2, 1]))
    assert (state.waiting.seats, [p.side for p in state.position.players]) == ((1,), [2, 1])


def test_i3_income_is_scaled_rounded_down_and_kept():
    assert points(play(dealt(**first_version("escort"), points_per_turn=10), "2", "1")) == [40, 7]
    assert points(play(dealt(**first_version("last_stand")), "2", "1")) == [80, 80]
    assert points(play(deploying(["Knight"], points=3), "done", "done")) == [23, 20]


def test_i4_i10_a_card_put_under_is_secret_and_comes_last():
    state = deploying(Cards(("Knight", "Queen"), ("Cleric",), ("Dragon",)))
    state, events = step(state, "done Queen")
    assert [event for event in events if event.seen_by is None] == [ev.Deployed(0, True)]
    assert (list(state.view(1, ()).cards), state.view(None, ()).cards) == ([1], {})
    assert state.cards[0].hand == ("Knight",)
    state = settle(play(state, "done"), Phase.DRAW)
    assert state.cards[0] == Cards(("Knight", "Cleric", "Dragon", "Queen"), ())
    refused(play(state, "done"), "done Queen", "I10")


def test_i5_a_bonus_counts_once_and_a_score_is_at_least_1():
    assert (Roll(3, 4).score(3), Roll(1, -1).score(1)) == (7, 1)


def test_i6_cards_are_paid_for_from_the_hand():
    state = play(deploying(["Knight", "Knight"], points=27), "play Knight 1")
    assert (points(state), menu(state)) == ([13, 0], ["done"])
    refused(state, "play Knight 1", "costs 14, and you have 13")
    refused(state, "play Queen 2", "not in the hand")
    assert play(state, "done").waiting.seats == (1,)


def test_i7_copies_share_a_slot_and_others_do_not():
    state = play(deploying(["Knight", "Knight", "Queen"]), "play Knight 2")
    refused(state, "play Knight 1", "must join")
    refused(state, "play Queen 2", "slot 2 is taken")
    refused(state, "play Queen 6", "1-5")
    full = [unit(name, 0, n, 0, slot=n) for n, name in enumerate(list(CARDS)[:5], start=1)]
    refused(deploying(["Dragon"], *full), "play Dragon 1", "every slot")


def test_i7_a_slot_empties_with_its_last_unit():
    state = ready(unit("Pikeman", 0, 0, 0, slot=1), GHOUL)
    assert (list(state.position.slots(0)), play(state, "6 6 6").position.slots(0)) == ([1], {})


def test_i8_a_full_board_takes_no_character():
    crowd = [unit("Ghoul", 1, *cell) for cell in board.CELLS]
    refused(deploying(["Knight"], *crowd), "play Knight 1", "I8")


def test_i9_each_effect_has_its_place():
    state = deploying(["Runeblade", "Jammer"], PIKE)
    refused(state, "play Runeblade 1", "on a unit")
    refused(state, "equip Jammer #1", "into a slot")


def test_i11_equal_scores_go_by_seat_order_and_then_number():
    units = [unit("Pikeman", owner, q, 0) for q, owner in enumerate((0, 1, 1))]
    state = moving(*units, position={"first": 1})
    assert state.position.order == (2, 3, 1)
    refused(state, "stay #3", "I11")


def test_i12_friends_block_and_passing_an_enemy_is_free():
    state = moving(unit("Longbowman", 0, 0, 0), unit("Pikeman", 0, 1, 0), unit("Shambler", 1, 0, 2))
    refused(state, "move #1 3,0", "cannot reach")
    refused(state, "move #1 1,0", "not a free cell")
    refused(state, "move #1 9,0", "not a free cell")
    refused(state, "move #1 0,0", "another cell")
    assert play(state, "move #1 -2,3").position.units[1].cell == (-2, 3)


def test_i13_i14_blows_stop_when_it_falls_and_use_no_action():
    state = moving(PIKE, GHOUL, unit("Shambler", 1, 0, 1))
    state = play(state, "stay #2", "move #1 -2,0", "1 1", "6 6 6")
    assert (list(state.position.units), state.position.current.id, points(state)) == (
        [2, 3],
        3,
        [0, 2],
    )
    assert state.position.units[2].has_action


def test_i14_one_that_broke_away_does_not_shoot():
    state = moving(unit("Longbowman", 0, 0, 0), unit("Shambler", 1, 1, 0))
    state = play(state, "move #1 -3,0", "6 6", "1 1 1", "stay #2")
    assert state.position.units[1].defence == 0
    assert settle(state, Phase.DEFENCE_ROLL, Phase.SPEED_ROLL).length == 2


def test_i14_is_dropped_by_the_option():
    state = play(moving(PIKE, GHOUL, break_away="free"), "move #2 3,0")
    assert (state.position.units[2].cell, state.position.units[2].has_action) == ((3, 0), True)


def test_i15_every_unit_rolls_though_it_may_not_matter():
    state = fighting(PIKE, FAR)
    assert not state.chance_matters
    assert fighting(PIKE, GHOUL).chance_matters
    assert [u.guard for u in play(state, "3 4", "1 1 1").position.units.values()] == [7, 3]


def test_i16_healing_then_melee_then_shots():
    cleric, bow = unit("Cleric", 0, -2, 0, wounds=1), unit("Longbowman", 0, 1, 3)
    state, phases = ready(PIKE, unit("Shambler", 1, 1, 0), cleric, bow), []
    for text in ("heal #3 #3", "total 3", "total 3", "total 3"):
        phases.append(state.position.phase)
        state = play(state, text)
    assert phases == [Phase.HEAL, Phase.MELEE_ROLL, Phase.MELEE_ROLL, Phase.SHOT_ROLL]


def test_i17_it_must_pick_an_adjacent_enemy():
    state = ready(unit("Outrider", 0, 0, 0), GHOUL, unit("Ghoul", 1, 0, 1), FAR)
    assert menu(state) == ["attack #1 #2", "attack #1 #3"]
    refused(state, "attack #1 #4", "I17")
    refused(state, "pass #1", "I17")


def test_i18_range_and_engagement():
    bow = unit("Longbowman", 0, 0, 0)
    assert ready(bow, unit("Ghoul", 1, 5, 0)).position.phase is Phase.SHOT_ROLL
    assert ready(bow, unit("Ghoul", 1, 6, 0)).length == 2
    assert ready(bow, unit("Shambler", 1, 1, 0)).position.phase is Phase.MELEE_ROLL


def test_i18_a_shooter_that_is_freed_in_time_shoots():
    units = unit("Longbowman", 0, 0, 0), GHOUL, unit("Outrider", 0, 2, 0), unit("Ghoul", 1, -3, 0)
    state = play(ready(*units), "6 6 6")
    assert (state.position.phase, state.position.target) == (Phase.SHOT_ROLL, 4)


@pytest.mark.parametrize(("score", "wounds"), [(4, 0), (5, 1), (9, 1), (10, 2)])
def test_i19_i20_i21_wounds_last_beyond_the_round(score, wounds):
    state = fighting(unit("Longbowman", 0, 0, 0), unit("Shambler", 1, 3, 0))
    state = play(state, "1 1", "total 5", "1 1 1", "1", f"total {score}")
    assert (state.length, state.position.units[2].wounds) == (2, wounds)


def test_i21_bounty_ignores_equipment():
    state = play(ready(unit("Pikeman", 0, 0, 0, equipment=CARDS["Scope"]), GHOUL), "6 6 6")
    assert (state.position.kills, points(state)) == ((0, 5), [20, 22])


@pytest.mark.parametrize(("name", "seen"), [("Rifleman", 0), ("Rail Sniper", 1)])
def test_i22_i27_scenery_and_units_block_all_but_xray(name, seen):
    shooter, target = unit(name, 0, 2, 0), unit("Ghoul", 1, 5, 0)
    for state in (
        moving(shooter, target, map="ruins"),
        moving(shooter, target, unit("Queen", 0, 3, 0)),
    ):
        assert len(state.position.in_sight(state.position.units[1])) == seen


def test_i23_flight_passes_over_units_but_still_breaks_away():
    ring = [unit("Shambler", 1, *cell) for cell in board.NEIGHBOURS[0, 0]]
    assert menu(moving(PIKE, *ring)) == ["stay #1"]
    state = play(moving(unit("Dragon", 0, 0, 0), *ring), "move #1 4,0")
    assert state.position.phase is Phase.BREAK_DEFENCE


def test_i24_who_may_vanish():
    agent = unit("Phase Agent", 0, 0, 0)
    assert play(moving(agent, FAR), "vanish #1").position.units[1].vanished
    refused(moving(agent, GHOUL), "vanish #1", "engaged")
    refused(moving(PIKE), "vanish #1", "no teleportation")


def test_i24_it_must_reappear_and_does_not_break_away():
    ring = [unit("Shambler", 1, *cell) for cell in board.NEIGHBOURS[0, 0]]
    state = moving(unit("Phase Agent", 0, 0, 0, vanished=True), *ring)
    refused(state, "vanish #1", "must reappear")
    for text, cell in (("move #1 4,0", (4, 0)), ("stay #1", (0, 0))):
        agent = play(state, text).position.units[1]
        assert (agent.cell, agent.has_action) == (cell, True)


def test_i24_while_vanished_it_only_fills_its_cell():
    gone = unit("Queen", 0, 0, 0, vanished=True, wounds=1)
    position = fighting(gone, unit("Deputy", 1, 1, 0), unit("Cleric", 0, -2, 0)).position
    deputy, cleric = position.units[2], position.units[3]
    assert (position.rolling, cleric.aura) == ((2, 3), 0)
    assert position.engaging(deputy) == position.in_sight(deputy) == position.patients(cleric) == []
    refused(deploying(["Scope"], gone), "equip Scope #1", "I24")
    position = ended(gone, GHOUL, hands=[[]], scenario="king_of_the_hill").position
    assert (position.holds, position.players[0].out, position.tally(0)) == ((0, 1), False, 27)


@pytest.mark.parametrize(
    ("ability", "stat"),
    [("armour", "D"), ("reflexes", "S"), ("fire_power", "Ra"), ("brute_force", "A")],
)
def test_i25_four_abilities_add_4_to_one_score(ability, stat):
    position = moving(unit(Character("X", 2, 2, 2, 2, 2, 2, 2, (ability,)), 0, 0, 0)).position
    for name in ("S", "D", "A", "Ra"):
        assert position.roll(position.units[1], name) == Roll(2, 4 * (name == stat))


def test_i26_healing_takes_the_action_and_needs_a_free_hand():
    medic = unit("Deputy", 0, 0, 0, wounds=1, equipment=Effect("Kit", "equip", ("heal",)))
    state = ready(medic, unit("Ghoul", 1, 3, 0))
    assert play(state, "pass #1").position.phase is Phase.SHOT_ROLL
    refused(state, "heal #1 #2", "I26")
    healed = play(state, "heal #1 #1")
    assert (healed.position.units[1].wounds, healed.length) == (0, 2)
    assert ready(medic, GHOUL).position.phase is Phase.MELEE_ROLL


@pytest.mark.parametrize(("name", "owner", "aura"), [("Queen", 0, 1), ("Wraith", 1, -1)])
def test_i28_i29_auras_reach_5_count_once_and_spare_their_like(name, owner, aura):
    givers = unit(name, owner, 0, 0), unit(name, owner, 0, 1)
    others = unit("Pikeman", 0, 5, 0), unit("Pikeman", 0, -6, 0), unit(name, 0, 2, 0)
    position = fighting(*givers, *others).position
    assert [each.aura for each in position.units.values()] == [0, 0, aura, 0, 0]


def test_i30_auras_are_fixed_for_a_phase():
    state = play(moving(unit("Queen", 0, 0, 0), unit("Pikeman", 0, 5, 0)), "move #1 -4,0")
    assert state.position.units[2].aura == 1
    assert play(state, "stay #2").position.units[2].aura == 0


def test_i31_one_who_is_out_loses_effects_and_is_skipped_but_can_be_first():
    hands = [["Knight"], ["Scope"], ["Knight"]]
    state = ended(hands=hands, players=3, seat1={"effects": effects("Jammer")})
    assert (state.position.first, state.position.seats, points(state)) == (1, (2, 0), [20, 0, 20])
    assert state.position.players[1].effects == ()


@pytest.mark.parametrize(("held", "out"), [(1, True), (2, False)])
def test_i31_without_income_only_affordable_characters_count(held, out):
    seat0 = {"points": held, "effects": effects("Gold Strike", "Gold Strike")}
    player = ended(FAR, seat0=seat0, scenario="last_stand").position.players[0]
    assert (player.points, player.out) == (held + 3, out)


def test_i32_endings_come_in_order():
    last = {"round": 12}
    assert ending(ended(hands=[[], []], position=last, scenario="escort")) == (
        "mutual_destruction",
        (),
    )
    assert ending(ended(PIKE, hands=[[], []], position=last, scenario="escort")) == (
        "last_standing",
        (0,),
    )
    assert ending(ended(position=last, scenario="escort")) == ("objective", (1,))


def test_i32_mutual_destruction_is_a_draw_for_all():
    assert ended(hands=[[], []], position={"kills": (9, 0)}).position.best_teams == (0, 1)


def test_i32_a_team_wins_together():
    state = ended(PIKE, hands=[[]] * 4, players=4, scenario="escort")
    assert ending(state) == ("last_standing", (0, 1))
    assert state.roles == ("team_a", "team_a", "team_b", "team_b")


def test_i33_hold_count_then_tally_then_a_draw():
    def winners(holds, kills, last=15):
        position = {"round": last, "holds": holds, "kills": kills}
        return ended(position=position, scenario="king_of_the_hill").waiting.winners

    assert winners((1, 2), (50, 0)) == winners((2, 2), (0, 1)) == winners((4, 4), (0, 1), 9) == (1,)
    assert winners((2, 2), (5, 5)) == ()


def test_i34_equipment():
    state = deploying(["Runeblade"] * 2, unit("Dragon", 0, 0, 0), GHOUL)
    refused(state, "equip Runeblade #2", "your own")
    state = play(state, "equip Runeblade #1")
    assert (points(state)[0], state.position.stat(state.position.units[1], "A")) == (92, 5)
    refused(state, "equip Runeblade #1", "has equipment")
    assert CARDS["Runeblade"].cost_on(Character("X", 6, 6, 5, 5, 5)) == 12


def test_i35_a_hub_effect_has_its_own_slot_for_its_duration():
    state = play(deploying(["Shield Wall", "Shield Wall", "Pikeman"]), "play Shield Wall 1")
    refused(state, "play Shield Wall 1", "taken")
    position = play(state, "play Pikeman 2").position
    assert position.stat(position.units[1], "D") == 3
    for last, left in ((1, 1), (2, 0)):
        after = ended(seat0={"effects": position.players[0].effects}, position={"round": last})
        assert len(after.position.players[0].effects) == left


@pytest.mark.parametrize("stat", ["S", "M", "D", "A", "R", "Ra"])
def test_i36_boosts_help_own_units_and_curses_harm_enemies_once(stat):
    card = Character("X", 3, 3, 3, 3, 3, 3, 3)
    hub = tuple(HubEffect(Effect("E", kind, (stat,), 1), 1, 1) for kind in ["boost", "curse"] * 2)
    units = [unit(card, seat, seat, 0) for seat in range(3)]
    position = moving(*units, seat0={"effects": hub}, players=4, scenario="escort").position
    assert [position.stat(each, stat) for each in position.units.values()] == [4, 3, 2]


def test_i36_floors_and_a_printed_0():
    weak = unit(Character("X", 1, 2, 1, 1, 1, 2, 1), 0, 0, 0)
    scoped = unit("Pikeman", 0, 1, 0, equipment=CARDS["Scope"])
    position = moving(weak, scoped, seat1={"effects": effects("Dread Fog", "Jammer")}).position
    stats = [
        [position.stat(each, name) for name in ("S", "R", "Ra")] for each in position.units.values()
    ]
    assert stats == [[1, 2, 1], [1, 0, 0]]


def test_i37_starting_units_belong_to_the_lowest_seat():
    position = opening(scenario="bank_robbery", players=6).position
    assert [(u.id, u.owner, u.cell) for u in position.units.values()] == [
        (1, 3, (1, 0)),
        (2, 3, (0, -1)),
    ]
    assert (position.slots(3), position.next_id) == ({}, 3)


@pytest.mark.parametrize(
    ("owner", "text", "token"), [(0, "stay #1", "loot"), (1, "stay #1", ""), (0, "vanish #1", "")]
)
def test_i38_picking_up(owner, text, token):
    position = play(moving(unit("Vampire", owner, 0, 0), scenario="bank_robbery"), text).position
    assert (position.units[1].token, "loot" in position.tokens) == (token, not token)


def test_i38_a_carrier_is_slow_cannot_vanish_and_drops_the_token():
    settings = {"scenario": "bank_robbery", "position": {"tokens": {}}}
    state = moving(unit("Vampire", 0, 0, 0, token="loot"), **settings)
    refused(state, "move #1 4,0", "movement 3")
    refused(state, "vanish #1", "I38")
    state = play(ready(unit("Pikeman", 0, 2, 0, token="loot"), GHOUL, **settings), "6 6 6")
    assert state.position.tokens == {"loot": (2, 0)}


def test_objectives_destroy_and_survive_must_hold_together():
    options = duel([{"type": "destroy", "n": 9}, {"type": "survive", "n": 3}])
    for kills, last, reason in ((9, 4, "objective"), (8, 4, ""), (9, 2, "")):
        assert (
            ended(position={"kills": (kills, 0), "round": last}, **options).position.reason
            == reason
        )


def test_objective_hold():
    state = ended(PIKE, FAR, position={"holds": (3, 3)}, scenario="king_of_the_hill")
    assert (state.position.holds, ending(state)) == ((4, 3), ("objective", (0,)))


@pytest.mark.parametrize(
    ("q", "vanished", "reason"), [(-4, False, "objective"), (-3, False, ""), (-4, True, "")]
)
def test_objective_reach(q, vanished, reason):
    envoy = unit("Pikeman", 0, q, 0, tag="envoy", vanished=vanished)
    assert ended(envoy, scenario="escort").position.reason == reason


def test_objective_defeat():
    state = ready(unit("Pikeman", 0, 0, 0, tag="envoy"), GHOUL, scenario="escort")
    assert ending(play(state, "6 6 6")) == ("objective", (1,))


@pytest.mark.parametrize(("cell", "reason"), [((6, -3), "objective"), ((-6, 3), ""), ((5, -3), "")])
def test_objective_deliver(cell, reason):
    carrier = unit("Pikeman", 0, *cell, token="flag_b")
    assert ended(carrier, **first_version("capture_the_flag")).position.reason == reason


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  PLAY shield   wall 3", "play Shield Wall 3"),
        ("equip Runeblade 7", "equip Runeblade #7"),
        ("Done runeblade", "done Runeblade"),
        ("move 7 2, -3", "move #7 2,-3"),
        *((text, text) for text in ("done", "stay #7", "vanish #7", "pass #4")),
        *((text, text) for text in ("heal #4 #7", "attack #7 #9")),
    ],
)
def test_notation(typed, written):
    assert str(deploying(["Shield Wall", "Runeblade"]).read_action(0, typed)) == written


@pytest.mark.parametrize("text", ["", "play Knight", "move #1", "stay", "heal #1", "stay #٣"])
def test_malformed_actions(text):
    with pytest.raises(MalformedStepError):
        deploying([]).read_action(0, text)


def test_an_action_of_another_phase_is_refused():
    refused(deploying([]), "stay #1", "deployment")
    refused(moving(PIKE), "done", "movement")
    refused(moving(PIKE), "attack #1 #1", "movement")


def test_a_total_may_stand_for_the_dice():
    state = fighting(unit("Knight", 0, 0, 0))
    assert play(state, "total 9") == play(state, "roll 3 4 2")
    refused(state, "total 19", "3-18")
    refused(state, "roll 1 1 7", "never '7'")


@pytest.mark.parametrize(("scenario", "rounds"), [("king_of_the_hill", 15), ("bank_robbery", 12)])
def test_a_record_that_only_names_a_stock_scenario_means_its_first_version(scenario, rounds):
    recorded = InfiniteOptions.read(InfiniteOptions.of_record({"scenario": scenario}))
    assert (
        recorded.the_scenario.rounds
        == rounds
        != InfiniteOptions(scenario=scenario).the_scenario.rounds
    )
