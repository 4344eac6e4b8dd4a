"""The board of Hearts and Minds at the table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.text import counted, sentence
from boardgames.games.village import drawing
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.board import BLUE, LINKS, PIECES_OF, RED, may_enter, side_of
from boardgames.games.village.rules.events import VillageEvent
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.scene import art, panels
from boardgames.games.village.scene.controls import SUBMIT, OrderControls, place_id
from boardgames.games.village.scene.draft import Draft, order_title
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.scene.stage import Stage
from boardgames.games.village.text import tips
from boardgames.games.village.text.names import MAKER_WORDS, SIDE_NAMES, title
from boardgames.games.village.text.status import blue_chain, red_chain
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_top
from boardgames.ui.drawing.motion import Script
from boardgames.ui.table.board import (
    Board,
    Fact,
    Legend,
    Prompt,
    Spot,
    Status,
    Table,
    Tile,
    TileLegend,
)
from boardgames.ui.toolkit.widgets import Label, Panel, Picture, Widget

_KEPT_FREE = 160  # of the side bar, for the result or the log


@dataclass(eq=False)
class _Place(Tile):
    buildings: FRect

    def contains(self, point: Vector2) -> bool:
        return super().contains(point) or self.buildings.collidepoint(point)


class VillageBoard(Board[Orders, VillageView]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._drafts: dict[int, Draft] = {}

    def show(self, view: VillageView, actions: Sequence[Orders]) -> None:
        self._view, self._stage = view, Stage(view)
        self._controls: OrderControls | None = None
        self._settled = True
        if view.seat in (BLUE, RED):
            if view.seat not in self._drafts:
                self._drafts[view.seat] = Draft(view)
            self._drafts[view.seat].open(view)
            self._controls = OrderControls(self.table, view, self._drafts[view.seat], bool(actions))

    def animate(self, event: VillageEvent) -> Script:
        self._settled = False
        if self._controls:
            self._controls.is_open, self._controls.selected = False, None
        yield from self._stage.animate(event)

    def settle(self, view: VillageView) -> Script:
        return self._stage.finish_moves()

    def draft(self) -> Orders:
        assert self._controls is not None
        return self._controls.draft.action()

    def card_face(self, card: str) -> CardFace:
        return art.site_card(card)

    def suggest(self, action: Orders) -> str:
        assert self._controls is not None
        for name, order in action.items:
            if self._controls.draft.orders[name] != order:  # a route that agrees is kept
                self._controls.draft.give(name, order)
        return SUBMIT

    def first_spot(self) -> str:
        return SUBMIT

    def cancel(self) -> bool:
        if self._controls is None or self._controls.selected is None:
            return False
        self._controls.selected, self.table.focus_id = None, SUBMIT
        return True

    def _pointed_place(self) -> str | None:
        kind, _, name = self.table.pointed_id.partition(":")
        if kind == "counter":
            return self._stage.counters[name].place if name in self._stage.counters else None
        return name if kind == "place" else None

    def prompt(self) -> Prompt:
        controls, view = self._controls, self._view
        if view.red and not view.red.maker_site:
            return Prompt(
                "The hidden sites are drawn",
                "The Bomb Maker is in one village, and the Bank in the other.",
            )
        if controls is None or view.seat is None or not controls.is_open:
            return Prompt(f"Both sides give their orders for turn {view.common.turn}")
        name = self.table.names[view.seat]
        if not controls.draft.orders:
            return Prompt(f"{name}: no piece can take an order", "The turn passes by itself.")
        if controls.selected:
            return Prompt(
                f"{name}: pick a place for the {title(controls.selected)}",
                self._preview(controls, controls.selected),
            )
        return Prompt(
            f"{name}: give your orders, then Submit",
            "Click a piece (1, 2, 3) and then any place, or use its list (Q, W, E). Space submits.",
        )

    def _preview(self, controls: OrderControls, name: str) -> str:
        place, draft = self._pointed_place(), controls.draft
        if place is None:
            return "A far place sets a route. Its own place picks an action there."
        if not may_enter(name, place):
            return sentence(draft.refusal(name, place))
        path = draft.way_to(name, place)
        order = path[0] if path else controls.order_on_the_spot(name)
        what = f"{title(place)}: {counted(len(path), 'move')}." if path else f"Here: {order}."
        warning = draft.warning(name, order, path)
        return f"{what} {warning}!" if warning else what

    def statuses(self) -> Sequence[Status]:
        view = self._view
        details = ["Stock and fuel are hidden", "Money and IEDs are hidden"]
        if view.blue:
            details[BLUE] = f"Aid {view.blue.stock:,} · {counted(len(view.blue.ieds), 'IED')} known"
        if view.red:
            details[RED] = f"${view.red.balance:,} · {counted(len(view.red.ieds), 'IED')} planted"
        ordering = self._controls is not None and self._controls.is_open
        return [
            Status(
                f"village/{PIECES_OF[seat][0]}",
                self.table.names[seat],
                SIDE_NAMES[seat].upper(),
                details[seat],
                art.SIDE_LIGHTS[seat],
                ordering and seat == view.seat,
                tips.side(seat, view.common.options),
            )
            for seat in (BLUE, RED)
        ]

    def facts(self) -> Sequence[Fact]:
        common = self._view.common
        turn = common.played if common.over else common.turn
        return [Fact(f"Turn {turn} of {common.options.turn_limit}", theme.TEXT, tips.turn(common))]

    def side_panel(self, side: FRect) -> Iterator[Widget]:
        view = self._view
        chains = {BLUE: list(blue_chain(view.blue, view.common))} if view.blue else {}
        if view.red and view.red.pieces:
            chains[RED] = list(red_chain(view.red, view.common))
        for seat, links in () if view.common.over else chains.items():
            if (height := 32 + 22 * len(links)) <= side.height - _KEPT_FREE:
                rect = cut_top(side, height, theme.GAP)
                yield Picture(rect, partial(panels.paint_chain, seat, links))
                yield Legend(rect.copy(), f"chain:{seat}", tip=tips.CHAINS[seat], group="chains")

    def build(self, window: FRect, area: FRect) -> Iterator[Widget]:
        sheet, controls = area.copy(), self._controls
        cut_top(sheet, 3)
        strip = cut_bottom(sheet, (124 if sheet.height >= 480 else 106) if controls else 70, 6)
        layout = Layout(sheet)
        yield Picture(window, partial(self._paint_map, layout))
        yield Picture(sheet, partial(self._paint, layout), live=True)
        yield from self._map(layout)
        yield from controls.build(strip) if controls else self._all_cards(strip)

    def _map(self, layout: Layout) -> Iterator[Widget]:
        view, controls = self._view, self._controls
        in_hand = controls is not None and controls.selected is not None
        explains = self._settled and not in_hand
        tiles: list[Tile] = []
        for place in LINKS:
            pick = self._picker(place)
            tip = tips.place(place, view) if explains else ""
            rect, houses = layout.region(place), layout.buildings(place)
            tiles.append(_Place(rect, place_id(place), pick, houses, skipped=not in_hand, tip=tip))
        for name, shown in self._stage.counters.items():
            own = controls is not None and name in view.own.pieces
            if own or explains:
                rect = square(self._stage.point(layout, name), layout.counter + 2)
                pick = (
                    partial(controls.pick_counter, name)
                    if controls and own
                    else self._picker(shown.place)
                )
                tip = tips.counter(name, view, shown.past, shown.note) if explains else ""
                tiles.append(Spot(rect, f"counter:{name}", pick, skipped=True, tip=tip))
        yield from tiles
        if explains:
            yield Legend(layout.gauge, "strength", tip=tips.strength(view.common.options))
            plates = {place_id(place): layout.nameplate(place) for place in LINKS}
            for tile in tiles:
                rect = plates.get(tile.id, tile.rect.copy())
                yield TileLegend(rect, f"about:{tile.id}", tip=tile.tip)

    def _picker(self, place: str) -> Callable[[], None]:
        return (
            partial(self._controls.pick_place, place)
            if self._controls
            else self.table.refuse_out_of_turn
        )

    def _all_cards(self, strip: FRect) -> Iterator[Widget]:
        view = self._view
        pieces = view.pieces
        if not pieces:
            yield Panel(strip)
            yield Label(
                strip,
                "Both sides’ pieces stay hidden until the game is over.",
                theme.NOTE,
                "centre",
            )
        for piece, rect in zip(pieces, columns(strip, 6, 6), strict=False):
            yield Picture(
                rect, partial(panels.paint_card, piece, view.common, "", "", hovered=False)
            )
            yield Legend(rect.copy(), f"card:{piece.name}", tip=tips.piece(piece, view.common.turn))

    def _paint_map(self, layout: Layout, canvas: Canvas, window: FRect) -> None:
        canvas.layer(
            ("village", tuple(layout.sheet)), window, partial(art.paint_map, layout=layout)
        )

    def _paint(self, layout: Layout, canvas: Canvas, sheet: FRect) -> None:
        controls, red = self._controls, self._view.red
        self._stage.paint_ground(canvas, layout)
        if red and red.maker_site:
            turns = red.maker_until - self._view.common.played
            left = f" ({turns})" if red.maker == "building" else ""
            spot = layout.points[red.maker_site] + Vector2(0, layout.counter / 2 + 68)
            art.tag(
                canvas,
                layout,
                f"Maker {MAKER_WORDS[red.maker]}{left}",
                spot,
                drawing.SIDE_INKS[RED],
            )
        if controls and self._settled:
            self._paint_orders(canvas, layout, controls)
        self._stage.paint_counters(canvas, layout)
        if controls and self._settled:
            self._paint_marks(canvas, layout, controls)

    def _paint_orders(self, canvas: Canvas, layout: Layout, controls: OrderControls) -> None:
        pointed = self._pointed_place()
        for index, name in enumerate(controls.draft.orders):
            path, colour = controls.draft.path(name), drawing.SIDE_INKS[side_of(name)]
            if name == controls.selected:
                for place in controls.draft.menu(name):
                    if place in LINKS:
                        canvas.sprite("glow", layout.points[place], layout.counter * 2.2, "#ffb02e")
                if pointed:
                    path, colour = controls.draft.way_to(name, pointed), drawing.INK
            lane = Vector2(1, 1) * (index - 1) * 6 * layout.unit
            points = [
                self._stage.point(layout, name),
                *(layout.points[place] + lane for place in path),
            ]
            art.paint_arrow(canvas, points, colour, max(2, 3.5 * layout.unit))
            if controls.is_open and not controls.selected:
                canvas.sprite("glow", points[0], layout.counter * 1.8, "#ffd35c", 0.8)

    def _paint_marks(self, canvas: Canvas, layout: Layout, controls: OrderControls) -> None:
        acting = [
            (n, order)
            for n, order in controls.draft.orders.items()
            if order != WAIT and order not in LINKS
        ]
        for index, (name, order) in enumerate(acting):
            place = self._stage.counters[name].place
            below = sum(self._stage.counters[other].place == place for other, _ in acting[:index])
            spot = self._stage.point(layout, name) - Vector2(0, layout.counter / 2 + 8 + 17 * below)
            art.tag(canvas, layout, order_title(order), spot, drawing.SIDE_INKS[side_of(name)])
        if controls.selected:
            canvas.sprite(
                "cursor",
                self._stage.point(layout, controls.selected),
                layout.counter * 1.35,
                "#000000",
            )
