"""Why a step is refused, as a kind and its values. The words are looked up last."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from boardgames.core.errors import IllegalStepError
from boardgames.core.language import later, tr
from boardgames.core.text import listing

Value = str | int | bool | list[str] | list[int]


class Wording(NamedTuple):
    """A template, or a function of the values; and the number of the rule, if it has one."""

    words: str | Callable[..., str]
    rule: str = ""

    def fill(self, values: Mapping[str, object]) -> str:
        return self.words.format(**values) if isinstance(self.words, str) else self.words(**values)


SHARED = {
    "no_such_seat": Wording(later("there is no seat {seat}; seats are 0-{last}")),
    "game_over": Wording(later("the game is over ({reason})")),
    "others_to_move": Wording(
        lambda seats: tr("the game waits for seat {seats}", seats=listing(seats))
    ),
    "chance_is_due": Wording(later("the game waits for a chance step ({purpose})")),
    "no_clock": Wording(later("no clock is running")),
    "not_your_turn": Wording(later("wait a moment: it is not your turn")),
    "not_your_throw": Wording(later("it is not your throw")),
    "too_late": Wording(later("that came too late: the game has moved on")),
    "host_is_away": Wording(later("the host is not there at the moment")),
    "in_recess": Wording(later("wait a moment: the referee has stopped the game")),
    "host_referees": Wording(later("only the host can be the referee")),
    "fixed_rule": Wording(later("option {option} cannot change mid-game")),
    "would_end": Wording(later("that would end the game at once. {ending}")),
    "bad_rule": Wording("{reason}"),
    "by_host": Wording("{reason}"),
}


class RefusedError(IllegalStepError):
    """Rules raise it bare. `Match` adds the game's `wordings` on its way out."""

    def __init__(self, kind: str, /, **values: Value) -> None:
        super().__init__(kind)
        self.kind, self.values = kind, values
        self.wordings: Mapping[str, Wording] = {}
        self.preface = ""

    @property
    def _wording(self) -> Wording:
        bare = Wording(lambda **values: f"{self.kind.replace('_', ' ')} {values or ''}".strip())
        return self.wordings.get(self.kind) or SHARED.get(self.kind) or bare

    @property
    def reason(self) -> str:
        """For a player at the table, who has no use for the rule's number."""
        return self._wording.fill(self.values)

    def __str__(self) -> str:
        rule = self._wording.rule
        return self.preface + self.reason + (f" ({rule})" if rule else "")

    def __reduce__(self) -> tuple[type[IllegalStepError], tuple[str]]:
        return IllegalStepError, (str(self),)  # functions cannot follow it out of a worker


def reason_of(error: Exception) -> str:
    return error.reason if isinstance(error, RefusedError) else str(error)
