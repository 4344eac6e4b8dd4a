"""Everything that there is to know about a chase, and what can be read from it directly."""

from enum import StrEnum

from msgspec import Struct

from boardgames.games.corridor.rules.cards import CARDS, PUNISHMENT, Deck
from boardgames.games.corridor.rules.options import CorridorOptions

SURVIVOR, MONSTER = "survivor", "monster"
PACE_CHANGE = 2  # by Chocolate or Tired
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
    OVER = "over"


_CARD_PHASES = frozenset((Phase.CARD, Phase.DISTANCE_DIE))
_MONSTER_PHASES = frozenset((Phase.MONSTER_DIE, Phase.KEEP_OR_REROLL, Phase.SECOND_DIE))


class Monster(Struct, frozen=True):
    seat: int
    square: int = 0
    marker: int = 0
    overtakes: int = 0
    misses_turn: bool = False
    rerolls: int = 0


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
    misses_turn: bool = False
    chocolate: int = 0  # throws left
    tired: int = 0
    clover_until: int = 0  # its last round
    calendar_until: int = 0
    steps: int = 0  # thrown, and not yet moved
    deck: Deck = "corridor"  # of the card that is awaited or being resolved
    card: str = ""  # the one that awaits its distance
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
        if self.phase in _MONSTER_PHASES or (self.deck == "penalty" and self.phase in _CARD_PHASES):
            return self.monster.seat
        return self.survivor

    @property
    def pace_changes(self) -> tuple[int, ...]:
        """C4: what is added to the survivor's next die."""
        return (PACE_CHANGE,) * (self.chocolate > 0) + (-PACE_CHANGE,) * (self.tired > 0)

    @property
    def effects(self) -> list[str]:
        """The cards that are at work on the survivor."""
        running = {
            "chocolate": self.chocolate > 0,
            "tired": self.tired > 0,
            "clover": 0 < self.round <= self.clover_until,
            "calendar": 0 < self.round <= self.calendar_until,
            "shoelaces": self.misses_turn,
        }
        return [card for card, runs in running.items() if runs]

    def steps_for(self, die: int) -> int:
        return max(0, die + sum(self.pace_changes))

    @property
    def steps_to_escape(self) -> int:
        """C9: to get beyond the overtaking monster, or onto the door."""
        return min(self.monster.square + 1, self.options.door) - self.square

    def legal_squares(self) -> list[int]:
        """C5, in rising order."""
        steps, door, behind = self.steps, self.options.door, self.leading_monster
        lowest, highest = self.square - steps, self.square + steps
        stride = 2 if self.options.split_moves else max(1, 2 * steps)
        squares = [end for end in range(lowest, highest + 1, stride) if behind < end < door]
        if behind < door <= highest:
            squares.append(door)
        return squares

    def draws_on(self, square: int) -> bool:
        """C6: whether a move to `square` draws a card."""
        return square != self.square and self.options.is_special(square)

    def ward_against(self, card: str) -> str:
        """C13: the card that makes this one void now, if any."""
        if CARDS[card].kind == PUNISHMENT:
            return "clover" if self.round <= self.clover_until else ""
        return "calendar" if self.round <= self.calendar_until else ""

    @property
    def simulated_seconds_left(self) -> int:
        return 60 * self.options.time_limit_minutes - SECONDS_A_TURN * self.turns_done
