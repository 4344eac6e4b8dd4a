"""I45-I52: a scenario's rules, zones held at once, and chapters."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from boardgames.bots import choosing
from boardgames.core.edits import tell
from boardgames.core.errors import OptionError
from boardgames.core.rewind import following, sequel_of
from boardgames.games.infinite.content import packs
from boardgames.games.infinite.content import scenario_rules as sr
from boardgames.games.infinite.content.doubts import doubts
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.scenario_rules import Chapter, Rule
from boardgames.games.infinite.content.scenarios import Hold, Reach, StartingUnit, Survive, Team
from boardgames.games.infinite.content.store import Store
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import events as ev
from boardgames.games.infinite.text.rule_sentences import rule_text
from boardgames.storage import record
from tests.games.edits import meddle
from tests.games.infinite.helpers import CARDS, of_kind
from tests.games.infinite.inventions import BRIDGE, CROSSING, RIVERSIDE, invented_match, match_of

KNIGHT = CARDS["Knight"]
FALL = Rule("round_start", (sr.Turn("bridge", "water"), sr.Reinforce("B", KNIGHT, 2, "west")), 4)


def knight(team, cell, tag=""):
    return StartingUnit(KNIGHT, team, cell, tag)


def idle(match, until_round=99):
    """Nobody plays a card or moves."""
    while not match.outcome and (match.length < until_round or not match.to_move):
        if not match.to_move:
            match.roll()
            continue
        actions = match.legal_actions(seat := match.to_move[0])
        match.play(seat, next((a for a in actions if str(a) == "done"), actions[0]))
    return match


def test_the_bridge_falls_in_round_4_and_reinforcements_arrive():
    scenario = replace(CROSSING, rules=(FALL,), units=(knight("A", BRIDGE[0]),))
    match = idle(match_of(scenario), 3)
    assert match.state.position.setting.bridges == set(BRIDGE)
    position = idle(match, 4).state.position
    assert position.setting.water >= set(BRIDGE)
    swimmer, *others = position.units.values()
    assert (swimmer.wounds, swimmer.cell in position.setting.water) == (1, False)
    assert {(each.team, each.cell) for each in others} == {(1, (-2, 1)), (1, (-3, 1))}
    assert rule_text(FALL, scenario) == (
        "At the start of round 4: turn the bridge into water, where any unit scrambles clear with "
        "1 wound; bring 2 × Knight for team B to the west."
    )


def test_water_blocks_moves_but_not_sight():
    archer = StartingUnit(replace(KNIGHT, R=4, Ra=2), "A", (1, -4))
    position = match_of(replace(CROSSING, units=(archer, knight("B", (-1, -3))))).state.position
    assert {(0, -4), (-1, -4)}.isdisjoint(position.ways(position.units[1]))
    assert [each.id for each in position.in_sight(position.units[1])] == [2]


@pytest.mark.parametrize(("cells", "length"), [([(3, -1), (-2, 1)], 2), ([(3, -1), (3, 0)], 6)])
def test_two_zones_count_only_when_held_at_once(cells, length):
    teams = Team(wins=((Hold("east", 2, ("west",)),),)), Team()
    units = tuple(knight("A", cell) for cell in cells)
    assert idle(match_of(replace(CROSSING, teams=teams, units=units))).length == length


def test_rounds_in_one_zone_do_not_count_for_a_later_aim():
    teams = Team(wins=((Hold("east", 5),),)), Team()
    rule = Rule("round_start", (sr.Aim("A", (Hold("west", 2),)),), 4)
    units = knight("A", (3, -1)), knight("A", (-2, 1))
    match = idle(match_of(replace(CROSSING, teams=teams, units=units, rules=(rule,))))
    assert (match.length, match.outcome.winners) == (5, (0,))


def test_a_unit_that_enters_a_zone_can_end_the_game_in_mid_round():
    rule = Rule("enters", (sr.Say("Across!"), sr.End("same")), zone="bridge")
    match = idle(match_of(replace(CROSSING, rules=(rule,), units=(knight("B", (-1, 0)),))), 1)
    for seat, action in (0, "done"), (1, "done"), (1, "move 1 0,0"):
        match.play(seat, action)
    assert (match.outcome.winners, match.outcome.reason) == ((1,), "objective")
    assert of_kind(match.events(None), ev.Announced) == [ev.Announced("Across!")]


def test_a_rule_that_feeds_itself_is_refused():
    rule = Rule("enters", (sr.Reinforce("A", KNIGHT, 1, "east"),), zone="east", repeats=True)
    with pytest.raises(OptionError, match="rule 1: it would loop"):
        match_of(replace(CROSSING, rules=(rule,)))


def test_rules_that_feed_each_other_are_stopped_with_a_message():
    def feeding(zone, other):
        return Rule("enters", (sr.Reinforce("A", KNIGHT, 1, other),), zone=zone, repeats=True)

    start = Rule("round_start", (sr.Reinforce("A", KNIGHT, 1, "east"),))
    rules = start, feeding("east", "west"), feeding("west", "east")
    match = idle(match_of(replace(CROSSING, rules=rules)), 1)
    assert len(match.state.position.units) == 3
    (stop,) = of_kind(match.events(None), ev.LoopStopped)
    assert tell(GAME, stop, match.names).startswith("A loop is stopped: rule 2 of the scenario")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"teams": (Team(wins=((Hold("east", 30),),)), Team())}, "only 6 rounds"),
        ({"teams": (Team(), Team(wins=((Survive(7),),)))}, "Team B cannot last"),
        ({"rules": (replace(FALL, round=9),)}, "Rule 1 never fires"),
        ({"rules": (Rule("round_end", (sr.Aim("A", (Hold("east", 3),)),), 4),)}, "only 2 rounds"),
        (
            {
                "rounds": 1,
                "units": (knight("A", (5, -5), "vip"),),
                "teams": (Team(wins=((Reach("vip", "west"),),)), Team()),
            },
            "cells, and it has only 1 round",
        ),
    ],
)
def test_what_cannot_be_won_is_warned_of(changes, words):
    (doubt,) = doubts(replace(CROSSING, **changes), RIVERSIDE, 2)
    assert words in doubt


def test_the_stock_raises_no_doubt():
    for scenario in stock().scenarios:
        assert not list(doubts(scenario, stock().map(scenario.map), 2))


def chapters():
    second = replace(CROSSING, id="second", title="Second", units=(knight("A", (4, 0), "hero"),))
    hero = StartingUnit(CARDS["Pikeman"], "A", (3, -1), "hero")
    units = hero, knight("A", (4, -1)), knight("A", (4, -2)), knight("B", (-4, 1))
    return replace(CROSSING, rounds=1, units=units, next=(Chapter("second", "A", "A", 2),)), second


def test_the_next_chapter_has_the_survivors_and_a_record_holds_all_of_it(tmp_path):
    record.save(idle(match_of(*chapters())), path := tmp_path / "first.jsonl")
    match = record.load(path, lambda name: GAME, pytest.fail)
    assert sequel_of(match).title == "Second"
    units = following(match).state.position.units.values()
    assert [(u.card.name, u.tag, u.battles) for u in units] == [
        ("Pikeman", "hero", 1),
        ("Knight", "", 1),
    ]


def test_a_chapter_for_another_result_does_not_follow():
    first, second = chapters()
    assert sequel_of(idle(match_of(replace(first, next=(Chapter("second", "B"),)), second))) is None


def test_a_missing_chapter_is_named():
    with pytest.raises(
        OptionError, match="the chapter after 'Crossing': unknown scenario 'second'"
    ):
        match_of(chapters()[0])


def test_chapters_travel_in_a_pack_and_follow_a_new_name(tmp_path):
    store, (first, second) = Store(tmp_path), chapters()
    store.add(packs.Pack.of(RIVERSIDE, first, second), overwrite=False)
    store.put(replace(second, title="The End"), second)
    first = store.load().scenarios[0]
    assert first.next[0].scenario == "the_end"
    pack = store.bundle([first])
    assert {each.id for each in pack.scenarios} == {"crossing", "the_end"}
    assert msgspec.json.decode(packs.encode(pack))["format"] == 2


@pytest.mark.parametrize("seed", range(6))
def test_games_with_any_powers_and_rules_end_properly(seed):
    match, bots = invented_match(seed), ("random", "normal", "strong")
    if seed % 2:
        list(meddle(match, Random(seed), edits=10))
    while not match.outcome:
        position = match.state.position
        cells = [each.cell for each in position.units.values()]
        assert len(set(cells) - position.setting.blocked) == len(cells)
        assert all(u.wounds < position.stat(u, "W") for u in position.units.values())
        if match.to_move:
            seat = match.to_move[0]
            match.play(seat, choosing.ask(match, seat, GAME.bot(bots[(seed + seat) % 3])))
        else:
            match.roll()
    view = match.view(0)
    assert msgspec.json.decode(msgspec.json.encode(view), type=GAME.view_type) == view
    again = record.parse(record.encode(match).decode(), "", lambda name: GAME, pytest.fail)
    assert again.state == match.state
    for event in view.events:
        tell(GAME, event, match.names)
    for measure in GAME.measures:
        list(measure.count(match.options, view.events, match.state))
