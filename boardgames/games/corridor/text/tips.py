"""What Dorm Escape's tooltips say."""

from collections.abc import Sequence

from boardgames.core.language import later, plural, tr
from boardgames.core.text import labelled
from boardgames.games.corridor.rules.cards import Card, card_name
from boardgames.games.corridor.rules.effects import Deck
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Position
from boardgames.games.corridor.text.cards import card_text, full_text, name_and_kind
from boardgames.games.corridor.text.names import DECK_NAMES, monster_title

ROLE_OPEN = later(
    "Everyone throws two dice. The highest sum is the survivor, and the rest are monsters."
)
ROUND = later("In each round the survivor moves first, and then each monster.")
NO_CARD = later("The card that was drawn last will lie here.")
NO_EFFECTS = later("Cards that last for a while are listed here, with what they have left.")
DOOR = later("The door: the survivor wins by reaching it, with steps to spare or not.")
SURVIVOR = later(
    "The survivor wins by reaching the door, and must end every move in front of the monsters."
)
_DECKS: dict[Deck, str] = {
    "corridor": later("The survivor draws from it on a card square."),
    "penalty": later("Monsters draw its punishments as they get past their markers."),
}


def card(drawn: Card, ward: str = "") -> str:
    lines = [name_and_kind(drawn), full_text(drawn)]
    if ward:
        lines.append(tr("It did nothing, because of {ward}.", ward=card_name(ward)))
    return "\n".join(lines)


def card_square(options: CorridorOptions, draws: str) -> str:
    if draws == "corridor":
        return tr("A card square: the survivor draws a corridor card by ending a move here.")
    if draws == "penalty":
        return tr("A card square: the survivor draws a penalty card by ending a move here.")
    played = options.cards[draws]
    return tr(
        "{card}, when the survivor ends a move here: {effect}",
        card=played.name,
        effect=card_text(played),
    )


def deck(name: Deck, key: str) -> str:
    show = tr("Show what is in the {deck} ({key}).", deck=DECK_NAMES[name], key=key.upper())
    return f"{show}\n{_DECKS[name]}"


def monster(options: CorridorOptions) -> str:
    lines = [
        tr("A monster wins by landing on the survivor."),
        tr(
            "Overtakes: how often it has landed beyond the survivor, who must then escape. With "
            "{limit} it wins.",
            limit=options.overtake_limit,
        ),
        tr("Card in: the squares to go until it draws a penalty card."),
    ]
    if options.monster_rerolls:
        lines.append(tr("Rerolls: each lets it throw again, once."))
    return "\n".join(lines)


def squares(now: Position, names: Sequence[str]) -> dict[int, str]:
    """For each square with something to explain: who and what is on it."""
    options = now.options
    lines = [] if now.survivor is None else [(now.square, labelled(names[now.survivor], SURVIVOR))]
    for index, each in enumerate(now.monsters):
        who = {"monster": monster_title(index, options.players), "name": names[each.seat]}
        pawn = tr(
            "{monster} ({name}) wins by landing on the survivor. The gas is only for show.", **who
        )
        marker = plural(
            "The marker of {monster} ({name}), who draws a penalty card {n} square past it.",
            "The marker of {monster} ({name}), who draws a penalty card {n} squares past it.",
            options.penalty_gap,
            **who,
        )
        lines += [(each.square, pawn), (each.marker, marker)]
    drawing = ((square, options.draw_at(square)) for square in range(options.door))
    lines += [(square, card_square(options, draws)) for square, draws in drawing if draws]
    told: dict[int, str] = {}
    for square, line in (*lines, (options.door, DOOR)):
        above = told.get(square) or tr("Square {square}", square=square)
        told[square] = f"{above}\n{line}"
    return told
