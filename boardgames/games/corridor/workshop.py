"""The editor of Dorm Escape's cards and corridor."""

from collections.abc import Iterator
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.language import later, said, tr
from boardgames.core.text import capital
from boardgames.core.tuples import replaced
from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import (
    MOST_CARDS,
    MOST_COPIES,
    MOST_EFFECTS,
    OPPORTUNITY,
    TITLE_LIMIT,
    Card,
)
from boardgames.games.corridor.rules.cards import Picture as Art
from boardgames.games.corridor.rules.design import DOORS, HEAD_STARTS, CorridorDesign, Square
from boardgames.games.corridor.rules.effects import DECKS
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.scene.handbook import paint_corridor
from boardgames.games.corridor.scene.layout import Layout
from boardgames.games.corridor.text import cards as words
from boardgames.games.corridor.text.names import DECK_NAMES, KIND_NAMES
from boardgames.games.corridor.text.prompts import DRAWS
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Picture, Widget, flowed
from boardgames.ui.designs.editor import DesignEditor
from boardgames.ui.designs.home import design_workshop
from boardgames.ui.designs.parts import add_button, boxed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import ASPECT, draw_card
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, grid, inset
from boardgames.ui.table.board import Tile
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned, heading
from boardgames.ui.toolkit.sentence import editable, pick, sentence_form

_PREVIEW_WIDTH, _PREVIEW_FROM = 210, 740
_NUMBERS = (
    (later("Door", context="corridor"), "door", DOORS),
    (later("Door for three", context="corridor"), "door_for_three", DOORS),
    (later("Head start", context="corridor"), "head_start", HEAD_STARTS),
)


def _laid_out(design: CorridorDesign) -> CorridorOptions:
    """For drawing only, so unchecked."""
    door = max(design.door, design.door_for_three)
    return CorridorOptions(track_length=door, head_start=design.head_start, content=design)


class CorridorEditor(DesignEditor[CorridorDesign]):
    noun, new_title, own_heading = "corridor", later("My corridor"), later("Your corridors")
    tab, _picked, _brush = "cards", 0, "corridor"
    _typed = ""  # stays as it is typed, even while it spells a stock card's title

    @staticmethod
    def paint(design: Any, canvas: Canvas, rect: FRect) -> None:
        paint_corridor(canvas, rect, _laid_out(design))

    def form(self, area: FRect) -> Iterator[Widget]:
        self._picked = min(self._picked, len(self.design.cards) - 1)
        side = cut_left(area, min(340, area.width * 0.4), 12)
        tabs, show = (
            {"cards": tr("Cards"), "squares": tr("Squares", context="corridor")},
            partial(setattr, self, "tab"),
        )
        yield Segments(cut_top(side, theme.CONTROL_HEIGHT, theme.GAP), "tab", tabs, self.tab, show)
        if self.tab == "squares":
            yield from self.panel("side", side, self.naming, self._lengths, self._brushes)
            yield from self._plan(area)
            return
        yield from self.panel("side", side, self.naming, self._list)
        if area.width >= _PREVIEW_FROM:
            column = cut_right(area, _PREVIEW_WIDTH, 12)
            face, place = art.card_face(self._card), cut_top(column, _PREVIEW_WIDTH / ASPECT, 10)
            yield Picture(place, lambda canvas, rect: draw_card(canvas, face, rect))
            yield flowed(self.app.canvas, column, words.fine_print(self._card), theme.NOTE)
        yield from self.panel("card", area, self._identity, self._effects, self._copies)

    @property
    def _card(self) -> Card:
        return self.design.cards[self._picked]

    def _change_card(self, field: str, value: object) -> None:
        old, new, squares = self._card, replace(self._card, **{field: value}), self.design.squares
        is_alone = sum(card.id == old.id for card in self.design.cards) == 1
        if squares and is_alone and new.id not in ("", *DECKS, *self.design.by_id):
            squares = tuple(Square(s.at, new.id) if s.draws == old.id else s for s in squares)
        cards = replaced(self.design.cards, self._picked, new)
        self.change(
            f"title {self._picked}" * (field == "title"),
            cards=cards,
            squares=squares,
        )

    def _type_title(self, title: str) -> None:
        self._typed = title
        self._change_card("title", title)

    def _add_card(self) -> None:
        titles = [
            tr("New card"),
            *(tr("New card {number}", number=n) for n in range(2, MOST_CARDS + 2)),
        ]
        cards = (Card(title, OPPORTUNITY, "swap", (do.Swap(),), 4) for title in titles)
        new = next(card for card in cards if card.id not in self.design.by_id)
        self.change(cards=(*self.design.cards, new))
        self._picked, self.focus_id = len(self.design.cards) - 1, "card title"

    def _remove_card(self) -> None:
        squares = self.design.squares
        kept = squares and tuple(each for each in squares if each.draws != self._card.id)
        self.change(cards=replaced(self.design.cards, self._picked), squares=kept)

    def _list(self, space: FRect) -> Iterator[Widget]:
        cards = self.design.cards
        yield add_button(space, "new card", tr("New card"), self._add_card, len(cards) < MOST_CARDS)
        for number, place in enumerate(grid(space, len(cards), 64, 52, 6)):
            paint = partial(_paint_choice, cards[number].sprite, number == self._picked)
            choose, tip = partial(setattr, self, "_picked", number), cards[number].name
            yield Hotspot(place, f"card:{number}", paint, choose, group="cards", tip=tip)

    def _identity(self, space: FRect) -> Iterator[Widget]:
        card, change = self._card, self._change_card
        label, place = captioned(space, tr("Card"), 76)
        bin_place, can_go = cut_right(place, 44, 6), len(self.design.cards) > 1
        yield label
        title = card.title if card.title == self._typed else card.name
        yield TextField(place, "card title", title, self._type_title, limit=TITLE_LIMIT)
        tip = tr("Remove this card")
        yield Button(
            bin_place, "remove", "", self._remove_card, icon="bin", tip=tip, enabled=can_go
        )
        label, place = captioned(space, tr("Kind"), 76)
        kinds = {kind: capital(name) for kind, name in KIND_NAMES.items()}
        yield label
        yield Segments(place, "kind", kinds, card.kind, partial(change, "kind"))
        for name, place in zip(
            get_args(Art), grid(space, len(get_args(Art)), 56, 42, 4), strict=True
        ):
            paint = partial(_paint_choice, f"corridor/card-{name}", name == card.picture)
            yield Hotspot(
                place, f"art:{name}", paint, partial(change, "picture", name), group="art"
            )

    def _put_effect(self, place: int, *new: do.AnyEffect) -> None:
        self._change_card("effects", replaced(self._card.effects, place, *new))

    def _effects(self, space: FRect) -> Iterator[Widget]:
        effects = self._card.effects
        yield heading(space, tr("What it does"))
        for place in range(len(effects)):
            remove = partial(self._put_effect, place) if effects[1:] else None
            yield from boxed(space, f"effect:{place}", partial(self._effect, place), remove)
        add = partial(self._put_effect, len(effects), do.Move(squares=2))
        yield add_button(
            space, "new effect", tr("Another effect"), add, len(effects) < MOST_EFFECTS
        )

    def _effect(self, place: int, space: FRect) -> Iterator[Widget]:
        effect, put = self._card.effects[place], partial(self._put_effect, place)
        name = f"effect:{place}"
        kind = pick(name, type(effect), words.KINDS.items(), lambda kind: put(kind()))
        kind = kind._replace(
            items=[
                item._replace(detail=words.effect_text(each()))
                for item, each in zip(kind.items, words.KINDS, strict=True)
            ]
        )
        parts = [kind, *editable(name, words.parts(effect), put)]
        return sentence_form(self.app, self.numbers, space, parts, 4)

    def _copies(self, space: FRect) -> Iterator[Widget]:
        for deck in DECKS:
            label, place = captioned(space, capital(DECK_NAMES[deck]), 130)
            mine, size = self._card.copies(deck), sum(c.copies(deck) for c in self.design.cards)
            field, change = cut_left(place, 130, 12), partial(self._change_card, deck)
            yield label
            yield from self.numbers.field(field, deck, mine, range(MOST_COPIES + 1), change)
            yield Label(
                place,
                tr("of {size}: {share:.0%}", size=size, share=mine / max(1, size)),
                theme.NOTE,
            )

    def _lengths(self, space: FRect) -> Iterator[Widget]:
        def change(field: str, value: int) -> None:
            self.change(**{field: value})

        for caption, field, allowed in _NUMBERS:
            label, place = captioned(space, caption, 110)
            now = getattr(self.design, field)
            yield label
            yield from self.numbers.field(place, field, now, allowed, partial(change, field))

    def _brushes(self, space: FRect) -> Iterator[Widget]:
        does = {deck: said(words) for deck, words in DRAWS.items()}
        does |= {
            card.id: tr("always play {card}", card=card.name)
            for card in self.design.cards
            if card.id
        }
        self._brush = self._brush if self._brush in does else "corridor"
        items = [Item(text, partial(setattr, self, "_brush", name)) for name, text in does.items()]
        yield flowed(self.app.canvas, space, tr("Click a square to make it"), theme.LABEL)
        place = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
        yield Dropdown(place, "brush", self.app, does[self._brush], items)
        yield flowed(self.app.canvas, space, tr("A second click makes it plain again."), theme.NOTE)

    def _press_square(self, square: int) -> None:
        options = _laid_out(self.design)
        draws = {at: options.draw_at(at) for at in range(options.door)}
        draws[square] = "" if draws[square] == self._brush else self._brush
        self.change(squares=tuple(Square(at, what) for at, what in draws.items() if what))

    def _plan(self, area: FRect) -> Iterator[Widget]:
        known = (*DECKS, *self.design.by_id)
        squares = self.design.squares and tuple(s for s in self.design.squares if s.draws in known)
        options = _laid_out(replace(self.design, squares=squares))
        yield Picture(area, partial(paint_corridor, options=options, least_width=0))
        for square, rect in enumerate(Layout(options.door, inset(area, 8)).squares[1:-1], start=1):
            yield Tile(rect, f"square:{square}", partial(self._press_square, square))


def _paint_choice(sprite: str, chosen: bool, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    if chosen or hovered:
        canvas.box(rect, theme.ACCENT if chosen else theme.HOVER, radius=6)
    canvas.sprite(sprite, rect.center, min(rect.width - 6, (rect.height - 6) * 4 / 3))


def _stops(editor: CorridorEditor) -> Iterator[str]:
    editor.tab = "squares"
    yield "a corridor’s squares"


WORKSHOP = design_workshop(GAME, CorridorEditor, _stops)
