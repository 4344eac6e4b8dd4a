"""The first page of the set-up: a side, an opponent and what else the game offers, by picture."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial

from pygame import FRect

from boardgames.bots.files import seating
from boardgames.core.game import PLAYERS, Game, RuleSet
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.match import GUEST, Match, bot_name
from boardgames.core.options import Named, Options
from boardgames.core.text import capital
from boardgames.games import registry
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.lab.screen import LabScreen
from boardgames.screens.setup.cards import Pick, Row, Rows, paint_framed
from boardgames.screens.setup.facts import facts
from boardgames.screens.setup.form import SetupForm
from boardgames.screens.setup.page import SetupPage
from boardgames.screens.setup.plan import PERSON, Plan
from boardgames.ui.controls.widgets import Button, Panel, Picture, Widget, button_width, flowed
from boardgames.ui.dialogs.printing import PrintDialog
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.lessons.plan import lesson_of
from boardgames.ui.lessons.scene import open_lesson
from boardgames.ui.setup import Gallery, portrait
from boardgames.ui.table.board import Section, presentation_of
from boardgames.ui.toolkit.app import App
from boardgames.ui.workshop import workshop_of

_BRIEFING_WIDTH = 320
_BRIEFING_BESIDE_FROM = 940
_BOT_LOOKS = (
    ("sprout", "#6fe39a"),
    ("robot", "#5fd0ff"),
    ("horned", "#ff7b7b"),
    ("owl", "#ffe27a"),
)
_PEOPLE = (
    (PERSON, "friend", later("Friend"), later("Takes turns with you on this computer."), "#ffbe5c"),
    (GUEST, "guest", later("Guest"), later("Joins from another laptop, by a code."), "#c7a2ff"),
)


class SetupScreen(SetupPage):
    def __init__(self, app: App, game: Game, rules: RuleSet | None = None) -> None:
        super().__init__(app, Plan(app, game, rules))
        self.title = game.title
        self._rows = Rows()
        self._pictured: dict[tuple[str, str], tuple[Options, int]] = {}

    def resume(self) -> None:
        self.plan.rules.restock()
        self._pictured.clear()
        super().resume()

    def _open_form(self) -> None:
        self.app.push(SetupForm(self.app, self.plan))

    def tools(self, header: FRect) -> Iterator[Widget]:
        app, game, ready = self.app, self.plan.game, not self.plan.rules.problem
        roomy = header.width >= 900

        def tool(name: str, text: str, act: Callable[[], None], enabled: bool = True) -> Button:
            place = cut_right(header, 140 if roomy else 44, theme.GAP)
            words, tip = (text, "") if roomy else ("", text)
            return Button(place, name, words, act, icon=name, tip=tip, enabled=enabled)

        def print_kit() -> None:
            rules = self.plan.rules_for_anyone()
            app.push(PrintDialog(app, game, rules.options, rules.label))

        def ask_the_lab() -> None:
            open_lab(app, game).rules.take_from(self.plan.rules_for_anyone())

        yield tool("flask", tr("Lab"), ask_the_lab, ready)
        yield tool("print", tr("Print a kit"), print_kit, "kit" in game.parts and ready)
        if "workshop" in game.parts:
            yield tool("workshop", tr("Workshop"), lambda: app.push(workshop_of(game).screen(app)))

    def content(self, area: FRect) -> Iterator[Widget]:
        footer, beside = cut_bottom(area, 48, 14), area.width >= _BRIEFING_BESIDE_FROM
        briefing = cut_right(area, _BRIEFING_WIDTH if beside else 0, 20 if beside else 12)
        space = area.copy()
        rows = [*map(self._gallery, self.plan.offer.galleries), self._sides(), self._opponents()]
        rows += [self._counts()] * bool(self.plan.game.source)
        warnings = [] if beside else list(self._warnings(space))
        cards = list(self._rows.build(self.app.canvas, space, [row for row in rows if row.picks]))
        words = [] if beside else list(self._words(space))
        yield from self.scrolled("picks", area, [*warnings, *cards, *words])
        if beside:
            yield from self._briefing(briefing)
        tip = tr("Seats, names, bot files, real dice and every option (H)")
        text = tr("House rules")
        place = cut_left(footer, button_width(self.app.canvas, text, 160, icon=True), theme.GAP)
        yield Button(
            place,
            "options",
            text,
            self._open_form,
            icon="settings",
            keys=("h",),
            tip=tip,
        )
        yield from self.footer(footer, _BRIEFING_WIDTH if beside else 200)

    def _sides(self) -> Row:
        plan = self.plan
        picks = [
            Pick(s.id, s.title, s.about, s.paint, plan.has_side(s), partial(plan.take_side, s))
            for s in plan.sides
        ]
        return Row("side", tr("Your side"), picks, 68 if plan.offer.galleries else 130)

    def _counts(self) -> Row:
        """A user's game has no scenario to set them."""
        plan, (fewest, most) = self.plan, self.plan.game.players

        def paint(count: int, canvas: Canvas, rect: FRect) -> None:
            canvas.label(str(count), rect.center, theme.TITLE)

        picks = [
            Pick(
                str(n),
                plural("{n} player", "{n} players", n),
                "",
                partial(paint, n),
                n == len(plan.roles),
                partial(plan.rules.change, PLAYERS, n),
            )
            for n in range(fewest, most + (fewest < most))
        ]
        return Row("count", tr("How many play"), picks, 44)

    def _opponents(self) -> Row:
        plan, game, opponent = self.plan, self.plan.game, self.plan.opponent
        bots = [
            (bot, sprite, capital(bot_name(bot)), game.bots[bot].summary, glow)
            for bot, (sprite, glow) in zip(game.levels[1:], _BOT_LOOKS, strict=False)
        ]
        picks = []
        for who, sprite, title, about, glow in (*bots, *_PEOPLE):
            paint, face = portrait(glow, f"opponents/{sprite}"), partial(plan.face, who)
            picks.append(
                Pick(
                    who if who in game.bots else sprite, title, about, paint, who == opponent, face
                )
            )
        mixed, paint = not any(p.chosen for p in picks), portrait(theme.FAINT, "opponents/more")
        about = tr("Set each seat yourself: names, other bots, a bot file.")
        picks.append(Pick("more", tr("More…"), about, paint, mixed, self._open_form))
        picks = picks if plan.roles[1:] else picks[-1:]
        return Row(
            "opponent",
            tr("Your opponent") if plan.roles[1:] else tr("Players"),
            picks,
            56 if plan.offer.galleries else 120,
        )

    def _gallery(self, gallery: Gallery) -> Row:
        rules, seat, name = self.plan.rules, self.plan.own_seat, gallery.option
        kind = next(option.kind for option in rules.offered() if option.name == name)
        assert isinstance(kind, Named)

        def change(changed: HouseRules, value: str) -> None:
            if kind.per_seat:
                changed.change_for_seat(name, seat, value)
            else:
                changed.change(name, value)

        def paint(value: str, canvas: Canvas, rect: FRect) -> None:
            if (name, value) not in self._pictured:
                change(tried := copy(rules), value)
                if tried.problem:  # picking it tells why it does not fit the other rules
                    canvas.sprite("icons/warning", rect.center, 32, theme.WARNING)
                    return
                self._pictured[name, value] = tried.options, seat
            gallery.paint(canvas, rect, *self._pictured[name, value])

        held = rules.of_seat(name, seat)
        picks = [
            Pick(
                key,
                tr_stored(title),
                tr_stored(about),
                partial(paint, key),
                key == held,
                partial(change, rules, key),
            )
            for key, (title, about) in kind.stock.items()
        ]
        heading = tr("Your deck") if kind.per_seat else kind.label  # only decks go by seat
        return Row(
            name,
            heading,
            picks,
            116,
        )

    @property
    def _told(self) -> Section:
        game, briefing = self.plan.game, self.plan.offer.briefing
        if briefing:
            return briefing(self.plan.rules.options)
        return Section(game.title, game.tagline, presentation_of(game).paint_cover)

    def _briefing(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect)
        viewport = inset(rect, 6)
        if picture := self._told.picture:
            place = cut_top(viewport, rect.height * (0.42 if self.plan.offer.briefing else 0.56))
            yield Picture(place, partial(paint_framed, paint=picture, outside=theme.PANEL))
        viewport = inset(viewport, 14, 10)
        space = viewport.copy()
        yield from self.scrolled("story", viewport, [*self._warnings(space), *self._words(space)])

    def _warnings(self, space: FRect) -> Iterator[Widget]:
        canvas, plan = self.app.canvas, self.plan
        if plan.rules.problem:
            yield flowed(canvas, space, plan.rules.problem, theme.NOTE.tinted(theme.DANGER), 10)
        if any(map(seating.is_file, plan.seated)):
            yield flowed(canvas, space, seating.NO_SANDBOX, theme.NOTE.tinted(theme.WARNING), 10)

    def _words(self, space: FRect) -> Iterator[Widget]:
        canvas, told = self.app.canvas, self._told
        yield flowed(canvas, space, told.heading, theme.HEADING, 4)
        yield flowed(canvas, space, told.text, theme.Style(14), 12)
        for caption, text in facts(self.plan):
            yield flowed(canvas, space, caption.upper(), theme.CAPTION.tinted(theme.ACCENT))
            yield flowed(canvas, space, text, theme.NOTE, theme.GAP)


def learn(app: App, game: Game) -> None:
    open_lesson(app, game, lesson_of(game), lambda: app.switch(SetupScreen(app, game)))


def open_lab(app: App, game: Game) -> LabScreen:
    """Its proposals lead back to the set-up."""

    def play(rules: RuleSet) -> None:
        app.push(SetupScreen(app, registry.find_game(rules.game), rules))

    lab = LabScreen(app, game, play)
    app.push(lab)
    return lab


def set_up(app: App, game: Game, design: str) -> None:
    app.push(screen := SetupScreen(app, game))
    screen.plan.rules.change("design", design)


def study(app: App, position: Match) -> None:
    open_lab(app, position.game).start_from(position)
