"""The board of Infinite Strategy at the table."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from pygame import FRect, Vector2

from boardgames.games.infinite.content.cards import Card
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.actions import InfiniteAction
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.events import InfiniteEvent
from boardgames.games.infinite.rules.position import COMBAT, Phase, Unit
from boardgames.games.infinite.rules.state import roller
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.scene import art, hubs, inspector, spots, tips
from boardgames.games.infinite.scene.hand import Hand
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.scene.orders import OFFER_TIPS, UnitOrders
from boardgames.games.infinite.scene.stage import Stage
from boardgames.games.infinite.text import descriptions, prompts
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.cards import CardFace, draw_fanned
from boardgames.ui.drawing.layout import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.drawing.motion import Script
from boardgames.ui.table.board import Board, Fact, Legend, Prompt, Spot, Status, Table
from boardgames.ui.toolkit.widgets import Button, Label, Panel, Paragraph, Picture, Widget, Zone

_COMBAT_SPEEDS = (("Normal", 1.0), ("Fast", 3.0), ("Skip", inf))


class InfiniteBoard(Board[InfiniteAction, InfiniteView]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lay_out(FRect(0, 0, 944, 620))
        self._combat_speed = 0
        self._face = partial(art.card_face, pictures=table.options.content.pictures)

    def _lay_out(self, area: FRect) -> None:
        """The cells' controls never change, so they are kept for as long as the layout is."""
        layout = self._layout = Layout(area)
        self._cells = [
            Spot(
                square(layout.grid.point(cell), layout.grid.radius * 1.8),
                spots.cell_id(cell),
                partial(self._pick_cell, cell),
            )
            for cell in board.CELLS
        ]

    def show(self, view: InfiniteView, actions: Sequence[InfiniteAction]) -> None:
        position = self._position = view.position
        self._view, self._stage = view, Stage(view, lambda: self._layout, self._face)
        deploying, self._settled = position.phase is Phase.DEPLOY, True
        self._cell_tips: dict[Cell, str] | None = None  # worked out when first needed
        self._hand: Hand | None = None
        self._orders: UnitOrders | None = None
        if actions and deploying:
            self._hand = Hand(self.table, position, view.cards[position.seats[0]].hand, actions)
        elif actions:
            self._orders = UnitOrders(self.table, position, actions)

    def animate(self, event: InfiniteEvent) -> Script:
        self._hand, self._orders, self._settled = None, None, False
        return self._stage.animate(event)

    @property
    def haste(self) -> float:
        fighting = self._position.phase in COMBAT
        return _COMBAT_SPEEDS[self._combat_speed][1] if fighting else 1.0

    def card_face(self, card: str) -> CardFace:
        return self._face(self._position.players[self._position.seats[0]].deck.card(card))

    def prompt(self) -> Prompt:
        prompt, choice = (
            Prompt(*prompts.prompt(self._position, self.table.names)),
            self._hand or self._orders,
        )
        return Prompt(prompt.text, choice.detail() or prompt.detail) if choice else prompt

    def statuses(self) -> Sequence[Status]:
        return ()  # the hubs have all of it

    def facts(self) -> Sequence[Fact]:
        position = self._position
        rounds = f"Round {position.round} of {position.setting.scenario.rounds}"
        return [Fact(f"{rounds} · {prompts.phase_name(position.phase)}", theme.TEXT, tips.ROUND)]

    def suggest(self, action: InfiniteAction) -> str:
        choice = self._hand or self._orders
        return choice.suggest(action) if choice else ""

    def first_spot(self) -> str:
        choice = self._hand or self._orders
        return choice.first_spot() if choice else ""

    def cancel(self) -> bool:
        if self._hand is None or self._hand.selected is None:
            return False
        self._hand.selected, self.table.focus_id = None, self._hand.first_spot()
        return True

    def _pick_cell(self, cell: Cell) -> None:
        if choice := self._hand or self._orders:
            choice.pick_cell(cell)
        else:
            self.table.refuse_out_of_turn()

    def _pick_slot(self, seat: int, slot: int) -> None:
        if self._hand and self._hand.seat == seat:
            self._hand.pick_slot(slot)
        else:
            self.table.refuse("a slot takes its own player’s cards, during deployment")

    def _next_combat_speed(self) -> None:
        self._combat_speed = (self._combat_speed + 1) % len(_COMBAT_SPEEDS)

    @property
    def _acting(self) -> Unit | None:
        position = self._position
        in_turn = position.cursor < len(position.order) and position.phase is not Phase.OVER
        return position.units.get(position.order[position.cursor]) if in_turn else None

    @property
    def _card_picked(self) -> bool:
        return self._hand is not None and self._hand.selected is not None

    def _tips(self) -> dict[Cell, str]:
        if not self._settled:
            return {}
        if self._cell_tips is None:
            self._cell_tips = tips.cells(self._position, self.table.names)
        return self._cell_tips

    def build(self, window: FRect, area: FRect) -> Iterator[Widget]:
        if area != self._layout.area:
            self._lay_out(area)
        layout, position = self._layout, self._position
        yield Picture(window, self._paint_ground)
        yield Picture(
            square(layout.grid.centre, layout.grid.radius * 23).clip(area),
            self._paint_units,
            live=True,
        )
        told = {} if self._card_picked else self._tips()
        for cell, spot in zip(board.CELLS, self._cells, strict=True):
            lit = self._orders is not None and self._orders.offers_cell(cell)
            spot.enabled, spot.tip = True, "" if lit else told.get(cell, "")
            yield spot
        yield from self._hubs()
        if self._hand:
            yield from self._hand.build(layout)
            yield Picture(
                window,
                lambda canvas, _: self._hand.paint_marks(canvas, layout) if self._hand else None,
            )
        elif position.phase in (Phase.DRAW, Phase.FIRST_DIE, Phase.DEPLOY):
            yield from self._idle_hand()
        else:
            yield from self._strip(layout.strip.copy())
        if not self._settled and position.phase in (Phase.DRAW, Phase.DEPLOY):
            yield Picture(area, self._stage.paint_flight, live=True)

    def _hubs(self) -> Iterator[Widget]:
        position, layout, names = self._position, self._layout, self.table.names
        unit = roller(position) or self._acting
        active = (
            unit.owner if unit else position.seats[0] if position.phase is Phase.DEPLOY else None
        )
        for seat, player in enumerate(position.players):
            hub = hubs.hub_of(position, seat, names[seat], seat == active)
            yield Picture(layout.hub(player.side), partial(hubs.paint_hub, hub, layout))
            own = self._hand is not None and self._hand.seat == seat
            if not self._card_picked:
                head = layout.hub(player.side)
                head.height = layout.slot(player.side, 1).top - head.top
                yield Legend(head, f"hub:{seat}", tip=tips.hub(position, seat), group=f"hub {seat}")
            cards = position.slots(seat)
            for slot in board.SLOTS:
                if own or slot in cards:
                    pick, keys = partial(self._pick_slot, seat, slot), (str(slot),) * own
                    lines = [f"Put the picked card into slot {slot} ({slot})"] * own
                    if not self._card_picked:
                        lines.append(tips.slot(position, seat, slot, cards.get(slot)))
                    yield Zone(
                        layout.slot(player.side, slot),
                        spots.slot_id(seat, slot),
                        pick,
                        keys=keys,
                        tip="\n".join(lines),
                        group=f"hub {seat}",
                    )

    def _strip(self, strip: FRect) -> Iterator[Widget]:
        roomy = self._layout.roomy
        yield Panel(strip, "#16181d", "#30343c")
        space = inset(strip, 8, 8 if roomy else 5)
        if self._position.phase is Phase.OVER:
            standings = prompts.standings(self._position, self.table.names)
            for (name, figures), place in zip(
                standings, columns(centred(space, space.width, 76), len(standings)), strict=True
            ):
                fitted = self.table.app.canvas.fitted(name, place.width, theme.LABEL)
                yield Label(cut_top(place, 22), name, fitted, "centre")
                yield Paragraph(place, figures, theme.NOTE, "centre")
            return
        row = cut_bottom(space, 40 if roomy else 34, 4)
        order = self._order(space)
        yield Picture(space, partial(self._paint_order, order))
        for unit, place, _ in order if self._settled else ():
            tip = self._tips()[unit.cell]
            yield Legend(place.clip(space), f"order:{unit.id}", tip=tip)
        speed = _COMBAT_SPEEDS[self._combat_speed][0]
        text, tip = f"Combat: {speed} (C)" if roomy else speed, "Change the speed of combat (C)"
        yield Button(
            cut_right(row, 170 if roomy else 70, 4),
            "combat speed",
            text,
            self._next_combat_speed,
            keys=("c",),
            tip=tip,
        )
        for name, caption, key, act in self._orders.offers() if self._orders else ():
            text = f"{caption} ({key.upper()})" if roomy else caption
            width = self.table.app.canvas.text_width(text, theme.LABEL) + (28 if roomy else 14)
            yield Button(
                cut_left(row, width, 4),
                name,
                text,
                act,
                keys=(key,),
                tip=f"{OFFER_TIPS[name]} ({key.upper()})",
            )

    def _order(self, space: FRect) -> list[tuple[Unit, FRect, bool]]:
        """The units in order, from just before the current one: place, and whether it is done."""
        position, step = self._position, 1.25 * min(40, space.height / 1.3)
        standing = [number for number in position.order if number in position.units]
        acting, room = self._acting, int(space.width / step)
        turn = standing.index(acting.id) if acting else 0
        start = max(0, min(turn - 2, len(standing) - room))
        return [
            (
                position.units[number],
                square((space.left + (index + 0.5) * step, space.centery), step),
                start + index < turn,
            )
            for index, number in enumerate(standing[start : start + room])
        ]

    def _paint_order(
        self, order: Sequence[tuple[Unit, FRect, bool]], canvas: Canvas, space: FRect
    ) -> None:
        for unit, place, done in order:
            centre, size = Vector2(place.center), place.width * (0.58 if done else 0.8)
            if unit is self._acting:
                canvas.box(place, theme.HOVER, art.AMBER, radius=6, edge_width=2)
            counter = art.Counter(descriptions.emblem(unit.card), unit.owner, unit.id)
            art.paint_counter(canvas, counter, centre, size)
            if unit.defence:
                above, colour = (
                    centre - Vector2(0, size * 0.5),
                    theme.MUTED if done else theme.ACCENT,
                )
                art.tag(canvas, f"{unit.guard}/{unit.defence}", above, colour, max(8, size / 4))
        if not order:
            canvas.text("The order of the units shows here.", space, theme.NOTE, "centre")

    def _idle_cards(self) -> Iterator[tuple[Card, FRect, float]]:
        """The viewer's own hand while nothing can be played from it, or the deploying player's."""
        position, view = self._position, self._view
        seat = view.seat if view.seat is not None and view.seat in view.cards else position.seats[0]
        held = view.cards.get(seat)
        names = self._stage.dealt if self._stage.dealt is not None else held.hand if held else ()
        count = 5 if position.phase is Phase.DRAW else len(names)
        for index, name in enumerate(names):
            yield position.players[seat].deck.card(name), *self._layout.hand_card(index, count)

    def _idle_hand(self) -> Iterator[Widget]:
        def paint(canvas: Canvas, strip: FRect) -> None:
            for card, rect, angle in self._idle_cards():
                draw_fanned(canvas, self._face(card), rect, angle, 1)

        yield Picture(self._layout.strip.inflate(0, 8), paint)
        for index, (card, rect, _) in enumerate(self._idle_cards() if self._settled else ()):
            yield Legend(rect, f"held:{index}", tip=tips.card(card))

    def _paint_ground(self, canvas: Canvas, window: FRect) -> None:
        key = "infinite", self, tuple(self._layout.area)
        canvas.layer(
            key,
            window,
            partial(art.paint_ground, grid=self._layout.grid, ground=art.ground_of(self._position)),
        )

    def _paint_units(self, canvas: Canvas, rect: FRect) -> None:
        position, grid, acting = self._position, self._layout.grid, self._acting
        if self._orders:
            self._orders.paint_cells(canvas, grid)
        if acting and self._settled:
            art.paint_hex(canvas, grid, acting.cell, art.AMBER, 0.6)
        if acting and position.phase in (Phase.MELEE_ROLL, Phase.SHOT_ROLL):
            aimed = position.units[position.target].cell
            art.paint_hex(canvas, grid, aimed, theme.DANGER, 0.5)
            canvas.line(grid.point(acting.cell), grid.point(aimed), theme.DANGER, 1.5)
        self._stage.paint(canvas)
        if self._orders:
            self._orders.paint_odds(canvas, grid)

    def side_panel(self, side: FRect) -> Iterator[Widget]:
        rect = cut_top(side, 196 if side.height > 500 else 150, theme.GAP)
        yield Panel(rect)
        yield Picture(inset(rect, 11, 8), self._paint_panel)
        yield Legend(rect.copy(), "aims", tip=tips.aims(self._position), group="aims")

    def _paint_panel(self, canvas: Canvas, rect: FRect) -> None:
        position, pointed, space = self._position, self.table.pointed_id, rect.copy()
        cell, slot = spots.pointed_cell(pointed), spots.pointed_slot(pointed)
        unit = next((unit for unit in position.units.values() if unit.cell == cell), None)
        targets = self._orders.targets() if self._orders else []
        card = (
            position.slots(slot[0]).get(slot[1])
            if slot and slot[0] < len(position.players)
            else None
        )
        if self._hand and (index := self._hand.index_in_question()) is not None:
            card = card or self._hand.card(index)
        # The keys' focus starts on a target, and would otherwise hide the list of them all.
        on_target = self.table.app.input.using_keys and any(unit is target for target, _ in targets)
        if targets and (unit is None or unit is self._acting or on_target):
            inspector.paint_odds(canvas, space, "CHANCE OF WOUNDS", targets)
        elif card := unit.card if unit else card:
            inspector.paint_card(canvas, space, position, card, unit, self._face(card).photo)
        else:
            inspector.paint_aims(canvas, space, position)
