"""The table's pause menu, and the card that closes a game."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.bots.files import seating
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.match import Match
from boardgames.core.text import sentence, shortened
from boardgames.lab.reports.summary import result_title
from boardgames.session.session import Session
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import columns, cut_left, cut_top, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.widgets import Button, Icon, Label, Panel, Widget

Act = Callable[[], object]
_RESULT_KEYS = {"review": "w", "summary": "s", "replay": "v", "home": "home"}


def open_pause_menu(
    app: App, session: Session, give_up: Callable[[int], None], title: str, text: str
) -> None:
    choices = [
        Choice("Resume", icon="play", kind="primary"),
        Choice("Settings", lambda: app.push(app.links.settings_screen(app)), "settings"),
    ]
    for label in () if session.match.outcome else session.missing_files:
        pick = partial(pick_bot_file, app, session.match.game, partial(session.seat_file, label))
        choices.append(Choice(f"Pick {shortened(label, 20)} again…", pick, "import"))
    if session.people and not session.match.outcome:
        choices.append(Choice("Give up", partial(_ask_to_give_up, app, session, give_up), "flag"))
    choices.append(Choice("Leave the table", app.switch, "home"))
    app.push(Dialog(app, title, text, choices))


def pick_bot_file(app: App, game: Game, take: Callable[[str], None]) -> None:
    title = "Pick a bot file that you trust: there is no sandbox"
    app.push(FilePicker(app, title, [seating.SUFFIX], partial(take_bot_file, app, game, take)))


def take_bot_file(app: App, game: Game, take: Callable[[str], None], path: Path) -> None:
    try:
        take(seating.read_bot(game, str(path.absolute())))
    except OptionError as error:
        app.warn(sentence(str(error)))


def show_fault(app: App, fault: str) -> None:
    text = f"{fault}\nThe file is read again for a rematch, so you can mend it first."
    app.push(Dialog(app, "A bot file forfeits", text, [Choice("Close", kind="primary")]))


def _ask_to_give_up(app: App, session: Session, give_up: Callable[[int], None]) -> None:
    names = session.match.names
    choices = [
        Choice(f"{names[seat]} gives up", partial(give_up, seat), "flag", "danger")
        for seat in session.people
    ]
    text = "The game ends for everyone, as a loss for that player’s side."
    app.push(Dialog(app, "Give up?", text, [Choice("Keep playing"), *choices]))


def result_card(
    side: FRect, match: Match, rematch: Act, others: Mapping[str, Act]
) -> Iterator[Widget]:
    """`others` are named like their icons."""
    won = match.outcome is not None and bool(match.outcome.winners)
    colour, rect = theme.FOCUS if won else theme.DANGER, cut_top(side, 156, theme.GAP)
    yield Panel(rect, theme.PANEL, colour)
    space = inset(rect, 10)
    title = cut_top(space, 32, 6)
    yield Icon(cut_left(title, 28, 10), "icons/cup" if won else "icons/flag", colour)
    winners = len(match.outcome.winners) if match.outcome else 0
    yield Label(
        title,
        f"{winners} players win" if winners > 1 else result_title(match),
        theme.HEADING.tinted(colour),
    )
    again, text = cut_top(space, 40, 8), "Rematch, sides swapped"
    yield Button(again, "rematch", text, rematch, icon="swap", kind="primary", keys=("a",), tip="A")
    for (name, act), place in zip(others.items(), columns(space, len(others), 4), strict=True):
        key = _RESULT_KEYS[name]
        yield Button(
            place, name, name.title(), act, icon=name, kind="tool", keys=(key,), tip=key.title()
        )
