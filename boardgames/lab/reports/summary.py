"""What one game came to: result, time, and the dice against what fair dice would give."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import erfc, exp, lgamma, log, sqrt

from boardgames.core.chance import TOTAL, Result, Throw, total_of
from boardgames.core.edits import tell
from boardgames.core.match import ChanceStep, Edit, Match, Move
from boardgames.core.snapshot import Snapshot, notes_for
from boardgames.core.text import counted, listing

_FEWEST_EXPECTED = 2  # of every face, below which the chi-squared test is too rough


def result_title(match: Match) -> str:
    if not match.outcome:
        return "Unfinished"
    winners = match.outcome.winners
    if not winners:
        return "Nobody wins"
    return f"{listing(match.names[seat] for seat in winners)} {'win' if winners[1:] else 'wins'}"


def result_detail(match: Match) -> str:
    length = counted(match.length, match.game.length_unit)
    if not match.outcome:
        return f"The game has run for {length}."
    return f"{match.game.ending(match.outcome.reason)} The game lasted {length}."


def duration(seconds: float) -> str:
    if seconds < 59.5:
        return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s"


def facts(match: Match) -> list[str]:
    """When and how the game was played."""
    details = match.details
    own = [
        what for what, typed in (("dice", details.own_dice), ("cards", details.own_cards)) if typed
    ]
    return [
        *([f"Begun {details.started[:16].replace('T', ' at ')}"] if details.started else []),
        f"Played for {duration(match.elapsed)}" if match.elapsed else "Not timed",
        f"Players’ own {listing(own)}" if own else "The app’s dice",
        *(["Practice"] if details.practice else []),
        *(["Edited by a referee"] if match.is_edited else []),
    ]


def house_rules(match: Match | Snapshot) -> list[str]:
    """The set's name and reason, if it has them, then each changed option."""
    label = match.details.rules
    named = [f"{label.name}: {label.why}" if label.why else label.name] if label else []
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
            faces = "" if self.summed else "No dice thrown."
        elif surprise is None:
            faces = f"{dice} {'die' if dice == 1 else 'dice'}: too few to judge."
        else:
            often = "under 1" if surprise < 0.01 else f"about {100 * surprise:.0f}"
            faces = f"{dice} dice. Fair dice are this uneven, or more so, in {often}% of games."
        if not self.summed:
            return faces
        sums = f"{self.sum_rolled} against {self.sum_expected:g} expected"
        return f"{faces} {self.summed} dice typed as totals came to {sums}.".lstrip()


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
        return ", ".join(filter(None, (self.role, "winner" if self.won else "")))

    @property
    def time(self) -> str:
        if not self.decisions:
            return "No decisions"
        decisions = counted(self.decisions, "decision")
        return (
            f"Thought for {duration(self.thinking)} over {decisions}"
            if self.thinking
            else decisions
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
    return [f"Step {n.step}: {n.text}" for n in notes_for(match, None)]


def edits(match: Match) -> list[str]:
    """As every seat was told of them."""
    return [
        f"Step {number}: {tell(match.game, played.events[0], match.names)}"
        for number, played in enumerate(match.history, start=1)
        if isinstance(played.step, Edit)
    ]


def feedback(match: Match) -> Iterable[str]:
    for given in match.details.feedback:
        who = "Onlooker" if given.seat is None else match.names[given.seat]
        stars = f"{given.rating} of 5." if given.rating else ""
        yield " ".join(filter(None, (f"{who}:", stars, given.comment)))
