"""Saying who is playing."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import OptionError
from boardgames.core.language import plural, tr
from boardgames.core.match import NAME_LIMIT
from boardgames.core.text import sentence, shortened
from boardgames.lab.progress.standing import owners, unnamed_seat
from boardgames.ui.drawing import theme
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog, Field, TextDialog
from boardgames.ui.toolkit.dropdown import Dropdown, Item


def ask_name(app: App, then: Callable[[], object] = lambda: None) -> None:
    def keep(name: str) -> None:
        try:
            app.progress.pick(name)
        except OptionError as error:
            app.warn(sentence(str(error)))
            return
        app.scene.resume()
        then()

    field = Field(tr("Your name. Your wins, stars and rating are kept under it."), NAME_LIMIT)
    app.push(TextDialog(app, tr("Who is playing?"), [field], keep))


def player_list(app: App, rect: FRect) -> Dropdown:
    progress, player = app.progress, app.progress.player

    def pick(name: str) -> None:
        progress.pick(name)
        app.scene.resume()

    names = sorted((each.name for each in progress.held.players), key=str.casefold)
    items = [Item(shortened(name, 24), partial(pick, name)) for name in names]
    items.append(Item(tr("New player…"), partial(ask_name, app)))
    if player:
        items.append(
            Item(
                tr("Remove {name}…", name=shortened(player.name, 14)),
                partial(_ask_to_remove, app, player.name),
            )
        )
    text = (
        shortened(player.name, 24)
        if player
        else tr("Who plays?")
        if rect.width > 140
        else tr("Who?")
    )
    return Dropdown(
        rect,
        "player",
        app,
        app.canvas.shortened(text, rect.width - 42, theme.BODY),
        items,
        tip=tr("Who is playing"),
    )


def _ask_to_remove(app: App, name: str) -> None:
    def remove() -> None:
        app.progress.remove(name)
        app.close_above(app.scenes[0])
        app.scene.resume()

    text = tr(
        "Their stars are gone for good. Their games count again for a new player of that name."
    )
    app.push(
        Dialog(
            app,
            tr("Remove this player?"),
            text,
            [
                Choice(tr("Keep", context="rather than remove")),
                Choice(tr("Remove"), remove, "bin", "danger"),
            ],
        )
    )


def unclaimed(app: App) -> list[str]:
    """When each game was played in which one person gave no name, and that nobody has claimed."""
    held = app.progress.held
    seats = ((each, unnamed_seat(each)) for each in held.results.values())
    return [each.when for each, seat in seats if seat is not None and not owners(held, each)[seat]]


def offer_unclaimed(app: App) -> None:
    def claim() -> None:
        app.progress.amend(lambda player: replace(player, claims_until=max(times)))
        app.scene.resume()

    times = unclaimed(app)
    text = plural(
        "Someone played {n:,} game on this computer without giving a name.",
        "Someone played {n:,} games on this computer without giving a name.",
        len(times),
    )
    app.push(
        Dialog(
            app,
            tr("Were they yours?"),
            text,
            [Choice(tr("No")), Choice(tr("Count them as mine"), claim, "tick", "primary")],
        )
    )
