"""A card's cost, term by term."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from boardgames.core.language import tr, tr_stored
from boardgames.core.text import capital
from boardgames.games.infinite.content.cards import (
    MOST_COST,
    PART_COSTS,
    Card,
    Character,
    Effect,
    price,
)
from boardgames.games.infinite.text import descriptions
from boardgames.ui.controls.widgets import Label, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_right, cut_top


class Term(NamedTuple):
    name: str
    figure: str
    working: str = ""


def part_name(part: str) -> str:
    return capital(
        descriptions.STAT_NAMES.get(part)
        or (tr("Income") if part == "income" else descriptions.ability_name(part))
    )


def terms(card: Card) -> list[Term]:
    return _of_character(card) if isinstance(card, Character) else _of_effect(card)


def _of_character(card: Character) -> list[Term]:
    force, body, core, reach, fees, powers = price(card)
    raised = {"armour": "D", "brute_force": "A", "fire_power": "Ra"}
    notes = {
        ability: tr("It also counts as +1 {stat} above.", stat=stat)
        for ability, stat in raised.items()
    }
    return [
        Term(
            tr("Force", context="a term of a cost"),
            f"({force})",
            "3 × A × (M + 2) + Ra × (R + M)",
        ),
        Term(tr("Body", context="a term of a cost"), f"({body})", "(D × D + S + 12) × (W + 2)"),
        Term(
            tr("Core", context="a term of a cost"),
            str(core),
            tr("Body × √Force ÷ 64 – 2, at least 4"),
        ),
        *([Term(part_name("R"), f"+{reach}", "Ra × R ÷ 6")] if card.R else []),
        *(Term(part_name(each), f"+{fee}", notes.get(each, "")) for each, fee in fees.items()),
        *(Term(tr_stored(name), f"{fee:+}") for name, fee in powers.items()),
    ]


def _of_effect(card: Effect) -> list[Term]:
    parts = [Term(part_name(part), f"+{PART_COSTS[card.kind][part]}") for part in card.parts]
    if card.kind == "equip":
        return [
            *parts,
            Term(tr("Bearer"), "×1", tr("×2 on a unit that costs 21–40, and ×3 above.")),
        ]
    return [*parts, Term(tr("Rounds"), f"×{card.rounds}")]


def build(canvas: Canvas, space: FRect, card: Card) -> Iterator[Widget]:
    head = cut_top(space, 40, 4)
    total = theme.TITLE.tinted(theme.FOCUS if card.cost <= MOST_COST else theme.DANGER)
    yield Label(cut_right(head, 70), str(card.cost), total, "right")
    yield Label(head, tr("Cost"), theme.HEADING)
    for name, figure, working in terms(card):
        row = cut_top(space, 22)
        yield Label(cut_right(row, 60), figure, theme.LABEL, "right")
        yield Label(row, name, theme.LABEL)
        if working:
            yield flowed(canvas, space, working, theme.SMALL)
        cut_top(space, 6)
