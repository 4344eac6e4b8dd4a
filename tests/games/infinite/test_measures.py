"""The lab's measures, on a scripted game and on random ones."""

from collections import Counter

import msgspec
import pytest

from boardgames.core.game import EVERYTHING
from boardgames.core.match import Match
from boardgames.games.infinite.content.cards import Character, Deck, Effect, Entry
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import events as ev
from boardgames.games.infinite.rules.position import Phase
from tests.games.infinite.helpers import CARDS, of_kind, random_game

MEASURES = {measure.title: measure for measure in GAME.measures}
OGRE = Character("Ogre", S=2, M=2, D=1, A=2, W=3)
SQUIRE = Character("Squire", S=1, M=6, D=1, A=1, W=2)
PLATE = Effect("Plate", "equip", ("W",))


def totals(title, match):
    rows = {}
    for sample in MEASURES[title].count(match.options, match.events(EVERYTHING), match.state):
        amount, out_of = rows.get(sample.row, (0, 0))
        rows[sample.row] = amount + sample.amount, out_of + sample.out_of
    return rows


def duel(ogre=OGRE):
    """Seat 1 starts with the ogre on `4,-2`, and seat 0 holds squires and plate."""
    scenario = {
        "id": "duel",
        "title": "Duel",
        "format": "two_teams",
        "map": "open",
        "rounds": 3,
        "first": 0,
        "teams": [{}, {}],
        "units": [{"card": msgspec.to_builtins(ogre), "team": "B", "cell": [4, -2]}],
    }
    deck = Deck("band", "Band", (Entry(9, SQUIRE), Entry(1, PLATE)))
    content = {"decks": [msgspec.to_builtins(deck)], "scenarios": [scenario]}
    match = Match(GAME, {"scenario": "duel", "decks": "band", "content": content}, seed=1)
    match.roll("draw Plate")
    return match


def script(match, *steps):
    """Blows are scripted with the decisions. Other dice show 1, and other draws are squires."""
    blows = (Phase.MELEE_ROLL, Phase.BREAK_ATTACK)
    for text in (*steps, None):
        while not (match.outcome or match.to_move or match.state.position.phase in blows):
            drawing = match.state.position.phase is Phase.DRAW
            match.roll("draw Squire" if drawing else match.waiting.write(match.waiting.pick(0)))
        if text and match.to_move:
            match.play(match.to_move[0], text)
        elif text:
            match.roll(f"roll {text}")
    return match


def two_rounds():
    """The squire, with 3 wounds in plate, takes two criticals and deals 1 wound."""
    match = script(duel(), "play Squire 3", "equip Plate #2", "done", "done")
    script(match, "stay #1", "move #2 5,-2", "6 6", "1")
    return script(match, "done", "done", "stay #1", "stay #2", "6 6")


def three_rounds():
    return script(two_rounds(), "play Squire 1", "done", "done", "stay #1", "stay #3")


def test_damage_leaves_out_overkill_and_points_take_in_equipment():
    assert totals("Damage per point", three_rounds()) == {
        "Ogre": (3, OGRE.cost),
        "Squire": (1, 2 * SQUIRE.cost + PLATE.cost),
    }


def test_survival_counts_the_rounds_whose_end_a_unit_saw():
    assert totals("Survival per point", three_rounds()) == {
        "Ogre": (3, OGRE.cost),
        "Squire": (1 + 1, 2 * SQUIRE.cost + PLATE.cost),
    }


def test_a_round_cut_short_by_a_forfeit_is_not_survived():
    match = two_rounds()
    match.forfeit(0)
    assert totals("Survival per point", match)["Ogre"] == (2, OGRE.cost)


def test_a_kill_goes_to_the_last_blow_and_marks_the_cell():
    assert totals("Kills per point", three_rounds()) == {
        "Ogre": (SQUIRE.cost, OGRE.cost),
        "Squire": (0, 2 * SQUIRE.cost + PLATE.cost),
    }
    assert totals("Where units fall", three_rounds()) == {"5,-2": (1, 0)}


def test_a_unit_that_falls_breaking_away_falls_where_it_stood():
    match = script(duel(), "play Squire 3", "done", "done", "move #1 5,-3", "move #2 6,0", "6 6")
    assert totals("Where units fall", match) == {"6,-3": (1, 0)}


def test_different_cards_of_one_name_get_a_row_each():
    match = script(duel(msgspec.structs.replace(CARDS["Knight"], name="Squire")), "play Squire 3")
    assert set(totals("Damage per point", match)) == {"Squire (duel)", "Squire (band)"}


@pytest.mark.parametrize("seed", range(8))
def test_measures_agree_with_the_field(seed):
    match = random_game(seed)
    position, events = match.state.position, match.events(EVERYTHING)
    assert sum(kills for kills, _ in totals("Kills per point", match).values()) == sum(
        position.kills
    )
    falls, wounds = Counter(), 0
    for before, after in zip(match.history, match.history[1:], strict=False):
        for blow in of_kind(after.events, ev.Struck):
            unit = before.state.position.units[blow.unit]
            wounds += min(blow.wounds, before.state.position.stat(unit, "W") - unit.wounds)
            falls["{},{}".format(*unit.cell)] += len(of_kind(after.events, ev.Defeated))
    assert sum(damage for damage, _ in totals("Damage per point", match).values()) == wounds
    counted = {row: count for row, (count, _) in totals("Where units fall", match).items()}
    assert counted == +falls
    assert sum(counted.values()) == len(of_kind(events, ev.Defeated))
    assert set(counted) <= {mark.row for mark in MEASURES["Where units fall"].marks(match.options)}


def test_the_map_has_the_clear_cells_and_a_label_behind_each_hub():
    marks = MEASURES["Where units fall"].marks(Match(GAME).options)
    places = {mark.row or mark.caption: mark.points[0] for mark in marks}
    assert len(places) == 127 - 18 + 2
    assert (places["P1"], places["6,-3"], places["P2"]) == ((12, 0), (9, 0), (-12, 0))
