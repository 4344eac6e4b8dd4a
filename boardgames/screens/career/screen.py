"""One player's way through one game."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.core.errors import BoardgamesError
from boardgames.core.game import Game
from boardgames.core.language import plural, said, tr
from boardgames.lab.progress.agenda import Task, next_task, tracks
from boardgames.lab.progress.standing import Standing
from boardgames.screens.career import players
from boardgames.screens.career.books import Books
from boardgames.screens.career.campaign import CampaignTab
from boardgames.screens.career.challenges import ChallengesTab
from boardgames.screens.career.record import RecordTab
from boardgames.screens.career.rivals import RivalsTab
from boardgames.screens.career.tab import Tab
from boardgames.storage.user import challenges
from boardgames.ui.controls.fields import Segments
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.lessons.plan import lesson_of
from boardgames.ui.lessons.scene import open_lesson
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page

_TABS: dict[str, type[Tab]] = {
    "rivals": RivalsTab,
    "challenges": ChallengesTab,
    "campaign": CampaignTab,
    "record": RecordTab,
}


def standing_in(app: App, game: Game) -> Standing:
    """That of a newcomer, while nobody has given a name."""
    return Standing(app.progress.held, app.progress.player or app.progress.newcomer, game)


def open_career(app: App, game: Game) -> None:
    if app.progress.player:
        app.push(CareerScreen(app, game))
    else:
        players.ask_name(app, partial(open_career, app, game))


def take_pack(app: App, path: Path) -> None:
    """Add its challenges to the user's own, and show them."""
    try:
        found = challenges.load(path)
        games = [app.links.find_game(each.game) for each in found]
        app.shelf.change(found)
    except BoardgamesError as error:
        app.warn(str(error) if str(path) in str(error) else f"{path}: {error}")
        return
    if games:
        app.warn(
            plural(
                "{file}: {n:,} challenge added, under “Your own” in {game}.",
                "{file}: {n:,} challenges added, under “Your own” in {game}.",
                len(found),
                file=path.name,
                game=games[0].title,
            )
        )
    else:
        app.warn(tr("{file}: 0 challenges added.", file=path.name))
    app.scene.resume()


class CareerScreen(Page):
    stays = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.title, self._game, self._books = game.title, game, Books(app)
        self._standing = standing_in(app, game)
        kinds = (*tracks(self._standing), "record")
        self.tabs = {kind: _TABS[kind](self, lambda: self._standing) for kind in kinds}
        self._task: Task | None = None
        self.shown, self.focus_id = kinds[0], "next"

    def resume(self) -> None:
        self.app.progress.refresh()
        self._take_stock()
        if isinstance(tab := self.tabs.get("challenges"), ChallengesTab):
            tab.restock()
        super().resume()

    def _take_stock(self) -> None:
        """Each tab turns to what is next on it, once that has changed."""
        before, self._standing = tracks(self._standing), standing_in(self.app, self._game)
        for kind, track in tracks(self._standing).items():
            if self._task is None or track != before[kind]:
                self.tabs[kind].picked = next((t.place for t, done in track if not done), 0)
        task = next_task(self._standing)
        if self._task is None and task.kind in self.tabs:
            self.shown = task.kind
        self._task = task

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.tabs[self.shown].update(seconds)
        if self._books.go_on():
            self._take_stock()
            self.refresh()

    def pause(self) -> None:
        self.close()
        super().pause()

    def close(self) -> None:
        for tab in self.tabs.values():
            tab.close()

    def on_drop(self, path: Path) -> bool:
        if is_pack := path.suffix.lower() == challenges.SUFFIX:
            take_pack(self.app, path)
        return is_pack

    def _show(self, kind: str) -> None:
        self.close()
        self.shown = kind

    def _do(self, task: Task) -> None:
        if task.kind == "lesson":
            open_lesson(self.app, self._game, lesson_of(self._game), self.app.switch)
            return
        self._show("challenges" if task.kind == "daily" else task.kind)
        tab = self.tabs[self.shown]
        if task.kind == "daily" and isinstance(tab, ChallengesTab):
            tab.begin_daily()
        else:
            tab.picked = task.place
            tab.begin()

    def tools(self, header: FRect) -> Iterator[Widget]:
        yield players.player_list(self.app, cut_right(header, 170, theme.GAP))

    def content(self, area: FRect) -> Iterator[Widget]:
        row, done = cut_top(area, 44, 10), tracks(self._standing)
        if task := self._task:
            text = (
                tr("Next: {task}", task=task.text)
                if row.width > 900
                else tr("Next", context="task")
            )
            place = cut_right(row, self.app.canvas.text_width(text, theme.LABEL) + 70, 14)
            yield Button(
                place,
                "next",
                text,
                partial(self._do, task),
                icon="play",
                kind="primary",
                keys=("n",),
                tip=f"{task.text} (N)",
            )
        captions = {kind: said(tab.title) for kind, tab in self.tabs.items()}
        for kind, track in done.items() if row.width > 600 else ():
            captions[kind] += f"  {sum(is_done for _, is_done in track)}/{len(track)}"
        row.width = min(row.width, 180 * len(captions))
        yield Segments(row, "tab", captions, self.shown, self._show)
        yield from self.panel(self.shown, area, self.tabs[self.shown].build)
