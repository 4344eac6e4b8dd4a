"""Composing a character's abilities of its own."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.language import tr, tr_stored
from boardgames.core.tuples import replaced
from boardgames.games.infinite.content.cards import Card, Character
from boardgames.games.infinite.content.limits import NAME_LIMIT
from boardgames.games.infinite.content.merging import free_title
from boardgames.games.infinite.content.powers import EXAMPLES, MOST_POWERS, PRICES, Power
from boardgames.games.infinite.text.power_sentences import power_parts, power_text
from boardgames.games.infinite.trial.pricing import can_price
from boardgames.games.infinite.workshop import trials
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, Label, Widget
from boardgames.ui.designs.parts import boxed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_top
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import heading
from boardgames.ui.toolkit.sentence import editable, sentence_form


class PowersForm:
    def __init__(self, editor: Editor[Card], card: Character) -> None:
        self._editor, self._card = editor, card

    def _put(self, place: int, *new: Power, run: str = "") -> None:
        self._editor.document.edit(run, powers=replaced(self._card.powers, place, *new))

    def build(self, space: FRect) -> Iterator[Widget]:
        powers = self._card.powers
        cut_top(space, theme.GAP)
        yield heading(space, tr("Abilities of its own: up to two"))
        for place in range(len(powers)):
            content, remove = partial(self._power, place), partial(self._put, place)
            yield from boxed(space, f"power:{place}", content, remove)
        if len(powers) < MOST_POWERS:
            taken = {power.name.casefold() for power in powers}
            offers = (
                replace(each, name=free_title(tr_stored(each.name), taken)) for each in EXAMPLES
            )
            items = [
                Item(p.name, partial(self._put, len(powers), p), power_text(p)) for p in offers
            ]
            rect, words = cut_top(space, 36, theme.GAP), tr("Add one, and change it as you like…")
            yield Dropdown(rect, "new power", self._editor.app, words, items)

    def _power(self, place: int, space: FRect) -> Iterator[Widget]:
        editor, card, power = self._editor, self._card, self._card.powers[place]
        name, is_legal = f"power:{place}", not any(card.faults())

        def change(field: str, value: object) -> None:
            self._put(place, replace(power, **{field: value}), run=f"{name}:{field}")

        def reword(new: Power) -> None:
            self._put(place, replace(new, price=None))  # a price was for the old wording

        rename, reprice = partial(change, "name"), partial(change, "price")
        text = editor.document.to_type_over("name", power.name)
        yield TextField(cut_top(space, 34, 6), f"{name}:name", text, rename, limit=NAME_LIMIT)
        parts = editable(name, power_parts(power), reword)
        yield from sentence_form(editor.app, editor.numbers, space, parts, 2)
        row = cut_top(space, 34, theme.GAP)
        yield Label(cut_left(row, 46), tr("Price"), theme.LABEL)
        field = cut_left(row, 124, theme.GAP)
        yield from editor.numbers.field(
            field, f"{name}:price", card.price_of(power), PRICES, reprice
        )
        ask = partial(trials.price_power, editor.app, card, power, reprice)
        button = Button(cut_left(row, min(row.width, 150)), f"{name}:lab", tr("Ask the lab"), ask)
        button.icon, button.enabled = "flask", is_legal and can_price(power)
        button.tip = tr("Fights with and without it suggest a price")
        yield button
