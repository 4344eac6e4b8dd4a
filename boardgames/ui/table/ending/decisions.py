"""One player's chances over time, and their costliest decisions, each to try again."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import pairwise

from pygame import FRect, Surface

from boardgames.core.errors import FileError
from boardgames.core.judge import judge_of
from boardgames.core.language import later, plural, tr
from boardgames.core.match import NAME_LIMIT, Match
from boardgames.core.text import prose, series, shortened
from boardgames.lab.review.decisions import HEATS, Cost, Verdicts, costliest
from boardgames.lab.review.moments import Moment, Story
from boardgames.lab.review.words import signed, when
from boardgames.lab.run.background import Background
from boardgames.storage.user.challenges import BEST_MOVE, Challenge, beginning
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right
from boardgames.ui.table.ending.moments import MomentsPage
from boardgames.ui.table.ending.pictures import choice_picture
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.waiting import Watch

_BLUNDER, _MISTAKE = 0.15, 0.05


class DecisionsPage(MomentsPage):
    none = later("No decision clearly cost you anything, beside what the best bot would have done.")

    def __init__(self, app: App, match: Match, seat: int, people: Collection[int]) -> None:
        super().__init__(app, match)
        self._seat, self._seats = seat, sorted(people or range(len(match.seats)))
        self.title = tr("The costliest decisions of {name}", name=shortened(match.names[seat], 20))
        self.watch = Watch(
            self, Background(partial(costliest, self.match, seat, app.links.find_game))
        )

    @property
    def _verdicts(self) -> Verdicts | None:
        return self.watch.latest if self.watch else None

    def _cost(self, step: int) -> Cost:
        assert self._verdicts is not None
        return next(cost for cost in self._verdicts.costliest if cost.step == step - 1)

    @property
    def story(self) -> Story | None:
        if (verdicts := self._verdicts) is None:
            return None
        curve = [
            was + (now - was) * n / (end - start)
            for (start, was), (end, now) in pairwise(verdicts.curve)
            for n in range(end - start)
        ]
        curve += [verdicts.curve[-1][1]] * 2
        method = prose(
            plural(
                "{n} decision was compared with the best bot’s, from only what you could see then.",
                "Each of {n} decisions was compared with the best bot’s, from only what you could "
                "see then.",
                verdicts.decisions,
            ),
            plural(
                "The costliest were played on {n} time each by the Normal bot, whose chances "
                "these are.",
                "The costliest were played on {n} times each by the Normal bot, whose chances "
                "these are.",
                HEATS[-1][1],
            ),
        )
        measure, first = tr("Your chances, as far as you could tell"), verdicts.curve[0][0]
        return Story(measure, first, curve, list(map(self._moment, verdicts.costliest)), method)

    def _moment(self, cost: Cost) -> Moment:
        view, wording = (
            self.match.until(cost.step).view(self._seat),
            judge_of(self.match.game).wording,
        )
        return Moment(
            cost.step + 1,
            tr("Blunder")
            if cost.size >= _BLUNDER
            else tr("Mistake")
            if cost.size >= _MISTAKE
            else tr("Slip"),
            tr("Played: {move}.", move=wording(view, cost.played)),
            tr("Points of winning chance"),
            f"{signed(-round(100 * cost.size))} ±{max(1, round(100 * cost.margin))}",
            -cost.size,
            tr("Better: {move}.", move=wording(view, cost.better)),
        )

    def picture(self, step: int, pixels: tuple[int, int]) -> Surface:
        cost = self._cost(step)
        return choice_picture(self, self.match.until(cost.step), self._seat, cost.better, pixels)

    def _challenge(self, moment: Moment) -> Challenge:
        cost, match = self._cost(moment.step), self.match
        return Challenge(
            game=match.game.id,
            name=series(filter(None, (when(match, moment.step), match.details.started[:10])))[
                :NAME_LIMIT
            ],
            goal=BEST_MOVE,
            seat=self._seat,
            solution=str(cost.better),
            obvious=str(cost.played),
            explanation=tr(
                "It wins about {share:.0%} more games than the move that was played.",
                share=cost.size,
            ),
            record=beginning(match.until(cost.step)),
        )

    def see(self, moment: Moment) -> None:
        self.app.links.open_challenge(self.app, self._challenge(moment), True)

    def _play(self, moment: Moment) -> None:
        app, challenge = self.app, self._challenge(moment)
        try:
            app.shelf.change([challenge] * app.progress.is_on)
        except FileError as error:
            app.warn(str(error))
        app.links.open_challenge(app, challenge, False)

    def offer(self, number: int, moment: Moment, foot: FRect) -> Iterator[Widget]:
        tip = tr(
            "Play it as a challenge, and keep it among your own (Ctrl+{number})", number=number
        )
        play, keys = partial(self._play, moment), (f"ctrl+{number}",)
        yield Button(
            foot, f"retry:{number}", tr("As a challenge"), play, icon="puzzle", keys=keys, tip=tip
        )

    def tools(self, header: FRect) -> Iterator[Widget]:
        if others := [n for n in self._seats if n > self._seat] or [
            n for n in self._seats if n < self._seat
        ]:
            turn, place = partial(self._turn_to, others[0]), cut_right(header, 44, theme.GAP)
            tip = tr("Those of {name}", name=self.match.names[others[0]])
            yield Button(place, "other", "", turn, icon="swap", tip=tip)
        yield from super().tools(header)

    def _turn_to(self, seat: int) -> None:
        self.app.pop()
        self.app.push(DecisionsPage(self.app, self.match, seat, self._seats))
