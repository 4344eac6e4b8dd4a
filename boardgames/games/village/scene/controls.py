"""Giving orders: the cards with their drop-downs, picks on the map, and Submit."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.text import sentence
from boardgames.games.village.rules.actions import ACTIONS_OF
from boardgames.games.village.rules.board import LINKS
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.scene import panels
from boardgames.games.village.scene.draft import Draft, order_title
from boardgames.games.village.text import tips
from boardgames.games.village.text.names import title
from boardgames.games.village.text.status import status_words
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_right, inset
from boardgames.ui.table.board import Table
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.widgets import Button, Picture, Widget, Zone

SUBMIT = "submit"
_MENU_KEYS = "qwe"


def place_id(place: str) -> str:
    return f"place:{place}"


class OrderControls:
    """One side's controls for one showing of the table. `is_open` while it may order."""

    def __init__(self, table: Table, view: VillageView, draft: Draft, is_open: bool) -> None:
        self._table, self._view = table, view
        self.draft, self.is_open = draft, is_open
        self.selected: str | None = None
        self._warned: dict[str, str] = {}

    def select(self, name: str) -> None:
        piece = self._view.own.pieces[name]
        if not self.is_open:
            self._table.refuse_out_of_turn()
        elif piece.status != "active":
            status = status_words(piece, self._view.common.turn)
            self._table.refuse(f"the {title(name)} takes no order now: {status}")
        else:
            self.selected, self._table.focus_id = name, place_id(piece.place)
            self._table.play_sound("click")

    def pick_counter(self, name: str) -> None:
        """With another piece in hand, a counter stands for its place, if that piece can use it."""
        pieces, selected = self._view.own.pieces, self.selected
        if selected and (
            name == selected
            or pieces[name].place != pieces[selected].place
            or set(self.draft.menu(selected)) & set(ACTIONS_OF[selected])
        ):
            self.pick_place(pieces[name].place)
        else:
            self.select(name)

    def pick_place(self, place: str) -> None:
        name = self.selected
        if not self.is_open:
            self._table.refuse_out_of_turn()
        elif name is None:
            self._table.refuse("first pick a piece: click it, or press 1, 2 or 3")
        elif place == self._view.own.pieces[name].place:
            self._give(name, self.order_on_the_spot(name))
        elif refusal := self.draft.send(name, place):
            self._table.refuse(refusal)
        else:
            self._done()

    def order_on_the_spot(self, name: str) -> str:
        """Picking a piece's own place goes round its legal actions, and `wait`."""
        here = [order for order in self.draft.menu(name) if order not in LINKS][::-1]
        current = self.draft.orders[name]
        return here[(here.index(current) + 1) % len(here)] if current in here else here[0]

    def _give(self, name: str, order: str) -> None:
        self.draft.give(name, order)
        self._done()

    def _done(self) -> None:
        self.selected, self._table.focus_id = None, SUBMIT
        self._table.play_sound("click")

    def _submit(self) -> None:
        warnings = self.draft.warnings()
        if warnings and warnings != self._warned:
            self._warned = warnings
            told = " ".join(f"{title(name)}: {sentence(text)}" for name, text in warnings.items())
            self._table.refuse(f"{told} Submit again to go ahead")
        else:
            self._table.submit(self.draft.action())

    def _items(self, name: str) -> Iterator[Item]:
        legal = self.draft.menu(name)
        for order in legal:
            yield Item(
                order_title(order),
                partial(self._give, name, order),
                self.draft.warning(name, order),
            )
        for action in ACTIONS_OF[name]:
            if action not in legal:
                yield Item(
                    order_title(action), None, f"Not now: {self.draft.refusal(name, action)}."
                )

    def build(self, strip: FRect) -> Iterator[Widget]:
        view, strip = self._view, strip.copy()
        submit = cut_right(strip, 130 if strip.width > 700 else 84, 6)
        warnings = self.draft.warnings() if self.is_open else {}
        pieces = view.own.pieces.values()
        for index, (piece, rect) in enumerate(zip(pieces, columns(strip, 3, 6), strict=False)):
            name, key = piece.name, str(index + 1)
            paint = partial(self._paint_card, name, key, warnings.get(name, ""))
            top = FRect(rect.topleft, (rect.width, rect.height - 42))
            yield Picture(rect, paint)
            yield Zone(
                top,
                f"card:{name}",
                partial(self.select, name),
                keys=(key,),
                tip=self._card_tip(name, key, warnings.get(name, "")),
            )
            enabled = self.is_open and name in self.draft.orders
            yield Dropdown(
                cut_bottom(inset(rect, 6), 34),
                f"orders:{name}",
                self._table.app,
                self.draft.describe(name) if name in self.draft.orders else "No order",
                list(self._items(name)) if enabled else [],
                enabled=enabled,
                keys=(_MENU_KEYS[index],),
                tip=f"List the {title(name)}’s orders ({_MENU_KEYS[index].upper()})",
            )
        text = "Sent" if view.own.submitted else "Submit"
        yield Button(
            submit,
            SUBMIT,
            text,
            self._submit,
            kind="primary",
            keys=("s", "space"),
            enabled=self.is_open,
        )

    def _card_tip(self, name: str, key: str, warning: str) -> str:
        pick = f"Pick the {title(name)} ({key})"
        if self.selected:  # a long tip would lie over the map
            return pick
        about = tips.piece(self._view.own.pieces[name], self._view.common.turn)
        return f"{pick}\n{about}\n{sentence(warning)}" if warning else f"{pick}\n{about}"

    def _paint_card(self, name: str, key: str, warning: str, canvas: Canvas, rect: FRect) -> None:
        lit = self.is_open and (self.selected == name or self._table.pointed_id == f"card:{name}")
        panels.paint_card(
            self._view.own.pieces[name], self._view.common, key, warning, canvas, rect, lit
        )
