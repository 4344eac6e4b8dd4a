"""A whole position that fits what one side knows, for looking ahead."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import (
    LINKS,
    ROADS,
    VEHICLES,
    VILLAGES,
    home_of,
    other_village,
)
from boardgames.games.village.rules.events import VillageEvent
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows, Watched
from boardgames.games.village.rules.position import Ied, Piece, Position

_TURNS_AN_IED = 10  # about what Red needs
_HIDDEN_CHANCE = 0.5  # that an IED of which Blue has seen no trace is in a road


def sample_position(
    common: Common,
    blue: BlueKnows | None,
    red: RedKnows | None,
    past: Sequence[VillageEvent],
    rng: Random,
) -> Position:
    options = common.options
    site = (red and red.maker_site) or (blue and blue.maker_site) or _guess_site(past, rng)
    position = Position.opening(options).with_sites(site)
    position.villages, position.strength = dict(common.villages), common.strength
    position.played, pieces = common.played, position.pieces
    position.site_told = any(type(event) is events.Captured for event in past)
    position.orders = blue.submitted if blue else None, red.submitted if red else None
    if blue:
        pieces |= blue.pieces
        position.stock, position.site_told = blue.stock, bool(blue.maker_site)
        position.ieds = tuple(Ied(road, known=True) for road in blue.ieds)
    else:
        _guess_blue(position, red.vehicles if red else {}, past)
    if red:
        pieces |= red.pieces
        position.balance, position.maker, position.maker_until = (
            red.balance,
            red.maker,
            red.maker_until,
        )
        unknown = Counter(red.ieds) - Counter(ied.road for ied in position.ieds)
        position.ieds += tuple(map(Ied, unknown.elements()))
    else:
        _guess_agents(position, past)
        _guess_output(position, past, rng)
    return position


def _guess_site(past: Sequence[VillageEvent], rng: Random) -> str:
    """V13: nobody is sighted at home, and two of the agents live in villages."""
    for event in past:
        if type(event) is events.Sighted and event.place in VILLAGES and event.piece != "smuggler":
            return event.place if event.piece == "financier" else other_village(event.place)
    return rng.choice(VILLAGES)


def _guess_blue(
    position: Position, watched: dict[str, Watched], past: Sequence[VillageEvent]
) -> None:
    options, turn, loaded = position.options, 0, False
    left_base = dict.fromkeys(VEHICLES, position.played)
    began: dict[str, int] = {}
    seen = dict(watched)
    for event in past:
        match event:
            case events.TurnBegan():
                turn = event.turn
            case events.Moved(start="base"):
                left_base[event.piece] = turn
                loaded |= event.piece == "convoy"
            case events.Began():
                began[event.piece] = turn
            case events.VillageChanged() if event.village.state != "wants_aid":
                position.stock, loaded = position.stock - options.aid_load, False
            case events.Reported() if turn == position.played:
                seen[event.piece] = Watched(event.place, "")
            case events.Exploded():
                until = turn + options.of(event.piece, "repair_turns")
                if until > position.played:
                    vehicle = position.pieces[event.piece]
                    position.pieces[event.piece] = replace(vehicle, status="disabled", until=until)
    for name, sight in seen.items():
        fuel = max(1, options.of(name, "fuel") - (position.played - left_base[name] + 1))
        vehicle = Piece(name, sight.place, fuel, name == "convoy" and (loaded or bool(sight.doing)))
        if sight.doing:
            due = began.get(name, 0) + options.duration(name, sight.doing)
            until = max(due, position.played + 1)
            vehicle = replace(vehicle, status="busy", task=sight.doing, until=until)
        position.pieces[name] = vehicle


def _guess_agents(position: Position, past: Sequence[VillageEvent]) -> None:
    """Agents are at home, unless they were sighted in the last turn."""
    for event in past:
        if type(event) is events.Sighted and event.turn == position.played:
            position.pieces[event.piece] = Piece(event.piece, event.place, loaded=True)
        elif type(event) is events.MakerTold and event.turn == position.played:
            position.maker = event.maker
            position.maker_until = position.played + 1 if event.maker == "building" else 0
        elif type(event) is events.Captured:
            until = event.turn + position.options.of(event.piece, "recruit_turns")
            if until > position.played:
                home = home_of(event.piece, position.maker_site)
                position.pieces[event.piece] = Piece(
                    event.piece, home, status="captured", until=until
                )


def _guess_output(position: Position, past: Sequence[VillageEvent], rng: Random) -> None:
    """The IEDs that Red may have laid unseen, and what it has left in the Bank."""
    options = position.options
    captives = [event.piece for event in past if type(event) is events.Captured]
    traced = len(position.ieds) + sum(type(event) is events.Exploded for event in past)
    untraced = position.played // _TURNS_AN_IED - traced - len(captives)
    roads = [road for road in ROADS if position.maker_site in LINKS[road]]
    hidden = [Ied(rng.choice(roads)) for _ in range(untraced) if rng.random() < _HIDDEN_CHANCE]
    position.ieds += tuple(hidden)
    withdrawals = traced + len(hidden) + sum(name != "smuggler" for name in captives)
    spent = withdrawals * options.withdrawal + sum(options.of(name, "cost") for name in captives)
    # The game is still running, so Red is not bankrupt.
    position.balance = max(options.withdrawal, options.bank_start - spent)
