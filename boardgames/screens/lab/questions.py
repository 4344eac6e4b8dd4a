"""Each question's own part of the lab's form."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.language import later, tr
from boardgames.core.options import Option, Whole
from boardgames.core.text import listing
from boardgames.lab.questions import (
    balance,
    compare,
    line_ups,
    matchups,
    metrics,
    ranges,
    sweep,
    tune,
    why,
)
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.questions.ranges import Range
from boardgames.lab.questions.search import Target
from boardgames.lab.reports.wording import bot_shown
from boardgames.lab.run.batch import Batch
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.lab.rules_page import rules_rows
from boardgames.ui.controls.widgets import Button, Chip, Label, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import columns, cut_left, cut_right, cut_top
from boardgames.ui.reports.picking import chips
from boardgames.ui.reports.report_page import Ask
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import Numbers, captioned
from boardgames.ui.toolkit.scene import Scene

MakeBatch = Callable[[HouseRules], Batch]
_MOST_TARGETS = 3


class Question(ABC):
    caption = ""
    about = ""
    games_note = later(
        "1,000 games tell a share to within about 3 points, and 5,000 to within 1.4."
    )

    @staticmethod
    def suits(game: Game) -> bool:
        return True

    def __init__(self, scene: Scene, rules: HouseRules) -> None:
        self.app, self.rules, self.numbers = scene.app, rules, Numbers(scene)

    @property
    def can_be_asked(self) -> bool:
        """A user's game may have no option to vary."""
        return True

    def form(self, space: FRect) -> Iterator[Widget]:
        return rules_rows(self.app, space, later("Rules", context="lab"), self.rules)

    @abstractmethod
    def ask(self, batch_for: MakeBatch, games: int) -> Ask:
        """Raises `OptionError` while the form is not complete."""

    def list_row(
        self,
        space: FRect,
        name: str,
        text: str,
        items: Sequence[Item],
        remove: Callable[[], object] | None,
    ) -> Iterator[Widget]:
        row = cut_top(space, theme.CONTROL_HEIGHT, 6)
        place = cut_right(row, 44, 6) if remove else None
        yield Dropdown(row, name, self.app, text, items)
        if place and remove:
            yield Button(place, f"{name}:bin", "", remove, icon="bin", tip=tr("Remove"))


class Balance(Question):
    caption = later("Balance", context="lab")
    about = later("Who wins, how games end, how long they take, and how much skill matters.")
    _with_slow = False

    def form(self, space: FRect) -> Iterator[Widget]:
        yield from super().form(space)
        game = self.rules.game
        if slow := [level for level in game.levels if game.bot(level).slow]:
            text = tr(
                "Also play {levels} (takes much longer)", levels=listing(map(bot_shown, slow))
            )
            switch = partial(setattr, self, "_with_slow", not self._with_slow)
            width = max(310, self.app.canvas.text_width(text, theme.LABEL) + 36)
            place = cut_left(cut_top(space, 34, theme.GAP), width)
            yield Chip(place, "slow", text, self._with_slow, switch)

    def ask(self, batch_for: MakeBatch, games: int) -> Ask:
        batch, slow_games = batch_for(self.rules), balance.SLOW_GAMES * self._with_slow
        return partial(balance.ask, batch, games, other_levels=True, slow_games=slow_games)


class Why(Question):
    caption = later("Why", context="lab")
    about = later(
        "Why one side wins. It changes one card, ability or rule at a time, ranks the effects, "
        "and then proposes a change and checks it on fresh dice."
    )
    games_note = later(
        "Every change gets some games. The likeliest causes, and the check, get this many."
    )

    @staticmethod
    def suits(game: Game) -> bool:
        return "experiments" in game.parts

    def ask(self, batch_for: MakeBatch, games: int) -> Ask:
        return partial(why.ask, batch_for(self.rules), games)


class Matchups(Question):
    caption = later("Matchups", context="lab")
    about = later(
        "Every deck against every deck, from both seats: which are strong, and who beats whom."
    )
    games_note = later("Each pair plays this many games, half from each seat.")

    @staticmethod
    def suits(game: Game) -> bool:
        return any(map(line_ups.is_per_seat, game.options.offered()))

    def __init__(self, scene: Scene, rules: HouseRules) -> None:
        super().__init__(scene, rules)
        self._left_out: set[str] = set()

    def form(self, space: FRect) -> Iterator[Widget]:
        yield from super().form(space)
        yield Label(cut_top(space, 26, 4), tr("Who takes part"), theme.LABEL)
        yield from chips(space, line_ups.titles(self.rules.per_seat[0]), self._left_out)

    def ask(self, batch_for: MakeBatch, games: int) -> Ask:
        option = self.rules.per_seat[0]
        names = [name for name in line_ups.titles(option) if name not in self._left_out]
        if len(names) < 2:
            raise OptionError(tr("pick at least two to take part"))
        field, supply = matchups.Field(option, names, names), self.rules.finder.supply
        return partial(matchups.ask, batch_for(self.rules), field, games, supply=supply)


class Compare(Question):
    caption = later("A against B")
    about = later("What a change of rules changes, and whether it could be chance.")

    def __init__(self, scene: Scene, rules: HouseRules) -> None:
        super().__init__(scene, rules)
        self.other = rules.another()

    def form(self, space: FRect) -> Iterator[Widget]:
        yield from rules_rows(self.app, space, later("Rules A"), self.rules)
        yield from rules_rows(self.app, space, later("Rules B"), self.other)

    def ask(self, batch_for: MakeBatch, games: int) -> Ask:
        a, b = batch_for(self.rules), batch_for(self.other)
        if a.options == b.options:
            raise OptionError(tr("A and B are the same: pick or change the rules of one"))
        return partial(compare.ask, a, b, games)


class _Varying(Question):
    """Has options that vary, each between two ends if it is a number."""

    def __init__(self, scene: Scene, rules: HouseRules) -> None:
        super().__init__(scene, rules)
        self._ends: dict[str, list[int]] = {}
        offered = self._offered
        self.varied = sorted(offered, key=lambda name: not isinstance(offered[name].kind, Whole))[
            :1
        ]

    @property
    def can_be_asked(self) -> bool:
        return bool(self.varied)

    @property
    def _offered(self) -> dict[str, Option]:
        return {option.name: option for option in ranges.variable(self.rules.offered())}

    def _items(self, place: int) -> list[Item]:
        def take(name: str) -> None:
            self.varied[place : place + 1] = [name]

        others = self.varied[:place] + self.varied[place + 1 :]
        offered = (o for o in self._offered.values() if o.name not in others)
        return [Item(o.kind.label, partial(take, o.name), o.kind.help) for o in offered]

    def _ends_of(self, option: Option) -> list[int]:
        assert isinstance(option.kind, Whole)
        return self._ends.setdefault(option.name, [option.kind.low, option.kind.high])

    def ranges(self) -> list[Range]:
        found = []
        for option in map(self._offered.__getitem__, self.varied):
            values = ranges.whole_range(option)
            if isinstance(option.kind, Whole):
                low, high = sorted(self._ends_of(option))
                values = range(low, high + 1)
            found.append(Range(option, values))
        return found

    def varied_rows(self, space: FRect, title: str, most: int) -> Iterator[Widget]:
        yield Label(cut_top(space, 26), title, theme.LABEL)
        for place, option in enumerate(map(self._offered.__getitem__, self.varied)):
            remove = partial(self.varied.pop, place) if self.varied[1:] else None
            yield from self.list_row(
                space, f"vary:{place}", option.kind.label, self._items(place), remove
            )
            if isinstance(option.kind, Whole):
                ends, allowed = self._ends_of(option), range(option.kind.low, option.kind.high + 1)
                halves = columns(cut_top(space, theme.CONTROL_HEIGHT, 10), 2, theme.MARGIN)
                words = later("from", context="a range"), later("to", context="a range")
                for end, (word, half) in enumerate(zip(words, halves, strict=True)):
                    yield Label(cut_left(half, 42), word, theme.NOTE)
                    change = partial(ends.__setitem__, end)
                    yield from self.numbers.field(
                        half, f"{word!s}:{place}", ends[end], allowed, change
                    )
        if len(self.varied) < most and (items := self._items(len(self.varied))):
            yield from self.list_row(space, "vary more", tr("Another option…"), items, None)


class Sweep(_Varying):
    caption = later("Sweep", context="lab")
    about = later("How wins and length move as one option goes through its range.")
    _against = ""

    @property
    def _offered(self) -> dict[str, Option]:
        return super()._offered | {option.name: option for option in self.rules.per_seat}

    def form(self, space: FRect) -> Iterator[Widget]:
        yield from super().form(space)
        yield from self.varied_rows(space, tr("The option", context="lab"), 1)
        if line_ups.is_per_seat(option := self._offered[self.varied[0]]):
            titles = {"": tr("Itself (a mirror match)"), **line_ups.titles(option)}
            take = partial(setattr, self, "_against")
            items = [Item(title, partial(take, name)) for name, title in titles.items()]
            label, place = captioned(space, tr("Against", context="lab"), 80)
            yield label
            yield Dropdown(
                place, "against", self.app, titles.get(self._against, self._against), items
            )

    def ask(self, batch_for: MakeBatch, games: int) -> Ask:
        ((option, values),) = self.ranges()
        swept = Range(option, ranges.thinned(values, sweep.USUAL_VALUES))
        picked = self._against and line_ups.is_per_seat(option)
        batch, supply = batch_for(self.rules), self.rules.finder.supply
        against = line_ups.read(option, [self._against]) if picked else []
        return partial(sweep.ask, batch, swept, games, supply=supply, against=against)


class Tune(_Varying):
    caption = later("Tune", context="lab")
    about = later(
        "Searches the options that you choose for a target, and confirms it on fresh dice."
    )

    def __init__(self, scene: Scene, rules: HouseRules) -> None:
        super().__init__(scene, rules)
        self._metrics: tuple[object, list[Metric]] = None, []
        self._targets = [self._usual(self._figures[0])]

    @property
    def _figures(self) -> list[Metric]:
        if self._metrics[0] != (options := self.rules.options):
            self._metrics = options, metrics.offered(self.rules.game, options)
        return self._metrics[1]

    @staticmethod
    def _usual(metric: Metric) -> Target:
        return Target(metric, 0.5 if metric.unit == "share" else 10)

    def form(self, space: FRect) -> Iterator[Widget]:
        yield from super().form(space)
        yield Label(cut_top(space, 26), tr("The target", context="lab"), theme.LABEL)
        for place, (metric, value) in enumerate(self._targets):
            remove = partial(self._targets.pop, place) if self._targets[1:] else None
            row, scale = (
                cut_top(space, theme.CONTROL_HEIGHT, 6),
                100 if metric.unit == "share" else 1,
            )
            field, allowed = cut_right(row, 140, 6), range(101) if scale > 1 else range(1, 1000)
            title = f"{metric.title}, %" if scale > 1 else metric.title
            yield from self.list_row(
                row, f"target:{place}", title, self._targets_for(place), remove
            )
            change = partial(self._aim, place, scale)
            yield from self.numbers.field(
                field, f"value:{place}", round(value * scale), allowed, change
            )
        if len(self._targets) < _MOST_TARGETS:
            yield from self.list_row(
                space,
                "target more",
                tr("Another target…"),
                self._targets_for(len(self._targets)),
                None,
            )
        cut_top(space, theme.GAP)
        yield from self.varied_rows(space, tr("What may change"), tune.MOST_VARIED)

    def _aim(self, place: int, scale: int, number: int) -> None:
        self._targets[place] = Target(self._targets[place].metric, number / scale)

    def _targets_for(self, place: int) -> list[Item]:
        def take(metric: Metric) -> None:
            self._targets[place : place + 1] = [self._usual(metric)]

        return [Item(metric.title, partial(take, metric)) for metric in self._figures]

    def ask(self, batch_for: MakeBatch, games: int) -> Ask:
        for metric, _ in self._targets:
            if metric not in self._figures:
                raise OptionError(
                    tr("these rules have no {figure}: choose another target", figure=metric.label)
                )
        batch, supply = batch_for(self.rules), self.rules.finder.supply
        return partial(tune.ask, batch, self.ranges(), tuple(self._targets), games, supply=supply)


QUESTIONS: tuple[type[Question], ...] = (Balance, Compare, Sweep, Tune, Why, Matchups)
