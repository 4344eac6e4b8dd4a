"""What Dorm Escape's tooltips say."""

from collections.abc import Sequence

from boardgames.core.text import counted
from boardgames.games.corridor.rules.cards import Card
from boardgames.games.corridor.rules.effects import DECKS, Deck
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Position
from boardgames.games.corridor.text.cards import card_text, fine_print
from boardgames.games.corridor.text.names import monster_title

ROLE_OPEN = "Everyone throws two dice. The highest sum is the survivor, and the rest are monsters."
ROUND = "In each round the survivor moves first, and then each monster."
NO_CARD = "The card that was drawn last will lie here."
NO_EFFECTS = "Cards that last for a while are listed here, with what they have left."
DOOR = "The door: the survivor wins by reaching it, with steps to spare or not."
SURVIVOR = (
    "The survivor wins by reaching the door, and must end every move in front of the monsters."
)
_DECKS: dict[Deck, str] = {
    "corridor": "The survivor draws from it on a card square.",
    "penalty": "Monsters draw its punishments as they get past their markers.",
}


def card(drawn: Card, ward: str = "") -> str:
    void = f"\nIt did nothing, because of {ward}." if ward else ""
    return f"{drawn.title} ({drawn.kind})\n{card_text(drawn)} {fine_print(drawn)}{void}"


def card_square(options: CorridorOptions, draws: str) -> str:
    if draws in DECKS:
        return f"A card square: the survivor draws a {draws} card by ending a move here."
    played = options.cards[draws]
    return f"{played.title}, when the survivor ends a move here: {card_text(played)}"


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
    drawing = ((square, options.draw_at(square)) for square in range(options.door))
    lines += [(square, card_square(options, draws)) for square, draws in drawing if draws]
    told: dict[int, str] = {}
    for square, line in (*lines, (options.door, DOOR)):
        told[square] = f"{told.get(square, f'Square {square}')}\n{line}"
    return told
