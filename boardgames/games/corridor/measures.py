"""What the lab counts in games of Dorm Escape."""

from collections.abc import Callable, Iterator, Sequence

from boardgames.core.language import later
from boardgames.core.measures import Mark, Measure, Sample
from boardgames.games.corridor.drawing import Building, squares_across
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import card_name
from boardgames.games.corridor.rules.events import (
    CardDrawn,
    CorridorEvent,
    Moved,
    Thrown,
    TurnMissed,
    Used,
)
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Position
from boardgames.games.corridor.rules.state import SURVIVOR_WINS, CorridorState

Events = Sequence[CorridorEvent]

_SQUARES_A_ROW = 14  # on the map, roughly
_ANY_CARD = later("Any card", context="corridor")
_ROUNDS = tuple(str(number) for number in range(1, 21))  # few games last longer


def _row(square: int) -> str:
    return later("square {square}", square=square)


def _corridor(options: CorridorOptions) -> list[Mark]:
    door = options.door
    across = squares_across(door, rows=max(2, round(door / _SQUARES_A_ROW)))
    areas = Building(door, across, cell=1, band=1, middle=(0, 0)).squares
    spots = [(left + width / 2, top + height / 2) for left, top, width, height in areas]
    way = [Mark("", (spots[square], spots[square + 1])) for square in range(door)]
    squares = [Mark(_row(square), (spots[square],), str(square)) for square in range(door)]
    return [*way, *squares, Mark("", (spots[door],), later("door", context="corridor"))]


def _deaths(options: CorridorOptions, events: Events, state: CorridorState) -> Iterator[Sample]:
    end = state.position
    if end.reason and end.reason not in SURVIVOR_WINS:
        yield Sample(_row(end.square), 1)


def _deciders(options: CorridorOptions, events: Events, state: CorridorState) -> Iterator[Sample]:
    if card := _deciding_card(events, state.position):
        yield Sample(card_name(options.cards[card].title), 1)


def _deciding_card(events: Events, end: Position) -> str:
    """The card without which the game would have gone on after its last throw, if there is one."""
    if end.reason in ("", "timeout"):
        return ""
    drawn = [event.card for event in events if type(event) is CardDrawn and not event.void_by]

    def last_that(does: Callable[[do.AnyEffect], bool]) -> str:
        cards = end.options.cards
        return next((c for c in (*reversed(drawn), *cards) if any(map(does, cards[c].effects))), "")

    def paced(way: str) -> str:
        return last_that(lambda e: isinstance(e, do.Pace) and (e.who, e.way) == ("survivor", way))

    runs = [event for event in events if type(event) is Moved and event.seat == end.survivor]
    if end.reason in ("pipe", "infected") or (end.reason == "door" and runs[-1].by_card):
        return drawn[-1]
    throw = next((event for event in reversed(events) if isinstance(event, Thrown | Used)), None)
    if throw is None:  # a referee gave the steps
        return ""
    gain = sum(change for change in throw.changes if change > 0)
    if end.reason == "door":
        return (
            paced("more") if gain and runs[-1].start + throw.value - gain < end.options.door else ""
        )
    if end.reason == "failed_escape" and isinstance(throw, Thrown):
        rested = runs.pop().start + int(throw.faces[0]) + gain
        if rested >= min(end.monster.square + 1, end.options.door):
            return paced("fewer")
    if runs and runs[-1].by_card and runs[-1].end <= runs[-1].start > end.monster.square:
        return last_that(
            lambda e: isinstance(e, do.Move) and (e.who, e.way) == ("survivor", "back")
        )
    return ""


def _wins_by_card(options: CorridorOptions, events: Events, state: CorridorState) -> list[Sample]:
    reason = state.position.reason
    if not reason:
        return []
    played = {event.card for event in events if type(event) is CardDrawn and not event.void_by}
    won = int(reason in SURVIVOR_WINS)
    return [
        Sample(card_name(card.title), won, out_of=1)
        for name, card in options.cards.items()
        if name in played
    ]


def _wins_by_first_card(
    options: CorridorOptions, events: Events, state: CorridorState
) -> list[Sample]:
    """Which card comes first is pure chance, so unlike later ones it owes nothing to the game."""
    drawn = (e.card for e in events if type(e) is CardDrawn and e.deck == "corridor")
    card, reason = next(drawn, None), state.position.reason
    rows = (card_name(options.cards[card].title), _ANY_CARD) if card and reason else ()
    return [Sample(row, int(reason in SURVIVOR_WINS), out_of=1) for row in rows]


def _leads(options: CorridorOptions, events: Events, state: CorridorState) -> Iterator[Sample]:
    survivor, rounds = state.position.survivor, iter(_ROUNDS)
    square, pursuer = options.head_start, 0
    for event in events:
        if type(event) is Moved:
            if event.seat == survivor:
                square = event.end
            else:
                pursuer = max(pursuer, event.end)
        elif _opens_a_round(event, survivor) and (row := next(rounds, None)):
            yield Sample(row, square - pursuer, out_of=1)


def _opens_a_round(event: CorridorEvent, survivor: int | None) -> bool:
    if type(event) is Thrown:
        return event.purpose == "turn"
    return isinstance(event, TurnMissed | Used) and event.seat == survivor


MEASURES = (
    Measure(
        later("Where survivors die"),
        later("The share of games that the survivor loses on this square."),
        _deaths,
        marks=_corridor,
    ),
    Measure(
        later("Cards that decide the game"),
        later(
            "The share of games that a card ends: outright, or because the last throw would not "
            "have ended the game without it."
        ),
        _deciders,
    ),
    Measure(
        later("Survivor’s wins after each card"),
        later(
            "How often the survivor wins the games in which this card takes effect. A survivor "
            "who lasts longer meets more cards, so compare the cards with each other."
        ),
        _wins_by_card,
        per_game=False,
        charted=False,  # even a card that does nothing stands well above the survivor's wins
    ),
    Measure(
        later("Survivor’s wins by the first corridor card"),
        later(
            "Chance alone picks that card, so a gap from “Any card” beyond the interval is the "
            "card’s doing. For what a card does to the balance, ask the lab “Why”."
        ),
        _wins_by_first_card,
        per_game=False,
        caveat=later("compare with “Any card”"),
    ),
    Measure(
        later("Survivor’s lead by round"),
        later(
            "Squares ahead of the nearest monster as a round begins, in the games that get so far."
        ),
        _leads,
        unit="number",
        per_game=False,
        rows=lambda options: _ROUNDS,
    ),
)
