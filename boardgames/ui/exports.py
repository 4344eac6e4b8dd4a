"""Writing a file to pass on, and telling the player where it went."""

import webbrowser
from pathlib import Path

from boardgames.engine.errors import FileError
from boardgames.engine.files import write_atomically
from boardgames.ui.app import App
from boardgames.ui.dialog import Choice, Dialog


def export(app: App, path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except FileError as error:
        app.warn(str(error))
        return

    def show_folder() -> None:
        if not webbrowser.open(path.parent.resolve().as_uri()):
            app.warn(f"No program was found to show {path.parent}.")

    choices = [Choice("OK", kind="primary"), Choice("Show the folder", show_folder, "folder")]
    app.push(Dialog(app, "Saved", f"{path.name}\nis in {path.parent}", choices))
