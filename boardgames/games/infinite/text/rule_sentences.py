"""A scenario's rules and chapters in words, for its editor, the table and the printed rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from boardgames.core.sentences import Blank, Part, filled, kind_of, listed, read_out
from boardgames.core.text import listing
from boardgames.core.tuples import replaced
from boardgames.games.infinite.content import scenario_rules as sr
from boardgames.games.infinite.content.cards import Card, Character
from boardgames.games.infinite.content.library import cards_in, stock
from boardgames.games.infinite.content.objectives import HOME, Hold, Survive, spoken
from boardgames.games.infinite.content.scenario_rules import AnyDeed, Chapter, Rule
from boardgames.games.infinite.content.scenarios import Scenario
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.text.power_sentences import power_line

SIDES = {
    "A": "team A",
    "B": "team B",
    "each": "every side",
    "same": "that unit’s side",
    "other": "that unit’s enemies",
}
TERRAINS = {"water": "water", "scenery": "scenery", "clear": "open ground", "bridge": "a bridge"}

_OCCASIONS = {
    "round_start": "At the start of round {round}",
    "round_end": "At the end of round {round}",
    "every_round": "Every {every} {every:round|rounds}, from the start of round {round}",
    "enters": "When {who} enters {zone}, {repeats}",
    "falls": "When {who} is defeated, {repeats}",
    "picked_up": "When {token} is picked up, {repeats}",
    "delivered": "When {token} is carried into {zone}, {repeats}",
}
_DEEDS = {
    "Reinforce": "bring {n} × {card} for {team} to {zone}",
    "Turn": "turn {zone} into {to}",
    "Say": "show the message {text}",
    "Aim": "change the aim of {team}: it {replaces} {objectives}",
    "Pay": "pay {n} {n:point|points} to each player of {team}",
    "Harm": "deal {n} {n:wound|wounds} to every unit in {zone}",
    "End": "end the game with {winner}",
}
_OUTLINES = {
    "enters": "When a unit enters a zone",
    "falls": "When a unit is defeated",
    "picked_up": "When a token is picked up",
    "delivered": "When a token is carried into a zone",
    "Reinforce": "bring reinforcements",
    "Turn": "turn a zone into water, scenery, ground or a bridge",
    "Say": "show a message",
    "Aim": "change a side’s aim",
    "Pay": "pay points",
    "Harm": "deal wounds in a zone",
    "End": "end the game",
}
_FATE = ", where any unit {units}"
_WORDS: dict[str, Mapping[Any, str]] = {
    "repeats": {False: "the first time", True: "every time"},
    "to": TERRAINS,
    "units": {
        "wounded": "scrambles clear with 1 wound",
        "unhurt": "scrambles clear unhurt",
        "defeated": "is lost",
    },
    "replaces": {True: "must now", False: "may also"},
    "after": {
        "any": "Whatever the result",
        "A": "If team A wins",
        "B": "If team B wins",
        "draw": "After a draw",
    },
    "carry": {
        "each": "every side",
        "A": "team A",
        "B": "team B",
        "winners": "the winners",
        "nobody": "nobody",
    },
    "healed": {True: "healed", False: "with their wounds"},
}
_WINNERS = {side: f"a win for {words}" for side, words in SIDES.items()} | {
    "each": "a win for the side that leads",
    "nobody": "a draw",
}
_CHAPTER = "{after}, play {scenario} next, with the survivors of {carry}"
_CARRIED = ": up to {most} for each player, {healed}"
_GIFTS = " The first player gains {copies} × {gifts}."
_AMOUNTS = {sr.Reinforce: sr.MOST_ARRIVALS, sr.Pay: 200, sr.Harm: 6}
_ROUNDS = range(1, 41)


def rule_text(rule: Rule, scenario: Scenario) -> str:
    deeds = [read_out(deed_parts(rule, place, scenario)) for place in range(len(rule.then))]
    return f"{read_out(when_parts(rule, scenario))}: {'; '.join(deeds)}."


def chapter_text(chapter: Chapter, scenario: Scenario, titles: Mapping[str, str]) -> str:
    return read_out(chapter_parts(chapter, scenario, titles))


def new_rule(scenario: Scenario, cards: Sequence[Character] = ()) -> Rule:
    rule = Rule("round_start", (), min(4, scenario.rounds))
    return replace(rule, then=(new_deed("Reinforce", rule, scenario, cards),))


def new_deed(kind: str, rule: Rule, scenario: Scenario, cards: Sequence[Character] = ()) -> AnyDeed:
    """`kind` is the name of a deed's class."""
    side: Any = scenario.sides_in(rule)[0]
    zone = next(reversed(scenario.zones), "")
    card = next(c for c in (*cards, *stock().decks[0].copies) if isinstance(c, Character))
    deeds: tuple[AnyDeed, ...] = (
        sr.Reinforce(side, card, 2),
        sr.Turn(zone, "water"),
        sr.Say("Look out!"),
        sr.Aim(side, (Hold(zone, 2) if zone else Survive(scenario.rounds),)),
        sr.Pay(side, 10),
        sr.Harm(zone),
        sr.End(side),
    )
    return next(deed for deed in deeds if type(deed).__name__ == kind)


def when_parts(rule: Rule, scenario: Scenario) -> list[Part]:
    """The first half of a rule. Each blank's `put` gives the whole rule."""

    def occasion(when: Any) -> Rule:
        def kept(field: str, first: object) -> Any:
            return (getattr(rule, field) or first) if f"{{{field}}}" in _OCCASIONS[when] else ""

        return Rule(
            when,
            rule.then,
            kept("round", 1) or 1,
            kept("every", 1) or 1,
            kept("who", ""),
            kept("zone", next(iter(scenario.zones), HOME)),
            kept("token", next(iter(scenario.token_names), "")),
            bool(kept("repeats", False)),
        )

    def blanks(field: str) -> Iterator[Part]:
        yield _blank(rule, field, scenario, rule, (), lambda changed: changed)

    usable = {
        when: words
        for when, words in _OCCASIONS.items()
        if scenario.tokens or "{token}" not in words or when == rule.when
    }
    return list(kind_of("when", rule.when, usable, _OUTLINES, occasion, blanks, rule))


def deed_parts(
    rule: Rule, place: int, scenario: Scenario, cards: Sequence[Character] = ()
) -> list[Part]:
    """One of a rule's deeds, with `cards` to pick from. Each blank's `put` gives the whole rule."""
    deed = rule.then[place]

    def whole(changed: AnyDeed) -> Rule:
        return replace(rule, then=replaced(rule.then, place, changed))

    def other(kind: str) -> Rule:
        return rule if kind == name else whole(new_deed(kind, rule, scenario, cards))

    def blanks(field: str) -> Iterator[Part]:
        yield _blank(deed, field, scenario, rule, cards, whole)

    name = type(deed).__name__
    parts = [*kind_of("deed", name, _DEEDS, _OUTLINES, other, blanks, deed)]
    if isinstance(deed, sr.Turn) and deed.to in ("water", "scenery"):
        parts += filled(_FATE, blanks, deed)
    if isinstance(deed, sr.Reinforce) and deed.tag:
        parts.append(f", as the {spoken(deed.tag)}")
    return parts


def chapter_parts(
    chapter: Chapter, scenario: Scenario, titles: Mapping[str, str], cards: Sequence[Card] = ()
) -> list[Part]:
    """With `titles`, by id, and `cards` to pick from. Each blank's `put` gives the chapter."""

    def blanks(field: str) -> Iterator[Part]:
        value, put = getattr(chapter, field), partial(_put, chapter, field, lambda same: same)
        if field in ("most", "copies"):
            most = sr.MOST_SURVIVORS if field == "most" else sr.MOST_GIFTS
            yield Blank(field, value, str(value), range(1, most + 1), put)
        elif field == "gifts":
            yield from _gift_parts(value, cards, put)
        elif field == "scenario":
            yield listed(field, value, [*{value: spoken(value), **titles}.items()], put)
        else:
            hidden = {"A", "B"} - {value} if scenario.format == "free" else set()
            yield listed(
                field, value, [c for c in _WORDS[field].items() if c[0] not in hidden], put
            )

    template = _CHAPTER + (_CARRIED if chapter.carry != "nobody" else "") + "."
    template += _GIFTS if chapter.gifts or cards else ""
    return list(filled(template, blanks, chapter))


def _gift_parts(
    gifts: tuple[Card, ...], cards: Sequence[Card], put: Callable[[Any], Any]
) -> Iterator[Part]:
    """With cards to pick from, an empty place follows the last."""

    def change(place: int, card: Card | None) -> Any:
        return put(tuple(dict.fromkeys(replaced(gifts, place, *filter(None, [card])))))

    names = [(None, "nothing"), *((card, card.name) for card in dict.fromkeys((*gifts, *cards)))]
    for place, card in enumerate([*gifts, *[None] * bool(cards)][: sr.MOST_GIFTS]):
        yield from [" or "] * bool(place)
        yield listed(f"gift:{place}", card, names, partial(change, place))


def _put(holder: Any, field: str, whole: Callable[[Any], Any], value: object) -> Any:
    return whole(replace(holder, **{field: value}))


def _blank(
    holder: Rule | AnyDeed,
    field: str,
    scenario: Scenario,
    rule: Rule,
    cards: Sequence[Character],
    whole: Callable[[Any], Rule],
) -> Blank:
    value, put = getattr(holder, field), partial(_put, holder, field, whole)
    sides = scenario.sides_in(rule)
    words: Mapping[Any, str]
    match field:
        case "round" | "every":
            return Blank(field, value, str(value), _ROUNDS, put)
        case "n":
            return Blank(field, value, str(value), range(1, _AMOUNTS[type(holder)] + 1), put)
        case "text":
            return Blank(field, value, f"“{value}”", sr.MESSAGE_LIMIT, put)
        case "objectives":  # which have an editor of their own
            return Blank(field, value, listing(value), (), put)
        case "card":
            words = {card: card.name for card in (*cards, value)}
        case "who":
            teams = {"": "any unit", "A": "a unit of team A", "B": "a unit of team B"}
            words = {who: teams.get(who, f"the {spoken(who)}") for who in scenario.watched}
        case "token":
            words = {name: f"the {spoken(name)}" for name in scenario.token_names}
        case "zone":
            home = {} if isinstance(holder, sr.Turn | sr.Harm) else {HOME: "its own entry cells"}
            words = home | {name: f"the {spoken(name)}" for name in scenario.zones}
        case "team":
            fixed = isinstance(holder, sr.Aim)
            words = {s: SIDES[s] for s in sides if not (fixed and s in ("same", "other"))}
        case "winner":
            words = {side: _WINNERS[side] for side in (*sides, "nobody")}
        case _:
            words = _WORDS[field]
    return listed(field, value, list(words.items()), put)


def scenario_lines(options: InfiniteOptions) -> list[str]:
    """Its rules and chapters."""
    scenario = options.the_scenario
    titles = {each.id: each.title for each in options.chapters}
    rules = (f"Rule {n}. {rule_text(rule, scenario)}" for n, rule in enumerate(scenario.rules, 1))
    return [*rules, *(chapter_text(chapter, scenario, titles) for chapter in scenario.next)]


def power_lines(options: InfiniteOptions) -> list[str]:
    """Of every card in play that has abilities of its own."""
    cards = dict.fromkeys(cards_in(options.the_decks, [options.the_scenario]))
    owners = (card for card in cards if isinstance(card, Character))
    return [f"{card.name}, {power_line(power)}" for card in owners for power in card.powers]
