"""Turning a position into a challenge."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import setitem

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import FileError
from boardgames.core.game import EVERYTHING, Decision
from boardgames.core.language import later, tr
from boardgames.core.match import NAME_LIMIT, Match
from boardgames.core.text import clean, sentence
from boardgames.lab.challenges.drafts import Draft, drafts_in
from boardgames.lab.run.background import Background
from boardgames.storage.user import challenges
from boardgames.storage.user.challenges import LEVELS, TEXT_LIMIT, Challenge
from boardgames.ui.challenges.scene import open_challenge
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Button, Chip, Label, Widget, flowed
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.form import captioned, heading
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.waiting import Watch

_FIELDS = (
    ("name", later("Name"), "", NAME_LIMIT),
    ("hint", later("Hint"), later("Empty: the app’s own"), TEXT_LIMIT),
    ("explanation", later("Explanation"), later("It follows the app’s own"), TEXT_LIMIT),
)


def open_maker(app: App, whole: Match, step: int, viewer: int | None) -> None:
    """At the last decision up to `step`. A game with secrets keeps to those of its `viewer`."""
    sees_all = not whole.game.has_secrets or viewer == EVERYTHING
    for earlier in range(step, -1, -1):
        waiting = whole.waiting_before(earlier)
        if isinstance(waiting, Decision) and (
            seats := [n for n in waiting.seats if sees_all or n == viewer]
        ):
            app.push(MakerPage(app, whole, earlier, seats))
            return
    app.warn(tr("A challenge starts at a decision. Step on to one first."))


class MakerPage(Page):
    title = later("Set a challenge")
    widest = 900

    def __init__(self, app: App, whole: Match, step: int, seats: Sequence[int]) -> None:
        super().__init__(app)
        self._step, self._picked, self._level = step, 0, 2
        self._texts = {name: "" for name, *_ in _FIELDS}
        self.focus_id = "name"
        self.watch: Watch[Sequence[Draft]] = Watch(
            self, Background(partial(drafts_in, whole, step, seats))
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.watch.update(seconds)

    def close(self) -> None:
        self.watch.job.cancel()

    def _challenge(self) -> Challenge:
        texts = {name: clean(text).strip() for name, text in self._texts.items()}
        assert self.watch.latest
        draft = self.watch.latest[self._picked].challenge
        return replace(draft, level=self._level, **texts | {"name": texts["name"] or draft.name})

    def _save(self) -> None:
        app, challenge = self.app, self._challenge()
        try:
            app.shelf.change([challenge])
        except FileError as error:
            app.warn(str(error))
            return
        name = challenges.file_name(challenge.name)
        choices = [
            Choice(tr("OK"), kind="primary"),
            Choice(
                tr("Save it as a pack too"),
                partial(export, app, name, challenges.encode([challenge])),
                "share",
            ),
        ]
        text = tr(
            "It is among this game’s challenges, and goes into any class folder that you make."
        )
        app.pop()
        app.push(Dialog(app, tr("The challenge is kept"), text, choices))

    def content(self, area: FRect) -> Iterator[Widget]:
        footer, ready = cut_bottom(area, 44, 10), bool(self.watch.latest)
        yield from self.panel("form", area, self._words, self._goals)
        save, trial = cut_right(footer, 160, theme.GAP), cut_right(footer, 160)
        yield Button(
            trial,
            "try",
            tr("Try it"),
            lambda: open_challenge(self.app, self._challenge()),
            icon="play",
            enabled=ready,
        )
        yield Button(
            save,
            "save",
            tr("Save"),
            self._save,
            icon="tick",
            kind="primary",
            keys=("ctrl+s",),
            enabled=ready,
        )

    def _words(self, space: FRect) -> Iterator[Widget]:
        for name, caption, placeholder, limit in _FIELDS:
            label, place = captioned(space, caption, 120)
            change = partial(setitem, self._texts, name)
            yield label
            yield TextField(
                place, name, self._texts[name], change, placeholder=placeholder, limit=limit
            )
        label, place = captioned(space, tr("Level", context="difficulty"), 120)
        yield label
        yield Segments(place, "level", LEVELS, self._level, partial(setattr, self, "_level"))

    def _goals(self, space: FRect) -> Iterator[Widget]:
        canvas, drafts = self.app.canvas, self.watch.latest or ()
        yield heading(space, tr("Its goal, after step {step}", step=self._step))
        for number, draft in enumerate(drafts):
            pick = partial(setattr, self, "_picked", number)
            text = canvas.shortened(draft.short, space.width - 50, theme.LABEL)
            yield Chip(cut_top(space, 34, 2), f"goal:{number}", text, number == self._picked, pick)
            yield flowed(canvas, space, draft.about, theme.NOTE, 10)
        if self.watch.running or not drafts:
            none = sentence(self.watch.job.problem or tr("there is only one move here"))
            yield Label(
                cut_top(space, 28),
                tr("Looking for goals…") if self.watch.running else none,
                theme.NOTE,
            )
