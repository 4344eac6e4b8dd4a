"""A user's game on paper: its rules, boards, cards, pieces and dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import ceil
from typing import Any

from boardgames.core.game import PLAYERS
from boardgames.core.language import plural, tr
from boardgames.core.options import Options
from boardgames.core.text import labelled, listing, series
from boardgames.games.own.table import tokens
from boardgames.games.own.table.tokens import INK, Token, ink_on, is_dark, mixed
from boardgames.games.own.table.traits import Traits, traits_of
from boardgames.games.own.table.zones import Slot, Zone
from boardgames.games.own.text import face_words
from boardgames.paper import ink
from boardgames.paper.blocks import Heading, Paragraph, Table, paint_blocks
from boardgames.paper.cards import Card, card_sheets
from boardgames.paper.counters import Counters, counter_sheets
from boardgames.paper.geometry import Box, around, regular
from boardgames.paper.kit import Kit
from boardgames.paper.nets import dice_nets, dice_stickers
from boardgames.paper.parts import Job, Page, Part
from boardgames.paper.pen import Pen
from boardgames.paper.rules import rules_sheet
from boardgames.paper.tiles import tiled_board
from boardgames.sdk.files.program import Program
from boardgames.sdk.loading import engine_of
from boardgames.sdk.outline import Style
from boardgames.sdk.state import opening
from boardgames.sdk.survey import survey_of
from boardgames.sdk.values.packing import pack, unpack, unpack_values

_CELLS = (22.0, 50.0)  # mm: the smallest and the largest
_PIECE, _MOST_CARDS, _MOST_PIECES = 19.0, 400, 400


class Contents:
    """What one printing holds, as trial games under its options show."""

    def __init__(self, program: Program, options: Options) -> None:
        self.outline, self.look = program.outline, program.outline.style
        self.players = self.outline.players[1]
        given = options.as_dict() | ({PLAYERS: self.players} if hasattr(options, PLAYERS) else {})
        self.engine = engine_of(program, program.options.read(given))
        opening(self.engine)  # so that a mistake is told, and no empty kit printed
        self.traits = traits_of(program, given)
        self.zones = self.traits.zones(unpack_values(self.traits.opening), self.outline)

    def cards(self) -> list[Token]:
        survey = survey_of(self.engine)
        values = {name: unpack(pack(card)) for name, card in survey.cards.items()}
        faces = [tokens.card(values[n], self.look, self.players) for n in survey.copies.elements()]
        return sorted(faces, key=tokens.rank_order)[:_MOST_CARDS]

    def pieces(self) -> Iterator[tuple[Token, int]]:
        for zone in self.zones:
            if zone.kind == "track":
                yield from ((token, 1) for place in zone.places for token in place.tokens)
            elif zone.kind == "board" and (slot := self.traits.slots.get(zone.name)):
                yield from self._on_board(zone, slot)

    def _on_board(self, zone: Zone, slot: Slot) -> Iterator[tuple[Token, int]]:
        """Trial games may not show the most, so a kind that grows gets room to."""
        seen = [(unpack(packed), most) for packed, most in slot.seen.values()]
        kinds = {value[1]: 0 for value, _ in seen if type(value) is tuple and len(value) == 2}
        for value, most in seen:
            if type(value) is tuple and len(value) == 2 and value[0] in range(self.players):
                kinds[value[1]] = max(kinds[value[1]], most)
        seen += [
            ((seat, kind), n) for kind, n in kinds.items() for seat in range(self.players) if n
        ]
        laid = Counter(token for place in zone.places for token in place.tokens)
        for value, most in {str(each[0]): each for each in seen}.values():
            if token := tokens.piece(value, self.look, slot.owners, self.players):
                army = sum(count for each, count in laid.items() if each.seat == token.seat)
                if token.seat is not None and most > max(laid[token], not kinds):
                    most = max(
                        most, army if kinds and army else ceil(len(zone.places) / self.players)
                    )
                named = map(str, (value, *(value[1:] if type(value) is tuple else ())))
                yield (
                    token,
                    next((self.look.counts[n] for n in named if n in self.look.counts), most),
                )

    def caption(self, token: Token) -> str:
        if token.seat is None:
            return token.title
        options = self.engine.options
        role = options.role_name(self.outline.roles(options)[token.seat])
        kind = tokens.plainly(token.text).partition(", ")[2]
        return series((role, kind)) if kind else role


def _paint_piece(token: Token, pen: Pen, box: Box) -> None:
    colour, size = token.colour, min(box.width, box.height)
    if token.is_disc:
        pen.circle(box.centre, size * 0.46, colour, ink.CUT)
    colour = ink_on(colour) if token.is_disc else _dark(colour)
    inner = around(box.centre, size * (0.55 if token.is_disc else 0.75))
    if token.picture:
        pen.sprite(token.picture, inner, colour)
    else:
        pen.text(
            token.label, inner.inset(-size * 0.08), ink.TITLE.sized(size).tinted(colour), "centre"
        )


def _dark(colour: str) -> str:
    return colour if is_dark(colour) else mixed(colour, "#000000", 0.3)


def _paint_board(zone: Zone, look: Style, with_pieces: bool, pen: Pen, box: Box) -> None:
    across, down = zone.extent
    cell = min(box.width / across, box.height / down)
    frame, line = around(box.centre, cell * across, cell * down), ink.Line(_dark(look.board), 0.5)
    top = 0.577 if zone.is_hex else 0.5
    centres = [(frame.x + (p.x + 0.5) * cell, frame.y + (p.y + top) * cell) for p in zone.places]
    if zone.kind == "track":
        for ends in pairwise([*centres, *centres[: zone.is_loop]]):
            pen.line(ends, line._replace(width=cell / 5))
    for place, centre in zip(zone.places, centres, strict=True):
        space, fill = (
            around(centre, cell),
            ink.pale(look.board, 0.3 if is_dark(look.board) else 0.6),
        )
        fill = ink.pale(fill, 0.55) if round(place.x + place.y) % 2 and not zone.is_hex else fill
        if zone.is_hex:
            pen.polygon(regular(centre, cell * 0.577, 6), fill, line)
        elif zone.kind == "track":
            pen.box(space := space.inset(cell * 0.05), fill, line, cell / 8)
        else:
            pen.box(space, fill, line)
        name = space.at(0.5, 0.94) if zone.is_hex else space.at(0.16, 0.12)
        if cell > 12:
            pen.label(place.name, name, ink.CAPTION.sized(min(9, cell / 3)))
        for token in filter(
            None, (place.sign, *place.tokens[: with_pieces or zone.kind == "board"])
        ):
            is_printed = with_pieces or token is place.sign
            _paint_piece(token, pen, space.inset(cell * (0.1 if is_printed else 0.3)))


def _board(job: Job[Any], zone: Zone, look: Style) -> Part:
    (across, down), area = zone.extent, job.area()
    fits = max(
        min(area.width / a, (area.width * 1.2) / b) for a, b in ((across, down), (down, across))
    )
    cell = min(_CELLS[1], max(_CELLS[0], 0.88 * fits))
    title = (
        zone.label
        if zone.seat is None
        else tr("{board} of player {number}", board=zone.label, number=zone.seat + 1)
    )
    paint = partial(_paint_board, zone, look, False)
    return tiled_board(job, title, cell * across, cell * down, paint)


def _paint_card(token: Token, pen: Pen, box: Box) -> None:
    space, dark = box.inset(3.5), _dark(token.colour)
    if token.suit >= 0:
        pen.sprite(token.picture, around(box.centre, 24), dark)
        for degrees in (0, 180):
            with pen.turned(space, degrees) as upright:
                pen.label(token.label, (upright.x + 5, upright.y + 4.5), ink.TITLE.tinted(dark))
                pen.sprite(token.picture, upright.part(1.5, 9.5, 7, 7), dark)
        return
    pen.box(space, line=ink.Line(dark, 0.6), radius=2.5)
    title, space = space.cut_top(11, 2)
    pen.box(title, token.colour, radius=2.5)
    pen.text(
        token.label,
        title.inset(1.5, 0.5),
        ink.TITLE.sized(15).tinted(ink_on(token.colour)),
        "centre",
    )
    if token.fields:
        row, space = space.cut_bottom(8)
        stats = "  ·  ".join(f"{name} {value}" for name, value in token.fields)
        pen.text(stats, row.inset(2, 0.5), ink.LABEL, "centre")
    if token.note:
        row, space = space.cut_bottom(space.height * (0.42 if token.picture else 1))
        pen.text(token.note, row.inset(2.5, 1), ink.BODY, "centre")
    if token.picture:
        pen.sprite(token.picture, space.inset(2), dark)
    elif not token.note:
        pen.text(
            token.label,
            space.inset(3),
            ink.TITLE.sized(48 if len(token.label) < 4 else 14).tinted(dark),
            "centre",
        )


def _paint_back(pen: Pen, box: Box) -> None:
    pen.sprite("felt/back", box.inset(3))


def _paint_face(face: str, look: Style, pen: Pen, box: Box) -> None:
    name = face_words([face])
    _paint_piece(tokens.piece(name, look, {}, 0) or Token(""), pen, box.inset(1))


def _paint_scores(labels: Sequence[str], players: int, pen: Pen, area: Box) -> None:
    header = ["", *(tr("Player {number}", number=seat + 1) for seat in range(players))]
    rows = [[label, *[""] * players] for label in labels]
    height = min(40, (area.height - 14) / len(rows))
    paint_blocks(pen, area, [Table(header, rows, [1] * len(header), height)])


def _is_ordinary(die: Sequence[str]) -> bool:
    return [*die] == [str(number + 1) for number in range(len(die))]


def _parts(program: Program, job: Job[Any]) -> Iterator[Part]:
    box = Contents(program, job.options)
    told = [Paragraph(tokens.spoken(each)) for each in box.outline.paragraphs]
    unsaid = Paragraph(
        tr("Write the rules in the docstring of the game’s class, and they stand here.")
    )
    yield rules_sheet(job, [Heading(tr("How to play")), *(told or [unsaid])])
    yield from (_board(job, z, box.look) for z in box.zones if z.kind in ("board", "track"))
    if cards := box.cards():
        yield card_sheets(
            job, tr("Cards"), [Card(partial(_paint_card, c), _paint_back) for c in cards]
        )
    counts: Counter[Token] = Counter()
    for token, count in box.pieces():
        counts[token] += count
    groups = [
        Counters(
            labelled(box.caption(token), count),
            _PIECE,
            _PIECE,
            [partial(_paint_piece, token)] * min(count, _MOST_PIECES),
        )
        for token, count in sorted(
            counts.items(), key=lambda each: (each[0].seat is None, each[0].seat or 0)
        )
    ]
    if groups:
        yield counter_sheets(
            job, tr("Pieces"), groups, plural("{n:,} piece.", "{n:,} pieces.", counts.total())
        )
    dice = [
        [partial(_paint_face, face, box.look) for face in die]
        for die, most in box.traits.dice
        for _ in range(most if len(die) == 6 and not _is_ordinary(die) else 0)
    ]
    if dice:
        stickers = [dice_stickers(tr("Or stickers for a 16 mm die"), faces) for faces in dice]
        yield counter_sheets(
            job, tr("Dice"), [dice_nets(dice), *stickers], tr("As nets, and as stickers.")
        )
    own = [zone for zone in box.zones if zone.seat == 0 and zone.kind in ("sheet", "value")]
    if labels := [name for z in own for name in [p.name for p in z.places] or [z.label]][:40]:
        page = Page(partial(_paint_scores, labels, box.players))
        yield Part(
            tr("Score sheet"),
            [page],
            tr("For {scores}.", scores=listing(zone.label.lower() for zone in own)),
        )


def _dice_needed(die: Sequence[str], count: int) -> str:
    if _is_ordinary(die):
        return plural(
            "One die with {sides} sides.", "{n} dice with {sides} sides.", count, sides=len(die)
        )
    return plural(
        "One die with the faces {faces}.",
        "{n} dice with the faces {faces}.",
        count,
        faces=face_words(die[:20]),
    )


def _needs(traits: Traits, options: Options) -> list[str]:
    dice = [
        _dice_needed(die, most) for die, most in traits.dice if len(die) != 6 or _is_ordinary(die)
    ]
    return [
        *dice[:6],
        *[tr("A pencil.")] * any(slot.kind == "value" for slot in traits.slots.values()),
    ]


def _paint_cover(program: Program, traits: Traits, pen: Pen, box: Box) -> None:
    outline, values = program.outline, unpack_values(traits.cover)
    zones = traits.zones(values, outline) if values else []
    pen.box(box, ink.pale(outline.style.table, 0.16), radius=3)
    space = box.inset(5)
    cards = [t for z in zones if z.kind == "cards" for p in z.places for t in p.tokens]
    if boards := [zone for zone in zones if zone.kind in ("board", "track")]:
        _paint_board(boards[0], outline.style, True, pen, space)
    elif cards := [card for card in cards if card != tokens.BACK][:5]:
        scale = min(space.height / 80, space.width / 250)
        for number, card in enumerate(cards):
            aside = number - (len(cards) - 1) / 2
            x, y = space.centre
            with pen.moved((x + aside * 44 * scale, y + 2 * aside**2 * scale), scale, 7 * aside):
                pen.box(face := around((0, 0), 50, 70), ink.WHITE, ink.CUT, 3)
                _paint_card(card, pen, face)
    else:
        for number, cell in enumerate(space.grid(3, gap=8)):
            place = around(cell.centre, min(cell.width, cell.height, 40))
            pen.sprite(f"dice/{2 * number + 2}" if traits.dice else tokens.MARKS[number], place)


def kit_for(program: Program, traits: Traits) -> Kit:
    return Kit(
        lambda job: list(_parts(program, job)),
        partial(_needs, traits),
        partial(_paint_cover, program, traits),
        _dark(mixed(program.outline.style.table, INK, 0.2)),
    )
