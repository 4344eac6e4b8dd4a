"""The board of a user's game: it lays itself out from the view, and its things can be picked."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from operator import itemgetter
from typing import Any

from pygame import FRect, Vector2

from boardgames.core.language import later, plural, said, tr
from boardgames.core.text import labelled, listing, prose, shortened, stopped
from boardgames.games.own import words
from boardgames.games.own.scene import art
from boardgames.games.own.scene.layout import Item, is_large, seats_at_the_side
from boardgames.games.own.scene.stage import Stage
from boardgames.games.own.table import tokens
from boardgames.games.own.table.parts import Finder, Part
from boardgames.games.own.table.picking import Picking, spots_for
from boardgames.games.own.table.tokens import BACK, Token
from boardgames.games.own.table.traits import Traits
from boardgames.games.own.table.zones import Place, Slot, Zone
from boardgames.games.own.text import with_names
from boardgames.sdk.events import Chose, Pick, Threw
from boardgames.sdk.outline import Outline
from boardgames.sdk.sight import Sight
from boardgames.sdk.values.packing import unpack
from boardgames.storage.resources import overlaid
from boardgames.ui.controls.widgets import Button, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_top, inset
from boardgames.ui.drawing.motion import Script
from boardgames.ui.table.board import BOARD_GROUP, Board, Fact, Prompt, Spot, Status, Table, Tile

_BUTTON, _MOST_ROWS, _LIFT = 46, 3, 10
_REMEMBERED = 40  # events
_THINGS = {
    "board": later("a lit cell"),
    "track": later("a lit space"),
    "cards": later("a lit card"),
    "dice": later("a lit die"),
    "sheet": later("a lit box"),
}


def zones_in(view: Sight, outline: Outline, traits: Traits) -> list[Zone]:
    """A table that has only counters also shows the last throw, or else the last choices."""
    zones, latest = traits.zones(view.values, outline), view.events[::-1][:_REMEMBERED]
    if any(zone.kind != "value" for zone in zones):
        return zones
    if traits.dice:
        faces = next((each.faces for each in latest if isinstance(each, Threw)), ())
        shown, room = [Token(face) for face in faces], max(most for _, most in traits.dice)
        zone = Zone("last", "", tr("Last roll"), None, "dice")
    else:
        said = {e.seat: e.text for e in latest[::-1] if isinstance(e, Chose) and e.seen_by is None}
        cards = (
            (seat, text and tokens.card(text, outline.style, 0)) for seat, text in said.items()
        )
        shown = [
            (card or BACK)._replace(seat=seat) for seat, card in sorted(cards, key=itemgetter(0))
        ]
        zone, room = Zone("last", "", tr("Last choices"), None, "cards"), len(view.values["seats"])
    places = [Place(n, f"last:{n}", (token,)) for n, token in enumerate(shown)]
    return [*zones, zone._replace(places=places, room=max(room, len(places)))]


class OwnBoard(Board[Pick, Sight]):
    def __init__(self, outline: Outline, traits: Traits, table: Table) -> None:
        super().__init__(table)
        self._outline, self._traits, self._look = outline, traits, outline.style
        self._players, self._roles = outline.seats(table.options), outline.roles(table.options)
        self._stage = Stage(outline.style, traits, self._players)
        self._cursor, self._page = Vector2(), 0

    def show(self, view: Sight, actions: Sequence[Pick]) -> None:
        self._view, self._hinted = view, tuple[Part, ...]()
        zones = zones_in(view, self._outline, self._traits)
        if self._outline.has_secrets and view.seat is not None and view.seat >= 0:
            self._stage.near = view.seat
        self._stage.show(zones)
        self._offer(actions)

    def _offer(self, actions: Sequence[Pick]) -> None:
        view = self._view
        finder = Finder(self._stage.zones, view.seat, view.asked_at, self._traits.readings)
        self._picking, self._hinted, self._page = Picking(actions, finder), (), 0
        self._chosen: list[Chose] = []

    def animate(self, event: Any) -> Script:
        chosen = self._chosen
        self._offer(())
        self._chosen = [*chosen, event] if isinstance(event, Chose) and event.text else chosen
        yield from ()

    def settle(self, view: Sight) -> Script:
        chosen, zones = self._chosen, zones_in(view, self._outline, self._traits)
        self._offer(())
        for event in chosen[-self._players :]:
            if event.seen_by is None and (card := self._card(event.text or "")):
                yield from self._stage.play_card(event.seat, card, zones)
        self._view = view
        yield from self._stage.go_to(zones)

    def _card(self, text: str) -> Token | None:
        known = self._traits.cards
        return (
            tokens.card(unpack(known[text]), self._look, self._players) if text in known else None
        )

    def card_face(self, card: str) -> CardFace:
        token = self._card(card) or tokens.card(card, self._look, self._players)
        picture, colour = (
            token.picture or "own/diamonds",
            tokens.mixed(token.colour, art.BLACK, 0.2),
        )
        return CardFace(
            token.title,
            tr("card", context="playing card"),
            token.note,
            picture,
            colour,
            emblem_tint=art.WHITE,
        )

    def cancel(self) -> bool:
        return self._picking.cancel()

    def _id_of(self, part: Part) -> str:
        if not part.spots:
            return f"option:{part.word!s}"
        rects = self._stage.layout.spots
        spots = sorted(part.spots & rects.keys() - self._picking.held) or [""]
        return min(spots, key=lambda s: self._cursor.distance_to(rects[s].center) if s else 0)

    def suggest(self, action: Pick) -> str:
        self._picking.cancel()
        self._hinted = self._picking.parts_of(action)
        first = self._hinted[0] if self._hinted else Part()
        return spots_for([first])[0] if first.is_loose else self._id_of(first)

    def first_spot(self) -> str:
        """The nearest to where the player last was."""
        parts, rects = self._picking.open, self._stage.layout.spots
        spots = frozenset(spot for part in parts for spot in part.spots if spot in rects)
        return self._id_of(Part(spots) if spots else parts[0]) if parts else ""

    def spots(self) -> Mapping[str, FRect]:
        return self._stage.layout.spots

    def _pick(self, part: Part, spot: str = "") -> None:
        if action := self._picking.pick(part, spot):
            self.table.submit(action)
            return
        left = Counter(self._hinted) - Counter(each for each, _ in self._picking.picked)
        self._page, hinted = 0, [each for each in left if each in self._picking.open]
        if hinted or not part.is_loose:
            self.table.focus_id = self._id_of(hinted[0]) if hinted else self.first_spot()
        self.table.play_sound("click")

    def _press(self, spot: str) -> None:
        picking = self._picking
        self._cursor = Vector2(self._stage.layout.spots[spot].center)
        if not picking.open:
            self.table.refuse_out_of_turn()
        elif part := picking.at(spot):
            self._pick(part, spot)
        elif spot in picking.held:
            picking.put_back(spot)
        elif (
            not any(p.is_loose for p, _ in picking.picked[1:])
            and picking.cancel()
            and (part := picking.at(spot))
        ):
            self._pick(part, spot)
        else:
            self.table.refuse(prose(tr("the rules do not offer that now."), self._how()))

    def _how(self) -> str:
        parts = self._picking.open
        lit = {spot for part in parts for spot in part.spots}
        kinds = (z.kind for z in self._stage.zones if any(p.spot in lit for p in z.places))
        things = [_THINGS[kind] for kind in dict.fromkeys(kinds)]
        things += [tr("a button below")] * any(part.word for part in parts)
        back = tr("Esc starts again.") * bool(self._picking.picked)
        picked = " ".join(said(part.word) for part, _ in self._picking.picked).strip()
        so_far = tr("So far: {picked}.", picked=with_names(picked, self.table.names)) * bool(picked)
        return (
            prose(so_far, tr("Click {things}.", things=listing(things, "or")), back)
            if things
            else ""
        )

    def prompt(self) -> Prompt:
        view, names = self._view, self.table.names
        if self._picking.open and view.seat is not None:
            asked = with_names(view.prompt, names)
            name = names[view.seat]
            return Prompt(
                labelled(name, asked) if asked else tr("{name}: your move", name=name), self._how()
            )
        if view.to_move:
            return Prompt(
                tr("Waiting for {names}", names=listing(names[seat] for seat in view.to_move))
            )
        return Prompt(
            tr("{name}’s turn", name=names[view.turn_seat])
            if view.turn_seat >= 0
            else tr("Setting up")
        )

    def describe(self, spot: str) -> str:
        picking = self._picking
        deed = tr("Picked.") if spot in picking.held else tr("Pick it.") * bool(picking.at(spot))
        for zone in self._stage.zones:
            for place in (place for place in zone.places if place.spot == spot):
                held = words.place_in(zone, place, self.table.names)
                return prose(stopped(held), deed)
        return ""

    def facts(self) -> Sequence[Fact]:
        number = self._view.turn_number
        return [Fact(tr("Turn {number}", number=number))] if number else []

    @property
    def _active(self) -> Sequence[int]:
        return self._view.to_move

    def statuses(self) -> Sequence[Status]:
        zones, cards = self._stage.zones, []
        for seat in range(self._players) if seats_at_the_side(zones, self._players) else ():
            token = tokens.seat_token(seat, self._look)
            counts = [f"{zone.label} {zone.text}" for zone in zones if zone.seat == seat]
            counts += [
                f"{zone.label} {place.name}"
                for zone in zones
                for place in zone.places
                if zone.kind == "track" and token in place.tokens
            ]
            pieces = sum(t.seat == seat for z in zones for p in z.places for t in p.tokens)
            detail = "  ·  ".join(counts) or plural("{n} on the board", "{n} on the board", pieces)
            sprite = token.picture
            if token.is_disc:
                disc = overlaid("", "felt/disc", token.colour, 1)
                sprite = overlaid(disc, token.picture, tokens.ink_on(token.colour), 0.52)
            role = self.table.options.role_name(self._roles[seat]).upper()
            name, is_active = self.table.names[seat], seat in self._active
            tint = token.colour
            while tokens.is_dark(tint):
                tint = tokens.mixed(tint, art.WHITE, 0.2)
            cards.append(Status(sprite, name, role, shortened(detail, 44), tint, is_active))
        return cards

    def build(self, window: FRect, area: FRect) -> Iterator[Widget]:
        space = inset(area, 4, 8)
        buttons = list(self._buttons(space))
        self._stage.area = space
        layout = self._stage.layout
        yield Picture(window, partial(art.paint_felt, self._look))
        yield Picture(area.copy(), self._paint, live=True)
        lit = {spot for part in self._picking.open for spot in part.spots}
        for zone in (laid.zone for laid in layout.laid):
            for place in zone.places[-1:] if zone.is_stack else zone.places:
                if place.spot in lit or is_large(zone) or place.tokens != (BACK,):
                    tile = Spot if zone.is_hex else Tile
                    tip = (
                        _tip(place) if zone.kind == "cards" or (is_large(zone) and not lit) else ""
                    )
                    press = partial(self._press, place.spot)
                    yield tile(self._showing(zone, place), place.spot, press, tip=tip)
        yield from buttons

    def _showing(self, zone: Zone, place: Place) -> FRect:
        """Of a card, the part that the next one leaves free."""
        spots = self._stage.layout.spots
        rect, after = spots[place.spot].copy(), zone.places[zone.places.index(place) + 1 :]
        if zone.kind == "cards" and after:
            rect.width = min(rect.width, spots[after[0].spot].left - rect.left)
        return rect

    def _buttons(self, space: FRect) -> Iterator[Widget]:
        parts, names = [part for part in self._picking.open if part.word], self.table.names
        texts = [with_names(part.word, names) for part in parts]
        texts = [text[:1].upper() + text[1:] for text in texts]
        canvas = self.table.app.canvas
        widest = max((canvas.text_width(text, theme.LABEL) + 20 for text in texts), default=0)
        across = max(1, int(space.width // (min(300, max(48, widest)) + 6)))
        rows = min(_MOST_ROWS, ceil(len(parts) / across))
        bar = cut_bottom(space, max(rows, self._traits.has_buttons) * (_BUTTON + 6))
        shown, more = list(zip(parts, texts, strict=True)), len(parts) > rows * across
        if more:
            each = max(1, rows * across - 1)
            shown = shown[self._page % ceil(len(parts) / each) * each :][:each]
        across = ceil((len(shown) + more) / max(1, rows))
        bar = centred(bar, across * max(170, widest + 20), bar.height)
        cells = [
            c for _ in range(rows) for c in columns(cut_top(bar, _BUTTON, 6).move(0, 8), across, 6)
        ]
        for number, ((part, text), cell) in enumerate(zip(shown, cells, strict=False), 1):
            digits = text if text in tuple("0123456789") else ""
            key = (
                digits if any(each[:1].isdigit() for each in texts) else str(number)[: number < 10]
            )
            yield Button(
                cell,
                self._id_of(part),
                canvas.shortened(text, cell.width - 10, theme.LABEL),
                partial(self._pick, part),
                kind="primary" if part in self._hinted or not self._hinted else "plain",
                keys=tuple(key),
                tip=f"{text} ({key})" if key and not digits else "",
                group=BOARD_GROUP,
            )
        if more:
            turn = partial(setattr, self, "_page", self._page + 1)
            yield Button(
                cells[-1],
                "more options",
                "",
                turn,
                icon="next",
                tip=tr("More options"),
                group=BOARD_GROUP,
            )

    def _paint(self, canvas: Canvas, area: FRect) -> None:
        stage, picking = self._stage, self._picking
        stage.paint_ground(canvas, self.table.names, self._active)
        if stage.is_moving:
            stage.paint_moves(canvas)
            return
        layout, pointed = stage.layout, picking.at(self.table.pointed_id)
        lit = {spot for part in picking.open for spot in part.spots}
        aimed = (
            pointed.spots
            if pointed and not pointed.is_loose
            else [self.table.pointed_id] * bool(pointed)
        )
        rings = {
            spot: colour
            for spots, colour in (
                (stage.changed, art.WHITE),
                (lit, theme.ACCENT),
                (spots_for(self._hinted), theme.GOOD),
                ([*picking.held, *aimed], theme.FOCUS),
            )
            for spot in spots
        }
        for zone in (laid.zone for laid in layout.laid if laid.zone.kind == "sheet"):
            for spot in (place.spot for place in zone.places if place.spot in rings):
                art.paint_ring(canvas, zone, layout.spots[spot], rings[spot])
        for zone in (laid.zone for laid in layout.laid if is_large(laid.zone)):
            for place in (place for place in zone.places if place.spot in rings):
                self._paint_mark(canvas, zone, place, rings[place.spot])
        for item in (item for item in layout.items if not item.is_buried):
            self._paint_item(canvas, item, rings.get(item.spot), lit)

    def _paint_mark(self, canvas: Canvas, zone: Zone, place: Place, colour: str) -> None:
        rect, seat = self._stage.layout.spots[place.spot], self._view.seat
        if zone.name in self._stage.first_column and colour != art.WHITE:
            below = (p for p in zone.places if p.x == place.x and p.y > place.y and not p.tokens)
            if place.tokens or any(below):
                return  # a column is marked where a piece would land
        if colour == art.WHITE:
            art.paint_ring(canvas, zone, rect, colour, 2)
        elif colour == theme.ACCENT and not place.tokens:
            canvas.sprite("glow", rect.center, min(70, rect.width * 0.8), colour, 0.55)
            canvas.sprite(
                "dot",
                rect.center,
                min(13, rect.width * 0.17),
                tokens.mixed(colour, art.BLACK, 0.25),
            )
        else:
            art.paint_ring(canvas, zone, rect, colour, 4)
        owners = self._traits.slots.get(zone.name, _NO_SLOT).owners
        mine = [text for text, owner in owners.items() if owner == seat]
        if colour == theme.FOCUS and len(mine) == 1 and seat is not None and not place.tokens:
            ghost = tokens.piece(mine[0], self._look, owners, self._players)
            assert ghost is not None
            art.paint_piece(canvas, ghost, rect.center, rect.width * 0.86, self._look.board, 0.5)

    def _paint_item(self, canvas: Canvas, item: Item, ring: str | None, lit: set[str]) -> None:
        if is_large(item.zone):
            art.paint_item(canvas, self._look, item)
            return
        lift = 2 if item.spot in self._picking.held else 0.6 * (ring in (theme.FOCUS, theme.GOOD))
        rect = item.rect.move(0, -_LIFT * lift)
        art.paint_item(canvas, self._look, item, rect)
        if ring:
            art.paint_ring(canvas, item.zone, rect, ring)
        elif item.zone.kind == "cards" and any(place.spot in lit for place in item.zone.places):
            canvas.box(rect, art.BLACK, radius=rect.width / 12, opacity=0.4)


_NO_SLOT = Slot("value")


def _tip(place: Place) -> str:
    lines: list[str] = []
    for token in place.tokens:
        if token.suit < 0 and (token.fields or token.note or len(token.text) > 3):
            fields = ", ".join(f"{name} {value}" for name, value in token.fields)
            lines += filter(None, (token.title, fields, token.note))
    return "\n".join([*lines, *([place.sign.title] if place.sign else [])])
