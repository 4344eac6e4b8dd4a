"""The counters and the hand as they stand on the screen, and how each event moves them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from boardgames.games.infinite.content.cards import Card, Character
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import events
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.scene import art
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.text import descriptions
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import CardFace, Flight, card_rect
from boardgames.ui.drawing.motion import Cue, Script, Tween, linear

_SHOWN_CARD = 230


class Stage:
    def __init__(
        self, view: InfiniteView, layout: Callable[[], Layout], face: Callable[[Card], CardFace]
    ) -> None:
        self._face = face
        position = self._position = view.position
        self._layout, self._viewer = layout, view.seat
        self.counters = {
            number: art.counter_of(position, unit) for number, unit in position.units.items()
        }
        self.cells = {number: unit.cell for number, unit in position.units.items()}
        self.tokens = dict(position.tokens)
        self.dealt: list[str] | None = None  # the hand, while cards are being added to it
        self._hand = list(view.cards[view.seat].hand) if view.seat in view.cards else []
        self._progress = 0.0
        self._path: tuple[int, tuple[Cell, ...]] | None = None
        self._blow: events.Struck | None = None
        self._fading = 0
        self._tags: dict[int, tuple[str, str]] = {}
        self._scores: dict[int, tuple[str, str]] = {}
        self._flight: Flight | None = None

    def _tween(self, seconds: float) -> Tween:
        return Tween(seconds, partial(setattr, self, "_progress"))

    def _change(self, unit: int, **changes: Any) -> None:
        self.counters[unit] = self.counters[unit]._replace(**changes)

    def animate(self, event: events.InfiniteEvent) -> Script:
        match event:
            case events.Drew(seat=seat, card=name) if seat == self._viewer:
                yield from self._deal(seat, name)
            case events.Played(seat=seat, card=name, slot=slot):
                yield from self._show_card(
                    seat, name, self._layout().slot(self._position.players[seat].side, slot)
                )
                card = self._position.players[seat].deck.card(name)
                if event.cell and isinstance(card, Character):
                    self.counters[event.unit] = art.Counter(
                        descriptions.emblem(card), seat, event.unit, card.W
                    )
                    self.cells[event.unit] = event.cell
                    yield Cue("hop")
            case events.Equipped(seat=seat, card=name, unit=unit):
                yield from self._show_card(seat, name, card_rect(self.point(unit), 24))
            case events.BatchRolled(unit=unit, purpose="defence", score=score):
                self._change(unit, guard=score)
            case events.BatchRolled(unit=unit, score=score):
                self._scores[unit] = f"S {score}", theme.TEXT
            case events.OrderFixed() if self._scores:
                yield Cue("dice")
                yield from self._call_out(self._scores, 0.9)
                self._scores = {}
            case events.StatRolled(unit=unit, purpose="break-away defence", score=score):
                self._change(unit, guard=score)
            case events.Moved(unit=unit, path=path):
                self._change(unit, vanished=False)
                yield from self._glide(unit, path)
            case events.Vanished(unit=unit):
                self._change(unit, vanished=True)
                yield from self._call_out({unit: ("Vanishes", theme.TEXT)}, 0.35)
            case events.BrokeAway(unit=unit):
                yield from self._call_out({unit: ("Breaks away", theme.WARNING)}, 0.35)
            case events.PickedUp(unit=unit, token=token):
                del self.tokens[token]
                yield Cue("good")
                yield from self._call_out({unit: ("Picks it up", art.AMBER)}, 0.5)
            case events.Healed(unit=unit):
                yield Cue("good")
                yield from self._call_out({unit: ("Healed", theme.GOOD)}, 0.45)
            case events.Struck():
                yield from self._strike(event)
            case events.Defeated(unit=unit, bounty=bounty):
                self._fading, self._tags = unit, {unit: (f"Bounty {bounty}", art.AMBER)}
                yield Cue("crumble")
                yield self._tween(0.45)
                self._fading, self._tags = 0, {}
                del self.counters[unit]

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
        left = self.counters[blow.unit].wounds_left or 0
        self._change(blow.unit, guard=blow.guard, wounds_left=max(0, left - blow.wounds))
        yield Cue("capture" if blow.wounds else "stomp")
        said = (("Holds", theme.TEXT), ("1 wound", theme.DANGER), ("Critical!", theme.DANGER))
        yield from self._call_out({blow.unit: said[blow.wounds]}, 0.35)

    def _from_hub(self, seat: int, name: str) -> Flight:
        player = self._position.players[seat]
        start = card_rect(self._layout().hub(player.side).center, 60)
        return Flight(art.BACK, self._face(player.deck.card(name)), start)

    def _deal(self, seat: int, name: str) -> Script:
        self.dealt, flight = self._hand, self._from_hub(seat, name)
        self._flight = flight
        yield from flight.fly(self._layout().hand_card(len(self._hand), 5)[0], 0.18)
        yield from flight.flip(0.16)
        self._flight = None
        self._hand.append(name)

    def _show_card(self, seat: int, name: str, to: FRect) -> Script:
        """The player's own card goes straight there; another's is turned up for all to read."""
        layout, flight = self._layout(), self._from_hub(seat, name)
        self._flight = flight
        if seat == self._viewer and name in self._hand:
            flight.rect, flight.turned = (
                layout.hand_card(self._hand.index(name), len(self._hand))[0],
                1,
            )
            self._hand.remove(name)
            self.dealt = self._hand
        else:
            yield from flight.fly(card_rect(layout.grid.centre, _SHOWN_CARD), 0.22)
            yield from flight.flip(0.22)
            yield Tween(0.4)
        yield from flight.fly(card_rect(to.center, to.height), 0.25)
        self._flight = None

    def point(self, unit: int) -> Vector2:
        grid = self._layout().grid
        if self._path and self._path[0] == unit:
            path = self._path[1]
            leg, share = divmod(min(self._progress, 0.9999) * (len(path) - 1), 1)
            return grid.point(path[int(leg)]).lerp(grid.point(path[int(leg) + 1]), share)
        at = grid.point(self.cells[unit])
        if (blow := self._blow) and blow.attacker == unit and not blow.ranged:
            return at.lerp(grid.point(self.cells[blow.unit]), 0.5 - abs(0.5 - self._progress))
        return at

    def paint(self, canvas: Canvas) -> None:
        grid = self._layout().grid
        for name, cell in self.tokens.items():
            canvas.sprite("glow", grid.point(cell), grid.radius * 2.4, art.AMBER, 0.5)
            canvas.sprite("infinite/flag", grid.point(cell), grid.radius * 1.1, art.AMBER)
            art.tag(
                canvas,
                spoken(name)[:12],
                grid.point(cell) + Vector2(0, grid.radius * 0.7),
                art.AMBER,
                9,
            )
        for unit, counter in self.counters.items():
            opacity = 1 - self._progress if unit == self._fading else 1
            art.paint_counter(canvas, counter, self.point(unit), grid.counter, opacity)
        if (blow := self._blow) and blow.ranged:
            start, end = self.point(blow.attacker), self.point(blow.unit)
            canvas.line(start, end, art.AMBER, 1.5)
            canvas.sprite("glow", start.lerp(end, self._progress), grid.radius * 1.4, "#ffffff")
        for unit, (text, colour) in self._tags.items():
            art.tag(
                canvas,
                text,
                self.point(unit) + Vector2(0, grid.radius * 0.1),
                colour,
                10 if self._tags is self._scores else 12,
            )

    def paint_flight(self, canvas: Canvas, area: FRect) -> None:
        if self._flight:
            self._flight.draw(canvas, _SHOWN_CARD)
