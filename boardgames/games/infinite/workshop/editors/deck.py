"""Building a deck from the user's cards and the stock."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.text import labelled
from boardgames.games.infinite.content.cards import DECK_SIZES, MOST_COST, Card, Deck
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene import card_faces
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.workshop import edits, tiles, trials
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Panel, Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.toolkit.form import captioned, heading

_MOST_SHOWN = 200
_MOST_COPIES = 2 * DECK_SIZES[-1]  # room to overshoot while building
_BAND = 5  # points of cost in a bar of the curve
_DECK_LIMITS = range(200, 601, 10)


class DeckEditor(Editor[Deck]):
    _search = ""
    _deck_points = InfiniteOptions().deck_points

    def faults(self) -> Iterator[str]:
        return self.document.thing.faults(self._deck_points)

    def tries(self, footer: FRect, ready: bool) -> Iterator[Widget]:
        setting = partial(
            trials.deck_setting, self.catalogue, self.document.tried, self._deck_points
        )
        bots = partial(trials.try_deck, self.catalogue, self.document.tried, self._deck_points)
        return trials.buttons(self.app, footer, ready, setting, bots)

    def _add(self, card: Card, more: int) -> None:
        if more < 0 or self.document.thing.size < _MOST_COPIES:
            self.document.hold(edits.with_copies(self.document.thing, card, more))
        else:
            self.app.play_sound("refuse")

    def _take_out(self, number: int) -> None:
        self._add(self.document.thing.cards[number].card, -1)
        if self.focus_id == f"less:{len(self.document.thing.cards)}":  # its row has gone
            self.focus_id = f"less:{max(0, number - 1)}"

    def _look_for(self, text: str) -> None:
        self._search = text
        self.scroll_to("cards", 0)

    def form(self, area: FRect) -> Iterator[Widget]:
        if area.width >= 1150:
            left, middle, right = columns(area, 3, theme.MARGIN)
            yield from self._collection(left)
            yield from self.panel("deck", middle, self._entries)
            yield from self.panel("totals", right, self.naming, self._totals, self._curve)
        else:
            yield from self._collection(cut_left(area, area.width * 0.44, theme.MARGIN))
            yield from self.panel(
                "deck", area, self.naming, self._totals, self._entries, self._curve
            )

    def _collection(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect)
        space = inset(rect, 20, 16)
        field, hint = (
            cut_top(space, theme.CONTROL_HEIGHT, theme.GAP),
            tr("Search, and click to add"),
        )
        yield TextField(field, "search", self._search, self._look_for, placeholder=hint)
        found = self.catalogue.cards(self._search)
        rest = space.copy()
        rows: list[Widget] = [
            Hotspot(
                cut_top(rest, tiles.ROW_HEIGHT),
                f"add:{card.name}",
                partial(tiles.paint_row, card),
                partial(self._add, card, 1),
                group="collection",
                tip=labelled(tr_stored(card.name), descriptions.in_brief(card)),
            )
            for card in found[:_MOST_SHOWN]
        ]
        if not 0 < len(found) <= _MOST_SHOWN:
            note = tr("There are more: search for them.") if found else tr("No card matches.")
            rows.append(Label(cut_top(rest, 32), note, theme.NOTE, "centre"))
        yield from self.scrolled("cards", space, rows)

    def _entries(self, space: FRect) -> Iterator[Widget]:
        yield heading(space, tr("In the deck"))
        if not self.document.thing.cards:
            yield flowed(
                self.app.canvas, space, tr("Click cards on the left to add them."), theme.NOTE, 12
            )
        for number, entry in enumerate(self.document.thing.cards):
            row, card = cut_top(space, tiles.ROW_HEIGHT), entry.card
            more, count, less = (inset(cut_right(row, 30), 0, 7) for _ in range(3))
            yield Picture(row, partial(tiles.paint_row, card))
            take_out, add = partial(self._take_out, number), partial(self._add, card, 1)
            yield Button(less, f"less:{number}", "", take_out, icon="minus", group="entries")
            yield Label(count, str(entry.copies), theme.LABEL, "centre")
            yield Button(more, f"more:{number}", "", add, icon="plus", group="entries")

    def _totals(self, space: FRect) -> Iterator[Widget]:
        deck = self.document.thing
        totals = (
            (deck.cost, tr("of {most} points", most=self._deck_points)),
            (
                deck.size,
                plural(
                    "card ({least}–{most})",
                    "cards ({least}–{most})",
                    deck.size,
                    least=DECK_SIZES[0],
                    most=DECK_SIZES[-1],
                ),
            ),
            (
                deck.characters,
                plural("character", "characters", deck.characters, context="under their number"),
            ),
        )
        for (figure, caption), cell in zip(totals, columns(cut_top(space, 62, 10), 3), strict=True):
            yield Label(cut_top(cell, 40), str(figure), theme.TITLE.tinted(theme.FOCUS), "centre")
            yield Label(cell, caption, theme.SMALL, "centre")

    def _curve(self, space: FRect) -> Iterator[Widget]:
        yield heading(space, tr("Cost curve"))
        yield Picture(cut_top(space, 130, theme.MARGIN), partial(_paint_curve, self.document.thing))
        label, place = captioned(space, tr("Deck limit"))
        yield label
        change = partial(setattr, self, "_deck_points")
        yield from self.numbers.field(place, "deck_points", self._deck_points, _DECK_LIMITS, change)
        note = tr("A deck above 200 needs this house rule in the set-up too.")
        yield flowed(self.app.canvas, space, note, theme.NOTE)


def cost_curve(deck: Deck) -> list[int]:
    """How many cards cost 1-5, 6-10 and so on."""
    copies: Counter[int] = Counter()
    for entry in deck.cards:
        copies[(min(entry.card.cost, MOST_COST) - 1) // _BAND] += entry.copies
    return [copies[band] for band in range(MOST_COST // _BAND)]


def _paint_curve(deck: Deck, canvas: Canvas, rect: FRect) -> None:
    curve = cost_curve(deck)
    for band, (copies, cell) in enumerate(zip(curve, columns(rect, len(curve), 3), strict=True)):
        canvas.label(str((band + 1) * _BAND), cut_bottom(cell, 18, 2).center, theme.SMALL)
        bar = cut_bottom(cell, max(2, (cell.height - 20) * copies / max(4, *curve)))
        canvas.box(bar, card_faces.AMBER if copies else theme.EDGE, radius=3)
        if copies:
            canvas.label(str(copies), cut_bottom(cell, 20).center, theme.CAPTION.tinted(theme.TEXT))
