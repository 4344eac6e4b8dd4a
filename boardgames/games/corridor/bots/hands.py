"""Choosing with dice in hand (C21, C22): by a rule of thumb, or by playing both hands out."""

from functools import lru_cache

from boardgames.games.corridor.bots.evaluation import SURE, Stage, outlook, pace_of
from boardgames.games.corridor.rules.actions import CorridorAction, Move, Use
from boardgames.games.corridor.rules.danger import danger_of_steps, outcomes
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import FACES, Phase, Position
from boardgames.games.corridor.rules.resolution import Resolution
from boardgames.games.corridor.rules.state import SURVIVOR_WINS

Hand = tuple[int, ...]
_TURNS = 6  # that the model plays out at most
_PACE = 2


def is_due(now: Position) -> bool:
    return now.options.dice_in_hand and now.phase in (Phase.PICK_DIE, Phase.MOVE)


def by_rule_of_thumb(now: Position) -> CorridorAction:
    """The monster's likeliest blow, or else its highest die; the furthest square that it misses."""
    if now.side == "monsters":
        blows = {die: danger_of_steps(now, now.steps_for(die, "monsters")) for die in now.hands[1]}
        return Use(max(blows, key=lambda die: (blows[die].total, die)))
    hits = {now.leading_monster + now.steps_for(die, "monsters") for die in now.hands[1]}

    def appeal(square: int) -> tuple[bool, int]:
        return square == now.options.door or square not in hits, square

    if now.phase is Phase.MOVE:
        return Move(max(now.legal_squares(), key=appeal))
    ends = {die: now.legal_squares(now.steps_for(die)) for die in now.hands[0]}
    return Use(max(ends, key=lambda die: max(map(appeal, ends[die]))))


def by_search(now: Position) -> CorridorAction:
    """The real rules to the end of this turn, and the model from there on."""
    chances = _by_action(now)
    if now.side == "monsters":
        return min(reversed(chances), key=chances.__getitem__)
    return max(reversed(chances), key=chances.__getitem__)


def _by_action(now: Position) -> dict[CorridorAction, int]:
    chances: dict[CorridorAction, int] = {}
    for number in now.legal_squares() if now.phase is Phase.MOVE else now.hands[now.turn]:
        step = Resolution(now)
        (step.move if now.phase is Phase.MOVE else step.use)(number)
        chances[(Move if now.phase is Phase.MOVE else Use)(number)] = _chance(step.now)
    return chances


def _chance(now: Position) -> int:
    match now.phase:
        case Phase.OVER:
            return SURE * (now.reason in SURVIVOR_WINS)
        case Phase.HAND_DICE | Phase.PICK_DIE | Phase.BONUS_DIE:
            return chance_with_hands(now)
        case Phase.MOVE:
            return max(_by_action(now).values())
        case Phase.KEEP_OR_REROLL:
            keeping = Resolution(now)
            keeping.keep()
            return _chance(keeping.now)
    return sum(_chance(after) * odds.numerator // odds.denominator for odds, after in outcomes(now))


def chance_with_hands(now: Position, turns: int = _TURNS) -> int:
    """The survivor's, out of `SURE`, before a turn or a bonus throw."""
    model = _model(now.options, now.monsters[0].overtakes + 1 >= now.options.overtake_limit)
    place = (
        now.square,
        now.leading_monster,
        pace_of(now),
        now.monsters[0].marker + now.options.penalty_gap,
        *now.hands,
    )
    if now.phase is Phase.BONUS_DIE:
        return model.bonus(*place, turns)
    if now.turn:
        return model.monster(*place, turns, now.misses > 0)
    return model.survivor(*place, turns, now.monsters[0].misses > 0)


class _Model:
    """Both sides use their hands in the best order. Cards, and all beyond, count as in `outlook`.

    `due` is the square from which the monster draws its next penalty card.
    """

    def __init__(self, options: CorridorOptions, last_overtake: bool) -> None:
        self._options, self._table, self._last = options, outlook(options), last_overtake
        self.survivor = lru_cache(maxsize=20_000)(self._survivor)
        self.monster = lru_cache(maxsize=20_000)(self._monster)

    def _survivor(
        self,
        at: int,
        lead: int,
        pace: int,
        due: int,
        own: Hand,
        other: Hand,
        turns: int,
        again: bool = False,
    ) -> int:
        if not (own and turns) or at >= self._options.door:
            return self._beyond(self._table.before_turn, at, lead, pace, due, own, other)
        best, then = 0, self.survivor if again else self.monster
        for die in dict.fromkeys(own):
            steps, slower = _paced(die, pace)
            stride = 2 if self._options.split_moves else max(1, 2 * steps)
            for end in range(at + steps, max(lead, at - steps - 1), -stride):
                chance = then(end, lead, slower, due, _without(own, die), other, turns - 1)
                best = max(best, self._landed(chance, end, lead, slower) if end != at else chance)
        return best

    def _monster(
        self,
        at: int,
        lead: int,
        pace: int,
        due: int,
        own: Hand,
        other: Hand,
        turns: int,
        again: bool = False,
    ) -> int:
        if not other or at >= self._options.door:
            return self._beyond(self._table.before_monsters, at, lead, pace, due, own, other)
        worst, then, turns = SURE, self.monster if again else self.survivor, max(0, turns - 1)
        for die in dict.fromkeys(other):
            end, left = min(lead + die, self._options.door), _without(other, die)
            if end < min(at, due):
                worst = min(worst, then(at, end, pace, due, own, left, turns))
            elif end < at:
                chance = then(at, end, pace, end + self._options.penalty_gap, own, left, turns)
                worst = min(worst, self._punished(chance, at, end, pace))
            elif end == at or self._last:
                return 0
            else:
                runs = (_paced(face, pace) for face in FACES)
                escapes = (self.bonus(at + n, end, slower, due, own, left, 0) for n, slower in runs)
                worst = min(worst, sum(escapes) // len(FACES))
        return worst

    def bonus(
        self, at: int, lead: int, pace: int, due: int, own: Hand, other: Hand, turns: int
    ) -> int:
        if at <= lead and at < self._options.door:
            return 0
        runs = (_paced(face, pace) for face in FACES)
        chances = (
            self.survivor(at + n, lead, slower, due, own, other, turns) for n, slower in runs
        )
        return sum(chances) // len(FACES)

    def _beyond(
        self, stage: Stage, at: int, lead: int, pace: int, due: int, own: Hand, other: Hand
    ) -> int:
        """Squares make up for hands above or below the average, and for a card that is near."""
        door, gap = self._options.door, self._options.penalty_gap
        if at >= door:
            return SURE
        at = min(door - 1, max(1, at + (2 * sum(own) - 7 * len(own)) // 2))
        lead = max(0, min(at - 1, lead + (2 * sum(other) - 7 * len(other)) // 2))
        chance = stage(at, lead, pace)
        loss = chance - self._punished(chance, at, lead, pace)
        return min(SURE, max(0, chance - loss * (gap - 2 * max(1, due - lead)) // (2 * gap + 4)))

    def _landed(self, chance: int, *place: int) -> int:
        return _scaled(
            chance, self._table.before_monsters(*place), self._table.after_landing(*place)
        )

    def _punished(self, chance: int, *place: int) -> int:
        return _scaled(chance, self._table.before_turn(*place), self._table.punished(*place))


_model = lru_cache(maxsize=4)(_Model)


def _scaled(chance: int, plain: int, drawn: int) -> int:
    """A card takes the same share off the losses, or off the wins, as from `plain` to `drawn`."""
    if drawn > plain:
        return SURE - (SURE - chance) * (SURE - drawn) // (SURE - plain)
    return chance * drawn // plain if plain else chance


def _paced(die: int, pace: int) -> tuple[int, int]:
    sign = (pace > 0) - (pace < 0)
    return max(0, die + _PACE * sign), pace - sign


def _without(hand: Hand, die: int) -> Hand:
    place = hand.index(die)
    return hand[:place] + hand[place + 1 :]
