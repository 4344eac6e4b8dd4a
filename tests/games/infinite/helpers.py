"""Building Infinite Strategy positions by hand, and legal content at random."""

from functools import cache
from random import Random

import msgspec
from msgspec.structs import replace

from boardgames.core.errors import OptionError
from boardgames.core.game import Decision
from boardgames.core.match import Match
from boardgames.games.infinite.content.cards import (
    ABILITIES,
    PART_COSTS,
    Character,
    Deck,
    Effect,
    Entry,
)
from boardgames.games.infinite.content.library import Library, first_scenarios, stock
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import board, combat, movement, rounds
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Cards, HubEffect, Phase, Unit
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

CARDS = {entry.card.name: entry.card for deck in stock().decks for entry in deck.cards}
EVERY_CARD = Deck("all", "All", tuple(Entry(5, card) for card in CARDS.values()))


def opening(**options):
    return InfiniteState.opening(InfiniteOptions.read(options))


def first_version(scenario):
    """The options of a stock scenario as the rules' worked examples have it."""
    return {"scenario": scenario, "content": Library(scenarios=first_scenarios())}


def unit(card, owner, q, r, **fields):
    return Unit(0, owner, 0, CARDS.get(card, card), (q, r), **fields)


def effects(*names):
    return tuple(HubEffect(CARDS[name], slot, 2) for slot, name in enumerate(names, start=1))


def built(begin, *units, hands=(), seat0=None, seat1=None, position=None, **options):
    """Round 1 on open ground, from where `begin` starts it. Hands are what players can play."""
    state = opening(**{"map": "open", **options})
    resolution = Resolution(state.position, state.cards)
    made = resolution.position
    made.units = {
        number: replace(each, id=number, team=made.players[each.owner].team)
        for number, each in enumerate(units, start=1)
    }
    made.next_id, made.first = len(units) + 1, 0
    for seat in range(len(made.players)):
        resolution.change_player(seat, deck=EVERY_CARD, points=0)
        hand = hands[seat] if seat < len(hands) else ("Pikeman",)
        resolution.set_cards(seat, hand if isinstance(hand, Cards) else Cards(tuple(hand), ()))
    for seat, changes in enumerate((seat0, seat1)):
        resolution.change_player(seat, **(changes or {}))
    for name, value in (position or {}).items():
        setattr(made, name, value)
    begin(resolution)
    return InfiniteState(made, resolution.cards)


def _deployment(resolution):
    resolution.position.phase = Phase.DEPLOY


def deploying(hand, *units, points=100, **settings):
    return built(_deployment, *units, hands=[hand], seat0={"points": points}, **settings)


def moving(*units, **settings):
    """With the lowest rolls for order, so that ties go by seat and number."""
    return settle(built(movement.begin, *units, **settings), Phase.MOVE_ROLL)


def fighting(*units, **settings):
    return built(combat.begin, *units, **settings)


def ready(*units, **settings):
    """Combat after the lowest rolls for defence and speed."""
    return settle(fighting(*units, **settings), Phase.DEFENCE_ROLL, Phase.SPEED_ROLL)


def ended(*units, **settings):
    return built(rounds.end_round, *units, **settings)


def step(state, text):
    waiting = state.waiting
    if isinstance(waiting, Decision):
        return state.after_action(waiting.seats[0], state.read_action(waiting.seats[0], text))
    return state.after_chance(waiting.read(f"roll {text}" if text[0].isdigit() else text))


def play(state, *steps):
    """Steps in notation; a roll may be its faces alone."""
    for text in steps:
        state, _ = step(state, text)
    return state


def settle(state, *phases):
    while state.position.phase in phases:
        state, _ = state.after_chance(state.waiting.pick(0))
    return state


def menu(state):
    return [str(action) for action in state.legal_actions(state.waiting.seats[0])]


def ending(state):
    return state.waiting.reason, state.waiting.winners


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def random_character(rng, name):
    while True:
        stats = [rng.randint(low, rng.choice((3, 6))) for low in (1, 2, 1, 1, 1)]
        shot = rng.choice([(0, 0), (rng.randint(2, 8), rng.randint(1, 6))])
        card = Character(name, *stats, *shot, tuple(rng.sample(ABILITIES, rng.randint(0, 3))))
        if not any(card.faults()):
            return card


def _random_effect(rng, name):
    kind = rng.choice(list(PART_COSTS))
    parts = tuple(rng.sample(list(PART_COSTS[kind]), rng.randint(1, 2)))
    return Effect(name, kind, parts, 0 if kind == "equip" else rng.randint(1, 4))


def _random_deck(rng, number):
    heroes = [random_character(rng, name) for name in ("Æsir", "Mk 2", "done", "No. #1")]
    cards = (*heroes, *(_random_effect(rng, f"Charm {n}") for n in range(3)))
    entries = tuple(Entry(rng.randint(1, 3), card) for card in cards)
    return msgspec.to_builtins(Deck(f"deck_{number}", "Random", entries))


def _random_team(rng, name, placed):
    zone = rng.choice(["home", "yard"])
    objectives = [
        {"type": "destroy", "n": rng.randint(1, 60)},
        {"type": "hold", "zone": zone, "n": rng.randint(1, 4)},
        {"type": "survive", "n": rng.randint(3, 9)},
    ]
    if placed:
        objectives += [
            {"type": "reach", "tag": f"chief_{name}", "zone": zone},
            {"type": "defeat", "tag": f"chief_{rng.choice('ab')}"},
            {"type": "deliver", "token": f"flag_{name}", "zone": zone},
        ]
    return {
        "points": rng.choice([0, 40, rng.randint(0, 200)]),
        "income": rng.choice([0, 100, rng.randint(0, 200)]),
        "wins": [rng.sample(objectives, rng.randint(1, 3)) for _ in range(rng.randint(0, 3))],
    }


def _random_scenario(rng, players, clear):
    placed = players % 2 == 0 and rng.random() < 0.7
    scenario = {
        "id": "raid",
        "title": "Raid",
        "format": "two_teams" if placed else "free",
        "map": "rubble",
        "rounds": rng.randint(1, 5),
        "teams": [_random_team(rng, name, placed) for name in "ab"[: 1 + placed]],
        "zones": {"yard": rng.sample(clear, rng.randint(1, 30))},
        "first": rng.choice([None, rng.randrange(players)]),
        "sides": rng.choice([[], rng.sample(range(6), players)]),
    }
    if placed:
        cells = rng.sample([cell for cell in clear if board.distance(cell, (0, 0)) < 3], 6)
        scenario["units"] = [
            {"card": msgspec.to_builtins(random_character(rng, "Guard")), "team": t, "cell": cell}
            | ({"tag": f"chief_{t.lower()}"} if n < 2 else {})
            for n, (t, cell) in enumerate(zip("ABABAB", cells, strict=True))
        ]
        scenario["tokens"] = [
            {"name": f"flag_{team.lower()}", "team": team, "cell": rng.choice(cells)}
            for team in "AB"
        ]
    return scenario


def random_options(rng):
    """Legal options whose decks, map and scenario are all custom."""
    entries = {cell for side in board.ENTRIES for cell in side}
    while True:
        players = rng.choice([2, 2, 2, 3, 4, 4, 5, 6])
        scenery = rng.sample([c for c in board.CELLS if c not in entries], rng.randint(0, 25))
        clear = [cell for cell in board.CELLS if cell not in scenery]
        options = {
            "players": players,
            "decks": "deck_0,deck_1",
            "scenario": "raid",
            "deck_points": 600,
            "points_per_turn": rng.randint(5, 60),
            "break_away": rng.choice(["strikes", "strikes", "free"]),
            "content": {
                "decks": [_random_deck(rng, number) for number in range(2)],
                "maps": [{"id": "rubble", "title": "Rubble", "scenery": scenery}],
                "scenarios": [_random_scenario(rng, players, clear)],
            },
        }
        try:
            InfiniteOptions.read(options)
        except OptionError:
            continue
        return options


def keen_action(state, rng):
    """Random, but leaning towards playing cards and making for the centre, so that units meet."""
    actions = state.legal_actions(state.waiting.seats[0])
    moves = [action for action in actions if hasattr(action, "cell")]
    if rng.random() < 0.4:
        return rng.choice(actions)
    return min(moves, key=lambda move: board.distance(move.cell, (0, 0)), default=actions[0])


def keen_game(options, seed):
    match, rng = Match(GAME, options, seed=seed), Random(seed)
    while not match.outcome:
        assert len(match.history) < 20_000
        if match.to_move:
            match.play(match.to_move[0], keen_action(match.state, rng))
        else:
            match.roll()
    return match


@cache
def random_game(seed):
    """Shared between tests, so to be read and not played on."""
    return keen_game(random_options(Random(seed)), seed)
