"""A game's challenges: today's, the stock, the class's and the player's own."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from pygame import FRect, Surface

from boardgames.core.errors import BoardgamesError, FileError
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.lab.challenges.mining import daily
from boardgames.lab.progress.standing import daily_key
from boardgames.lab.run.background import Background
from boardgames.screens.career.tab import Tab, paint_tile
from boardgames.storage.user import challenges
from boardgames.storage.user.challenges import LEVELS, Challenge
from boardgames.ui.challenges.scene import open_challenge
from boardgames.ui.challenges.stars import paint_stars
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Widget, flowed
from boardgames.ui.dialogs.exports import export
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from boardgames.ui.table.ending.pictures import choice_picture
from boardgames.ui.toolkit.dialog import Choice, Dialog

_TILE = 140, 148
_MOST_PICTURES = 80  # that are kept
_DAILIES: dict[str, Challenge] = {}  # since finding one takes seconds
_PictureKey = tuple[str, tuple[int, int]]


class ChallengesTab(Tab):
    title = later("Challenges")
    search: Background[Challenge] | None = None  # for today's
    _lists: tuple[list[Challenge], list[Challenge]] | None = None  # the class's, and the user's own

    def restock(self) -> None:
        shelf, game = self.app.shelf, self.game.id
        given, own = ([c for c in held if c.game == game] for held in (shelf.given(), shelf.own()))
        self._lists = given, own
        self._keys = {id(each): each.key for each in (*challenges.stock(game), *given, *own)}
        self._pictures: dict[_PictureKey, Surface | None] = getattr(self, "_pictures", {})
        self._wanted: dict[_PictureKey, Challenge] = {}

    def begin(self) -> None:
        self._open(challenges.stock(self.game.id), self.picked)

    def _open(self, among: Sequence[Challenge], number: int) -> None:
        following = [each for each in among[number + 1 :] if not self.standing.stars(each.key)]
        open_challenge(self.app, among[number], following=following)

    def begin_daily(self) -> None:
        game, self._day = self.game, date.today()
        if found := _DAILIES.get(key := daily_key(game.id, self._day)):
            open_challenge(self.app, found, key=key)
        elif not self.search:
            self.search = Background(lambda pool: [daily(game, self._day, pool.check)])

    def update(self, seconds: float) -> None:
        if self.search and not self.search.running:
            found, self.search = self.search.latest, None
            if found:
                _DAILIES[daily_key(self.game.id, self._day)] = found
                self.begin_daily()
        elif self._wanted and not self.search:  # one a tick, since each takes a frame's time
            key = next(iter(self._wanted))
            self._pictures = dict(list(self._pictures.items())[-_MOST_PICTURES:])
            self._pictures[key] = self._picture(self._wanted.pop(key), key[1])
            self.app.redraw()
            self.app.wakeup.wake()

    def _picture(self, challenge: Challenge, pixels: tuple[int, int]) -> Surface | None:
        try:
            match = challenge.position(self.app.links.find_game)
        except BoardgamesError:  # opening it tells why
            return None
        return choice_picture(self.page, match, challenge.seat, None, pixels)

    def close(self) -> None:
        if self.search:
            self.search.cancel()
            self.search = None

    def build(self, space: FRect) -> Iterator[Widget]:
        if self._lists is None:
            self.restock()
        assert self._lists is not None
        given, own = self._lists
        yield from self._daily(cut_top(space, 44, 12))
        if given:
            yield Label(cut_top(space, 32), tr("From your teacher"), theme.HEADING)
            yield from self._tiles(space, "given", given)
            cut_top(space, theme.GAP)
        yield from self._tiles(space, "challenge", challenges.stock(self.game.id))
        yield from self._own(space, own)

    def _daily(self, row: FRect) -> Iterator[Widget]:
        today, standing = date.today(), self.standing
        text = tr("Setting it up…") if self.search else tr("Today’s challenge")
        yield Button(
            cut_left(row, 210, 14), "daily", text, self.begin_daily, icon="calendar", keys=("t",)
        )
        yield Hotspot(
            cut_left(row, 78, 14),
            "daily stars",
            lambda canvas, rect, _: paint_stars(
                standing.stars(daily_key(self.game.id, today)), 0, canvas, rect
            ),
            self.begin_daily,
            skipped=True,
        )
        streak = standing.daily_streak(today)
        words = (
            plural("Solved {n:,} day in a row.", "Solved {n:,} days in a row.", streak)
            if streak
            else tr("A new one every day, the same for everyone.")
        )
        yield Label(row, self.app.canvas.shortened(words, row.width, theme.NOTE), theme.NOTE)

    def _own(self, space: FRect, own: Sequence[Challenge]) -> Iterator[Widget]:
        app, row = self.app, cut_top(space, 44, 4).move(0, 4)
        pack = partial(export, app, challenges.file_name(self.game.title), challenges.encode(own))
        yield Button(
            cut_right(row, 130, theme.GAP),
            "export",
            tr("Export"),
            pack,
            icon="share",
            enabled=bool(own),
            tip=tr("Save them as a pack"),
        )
        picker = partial(
            FilePicker, app, tr("Open a pack of challenges"), [challenges.SUFFIX], self.page.on_drop
        )
        yield Button(
            cut_right(row, 130), "import", tr("Import"), lambda: app.push(picker()), icon="import"
        )
        yield Label(row, tr("Your own", context="challenges"), theme.HEADING)
        cut_top(space, theme.GAP)
        if not own:
            how = tr(
                "Open any saved game’s replay, go to a position and press Set. Or take one from "
                "Decisions, after a game."
            )
            yield flowed(app.canvas, space, how, theme.NOTE)
        for number, tile in enumerate(self._tiles(space, "own", own)):
            yield tile
            place, ask = (
                FRect(tile.rect.right - 38, tile.rect.top + 6, 32, 30),
                partial(self._ask_to_delete, own[number]),
            )
            yield Button(
                place, f"delete:{number}", "", ask, icon="bin", kind="danger", tip=tr("Delete")
            )

    def _ask_to_delete(self, challenge: Challenge) -> None:
        def delete() -> None:
            try:
                self.app.shelf.change(remove=challenge.key)
            except FileError as error:
                self.app.warn(str(error))
            self.restock()

        choices = [Choice(tr("Keep it")), Choice(tr("Delete"), delete, "bin", "danger")]
        self.app.push(
            Dialog(
                self.app,
                tr("Delete this challenge?"),
                tr("{name} is gone for good.", name=challenge.name),
                choices,
            )
        )

    def _tiles(self, space: FRect, name: str, among: Sequence[Challenge]) -> Iterator[Widget]:
        for number, rect in enumerate(grid(space, len(among), *_TILE)):
            is_next = name == "challenge" and number == self.picked
            paint, play = (
                partial(self._paint, among[number], is_next),
                partial(self._open, among, number),
            )
            yield Hotspot(rect, f"{name}:{number}", paint, play, tip=tr_stored(among[number].name))

    def _paint(
        self, challenge: Challenge, is_next: bool, canvas: Canvas, rect: FRect, hovered: bool
    ) -> None:
        paint_tile(canvas, rect, is_next, hovered)
        space, key = inset(rect, 5), self._keys[id(challenge)]
        foot, name = inset(cut_bottom(space, 20), 4, 0), inset(cut_bottom(space, 22, 2), 4, 0)
        title = tr_stored(challenge.name)
        style = canvas.fitted(title, name.width, theme.Style(14, theme.SEMIBOLD))
        canvas.text(canvas.shortened(title, name.width, style), name, style)
        paint_stars(self.standing.stars(key), 0, canvas, cut_right(foot, 57))
        canvas.text(LEVELS[challenge.level], foot, theme.SMALL)
        place = canvas.to_pixels(space)
        wanted = key, canvas.to_pixels(FRect((0, 0), space.size)).size
        if wanted not in self._pictures:
            self._wanted[wanted] = challenge
            self.app.wakeup.wake()
        elif picture := self._pictures[wanted]:
            canvas.surface.blit(picture, place)
