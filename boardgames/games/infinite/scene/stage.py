"""The units and the hand as they stand on the screen, and how each event moves them."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.text import listing, shortened
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board, events
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.deeds import with_terrain
from boardgames.games.infinite.rules.position import COMBAT, Phase, Position, Unit
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.scene import card_faces, marks, tokens
from boardgames.games.infinite.scene.camera import Camera
from boardgames.games.infinite.scene.threats import wounds_left
from boardgames.games.infinite.text import prompts
from boardgames.games.infinite.text.descriptions import charm_words
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import Flight, card_rect
from boardgames.ui.drawing.layout import centred, inset
from boardgames.ui.drawing.motion import Cue, Script, Tween, linear

_SHOWN_CARD = 230


class Piece(NamedTuple):
    """All that a unit's token shows."""

    card: Character
    seat: int
    wounds_left: int
    wounds: int = 0
    acted: bool = False
    carrying: str = ""
    vanished: bool = False


def piece_of(position: Position, unit: Unit) -> Piece:
    moved = unit.id in position.order[: position.cursor]
    acted = unit.acted or unit.broke_away if position.phase in COMBAT else moved
    left = wounds_left(position, unit)
    return Piece(unit.card, unit.owner, left, unit.wounds, acted, unit.token, unit.vanished)


class Stage:
    def __init__(self, view: InfiniteView, camera: Camera, pictures: Mapping[str, bytes]) -> None:
        position = self.position = view.position
        self._camera, self._pictures, self._viewer = camera, pictures, view.seat
        self.pieces = {number: piece_of(position, unit) for number, unit in position.units.items()}
        self.cells = {number: unit.cell for number, unit in position.units.items()}
        self.tokens, self.setting, self._notice = dict(position.tokens), position.setting, ""
        in_turn = position.cursor < len(position.order) and position.phase is not Phase.OVER
        self.acting = position.units.get(position.order[position.cursor]) if in_turn else None
        # Whose hand is on show: the viewer's, or for one who sees all, the deploying player's.
        seats = (view.seat, *position.seats[:1])
        self.holder = next((seat for seat in seats if seat in view.cards), None)
        self.hand = [] if self.holder is None else list(view.cards[self.holder].hand)
        self._progress = 0.0
        self._path: tuple[int, tuple[Cell, ...]] | None = None
        self._blow: events.Struck | None = None
        self._fading = 0
        self._tags: dict[int, tuple[str, str]] = {}
        self._flight: Flight | None = None

    def _tween(self, seconds: float) -> Tween:
        return Tween(seconds, partial(setattr, self, "_progress"))

    def _change(self, unit: int, **changes: Any) -> None:
        self.pieces[unit] = self.pieces[unit]._replace(**changes)

    def animate(self, event: events.InfiniteEvent) -> Script:
        match event:
            case events.Drew(seat=seat, card=name) if seat == self._viewer:
                yield from self._deal(seat, name)
            case events.Played(seat=seat, card=name, slot=slot):
                player = self.position.players[seat]
                cell = event.cell or board.ENTRIES[player.side][slot - 1]
                yield from self._show_card(seat, name, self._camera.point(cell))
                if isinstance(card := player.deck.card(name), Character):
                    self.pieces[event.unit], self.cells[event.unit] = (
                        Piece(card, seat, card.W),
                        cell,
                    )
                    yield Cue("hop")
            case events.Equipped(seat=seat, card=name, unit=unit):
                yield from self._show_card(seat, name, self.point(unit))
            case events.OrderFixed(combat=True):
                yield Cue("dice")
            case events.Moved(unit=unit, path=path):
                self._change(unit, vanished=False)
                yield from self._glide(unit, path)
            case events.Vanished(unit=unit):
                self._change(unit, vanished=True)
                yield from self._call_out({unit: (tr("Vanishes"), theme.TEXT)}, 0.35)
            case events.BrokeAway(unit=unit):
                yield from self._call_out({unit: (tr("Breaks away"), theme.WARNING)}, 0.35)
            case events.PickedUp(unit=unit, token=token):
                self.tokens.pop(token, None)
                self._change(unit, carrying=token)
                yield Cue("good")
                yield from self._call_out({unit: (tr("Picks it up"), marks.GOLD)}, 0.5)
            case events.Healed(unit=unit):
                yield Cue("good")
                yield from self._call_out(
                    {unit: (tr("Healed", context="infinite"), theme.GOOD)}, 0.45
                )
            case events.Struck():
                yield from self._strike(event)
            case events.Defeated(unit=unit, bounty=bounty):
                self._fading = unit
                told = (
                    tr("Lost", context="infinite")
                    if isinstance(event, events.Lost)
                    else plural("Bounty: {n} point", "Bounty: {n} points", bounty)
                )
                self._tags = {unit: (told, marks.GOLD)}
                yield Cue("crumble")
                yield self._tween(0.45)
                self._fading, self._tags = 0, {}
                del self.pieces[unit]
            case _:
                yield from self._animate_reaction(event)

    def _animate_reaction(self, event: events.InfiniteEvent) -> Script:
        """What a power or a scenario's rule does."""
        match event:
            case events.PowerUsed(unit=unit, power=power):
                yield from self._call_out(
                    {unit: (shortened(tr_stored(power), 24), theme.ACCENT)}, 0.5
                )
            case events.Mended(unit=unit, wounds=wounds):
                self._wound(unit, -wounds)
                yield Cue("good")
                yield from self._call_out(
                    {unit: (tr("Healed", context="infinite"), theme.GOOD)}, 0.3
                )
            case events.Hurt(unit=unit, wounds=wounds):
                self._wound(unit, wounds)
                yield Cue("capture")
                yield from self._call_out({unit: (prompts.wounds(wounds), theme.DANGER)}, 0.35)
            case events.Charmed(unit=unit, part=part, by=by):
                yield from self._call_out({unit: (charm_words(part, by), theme.WARNING)}, 0.3)
            case events.Arrived(unit=unit, seat=seat, card=card, cell=cell):
                self.pieces[unit], self.cells[unit] = Piece(card, seat, card.W), cell
                yield Cue("hop")
                yield from self._call_out({unit: (tr("Arrives"), marks.GOLD)}, 0.45)
            case events.Displaced(unit=unit, path=path):
                yield from self._glide(unit, path)
            case events.TokenMoved(token=token, cell=cell):
                self.tokens[token] = cell
            case events.TerrainChanged(cells=cells, to=to):
                self.setting = with_terrain(self.setting, frozenset(cells), to)
                yield Cue("crumble")
                yield Tween(0.7)
            case events.Announced(text=text):
                yield from self._announce(tr_stored(text))
            case events.AimChanged(objectives=objectives):
                yield from self._announce(tr("A new aim: {aim}.", aim=listing(objectives)))

    def _wound(self, unit: int, wounds: int) -> None:
        piece = self.pieces[unit]
        self._change(
            unit, wounds_left=max(0, piece.wounds_left - wounds), wounds=piece.wounds + wounds
        )

    def _announce(self, text: str) -> Script:
        self._notice = text
        yield Cue("alarm")
        yield Tween(1.5 + len(text) / 25)
        self._notice = ""

    def _call_out(self, tags: dict[int, tuple[str, str]], seconds: float) -> Script:
        self._tags = tags
        yield Tween(seconds)
        self._tags = {}

    def _glide(self, unit: int, path: tuple[Cell, ...]) -> Script:
        if path[1:]:
            self._path = unit, path
            yield Cue("slide")
            yield self._tween(min(0.5, 0.15 + 0.06 * len(path)))
            self._path, self.cells[unit] = None, path[-1]

    def _strike(self, blow: events.Struck) -> Script:
        self._blow = blow
        yield Tween(0.2, partial(setattr, self, "_progress"), linear)
        self._blow = None
        self._wound(blow.unit, blow.wounds)
        yield Cue("capture" if blow.wounds else "stomp")
        told = (
            (tr("No wound"), theme.TEXT),
            (prompts.wounds(1), theme.DANGER),
            (tr("Critical!"), theme.DANGER),
        )
        yield from self._call_out({blow.unit: told[blow.wounds]}, 0.35)

    def _from_hub(self, seat: int, name: str) -> Flight:
        player = self.position.players[seat]
        start = card_rect(self._camera.point(board.ENTRIES[player.side][2]), 60)
        face = card_faces.card_face(player.deck.card(name), self._pictures)
        self._flight = Flight(card_faces.BACK, face, start)
        return self._flight

    def _by_the_hand(self) -> FRect:
        area = self._camera.area
        return card_rect((area.left + 50, area.top + area.height * 0.7), 120)

    def _deal(self, seat: int, name: str) -> Script:
        flight = self._from_hub(seat, name)
        yield from flight.fly(self._by_the_hand(), 0.18)
        yield from flight.flip(0.16)
        self._flight = None
        self.hand.append(name)

    def _show_card(self, seat: int, name: str, to: Vector2) -> Script:
        """The player's own card goes straight there; another's is turned up for all to read."""
        flight = self._from_hub(seat, name)
        if seat == self._viewer and name in self.hand:
            flight.rect, flight.turned = self._by_the_hand(), 1
            self.hand.remove(name)
        else:
            yield from flight.fly(card_rect(self._camera.area.center, _SHOWN_CARD), 0.22)
            yield from flight.flip(0.22)
            yield Tween(0.4)
        yield from flight.fly(card_rect(to, self._camera.counter), 0.25)
        self._flight = None

    def point(self, unit: int) -> Vector2:
        grid = self._camera
        if self._path and self._path[0] == unit:
            path = self._path[1]
            leg, share = divmod(min(self._progress, 0.9999) * (len(path) - 1), 1)
            return grid.point(path[int(leg)]).lerp(grid.point(path[int(leg) + 1]), share)
        at = grid.point(self.cells[unit])
        if (blow := self._blow) and blow.attacker == unit and not blow.ranged:
            return at.lerp(grid.point(self.cells[blow.unit]), 0.5 - abs(0.5 - self._progress))
        return at

    def paint_piece(
        self, canvas: Canvas, piece: Piece, centre: Vector2, size: float, opacity: float = 1
    ) -> None:
        tokens.paint_token(
            canvas,
            centre,
            size,
            piece.card,
            piece.seat,
            self.position.players[piece.seat].team,
            piece.wounds_left,
            acted=piece.acted,
            carrying=piece.carrying,
            wounds=piece.wounds,
            photo=self._pictures.get(piece.card.picture, b""),
            opacity=opacity * (0.45 if piece.vanished else 1),
        )

    def paint(self, canvas: Canvas) -> None:
        grid = self._camera
        for unit, piece in self.pieces.items():
            opacity = 1 - self._progress if unit == self._fading else 1
            self.paint_piece(canvas, piece, self.point(unit), grid.counter, opacity)
        for name, cell in self.tokens.items():
            at = grid.point(cell)
            if cell in self.cells.values():
                beside = at + Vector2(-0.7, 0.1) * grid.radius
                tokens.paint_load(canvas, beside, grid.radius * 0.7, name)
            else:
                tokens.paint_load(canvas, at, grid.radius * 1.1, name)
                marks.tag(
                    canvas,
                    shortened(spoken(name), 16),
                    at + Vector2(0, grid.radius * 0.7),
                    marks.GOLD,
                    10,
                )

    def paint_action(self, canvas: Canvas) -> None:
        """Shots, call-outs and cards in flight, which go over all else."""
        grid = self._camera
        if (blow := self._blow) and blow.ranged:
            start, end = self.point(blow.attacker), self.point(blow.unit)
            canvas.line(start, end, marks.HIT, 2)
            canvas.sprite("glow", start.lerp(end, self._progress), grid.radius * 1.4, "#ffffff")
        for unit, (text, colour) in self._tags.items():
            marks.tag(canvas, text, self.point(unit) - Vector2(0, grid.radius * 0.8), colour, 13)
        if self._notice:
            width = min(grid.area.width - 40, 460)
            height = canvas.paragraph_height(self._notice, width - 32, theme.HEADING)
            box = centred(grid.area, width, height + 28)
            canvas.box(box, theme.PANEL, marks.GOLD, edge_width=2)
            canvas.paragraph(self._notice, inset(box, 16, 14), theme.HEADING, "centre")
        if self._flight:
            self._flight.draw(canvas, _SHOWN_CARD)
