"""What a challenge of Dorm Escape can ask for. Each target is a number of rounds."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import astuple

from boardgames.core.game import Action
from boardgames.core.goals import Goal, Goals
from boardgames.core.language import tr
from boardgames.core.text import capital, prose
from boardgames.games.corridor.bots import hands
from boardgames.games.corridor.rules.actions import CorridorAction, Keep
from boardgames.games.corridor.rules.effects import Draw, End
from boardgames.games.corridor.rules.options import DICE_IN_HAND
from boardgames.games.corridor.rules.position import FACES, Phase, Position
from boardgames.games.corridor.rules.state import SURVIVOR_WINS, CorridorState
from boardgames.games.corridor.text import hints

_REACH = FACES[-1] + 2  # in a round, with Chocolate


class _WithinRounds(Goal[CorridorState]):
    @property
    def _last(self) -> int:
        return self.start.length + int(self.target) - 1

    def _is_past(self, now: Position) -> bool:
        """Whether the last round is over, but for a card that cannot end the game."""
        if (now.round, now.turn) == (self._last, len(now.monsters)) and now.by_monster:
            cards = (now.options.cards[name] for name, n in now.options.deck(now.deck) if n)
            return not any(card.does(End) or card.does(Draw) for card in cards)
        return now.round > self._last

    def _survives(self, state: CorridorState) -> bool | None:
        now = state.position
        return now.reason in SURVIVOR_WINS if now.phase is Phase.OVER else None

    def key(self, state: CorridorState) -> Hashable:
        return astuple(state.position)[1:]  # all but the options

    def obvious(self) -> Sequence[Action]:
        actions = self.start.legal_actions(self.seat)
        return [Keep() if Keep() in actions else actions[-1]]

    def reason(self, action: CorridorAction, end: CorridorState) -> str:
        return capital(hints.reason(self.start.position, action))


class Door(_WithinRounds):
    kind = "door"

    @classmethod
    def targets(cls, state: CorridorState, seat: int) -> Iterable[str]:
        now = state.position
        return ["2"] * (seat == now.survivor and now.options.door - now.square <= 2 * _REACH)

    @property
    def task(self) -> str:
        return tr("get out by the end of your turn in round {round}", round=self._last)

    @property
    def hint(self) -> str:
        return tr("Count what your next move needs from each square, and what a card could add.")

    def reason(self, action: CorridorAction, end: CorridorState) -> str:
        was, now = (sum(m.overtakes for m in each.position.monsters) for each in (self.start, end))
        lift = tr("Being overtaken helps: the escape and its bonus are two more throws.") * (
            now > was
        )
        return prose(super().reason(action, end), lift)

    def result(self, state: CorridorState) -> bool | None:
        now = state.position
        is_late = (now.round, now.turn) > (self._last, 0)
        return False if is_late and not now.reason else self._survives(state)


class Last(_WithinRounds):
    kind = "last"

    @classmethod
    def targets(cls, state: CorridorState, seat: int) -> Iterable[str]:
        now = state.position
        is_close = seat == now.survivor and now.square - now.leading_monster <= _REACH
        return ["2"] * is_close

    @property
    def task(self) -> str:
        return tr("stay free to the end of round {round}", round=self._last)

    @property
    def hint(self) -> str:
        if self.start.position.options.dice_in_hand:
            return tr("Work out the next round too: which numbers will each of you have left?")
        return tr("The odds on the squares count one throw. A card can put off the second.")

    def result(self, state: CorridorState) -> bool | None:
        now = state.position
        return True if self._is_past(now) and not now.reason else self._survives(state)


class Catch(_WithinRounds):
    kind = "catch"

    @classmethod
    def targets(cls, state: CorridorState, seat: int) -> Iterable[str]:
        now = state.position
        return ["2"] * (seat != now.survivor and now.square - now.leading_monster <= 2 * _REACH)

    @property
    def task(self) -> str:
        return tr("stop the survivor by the end of round {round}", round=self._last)

    @property
    def hint(self) -> str:
        return tr(
            "See where the survivor can land next, and be ready for every one of those squares."
        )

    def obvious(self) -> Sequence[Action]:
        now = self.start.position
        return [*super().obvious(), *([hands.by_rule_of_thumb(now)] if hands.is_due(now) else [])]

    def result(self, state: CorridorState) -> bool | None:
        survives = self._survives(state)
        return (
            (False if self._is_past(state.position) else None) if survives is None else not survives
        )


GOALS = Goals((Door, Last, Catch), seams=[{}, DICE_IN_HAND.options, DICE_IN_HAND.options])
