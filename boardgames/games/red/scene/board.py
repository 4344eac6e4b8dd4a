"""RED's board at the table: picking stones, previews, routes and the players' standing."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.language import plural, tr
from boardgames.core.text import prose
from boardgames.games.red import words
from boardgames.games.red.rules import forecast, routes
from boardgames.games.red.rules.actions import Pair, RedAction, Take
from boardgames.games.red.rules.board import Shape, mask, nodes_in
from boardgames.games.red.rules.dice import Roll
from boardgames.games.red.rules.events import RedEvent
from boardgames.games.red.rules.forecast import Forecast
from boardgames.games.red.rules.position import BLACK, COLOURS, WHITE, Position, side_name
from boardgames.games.red.rules.view import RedView
from boardgames.games.red.scene import art, odds
from boardgames.games.red.scene.layout import Layout
from boardgames.games.red.scene.numbers import Numbers, nodes_of
from boardgames.games.red.scene.stage import Stage
from boardgames.games.red.text import prompts, tips
from boardgames.games.red.text.refusals import REFUSALS
from boardgames.ui.controls.widgets import Button, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.motion import Script, Tween
from boardgames.ui.table.board import Board, Legend, Prompt, Spot, Status, Table

_ROUTE_LOOKS = ((art.SEAT_COLOURS[0], 1, -0.11), (art.SEAT_COLOURS[1], 4, 0.11), (art.RED, 8, 0))
_BUTTONS = 136, 78
_RED_ALERT = 3  # RED's way out is drawn once it needs no more stones than this


def spot_id(node: int) -> str:
    return f"node:{node}"


@lru_cache(maxsize=1)
def _find_routes(position: Position, goal: str) -> tuple[routes.Route | None, ...]:
    """White's, Black's and RED's."""
    players = (routes.player_route(position, goal, seat) for seat in (WHITE, BLACK))
    return *players, routes.red_route(position)


def _clear_of_buttons(shape: Shape, area: FRect) -> Layout:
    """The buttons stand in the bottom left corner, which a rhombus leaves free."""
    layout, (width, height) = Layout(shape, area), _BUTTONS
    corner = FRect(area.left, area.bottom - height, width, height).inflate(layout.edge, layout.edge)
    if isinstance(shape, int) or not any(map(corner.collidepoint, layout.points.values())):
        return layout
    return Layout(shape, FRect(area.left + width, area.top, area.width - width, area.height))


class RedBoard(Board[RedAction, RedView]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._shows_routes = True
        self._cursor = 0
        self._numbers = Numbers(self)
        self._spots: dict[str, FRect] = {}

    def show(self, view: RedView, actions: Sequence[RedAction]) -> None:
        self._state, self._actions = view.state, actions
        self._stage = Stage(view.state)
        self._picked: int | None = None
        self._hinted = 0
        self._settled = True
        self._forecasts: dict[tuple[Pair, Roll], Forecast] = {}
        self._routes = _find_routes(view.state.position, view.state.options.goal)
        self._chain_lit = 1.0

    def animate(self, event: RedEvent) -> Script:
        self._actions, self._picked, self._hinted, self._settled = (), None, 0, False
        yield from self._stage.animate(event)

    def settle(self, view: RedView) -> Script:
        if view.state.pair is None:
            yield from self._stage.send_home()
        if view.state.outcome:
            self.show(view, ())
            yield Tween(0.5, self._light_chain)

    def _light_chain(self, progress: float) -> None:
        self._chain_lit = progress

    def cancel(self) -> bool:
        was_picked, self._picked = self._picked is not None, None
        return was_picked

    def suggest(self, action: RedAction) -> str:
        self._picked = None
        self._hinted = action.nodes if isinstance(action, Pair) else 1 << action.node
        return spot_id(next(nodes_in(self._hinted)))

    def first_spot(self) -> str:
        """The stone that can be picked nearest to where the player last was."""
        layout = Layout(self._state.position.shape, FRect(0, 0, 100, 100))
        last = layout.points.get(self._cursor, layout.centre)
        return spot_id(
            min(nodes_in(self._pickable()), key=lambda n: last.distance_to(layout.points[n]))
        )

    def spots(self) -> Mapping[str, FRect]:
        return self._spots

    def _pickable(self) -> int:
        nodes = 0
        for action in self._actions:
            if isinstance(action, Take):
                nodes |= 1 << action.node
            elif self._picked is None:
                nodes |= action.nodes
            elif action.nodes >> self._picked & 1:
                nodes |= action.nodes & ~(1 << self._picked)
        return nodes

    def _pair_with(self, node: int) -> Pair:
        assert self._picked is not None
        picked_white = self._state.position.colour_at(self._picked) == "white"
        return Pair(self._picked, node) if picked_white else Pair(node, self._picked)

    def _pick(self, node: int) -> None:
        self._cursor = node
        position, picked = self._state.position, self._picked
        colour = position.colour_at(node)
        if not self._actions:
            self.table.refuse_out_of_turn()
        elif self._state.capturer is not None:
            self.table.submit(Take(node))
        elif node == picked:
            self._picked = None
        elif colour not in COLOURS:
            self.table.refuse(
                REFUSALS["red_stone" if colour else "empty_node"].fill({"node": node})
            )
        elif picked is not None and colour != position.colour_at(picked):
            self.table.submit(self._pair_with(node))
        elif any(isinstance(pair, Pair) and pair.nodes >> node & 1 for pair in self._actions):
            self._picked = node
            if self._hinted >> node & 1:  # so that a second Enter completes the hint
                self.table.focus_id = spot_id(next(nodes_in(self._hinted & ~(1 << node)), node))
            self.table.play_sound("click")
        else:
            self.table.refuse(REFUSALS["no_partner"].fill({"node": node}))

    def _pointed_node(self) -> int | None:
        kind, _, number = self.table.pointed_id.partition(":")
        return int(number) if kind == "node" else None

    def _pointed_choice(self) -> int | None:
        """The stone pointed at, if picking it would complete an action."""
        node = self._pointed_node()
        completes = self._picked is not None or self._state.capturer is not None
        return node if node and completes and self._pickable() >> node & 1 else None

    def _forecast(self, roll: Roll) -> Forecast | None:
        """What `roll` would do to the declared pair, or to the pair about to be declared."""
        if self._state.capturer is not None:
            return None
        partner = self._pointed_choice()
        pair = self._pair_with(partner) if partner else self._state.pair
        if pair is None:
            return None
        if (pair, roll) not in self._forecasts:
            self._forecasts[pair, roll] = forecast.of_roll(replace(self._state, pair=pair), roll)
        return self._forecasts[pair, roll]

    def _preview(self) -> Forecast | None:
        """The effects to mark on the board for what is pointed at."""
        if not self._settled:
            return None
        if self._state.capturer is not None:
            node = self._pointed_choice()
            return forecast.of_take(self._state, node) if node else None
        pointed = (roll for roll in Roll if odds.card_id(roll) == self.table.pointed_id)
        return next(map(self._forecast, pointed), None)

    def prompt(self) -> Prompt:
        node = self._pointed_node()
        pointed = node if node and self._pickable() >> node & 1 else None
        preview = None if self._state.capturer is None else self._preview()
        return Prompt(
            *prompts.prompt(self._state, self.table.names, self._picked, pointed, preview)
        )

    def describe(self, spot: str) -> str:
        kind, _, number = spot.partition(":")
        if kind != "node":
            return ""
        node, position = int(number), self._state.position
        if not self._pickable() >> node & 1:
            deed = tr("Picked.", context="red") if node == self._picked else ""
        elif self._picked:
            deed = tr("Pair it with {node}.", node=self._picked)
        else:
            deed = (
                tr("Pick it.", context="red")
                if self._state.capturer is None
                else tr("Capture it.", context="red")
            )
        return prose(words.node(position, node), deed)

    def statuses(self) -> Sequence[Status]:
        state = self._state
        mover = state.turn if state.capturer is None else state.capturer
        cards = []
        for seat, colour in enumerate(COLOURS):
            route = self._routes[seat]
            if route is None:
                detail = tr("No chain is possible any more")
            elif route.obstacles:
                detail = plural(
                    "{n} capture from a chain", "{n} captures from a chain", len(route.obstacles)
                )
            else:
                detail = tr("Has a chain")
            name, tint = self.table.names[seat], art.SEAT_COLOURS[seat]
            active = seat == mover and not state.outcome
            sprite, tip = f"red/stone-{colour}", tips.player(state.options, seat)
            cards.append(Status(sprite, name, side_name(seat).upper(), detail, tint, active, tip))
        way_out = self._routes[-1]
        if way_out is None:
            detail = tr("Has no way to the rim")
        elif way_out.obstacles:
            detail = plural(
                "{n} stone from the rim", "{n} stones from the rim", len(way_out.obstacles)
            )
        else:
            detail = tr("Has reached the rim")
        in_box = max(0, state.options.red_stones - state.position.red.bit_count())
        role, tip = tr("{count} IN THE BOX", count=in_box), tips.red(state.options)
        return [*cards, Status("red/stone-red", "RED", role, detail, art.RED, tip=tip)]

    def build(self, window: FRect, area: FRect) -> Iterator[Widget]:
        options, area = self._state.options, area.copy()
        cards = list(odds.strip(area, options.dice, self._forecast, lambda: self._stage.roll))
        layout = _clear_of_buttons(self._state.position.shape, area)
        yield Picture(window, partial(self._paint_circuit, layout))
        yield Picture(area, partial(self._paint, layout), live=True)
        half_made = self._picked is not None or self._state.capturer is not None
        silent = ~0 if half_made or not self._settled else self._pickable()
        self._spots = {spot_id(n): square(at, layout.edge * 0.9) for n, at in layout.points.items()}
        for node in layout.points:
            colour = self._state.position.colour_at(node)
            tip = "" if silent >> node & 1 else tips.node(layout.board, node, colour)
            pick = partial(self._pick, node)
            yield Spot(self._spots[spot_id(node)], spot_id(node), pick, tip=tip)
        if not half_made:
            yield Legend(square(layout.core, layout.edge * 0.75), "core", tip=tips.CORE)
        yield from cards
        yield self._numbers.button(FRect(area.left, area.bottom - 78, 136, 32))
        yield Button(
            FRect(area.left, area.bottom - 40, 136, 32),
            "routes",
            tr("Paths on") if self._shows_routes else tr("Paths off"),
            self._toggle_routes,
            icon="route",
            keys=("p",),
            tip=tr(
                "Show or hide the shortest ways to a chain: solid for White, dashed for Black, "
                "and dotted for RED once it is near the rim (P)"
            ),
        )

    def _toggle_routes(self) -> None:
        self._shows_routes = not self._shows_routes

    def _paint_circuit(self, layout: Layout, canvas: Canvas, window: FRect) -> None:
        goal = self._state.options.goal
        key = "red", self._state.position.shape, goal, layout.edge, tuple(layout.centre)
        canvas.layer(key, window, partial(art.paint_circuit, layout=layout, goal=goal))

    def _paint(self, layout: Layout, canvas: Canvas, area: FRect) -> None:
        art.paint_core(canvas, layout, self.table.clock)
        pickable = self._pickable()
        narrowed = bool(self._actions) and (self._picked or self._state.capturer is not None)
        for node in nodes_in(pickable):
            size, opacity = (1.9, 0.9) if narrowed else (1.4, 0.3)
            canvas.sprite("glow", layout.points[node], layout.stone * size, theme.ACCENT, opacity)
        self._paint_routes(canvas, layout)
        kept = (
            pickable
            | mask([self._picked or 0])
            | (self._stage.pair.nodes if self._stage.pair else 0)
        )
        spoken = self._spoken_of(pickable if narrowed else 0)
        numbered = ~0 if self._numbers.on else spoken
        self._stage.paint(canvas, layout, ~kept if narrowed else 0, numbered)
        for node in nodes_in(spoken):
            if not self._stage.position.colour_at(node):
                art.paint_empty_number(canvas, layout, node)
        self._paint_marks(canvas, layout, pickable if narrowed else 0, pickable)

    def _spoken_of(self, choices: int) -> int:
        """The nodes that the prompt, a hint, the odds or a line of the log may name."""
        nodes = [node for node in (self._picked, self._pointed_node()) if node]
        forecasts = [self._preview(), *map(self._forecast, Roll)] if self._settled else []
        for told in filter(None, forecasts):
            nodes += [*told.captured, *told.infected, *told.cut_off, *told.choices]
        return mask(nodes) | choices | self._hinted | nodes_of(self.table.pointed_event)

    def _paint_routes(self, canvas: Canvas, layout: Layout) -> None:
        if outcome := self._state.outcome:
            index = -1 if outcome.reason == "escaped" else next(iter(outcome.winners), None)
            if index is not None and (chain := self._routes[index]):
                art.paint_chain(
                    canvas, layout, chain.nodes, _ROUTE_LOOKS[index][0], self._chain_lit
                )
        elif self._shows_routes:
            for route, look in zip(self._routes, _ROUTE_LOOKS, strict=True):
                if route and self._is_drawn(route):
                    art.paint_route(canvas, layout, route.nodes, *look)

    def _is_drawn(self, route: routes.Route) -> bool:
        if route is not self._routes[-1]:
            return True
        return bool(self._state.position.red) and len(route.obstacles) <= _RED_ALERT

    def _paint_marks(self, canvas: Canvas, layout: Layout, ringed: int, pickable: int) -> None:
        def mark(sprite: str, nodes: int, size: float, colour: str) -> None:
            for node in nodes_in(nodes):
                canvas.sprite(sprite, self._stage.point(layout, node), layout.stone * size, colour)

        if self._settled and self._state.options.cut_off:
            mark("dashed-ring", self._state.position.cut_off(), 1.25, art.RED)
        mark("dashed-ring", ringed, 1.2, theme.ACCENT)
        mark("ring", nodes_of(self.table.pointed_event), 1.3, theme.ACCENT)
        mark("ring", self._hinted, 1.3, theme.GOOD)
        mark("ring", mask([self._picked] if self._picked else []), 1.2, theme.FOCUS)
        mark("ring", mask([self._pointed_node() or 0]) & pickable, 1.2, theme.TEXT)
        if preview := self._preview():
            removed = preview.captured + (() if preview.infected else preview.cut_off)
            reddened = preview.infected + (preview.cut_off if preview.infected else ())
            mark("cross", mask(removed), 0.95, theme.FOCUS)
            mark("red/stone-red", mask(reddened), 0.8, art.RED)
            mark("dashed-ring", mask(preview.cut_off), 1.25, art.RED)
            mark("dashed-ring", mask(preview.choices), 1.25, theme.FOCUS)
