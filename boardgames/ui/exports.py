"""Writing a file to pass on, and telling the player where it went."""

import webbrowser
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from boardgames.engine.errors import FileError
from boardgames.engine.files import write_atomically
from boardgames.ui.app import App
from boardgames.ui.dialog import Choice, Dialog

_READABLE = (".pdf", ".html")


def export(app: App, path: Path, data: bytes | Iterable[bytes]) -> None:
    try:
        write_atomically(path, data)
    except FileError as error:
        app.warn(str(error))
        return

    choices = [Choice("OK", kind="primary")]
    if path.suffix in _READABLE:
        choices.append(Choice("Open it", partial(show, app, path), "page"))
    choices.append(Choice("Show the folder", partial(show, app, path.parent), "folder"))
    app.push(Dialog(app, "Saved", f"{path.name}\nis in {path.parent}", choices))


def show(app: App, target: Path) -> None:
    if not webbrowser.open(target.resolve().as_uri()):
        app.warn(f"No program was found to show {target}.")
