"""Writing a file to pass on, and telling the player where it went."""

import os
import subprocess
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import DEVNULL

from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.storage import outputs
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog

_LIBRARIES = "LD_LIBRARY_PATH"
_READABLE = (".pdf", ".html")


def export(app: App, name: str, data: outputs.Data) -> Path | None:
    """Save among the user's exports, and say where. No file there is replaced."""
    try:
        path = outputs.write_new(app.exports_folder, name, data)
    except FileError as error:
        app.warn(str(error))
        return None

    choices = [Choice(tr("OK"), kind="primary")]
    if path.suffix in _READABLE:
        choices.append(Choice(tr("Open it"), partial(show, app, path), "page"))
    choices.append(Choice(tr("Show the folder"), partial(show, app, path.parent), "folder"))
    app.push(
        Dialog(
            app,
            tr("Saved"),
            tr("{name}\nis in {folder}", name=path.name, folder=path.parent),
            choices,
        )
    )
    return path


def show(app: App, target: Path) -> None:
    with _system_libraries():
        shown = webbrowser.open(target.resolve().as_uri())
    if not shown:
        app.warn(tr("No program was found to show {path}.", path=target))


def edit(app: App, path: Path) -> None:
    """In a text editor: on Windows, a double click on a Python file might run it."""
    editor = {"win32": ["notepad"], "darwin": ["open", "-t"]}.get(sys.platform, ["xdg-open"])
    try:
        with _system_libraries():
            opened = subprocess.Popen([*editor, path.resolve()], stdout=DEVNULL, stderr=DEVNULL)
    except OSError:
        app.warn(tr("No text editor was found. Open {path} in one yourself.", path=path))
    else:
        threading.Thread(target=opened.wait, daemon=True).start()


@contextmanager
def _system_libraries() -> Iterator[None]:
    """The executable puts its own libraries first, which would break the programs it starts."""
    own = os.environ.get(_LIBRARIES) if hasattr(sys, "frozen") else None
    if own is not None:
        os.environ[_LIBRARIES] = os.environ.get(f"{_LIBRARIES}_ORIG", "")
    try:
        yield
    finally:
        if own is not None:  # our own workers need them
            os.environ[_LIBRARIES] = own
