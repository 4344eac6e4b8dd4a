"""What one viewer sees on the map, and how each event that they learn of changes it."""

from msgspec.structs import replace
from pygame import FRect, Vector2

from boardgames.core.language import later, tr
from boardgames.games.village import drawing
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import PIECES, VEHICLES
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.scene import art
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.text.counters import Counter, counters_in
from boardgames.games.village.text.status import maker_words
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_top, inset
from boardgames.ui.drawing.motion import Cue, Script, Tween, ease_out
from boardgames.ui.drawing.theme import Style

_VILLAGES = {
    "wants_talks": later("{sentiment}% of {target}, wants talks"),
    "wants_aid": later("{sentiment}% of {target}, wants aid"),
    "won": later("Won over"),
}


class Stage:
    def __init__(self, view: VillageView) -> None:
        self._common, self._sees_base = view.common, view.blue is not None
        self.land = view.land
        self.counters = counters_in(view)
        known = view.red or view.blue
        self._ieds = list(known.ieds) if known else []
        self._site = known.maker_site if known else ""
        self._maker_words = maker_words(view.red, view.common) if view.red else later("Bomb Maker")
        self._sees_agents = view.red is not None
        self._moves: list[events.Moved] = []
        self._came_from: dict[str, Counter] = {}
        self._glided = 1.0
        self._flash: tuple[str, str, str, str] | None = None  # sprite, place, words, their ink
        self._flashed = 0.0

    def animate(self, event: events.VillageEvent) -> Script:
        if isinstance(event, events.Moved):
            self._moves.append(event)
            return
        yield from self.finish_moves()
        blue, red = drawing.SIDE_INKS
        match event:
            case events.TurnBegan():
                yield Tween(0.25)  # so that a double press skips this, and submits no second turn
            case events.Exploded(piece=piece, place=place, strength=strength):
                self._common = replace(self._common, strength=strength)
                self.counters[piece] = Counter(place)
                if place in self._ieds:
                    self._ieds.remove(place)
                yield from self._show(
                    "blast",
                    place,
                    tr("Strength {strength}%", strength=strength),
                    red,
                    "capture",
                    0.5,
                )
                yield from self._send_home(piece)
            case events.Captured(piece=piece, place=place):
                yield from self._show(
                    piece, place, tr("Captured", context="village"), blue, "alarm", 0.5
                )
                yield from self._send_home(piece)
            case events.Sighted(piece=piece, place=place):
                yield from self._show(
                    piece, place, tr("Sighted", context="village"), blue, "good", 0.4
                )
            case events.Reported(piece=piece, place=place):
                yield from self._show(
                    piece, place, tr("Report", context="village"), red, "click", 0.15
                )
            case events.Crossed(piece=piece):
                yield from self._show(
                    "eye",
                    self.counters[piece].place,
                    tr("Crossed", context="village"),
                    red,
                    "pass",
                    0.2,
                )
            case events.RanDry(piece=piece, place=place):
                yield from self._show(piece, place, tr("Out of fuel"), red, "bad", 0.4)
                yield from self._send_home(piece)
            case events.VillageChanged(place=place, village=village):
                villages = self._common.villages | {place: village}
                self._common = replace(self._common, villages=villages)
                talked = village.state == "wants_aid"
                sprite, words = (
                    ("patrol", tr("Talks held")) if talked else ("load", tr("Aid delivered"))
                )
                yield from self._show(sprite, place, words, art.GREEN_INK, "good", 0.3)
            case events.IedLearned(place=place):
                yield from self._show("ied", place, tr("IED found"), blue, "bad", 0.4)
            case events.SiteTold(maker_site=site) | events.SitesDrawn(maker_site=site):
                self._site = site
                yield from self._show("maker", site, tr("Bomb Maker"), red, "good", 0.5)
            case events.Finished(action="plant", place=place):
                self._ieds.append(place)
                yield from self._show(
                    "ied", place, tr("Planted", context="village"), red, "stomp", 0.2
                )

    def finish_moves(self) -> Script:
        """All of a turn's moves happen at once, so they are collected first."""
        moves, self._moves = self._moves, []
        for move in moves:
            self.counters.setdefault(move.piece, Counter(move.start))
        if moves:
            yield Cue("slide")
            yield from self._glide({move.piece: move.end for move in moves})

    def _send_home(self, piece: str) -> Script:
        if piece in VEHICLES or self._sees_agents:
            yield from self._glide({piece: self.land.home_of(piece, self._site)})
        else:
            self.counters.pop(piece, None)

    def _glide(self, ends: dict[str, str]) -> Script:
        self._came_from = dict(self.counters)
        for piece, end in ends.items():
            self.counters[piece] = self.counters[piece]._replace(place=end, note="")
        yield Tween(0.4, lambda share: setattr(self, "_glided", share))
        self._came_from = {}
        for piece, end in ends.items():
            if end == "base" and not self._sees_base:
                del self.counters[piece]

    def _show(
        self, sprite: str, place: str, words: str, ink: str, sound: str, hold: float
    ) -> Script:
        self._flash = sprite, place, words, ink
        yield Cue(sound)
        yield Tween(0.25, lambda share: setattr(self, "_flashed", share), ease_out)
        yield Tween(hold)
        self._flash = None

    def point(self, layout: Layout, piece: str) -> Vector2:
        def among(counters: dict[str, Counter]) -> Vector2:
            place = counters[piece].place
            there = [name for name in PIECES if name in counters and counters[name].place == place]
            return layout.slot(place, there.index(piece), len(there))

        if piece in self._came_from:
            return among(self._came_from).lerp(among(self.counters), self._glided)
        return among(self.counters)

    def spots(self, layout: Layout) -> dict[str, FRect]:
        places = {
            f"place:{place}": layout.region(place).scale_by(0.62, 0.9) for place in self.land.links
        }
        pieces = ((name, self.point(layout, name)) for name in self.counters)
        return places | {f"piece:{name}": square(point, layout.counter) for name, point in pieces}

    def paint_ground(self, canvas: Canvas, layout: Layout) -> None:
        unit = layout.unit
        art.paint_names(canvas, layout)
        self._paint_strength(canvas, layout)
        target = self._common.options.sentiment_target
        for place, village in self._common.villages.items():
            below = layout.points[place] + Vector2(0, layout.counter / 2 + 24)
            bar = FRect(below.x - 55 * unit, below.y, 110 * unit, 11)
            art.paint_meter(canvas, bar, village.sentiment / 100, target / 100, art.GREEN_INK)
            words = _VILLAGES[village.state].format(sentiment=village.sentiment, target=target)
            ink = drawing.INK if village.state == "wants_talks" else art.GREEN_INK
            art.tag(canvas, layout, words, below + Vector2(0, 24), ink)
        if self._site:
            for sprite, words, place in (
                ("maker", self._maker_words, self._site),
                ("bank", tr("Bank", context="village"), self.land.bank_of(self._site)),
            ):
                spot = (
                    layout.points[place] + Vector2(62 if layout.is_left(place) else -62, -78) * unit
                )
                canvas.sprite(f"village/{sprite}", spot, 34 * unit)
                art.tag(
                    canvas, layout, words, spot - Vector2(0, 17 * unit + 9), drawing.SIDE_INKS[1]
                )
        for road in dict.fromkeys(self._ieds):
            there = sum(counter.place == road for counter in self.counters.values())
            spot = layout.slot(road, -1, max(1, there))
            canvas.sprite("village/ied", spot, layout.counter)
            if (count := self._ieds.count(road)) > 1:
                art.tag(canvas, layout, f"×{count}", spot - Vector2(0, layout.counter / 2))

    def _paint_strength(self, canvas: Canvas, layout: Layout) -> None:
        strength, floor = self._common.strength, self._common.options.strength_floor
        size, box = layout.lettering, layout.gauge
        canvas.box(box, drawing.PAPER_LIGHT, drawing.INK, radius=4)
        space = inset(box, 8, 5)
        text = tr("Blue strength {strength}%, lost at {floor}", strength=strength, floor=floor)
        style = canvas.fitted(text, space.width, Style(size, theme.SEMIBOLD, drawing.INK))
        canvas.text(text, cut_top(space, size + 4, 4), style)
        art.paint_meter(
            canvas, cut_top(space, 11), strength / 100, floor / 100, drawing.SIDE_INKS[0]
        )

    def paint_counters(self, canvas: Canvas, layout: Layout) -> None:
        for piece, counter in self.counters.items():
            point, size = self.point(layout, piece), layout.counter
            faded = counter.past or counter.out
            art.paint_counter(canvas, piece, point, size, counter.loaded, 0.55 if faded else 1)
            if counter.out:
                canvas.sprite("cross", point, size * 0.6, theme.TEXT)
            if counter.note:
                art.tag(canvas, layout, counter.note, point - Vector2(0, size / 2 + 7))
        if self._flash:
            sprite, place, words, ink = self._flash
            point, grown = layout.points[place], round(self._flashed * 8) / 8
            canvas.sprite("ring", point, layout.counter * (1 + 1.3 * grown), ink, 1.3 - grown)
            canvas.sprite(f"village/{sprite}", point, layout.counter * (0.6 + grown))
            art.tag(canvas, layout, words, point - Vector2(0, layout.counter * 1.15), ink)
