"""The things that several edits name: seats, units, cells and cards."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from boardgames.core.edits import Blank, Choice, seat_choices
from boardgames.core.language import later
from boardgames.games.infinite.content.cards import Card
from boardgames.games.infinite.content.library import cards_in
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.state import InfiniteState


def word(text: str, value: object = None) -> Choice:
    return Choice(" ".join(text.split()), text if value is None else value, text)


def one_of(what: str, words: Iterable[str]) -> Blank:
    choices = list(map(word, words))
    return Blank(what, lambda state, *earlier: choices)


def cells(chosen: Iterable[Cell]) -> list[Choice]:
    named = ((board.name(cell), cell) for cell in chosen)
    return [Choice(name, cell, name, f"cell:{name}") for name, cell in named]


def units(chosen: Iterable[Unit]) -> list[Choice]:
    return [Choice(f"#{unit.id}", unit, str(unit), f"unit:{unit.id}") for unit in chosen]


def every_card(position: Position) -> list[Card]:
    """Those of all the decks, and the scenario's. A record holds no others."""
    listed = (e.card for player in position.players for e in player.deck.cards if e.copies)
    return list(dict.fromkeys((*listed, *cards_in((), [position.setting.scenario]))))


def cards_of(*kinds: str) -> Callable[..., list[Choice]]:
    """Different cards with one name are told apart by a number, as in `Knight (2)`."""

    def choices(state: InfiniteState, *earlier: Any) -> list[Choice]:
        found, met = [], Counter[str]()
        for card in every_card(state.position):
            if card.kind in kinds:
                met[name := card.name.casefold()] += 1
                found.append(word(card.name + f" ({met[name]})" * (met[name] > 1), card))
        return sorted(found, key=lambda choice: choice.word.casefold())

    return choices


_CELLS = cells(board.CELLS)

SEAT = Blank(later("a seat"), seat_choices)
UNIT = Blank(later("a unit"), lambda state, *earlier: units(state.position.units.values()))
CELL = Blank(later("a cell"), lambda state, *earlier: _CELLS)
