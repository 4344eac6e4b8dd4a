"""The strip under the floor plan: both decks, the last card, and the running effects."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.language import figure, plural, tr
from boardgames.core.text import capital
from boardgames.games.corridor.rules.cards import Card, card_name
from boardgames.games.corridor.rules.effects import Deck
from boardgames.games.corridor.rules.events import CardDrawn
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.scene.stage import CardPlaces
from boardgames.games.corridor.text import tips
from boardgames.games.corridor.text.cards import card_text
from boardgames.games.corridor.text.names import DECK_LABELS, DECK_NAMES, KIND_NAMES
from boardgames.ui.controls.widgets import Hotspot, Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import ASPECT, card_rect, draw_card, draw_pile
from boardgames.ui.drawing.layout import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.table.board import Legend

_DECK_KEYS: dict[Deck, str] = {"corridor": "c", "penalty": "p"}


def build(
    area: FRect,
    places: CardPlaces,
    cards: Mapping[str, Card],
    last_card: CardDrawn | None,
    running: Sequence[tuple[str, str]],
    show_mix: Callable[[Deck], None],
) -> Iterator[Widget]:
    """Cut the strip from the bottom of `area`, and note in `places` where its cards lie."""
    rect = cut_bottom(area, 100 if area.height >= 480 else 86, 4)
    yield Panel(rect)
    space = inset(rect, 8, 7)
    for deck, key in _DECK_KEYS.items():
        place = cut_left(space, 62, 2)
        places.decks[deck] = card_rect((place.centerx - 2, place.centery - 10), place.height - 22)
        paint, tip = partial(_paint_deck, deck, places), tips.deck(deck, key)
        yield Hotspot(place, f"deck:{deck}", paint, partial(show_mix, deck), keys=(key,), tip=tip)
    cut_left(space, 10)
    places.last_card = card_rect(cut_left(space, space.height * ASPECT, 10).center, space.height)
    wide = space.width >= 600
    listed = cut_right(space, 400 if wide else 178, 8)
    whole = space.union(places.last_card)
    yield Picture(listed, partial(_paint_effects, cards, running, wide))
    yield Picture(whole, partial(_paint_last_card, cards, last_card, places, space))
    tip = tips.card(cards[last_card.card], last_card.titles[1]) if last_card else tips.NO_CARD
    yield Legend(whole, "last card", tip=tip)
    rows = zip(running, _rows(listed, len(running), wide), strict=True)
    for card, (text, row) in {card: (text, row) for (card, text), row in rows}.items():
        yield Legend(row, f"effect:{card}", tip=tips.card(cards[card]) if card else text)
    if not running:
        yield Legend(listed, "effects", tip=tips.NO_EFFECTS)


def _rows(rect: FRect, count: int, wide: bool) -> Iterator[FRect]:
    """The places of `count` running effects."""
    rows = max(3, -(-count // (1 + wide)))
    parts = columns(inset(rect, 6, 3), 2 if wide else 1)
    height = parts[0].height / rows
    for index in range(count):
        yield cut_top(parts[index // rows], height)


def _paint_deck(deck: Deck, places: CardPlaces, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    if hovered:
        canvas.box(rect, theme.HOVER, radius=6)
    draw_pile(canvas, f"corridor/back-{deck}", places.decks[deck])
    canvas.label(DECK_LABELS[deck], (rect.centerx, rect.bottom - 7), theme.CAPTION)


def _paint_last_card(
    cards: Mapping[str, Card],
    drawn: CardDrawn | None,
    places: CardPlaces,
    words: FRect,
    canvas: Canvas,
    rect: FRect,
) -> None:
    if drawn is None:
        canvas.box(places.last_card, theme.BACKGROUND, theme.EDGE, radius=5)
        canvas.text(tr("No card drawn yet"), words, theme.NOTE)
        return
    card, space = cards[drawn.card], words.copy()
    draw_card(canvas, art.card_face(card, bool(drawn.void_by)), places.last_card)
    canvas.text(card.name, cut_top(space, 20), theme.LABEL)
    origin = capital(tr("{deck}, {kind}", deck=DECK_NAMES[drawn.deck], kind=KIND_NAMES[card.kind]))
    canvas.text(origin, cut_top(space, 17), canvas.fitted(origin, space.width, theme.SMALL))
    text = (
        tr("Void while {ward} lasts.", ward=card_name(drawn.titles[1]))
        if drawn.void_by
        else card_text(card)
    )
    room = space.width * 0.9 * max(1, space.height // theme.SMALL.line_height)
    canvas.paragraph(
        canvas.shortened(text, room, theme.SMALL),
        space,
        theme.SMALL.tinted(theme.WARNING if drawn.void_by else theme.TEXT),
    )


def _paint_effects(
    cards: Mapping[str, Card],
    running: Sequence[tuple[str, str]],
    wide: bool,
    canvas: Canvas,
    rect: FRect,
) -> None:
    canvas.box(rect, theme.BACKGROUND, radius=7)
    if not running:
        canvas.text(tr("No effects running"), rect, theme.NOTE, "centre")
    for (card, text), row in zip(running, _rows(rect, len(running), wide), strict=True):
        icon = cut_left(row, 30 if wide else 20, 6)
        sprite = cards[card].sprite if card else "corridor/card-dice"
        canvas.sprite(sprite, icon.center, min(icon.width, row.height * 1.2))
        style = theme.SMALL._replace(colour=theme.TEXT, size=min(12.5, row.height))
        canvas.text(text, row, canvas.fitted(text, row.width, style))


def paint_mix(
    deck: Deck, cards: Sequence[tuple[Card, int]], canvas: Canvas, area: FRect, hovered: bool
) -> None:
    """A deck's cards, each with its copies and its chance."""
    size, across = sum(copies for _, copies in cards), min(3, -(-len(cards) // 6))
    rows = -(-len(cards) // across)
    box = centred(area, 440 * across + 24, 68 + 54 * rows)
    canvas.box(box, theme.PANEL, theme.FAINT)
    space = inset(box, 14, 10)
    title = plural("The {deck}: {n} card", "The {deck}: {n} cards", size, deck=DECK_NAMES[deck])
    canvas.text(title, cut_top(space, 26), theme.LABEL, "centre")
    canvas.text(
        tr("A drawn card goes back. Esc closes this."),
        cut_bottom(space, 18, 2),
        theme.SMALL,
        "centre",
    )
    parts, height = columns(space, across, 16), space.height / rows
    for index, (card, copies) in enumerate(cards):
        row = inset(cut_top(parts[index // rows], height), 0, 2)
        canvas.sprite(card.sprite, cut_left(row, row.height * 4 / 3, 8).center, row.height * 4 / 3)
        line = cut_top(row, row.height / 2 if row.width >= 300 else row.height)
        share = figure(copies / size, ".1%")
        canvas.text(f"{copies} ({share})", cut_right(line, 92), theme.NOTE, "right")
        canvas.text(card.name, line, theme.LABEL)
        if row.height:
            canvas.text(
                card_text(card), row, canvas.fitted(card_text(card), row.width, theme.SMALL)
            )
