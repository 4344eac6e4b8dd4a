"""Everything that there is to know about a chase, and what can be read from it directly."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.effects import Deck, Side
from boardgames.games.corridor.rules.options import CorridorOptions

SURVIVOR, MONSTER = "survivor", "monster"
FACES = range(1, 7)
HAND_DICE = 2
SECONDS_A_TURN = 10  # on the simulated clock


class Phase(StrEnum):
    """What is awaited."""

    ROLE_DIE = "role die"
    TURN_DIE = "turn die"
    MOVE = "move"
    MONSTER_DIE = "monster die"
    KEEP_OR_REROLL = "keep or reroll"
    SECOND_DIE = "second die"
    ESCAPE_DIE = "escape die"
    BONUS_DIE = "bonus die"
    CARD = "card"
    DISTANCE_DIE = "distance die"
    SWAP_DIE = "swapped die"
    HAND_DICE = "dice for the hand"
    PICK_DIE = "pick a die"
    OVER = "over"


LastsT = TypeVar("LastsT", bound=do.Lasts)

_TURN_PHASES = frozenset((Phase.TURN_DIE, Phase.MONSTER_DIE))
STEP_PHASES = _TURN_PHASES | {Phase.ESCAPE_DIE, Phase.BONUS_DIE}
_CARD_PHASES = frozenset((Phase.CARD, Phase.DISTANCE_DIE))
_MONSTER_PHASES = frozenset((Phase.MONSTER_DIE, Phase.KEEP_OR_REROLL, Phase.SECOND_DIE))


def hand_of(dice: Sequence[int]) -> list[int]:
    """C21: their tops and their bottoms."""
    return sorted([*dice, *(FACES[-die] for die in dice)])


class Monster(Struct, frozen=True):
    seat: int
    square: int = 0
    marker: int = 0
    overtakes: int = 0
    misses: int = 0  # turns
    rerolls: int = 0
    delayed_by: str = ""  # the card that they are missed for


class Lasting(Struct, frozen=True):
    """A card's effect that is running."""

    card: str
    effect: do.Lasts
    left: int  # throws; or for a shield, its last round

    def holds(self, round_number: int) -> bool:
        return round_number <= self.left or not isinstance(self.effect, do.Shield)


class Position(Struct):
    """Changed only by `Resolution`, which works on a copy."""

    options: CorridorOptions
    phase: Phase = Phase.ROLE_DIE
    contenders: tuple[int, ...] = ()  # the seats still throwing for roles
    role_dice: tuple[int, ...] = ()  # theirs so far, two each
    survivor: int | None = None
    square: int = 0
    monsters: tuple[Monster, ...] = ()  # in turn order
    round: int = 0
    turn: int = 0  # 0 is the survivor's, then each monster's
    turns_done: int = 0
    misses: int = 0  # turns
    delayed_by: str = ""
    lasting: tuple[Lasting, ...] = ()
    held: tuple[int, int] = (0, 0)  # swapped dice that wait for the survivor, and for a monster
    hands: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())  # the survivor's and the monster's
    again: bool = False  # the awaited die is a second try, which stands
    steps: int = 0  # thrown, and not yet moved
    deck: Deck = "corridor"  # of the card that is awaited or being resolved
    by_monster: bool = False  # it was drawn at the end of a monster's turn
    chained: bool = False  # or for another card
    card: str = ""  # the one that is being resolved
    pending: tuple[do.AnyEffect, ...] = ()  # what it has yet to do
    resumes: Phase | None = None  # after a card that the referee has played
    reason: str = ""

    @property
    def monster(self) -> Monster:
        """The monster whose turn it is."""
        return self.monsters[self.turn - 1]

    @property
    def leading_monster(self) -> int:
        """The highest square that a monster is on."""
        first, last = self.monsters[0].square, self.monsters[-1].square  # there are two at most
        return first if first > last else last

    @property
    def actor(self) -> int:
        """The seat that throws, draws or chooses next."""
        if self.survivor is None:
            return self.contenders[len(self.role_dice) // 2]
        if self.phase is Phase.HAND_DICE:
            return self.monsters[0].seat if self.hands[0] else self.survivor
        if self.side == "monsters" or (self.by_monster and self.phase in _CARD_PHASES):
            return self.monster.seat
        if self.phase is Phase.SWAP_DIE and not self.turn:
            return self.monsters[0].seat
        return self.survivor

    @property
    def side(self) -> Side:
        """Whose steps the awaited die is for."""
        picks = self.turn and self.phase is Phase.PICK_DIE
        return "monsters" if picks or self.phase in _MONSTER_PHASES else "survivor"

    def pawns(self, who: do.Who) -> list[int]:
        """Monsters by their places in the round. Of two on one square, the first is in front."""
        pawns = list(range(1, len(self.monsters) + 1))
        if who == "monsters":
            return pawns
        pawns.sort(key=lambda pawn: -self.monsters[pawn - 1].square)
        return pawns[:1] if who == "leader" else pawns[-1:]

    def running(self, kind: type[LastsT], side: Side | None = None) -> list[LastsT]:
        return [
            effect
            for each in self.lasting
            if isinstance(effect := each.effect, kind) and getattr(effect, "who", None) == side
        ]

    def pace_changes(self, side: Side = "survivor") -> tuple[int, ...]:
        """C4: what is added to that side's next die."""
        return tuple(sorted([each.change for each in self.running(do.Pace, side)], reverse=True))

    @property
    def held_die(self) -> int:
        """C20: the swapped die that stands for the awaited throw, if there is one."""
        return self.held[self.turn > 0] if self.phase in _TURN_PHASES else 0

    @property
    def will_swap(self) -> bool:
        return self.phase in _TURN_PHASES and not any(self.held) and bool(self.running(do.Swap))

    def ways(self) -> list[int]:
        """In how many of 36 cases each face is the one that the awaited throw moves by."""
        if self.held_die:
            return [36 * (die == self.held_die) for die in FACES]
        rerolls = [] if self.again or self.will_swap else self.running(do.Reroll, self.side)
        stands = [not any(each.hits(die) for each in rerolls) for die in FACES]
        return [6 * each + stands.count(False) for each in stands]

    @property
    def effects(self) -> list[str]:
        """The cards that are at work on the survivor."""
        own = (e.card for e in self.lasting if getattr(e.effect, "who", "") != "monsters")
        return list(dict.fromkeys([*own, *filter(None, [self.delayed_by] * (self.misses > 0))]))

    def steps_for(self, die: int, side: Side = "survivor") -> int:
        return max(0, die + sum(self.pace_changes(side))) if self.lasting else die

    @property
    def steps_to_escape(self) -> int:
        """C9: to get beyond the overtaking monster, or onto the door."""
        return min(self.monster.square + 1, self.options.door) - self.square

    def legal_squares(self, steps: int | None = None) -> list[int]:
        """C5, in rising order: for the steps that were thrown, or for others."""
        steps = self.steps if steps is None else steps
        door, behind = self.options.door, self.leading_monster
        lowest, highest = self.square - steps, self.square + steps
        stride = 2 if self.options.split_moves else max(1, 2 * steps)
        squares = [end for end in range(lowest, highest + 1, stride) if behind < end < door]
        if behind < door <= highest:
            squares.append(door)
        return squares

    def draws_on(self, square: int) -> bool:
        """C6: whether a move to `square` draws a card."""
        return square != self.square and bool(self.options.draw_at(square))

    def ward_against(self, card: str) -> str:
        """C13: the card that makes this one void now, if any."""
        kind = self.options.cards[card].kind
        for each in self.lasting:
            if isinstance(each.effect, do.Shield) and each.effect.against == kind:
                return each.card
        return ""

    @property
    def simulated_seconds_left(self) -> int:
        return 60 * self.options.time_limit_minutes - SECONDS_A_TURN * self.turns_done
