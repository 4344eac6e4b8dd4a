"""What `why` may change in Infinite Strategy: cards, abilities, the scenario and the rules.

A changed deck or scenario keeps its id, so that each side keeps its name.
"""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from boardgames.core.experiments import Change, Experiment, Experiments, on_number, on_options
from boardgames.core.language import later, said, stored, tr, tr_stored
from boardgames.core.text import labelled, noted
from boardgames.games.infinite.content.cards import RANGES, SHOT_RANGES, Card, Character, Deck
from boardgames.games.infinite.content.scenario_rules import Rule
from boardgames.games.infinite.content.scenarios import Destroy, Hold, Scenario, Survive
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.text.descriptions import (
    ABILITY_TEXTS,
    STAT_NAMES,
    ability_name,
    in_brief,
)
from boardgames.games.infinite.text.power_sentences import power_text
from boardgames.games.infinite.text.rule_sentences import rule_text

_CHANGED = stored("Changed in the lab.")  # its own line may no longer be true
_TARGETS = {  # for everyone, and for one team
    Hold: (later("Rounds to hold"), later("Rounds to hold, team {team}")),
    Destroy: (later("Points to defeat"), later("Points to defeat, team {team}")),
    Survive: (later("Rounds to last"), later("Rounds to last, team {team}")),
}
_FUNDS = {  # likewise; the house rule covers everyone's income
    "income": ("", later("Team {team}’s income, %")),
    "points": (later("Everyone’s starting points"), later("Team {team}’s starting points")),
}


def _in_deck(
    deck_id: str, edit: Callable[[Deck], Deck], options: InfiniteOptions
) -> InfiniteOptions:
    decks = tuple(
        replace(edit(deck), about=_CHANGED) if deck.id == deck_id else deck
        for deck in options.content.decks
    )
    return replace(options, content=replace(options.content, decks=decks))


def _in_scenario(edit: Callable[[Scenario], Scenario], options: InfiniteOptions) -> InfiniteOptions:
    scenario = replace(edit(options.the_scenario), about=_CHANGED)
    return replace(options, content=replace(options.content, scenarios=(scenario,)))


def _with_copies(name: str, copies: int, deck: Deck) -> Deck:
    """A card may be listed more than once."""
    entry = next(each for each in deck.cards if each.card.name == name)
    cards = [each for each in deck.cards if each is entry or each.card.name != name]
    changed = (replace(each, copies=copies) if each is entry else each for each in cards)
    return replace(deck, cards=tuple(each for each in changed if each.copies))


def _with_cards(edit: Callable[[Character], Character], deck: Deck) -> Deck:
    cards = (
        replace(each, card=edit(each.card)) if isinstance(each.card, Character) else each
        for each in deck.cards
    )
    return replace(deck, cards=tuple(cards))


def _with_stat(name: str, stat: str, value: int, card: Character) -> Character:
    return replace(card, **{stat: value}) if card.name == name else card


def _without_ability(ability: str, card: Character) -> Character:
    return replace(card, abilities=tuple(each for each in card.abilities if each != ability))


def _weakenings(card: Card) -> Iterator[tuple[str, Callable[[Character], Character]]]:
    """Of its better attack, and of its defence."""
    if isinstance(card, Character):
        for stat in ("Ra" if card.Ra >= card.A else "A", "D"):
            if (now := getattr(card, stat)) > (RANGES | SHOT_RANGES)[stat][0]:
                words = labelled(tr_stored(card.name), f"{STAT_NAMES[stat]} {now} → {now - 1}")
                yield words, partial(_with_stat, card.name, stat, now - 1)


def _without_power(name: str, card: Character) -> Character:
    return replace(card, powers=tuple(each for each in card.powers if each.name != name))


def _as_it_is(card: Card) -> str:
    return tr("It is now: {stats}", stats=in_brief(card))


def _on_deck(deck: Deck, named: bool) -> Iterator[Experiment]:
    def whose(text: str) -> str:
        return noted(text, tr_stored(deck.title)) if named else text

    def change(words: str, edit: Callable[[Deck], Deck]) -> Change:
        return Change(whose(words), partial(_in_deck, deck.id, edit))

    cards = list(dict.fromkeys(deck.copies))
    for card in cards:
        name, now = tr_stored(card.name), deck.copies.count(card)
        changes = [change(words, partial(_with_cards, edit)) for words, edit in _weakenings(card)]
        for left in sorted({now * 2 // 3, now // 3, 0}, reverse=True):
            words = (
                tr("{card}: {now} → {left} in the deck", card=name, now=now, left=left)
                if left
                else tr("Without {card}", card=name)
            )
            changes.append(change(words, partial(_with_copies, card.name, left)))
        yield Experiment("card", whose(name), changes, (), _as_it_is(card))
    own = {p.name: p for card in cards if isinstance(card, Character) for p in card.powers}
    for power in own.values():
        name, edit = tr_stored(power.name), partial(_without_power, power.name)
        gone = change(tr("No {ability}", ability=name), partial(_with_cards, edit))
        yield Experiment("ability", whose(name), [gone], (), power_text(power))
    held = (each for card in cards if isinstance(card, Character) for each in card.abilities)
    for ability in dict.fromkeys(held):
        name, edit = said(ability_name(ability)), partial(_without_ability, ability)
        gone = change(tr("No {ability}", ability=name), partial(_with_cards, edit))
        about = tr("A unit with it: {effect}.", effect=ABILITY_TEXTS[ability])
        yield Experiment("ability", whose(name), [gone], (), about)


def _with_units(name: str, edit: Callable[[Character], Character], scenario: Scenario) -> Scenario:
    units = (replace(u, card=edit(u.card)) if u.card.name == name else u for u in scenario.units)
    return replace(scenario, units=tuple(units))


def _without_units(name: str, scenario: Scenario) -> Scenario:
    return replace(scenario, units=tuple(u for u in scenario.units if u.card.name != name))


def _without_rule(rule: Rule, scenario: Scenario) -> Scenario:
    return replace(scenario, rules=tuple(each for each in scenario.rules if each != rule))


def _on_units(scenario: Scenario) -> Iterator[Experiment]:
    """One that an objective needs cannot be taken out, and so is tested weakened."""
    for name, card in {unit.card.name: unit.card for unit in scenario.units}.items():
        edits = {words: partial(_with_units, name, edit) for words, edit in _weakenings(card)}
        edits[tr("Without {card}", card=tr_stored(name))] = partial(_without_units, name)
        changes = [
            Change(tr("{change} (starting unit)", change=words), partial(_in_scenario, edit))
            for words, edit in edits.items()
        ]
        yield Experiment("card", tr_stored(name), changes, (), _as_it_is(card))


def _with_team(team: int, field: str, value: object, scenario: Scenario) -> Scenario:
    teams = (
        replace(each, **{field: value}) if n == team else each
        for n, each in enumerate(scenario.teams)
    )
    return replace(scenario, teams=tuple(teams))


def _with_target(team: int, old: object, n: int, scenario: Scenario) -> Scenario:
    wins = tuple(
        tuple(replace(each, n=n) if each == old else each for each in condition)
        for condition in scenario.teams[team].wins
    )
    return _with_team(team, "wins", wins, scenario)


def _put_funds(team: int, field: str, value: int, options: InfiniteOptions) -> InfiniteOptions:
    return _in_scenario(partial(_with_team, team, field, value), options)


def _put_target(team: int, old: object, n: int, options: InfiniteOptions) -> InfiniteOptions:
    return _in_scenario(partial(_with_target, team, old, n), options)


def _put_rounds(rounds: int, options: InfiniteOptions) -> InfiniteOptions:
    """A team that has to last to the end still has to."""
    to_the_end = Survive(options.the_scenario.rounds)
    for team in range(len(options.the_scenario.teams)):
        options = _put_target(team, to_the_end, rounds, options)
    return _in_scenario(partial(replace, rounds=rounds), options)


def _on_scenario(scenario: Scenario) -> Iterator[Experiment]:
    yield from on_number(tr("Round limit"), scenario.rounds, range(1, 41), _put_rounds)
    teamed = scenario.format != "free"
    for number, team in enumerate(scenario.teams):
        for field, subjects in _FUNDS.items():
            if subject := subjects[teamed].format(team="AB"[number]):
                put = partial(_put_funds, number, field)
                yield from on_number(subject, getattr(team, field), range(201), put)
        for aim in dict.fromkeys(team.objectives):
            if isinstance(aim, Hold | Destroy | Survive) and aim != Survive(scenario.rounds):
                subject = _TARGETS[type(aim)][teamed].format(team="AB"[number])
                put = partial(_put_target, number, aim)
                about = tr("To win: {aim}.", aim=aim)
                yield from on_number(subject, aim.n, range(1, 10_000), put, about)
    if scenario.first is not None:
        make = partial(_in_scenario, partial(replace, first=None))
        yield Experiment("rule", tr("First player"), [Change(tr("A throw for first player"), make)])


def _cleared(options: InfiniteOptions) -> InfiniteOptions:
    return replace(options, map="open")


def _experiments(options: InfiniteOptions) -> Iterator[Experiment]:
    decks = list(dict.fromkeys(options.the_decks))
    for deck in decks:
        yield from _on_deck(deck, named=len(decks) > 1)
    yield from _on_units(options.the_scenario)
    yield from _on_scenario(options.the_scenario)
    scenario = options.the_scenario
    for number, rule in enumerate(scenario.rules, 1):
        drop = Change(
            tr("Without rule {number}", number=number),
            partial(_in_scenario, partial(_without_rule, rule)),
        )
        yield Experiment(
            "rule", tr("Rule {number}", number=number), [drop], (), rule_text(rule, scenario)
        )
    if options.the_map.scenery:
        yield Experiment("rule", tr("Scenery"), [Change(tr("No scenery"), _cleared)])
    has_income = any(team.income for team in options.the_scenario.teams)
    yield from on_options(options, but=["deck_points", *["points_per_turn"] * (not has_income)])


EXPERIMENTS: Experiments = _experiments
