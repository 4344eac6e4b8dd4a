"""Proof that an installation is whole: every screen is drawn and every game is played once."""

import time
from collections.abc import Iterator

import pygame
from msgspec.structs import replace

from boardgames.engine import record
from boardgames.engine.chance import Draw, Throw
from boardgames.engine.game import Game
from boardgames.engine.match import Match, Seat
from boardgames.engine.sheet import Note
from boardgames.games import catalog
from boardgames.screens.lab.questions import QUESTIONS
from boardgames.screens.lab.records import RecordsPage
from boardgames.screens.lab.rules_page import ChangeRules
from boardgames.screens.pictures import headless_app
from boardgames.screens.saved import SavedScreen
from boardgames.screens.settings import SettingsScreen
from boardgames.screens.setup import SetupScreen, open_lab
from boardgames.ui.app import DESIGN_SIZE, App
from boardgames.ui.printing import PrintDialog
from boardgames.ui.report_page import ReportPage
from boardgames.ui.table.play import PlayScene, open_replay, open_table
from boardgames.ui.table.rules_page import RulesPage
from boardgames.ui.table.summary_page import SummaryPage

_PATIENCE = 120  # seconds for one game
_WATCHED_STEPS = 40
_FEWEST_COLOURS = 8


class SelfTestError(Exception):
    pass


def run() -> Iterator[str]:
    """Name each check as it passes."""
    with headless_app(DESIGN_SIZE) as app:
        app.change_settings(replace(app.settings, bot_pace="instant"))
        for name in tour(app):
            _check_drawing(app, name)
            yield name


def tour(app: App) -> Iterator[str]:
    """Bring up every screen in turn, and name it."""
    yield "home"
    app.push(SettingsScreen(app))
    yield "settings"
    for game in catalog.GAMES.values():
        yield from (f"{game.id}: {name}" for name in _tour_game(app, game))
    app.switch(RecordsPage(app, [app.saves_folder]))
    yield from _answer(app, "report on real games")
    app.switch(SavedScreen(app))
    yield "saved games"
    app.switch()
    app.scene.back()
    yield "quit dialog"


def _tour_game(app: App, game: Game) -> Iterator[str]:
    app.switch(SetupScreen(app, game))
    yield "set-up"
    app.scene.focus_id = "name:0"
    app.handle(pygame.Event(pygame.TEXTINPUT, text="Ada"))
    yield "typing a name"
    app.scene.focus_id = "rule set"
    app.scene.on_key("return")
    yield "sets of house rules"
    app.switch(PrintDialog(app, game, game.options.read({})))
    yield "printing"
    if catalog.has_workshop(game):
        app.switch()
        yield from catalog.workshop(game).tour(app)
    yield from _tour_lab(app, game)
    app.switch(RulesPage(app, game))
    yield "rules"
    people = Match(game, game.options.window_defaults, seed=1)
    if seat_draw := catalog.presentation(game).seat_draw:
        app.push(seat_draw.scene(app, people.seats, lambda seats: None))
        yield "draw for seats"
    open_table(app, people)
    if game.has_secrets:
        while not app.scene.control("uncover"):
            app.update(1.0)
        yield "cover"
        app.update(1.0)
        app.scene.on_key("space")
        app.scene.on_key("space")  # skips what the player has missed
    yield "table"
    app.scene.back()
    yield "menu"
    match = _play_between_bots(app, game, len(people.seats))
    yield "a whole game"
    app.scene.on_key("n")
    yield "note"
    app.push(SummaryPage(app, match, match.give_feedback))
    yield "summary"
    match.amend(notes=(Note(3, "A note"),))
    open_replay(app, match, len(match.history) // 2)
    yield "replay"
    for kind in (Throw, Draw):
        asked = [n for n in range(len(match.history)) if isinstance(match.until(n).waiting, kind)]
        if asked:
            at_table = match.until(asked[0])
            at_table.amend(own_dice=True, own_cards=True)
            open_table(app, at_table)
            app.update(1.0)
            app.scene.on_key("space")  # past the cover of a secret draw
            yield f"entering a {kind.__name__.lower()}"


def _tour_lab(app: App, game: Game) -> Iterator[str]:
    app.switch()
    lab = open_lab(app, game)
    for number, question in enumerate(QUESTIONS):
        lab.asked = number
        lab.refresh()
        yield f"lab, {question.caption}"
    lab.asked = 0
    app.push(ChangeRules(app, "Rules", lab.rules))
    yield "the lab’s rules"
    app.pop()
    lab.on_key("f5")
    yield from _answer(app, "balance")


def _answer(app: App, name: str) -> Iterator[str]:
    assert isinstance(app.scene, ReportPage)
    watch = app.scene.watch
    watch.stop_at_first()
    if watch.latest is None:
        raise SelfTestError(f"{name}: {watch.job.problem}")
    yield name


def _play_between_bots(app: App, game: Game, seats: int) -> Match:
    quick = game.for_newcomers.options if game.for_newcomers else {}
    open_table(app, Match(game, quick, [Seat(bot="normal")] * seats, seed=1))
    table, deadline = app.scene, time.monotonic() + _PATIENCE
    assert isinstance(table, PlayScene)
    while table.timeline.running or not table.match.outcome:
        if time.monotonic() > deadline:
            raise SelfTestError(f"{game.id}: the game did not end")
        # The opening is watched closely, and the rest in leaps.
        steps = len(table.match.history)
        app.update(0.45 if steps < _WATCHED_STEPS else 60)
        if app.runner.thinking:
            time.sleep(0.001)
        elif steps < _WATCHED_STEPS or steps % 5 == 0:
            app.draw()
    if warnings := app.toasts.texts:
        raise SelfTestError(f"{game.id}: {warnings[0]}")
    saved = max(app.saves_folder.glob(f"{game.id}-*"), key=lambda path: path.stat().st_mtime_ns)
    if record.load(saved, catalog.find_game, app.warn).state != table.match.state:
        raise SelfTestError(f"{game.id}: the saved game differs from the game played")
    return table.match


def _check_drawing(app: App, name: str) -> None:
    app.update(1.0)
    app.draw()
    surface = app.canvas.surface
    colours = {
        surface.get_at_mapped((x, y))
        for x in range(0, surface.width, 8)
        for y in range(0, surface.height, 8)
    }
    if len(colours) < _FEWEST_COLOURS:
        raise SelfTestError(f"{name}: the screen is blank")
