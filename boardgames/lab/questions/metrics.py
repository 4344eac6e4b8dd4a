"""The figures that every game has: who wins, how it ends, and how long it takes."""

from collections.abc import Sequence
from math import isfinite
from typing import Literal, NamedTuple

from boardgames.bots.choosing import RANDOM
from boardgames.bots.playout import quick_play
from boardgames.core.errors import OptionError
from boardgames.core.game import FORFEIT, Game
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.options import Options, plain_name
from boardgames.core.text import capital, listing, quote, titled
from boardgames.lab import stats
from boardgames.lab.reports.figures import Unit
from boardgames.lab.reports.wording import ending_name
from boardgames.lab.run.tally import Tally
from boardgames.lab.stats import Estimate

_LENGTHS = {"round": later("Length in rounds"), "throw": later("Length in throws")}


class Metric(NamedTuple):
    kind: Literal["seat", "role", "nobody", "ending", "length"]
    key: str  # as it is typed, and in JSON
    seats: tuple[int, ...] = ()  # of one team, for that kind
    name: str = ""  # from `later`, for the kinds that seats and roles do not name

    @property
    def label(self) -> str:
        match self.kind:
            case "seat":
                numbers = listing(seat + 1 for seat in self.seats)
                return plural("Seat {numbers}", "Seats {numbers}", len(self.seats), numbers=numbers)
            case "role":
                return tr_stored(titled(self.key))
        return capital(self.name)

    @property
    def unit(self) -> Unit:
        return "number" if self.kind == "length" else "share"

    @property
    def title(self) -> str:
        """For where it stands among figures of other kinds."""
        if self.kind == "ending":
            return tr("Ending: {name}", name=self.label)
        if self.kind == "nobody":
            return tr("Nobody wins")
        return (
            self.label
            if self.kind == "length"
            else tr("{side} wins", side=self.label, context="a share of games")
        )

    def of(self, tally: Tally) -> Estimate:
        if self.kind == "length":
            return stats.mean(tally.length_sums)
        return stats.share(self.hits(tally), tally.games)

    def hits(self, tally: Tally) -> int:
        """The games that count towards a share."""
        match self.kind:
            case "seat":
                return tally.wins[self.seats[0]]
            case "role":
                return tally.role_wins[self.key]
            case "nobody":
                return tally.undecided
        return tally.reasons[self.key]

    def difference(self, a: Tally, b: Tally) -> Estimate:
        if self.kind == "length":
            return stats.mean_difference(a.length_sums, b.length_sums)
        return stats.share_difference(self.of(a), self.of(b))


_NOBODY = Metric("nobody", "nobody", name=later("Nobody", context="lab"))


def _line_ups(tallies: Sequence[Tally]) -> list[tuple[str, ...]]:
    return sorted({roles for tally in tallies for roles, _, _ in tally.outcomes})


def seats(tallies: Sequence[Tally]) -> list[Metric]:
    """Those that every game had."""
    count = min(map(len, _line_ups(tallies)))
    return [Metric("seat", f"seat{n}", (n - 1,)) for n in range(1, count + 1)]


def roles(tallies: Sequence[Tally]) -> list[Metric]:
    names = dict.fromkeys(role for line_up in _line_ups(tallies) for role in line_up if role)
    return [Metric("role", name) for name in names]


def lopsided(tallies: Sequence[Tally]) -> bool:
    return any(tally.lopsided for tally in tallies)


def sides(tallies: Sequence[Tally]) -> list[Metric]:
    """Roles, unless one is missing from some games, or has more teams to win with than another."""
    by_role, line_ups = roles(tallies), _line_ups(tallies)
    apart = len(by_role) > 1 and all(
        {*each} == {m.key for m in by_role} for each in line_ups if any(each)
    )
    return by_role if apart and not lopsided(tallies) else seats(tallies)


def seats_tell_more(tallies: Sequence[Tally]) -> bool:
    """Whether seats are anything but the sides under other names."""
    line_ups = _line_ups(tallies)
    fixed = len(line_ups) == 1 and len(set(line_ups[0])) == len(line_ups[0])
    return not fixed and sides(tallies)[0].kind == "role"


def nobody(tallies: Sequence[Tally]) -> list[Metric]:
    return [_NOBODY] if any(tally.undecided for tally in tallies) else []


def endings(game: Game, tallies: Sequence[Tally] = ()) -> list[Metric]:
    """Those that came about, or all that can."""
    seen = {reason for tally in tallies for reason in tally.reasons} or game.endings
    known = dict.fromkeys((*game.endings, *sorted({*seen} - {FORFEIT}), FORFEIT))
    reasons = (reason for reason in known if reason in seen)
    return [Metric("ending", reason, name=ending_name(game, reason)) for reason in reasons]


def length(game: Game) -> Metric:
    return Metric("length", "length", name=_LENGTHS.get(game.length_unit, later("Length in turns")))


def offered(game: Game, options: Options) -> list[Metric]:
    """Before any game is played. Roles may be drawn during a game, so one is played to see."""
    bots = [RANDOM] * len(game.start(options).roles)
    sample = Tally()
    sample.add(0, quick_play(game, options, bots, 0))
    own = [*roles([sample]), length(game), *seats([sample]), _NOBODY]
    return [*own, *endings(game)]


def named(game: Game, options: Options, text: str) -> Metric:
    known, name = offered(game, options), plain_name(text).removesuffix("_wins")
    name = "length" if name.removesuffix("s") == game.length_unit else name.replace("seat_", "seat")
    for metric in known:
        if plain_name(metric.key) == name:
            return metric
    raise OptionError(
        tr(
            "unknown figure {name}; choose {names}",
            name=quote(text),
            names=listing((m.key for m in known), "or"),
        )
    )


def as_json(found: Estimate) -> dict[str, float | None]:
    return {name: value if isfinite(value) else None for name, value in found._asdict().items()}
