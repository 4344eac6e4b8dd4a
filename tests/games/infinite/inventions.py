"""Legal abilities and scenario rules at random, made as the editors make them."""

from random import Random

from msgspec.structs import replace

from boardgames.core.errors import OptionError
from boardgames.core.match import Match
from boardgames.games.infinite.content.cards import Character, Entry
from boardgames.games.infinite.content.library import Library, stock
from boardgames.games.infinite.content.powers import EXAMPLES, FIELDS
from boardgames.games.infinite.content.scenarios import Hold, Map, Scenario, Team, Token
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.text import rule_sentences as words

RIVER = tuple(cell for cell in board.CELLS if cell[0] == 0)
BRIDGE = ((0, 0), (0, 1))
RIVERSIDE = Map("river", "River", water=tuple(set(RIVER) - set(BRIDGE)), bridges=BRIDGE)
ZONES = {"bridge": BRIDGE, "east": tuple(board.within((3, -1), 1)), "west": ((-2, 1), (-3, 1))}
CROSSING = Scenario(
    "crossing", "Crossing", "two_teams", "river", 6, (Team(), Team()), ZONES, first=0
)


def match_of(scenario, *others, seed=1, decks=(), **options):
    content = Library(decks=tuple(decks), maps=(RIVERSIDE,), scenarios=(scenario, *others))
    named = {"decks": [deck.id for deck in decks]} if decks else {}
    return Match(GAME, {"scenario": scenario.id, "content": content, **named, **options}, seed=seed)


def random_power(rng, name):
    power = replace(EXAMPLES[0], name=name, price=0)
    for field in FIELDS:
        if choices := power.choices(field):
            value = "" if field == "only" and rng.random() < 0.6 else rng.choice(choices)
            power = replace(power, **{field: value}).fitted()
    return random_power(rng, name) if any(power.faults()) else power


def _reworded(rng, rule, parts_of):
    for place in range(12):
        blanks = [part for part in parts_of(rule) if not isinstance(part, str)]
        if place < len(blanks) and (choices := blanks[place].choices):
            if isinstance(choices, range):
                rule = blanks[place].put(rng.choice(choices[:3]))
            elif not isinstance(choices, int):
                rule = blanks[place].put(rng.choice(choices)[0])
    return rule


def random_rule(rng, scenario):
    rule = _reworded(rng, words.new_rule(scenario), lambda rule: words.when_parts(rule, scenario))
    rule = _reworded(rng, rule, lambda rule: words.deed_parts(rule, 0, scenario))
    ends_early = type(rule.then[0]).__name__ == "End" and rng.random() < 0.8
    return random_rule(rng, scenario) if ends_early else rule


def invented_match(seed):
    rng, deck = Random(seed), stock().decks[seed % 4]
    entries = tuple(
        Entry(
            e.copies, replace(e.card, powers=(random_power(rng, "One"), random_power(rng, "Two")))
        )
        if isinstance(e.card, Character)
        else e
        for e in deck.cards
    )
    teams = Team(wins=((Hold("east", 3, ("west",)),),)), Team(wins=((Hold("bridge", 4),),))
    scenario = replace(CROSSING, teams=teams, tokens=(Token("flag", "A", (4, -2)),))
    while True:
        rules = tuple(random_rule(rng, scenario) for _ in range(5))
        try:
            decks = [replace(deck, id="odd", cards=entries)]
            return match_of(
                replace(scenario, rules=rules), seed=seed, decks=decks, points_per_turn=40
            )
        except OptionError:
            continue
