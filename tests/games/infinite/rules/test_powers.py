"""I39-I44: abilities of the designer's own."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.powers import EXAMPLES, Power
from boardgames.games.infinite.rules import events as ev
from boardgames.games.infinite.rules import movement, rounds, triggers
from boardgames.games.infinite.rules.position import Phase
from boardgames.games.infinite.text.power_sentences import power_parts, power_text
from boardgames.games.infinite.trial import pricing
from tests.games.infinite.helpers import built, of_kind, play, settle, step, unit
from tests.games.infinite.inventions import random_power

BY_NAME = {power.name: power for power in EXAMPLES}
PLAIN = Character("Plain", 1, 3, 1, 2, 3)


def having(*powers, **stats):
    return replace(PLAIN, name="Hero", powers=tuple(BY_NAME.get(p, p) for p in powers), **stats)


def lively(begin, *units, **settings):
    """The state, and the events on the way to it."""
    seen = []

    def start(resolution):
        resolution.position.setting = replace(resolution.position.setting, is_lively=True)
        triggers.react(resolution)
        begin(resolution)
        seen.extend(resolution.events)

    return built(start, *units, **settings), seen


def wounds(state):
    return {number: each.wounds for number, each in state.position.units.items()}


def duel(attacker, defender):
    """Unit 1 is about to strike unit 2, whose defence is 1."""
    state, _ = lively(movement.begin, unit(attacker, 0, 0, 0), unit(defender, 1, 1, 0))
    state = play(settle(state, Phase.MOVE_ROLL), "stay 1", "stay 2")
    return settle(state, Phase.DEFENCE_ROLL, Phase.SPEED_ROLL)


def test_a_healing_aura_heals_friends_in_reach_and_nobody_else():
    hurt = {"wounds": 2}
    state, seen = lively(
        rounds.end_round,
        unit(having("Healing aura"), 0, 0, 0, **hurt),
        unit(PLAIN, 0, 2, 0, **hurt),
        unit(PLAIN, 0, 3, 0, **hurt),
        unit(PLAIN, 1, -1, 0, **hurt),
    )
    assert wounds(state) == {1: 2, 2: 1, 3: 2, 4: 2}
    assert [each.targets for each in of_kind(seen, ev.PowerUsed)] == [(2,)]


def test_a_standing_aura_follows_its_unit_and_does_not_add_up():
    banner = having("Rallying banner", S=6)
    units = unit(banner, 0, 0, 0), unit(replace(banner, S=5), 0, 0, 1), unit(PLAIN, 0, 2, 0)
    state, _ = lively(movement.begin, *units)

    def defence(state):
        return state.position.stat(state.position.units[3], "D")

    assert defence(state) == 2
    assert defence(state := play(state, "move 1 -2,0")) == 2
    assert defence(play(state, "move 2 -2,1")) == 1


def test_thorns_wound_the_attacker_and_can_earn_the_bounty():
    state, seen = step(duel(replace(PLAIN, W=1), having("Thorns")), "1 1")
    assert list(state.position.units) == [2]
    assert of_kind(seen, ev.Defeated)[0].by_seat == 1


def test_two_units_with_thorns_are_a_loop_that_is_stopped():
    state, seen = step(duel(having("Thorns", W=6), having("Thorns", W=6)), "1 1")
    (struck,) = of_kind(seen, ev.Struck)
    assert wounds(state) == {1: 1, 2: struck.wounds + 1}
    assert [(each.label, each.power) for each in of_kind(seen, ev.LoopStopped)] == [
        ("Hero #2", "Thorns")
    ]


def test_a_last_blast_works_from_where_its_unit_fell():
    state, _ = step(duel(PLAIN, having("Last blast", W=1)), "1 1")
    assert wounds(state) == {1: 1}


def test_a_charm_lasts_its_rounds():
    state, _ = step(duel(having("Venom"), replace(PLAIN, W=6)), "1 1")
    assert [(c.part, c.by, c.last_round) for c in state.position.units[2].charms] == [("D", -1, 2)]
    poisoned = state.position.units[2]
    for number, left in (1, 1), (2, 0):
        after, _ = lively(rounds.end_round, poisoned, position={"round": number})
        assert len(after.position.units[1].charms) == left


def test_a_power_that_works_once_is_spent_only_when_it_has_a_target():
    card = having(Power("Salve", "round_end", "heal", "self", once=True))
    for before, spent, after in (0, (), 0), (2, (), 1), (2, ("Salve",), 2):
        state, _ = lively(rounds.end_round, unit(card, 0, 0, 0, wounds=before, spent=spent))
        assert (wounds(state)[1], bool(state.position.units[1].spent)) == (after, before > 0)


def test_the_card_reads_as_the_editor_does():
    words = "As each round ends, heal 1 wound on each friend within 2."
    assert power_text(BY_NAME["Healing aura"]) == words


def test_every_choice_in_a_sentence_leaves_a_power_that_makes_sense():
    rng = Random(1)
    for power in (random_power(rng, "Any") for _ in range(40)):
        for blank in (part for part in power_parts(power) if not isinstance(part, str)):
            for choice in blank.choices:
                new = blank.put(choice if isinstance(choice, int) else choice[0])
                assert all("set itself off" in fault for fault in new.faults())


@pytest.mark.parametrize(("with_it", "sign"), [(0.8, 1), (0.5, 0), (0.2, -1)])
def test_the_suggested_price_follows_the_fights(with_it, sign):
    card = having(power := replace(BY_NAME["Fury"], price=5))
    scores = [(float(n < 100 * with_it), n % 2) for n in range(100)]
    price, low, high = pricing.suggestion(card, power, scores)
    assert (price > 5) - (price < 5) == sign
    assert low < price < high


def test_fights_show_what_a_free_power_is_worth():
    card = having(power := Power("Giant", "always", "stat", "self", 3, "D", price=0))
    scores = [pricing.fight_pair(card, power, number) for number in range(30)]
    assert pricing.suggestion(card, power, scores).low > 0
