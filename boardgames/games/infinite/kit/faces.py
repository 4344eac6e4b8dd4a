"""Cards on paper."""

from collections.abc import Sequence
from functools import partial

from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.text import labelled, series
from boardgames.games.infinite.content.cards import STATS, Card, Character, Effect
from boardgames.games.infinite.kit import brand
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.text.power_sentences import power_line
from boardgames.paper import cards, ink, typeset
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Painter, Pen

_EDGE = 3.0
_KINDS = {
    "equip": (later("Equipment", context="infinite"), "#8a5a14"),
    "boost": (later("Boost", context="infinite"), "#1d7a4f"),
    "curse": (later("Curse", context="infinite"), "#7a2a7d"),
}
_SLATE = "#2a2f3a"
_NAME = ink.Style(10.5, ink.DISPLAY, ink.WHITE, 1.05)
_TEXT = ink.Style(6.5, leading=1.25)
_EFFECT = ink.Style(8, ink.SEMIBOLD, leading=1.2)
_FLAVOUR = ink.Style(6, ink.REGULAR, ink.GREY, 1.15)
_SMALL = ink.Style(5, ink.SEMIBOLD, ink.GREY, 1.1)
_MOST_POWERS = 14.0
_MOST_FLAVOUR, _MOST_PICTURE = 14.0, 33.0  # at that height a user's picture shows whole


def sheets(job: Job[InfiniteOptions]) -> Part:
    """A deck for each seat, the scenario's characters, and blanks in the room that is left."""
    options = job.options
    dealt = [(card, tr_stored(deck.title)) for deck in options.the_decks for card in deck.copies]
    about = [
        plural("{cards} in {n} deck", "{cards} in {n} decks", options.players, cards=len(dealt))
    ]
    if starters := dict.fromkeys(options.the_scenario.cards):
        dealt += [(card, tr("Starting unit")) for card in starters]
        about.append(tr("{cards} for starting units", cards=len(starters)))
    fronts: list[Painter] = [
        partial(paint_front, card, options.content.pictures.get(card.picture), source)
        for card, source in dealt
    ]
    if spare := -len(fronts) % cards.PER_SHEET:
        about.append(plural("{n} blank", "{n} blank", spare, context="cards"))
    printed = [cards.Card(front, _paint_back) for front in fronts]
    printed += [cards.Card(_paint_blank, _paint_back, spare=True)] * spare
    return cards.card_sheets(
        job, tr("Cards"), printed, tr("5 × 7 cm: {counts}.", counts=series(about))
    )


def _paint_back(pen: Pen, box: Box) -> None:
    pen.sprite("infinite/back", box.inset(_EDGE))


def paint_front(card: Card, picture: bytes | None, source: str, pen: Pen, box: Box) -> None:
    """The picture takes the room that the words leave."""
    character = isinstance(card, Character)
    kind, colour = (
        (tr("Character", context="infinite"), _SLATE)
        if isinstance(card, Character)
        else _KINDS[card.kind]
    )
    rest = _paint_head(pen, box, tr_stored(card.name), str(card.cost), colour)
    foot, rest = rest.cut_bottom(2.4, 0.6)
    note, foot = foot.cut_right(12, 1)
    with pen.aside():
        pen.text(source, foot, _SMALL)
    pen.text(
        tr("Bounty {points}", points=card.cost // 2) if character else kind, note, _SMALL, "right"
    )

    flavour = tr_stored(card.flavour)
    flavour_height = _height(flavour, _FLAVOUR, rest.width, _MOST_FLAVOUR)
    if isinstance(card, Character):
        rules_height = 8.4 + len(card.abilities) * _TEXT.line_height
        rules_height += _height(_own_abilities(card), _TEXT, rest.width, _MOST_POWERS)
    else:
        rules_height = 7.6 + _height(descriptions.effect_text(card), _EFFECT, rest.width, 10.5)
    room = rest.height - rules_height - flavour_height - 2
    frame, rest = rest.cut_top(min(_MOST_PICTURE, room) if picture else room, 0.8)
    brand.paint_portrait(pen, card, picture, frame, colour)
    rules, rest = rest.cut_top(rules_height, 0.5)
    if isinstance(card, Character):
        _paint_character(pen, card, rules)
    else:
        _paint_effect(pen, card, rules, colour)
    pen.text(flavour, rest, _FLAVOUR, "centre")
    pen.line([rest.at(0, 1), rest.at(1, 1)], ink.HAIR)


def _height(text: str, style: ink.Style, width: float, most: float) -> float:
    style, lines = typeset.fit(text, style, width, most)
    return len(lines) * style.line_height + 0.01


def _paint_head(pen: Pen, box: Box, name: str, cost: str, colour: str) -> Box:
    """Returns the rest of the card."""
    head, rest = box.inset(_EDGE).cut_top(9)
    price, title = head.cut_right(9)
    pen.box(title, colour)
    pen.box(price, brand.AMBER)
    pen.text(name, title.inset(1.6, 0.5), _NAME)
    pen.label(cost, price.at(0.5, 0.4), ink.Style(13, ink.DISPLAY))
    pen.label(tr("COST"), price.at(0.5, 0.82), _SMALL.sized(4.5).tinted(ink.BLACK))
    return rest


def _paint_stats(pen: Pen, box: Box, values: Sequence[str]) -> None:
    for stat, value, cell in zip(STATS, values, box.grid(len(STATS), gap=0.5), strict=True):
        pen.box(cell, line=ink.Line(ink.SILVER, 0.2), radius=0.8)
        pen.label(stat, cell.at(0.5, 0.22), _SMALL.sized(5.5))
        pen.label(value, cell.at(0.5, 0.67), ink.Style(10.5, ink.DISPLAY))


def _paint_character(pen: Pen, card: Character, box: Box) -> None:
    stats, box = box.cut_top(7.6, 0.8)
    _paint_stats(pen, stats, [str(getattr(card, stat) or "–") for stat in STATS])
    bold = _TEXT._replace(font=ink.SEMIBOLD)
    for ability in card.abilities:
        name, text = (
            labelled(descriptions.ability_name(ability), "").rstrip(),
            descriptions.ABILITY_TEXTS[ability],
        )
        indent = typeset.width(name, bold)
        is_long = typeset.width(text, _TEXT.sized(typeset.SMALLEST)) > box.width - indent - 0.7
        pen.label(name, (box.x, box.y + _TEXT.line_height / 2), bold, "left")
        line, box = box.cut_top(_TEXT.line_height * (1.6 if is_long else 1))
        pen.text(text, line.cut_left(indent, 0.7)[1], _TEXT)
    if card.powers:
        pen.text(_own_abilities(card), box, _TEXT, anchor="top")


def _own_abilities(card: Character) -> str:
    return "\n".join(map(power_line, card.powers))


def _paint_effect(pen: Pen, card: Effect, box: Box, colour: str) -> None:
    use, box = box.cut_bottom(5.4, 0.6)
    pen.text(descriptions.effect_text(card), box, _EFFECT.tinted(colour), "centre")
    if card.kind == "equip":
        how = tr(
            "Pay {double} on a unit that costs 21–40, and {triple} on one that costs more.",
            double=2 * card.cost,
            triple=3 * card.cost,
        )
    elif card.kind == "curse":
        how = tr("Takes a hub slot, and weakens every enemy unit.")
    elif card.parts == ("income",):
        how = tr("Takes a hub slot, and pays at each round’s end.")
    else:
        how = tr("Takes a hub slot, and helps all your units.")
    pen.text(how, use, _TEXT._replace(size=6, leading=1.2), "centre", "top")


def _paint_blank(pen: Pen, box: Box) -> None:
    rest = _paint_head(pen, box, "", "", ink.MIST)
    frame, rest = rest.cut_top(30, 0.8)
    pen.box(frame.inset(0.1), line=ink.HAIR)
    pen.label(tr("Your own character"), frame.at(0.5, 0.92), _SMALL)
    stats, rest = rest.cut_top(7.6, 0.8)
    _paint_stats(pen, stats, [""] * len(STATS))
    for row in rest.grid(1, 3):
        pen.line([row.at(0, 1), row.at(1, 1)], ink.HAIR)
