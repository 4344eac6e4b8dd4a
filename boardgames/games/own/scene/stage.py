"""What the table shows at this moment, and its way from one position to the next."""

from collections.abc import Collection, Sequence

from pygame import FRect

from boardgames.games.own.scene import art
from boardgames.games.own.scene.layout import Layout
from boardgames.games.own.scene.motion import Move, moves, sound_of
from boardgames.games.own.table.tokens import BACK, Token
from boardgames.games.own.table.traits import Traits
from boardgames.games.own.table.zones import Place, Zone
from boardgames.sdk.outline import Style
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.motion import Cue, Script, Tween

_SECONDS, _A_LOOK = 0.35, 0.45


class Stage:
    def __init__(self, look: Style, traits: Traits, players: int) -> None:
        self._look, self._players = look, players
        self.zones: Sequence[Zone] = ()
        self.near, self.area = 0, FRect(0, 0, 940, 600)
        self.changed: set[str] = set()  # the spots and values that the last step changed
        self.first_column = {
            name: int(how != "column") for name, how in traits.readings.values() if "column" in how
        }
        self._layout: tuple[object, Layout] | None = None
        self._moves: list[Move] = []
        self._share = 1.0

    @property
    def layout(self) -> Layout:
        key = self.zones, self.near, tuple(self.area)
        if not self._layout or self._layout[0] != key:
            laid = Layout(self.zones, self.area, self._players, self.near, self._look.rows)
            self._layout = key, laid
        return self._layout[1]

    def show(self, zones: Sequence[Zone]) -> None:
        if zones != self.zones:
            self.zones, self.changed = zones, set()
        self._moves = []

    def go_to(self, zones: Sequence[Zone]) -> Script:
        if zones == self.zones:
            return
        before, texts = self.layout.items, {zone.id: zone.text for zone in self.zones}
        boxes = [place for zone in self.zones if zone.kind == "sheet" for place in zone.places]
        self.zones = zones
        self._moves, self._share = moves(before, self.layout.items), 0.0
        self.changed = {zone.id for zone in zones if texts.get(zone.id) != zone.text}
        self.changed |= {
            new.spot
            for old, new in self._moves
            if new and new.zone.kind == "board" and (not old or old.spot != new.spot)
        }
        self.changed |= {
            place.spot
            for zone in zones
            if zone.kind == "sheet"
            for place in zone.places
            if place not in boxes
        }
        if sound := sound_of(self._moves):
            yield Cue(sound)
        yield Tween(_SECONDS if sound else 0.15, lambda share: setattr(self, "_share", share))
        self._moves = []

    def play_card(self, seat: int, card: Token, end: Sequence[Zone]) -> Script:
        """A card that the rules will have cleared away by `end` is first seen on the table."""
        hands = [zone for zone in self.zones if zone.kind == "cards" and zone.seat == seat]
        rows = [z for z in self.zones if z.kind == "cards" and z.seat is None and not z.is_stack]
        held = [
            (zone, place)
            for wanted in (card.text, BACK.text)
            for zone in hands
            for place in reversed(zone.places)
            if place.tokens[0].text == wanted
        ]
        stays = any(t.text == card.text for z in end for p in z.places for t in p.tokens)
        if stays or not (held and rows):
            return
        (hand, place), row = held[0], max(rows, key=lambda zone: zone.room)
        played = Place(None, f"{row.id}:{len(row.places)}", (card,))
        changed = {
            hand.id: hand._replace(places=[each for each in hand.places if each is not place]),
            row.id: row._replace(places=[*row.places, played]),
        }
        yield from self.go_to([changed.get(zone.id, zone) for zone in self.zones])
        yield Tween(_A_LOOK)
        yield Tween(_A_LOOK)

    def paint_ground(self, canvas: Canvas, names: Sequence[str], active: Collection[int]) -> None:
        look, layout = self._look, self.layout
        heads = {
            name: [str(n + first) for n in range(26)] for name, first in self.first_column.items()
        }
        art.paint_panels(canvas, look, layout, names, active, self.changed)
        art.paint_ground(canvas, look, layout, heads)
        art.paint_values(canvas, look, layout, self.changed)

    @property
    def is_moving(self) -> bool:
        return bool(self._moves)

    def paint_moves(self, canvas: Canvas) -> None:
        look, share = self._look, self._share
        for move in self._moves:
            old, new = move
            if old and new:
                shown = old if old.token != new.token and share < 0.5 else new
                if not (move.is_still and new.is_buried):
                    art.paint_item(canvas, look, shown, art.between(old.rect, new.rect, share))
            elif old and not old.is_buried:
                art.paint_item(canvas, look, old, opacity=1 - share)
            elif new and not new.is_buried:
                falls = new.zone.name in self.first_column
                top = self.layout.spots[min(new.zone.places, key=lambda place: place.y).spot].top
                start = new.rect.move(0, top - new.rect.bottom if falls else -14)
                opacity = min(1, share * (4 if falls else 1.5))
                art.paint_item(canvas, look, new, art.between(start, new.rect, share), opacity)
