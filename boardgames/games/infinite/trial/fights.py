"""Whether a card is worth its cost, by fights against the stock cards at equal points."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log
from random import Random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from boardgames.bots import loop
from boardgames.core.chance import seeded_number
from boardgames.core.errors import OptionError
from boardgames.core.game import Outcome
from boardgames.core.language import later, plural, tr
from boardgames.core.text import labelled, prose
from boardgames.games.infinite.bots import greedy
from boardgames.games.infinite.content.cards import Card, Character, Deck, Effect, Entry
from boardgames.games.infinite.content.library import Library, stock
from boardgames.games.infinite.content.limits import called
from boardgames.games.infinite.content.scenarios import Scenario, StartingUnit, Team
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.actions import Done, InfiniteAction, Play
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Phase, Position
from boardgames.games.infinite.rules.state import InfiniteState
from boardgames.games.infinite.trial.armies import Armies, armies_for, has_aura
from boardgames.lab.stats import wilson_interval

FIGHTS = 400  # at most

_MAP = "ruins"
_ROUNDS = 10
_CONTACT = 7  # a gap between the armies that is closed within the round
_FAIR = log(1.25)  # a fair card is worth from four fifths to five quarters of its cost
STEEPNESS = 6.6  # measured: the rise in the log-odds of a win with the log of an army's points
_LOOK_EVERY = 100  # fights; looking more often would stop on more lucky streaks
_BARGAIN, _FAIRLY_PRICED, _POOR = later("A bargain"), later("Fairly priced"), later("Poor value")


class Verdict(Struct, frozen=True):
    """The share of the fights won, a draw counting half, and its 95% interval."""

    share: float
    low: float
    high: float
    headline: str
    detail: str


def run(card: Card) -> Verdict:
    """A whole trial, which is the same every time."""
    for fault in card.faults():
        raise OptionError(labelled(called("card", card.name), fault))
    scores: list[float] = []
    while not finished(card, scores):
        scores.append(fight(card, len(scores)))
    return verdict(card, scores)


def finished(card: Card, scores: Sequence[float]) -> bool:
    """Whether to stop. A clear case does not need all the fights."""
    if len(scores) >= FIGHTS:
        return True
    if len(scores) % _LOOK_EVERY:
        return False
    return verdict(card, scores).headline in (_BARGAIN, _FAIRLY_PRICED, _POOR)


def fight(card: Card, number: int) -> float:
    """1 if the side with this legal card wins, 0.5 for a draw, and 0 if it loses."""
    rng = stream(number)
    return play_out(card, armies_for(card, rng), number % 2, rng)


def play_out(card: Card, armies: Armies, seat: int, rng: Random) -> float:
    """The score of `armies.ours`, which takes that seat."""
    end, _ = loop.play(
        _opening(card, armies, seat, rng),
        lambda state, mover: state.after_action(mover, _choice(state, mover, rng))[0],
        lambda state, chance: state.after_chance(chance.pick(rng.getrandbits(64)))[0],
    )
    waiting = end.waiting
    assert isinstance(waiting, Outcome)
    return float(seat in waiting.winners) if waiting.winners else 0.5


def stream(number: int) -> Random:
    return Random(seeded_number(0, "trial", number))


def _opening(card: Card, armies: Armies, seat: int, rng: Random) -> InfiniteState:
    """Both armies in front of their hubs, with no cards to come but a hub effect on trial."""
    scenery = stock().map(_MAP).scenery
    units = []
    for side, army in ((seat, armies.ours), (1 - seat, armies.theirs)):
        near = [cell for cell in board.landing_order(board.ENTRIES[0][2]) if cell not in scenery]
        for member, cell in zip(army, rng.sample(near[: len(army)], len(army)), strict=True):
            units.append(StartingUnit(member, "B" if side else "A", board.turned(cell, 3 * side)))
    for_hub = isinstance(card, Effect) and card.kind != "equip"
    teams = tuple(Team(card.cost if for_hub and n == seat else 0, income=0) for n in range(2))
    scenario = Scenario("trial", "Trial", "two_teams", _MAP, _ROUNDS, teams, units=tuple(units))
    decks = Deck("ours", "Ours", (Entry(1, card),) if for_hub else ()), Deck("theirs", "Theirs", ())
    # Not through `read`, which would refuse decks this small.
    options = InfiniteOptions(
        decks="theirs,ours" if seat else "ours,theirs",
        scenario=scenario.id,
        content=Library(decks=decks, scenarios=(scenario,)),
    )
    state = InfiniteState.opening(options)
    equipped = {n + 1: replace(state.position.units[n + 1], equipment=card) for n in armies.bearers}
    position = replace(state.position, units=state.position.units | equipped)
    # Only a hub effect is there to be drawn.
    start = {"seats": (seat,)} if for_hub else {"phase": Phase.FIRST_DIE}
    return replace(state, position=replace(position, **start))


def _choice(state: InfiniteState, seat: int, rng: Random) -> InfiniteAction:
    if state.position.phase is not Phase.DEPLOY:
        return greedy.choose(state.view(seat, ()), state.legal_actions(seat), rng)
    # The bot would play a hub effect at once, and spend a round of it on the march.
    hand = state.cards[seat].hand
    return Play(hand[0], 1) if hand and _gap(state.position) <= _CONTACT else Done()


def _gap(position: Position) -> int:
    units = position.units.values()
    return min(board.distance(a.cell, b.cell) for a in units for b in units if a.team != b.team)


def verdict(card: Card, scores: Sequence[float]) -> Verdict:
    """What the scores so far, in any order, say about the card's price."""
    if not scores:
        return Verdict(0.5, 0.0, 1.0, tr("Too early to tell"), tr("No fight has ended yet."))
    share, fights = fmean(scores), len(scores)
    # Counting in halves is for whole numbers only: an odd draw widens the interval both ways.
    low = wilson_interval(int(sum(scores)), fights)[0]
    high = wilson_interval(int(sum(scores) + 0.5), fights)[1]
    margin = _fair_margin(card)
    headline = _headline(low, high, 0.5 - margin, 0.5 + margin)
    vague = high - low > 2 * margin  # then `Fairly priced` cannot be shown, even if it is true
    if not headline or (vague and abs(share - 0.5) <= margin):
        headline = tr("Too early to tell") if fights < FIGHTS else tr("Too close to tell")
    detail = [
        plural(
            "{army} won {share:.0%} of {n} fight against stock cards of equal points (likely "
            "{low:.0%}–{high:.0%}).",
            "{army} won {share:.0%} of {n} fights against stock cards of equal points (likely "
            "{low:.0%}–{high:.0%}).",
            fights,
            army=_side(card),
            share=share,
            low=low,
            high=high,
        ),
        tr(
            "At a fair price it would win {low:.0%}–{high:.0%}.",
            low=0.5 - margin,
            high=0.5 + margin,
        ),
    ]
    if fights >= FIGHTS and vague and headline not in (_BARGAIN, _POOR):
        detail.append(
            tr("It is so small a part of an army that only a large error in its price shows.")
        )
    return Verdict(share, low, high, headline, prose(*detail))


def _headline(low: float, high: float, least: float, most: float) -> str:
    """Only what holds for the whole interval. `least` to `most` is a fair card's share."""
    if low > most:
        return _BARGAIN
    if high < least:
        return _POOR
    if low >= least:
        return _FAIRLY_PRICED if high <= most else tr("Fair or better")
    return tr("Fair or worse") if high <= most else ""


@lru_cache(maxsize=64)
def _fair_margin(card: Card) -> float:
    """How far from a half the share of a fair card can lie: less, the less of the army it is."""
    samples = [armies_for(card, stream(number)) for number in range(20)]
    stake = fmean(each.stake / sum(unit.cost for unit in each.theirs) for each in samples)
    return 1 / (1 + exp(-STEEPNESS * _FAIR * stake)) - 0.5


def _side(card: Card) -> str:
    if isinstance(card, Character):
        return tr("A mixed army with one copy") if has_aura(card) else tr("An army of copies")
    if card.kind == "equip" and not has_aura(card):
        return tr("A mixed army with copies on its one or two best bearers")
    if "income" in card.parts:
        return tr("A mixed army with one copy, and its income paid in advance,")
    return tr("A mixed army with one copy")
