"""The strong bot: the real rules up to the next main throw, and `outlook` from there on."""

from typing import NamedTuple

from boardgames.games.corridor.bots.evaluation import SURE, Outlook, outlook, pace_of, pursuers
from boardgames.games.corridor.bots.hands import chance_with_hands
from boardgames.games.corridor.rules.danger import outcomes
from boardgames.games.corridor.rules.position import Phase, Position
from boardgames.games.corridor.rules.resolution import Resolution
from boardgames.games.corridor.rules.state import SURVIVOR_WINS

_TOKEN_PRICE = 350  # the last token is worth the survivor's chance × squares to go ÷ this
_HIGH_DIE = 5


class Style(NamedTuple):
    """The tastes that `strong` can be given. A liking is in points of the survivor's chance."""

    stride: int = 0  # the survivor's liking for each square gained
    card: int = 0  # and for drawing a card
    chases: bool = False  # the monster rerolls all but a high die that falls short, at any price
    thrift: int = 1  # how many times its worth the monster takes a token to be


def best_square(position: Position, style: Style) -> int:
    """The legal square with the best chance of winning, tastes added; the furthest of equals."""
    table = outlook(position.options)

    def worth_of(square: int) -> int:
        resolution = Resolution(position)
        resolution.move(square)
        liking = style.stride * square + style.card * position.draws_on(square)
        return _chance(resolution.now, table) + liking * SURE // 100

    return max(reversed(position.legal_squares()), key=worth_of)


def should_reroll(position: Position, style: Style) -> bool:
    """Whether a second throw gains the monster more than its token might gain later."""
    if style.chases and position.steps < _HIGH_DIE:
        return position.monster.square + position.steps < position.square
    table = outlook(position.options)
    keeping, rerolling = Resolution(position), Resolution(position)
    keeping.keep()
    rerolling.reroll()
    kept, rerolled = _chance(keeping.now, table), _chance(rerolling.now, table)
    to_go = position.options.door - position.square
    price = rerolled * to_go // (_TOKEN_PRICE * position.monster.rerolls)
    return kept - rerolled > price * style.thrift


def _chance(now: Position, table: Outlook) -> int:
    """The survivor's, out of `SURE`."""
    pace = pace_of(now)
    match now.phase:
        case Phase.OVER:
            return SURE if now.reason in SURVIVOR_WINS else 0
        case Phase.TURN_DIE if not now.held_die:
            return table.before_turn(now.square, now.leading_monster, pace)
        case Phase.HAND_DICE | Phase.PICK_DIE:
            return chance_with_hands(now)
        case Phase.BONUS_DIE:
            return table.before_bonus(now.square, now.leading_monster, pace)
        case Phase.MOVE:  # after a swapped die
            return table.before_monsters(now.square + now.steps, now.leading_monster, pace)
        case Phase.KEEP_OR_REROLL:
            keeping = Resolution(now)
            keeping.keep()
            return _chance(keeping.now, table)
        case Phase.MONSTER_DIE if not now.held_die:
            pack, lead = pursuers(now, now.square), now.leading_monster
            return table.pursued(now.square, lead, pace, pack, misses_turn=now.misses > 0)
        case _:
            return sum(
                _chance(after, table) * odds.numerator // odds.denominator
                for odds, after in outcomes(now)
            )
