"""A game's rules, readable in the app."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from boardgames.core.game import Game
from boardgames.core.language import later, said, tr
from boardgames.core.options import Options
from boardgames.ui.controls.widgets import Label, Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.table.board import Section, presentation_of
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page

_PICTURE_SIZE = (280, 168)

_KEYS = Section(
    later("Keys", context="keyboard"),
    later(
        "Arrows move over the board, and Enter or Space picks. Tab goes through the other "
        "controls.\nH gives a hint, U undoes, Y redoes and N adds a note.\nR opens these rules. "
        "Esc drops a half-made choice, or opens the menu. F1 lists all keys."
    ),
)


class RulesPage(Page):
    widest = 940

    def __init__(
        self, app: App, game: Game, house_rules: Sequence[str] = (), options: Options | None = None
    ) -> None:
        super().__init__(app)
        self.title = tr("How to play {title}", title=game.title)
        self.focus_id = "text"
        self._sections = [*presentation_of(game).rules, _KEYS]
        if house_rules:
            self._sections.insert(
                0, Section(tr("House rules in this game"), "\n".join(map(said, house_rules)))
            )
        if options and (story := presentation_of(game).story(options)):
            self._sections.insert(0, story)
        if game.designer:
            self._sections.append(
                Section(
                    tr("Credit"),
                    tr(
                        "{title} is a design by {designer}.",
                        title=game.title,
                        designer=game.designer,
                    ),
                )
            )

    def content(self, area: FRect) -> Iterator[Widget]:
        return self.panel("text", area, self._text)

    def _text(self, space: FRect) -> Iterator[Widget]:
        for section in self._sections:
            words, bottom = space.copy(), space.top
            if section.picture:
                picture = FRect(cut_right(words, _PICTURE_SIZE[0], 28).topleft, _PICTURE_SIZE)
                yield Picture(picture.move(0, 4), section.picture)
                bottom = picture.bottom + theme.GAP
            yield Label(cut_top(words, 30, 4), section.heading, theme.HEADING.tinted(theme.ACCENT))
            for paragraph in said(section.text).split("\n"):
                yield flowed(self.app.canvas, words, paragraph, theme.BODY, gap=theme.GAP)
            cut_top(space, max(bottom, words.top) - space.top, theme.MARGIN)
