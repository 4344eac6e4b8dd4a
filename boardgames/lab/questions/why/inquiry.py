"""The stages of `why`, each on seeds of its own: causes, a remedy, and its checks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from boardgames.core.errors import OptionError
from boardgames.core.experiments import Change, Experiment, experiments_of
from boardgames.core.language import ENGLISH, said, speaking, tr
from boardgames.lab.questions import findings
from boardgames.lab.questions.why import pieces, remedy
from boardgames.lab.questions.why.causes import Causes, changed
from boardgames.lab.questions.why.favour import favour
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.paired import Arm, Player

_SECOND_PART, _MOST_SECOND = 5, 2000  # of the games, for the second level: it is slower

Stage = Literal["causes", "remedy", "check", "second level", "done"]


class Check(NamedTuple):
    """The rules as they are, and as proposed if anything is, under one line-up of bots."""

    before: Arm
    after: Arm | None


def _second_level(batch: Batch) -> str | None:
    """The usual bot; or, if that played, the strongest that suits a large batch."""
    game = batch.game
    above = game.levels[game.levels.index(game.default_bot) + 1 :]
    levels = [game.default_bot, *(name for name in reversed(above) if not game.bot(name).slow)]
    return next((level for level in levels if set(batch.bots) != {level}), None)


def _experiments(batch: Batch) -> list[Experiment]:
    experiments = experiments_of(batch.game)(batch.game.options.read(batch.options))
    return [*experiments, *(pieces.experiments(batch.start.match) if batch.start else ())]


def _texts(experiment: Experiment) -> list[str]:
    changes = (*experiment.changes, *experiment.further)
    return [experiment.subject, experiment.about, *(change.words for change in changes)]


class Inquiry:
    def __init__(self, batch: Batch, games: int, player: Player) -> None:
        if len(batch.bots) < 2:
            raise OptionError(tr("a game for one favours no side; to make it harder, use a sweep"))
        self.batch = replace(batch, measured=False, records=None)
        with speaking(ENGLISH):  # their words steer the search, and name rows in the CSV file
            experiments = _experiments(batch)
        self.translated = {
            english: said(text)
            for pair in zip(experiments, _experiments(batch), strict=True)
            for english, text in zip(*map(_texts, pair), strict=False)
        }
        self.causes = Causes(self.batch, experiments, games)
        self.proposal: tuple[Change, ...] = ()
        self.checks: list[Check] = []
        self.stage: Stage = "causes"
        self._games, self._player = games, player
        # Twice the fewest, since some games have no winner.
        fewest = min(games, 2 * findings.FEWEST_GAMES)
        self._second_games = max(fewest, min(_MOST_SECOND, games // _SECOND_PART))
        self._planned: dict[Stage, int] = {
            "causes": self.causes.planned,
            "remedy": remedy.planned(games),
            "check": 2 * games,
            "second level": 2 * self._second_games,
            "done": 0,
        }
        self._total = sum(self._planned.values())

    @property
    def progress(self) -> tuple[int, int]:
        """The games played, and the most that there will be."""
        played = self._player.played
        return played, max(self._total, played + (self.stage != "done"))

    def run(self) -> Iterator[None]:
        yield from self.causes.run(self._player)
        favoured = favour(self.causes.baseline.tally)
        if favoured.shown:
            self._begin("remedy")
            search = remedy.Remedy(self.causes.baseline, favoured, self.causes.effects(favoured))
            yield from search.run(self._player, self._games)
            self.proposal = search.changes
        if self.proposal:
            self._begin("check")
            yield from self._check(self.batch.fresh("Check"), self._games)
        else:
            self._planned["second level"] = self._second_games
        if level := _second_level(self.batch):
            self._begin("second level")
            others = replace(self.batch, bots=(level,) * len(self.batch.bots))
            yield from self._check(others.fresh(f"Check under {level}"), self._second_games)
        self._begin("done")
        yield

    def _begin(self, stage: Stage) -> None:
        self.stage, stages = stage, list(self._planned)
        ahead = sum(self._planned[each] for each in stages[stages.index(stage) :])
        self._total = self._player.played + ahead

    def _check(self, batch: Batch, games: int) -> Iterator[None]:
        proposed = changed(batch, self.proposal)
        after = Arm(replace(proposed, name=f"{batch.name}: proposed")) if proposed else None
        self.checks.append(check := Check(Arm(batch), after))
        yield from self._player.extend([arm for arm in check if arm], games)
