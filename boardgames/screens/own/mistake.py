"""A mistake in a user's game, at the table or away from it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.core.errors import GameFileError
from boardgames.core.language import tr
from boardgames.core.text import prose, sentence
from boardgames.session.commands import Undo
from boardgames.ui.controls.widgets import Widget, flowed
from boardgames.ui.dialogs.exports import edit
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.play import PlayScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.prose import code_block


def _cause(error: GameFileError) -> str:
    return error.cause if error.cause.partition(" ")[0].count(".") else sentence(error.cause)


def mistake_widgets(canvas: Canvas, space: FRect, error: GameFileError) -> Iterator[Widget]:
    yield flowed(canvas, space, error.place, theme.HEADING.tinted(theme.WARNING), 4)
    yield flowed(canvas, space, _cause(error), theme.BODY, theme.GAP)
    if error.code:
        yield from code_block(canvas, space, [error.code, *(f"# {each}" for each in error.values)])


class MistakeDialog(Dialog):
    """It goes by itself when the file is mended."""

    is_wide = True

    def __init__(self, app: App, error: GameFileError, path: Path | None) -> None:
        self._error, table = error, app.scene if isinstance(app.scene, PlayScene) else None
        choices = (
            [Choice(tr("Open the file"), partial(edit, app, path), "workshop")] if path else []
        )
        if table and table.state.status.can_undo and not table.state.awaits_person:
            undo = partial(table.follower.send, Undo(table.state.holder))
            choices.append(Choice(tr("Take back my last move"), undo, "undo"))
        if table:
            choices.append(Choice(tr("Leave the table"), app.switch, "home"))
        if not table or table.state.awaits_person:
            choices.insert(0, Choice(tr("Close"), kind="primary"))
        kept = tr("The game so far is kept.") * bool(table)
        advice = prose(kept, tr("Mend the file and save it, and it is read again.") * bool(path))
        super().__init__(app, tr("A mistake in the game’s file"), advice, choices)

    def body(self, space: FRect) -> Iterator[Widget]:
        yield from mistake_widgets(self.app.canvas, space, self._error)
        yield from super().body(space)
