"""The review of a game: its graph, its turning points, and each player's luck and choice."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.evaluator import Side
from boardgames.core.game import Game
from boardgames.core.language import later, tr
from boardgames.core.match import Match
from boardgames.core.text import labelled, sentence
from boardgames.lab.review.analysis import Account, Figure, Review, Turn, review
from boardgames.lab.review.words import Words, percent, signed, whole_points
from boardgames.lab.run.background import Background
from boardgames.ui.controls.widgets import (
    Hotspot,
    Label,
    Meter,
    Panel,
    Paragraph,
    Picture,
    Widget,
    flowed,
)
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.pages.review_graph import Graph, paint_number
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.waiting import Watch

_TWO_COLUMNS = 940  # the least width for them
_TURNS_WIDTH = 390
_ACCOUNT_WIDTH = 248  # the least
_LEAST_GRAPH = 160  # its height
_LEGEND = 74  # the width of an entry, but for its name
_PADDING = 24, 16  # of a panel
_TOLD = theme.NOTE.tinted(theme.TEXT)
_STRONG = theme.Style(13.5, theme.SEMIBOLD)


Section = Callable[[FRect], Iterator[Widget]]


def has_review(game: Game) -> bool:
    return game.evaluator is not None


class ReviewPage(Page):
    title = later("Game review")
    widest = 1500

    def __init__(self, app: App, match: Match, replay_at: Callable[[int], None]) -> None:
        super().__init__(app)
        self._match = match.until(len(match.history))  # the table's own may be played on
        self._words, self._replay_at = Words(self._match), replay_at
        steps = range(1, len(match.history) + 1)
        self._lines = [labelled(self._words.when(n), self._words.happening(n)) for n in steps]
        self._cursor = 0
        self.focus_id = "graph"
        self.watch: Watch[Review] = Watch(self, Background(partial(review, self._match)))

    def close(self) -> None:
        self.watch.job.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.watch.update(seconds)

    def on_move(self, point: Vector2) -> None:
        super().on_move(point)
        if isinstance(graph := self.control_at(point), Graph):
            self._point_at(graph.point_at(point))
        self._follow_turn()

    def on_key(self, key: str) -> None:
        super().on_key(key)
        self._follow_turn()

    def _follow_turn(self) -> None:
        """The graph's cursor goes to the turning point that is pointed at."""
        kind, _, step = self.pointed_id.partition(":")
        if kind == "turn" and self.watch.latest:
            self._point_at(int(step) - self.watch.latest.first)

    def _point_at(self, point: int) -> None:
        if point != self._cursor:
            self._cursor = point
            self.refresh()

    def tools(self, header: FRect) -> Iterator[Widget]:
        if self.watch.running:
            latest = self.watch.latest
            yield Meter(cut_right(header, 120, 10), latest.progress if latest else 0)
            text = tr("Playing it out…")
            yield Label(
                cut_right(header, self.app.canvas.text_width(text, theme.NOTE)), text, theme.NOTE
            )

    def content(self, area: FRect) -> Iterator[Widget]:
        latest = self.watch.latest
        if latest is None:
            problem = self.watch.job.problem
            text = sentence(problem) if problem else tr("Working out the chances at every step…")
            yield Panel(area)
            yield Paragraph(centred(inset(area, 24), 520, 64), text, theme.BODY, "centre")
            return
        turns, accounts = partial(self._turns, latest), partial(self._accounts, latest)
        if area.width < _TWO_COLUMNS:
            graph = self._graph_filling(latest, area)
            yield from self.panel("review", area, graph, turns, accounts)
        else:
            beside = cut_right(area, _TURNS_WIDTH, theme.MARGIN)
            graph = self._graph_filling(latest, area, accounts)
            yield from self.panel("review", area, graph, accounts)
            yield from self.panel("turns", beside, turns)

    def _graph_filling(self, shown: Review, panel: FRect, *below: Section) -> Section:
        """The graph, as tall as the sections `below` it leave room for."""
        space = inset(panel, *_PADDING)
        sections: list[Section] = [partial(self._graph, shown, 0), *below]
        for section in sections:
            list(section(space))
        height = max(_LEAST_GRAPH, min(space.height - 1, space.width * 0.45))
        return partial(self._graph, shown, height)

    def _graph(self, shown: Review, height: float, space: FRect) -> Iterator[Widget]:
        canvas, words = self.app.canvas, self._words
        heading = cut_top(space, 26, 2)
        hint = tr("← → and Enter, or a click, for the replay")
        yield Label(
            cut_right(heading, min(0.6 * heading.width, canvas.text_width(hint, theme.SMALL))),
            hint,
            theme.SMALL,
            "right",
        )
        yield Label(heading, tr("Chances of winning"), theme.HEADING)
        rect, cursor = cut_top(space, height, 4), self._cursor
        yield Graph(rect, "graph", shown, words, cursor, self._point_at, self._replay_at)
        row = cut_top(space, 24)
        for n, side in enumerate(words.evaluator.sides):
            name = words.side_with_role(n)
            if canvas.text_width(name, _TOLD) + _LEGEND > space.width:
                name = side.title
            width = canvas.text_width(name, _TOLD) + _LEGEND
            if width > row.width:
                row = cut_top(space, 22)
            entry = cut_left(row, width, 14)
            yield Picture(cut_left(entry, 22, 4), partial(_paint_swatch, side))
            yield Label(cut_left(entry, 42, 4), percent(shown.curve[cursor][n]), _STRONG, "right")
            yield Label(entry, name, _TOLD)
        # There is room for the longest line, so that nothing jumps as the cursor moves.
        lines = [tr("Before the first move."), *self._lines[shown.first :]]
        told = lines[cursor]
        room = max(
            canvas.paragraph_height(line, space.width, theme.NOTE)
            for line in (told, max(lines, key=len))
        )
        yield Paragraph(cut_top(space, room, 14), told, theme.NOTE)

    def _turns(self, shown: Review, space: FRect) -> Iterator[Widget]:
        canvas = self.app.canvas
        yield Label(cut_top(space, 26, 8), tr("Turning points"), theme.HEADING)
        if not shown.turns:
            none = (
                tr("Looking…")
                if self.watch.running
                else tr("No single step clearly moved the chances.")
            )
            yield flowed(canvas, space, none, theme.NOTE)
        for number, turn in enumerate(shown.turns, start=1):
            yield from self._turn(number, turn, space)
        cut_top(space, 10)

    def _turn(self, number: int, turn: Turn, space: FRect) -> Iterator[Widget]:
        canvas, words, step = self.app.canvas, self._words, turn.change.step
        inner = FRect(space.left + 42, space.top + 7, space.width - 52, 0)
        head = cut_top(inner, 19)
        colour = theme.WARNING if turn.poor else theme.ACCENT
        texts: list[Widget] = [
            Label(cut_right(head, 90), words.when(step), theme.SMALL, "right"),
            Label(head, words.kind(turn), _STRONG.tinted(colour)),
            flowed(canvas, inner, words.story(turn), _TOLD),
            flowed(canvas, inner, words.swing(turn), _STRONG),
        ]
        if advice := words.advice(turn):
            texts.append(flowed(canvas, inner, advice, _TOLD.tinted(colour)))
        lit = self.watch.latest is not None and step == self.watch.latest.first + self._cursor
        yield Hotspot(
            cut_top(space, inner.top + 7 - space.top, 6),
            f"turn:{step}",
            partial(_paint_card, number, lit),
            partial(self._replay_at, step),
            keys=(str(number),),
            tip=tr("See turning point {number} in the replay ({number})", number=number),
        )
        yield from texts

    def _accounts(self, shown: Review, space: FRect) -> Iterator[Widget]:
        yield Label(cut_top(space, 26, 8), tr("Luck and choice"), theme.HEADING)
        across = min(len(shown.accounts), max(1, int(space.width // _ACCOUNT_WIDTH)))
        for start in range(0, len(shown.accounts), across):
            cells = columns(space, across, 8)[: len(shown.accounts) - start]
            top, cards = space.top, []
            for seat, cell in enumerate(cells, start):
                inner = inset(cell, 12, 10)
                cards.append((cell, list(self._account(seat, shown.accounts[seat], inner))))
            height = max(parts[-1].rect.bottom for _, parts in cards) + 10 - top
            for cell, parts in cards:
                yield Panel(FRect(cell.left, top, cell.width, height), theme.RAISED, None)
                yield from parts
            cut_top(space, height, 10)
        yield flowed(self.app.canvas, space, self._words.method(shown), theme.SMALL)

    def _account(self, seat: int, account: Account, space: FRect) -> Iterator[Widget]:
        canvas, words = self.app.canvas, self._words
        head = cut_top(space, 0)
        way = f"{percent(account.opening)} → {percent(account.end)}"
        yield Label(FRect(head.right - 104, head.top, 104, 20), way, theme.LABEL, "right")
        name = flowed(
            canvas, cut_left(head, head.width - 108), self._match.names[seat], theme.LABEL
        )
        yield name
        cut_top(space, name.rect.height, 4)
        others = tr("Others’ choices") if len(self._match.seats) > 2 else tr("Opponent’s choices")
        captions = tr("Luck"), tr("Own choices"), others, words.stop
        figures = account.luck, account.own_choices, account.other_choices, account.stop
        rows = list(zip(captions, figures, whole_points(account), strict=True))
        width = max(106, *(0.85 * canvas.text_width(each, _TOLD) + 2 for each in captions))
        for caption, figure, points in rows if account.stop.value else rows[:-1]:
            row, margin = cut_top(space, 21), round(100 * min(1, figure.margin))
            yield Label(cut_left(row, width), caption, _TOLD)
            yield Label(cut_right(row, 32), f"±{margin}" if margin else "", theme.SMALL, "right")
            yield Label(cut_right(row, 38, 2), signed(points), _STRONG, "right")
            yield Picture(row, partial(_paint_bar, figure))
        cut_top(space, 4)
        yield flowed(canvas, space, words.verdict(account), theme.NOTE)


def _paint_swatch(side: Side, canvas: Canvas, rect: FRect) -> None:
    patch = centred(rect, 20, 14)
    if side.role:
        canvas.box(patch, side.colour, radius=4)
        return
    for left in range(0, 20, 6):  # hatched, like its band
        canvas.box(FRect(patch.left + left, patch.top, 2, patch.height), side.colour, radius=0)


def _paint_card(number: int, lit: bool, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    canvas.box(rect, theme.HOVER if hovered else theme.RAISED)
    paint_number(canvas, (rect.left + 21, rect.top + 20), number, lit)


def _paint_bar(figure: Figure, canvas: Canvas, rect: FRect) -> None:
    """A gain goes right from the middle, and a loss left."""
    canvas.box(centred(rect, rect.width, 12), theme.PANEL, radius=3)
    length = min(1, abs(figure.value)) * rect.width / 2
    bar = FRect(rect.centerx - length * (figure.value < 0), rect.centery - 6, length, 12)
    colour = theme.GOOD if figure.value > 0 else theme.DANGER
    canvas.box(bar, colour if figure.clear else None, colour, radius=0)
    canvas.box(centred(rect, 1, 18), theme.MUTED, radius=0)
