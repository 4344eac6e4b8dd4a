"""Dorm Escape's board at the table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import plural, tr, tr_stored
from boardgames.games.corridor import drawing
from boardgames.games.corridor.rules.actions import CorridorAction, Keep, Move, Reroll, Use
from boardgames.games.corridor.rules.danger import danger
from boardgames.games.corridor.rules.effects import Deck
from boardgames.games.corridor.rules.events import CardDrawn, CorridorEvent
from boardgames.games.corridor.rules.position import Phase
from boardgames.games.corridor.rules.view import CorridorView
from boardgames.games.corridor.scene import art, card_strip, hands
from boardgames.games.corridor.scene.layout import Layout
from boardgames.games.corridor.scene.roles import RoleThrows
from boardgames.games.corridor.scene.stage import CardPlaces, Stage, survivor_pawn
from boardgames.games.corridor.text import hints, prompts, tips
from boardgames.games.corridor.text.names import SURVIVOR, monster_title
from boardgames.ui.controls.widgets import Button, ButtonKind, Hotspot, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.layout import centred, columns, inset
from boardgames.ui.drawing.motion import Script
from boardgames.ui.table.board import (
    BOARD_GROUP,
    Board,
    Fact,
    Prompt,
    Status,
    Table,
    Tile,
    TileLegend,
    clock_fact,
)

_ROOMY_CELL = 56  # on smaller squares the marks shrink


def spot_id(square: int) -> str:
    return f"square:{square}"


class CorridorBoard(Board[CorridorAction, CorridorView]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._places = CardPlaces()
        self._mix: Deck | None = None

    def show(self, view: CorridorView, actions: Sequence[CorridorAction]) -> None:
        now = self._now = view.position
        self._actions = actions
        drawn = (event for event in reversed(view.events) if isinstance(event, CardDrawn))
        self._stage = Stage(now, next(drawn, None))
        self._roles = RoleThrows(now.options.players, view.events) if now.survivor is None else None
        self._dangers = {a.square: danger(now, a.square) for a in actions if isinstance(a, Move)}
        self._hinted: CorridorAction | None = None
        self._settled = True

    def animate(self, event: CorridorEvent) -> Script:
        self._actions, self._dangers, self._settled, self._mix = (), {}, False, None
        if self._roles:
            yield from self._roles.animate(event)
        else:
            yield from self._stage.animate(event, self._places)

    def prompt(self) -> Prompt:
        text, detail = prompts.prompt(self._now, self.table.names)
        for square, risk in self._dangers.items():
            if spot_id(square) == self.table.pointed_id:
                detail = prompts.about_square(self._now, square, risk)
        if use := self._pointed_use:
            detail = hints.advice(self._now, use)
        return Prompt(text, detail)

    @property
    def _pointed_use(self) -> Use | None:
        uses = (action for action in self._actions if isinstance(action, Use))
        return next((use for use in uses if str(use) == self.table.pointed_id), None)

    def describe(self, spot: str) -> str:
        kind, _, number = spot.partition(":")
        if kind != "square":
            return ""
        if int(number) in self._dangers:
            return tr("Move to square {square}", square=number)
        return tr("Square {square}", square=number)

    def statuses(self) -> Sequence[Status]:
        """In turn order, once that is known."""
        now, names = self._now, self.table.names
        actor, options = None if now.phase is Phase.OVER else now.actor, now.options
        if now.survivor is None:
            sprite, detail = "corridor/pawn-unknown", tr("Role still open")
            return [
                Status(sprite, name, "", detail, theme.MUTED, seat == actor, tips.ROLE_OPEN)
                for seat, name in enumerate(names)
            ]
        seat, role = now.survivor, tr_stored(SURVIVOR).upper()
        detail = tr(
            "Square {square} · {left} to go", square=now.square, left=options.door - now.square
        )
        sprite, colour = survivor_pawn(self._stage.last_card, options.cards), art.SURVIVOR_COLOUR
        cards = [Status(sprite, names[seat], role, detail, colour, seat == actor, tips.SURVIVOR)]
        for index, monster in enumerate(now.monsters):
            due = options.penalty_gap - (monster.square - monster.marker)
            detail = tr(
                "Overtakes {count}/{limit} · card in {squares}",
                count=monster.overtakes,
                limit=options.overtake_limit,
                squares=max(0, due),
            )
            role = monster_title(index, options.players).upper()
            if options.monster_rerolls:
                detail += " · " + plural("{n} reroll", "{n} rerolls", monster.rerolls)
            sprite, colour = drawing.MONSTER_PAWNS[index], art.MONSTER_COLOURS[index]
            name, active = names[monster.seat], monster.seat == actor
            cards.append(Status(sprite, name, role, detail, colour, active, tips.monster(options)))
        return cards

    def facts(self) -> Sequence[Fact]:
        now = self._now
        if not now.round:
            return ()
        simulated = now.options.clock == "simulated"
        clock = (
            [clock_fact(max(0, now.simulated_seconds_left), 60 * now.options.time_limit_minutes)]
            if simulated
            else []
        )
        return [*clock, Fact(tr("Round {round}", round=now.round), theme.TEXT, tips.ROUND)]

    def card_face(self, card: str) -> CardFace:
        return art.card_face(self._now.options.cards[card])

    def suggest(self, action: CorridorAction) -> str:
        self._hinted = action
        return spot_id(action.square) if isinstance(action, Move) else str(action)

    def first_spot(self) -> str:
        if self._now.phase is Phase.PICK_DIE and self._actions:
            return str(self._actions[-1])
        return spot_id(max(self._dangers)) if self._dangers else str(Keep())

    def cancel(self) -> bool:
        was_open, self._mix = self._mix is not None, None
        return was_open

    def _toggle_mix(self, deck: Deck) -> None:
        self._mix = None if self._mix == deck else deck

    def _pick(self, square: int) -> None:
        if self._actions:
            self.table.submit(Move(square))
        else:
            self.table.refuse_out_of_turn()

    def build(self, window: FRect, area: FRect) -> Iterator[Widget]:
        now, whole, area = self._now, area, area.copy()
        running = prompts.effects(now)
        strip = list(
            card_strip.build(
                area,
                self._places,
                now.options.cards,
                self._stage.last_card,
                running,
                self._toggle_mix,
            )
        )
        if now.options.dice_in_hand and now.round:
            strip += hands.build(
                area, self._stage.hands, now, self._actions, self._hinted, self.table.submit
            )
        layout, self._places.area = Layout(now.options.door, area), area
        self._layout = layout
        yield Picture(window, partial(self._paint_floor, layout))
        yield Picture(area.inflate(24, 8), partial(self._paint, layout), live=True)
        if not self._mix:
            yield from self._squares(layout)
        yield from strip
        yield Picture(
            whole,
            lambda canvas, _: self._stage.paint_above(canvas, layout, self._places),
            live=True,
        )
        if self._mix:
            mix = [
                (now.options.cards[card], copies) for card, copies in now.options.deck(self._mix)
            ]
            paint = partial(card_strip.paint_mix, self._mix, mix)
            yield Hotspot(area, "mix", paint, self.cancel)

    def spots(self) -> Mapping[str, FRect]:
        now, squares = self._now, self._layout.squares
        spots = {spot_id(square): rect for square, rect in enumerate(squares)}
        places = [now.square, *(monster.square for monster in now.monsters)] if now.round else []
        for pawn, place in enumerate(places):
            together = [other for other, there in enumerate(places) if there == place]
            spots[f"pawn:{pawn}"] = columns(squares[place], len(together), 0)[together.index(pawn)]
        return spots

    def _squares(self, layout: Layout) -> Iterator[Widget]:
        shown = self._settled and not self._roles
        told = tips.squares(self._now, self.table.names) if shown else {}
        for square, rect in enumerate(layout.squares):
            pick, lit = partial(self._pick, square), square in self._dangers
            tip = "" if lit else told.get(square, "")
            yield Tile(rect, spot_id(square), pick, skipped=not lit, tip=tip)
        for square, tip in told.items():
            yield TileLegend(layout.squares[square], f"about:{square}", tip=tip)

    def tray_buttons(self, rect: FRect) -> Iterator[Widget]:
        if Reroll() not in self._actions:
            return
        choices = (
            (Keep(), tr("Keep {die} (K)", die=self._now.steps), "k"),
            (Reroll(), tr("Reroll (E)"), "e"),
        )
        for (action, text, key), place in zip(choices, columns(rect, 2, 4), strict=True):
            submit = partial(self.table.submit, action)
            kind: ButtonKind = "primary" if action == self._hinted else "plain"
            yield Button(
                place, str(action), text, submit, kind=kind, keys=(key,), group=BOARD_GROUP
            )

    def _paint_floor(self, layout: Layout, canvas: Canvas, window: FRect) -> None:
        options = self._now.options
        key = (
            "corridor",
            options.door,
            options.special_every,
            options.content,
            tuple(layout.outline),
        )
        canvas.layer(key, window, partial(art.paint_floor, layout=layout, options=options))

    def _paint(self, layout: Layout, canvas: Canvas, area: FRect) -> None:
        now = self._now
        self._stage.paint_gas(canvas, layout, self.table.clock)
        for square in self._dangers:
            self._paint_choice(canvas, layout, square)
        if self._settled and now.phase is Phase.ESCAPE_DIE:
            safety = layout.squares[now.square + now.steps_to_escape]
            canvas.box(inset(safety, 2), None, theme.GOOD, radius=6, edge_width=3)
        if self._settled and now.phase is Phase.KEEP_OR_REROLL:
            landing = layout.squares[min(now.monster.square + now.steps, now.options.door)]
            canvas.box(inset(landing, 2), None, theme.WARNING, radius=6, edge_width=3)
        if self._settled and now.options.dice_in_hand and now.round and now.phase is not Phase.OVER:
            hands.paint_reach(canvas, layout, now, self._pointed_use or self._hinted)
        playing = self._settled and now.phase is not Phase.OVER
        self._stage.paint_pawns(canvas, layout, now.actor if playing else None)
        for square in self._dangers:
            self._paint_odds(canvas, layout, square)
        if self._roles:
            self._roles.paint(canvas, area, self.table.names)

    def _paint_choice(self, canvas: Canvas, layout: Layout, square: int) -> None:
        rect, pointed = layout.squares[square], self.table.pointed_id == spot_id(square)
        colour = theme.GOOD if self._hinted == Move(square) else theme.ACCENT
        canvas.sprite("glow", rect.center, layout.cell * 1.5, colour, 0.9 if pointed else 0.5)
        canvas.box(inset(rect, 2), None, colour, radius=6, edge_width=3)
        if pointed and square != self._now.square:
            canvas.sprite(drawing.SURVIVOR_PAWN, rect.center, layout.cell * 0.8, opacity=0.6)

    def _paint_odds(self, canvas: Canvas, layout: Layout, square: int) -> None:
        now, rect, risk = self._now, layout.squares[square], self._dangers[square].total
        text = (
            tr("WIN", context="corridor") if square == now.options.door else prompts.percent(risk)
        )
        near = square - now.leading_monster <= prompts.REACH and square != now.options.door
        small = min(1.0, layout.cell / _ROOMY_CELL)
        style = theme.CAPTION._replace(colour=theme.INK, size=max(8, 12 * small))
        pill = centred(
            layout.outline, canvas.text_width(text, style) + 10 * small, style.size + 6 * small
        )
        pill.center = rect.centerx, rect.bottom - 5
        canvas.box(pill, art.danger_colour(float(risk)) if risk or near else theme.GOOD, radius=9)
        canvas.text(text, pill, style, "centre")
        applies = {
            "icons/warning": near,
            "corridor/special": now.draws_on(square),
            "icons/hint": self._hinted == Move(square),
        }
        for index, mark in enumerate(mark for mark in applies if applies[mark]):
            corner = Vector2(rect.topright) + Vector2(-8 - 21 * index, 2) * small
            canvas.sprite("dot", corner, 22 * small, theme.BACKGROUND)
            canvas.sprite(mark, corner, 16 * small, theme.WARNING)
