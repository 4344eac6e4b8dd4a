"""The story of a game: the moments that decided it, to look at or to play on from."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Surface

from boardgames.core.language import later, tr
from boardgames.lab.review import moments
from boardgames.lab.review.analysis import review
from boardgames.lab.review.moments import Moment, Story
from boardgames.lab.run.background import Background
from boardgames.ui.controls.widgets import (
    Button,
    Label,
    Widget,
)
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import (
    columns,
    cut_right,
)
from boardgames.ui.table.ending.aftermath import Aftermath, rematch_button
from boardgames.ui.table.ending.contract import ending_of
from boardgames.ui.table.ending.decisions import DecisionsPage
from boardgames.ui.table.ending.moments import MomentsPage
from boardgames.ui.table.ending.pictures import board_picture
from boardgames.ui.table.pages.review import ReviewPage
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.waiting import Watch

_ROOMY = 1100  # the least width for words on the buttons


class StoryPage(MomentsPage):
    title = later("What decided it")
    none = later("No single step moved the game much.")

    def __init__(self, app: App, after: Aftermath) -> None:
        super().__init__(app, after.match)
        self._after, self._hero = after, moments.hero_of(self.match, after.people)
        self._lead = ending_of(self.match.game).lead
        if not self._lead:
            self.watch = Watch(self, Background(partial(review, self.match)))

    @property
    def story(self) -> Story | None:
        if self._lead:
            return moments.by_lead(self.match, self._lead(self.match), self._hero)
        latest = self.watch and self.watch.latest
        return moments.by_chances(self.match, latest, self._hero) if latest else None

    def picture(self, step: int, pixels: tuple[int, int]) -> Surface:
        return board_picture(self, self.match, step, pixels)

    def see(self, moment: Moment) -> None:
        self._after.replay_at(moment.step)

    def tools(self, header: FRect) -> Iterator[Widget]:
        app, after, cramped = self.app, self._after, self.app.canvas.area.width < _ROOMY
        rematch = cut_right(header, 150, theme.GAP) if after.rematch else FRect()
        links = [
            ("summary", tr("Summary"), after.summary, "s", tr("The dice, times and ratings (S)"))
        ]
        if self.watch:
            page = partial(ReviewPage, app, self.match, after.replay_at)
            tip = tr("The chances at every step, and luck against choice (G)")
            links.append(("review", tr("Review"), lambda: app.push(page()), "g", tip))
        if "judge" in self.match.game.parts:
            decisions = partial(DecisionsPage, app, self.match, self._hero, after.people)
            tip = tr("Your chances over time, and your three costliest decisions (D)")
            links.append(("puzzle", tr("Decisions"), lambda: app.push(decisions()), "d", tip))
        room = cut_right(header, (52 if cramped else 136) * len(links) - theme.GAP, theme.GAP)
        for (name, text, act, key, tip), rect in zip(links, columns(room, len(links)), strict=True):
            yield Button(rect, name, "" if cramped else text, act, icon=name, keys=(key,), tip=tip)
        if after.rematch:
            yield rematch_button(rematch, after, "primary")
        yield from super().tools(header)

    def offer(self, number: int, moment: Moment, foot: FRect) -> Iterator[Widget]:
        match, after = self.match, self._after
        choice = moments.last_choice(match, moment.step, after.people)
        if choice is not None:
            yield Button(
                foot,
                f"retry:{number}",
                tr("Try again from here"),
                partial(after.retry_from, choice),
                icon="branch",
                keys=(f"ctrl+{number}",),
                tip=tr(
                    "Try again from your last choice before moment {number} (Ctrl+{number})\nIt "
                    "is a new game on this laptop, and the same dice and cards will come.",
                    number=number,
                ),
            )
        elif after.people and not match.game.is_remote:  # whose choices only its host knows
            yield Label(foot, tr("You had made no choice yet."), theme.NOTE, "centre")
