"""The board of Hearts and Minds at the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import said, tr
from boardgames.core.text import labelled, listing, prose, sentence
from boardgames.games.village import words
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import BLUE, PIECES_OF, RED
from boardgames.games.village.rules.events import VillageEvent
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.scene import art, panels, strip
from boardgames.games.village.scene.controls import RUN, SUBMIT, OrderControls, place_id
from boardgames.games.village.scene.draft import Draft
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.scene.overlay import Overlay
from boardgames.games.village.scene.run import Run
from boardgames.games.village.scene.stage import Stage
from boardgames.games.village.text import prompts, tips
from boardgames.games.village.text.names import SIDE_NAMES, title
from boardgames.games.village.text.status import blue_chain, means, red_chain
from boardgames.ui.controls.widgets import Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.layout import cut_bottom, cut_top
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

_RUNNING_HASTE = 1.6
_KEPT_FREE = 160  # of the side bar, for the result or the log


@dataclass(eq=False)
class _Place(Tile):
    buildings: FRect

    def contains(self, point: Vector2) -> bool:
        return super().contains(point) or self.buildings.collidepoint(point)


class VillageBoard(Board[Orders, VillageView]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._sides: dict[int, tuple[Draft, Run]] = {}
        self._controls: OrderControls | None = None

    def show(self, view: VillageView, actions: Sequence[Orders]) -> None:
        if self._controls and view.seat != self._controls.draft.view.seat:
            self.interrupt()  # the game has ended, and an undo must not find the run going
        self._view, self._stage, self.land = view, Stage(view), view.land
        self._controls, self._settled = None, True
        if view.seat in (BLUE, RED):
            if view.seat not in self._sides:
                self._sides[view.seat] = (draft := Draft(view)), Run(draft)
            draft, run = self._sides[view.seat]
            draft.open(view)
            run.follow()
            self._controls = OrderControls(self.table, draft, run, bool(actions))

    @property
    def _running(self) -> bool:
        return self._controls is not None and self._controls.run.going

    @property
    def haste(self) -> float:
        return _RUNNING_HASTE if self._running else 1.0

    def standing_action(self) -> Orders | None:
        return self.draft() if self._running else None

    def interrupt(self) -> bool:
        if (running := self._running) and self._controls:
            self._controls.run.stop()
        return running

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
        return art.site_card(self.land, card)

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
            return Prompt(*prompts.SITES)
        if controls is None or view.seat is None or not controls.is_open:
            return Prompt(*prompts.both_sides(view.common.turn))
        name = self.table.names[view.seat]
        if self._running:
            return Prompt(*prompts.RUNNING)
        if not controls.draft.orders:
            return Prompt(*prompts.nothing_to_order(name))
        if piece := controls.selected:
            place = self._pointed_place()
            about = sentence(prompts.may_not_enter(piece, place)) if place else ""
            if place and self.land.may_enter(piece, place):
                about = controls.draft.preview(piece, controls.mission_to(piece, place))
            return Prompt(*prompts.pick_a_place(name, piece, about))
        if controls.run.reasons:
            return Prompt(*prompts.stopped(controls.run.reasons))
        return Prompt(*prompts.give_orders(name, can_run=not self.has_rivals))

    def describe(self, spot: str) -> str:
        if spot in (SUBMIT, RUN) and self._controls and self._controls.is_open:
            draft = self._controls.draft
            orders = [labelled(title(name), draft.describe(name)) for name in draft.orders]
            button = (
                tr("Submit", context="village") if spot == SUBMIT else tr("Run", context="village")
            )
            return prose(*map(sentence, (button, *orders)))
        kind, _, name = spot.removeprefix("about:").partition(":")
        if kind != "place":
            return said(title(name)) if kind == "counter" else ""
        things = listing(words.things_at(name, self._view)) or tr("nothing known")
        return sentence(labelled(title(name), things))

    def statuses(self) -> Sequence[Status]:
        view = self._view
        ordering = self._controls is not None and self._controls.is_open
        return [
            Status(
                f"village/{PIECES_OF[seat][0]}",
                self.table.names[seat],
                said(SIDE_NAMES[seat]).upper(),
                means(view, seat),
                art.SIDE_LIGHTS[seat],
                ordering and seat == view.seat,
                tips.side(seat, view.common.options),
            )
            for seat in (BLUE, RED)
        ]

    def facts(self) -> Sequence[Fact]:
        common = self._view.common
        turn = common.played if common.over else common.turn
        return [
            Fact(
                tr("Turn {turn} of {last}", turn=turn, last=common.options.turn_limit),
                theme.TEXT,
                tips.turn(common),
            )
        ]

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
        cards = cut_bottom(sheet, (124 if sheet.height >= 480 else 106) if controls else 70, 6)
        layout = self._layout = Layout(sheet, self.land)
        yield Picture(window, partial(art.paint_backdrop, layout))
        yield Picture(sheet, partial(self._paint, layout), live=True)
        yield from self._map(layout)
        if controls:
            yield from strip.map_choices(controls, layout) if controls.is_open else ()
            yield from strip.build(controls, cards, may_run=not self.has_rivals)
        else:
            yield from panels.all_cards(self._view, cards)

    def spots(self) -> Mapping[str, FRect]:
        return self._stage.spots(self._layout)

    def _map(self, layout: Layout) -> Iterator[Widget]:
        view, controls = self._view, self._controls
        in_hand = controls is not None and controls.selected is not None
        explains = self._settled and not in_hand
        tiles: list[Tile] = []
        for place in self.land.links:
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
            plates = {place_id(place): layout.nameplate(place) for place in self.land.links}
            for tile in tiles:
                rect = plates.get(tile.id, tile.rect.copy())
                for plate in () if tile.id in plates else plates.values():
                    if plate.top < rect.top and plate.colliderect(rect):  # on a low map
                        cut_top(rect, plate.bottom - rect.top)
                yield TileLegend(rect, f"about:{tile.id}", tip=tile.tip)

    def _picker(self, place: str) -> Callable[[], None]:
        return (
            partial(self._controls.pick_place, place)
            if self._controls
            else self.table.refuse_out_of_turn
        )

    def _paint(self, layout: Layout, canvas: Canvas, sheet: FRect) -> None:
        controls = self._controls
        overlay = None
        if controls and self._settled:
            overlay = Overlay(layout, self._stage, controls, self._pointed_place())
            overlay.paint_ways(canvas)
        self._stage.paint_ground(canvas, layout)
        self._stage.paint_counters(canvas, layout)
        if overlay:
            overlay.paint_marks(canvas)
