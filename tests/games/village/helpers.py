"""Building Hearts and Minds positions by hand and by seeded play."""

from functools import cache
from random import Random

from msgspec.structs import replace

from boardgames.core.match import Match
from boardgames.games.village.game import GAME
from boardgames.games.village.rules.board import BLUE, PIECES, PIECES_OF, RED
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import Ied, Position, Village
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.stock import STANDARD

LONG = {"strength_floor": 0, "aid_start": 3000, "bank_start": 3000}
SLOW = {"plant_turns": 3, "build_turns": 2, "engage_turns": 4, "uav_fuel": 20}
INSTANT = {f"{what}_turns": 0 for what in ("engage", "load", "deliver", "plant", "build")}
VARIANTS = [
    LONG,
    LONG | {"red_sees_all": 0},
    LONG | SLOW,
    LONG | SLOW | {"red_sees_all": 0},
    INSTANT | {"sentiment_gain": 60, "patrol_fuel": 5, "bank_start": 400},
]
WANTS_AID = Village(20, "wants_aid")
WON = Village(80, "won")


def opening(**options):
    return VillageState.opening(VillageOptions.read(options))


def at(place, **fields):
    return {"place": place, **fields}


def loaded(place, **fields):
    return at(place, loaded=True, **fields)


def start(site="west", **settings):
    """Before turn 10. `settings` are pieces, villages, fields of the position and options."""
    pieces = {name: settings.pop(name) for name in PIECES if name in settings}
    villages = {name: settings.pop(name) for name in STANDARD.land.villages if name in settings}
    fields = {name: settings.pop(name) for name in Position.__struct_fields__ if name in settings}
    fields["ieds"] = tuple(Ied(i) if isinstance(i, str) else i for i in fields.get("ieds", ()))
    position = opening(**settings).after_chance((site,))[0].position
    placed = {
        name: replace(position.pieces[name], **(at(given) if isinstance(given, str) else given))
        for name, given in pieces.items()
    }
    fields |= {"pieces": position.pieces | placed, "villages": position.villages | villages}
    return VillageState(replace(position, **{"played": 9, **fields}))


def submit(state, seat, text):
    return state.after_action(seat, state.read_action(seat, text))


def turn(state, orders=""):
    """The next state and the events, from both sides' orders in one text."""
    for seat in (BLUE, RED):
        own = [word for word in orders.split() if word.split(":")[0] in PIECES_OF[seat]]
        state, events = submit(state, seat, " ".join(own) or "-")
    return state, events


def play(state, *turns):
    for orders in turns:
        state, _ = turn(state, orders)
    return state


def idle(state, turns):
    return play(state, *[""] * turns)


def piece(state, name):
    return state.position.pieces[name]


def standing(state, name):
    """Place, status and the turns that the piece will still miss."""
    found = piece(state, name)
    return found.place, found.status, found.turns_to_miss(state.position.played + 1)


def menu(state, name):
    """A piece's orders, as the legal actions give them."""
    actions = state.legal_actions(BLUE if name in PIECES_OF[BLUE] else RED)
    return list(dict.fromkeys(o for action in actions for who, o in action.items if who == name))


def ending(state):
    return state.waiting.reason, state.waiting.winners


def blue(state):
    return state.view(BLUE, ()).blue


def red(state):
    return state.view(RED, ()).red


def seen(events, seat):
    return [event for event in events if event.seen_by is None or seat in event.seen_by]


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def _goal(position, mover, rng):
    site = position.maker_site
    match mover.name, mover.loaded:
        case "financier", False:
            return STANDARD.land.bank_of(site)
        case "smuggler", False:
            return "border"
        case "digger", True:
            return rng.choice(STANDARD.land.roads)
        case (("financier" | "smuggler" | "digger"), _):
            return site
        case "convoy", False:
            return "base"
        case "uav", _ if mover.fuel > 2:
            return position.pieces["digger"].place
    return "base" if mover.fuel <= 3 else rng.choice(STANDARD.land.villages)


def _keen_order(state, name, rng):
    mover, orders = piece(state, name), menu(state, name)
    if rng.random() < 0.2:
        return rng.choice(orders)
    if orders[-1] not in (*STANDARD.land.links, "wait"):
        return orders[-1]
    return (STANDARD.land.way(name, mover.place, _goal(state.position, mover, rng)) or ("wait",))[0]


def keen_orders(state, seat, rng):
    """Random orders that lean towards each piece's job, or few games would see an IED."""
    active = [name for name in PIECES_OF[seat] if piece(state, name).status == "active"]
    return " ".join(f"{name}:{_keen_order(state, name, rng)}" for name in active) or "-"


def keen_game(options, seed):
    match, rng = Match(GAME, options, seed=seed), Random(seed)
    match.roll()
    while not match.outcome:
        seat = rng.choice(match.to_move)
        match.play(seat, keen_orders(match.state, seat, rng))
    return match


@cache
def games(variant):
    """Shared between tests, so to be read and not played on."""
    return [keen_game(VARIANTS[variant], 10 * variant + seed) for seed in range(3)]


def turns_of(match):
    """(state before, orders by seat, events, state after) for each turn."""
    steps = match.history
    for before, first, second in zip(steps[::2], steps[1::2], steps[2::2], strict=False):
        orders = {played.step.seat: played.step.action for played in (first, second)}
        yield before.state, orders, second.events, second.state
