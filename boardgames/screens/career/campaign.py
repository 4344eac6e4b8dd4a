"""The campaign's missions."""

from collections.abc import Iterator
from functools import cached_property, partial

from pygame import FRect

from boardgames.core.campaign import Campaign, campaign_of
from boardgames.core.errors import OptionError
from boardgames.core.language import later, tr, tr_stored
from boardgames.core.text import prose, sentence
from boardgames.lab.progress.bouts import mission_match
from boardgames.screens.career.tab import Tab, paint_badge, paint_tile
from boardgames.screens.setup.cards import paint_framed
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, grid, inset
from boardgames.ui.setup import Painter
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.pages.chapter import ChapterPage
from boardgames.ui.table.play import open_table
from boardgames.ui.workshop import workshop_of

_BELOW = 150  # the height that the picked one's words take


class CampaignTab(Tab):
    title = later("Campaign")

    @cached_property
    def _campaign(self) -> Campaign:
        campaign = campaign_of(self.game)
        assert campaign is not None
        return campaign

    @cached_property
    def _maps(self) -> list[Painter | None]:
        chapters, places = presentation_of(self.game).chapters, range(len(self._campaign.missions))
        assert chapters is not None
        return [chapters.briefing(self._campaign.start(n, {}).options).picture for n in places]

    def begin(self) -> None:
        app, campaign, name = self.app, self._campaign, self.standing.player.name
        army = self.standing.armies.get(campaign.missions[self.picked - 1].id, {})
        try:
            sequel = campaign.start(self.picked, army)
        except OptionError as error:
            app.warn(prose(sentence(str(error)), tr("You have the usual army instead.")))
            sequel = campaign.start(self.picked, {})

        def play(gift: int) -> None:
            open_table(app, mission_match(self.game, campaign, sequel.options_with(gift), name))

        app.push(ChapterPage(app, self.game, sequel, play))

    def _open_workshop(self) -> None:
        self.app.push(workshop_of(self.game).screen(self.app))
        self.app.scene.on_drop(self._campaign.pack)

    def build(self, space: FRect) -> Iterator[Widget]:
        canvas, missions, won = self.app.canvas, self._campaign.missions, self.standing.armies
        height = max(110, min(200, (space.height - _BELOW) / 2 - theme.GAP))
        places = grid(space, len(missions), max(150, space.width / 4 - theme.GAP), height)
        for number, rect in enumerate(places):
            pick, paint = partial(setattr, self, "picked", number), partial(self._paint, number)
            yield Hotspot(
                rect, f"mission:{number}", paint, pick, tip=tr_stored(missions[number].idea)
            )
        cut_top(space, 4)
        mission, side = (
            missions[self.picked],
            cut_right(space, 260, 24) if space.width > 640 else space,
        )
        title = tr(
            "{campaign}, {number}: {mission}",
            campaign=tr_stored(self._campaign.title),
            number=self.picked + 1,
            mission=tr_stored(mission.title),
        )
        yield Label(cut_top(space, 30), title, canvas.fitted(title, space.width, theme.HEADING))
        yield flowed(canvas, space, tr_stored(mission.idea), theme.BODY.tinted(theme.GOOD), 4)
        yield flowed(canvas, space, tr_stored(mission.story), theme.NOTE, 4)
        if self.picked and missions[self.picked - 1].id not in won:
            note = tr("You may skip ahead to it, but with no veterans.")
            yield flowed(canvas, space, note, theme.NOTE.tinted(theme.WARNING), 4)
        yield Button(
            cut_top(side, 48, theme.GAP),
            "begin",
            tr("Play", context="a game"),
            self.begin,
            icon="play",
            kind="primary",
            keys=("p",),
        )
        tip = tr("Copy all the missions into your workshop, to see how they are made")
        yield Button(
            cut_top(side, 40),
            "workshop",
            tr("Open in the workshop"),
            self._open_workshop,
            icon="workshop",
            tip=tip,
        )

    def _paint(self, number: int, canvas: Canvas, rect: FRect, hovered: bool) -> None:
        mission, space = self._campaign.missions[number], inset(rect, 4)
        paint_tile(canvas, rect, number == self.picked, hovered)
        name, title = cut_bottom(space, 26), tr_stored(mission.title)
        canvas.text(title, name, canvas.fitted(title, name.width, theme.LABEL), "centre")
        if paint := self._maps[number]:
            paint_framed(canvas, space, paint, theme.RAISED)
        paint_badge(canvas, rect, number + 1, mission.id in self.standing.armies)
