"""Every screen in turn, for the self-test and for the tests that hold for all screens."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from boardgames.bots import choosing
from boardgames.core.chance import Draw, Throw
from boardgames.core.details import Note
from boardgames.core.game import Game
from boardgames.core.language import tr
from boardgames.core.match import Match, Seat
from boardgames.games import registry
from boardgames.screens.checks import career_tour, net_tour, own_tour
from boardgames.screens.error_report import ErrorDialog
from boardgames.screens.lab.questions import Matchups, Why
from boardgames.screens.lab.records import RecordsPage
from boardgames.screens.lab.rules_page import ChangeRules
from boardgames.screens.saved import SavedScreen
from boardgames.screens.settings import SettingsScreen
from boardgames.screens.setup import SetupScreen, open_lab
from boardgames.screens.teacher import TeacherScreen
from boardgames.storage import record
from boardgames.storage.user import saves
from boardgames.ui.dialogs.printing import PrintDialog
from boardgames.ui.lessons import scene
from boardgames.ui.lessons.plan import lessons_of
from boardgames.ui.reports.report_page import ReportPage
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.ending.decisions import DecisionsPage
from boardgames.ui.table.ending.story import StoryPage
from boardgames.ui.table.pages.review import ReviewPage, has_review
from boardgames.ui.table.pages.rules import RulesPage
from boardgames.ui.table.pages.summary import SummaryPage
from boardgames.ui.table.play import PlayScene, open_replay, open_table
from boardgames.ui.table.referee.scene import RefereeScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice
from boardgames.ui.toolkit.keys_page import KeysPage
from boardgames.ui.workshop import workshop_of

Leg = Callable[[App], Iterator[str]]
"""From the home screen it brings up some screens, and names each."""

_PATIENCE = 120  # seconds for one game
_WATCHED_STEPS = 40


class SelfTestError(Exception):
    pass


def tour(app: App, *, whole_games: bool = True) -> Iterator[str]:
    """The whole games take long, and show no screen that the other legs do not."""
    for prefix, leg in legs():
        if not whole_games and getattr(leg, "func", None) is _tour_whole_game:
            continue
        app.close_above(app.scenes[0])
        yield from (f"{prefix}{name}" for name in leg(app))


def legs() -> Iterator[tuple[str, Leg]]:
    """Each with what its names begin with. None needs another to have gone before."""
    yield "", _tour_home
    for game in registry.GAMES.values():
        for part, leg in (
            ("scene", _tour_set_up),
            ("scene", _tour_lab),
            ("lesson", _tour_lesson),
            ("scene", _tour_table),
            ("scene", _tour_whole_game),
            ("scene", _tour_end),
            ("goals", career_tour.tour),
        ):
            if part in game.parts:
                yield f"{game.id}: ", partial(leg, game=game)
        if "workshop" in game.parts:
            yield f"{game.id}: ", workshop_of(game).tour
    yield "", own_tour.tour
    yield "", _tour_records
    yield "", net_tour.tour


def _tour_home(app: App) -> Iterator[str]:
    yield "home"
    app.scene.back()
    yield "quit dialog"
    app.switch(ErrorDialog(app, tr("This is only a test."), [Choice(tr("OK"))]))
    yield "error dialog"
    app.switch(SettingsScreen(app))
    yield "settings"
    app.push(TeacherScreen(app))
    yield "for teachers"


def _tour_records(app: App) -> Iterator[str]:
    for game in registry.GAMES.values():
        match = _finished(game)
        for steps in (len(match.history), 5):
            record.save(match.until(steps), app.saves_folder / f"{game.id}-tour-{steps}.jsonl")
    app.switch(RecordsPage(app, [app.saves_folder]))
    yield from _answer(app, "report on real games")
    app.switch(SavedScreen(app))
    yield "saved games"
    app.switch()
    yield "home, with a game to continue"


def _tour_set_up(app: App, game: Game) -> Iterator[str]:
    app.push(SetupScreen(app, game))
    yield "set-up"
    app.scene.on_key("h")
    yield "house rules"
    app.scene.focus_id = "name:0"
    app.handle(pygame.Event(pygame.TEXTINPUT, text="Ada"))
    yield "typing a name"
    app.scene.focus_id = "rule set"
    app.scene.on_key("return")
    yield "sets of house rules"
    if "kit" in game.parts:
        app.switch(PrintDialog(app, game, game.options.read({})))
        yield "printing"
    app.switch(RulesPage(app, game))
    yield "rules"
    if seat_draw := presentation_of(game).seat_draw:
        app.switch(seat_draw.scene(app, Match(game).seats, lambda seats: None))
        yield "draw for seats"


def _tour_lesson(app: App, game: Game) -> Iterator[str]:
    first, *others = lessons_of(game)
    yield from scene.tour(app, game, first)
    if others:
        scene.open_lesson(app, game, first, lambda: None)
        yield "choice of lesson"
    for lesson in others:
        yield from (f"{lesson.name}’s {name}" for name in scene.tour(app, game, lesson))


def _tour_table(app: App, game: Game) -> Iterator[str]:
    open_table(app, Match(game, game.options.window_defaults, seed=1))
    if game.has_secrets:
        while not app.scene.control("uncover"):
            app.update(1.0)
        yield "cover"
        app.update(1.0)
        app.scene.on_key("space")
        app.scene.on_key("space")  # skips what the player has missed
    yield "table"
    app.push(KeysPage(app))
    yield "keys"
    app.pop()
    app.scene.back()
    yield "menu"
    app.pop()
    assert isinstance(app.scene, PlayScene)
    app.push(referee := RefereeScene(app, app.scene.session))
    yield "referee"
    referee.on_key("f2")
    yield "rules from here on"
    match = _finished(game)
    for kind in (Throw, Draw):
        asked = [n for n in range(len(match.history)) if isinstance(match.waiting_before(n), kind)]
        if asked:
            at_table = match.until(asked[0])
            at_table.amend(own_dice=True, own_cards=True)
            open_table(app, at_table)
            app.update(1.0)
            app.scene.on_key("space")  # past the cover of a secret draw
            yield f"entering a {kind.__name__.lower()}"


def _between_bots(game: Game) -> Match:
    quick = game.for_newcomers.options if game.for_newcomers else {}
    return Match(game, quick, [Seat(bot=game.default_bot)] * len(Match(game, quick).seats), seed=1)


def _finished(game: Game) -> Match:
    match = _between_bots(game)
    choosing.play_out(match, [game.bot(game.default_bot)] * len(match.seats))
    return match


def _tour_end(app: App, game: Game) -> Iterator[str]:
    match = _finished(game)
    match.seats = (Seat(), *match.seats[1:])
    open_table(app, match)
    table = app.scene
    table.on_key("end")
    app.update(60)
    yield "ending"
    if sequel := app.scene.control("sequel"):
        sequel.press(None)
        app.scene.on_key("end")
        yield "the ending’s sequel"
        app.pop()
    app.scene.on_key("w")
    story = app.scene
    assert isinstance(story, StoryPage)
    if story.watch:
        story.watch.stop_at_first()
    for _ in range(4):  # a tick for each picture
        app.update(0)
    yield "story"
    if game is next(each for each in registry.GAMES.values() if "judge" in each.parts):  # all alike
        app.push(decisions := DecisionsPage(app, match, 0, [0]))
        assert decisions.watch is not None
        decisions.watch.stop_at_first()
        yield "decisions"
    app.close_above(table)
    table.on_key("n")
    yield "note"
    app.push(SummaryPage(app, match, match.give_feedback))
    yield "summary"
    if has_review(game):
        review = ReviewPage(app, match, lambda step: None)
        app.push(review)
        review.watch.stop_at_first()
        yield "review"
    match.amend(notes=(Note(3, "Ada"),))
    open_replay(app, match, len(match.history) // 2)
    yield "replay"


def _tour_lab(app: App, game: Game) -> Iterator[str]:
    lab, first_game = open_lab(app, game), next(iter(registry.GAMES.values()))
    for number, question in enumerate(lab.questions):
        lab.asked = number
        lab.refresh()
        yield f"lab, {question.caption}"
        # The answer to Why looks alike in every game.
        if isinstance(question, Matchups) or (isinstance(question, Why) and game is first_game):
            app.push(page := ReportPage(app, question.caption, question.ask(lab.batch, 2)))
            if isinstance(question, Why):
                page.watch.job.wait(partial(_has_effects, page))
            yield from _answer(app, question.caption.lower())
            app.pop()
    lab.asked = 0
    app.push(ChangeRules(app, tr("Rules", context="lab"), lab.rules))
    yield "the lab’s rules"
    app.pop()
    lab.on_key("f5")
    yield from _answer(app, "balance")


def _has_effects(page: ReportPage) -> bool:
    return bool((report := page.watch.job.latest) and report.facts["effects"])


def _answer(app: App, name: str) -> Iterator[str]:
    assert isinstance(app.scene, ReportPage)
    watch = app.scene.watch
    watch.stop_at_first()
    if watch.latest is None:
        raise SelfTestError(f"{name}: {watch.job.problem}")
    yield name


def _tour_whole_game(app: App, game: Game) -> Iterator[str]:
    app.toasts.dismiss_all()
    open_table(app, match := _between_bots(game))
    table, deadline = app.scene, time.monotonic() + _PATIENCE
    assert isinstance(table, PlayScene)
    while table.playback.timeline.running or not match.outcome:
        if time.monotonic() > deadline:
            raise SelfTestError(f"{game.id}: the game did not end")
        # The opening is watched closely, and the rest in leaps.
        steps = len(match.history)
        app.update(0.45 if steps < _WATCHED_STEPS else 60)
        if app.runner.thinking:
            time.sleep(0.001)
        elif steps < _WATCHED_STEPS or steps % 5 == 0:
            app.draw()
    if warnings := app.toasts.texts:
        raise SelfTestError(f"{game.id}: {warnings[0]}")
    saved, _ = saves.saved_files(app.saves_folder)[0]
    if record.load(saved, registry.find_game, app.warn).state != match.state:
        raise SelfTestError(f"{game.id}: the saved game differs from the game played")
    app.update(60)  # the ending opens by itself, and has a stop of its own on the tour
    app.close_above(table)
    app.update(60)
    yield "a whole game"
