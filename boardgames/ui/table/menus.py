"""The dialogs of a table in play: the pause menu, giving up, notes and bot files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from boardgames.bots.files import seating
from boardgames.core.details import NOTE_LIMIT
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.language import tr
from boardgames.core.text import sentence, shortened
from boardgames.session.commands import AddNote, GiveUp
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.table.follower import Follower
from boardgames.ui.table.venue import Venue
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog, Field, TextDialog


def open_pause_menu(follower: Follower, venue: Venue) -> None:
    app, state, seats = follower.playback.app, follower.state, follower.session.seats
    if (words := venue.menu_words(state)) is None:
        return
    choices = [
        Choice(tr("Resume"), icon="play", kind="primary"),
        Choice(tr("Settings"), lambda: app.push(app.links.settings_screen(app)), "settings"),
    ]
    for label in () if state.seen.outcome else seats.missing_files:
        pick = partial(pick_bot_file, app, seats.game, partial(seats.seat_file, label))
        choices.append(Choice(tr("Pick {file} again…", file=shortened(label, 20)), pick, "import"))
    if state.people and not state.seen.outcome:
        choices.append(Choice(tr("Give up"), partial(_ask_to_give_up, follower), "flag"))
    choices.append(Choice(tr("Leave the table"), app.switch, "home"))
    app.push(Dialog(app, *words, choices))


def _ask_to_give_up(follower: Follower) -> None:
    app, names = follower.playback.app, follower.state.seen.names
    choices = [
        Choice(
            tr("{name} gives up", name=names[seat]),
            partial(follower.send, GiveUp(seat)),
            "flag",
            "danger",
        )
        for seat in follower.state.people
    ]
    text = tr("The game ends for everyone, as a loss for that player’s side.")
    app.push(Dialog(app, tr("Give up?"), text, [Choice(tr("Keep playing")), *choices]))


def ask_for_note(follower: Follower) -> None:
    def keep(text: str) -> None:
        follower.send(AddNote(text, follower.state.holder))
        follower.playback.log.add_note(text)

    app, title = (
        follower.playback.app,
        tr("A note on step {step}", step=follower.state.seen.steps),
    )
    field = Field(
        tr("It is kept in the record, and shown in the replay and the summary."), NOTE_LIMIT
    )
    app.push(TextDialog(app, title, [field], keep))


def pick_bot_file(app: App, game: Game, take: Callable[[str], None]) -> None:
    title = tr("Pick a bot file that you trust: there is no sandbox")
    app.push(FilePicker(app, title, [seating.SUFFIX], partial(take_bot_file, app, game, take)))


def take_bot_file(app: App, game: Game, take: Callable[[str], None], path: Path) -> None:
    try:
        take(seating.read_bot(game, str(path.absolute())))
    except OptionError as error:
        app.warn(sentence(str(error)))


def show_fault(app: App, fault: str) -> None:
    text = "\n".join((fault, tr("The file is read again for a rematch, so you can mend it first.")))
    app.push(Dialog(app, tr("A bot file forfeits"), text, [Choice(tr("Close"), kind="primary")]))
