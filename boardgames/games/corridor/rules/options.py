from collections.abc import Mapping
from typing import Annotated, ClassVar

from boardgames.core.designs import DesignedOptions, design_option
from boardgames.core.errors import OptionError
from boardgames.core.game import RuleSet
from boardgames.core.language import later, plural, stored, tr
from boardgames.core.options import Content, OneOf, Switch, Text, Value, Whole
from boardgames.core.text import listing
from boardgames.games.corridor.rules.cards import MOST_COPIES, Card, tidy_copies
from boardgames.games.corridor.rules.design import STANDARD, STOCK, CorridorDesign, Pool, pool
from boardgames.games.corridor.rules.effects import DECKS, Deck

MOST_REROLLS = 3
_LAST_PLAIN_SQUARE = 12
_VARIANT = "dice_in_hand"


def _copies(label: str, titles: str) -> Text:
    return Text(
        label,
        later(
            "In place of the mix: the copies of each card. The standard ones are {cards}.",
            cards=titles,
        ),
        later("empty, or a number in 0-{most} for each of its cards, not all 0", most=MOST_COPIES),
        tidy_copies,
    )


_CORRIDOR_CARDS = later(
    "Tailwind, Trip, Clover, Chocolate, Water pipe, Shoelaces, Dropped key, Calendar, Tired, "
    "Infected"
)
_PENALTY_CARDS = later("Shoelaces, Dropped key, Calendar, Tired, Infected")


class CorridorOptions(DesignedOptions, frozen=True):
    stock: ClassVar = STOCK
    window_defaults: ClassVar[Mapping[str, Value]] = {"clock": "wall"}

    players: Annotated[
        int,
        OneOf(
            later("Seats"),
            later("A survivor and one or two monsters."),
            {2: "2", 3: "3"},
            seating=True,
        ),
    ] = 2
    survivor: Annotated[
        int | str,
        OneOf(
            later("Survivor", context="corridor"),
            later("Throw for it, or name the seat."),
            {
                "throw": later("Throw", context="corridor"),
                0: later("Seat {number}", number=1),
                1: later("Seat {number}", number=2),
                2: later("Seat {number}", number=3),
            },
            seating=True,
        ),
    ] = "throw"
    track_length: Annotated[
        int, Whole(later("Door, 2 players"), later("The exit’s square."), 20, 100)
    ] = 54
    track_length_3p: Annotated[
        int, Whole(later("Door, 3 players"), later("The exit’s square."), 20, 100)
    ] = 38
    head_start: Annotated[
        int,
        Whole(
            later("Head start", context="corridor"), later("The survivor’s first square."), 1, 12
        ),
    ] = 6
    special_every: Annotated[
        int,
        Whole(
            later("Card squares", context="corridor"),
            later("Their spacing beyond square 12, unless a design places them."),
            2,
            10,
        ),
    ] = 3
    split_moves: Annotated[
        bool,
        Switch(
            later("Split moves", context="corridor"),
            later("One throw may mix steps forward and back."),
        ),
    ] = True
    overtake_limit: Annotated[
        int,
        Whole(
            later("Overtakes", context="corridor"), later("A monster wins with this many."), 1, 9
        ),
    ] = 3
    monster_rerolls: Annotated[
        int,
        Whole(
            later("Monster rerolls", context="corridor"),
            later("Tokens for each monster, to throw again."),
            0,
            MOST_REROLLS,
        ),
    ] = 0
    dice_in_hand: Annotated[
        bool,
        Switch(
            later("Dice in hand"),
            later(
                "Our variant for two: throw two dice, and move by their tops and bottoms in any "
                "order."
            ),
        ),
    ] = False
    penalty_every: Annotated[
        int,
        Whole(
            later("Penalty, 2 players"), later("Squares between a monster’s penalty cards."), 2, 30
        ),
    ] = 8
    penalty_every_3p: Annotated[
        int,
        Whole(
            later("Penalty, 3 players"), later("Squares between a monster’s penalty cards."), 2, 30
        ),
    ] = 12
    clock: Annotated[
        str,
        OneOf(
            later("Clock", context="corridor"),
            later("Wall: real time. Simulated: 10 seconds a turn."),
            {
                "wall": later("Wall", context="corridor"),
                "simulated": later("Simulated", context="corridor"),
                "off": later("Off", context="corridor"),
            },
        ),
    ] = "simulated"
    time_limit_minutes: Annotated[
        int,
        Whole(later("Minutes", context="corridor"), later("Then the building is sealed."), 1, 60),
    ] = 20
    deck_mix: Annotated[
        str,
        OneOf(
            later("Deck mix", context="corridor"),
            later("No sudden: without cards that end the game. Even: one of each card."),
            {
                "standard": later("Standard", context="corridor"),
                "no_sudden": later("No sudden", context="corridor"),
                "even": later("Even", context="corridor"),
            },
        ),
    ] = "standard"
    corridor_copies: Annotated[str, _copies(later("Own corridor deck"), _CORRIDOR_CARDS)] = ""
    penalty_copies: Annotated[str, _copies(later("Own penalty deck"), _PENALTY_CARDS)] = ""
    design: Annotated[
        str,
        design_option(
            later("Corridor", context="corridor"), later("Its cards and its squares."), STOCK
        ),
    ] = STANDARD.id
    content: Annotated[
        CorridorDesign,
        Content(
            later("Design", context="corridor"),
            later("The corridor that is named."),
            CorridorDesign,
        ),
    ] = STANDARD

    def check(self) -> None:
        if isinstance(self.survivor, int) and self.survivor >= self.players:
            raise OptionError(
                tr(
                    "option survivor must be throw or one of the first {players} seats: the third "
                    "seat (2) plays only with 3 players",
                    players=self.players,
                )
            )
        if self.dice_in_hand and self.players != 2:
            raise OptionError(tr("option dice_in_hand is for 2 players"))
        for deck in DECKS:
            given, cards = getattr(self, f"{deck}_copies"), self.content.cards_in(deck)
            if given and given.count(",") + 1 != len(cards):
                titles = listing(card.name for card in cards)
                raise OptionError(
                    plural(
                        "option {option} must be {n} number, for {cards}",
                        "option {option} must be {n} numbers, for {cards}",
                        len(cards),
                        option=f"{deck}_copies",
                        cards=titles,
                    )
                )
            if not any(copies for _, copies in self.deck(deck)):
                raise OptionError(
                    tr("option deck_mix leaves the corridor deck empty")
                    if deck == "corridor"
                    else tr("option deck_mix leaves the penalty deck empty")
                )

    def for_record(self) -> dict[str, object]:
        """The variant is named only where it is played, so the first release reads the rest."""
        values = super().for_record()
        return values if self.dice_in_hand else {n: v for n, v in values.items() if n != _VARIANT}

    @property
    def cards(self) -> Mapping[str, Card]:
        return self.content.by_id

    @property
    def door(self) -> int:
        return self.track_length if self.players == 2 else self.track_length_3p

    @property
    def penalty_gap(self) -> int:
        return self.penalty_every if self.players == 2 else self.penalty_every_3p

    def draw_at(self, square: int) -> str:
        """C2: the deck that a square draws from, or the card that it plays, if it does either."""
        if square >= self.door:
            return ""
        if self.content.squares is not None:
            return self.content.by_square.get(square, "")
        return "corridor" if square > _LAST_PLAIN_SQUARE and not square % self.special_every else ""

    def pool_at(self, square: int) -> Pool:
        draws = self.draw_at(square)
        return self.deck(draws) if draws in DECKS else ((draws, 1),) * bool(draws)

    def deck(self, deck: Deck) -> Pool:
        copies = self.corridor_copies if deck == "corridor" else self.penalty_copies
        return pool(self.content, deck, self.deck_mix, copies)


DICE_IN_HAND = RuleSet(
    "corridor",
    stored("Dice in hand (ours)"),
    stored(
        "A variant for two by this app’s makers, not by the designer: both sides choose in every "
        "turn."
    ),
    {"dice_in_hand": True, "deck_mix": "no_sudden", "penalty_every": 6},
)
