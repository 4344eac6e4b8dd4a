"""Trying a card in simulated fights."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames.core.errors import OptionError
from boardgames.games.infinite.content.cards import PART_COSTS, Character, Effect
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.packs import stock_pack
from boardgames.games.infinite.trial import fights as trial
from boardgames.games.infinite.trial.armies import armies_for, has_aura

KNIGHT = stock().deck("ember_crown").card("Knight")
RUNEBLADE = stock().deck("ember_crown").card("Runeblade")
WALL = stock().deck("ember_crown").card("Shield Wall")


def scores(wins, fights):
    return [1.0] * wins + [0.0] * (fights - wins)


@pytest.mark.parametrize(
    ("card", "headline"),
    [
        (KNIGHT, "Fairly priced"),
        (Character("Archer", 1, 2, 2, 1, 3, 6, 4), "A bargain"),
        (Character("Moth", 6, 6, 1, 1, 1, abilities=("heal", "flight")), "Poor value"),
        (Effect("Trinket", "equip", ("reflexes", "teleportation")), "Poor value"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_clear_cases_are_called_early(card, headline):
    verdict = trial.run(card)
    assert verdict.headline == headline
    assert f"of {trial.FIGHTS} fights" not in verdict.detail


def test_an_illegal_card_is_refused():
    with pytest.raises(OptionError, match="card 'Knight': W must be 1-6"):
        trial.run(replace(KNIGHT, W=0))


def test_armies_have_equal_points():
    for number, card in enumerate(stock_pack().cards):
        armies = armies_for(card, Random(number))
        ours = sum(unit.cost for unit in armies.ours)
        if isinstance(card, Effect):
            ours += armies.stake - 3 * card.rounds * ("income" in card.parts)
        else:
            assert (armies.ours.count(card) == 1) == has_aura(card)
        assert ours == sum(unit.cost for unit in armies.theirs)


def test_equipment_goes_to_units_that_would_use_it():
    for number in range(20):
        armies = armies_for(replace(RUNEBLADE, parts=("A",)), Random(number))
        assert 1 <= len(armies.bearers) <= 2
        assert all(armies.ours[n].Ra < armies.ours[n].A for n in armies.bearers)


@pytest.mark.parametrize("kind", PART_COSTS)
def test_an_effect_takes_part_in_the_fights(kind):
    # D and the pair cost the same, so the armies and the dice start alike.
    strong = Effect("Test", kind, ("D",), 0 if kind == "equip" else 4)
    weak = replace(strong, parts=("M", "R" if kind == "equip" else "Ra"))
    results = [[trial.fight(card, number) for number in range(16)] for card in (strong, weak)]
    assert results[0] != results[1]
    assert results[0][:4] == [trial.fight(strong, number) for number in range(4)]


@pytest.mark.parametrize(
    ("card", "wins", "fights", "headline", "finished"),
    [
        (KNIGHT, 0, 0, "Too early to tell", False),
        (KNIGHT, 2, 3, "Too early to tell", False),
        (KNIGHT, 50, 100, "Fairly priced", True),
        (KNIGHT, 80, 100, "Fair or better", False),
        (KNIGHT, 80, 400, "Fair or worse", True),
        (WALL, 50, 100, "Too early to tell", False),
        (WALL, 188, 400, "Too close to tell", True),
    ],
)
def test_a_verdict_claims_only_what_the_fights_show(card, wins, fights, headline, finished):
    verdict = trial.verdict(card, scores(wins, fights))
    assert verdict.headline == headline
    assert verdict.low < verdict.share < verdict.high
    assert trial.finished(card, scores(wins, fights)) == finished
    assert ("only a large error" in verdict.detail) == (headline == "Too close to tell")
