"""What Dorm Escape's tooltips say."""

from collections.abc import Sequence

from boardgames.core.text import counted
from boardgames.games.corridor.rules.cards import CARDS, Deck
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Position
from boardgames.games.corridor.text.names import monster_title

ROLE_OPEN = "Everyone throws two dice. The highest sum is the survivor, and the rest are monsters."
ROUND = "In each round the survivor moves first, and then each monster."
NO_CARD = "The card that was drawn last will lie here."
NO_EFFECTS = "Cards that last for a while are listed here, with what they have left."
CARD_SQUARE = "A card square: the survivor draws a corridor card by ending a move here."
DOOR = "The door: the survivor wins by reaching it, with steps to spare or not."
SURVIVOR = (
    "The survivor wins by reaching the door, and must end every move in front of the monsters."
)
_DECKS: dict[Deck, str] = {
    "corridor": "The survivor draws from it on a card square.",
    "penalty": "Monsters draw its punishments as they get past their markers.",
}
_FINE_PRINT = {
    "tailwind": "A die says how far. A card square that it ends on draws nothing.",
    "trip": "A second Trip before that turn adds nothing.",
    "clover": "It starts as it is drawn. Effects that already run go on.",
    "chocolate": "Escape and bonus throws count. Tired cancels it out.",
    "pipe": "Only Calendar stops it.",
    "shoelaces": "Escape and bonus throws are still made.",
    "key": "A die says how far, but the survivor stays in front of the monsters.",
    "calendar": "It starts as it is drawn. Effects that already run go on.",
    "tired": "Escape and bonus throws count. Chocolate cancels it out.",
    "infected": "Only Clover stops it.",
}


def card(name: str, void_by: str = "") -> str:
    title, kind, effect = CARDS[name]
    void = f"\nIt did nothing, because of {CARDS[void_by].title}." if void_by else ""
    return f"{title} ({kind})\n{effect} {_FINE_PRINT[name]}{void}"


def deck(name: Deck, key: str) -> str:
    return f"Show what is in the {name} deck ({key.upper()}).\n{_DECKS[name]}"


def monster(options: CorridorOptions) -> str:
    rerolls = "\nRerolls: each lets it throw again, once." if options.monster_rerolls else ""
    return (
        "A monster wins by landing on the survivor.\n"
        "Overtakes: how often it has landed beyond the survivor, who must then escape. "
        f"With {options.overtake_limit} it wins.\n"
        f"Card in: the squares to go until it draws a penalty card.{rerolls}"
    )


def squares(now: Position, names: Sequence[str]) -> dict[int, str]:
    """For each square with something to explain: who and what is on it."""
    options = now.options
    lines = [] if now.survivor is None else [(now.square, f"{names[now.survivor]}: {SURVIVOR}")]
    for index, each in enumerate(now.monsters):
        title = f"{monster_title(index, options.players)} ({names[each.seat]})"
        gap = counted(options.penalty_gap, "square")
        lines += [
            (each.square, f"{title} wins by landing on the survivor. The gas is only for show."),
            (each.marker, f"The marker of {title}, who draws a penalty card {gap} past it."),
        ]
    lines += [(square, CARD_SQUARE) for square in range(options.door) if options.is_special(square)]
    told: dict[int, str] = {}
    for square, line in (*lines, (options.door, DOOR)):
        told[square] = f"{told.get(square, f'Square {square}')}\n{line}"
    return told
