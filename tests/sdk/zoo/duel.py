from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from boardgames import Pile, Rules


class Weather(Enum):
    CALM = 1
    STORM = 2


class Spell(NamedTuple):
    name: str
    power: int


@dataclass
class Wizard:
    hand: Pile
    life: int = 9
    goods: dict = field(default_factory=lambda: {"gold": 0})


class Duel(Rules):
    """The user's own classes, a card laid face down, and a die of twenty sides."""

    def setup(self):
        spells = [Spell(name, power) for name in ("flame", "bolt") for power in (1, 2, 3, 4)]
        self.deck = Pile(spells)
        self.shuffle(self.deck)
        self.wizards = [
            Wizard(Pile([self.deck.pop() for _ in "abcd"], seat)) for seat in self.seats
        ]
        self.trap, self.weather = Pile(), Weather.CALM

    def turn(self, me):
        wizard, foe = self.wizards[me], self.wizards[1 - me]
        if not wizard.hand:
            self.win(*self.best([each.life for each in self.wizards]))
        spell = self.choose(me, wizard.hand)
        wizard.hand.remove(spell)
        self.trap.append(spell)
        if self.choose(me, ["cast", "wait"]) == "cast" and self.roll(20) > 8:
            foe.life -= self.trap.pop().power
            wizard.goods["gold"] += 1
            self.weather = Weather.STORM
