"""What one game came to: result, time, and the dice against what fair dice would give."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import erfc, exp, lgamma, log, sqrt

from boardgames.core.chance import TOTAL, Result, Throw, total_of
from boardgames.core.edits import tell
from boardgames.core.language import figure, plural, tr
from boardgames.core.match import ChanceStep, Edit, Match, Move
from boardgames.core.snapshot import Snapshot, notes_for
from boardgames.core.text import labelled, listing, prose, series
from boardgames.lab.reports.wording import rules_label

_FEWEST_EXPECTED = 2  # of every face, below which the chi-squared test is too rough


def result_title(match: Match) -> str:
    if not match.outcome:
        return tr("Unfinished", context="a game")
    winners = match.outcome.winners
    if not winners:
        return tr("Nobody wins")
    names = listing(match.names[seat] for seat in winners)
    return plural("{names} wins", "{names} win", len(winners), names=names)


def result_detail(match: Match) -> str:
    length = match.game.lasting(match.length)
    if not match.outcome:
        return tr("The game has run for {length}.", length=length)
    return prose(
        match.game.ending(match.outcome.reason), tr("The game lasted {length}.", length=length)
    )


def duration(seconds: float) -> str:
    if seconds < 59.5:
        return tr("{seconds} s", seconds=figure(seconds, ".1f" if seconds < 10 else ".0f"))
    minutes, rest = divmod(round(seconds), 60)
    return tr("{minutes} min {seconds} s", minutes=minutes, seconds=rest)


def facts(match: Match) -> list[str]:
    """When and how the game was played."""
    details = match.details
    day, _, time = details.started[:16].partition("T")
    if details.own_dice:
        dice = tr("Players’ own dice and cards") if details.own_cards else tr("Players’ own dice")
    else:
        dice = tr("Players’ own cards") if details.own_cards else tr("The app’s dice")
    return [
        *([tr("Begun {day} at {time}", day=day, time=time)] if details.started else []),
        tr("Played for {time}", time=duration(match.elapsed)) if match.elapsed else tr("Not timed"),
        dice,
        *([tr("Practice")] if details.practice else []),
        *([tr("Edited by a referee")] if match.is_edited else []),
    ]


def house_rules(match: Match | Snapshot) -> list[str]:
    """The set's name and reason, if it has them, then each changed option."""
    label = match.details.rules
    named = [rules_label(label)] if label else []
    return named + match.options.house_rules()


@dataclass
class Dice:
    """One seat's dice. Those typed in as a total have no faces, so they are counted apart."""

    rolled: Counter[str] = field(default_factory=Counter)
    expected: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    summed: int = 0
    sum_rolled: int = 0
    sum_expected: float = 0.0

    def add(self, throw: Throw, result: Result) -> None:
        if result[0] == TOTAL:
            self.summed += len(throw.dice)
            self.sum_rolled += total_of(result)
            self.sum_expected += sum(total_of(die) / len(die) for die in throw.dice)
            return
        self.rolled.update(result)
        for die in throw.dice:
            for face in die:
                self.expected[face] += 1 / len(die)

    @property
    def surprise(self) -> float | None:
        """How often fair dice stray at least this far; None if there are too few to tell."""
        if len(self.expected) < 2 or min(self.expected.values()) < _FEWEST_EXPECTED:
            return None
        spread = sum((self.rolled[face] - due) ** 2 / due for face, due in self.expected.items())
        return chi_squared_tail(spread, len(self.expected) - 1)

    @property
    def verdict(self) -> str:
        dice, surprise = self.rolled.total(), self.surprise
        if not dice:
            faces = "" if self.summed else tr("No dice thrown.")
        elif surprise is None:
            faces = plural("{n} die: too few to judge.", "{n} dice: too few to judge.", dice)
        elif surprise < 0.01:
            faces = plural(
                "{n} die. Fair dice are this uneven, or more so, in under 1% of games.",
                "{n} dice. Fair dice are this uneven, or more so, in under 1% of games.",
                dice,
            )
        else:
            faces = plural(
                "{n} die. Fair dice are this uneven, or more so, in about {share:.0%} of games.",
                "{n} dice. Fair dice are this uneven, or more so, in about {share:.0%} of games.",
                dice,
                share=surprise,
            )
        if not self.summed:
            return faces
        sums = plural(
            "{n} die typed as a total came to {total} against {expected:g} expected.",
            "{n} dice typed as totals came to {total} against {expected:g} expected.",
            self.summed,
            total=self.sum_rolled,
            expected=self.sum_expected,
        )
        return prose(faces, sums)


def chi_squared_tail(value: float, degrees: int) -> float:
    """The chance of `value` or more, by the finite series that whole degrees of freedom allow."""
    half = value / 2
    if half <= 0:
        return 1.0
    powers = (degrees % 2 / 2 + step for step in range(degrees // 2))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, series + (erfc(sqrt(half)) if degrees % 2 else 0))


@dataclass
class SeatSummary:
    name: str
    role: str
    won: bool
    decisions: int = 0
    thinking: float = 0.0
    dice: Dice = field(default_factory=Dice)

    @property
    def standing(self) -> str:
        return series(filter(None, (self.role, tr("winner") if self.won else "")))

    @property
    def time(self) -> str:
        if not self.decisions:
            return tr("No decisions")
        if not self.thinking:
            return plural("{n:,} decision", "{n:,} decisions", self.decisions)
        return plural(
            "Thought for {time} over {n:,} decision",
            "Thought for {time} over {n:,} decisions",
            self.decisions,
            time=duration(self.thinking),
        )


def seats(match: Match) -> list[SeatSummary]:
    winners = match.outcome.winners if match.outcome else ()
    summaries = [
        SeatSummary(name, match.options.role_name(role), seat in winners)
        for seat, (name, role) in enumerate(zip(match.names, match.state.roles, strict=True))
    ]
    for played in match.history:
        match played.step:
            case Move(seat=seat):
                summaries[seat].decisions += 1
                summaries[seat].thinking += played.seconds
            case ChanceStep(Throw(owner=int(owner)) as throw, result):
                summaries[owner].dice.add(throw, result)
    return summaries


def notes(match: Match) -> list[str]:
    return [tr("Step {step}: {text}", step=n.step, text=n.text) for n in notes_for(match, None)]


def edits(match: Match) -> list[str]:
    """As every seat was told of them."""
    return [
        tr("Step {step}: {text}", step=number, text=tell(match.game, played.events[0], match.names))
        for number, played in enumerate(match.history, start=1)
        if isinstance(played.step, Edit)
    ]


def feedback(match: Match) -> Iterable[str]:
    for given in match.details.feedback:
        who = tr("Onlooker") if given.seat is None else match.names[given.seat]
        stars = tr("{rating} of 5.", rating=given.rating) if given.rating else ""
        yield labelled(who, prose(stars, given.comment)).rstrip()
