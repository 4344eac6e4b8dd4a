"""What many random games of a game file have shown."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from pygame import FRect

from boardgames.core.errors import FileError
from boardgames.core.game import Game
from boardgames.core.language import later, said, tr
from boardgames.core.text import prose, stopped
from boardgames.games.own import check
from boardgames.lab.run.background import Background
from boardgames.storage import record
from boardgames.ui.controls.widgets import Button, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_top
from boardgames.ui.table.play import open_replay
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.prose import code_block
from boardgames.ui.toolkit.waiting import Watch

_LOOKING = later("Playing it many times, with each number of players and the ends of each option…")


class CheckPage(Page):
    widest = 940

    def __init__(self, app: App, game: Game, games: int = check.GAMES) -> None:
        super().__init__(app)
        self.title = tr("Checking {title}", title=game.title)
        self.watch = Watch(
            self, Background(lambda pool: pool.map(partial(check.check, games=games), [game.ref]))
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.watch.update(seconds)

    def close(self) -> None:
        self.watch.job.cancel()

    def content(self, area: FRect) -> Iterator[Widget]:
        return self.panel("found", area, self._found)

    def _found(self, space: FRect) -> Iterator[Widget]:
        canvas, found = self.app.canvas, self.watch.latest
        if found is None:
            yield flowed(canvas, space, self.watch.job.problem or _LOOKING, theme.BODY)
            return
        colour = theme.WARNING if found.problems else theme.GOOD
        yield flowed(
            canvas, space, check.verdict(found), theme.HEADING.tinted(colour), theme.MARGIN
        )
        for number, problem in enumerate(found.problems):
            cause, *code = problem.message.split(" | ", 2)
            yield flowed(
                canvas,
                space,
                said(check.KINDS[problem.kind]).upper(),
                theme.CAPTION.tinted(theme.ACCENT),
            )
            yield flowed(
                canvas,
                space,
                prose(
                    stopped(cause),
                    check.circumstances(problem),
                ),
                theme.BODY,
                6,
            )
            yield from code_block(canvas, space, code)
            place, see = cut_left(cut_top(space, 36, 22), 190), partial(self._see, problem.record)
            yield Button(place, f"see:{number}", tr("See such a game"), see, icon="replay")
        for note in found.notes:
            yield flowed(canvas, space, note, theme.NOTE, theme.GAP)

    def _see(self, data: bytes) -> None:
        """Up to the step that fails."""
        lines = data.decode().splitlines()
        for kept in (lines, lines[:-1]):
            with suppress(FileError):
                match = record.parse("\n".join(kept), "", self.app.links.find_game, self.app.warn)
                open_replay(self.app, match)
                return
        self.app.warn(tr("This game fails before its first step."))
