"""Infinite Strategy in words alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from boardgames.core.text import counted, listing
from boardgames.core.words import Words
from boardgames.games.infinite.rules import board, movement
from boardgames.games.infinite.rules.actions import Attack, InfiniteAction, Move, Play
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.targets import targets_from
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.text import descriptions, progress, prompts


def unit(position: Position, shown: Unit, names: Sequence[str]) -> str:
    left = counted(position.stat(shown, "W") - shown.wounds, "wound")
    states = {
        "engaged": position.engaging(shown),
        "vanished": shown.vanished,
        f"with {shown.equipment and shown.equipment.name}": shown.equipment,
        f"carrying the {shown.token}": shown.token,
    }
    parts = (state for state, holds in states.items() if holds)
    return ", ".join([f"{shown} of {names[shown.owner]}", f"{left} left", *parts])


def from_cell(position: Position, cell: Cell) -> str:
    """What the unit that is to move would have before it there."""
    mover = position.current
    if targets := targets_from(position, mover, cell):
        return f"could attack {listing(enemy for enemy, _ in targets)}"
    enemies = (each for each in position.units.values() if each.team != mover.team)
    gap = min((board.distance(cell, each.cell) for each in enemies), default=0)
    return f"{gap} from the nearest enemy" if gap else "no enemy is on the board"


def _cells(cells: Sequence[Cell]) -> str:
    return " ".join(map(board.name, sorted(cells)))


def _standing(view: InfiniteView, names: Sequence[str]) -> Iterator[str]:
    position, scenario = view.position, view.position.setting.scenario
    yield f"Round {position.round} of {scenario.rounds}: {prompts.phase_name(position.phase)}."
    yield from (f"{who}: {aim}" for who, aim in descriptions.aims(scenario))
    for row in progress.standings(position, names):
        yield f"{row.name}: {row.progress}. Tally {position.tally(row.team)}. {row.verdict}".strip()


def _position(view: InfiniteView, names: Sequence[str]) -> Iterator[str]:
    position, setting = view.position, view.position.setting
    ground = {"Scenery": setting.scenery, "Water": setting.water, **setting.scenario.zones}
    ground |= {name: (cell,) for name, cell in position.tokens.items() if cell}
    yield from (f"{name}: {_cells([*cells])}" for name, cells in ground.items() if cells)
    for each in position.units.values():
        stats = descriptions.in_brief(each.card)
        yield f"On {board.name(each.cell)}: {unit(position, each, names)}. {stats}"
    for seat, player in enumerate(position.players):
        slots = listing(f"{card.name} in slot {n}" for n, card in position.slots(seat).items())
        yield f"{names[seat]}: {prompts.purse(player)}. {slots}".strip()
        for card in map(player.deck.card, view.cards[seat].hand if seat in view.cards else ()):
            yield f"In hand: {card.name}, cost {card.cost}. {descriptions.in_brief(card)}"


def _choice(
    view: InfiniteView, names: Sequence[str], actions: Sequence[InfiniteAction]
) -> Iterator[str]:
    position, alike = view.position, defaultdict[str, list[str]](list)
    yield f"{prompts.prompt(position, names)[0]}."
    breaks = position.phase is Phase.MOVE and movement.breaks_away(position, position.current)
    for action in actions:
        match action:
            case Play(card, slot):
                alike[f"play {card} SLOT"].append(str(slot))
            case Move(number, cell):
                there = "draws a blow for breaking away" if breaks else from_cell(position, cell)
                alike[f"move #{number} CELL ({there})"].append(board.name(cell))
            case Attack(_, target):
                aims = targets_from(position, position.current, position.current.cell)
                odds = (prompts.odds_text(each) for enemy, each in aims if enemy.id == target)
                yield f"{action} - {position.units[target]}: {next(odds, '')}"
            case _:
                yield str(action)
    yield from (f"{form}: {' '.join(values)}" for form, values in alike.items())


WORDS = Words(_standing, _position, _choice)
