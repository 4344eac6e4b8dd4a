"""Changing house rules in the middle of a game."""

from collections.abc import Iterator

from pygame import FRect

from boardgames.core.editing import changeable
from boardgames.core.errors import IllegalStepError
from boardgames.core.language import later, plural, tr
from boardgames.core.refusals import reason_of
from boardgames.core.text import listing, quoted, sentence
from boardgames.session.recess import Recess
from boardgames.ui.controls.widgets import Button, Paragraph, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_right, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.form import option_rows
from boardgames.ui.toolkit.page import Page


class MidgameRules(Page):
    title = later("Rules from here on")
    widest = 760

    def __init__(self, app: App, recess: Recess) -> None:
        super().__init__(app)
        self._recess, self._before = recess, recess.match.options.as_dict()
        self._values, self._problem = dict(self._before), ""

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, 44, 12)
        yield from self.panel("rules", area, self._rows)
        place = cut_right(footer, 160, theme.MARGIN)
        yield Paragraph(inset(footer, 0, 3), self._problem, theme.NOTE.tinted(theme.DANGER))
        yield Button(place, "apply", tr("Apply"), self._apply, icon="tick", kind="primary")

    def _rows(self, space: FRect) -> Iterator[Widget]:
        game = self._recess.match.game
        free = changeable(game)
        yield from option_rows(self.app, space, free, self._values, self._values.__setitem__)
        if fixed := [quoted(o.kind.label) for o in game.options.offered() if o not in free]:
            words = plural(
                "{options} cannot change mid-game.",
                "{options} cannot change mid-game.",
                len(fixed),
                options=listing(fixed),
            )
            yield flowed(self.app.canvas, space, words, theme.NOTE)

    def _apply(self) -> None:
        changed = {name: new for name, new in self._values.items() if new != self._before[name]}
        try:
            self._recess.change_rules(changed)
        except IllegalStepError as error:
            self._problem = sentence(reason_of(error))
            self.app.play_sound("refuse")
        else:
            self.app.pop()
