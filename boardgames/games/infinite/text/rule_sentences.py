"""A scenario's rules and chapters in words, for its editor, the table and the printed rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.sentences import Blank, Part, filled, kind_of, left_open, listed, read_out
from boardgames.core.text import clauses, listing, quoted
from boardgames.core.tuples import replaced
from boardgames.games.infinite.content import scenario_rules as sr
from boardgames.games.infinite.content.cards import Card, Character
from boardgames.games.infinite.content.library import cards_in, stock
from boardgames.games.infinite.content.objectives import HOME, Hold, Survive, spoken, the
from boardgames.games.infinite.content.scenario_rules import AnyDeed, Chapter, Rule
from boardgames.games.infinite.content.scenarios import Scenario
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.text.power_sentences import power_line

SIDES = {
    "A": later("team A", context="in a sentence"),
    "B": later("team B", context="in a sentence"),
    "each": later("every side", context="in a sentence"),
    "same": later("that unit’s side"),
    "other": later("that unit’s enemies"),
}
TERRAINS = {
    "water": later("water", context="what a zone turns into"),
    "scenery": later("scenery", context="what a zone turns into"),
    "clear": later("open ground", context="what a zone turns into"),
    "bridge": later("a bridge", context="what a zone turns into"),
}

_OUTLINES = {
    "enters": later("When a unit enters a zone"),
    "falls": later("When a unit is defeated"),
    "picked_up": later("When a token is picked up"),
    "delivered": later("When a token is carried into a zone"),
    "Reinforce": later("bring reinforcements"),
    "Turn": later("turn a zone into water, scenery, ground or a bridge"),
    "Say": later("show a message"),
    "Aim": later("change a side’s aim"),
    "Pay": later("pay points"),
    "Harm": later("deal wounds in a zone"),
    "End": later("end the game"),
}
_WORDS: dict[str, Mapping[Any, str]] = {
    "repeats": {False: later("the first time"), True: later("every time")},
    "to": TERRAINS,
    "units": {
        "wounded": later("scrambles clear with 1 wound"),
        "unhurt": later("scrambles clear unhurt"),
        "defeated": later("is lost", context="a unit"),
    },
    "replaces": {True: later("must now"), False: later("may also")},
    "after": {
        "any": later("Whatever the result"),
        "A": later("If team A wins"),
        "B": later("If team B wins"),
        "draw": later("After a draw"),
    },
    "carry": {
        "each": later("every side", context="the survivors of"),
        "A": later("team A", context="the survivors of"),
        "B": later("team B", context="the survivors of"),
        "winners": later("the winners", context="the survivors of"),
        "nobody": later("nobody", context="the survivors of"),
    },
    "healed": {True: later("healed", context="survivors"), False: later("with their wounds")},
}
_WATCHED = {"": later("any unit"), "A": later("a unit of team A"), "B": later("a unit of team B")}
_WINNERS = {
    "A": later("a win for team A"),
    "B": later("a win for team B"),
    "each": later("a win for the side that leads"),
    "same": later("a win for that unit’s side"),
    "other": later("a win for that unit’s enemies"),
    "nobody": later("a draw", context="end the game with"),
}
_CHAPTER = later("{after}, play {scenario} next, with the survivors of {carry}.")
_CARRIED = later(
    "{after}, play {scenario} next, with the survivors of {carry}: up to {most} for each player, "
    "{healed}."
)
_GIFTS = later("Player 1 gains {copies} × {gifts}.")
_OPEN = left_open("n", "every", "round", "team", "zone")
_AMOUNTS = {sr.Reinforce: sr.MOST_ARRIVALS, sr.Pay: 200, sr.Harm: 6}
_ROUNDS = range(1, 41)


def _occasions(every: int) -> dict[str, str]:
    return {
        "round_start": later("At the start of round {round}"),
        "round_end": later("At the end of round {round}"),
        "every_round": plural(
            "Every {every} round, from the start of round {round}",
            "Every {every} rounds, from the start of round {round}",
            every,
            **_OPEN,
        ),
        "enters": later("When {who} enters {zone}, {repeats}"),
        "falls": later("When {who} is defeated, {repeats}"),
        "picked_up": later("When {token} is picked up, {repeats}"),
        "delivered": later("When {token} is carried into {zone}, {repeats}"),
    }


def _deeds(deed: AnyDeed) -> dict[str, str]:
    """That of `deed` itself has the words and blanks that it needs."""
    n = getattr(deed, "n", 1)
    templates = {
        "Reinforce": later("bring {n} × {card} for {team} to {zone}"),
        "Turn": later("turn {zone} into {to}"),
        "Say": later("show the message {text}"),
        "Aim": later("change the aim of {team}: it {replaces} {objectives}"),
        "Pay": plural(
            "pay {n} point to each player of {team}",
            "pay {n} points to each player of {team}",
            n,
            **_OPEN,
        ),
        "Harm": plural(
            "deal {n} wound to every unit in {zone}",
            "deal {n} wounds to every unit in {zone}",
            n,
            **_OPEN,
        ),
        "End": later("end the game with {winner}"),
    }
    if isinstance(deed, sr.Turn) and deed.to in ("water", "scenery"):
        templates["Turn"] = later("turn {zone} into {to}, where any unit {units}")
    if isinstance(deed, sr.Reinforce) and deed.tag:
        templates["Reinforce"] = later("bring {n} × {card} for {team} to {zone}, as {tag}")
    return templates


def rule_text(rule: Rule, scenario: Scenario) -> str:
    deeds = [read_out(deed_parts(rule, place, scenario)) for place in range(len(rule.then))]
    then = clauses(deeds)
    return tr("{when}: {then}.", when=read_out(when_parts(rule, scenario)), then=then)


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
        sr.Say(tr("Look out!")),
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
            return (getattr(rule, field) or first) if f"{{{field}}}" in _occasions(1)[when] else ""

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
        for when, words in _occasions(rule.every).items()
        if scenario.tokens or "{token}" not in words or when == rule.when
    }
    return list(kind_of("when", rule.when, usable, _occasions(2) | _OUTLINES, occasion, blanks))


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
        if isinstance(deed, sr.Reinforce) and field == "tag":
            yield the(deed.tag)
        else:
            yield _blank(deed, field, scenario, rule, cards, whole)

    name = type(deed).__name__
    return list(kind_of("deed", name, _deeds(deed), _OUTLINES, other, blanks))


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
            known = {value: spoken(value), **titles}
            yield listed(field, value, [(each, tr_stored(known[each])) for each in known], put)
        else:
            hidden = {"A", "B"} - {value} if scenario.format == "free" else set()
            yield listed(
                field, value, [c for c in _WORDS[field].items() if c[0] not in hidden], put
            )

    parts = list(filled(_CHAPTER if chapter.carry == "nobody" else _CARRIED, blanks))
    return [*parts, *filled(_GIFTS, blanks)] if chapter.gifts or cards else parts


def _gift_parts(
    gifts: tuple[Card, ...], cards: Sequence[Card], put: Callable[[Any], Any]
) -> Iterator[Part]:
    """With cards to pick from, an empty place follows the last."""

    def change(place: int, card: Card | None) -> Any:
        return put(tuple(dict.fromkeys(replaced(gifts, place, *filter(None, [card])))))

    names = [
        (None, tr("nothing")),
        *((card, tr_stored(card.name)) for card in dict.fromkeys((*gifts, *cards))),
    ]
    for place, card in enumerate([*gifts, *[None] * bool(cards)][: sr.MOST_GIFTS]):
        yield from [tr("or")] * bool(place)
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
            return Blank(field, value, quoted(tr_stored(value)), sr.MESSAGE_LIMIT, put)
        case "objectives":  # which have an editor of their own
            return Blank(field, value, listing(value), (), put)
        case "card":
            words = {card: tr_stored(card.name) for card in (*cards, value)}
        case "who":
            words = {who: _WATCHED.get(who) or the(who) for who in scenario.watched}
        case "token":
            words = {name: the(name) for name in scenario.token_names}
        case "zone":
            home = (
                {} if isinstance(holder, sr.Turn | sr.Harm) else {HOME: tr("its own entry cells")}
            )
            words = home | {name: the(name) for name in scenario.zones}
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
    rules = (
        tr("Rule {number}. {rule}", number=n, rule=rule_text(rule, scenario))
        for n, rule in enumerate(scenario.rules, 1)
    )
    return [*rules, *(chapter_text(chapter, scenario, titles) for chapter in scenario.next)]


def power_lines(options: InfiniteOptions) -> list[str]:
    """Of every card in play that has abilities of its own."""
    cards = dict.fromkeys(cards_in(options.the_decks, [options.the_scenario]))
    owners = (card for card in cards if isinstance(card, Character))
    return [
        tr("{card}, {ability}", card=tr_stored(card.name), ability=power_line(power))
        for card in owners
        for power in card.powers
    ]
