"""Infinite Strategy in words alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from boardgames.core.language import tr, tr_stored
from boardgames.core.text import labelled, listing, noted, prose, sentence, series, stopped
from boardgames.core.words import Words
from boardgames.games.infinite.content.cards import Card
from boardgames.games.infinite.content.objectives import spoken, the
from boardgames.games.infinite.rules import board, movement
from boardgames.games.infinite.rules.actions import Attack, InfiniteAction, Move, Play
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.targets import targets_from
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.text import descriptions, progress, prompts


def unit(position: Position, shown: Unit, names: Sequence[str]) -> str:
    gear = tr_stored(shown.equipment.name) if shown.equipment else ""
    states = {
        tr("engaged", context="infinite"): position.engaging(shown),
        tr("vanished", context="infinite"): shown.vanished,
        tr("with {equipment}", equipment=gear): gear,
        tr("carrying {token}", token=the(shown.token)): shown.token,
    }
    whose = tr("{unit} of {name}", unit=shown, name=names[shown.owner])
    left = prompts.life(position.stat(shown, "W") - shown.wounds)
    return series([whose, left, *(state for state, holds in states.items() if holds)])


def card(shown: Card) -> str:
    price = tr("{card}, cost {cost}.", card=tr_stored(shown.name), cost=shown.cost)
    return prose(price, descriptions.in_brief(shown))


def from_cell(position: Position, cell: Cell) -> str:
    """What the unit that is to move would have before it there."""
    mover = position.current
    if targets := targets_from(position, mover, cell):
        return tr("could attack {units}", units=listing(enemy for enemy, _ in targets))
    enemies = (each for each in position.units.values() if each.team != mover.team)
    gap = min((board.distance(cell, each.cell) for each in enemies), default=0)
    return (
        tr("{distance} from the nearest enemy", distance=gap)
        if gap
        else tr("no enemy is on the board")
    )


def _cells(cells: Sequence[Cell]) -> str:
    return " ".join(map(board.name, sorted(cells)))


def _standing(view: InfiniteView, names: Sequence[str]) -> Iterator[str]:
    position, scenario = view.position, view.position.setting.scenario
    yield tr(
        "Round {round} of {rounds}: {phase}.",
        round=position.round,
        rounds=scenario.rounds,
        phase=prompts.phase_name(position.phase),
    )
    yield from (labelled(who, aim) for who, aim in descriptions.aims(scenario))
    for row in progress.standings(position, names):
        yield prose(progress.summary(position, row), row.verdict)


def _position(view: InfiniteView, names: Sequence[str]) -> Iterator[str]:
    position, setting = view.position, view.position.setting
    ground = {tr("Scenery"): setting.scenery, tr("Water"): setting.water}
    places = {**setting.scenario.zones, **{n: (at,) for n, at in position.tokens.items() if at}}
    for name, cells in (*ground.items(), *((spoken(n), at) for n, at in places.items())):
        if cells:
            yield labelled(name, _cells([*cells]))
    for each in position.units.values():
        there = tr(
            "On {cell}: {unit}.", cell=board.name(each.cell), unit=unit(position, each, names)
        )
        yield prose(there, descriptions.in_brief(each.card))
    for seat, player in enumerate(position.players):
        slots = listing(
            tr("{card} in slot {slot}", card=tr_stored(held.name), slot=n)
            for n, held in position.slots(seat).items()
        )
        yield prose(labelled(names[seat], sentence(prompts.purse(player))), slots)
        for name in view.cards[seat].hand if seat in view.cards else ():
            yield tr("In hand: {card}", card=card(player.deck.card(name)))


def _choice(
    view: InfiniteView, names: Sequence[str], actions: Sequence[InfiniteAction]
) -> Iterator[str]:
    position, alike = view.position, defaultdict[str, list[str]](list)
    yield stopped(prompts.prompt(position, names)[0])
    breaks = position.phase is Phase.MOVE and movement.breaks_away(position, position.current)
    for action in actions:
        match action:
            case Play(name, slot):
                called = tr_stored(name)  # what is typed is English
                alike[noted(f"play {name} SLOT", called != name and called)].append(str(slot))
            case Move(number, cell):
                there = (
                    tr("draws a blow for breaking away") if breaks else from_cell(position, cell)
                )
                alike[f"move #{number} CELL ({there})"].append(board.name(cell))
            case Attack(_, target):
                aims = targets_from(position, position.current, position.current.cell)
                odds = (prompts.odds_text(each) for enemy, each in aims if enemy.id == target)
                yield f"{action} - {position.units[target]}: {next(odds, '')}"
            case _:
                yield str(action)
    yield from (f"{form}: {' '.join(values)}" for form, values in alike.items())


WORDS = Words(_standing, _position, _choice)
