"""The lab's form: a game, a question, and who plays how many games."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.bots.files import seating
from boardgames.core.errors import FileError, OptionError
from boardgames.core.game import Game, RuleSet
from boardgames.core.language import figure, later, tr
from boardgames.core.match import Match
from boardgames.core.text import prose, sentence
from boardgames.games import registry
from boardgames.lab.questions import balance
from boardgames.lab.reports.wording import bot_shown
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.start import Start
from boardgames.screens.house_rules import HouseRules, RulesFromHere
from boardgames.screens.lab.questions import QUESTIONS, Compare, Matchups, Question
from boardgames.screens.lab.records import SUFFIXES, open_report
from boardgames.storage import record
from boardgames.storage.user import own_games, rulesets
from boardgames.ui.controls.fields import Segments
from boardgames.ui.controls.widgets import Button, Paragraph, Widget, flowed
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_right, cut_top, inset
from boardgames.ui.reports.report_page import Ask, ReportPage
from boardgames.ui.table.menus import pick_bot_file, take_bot_file
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import Numbers, captioned, heading
from boardgames.ui.toolkit.page import Page

_TWO_COLUMNS = 1100
_GAMES, _SLOW_GAMES = (200, 1000, 5000, 20_000), (10, balance.SLOW_GAMES, 200, 1000)


class LabScreen(Page):
    title = later("Lab")

    def __init__(self, app: App, game: Game, play: Callable[[RuleSet], None]) -> None:
        super().__init__(app)
        self.focus_id = "run"
        self._play, self._numbers = play, Numbers(self)
        self.asked, self.games, self._seed = 0, 1000, 1
        self._slow_games = balance.SLOW_GAMES
        self._take_game(game)

    def _take_game(self, game: Game) -> None:
        self.title = tr("Lab")
        self._take(HouseRules(self.app, game, for_people=False), QUESTIONS)

    def start_from(self, position: Match) -> None:
        name = position.details.position or tr("the table’s position")
        rules = RulesFromHere(self.app, Start.of(position, name, registry.find_game))
        self.title = tr("Lab: from {position}", position=name)
        self._take(rules, [kind for kind in QUESTIONS if kind is not Matchups])

    def _take(self, rules: HouseRules, kinds: Sequence[type[Question]]) -> None:
        self.rules, game = rules, rules.game
        suited = (kind(self, rules) for kind in kinds if kind.suits(game))
        self.questions = [question for question in suited if question.can_be_asked]
        self.asked = self.asked if self.asked < len(self.questions) else 0
        self._bots = [game.default_bot] * game.players[1]

    @property
    def question(self) -> Question:
        return self.questions[self.asked]

    @property
    def _slow(self) -> bool:
        game = self.rules.game
        seated = self._bots[: len(game.start(self.rules.options).roles)]
        return any(game.bots[name].slow for name in seated if name in game.bots)

    def on_drop(self, path: Path) -> bool:
        if position := self._position_in(path):
            self.start_from(position)
        elif path.suffix.lower() in SUFFIXES:
            open_report(self.app, [path])
        elif path.suffix.lower() == rulesets.SUFFIX:
            self._take_rules(path)
        elif seating.is_file(path.name) and not own_games.is_game(path):
            take_bot_file(self.app, self.rules.game, partial(self._bots.__setitem__, 0), path)
        else:
            return False
        self.refresh()
        return True

    def _position_in(self, path: Path) -> Match | None:
        with suppress(FileError):  # the report says what is wrong with it
            if path.suffix.lower() == record.SUFFIX:
                match = record.load(path, registry.find_game, lambda problem: None)
                return match if match.details.position and not match.outcome else None
        return None

    def _take_rules(self, path: Path) -> None:
        try:
            rules = rulesets.load(path, registry.find_game, self.app.warn)
        except FileError as error:
            self.app.warn(str(error))
            return
        if rules.game != self.rules.game.id:
            self._take_game(registry.find_game(rules.game))
        (self.question.other if isinstance(self.question, Compare) else self.rules).adopt(rules)

    def batch(self, rules: HouseRules) -> Batch:
        if rules.problem:
            raise OptionError(rules.problem)
        game, options = rules.game, rules.options
        bots = tuple(self._bots[: len(game.start(options).roles)])
        start = rules.start.under(options.as_dict()) if isinstance(rules, RulesFromHere) else None
        return Batch(
            registry.find_game,
            game.ref,
            options.as_dict(),
            bots,
            self._seed,
            label=rules.label,
            measured=True,
            start=start,
        )

    def _run(self, ask: Ask) -> None:
        title = later("{label}: {text}", label=self.rules.game.title, text=self.question.caption)
        self.app.push(ReportPage(self.app, title, ask, self._play))

    def tools(self, header: FRect) -> Iterator[Widget]:
        def browse() -> None:
            def take(path: Path) -> None:
                open_report(self.app, [path])

            title, suffixes = tr("Choose a folder or a zip of records"), SUFFIXES
            self.app.push(FilePicker(self.app, title, suffixes, take, whole_folders=True))

        def own() -> None:
            open_report(self.app, [self.app.saves_folder])

        folder, mine = cut_right(header, 190, theme.GAP), cut_right(header, 150, theme.GAP)
        tip = tr("A report on real games. You can also drop records, or a folder, on this window.")
        yield Button(
            mine,
            "my games",
            tr("My games"),
            own,
            icon="summary",
            tip=tr("A report on your saved games"),
            enabled=self.app.saves_folder.exists(),
        )
        yield Button(folder, "records", tr("A class’s records"), browse, icon="people", tip=tip)

    def content(self, area: FRect) -> Iterator[Widget]:
        footer, row = cut_bottom(area, 46, 14), cut_top(area, theme.CONTROL_HEIGHT, 12)
        captions = {n: question.caption for n, question in enumerate(self.questions)}
        items = [
            Item(game.title, partial(self._take_game, game))
            for game in self.app.classroom.shown(registry.GAMES.values())
        ]
        tabs = cut_right(row, row.width - 200, theme.GAP)
        yield Dropdown(row, "game", self.app, self.rules.game.title, items)
        yield Segments(tabs, "question", captions, self.asked, partial(setattr, self, "asked"))
        if area.width >= _TWO_COLUMNS:
            left, right = columns(area, 2, theme.MARGIN)
            yield from self.panel("left", left, self._about, self.question.form)
            yield from self.panel("right", right, self._players)
        else:
            yield from self.panel("left", area, self._about, self.question.form, self._players)
        place = cut_right(footer, 200, theme.MARGIN)
        games = self._slow_games if self._slow else self.games
        try:
            run, ready = partial(self._run, self.question.ask(self.batch, games)), True
        except OptionError as error:
            run, ready = partial(self.refresh), False
            yield Paragraph(
                inset(footer, 0, 4), sentence(str(error)), theme.NOTE.tinted(theme.WARNING)
            )
        yield Button(
            place,
            "run",
            tr("Run", context="lab"),
            run,
            icon="flask",
            kind="primary",
            enabled=ready,
            keys=("f5",),
        )

    def _about(self, space: FRect) -> Iterator[Widget]:
        yield heading(space, self.question.caption)
        yield flowed(self.app.canvas, space, self.question.about, theme.NOTE, gap=theme.MARGIN)

    def _players(self, space: FRect) -> Iterator[Widget]:
        game = self.rules.game
        yield heading(space, tr("Bots", context="lab"))
        for seat in range(len(game.start(self.rules.options).roles)):
            label, place = captioned(space, tr("Seat {number}", number=seat + 1), 80)
            items = [
                Item(bot_shown(name), partial(self._bots.__setitem__, seat, name), bot.summary)
                for name, bot in game.bots.items()
            ]
            items.append(
                Item(
                    tr("A bot file…"),
                    partial(pick_bot_file, self.app, game, partial(self._bots.__setitem__, seat)),
                    seating.NO_SANDBOX,
                )
            )
            yield label
            yield Dropdown(place, f"bot:{seat}", self.app, bot_shown(self._bots[seat]), items)
        label, place = captioned(space, tr("Games", context="lab"), 80)
        yield label
        counts, kept = (_SLOW_GAMES, "_slow_games") if self._slow else (_GAMES, "games")
        captions = {n: figure(n, ",") for n in counts}
        yield Segments(place, "games", captions, getattr(self, kept), partial(setattr, self, kept))
        label, place = captioned(space, tr("Seed"), 80)
        yield label
        yield from self._numbers.field(
            place, "seed", self._seed, range(10**9), partial(setattr, self, "_seed")
        )
        note = prose(
            tr("A bot that searches takes seconds for each game.") if self._slow else "",
            self.question.games_note,
            tr("The same seed gives the same results, here and on the command line."),
        )
        yield flowed(self.app.canvas, space, note, theme.NOTE)
