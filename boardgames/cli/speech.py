"""The language of what a command makes for people. What scripts read is always English."""

from argparse import Namespace
from contextlib import AbstractContextManager, nullcontext

from boardgames.cli import output
from boardgames.core.language import speaking
from boardgames.games.registry import find_game
from boardgames.storage import files
from boardgames.storage.languages import Languages
from boardgames.storage.user import classroom, settings


def of_command(arguments: Namespace) -> AbstractContextManager[None]:
    given = vars(arguments)
    is_for_people = given.get("text") or given.get("report") or "paper" in given
    return as_in_the_window() if is_for_people and not given.get("json") else nullcontext()


def as_in_the_window() -> AbstractContextManager[None]:
    from boardgames.ui.toolkit import locales

    room = classroom.load(files.class_folder(), find_game, lambda problem: None)
    chosen = settings.SettingsFile(files.user_folder() / settings.FILE, lambda problem: None).load()
    languages = Languages(files.user_folder(), room.folder, locales.of_the_system, output.warn)
    return speaking(languages.choose(locales.fixed(room) or chosen.language))
