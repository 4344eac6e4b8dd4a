from collections.abc import Mapping
from functools import partial
from typing import Annotated, ClassVar

from boardgames.core.errors import OptionError
from boardgames.core.options import OneOf, Options, Switch, Text, Value, Whole
from boardgames.games.corridor.rules.cards import (
    CARDS,
    CARDS_IN,
    MOST_COPIES,
    Deck,
    pool,
    tidy_copies,
)

_LAST_PLAIN_SQUARE = 12


def _copies(deck: Deck) -> Text:
    titles = ", ".join(CARDS[name].title for name in CARDS_IN[deck])
    return Text(
        f"Own {deck} deck",
        f"In place of the mix: the copies of {titles}.",
        f"empty, or {len(CARDS_IN[deck])} numbers in 0-{MOST_COPIES} that are not all 0",
        partial(tidy_copies, deck),
    )


class CorridorOptions(Options, frozen=True):
    window_defaults: ClassVar[Mapping[str, Value]] = {"clock": "wall"}

    players: Annotated[
        int, OneOf("Seats", "A survivor and one or two monsters.", {2: "2", 3: "3"}, seating=True)
    ] = 2
    survivor: Annotated[
        int | str,
        OneOf(
            "Survivor",
            "Throw for it, or name the seat.",
            {"throw": "Throw", 0: "Seat 1", 1: "Seat 2", 2: "Seat 3"},
            seating=True,
        ),
    ] = "throw"
    track_length: Annotated[int, Whole("Door, 2 players", "The exit’s square.", 20, 100)] = 54
    track_length_3p: Annotated[int, Whole("Door, 3 players", "The exit’s square.", 20, 100)] = 38
    head_start: Annotated[int, Whole("Head start", "The survivor’s first square.", 1, 12)] = 6
    special_every: Annotated[
        int, Whole("Card squares", "Their spacing, beyond square 12.", 2, 10)
    ] = 3
    split_moves: Annotated[
        bool, Switch("Split moves", "One throw may mix steps forward and back.")
    ] = True
    overtake_limit: Annotated[int, Whole("Overtakes", "A monster wins with this many.", 1, 9)] = 3
    monster_rerolls: Annotated[
        int, Whole("Monster rerolls", "Tokens for each monster, to throw again.", 0, 3)
    ] = 0
    penalty_every: Annotated[
        int, Whole("Penalty, 2 players", "Squares between a monster’s penalty cards.", 2, 30)
    ] = 8
    penalty_every_3p: Annotated[
        int, Whole("Penalty, 3 players", "Squares between a monster’s penalty cards.", 2, 30)
    ] = 12
    clock: Annotated[
        str,
        OneOf(
            "Clock",
            "Wall: real time. Simulated: 10 seconds a turn.",
            {"wall": "Wall", "simulated": "Simulated", "off": "Off"},
        ),
    ] = "simulated"
    time_limit_minutes: Annotated[int, Whole("Minutes", "Then the building is sealed.", 1, 60)] = 20
    deck_mix: Annotated[
        str,
        OneOf(
            "Deck mix",
            "No sudden: without Water pipe and Infected. Even: one of each card.",
            {"standard": "Standard", "no_sudden": "No sudden", "even": "Even"},
        ),
    ] = "standard"
    corridor_copies: Annotated[str, _copies("corridor")] = ""
    penalty_copies: Annotated[str, _copies("penalty")] = ""

    def check(self) -> None:
        if isinstance(self.survivor, int) and self.survivor >= self.players:
            raise OptionError(
                f"option survivor must be throw or one of the first {self.players} seats: "
                "the third seat (2) plays only with 3 players"
            )

    @property
    def door(self) -> int:
        return self.track_length if self.players == 2 else self.track_length_3p

    @property
    def penalty_gap(self) -> int:
        return self.penalty_every if self.players == 2 else self.penalty_every_3p

    def is_special(self, square: int) -> bool:
        """C2."""
        return _LAST_PLAIN_SQUARE < square < self.door and square % self.special_every == 0

    def deck(self, deck: Deck) -> tuple[tuple[str, int], ...]:
        copies = self.corridor_copies if deck == "corridor" else self.penalty_copies
        return pool(deck, self.deck_mix, copies)
