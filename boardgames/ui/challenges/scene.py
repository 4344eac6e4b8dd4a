"""A challenge at the real table. A wrong move is explained, and not played."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import BoardgamesError, IllegalStepError
from boardgames.core.game import Action
from boardgames.core.language import said, tr
from boardgames.core.match import Seat
from boardgames.core.refusals import reason_of
from boardgames.core.snapshot import snapshot_of
from boardgames.core.text import prose, sentence
from boardgames.lab.challenges.attempt import Mark, Puzzle, Stand, puzzle_of
from boardgames.lab.run.background import Background
from boardgames.storage.user.challenges import LEVELS, Challenge, title_of
from boardgames.storage.user.progress import Effort, Player
from boardgames.ui.challenges.stars import paint_stars
from boardgames.ui.controls.widgets import Button, Label, Panel, Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top, inset
from boardgames.ui.table.arrangement import Panels
from boardgames.ui.table.board import Fact, Prompt
from boardgames.ui.table.panels import sidebar
from boardgames.ui.table.panels.header import Header
from boardgames.ui.table.panels.sidebar import tool
from boardgames.ui.table.playback import Moves, Playback
from boardgames.ui.table.scene import TableScene
from boardgames.ui.toolkit.app import App

T = TypeVar("T")
_TASK = theme.Style(15, theme.SEMIBOLD)
_TOLD = theme.NOTE.tinted(theme.TEXT)


def open_challenge(
    app: App,
    challenge: Challenge,
    with_solution: bool = False,
    *,
    key: str = "",
    following: Sequence[Challenge] = (),
) -> None:
    """`key` is what its stars are kept under, if that is not its own."""
    try:
        puzzle = puzzle_of(challenge, app.links.find_game)
    except BoardgamesError as error:
        app.warn(sentence(str(error)))
        return
    app.push(scene := ChallengeScene(app, puzzle, key or challenge.key, following))
    if with_solution:
        scene.show_solution(counts=False)


class ChallengeScene(TableScene):
    def __init__(self, app: App, puzzle: Puzzle, key: str, following: Sequence[Challenge]) -> None:
        super().__init__(app)
        self.puzzle, self._key, self._following = puzzle, key, following
        challenge, player = puzzle.challenge, app.progress.player
        puzzle.start.match.seats = self._seats()
        fresh = Effort(challenge.game, challenge.name)
        self.effort = player.challenges.get(key, fresh) if player else fresh
        self.stand, self.said, self._explanation = puzzle.start, ("", theme.TEXT), ""
        self._is_guided = False  # whether the solution's moves are marked
        self.job: tuple[Background[Any], Callable[[Any], None]] | None = None
        moves = Moves(
            self._submit,
            lambda lasts: self.playback.refuse(tr("this is yours to solve")),
            self._why_not,
        )
        self.playback = Playback(
            self, snapshot_of(self.stand.match, puzzle.seat), moves, self._rest
        )
        board = self.playback.board
        board.names_places = board.names_pieces = board.has_rivals = True
        board.subject = puzzle.subject
        self._go_to(puzzle.start)

    def _seats(self) -> tuple[Seat, ...]:
        others, player = len(self.puzzle.start.match.seats) - 1, self.app.progress.player
        seats = [Seat(tr("Opponent") if others == 1 else "")] * others
        seats.insert(self.puzzle.seat, Seat(player.name if player else tr("Solver")))
        return tuple(seats)

    def retell(self) -> None:
        self.puzzle.start.match.seats = self.stand.match.seats = self._seats()
        self.playback.seen = snapshot_of(self.stand.match, self.puzzle.seat)
        super().retell()
        puzzle, fresh = self.puzzle, puzzle_of(self.puzzle.challenge, self.app.links.find_game)
        puzzle.task, puzzle.terms, puzzle.hint = fresh.task, fresh.terms, fresh.hint
        self.said = "", theme.TEXT
        self._explanation = self._explanation and puzzle.explanation()

    def _why_not(self) -> str:
        return (
            tr("it is solved: Restart plays it again")
            if self.stand.is_solved
            else tr("wait a moment")
        )

    def _go_to(self, stand: Stand, since: int | None = None) -> None:
        table, self.stand = self.playback, stand
        table.seen = snapshot_of(stand.match, self.puzzle.seat)
        table.actions = () if stand.is_solved else table.seen.actions
        if since is None:
            table.jump()
        else:
            table.animate(since)

    def _rest(self) -> None:
        if self.stand.is_solved:
            self.focus_id = "onward"
        elif self._is_guided:
            self.focus_id = self.playback.board.suggest(self.puzzle.best(self.stand))
        else:
            self.focus_id = self.playback.board.first_spot()

    def _work(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self.job = Background(lambda pool: [work()]), then

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.job and self.job[0].running:
            self.app.wakeup.wake()
        elif self.job:
            (job, then), self.job = self.job, None
            if job.latest is None:
                self.playback.refuse(job.problem)
            else:
                then(job.latest)
            self.refresh()

    def _keep(self, **changes: object) -> None:
        """The first solution's stars stand."""

        def amend(player: Player) -> Player:
            held = player.challenges.get(self._key)
            effort = held if held and held.stars else self.effort
            return replace(player, challenges=player.challenges | {self._key: effort})

        if not self.effort.stars:
            self.effort = replace(self.effort, **changes)
            self.app.progress.amend(amend)

    def _submit(self, action: Action) -> None:
        if self.job or self.stand.is_solved:
            self.playback.refuse_out_of_turn()
            return
        match = self.stand.match
        try:
            match.until(len(match.history)).play(self.puzzle.seat, action)
        except IllegalStepError as error:
            self.playback.refuse(reason_of(error))
        else:
            self._work(partial(self._marked, self.stand, action), self._take)

    def _marked(self, stand: Stand, action: Action) -> tuple[Mark, str]:
        mark = self.puzzle.mark(stand, action)
        return mark, self.puzzle.explanation() if mark.stand and mark.stand.is_solved else ""

    def _take(self, marked: tuple[Mark, str]) -> None:
        (stand, words), explanation = marked
        if stand is None:
            self._keep(slips=self.effort.slips + 1)
            self.said = prose(words, tr("Try again.")), theme.WARNING
            self.app.play_sound("bad")
            self._go_to(self.stand)
            return
        if stand.is_solved:
            self._keep(stars=self.effort.on_offer, solved=date.today().isoformat())
            self._explanation = explanation
        self.said = words, theme.GOOD
        self.app.play_sound("win" if stand.is_solved else "good")
        self._go_to(stand, len(self.stand.match.history))

    def _hint(self) -> None:
        self._keep(hinted=True)
        self.said = tr("Hint: {hint}", hint=self.puzzle.hint), theme.GOOD

    def show_solution(self, *, counts: bool = True) -> None:
        def show(explanation: str) -> None:
            self._restart()
            self._explanation, self._is_guided = explanation, True
            self._rest()

        if counts:
            self._keep(shown=True)
        self._work(self.puzzle.explanation, show)

    def _restart(self) -> None:
        self.job, self.said, self._explanation, self._is_guided = None, ("", theme.TEXT), "", False
        self._go_to(self.puzzle.start)

    def back(self) -> None:
        if self.playback.board.cancel():
            self.refresh()
        else:
            self.app.pop()

    def _go_on(self) -> None:
        self.app.pop()
        if self._following:
            open_challenge(self.app, self._following[0], following=self._following[1:])

    def panels(self) -> Panels:
        is_open = not self.stand.is_solved
        tools = (
            tool(
                "hint",
                tr("Hint", context="tool bar"),
                self._hint,
                ("h",),
                tr("A hint, which costs a star (H)"),
                is_open,
            ),
            tool(
                "tick",
                tr("Solution", context="tool bar"),
                self.show_solution,
                ("f5",),
                tr("The solution, after which one star is left (F5)"),
            ),
            tool(
                "replay",
                tr("Restart", context="tool bar"),
                self._restart,
                ("home",),
                tr("Back to the start (Home)"),
            ),
            sidebar.rules_tool(self.playback),
            tool(
                "close",
                tr("Leave", context="tool bar"),
                self.app.pop,
                (),
                tr("Leave the challenge (Esc)"),
            ),
        )
        level = Fact(LEVELS[self.puzzle.challenge.level], theme.FOCUS)
        return Panels(Header(self._prompt, [level]), tools, self._card_and_tray, scrolls=True)

    def _prompt(self) -> Prompt:
        if self.job:
            return Prompt(tr("Working it out…"))
        is_done = self.stand.is_solved and not self.playback.timeline.running
        return Prompt(tr("Solved!")) if is_done else self.playback.prompt()

    def aside(self) -> Sequence[str]:
        words = self._words(self.app.canvas.area.copy())
        return [said(each.text) for each in words if isinstance(each, Label)]

    def _card_and_tray(self, side: FRect) -> Iterator[Widget]:
        table = self.playback
        yield from self._card(side)
        yield from sidebar.tray(
            table,
            side,
            lambda rect: () if table.timeline.running else table.board.tray_buttons(rect),
        )

    def _card(self, side: FRect) -> Iterator[Widget]:
        space, is_solved = inset(side, 12, 8), self.stand.is_solved
        head, style = cut_top(space, 24, 4), theme.CAPTION.tinted(theme.FOCUS)
        stars = partial(paint_stars, self.effort.stars, self.effort.on_offer)
        widgets: list[Widget] = [Picture(cut_right(head, 72), stars)]
        name = self.app.canvas.shortened(
            title_of(self.puzzle.challenge.name).upper(), head.width, style
        )
        widgets.append(Label(head, name, style))
        if is_solved:
            place, text = (
                cut_top(space, 36, 6),
                tr("Next", context="button") if self._following else tr("Done"),
            )
            widgets.append(
                Button(place, "onward", text, self._go_on, icon="next", kind="primary", keys=("a",))
            )
        widgets += self._words(space)
        rect = cut_top(side, space.top - side.top + 8, theme.GAP)
        yield Panel(rect, theme.PANEL, theme.GOOD if is_solved else theme.FOCUS)
        yield from widgets

    def _words(self, space: FRect) -> Iterator[Widget]:
        canvas, (words, colour) = self.app.canvas, self.said
        if not self._explanation:
            yield flowed(canvas, space, self.puzzle.task, _TASK, 2)
        if words:
            yield flowed(canvas, space, words, theme.NOTE.tinted(colour), 2)
        if self._explanation:
            yield flowed(canvas, space, self._explanation, _TOLD)
        elif self.puzzle.terms:
            yield flowed(canvas, space, self.puzzle.terms, theme.NOTE)
