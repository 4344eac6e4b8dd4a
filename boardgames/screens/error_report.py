"""An unexpected error: a plain dialog, the game kept, and a report to pass on."""

import platform
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame

from boardgames.core.errors import FileError, GameFileError
from boardgames.core.language import ENGLISH, speaking, tr
from boardgames.core.match import Match
from boardgames.core.text import prose
from boardgames.net.host_authority import HostAuthority
from boardgames.screens.network.lobby import continue_game
from boardgames.screens.own.bench import show_mistake
from boardgames.screens.own.mistake import MistakeDialog
from boardgames.session.local import LocalAuthority
from boardgames.storage import files, record
from boardgames.ui.dialogs.exports import show
from boardgames.ui.table.play import PlayScene, open_table
from boardgames.ui.table.replay import ReplayScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.version import __version__


class ErrorDialog(Dialog):
    def __init__(self, app: App, text: str, choices: Sequence[Choice]) -> None:
        text = prose(tr("It is a fault in Boardgames, and nothing that you did."), text)
        super().__init__(app, tr("Something went wrong"), text, choices)


def report_error(app: App, error: Exception) -> None:
    """The screens that were open may be in any state, so they are closed."""
    if isinstance(error, GameFileError) and not isinstance(app.scene, MistakeDialog):
        show_mistake(app, error)
        return
    scenes = app.scenes
    held = [s.session.authority for s in scenes if isinstance(s, PlayScene)]
    held = [each.local if isinstance(each, HostAuthority) else each for each in held]
    playing = next((each for each in held if isinstance(each, LocalAuthority)), None)
    replayed = [scene.replay.match for scene in scenes if isinstance(scene, ReplayScene)]
    match = replayed[-1] if replayed else playing.match if playing else None
    with speaking(ENGLISH):  # it is for whoever mends the app
        report = _report(app, error, match)
    print(report, file=sys.stderr)
    try:
        folder = _write(app.exports_folder, report, match, error)
        where = tr(
            "A report is in {folder}. Please pass it on to whoever gave you the app.", folder=folder
        )
    except FileError as trouble:
        folder, where = None, tr("No report could be written: {error}.", error=trouble)
    if not scenes or any(isinstance(scene, ErrorDialog) for scene in scenes):
        raise error  # not even the dialog works
    app.stack.abandon()
    choices = [Choice(tr("Back to the home screen"), icon="home")]
    if playing and not playing.match.outcome:
        save = playing.saver and playing.saver.path
        go_on = (
            partial(continue_game, app, playing.match, save)
            if save
            else partial(open_table, app, playing.match)
        )
        choices.insert(0, Choice(tr("Go on with the game"), go_on, "play", "primary"))
    if folder:
        choices.append(Choice(tr("Show the report"), partial(show, app, folder), "folder"))
    kept = tr("Your game is kept.") if playing else tr("Your saved games and your work are kept.")
    app.push(ErrorDialog(app, prose(kept, where), choices))


def _report(app: App, error: Exception, match: Match | None) -> str:
    lines = [
        f"Boardgames {__version__}, pygame-ce {pygame.__version__}",
        f"Python {platform.python_version()}",
        f"System: {sys.platform} {platform.release()}, window {app.canvas.surface.size}",
        f"Settings: {app.settings.as_dict()}",
        f"Screens: {', '.join(type(scene).__name__ for scene in app.scenes)}",
        "The last inputs, oldest first:",
        *(f"  {each}" for each in app.last_inputs),
    ]
    if match:
        lines.append(
            f"{len(match.history)} steps were made. To repeat it: boardgames replay game.jsonl"
        )
    return "\n".join([*lines, "", "".join(traceback.format_exception(error))])


def _write(exports: Path, report: str, match: Match | None, error: Exception) -> Path:
    folder = files.unused_path(exports / f"error-{datetime.now():%Y%m%d-%H%M%S}")
    files.write_atomically(folder / "report.txt", report.encode(errors="replace"))
    with suppress(Exception):  # the error may lie in just this
        if match:
            data = record.encode(match) + _fatal_step(match, error)
            files.write_atomically(folder / f"game{record.SUFFIX}", data)
    return folder


def _fatal_step(match: Match, error: Exception) -> bytes:
    """If the error arose in making a step, that step's line, so that a replay raises it again."""
    makers = (Match.play.__code__, Match.roll.__code__)
    in_a_step = any(frame.f_code in makers for frame, _ in traceback.walk_tb(error.__traceback__))
    made = match.history and match.history[-1].step is match.attempted
    return record.step_line(match.attempted) if in_a_step and match.attempted and not made else b""
