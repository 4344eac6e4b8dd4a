"""A small game with all that RED lacks: teams, secret cards, simultaneous bids and a clock."""

from typing import Annotated

from msgspec.structs import replace

from boardgames.bots.choosing import RANDOM
from boardgames.core.chance import Draw
from boardgames.core.errors import IllegalStepError, MalformedStepError
from boardgames.core.game import Action, Decision, Event, Game, Outcome, State, Text, View
from boardgames.core.options import Options, Whole

CARDS = (("Low", 3), ("High card", 1), ("Missing", 0))


class ToyOptions(Options, frozen=True):
    players: Annotated[int, Whole("Players", "Even seats play odd seats.", 2, 6)] = 4


class Bid(Action, frozen=True):
    amount: int

    def __str__(self):
        return f"bid {self.amount}"


class Dealt(Event, frozen=True):
    card: str

    def text(self, names):
        return f"You draw {self.card}."


class Shown(Event, frozen=True):
    reveals = True
    bids: tuple[int, ...]

    def text(self, names):
        return f"The bids are {self.bids}."


class ToyView(View, frozen=True):
    events: tuple[Dealt | Shown, ...]
    known: "ToyState"

    def sample(self, rng):
        cards = tuple(card or rng.choice(("Low", "High card")) for card in self.known.cards)
        return replace(self.known, cards=cards)


class ToyState(State, frozen=True):
    cards: tuple[str, ...]
    bids: tuple[int | None, ...]

    @property
    def waiting(self):
        if len(self.cards) < len(self.bids):
            seat = len(self.cards)
            return Draw("deal", seat, CARDS, "draw", seen_by=(seat,))
        if None in self.bids:
            return Decision(tuple(seat for seat, bid in enumerate(self.bids) if bid is None))
        best = max(range(len(self.bids)), key=lambda s: (self.bids[s], self.cards[s]))
        return Outcome(tuple(range(best % 2, len(self.bids), 2)), self.roles, "outbid")

    @property
    def teams(self):
        return tuple(seat % 2 for seat in range(len(self.bids)))

    @property
    def roles(self):
        return tuple(("even", "odd")[team] for team in self.teams)

    @property
    def length(self):
        return sum(bid is not None for bid in self.bids)

    def legal_actions(self, seat):
        return [Bid(amount) for amount in range(3)]

    def read_action(self, seat, text):
        word, _, amount = text.partition(" ")
        if word != "bid" or not amount.isdecimal():
            raise MalformedStepError("a bid is written 'bid 2'")
        return Bid(int(amount))

    def after_action(self, seat, action):
        if action.amount > 2:
            raise IllegalStepError("bids are 0-2")
        return self._with(tuple(action.amount if s == seat else b for s, b in enumerate(self.bids)))

    def after_timeout(self):
        if len(self.cards) < len(self.bids):
            raise IllegalStepError("no clock is running")
        return self._with(tuple(bid or 0 for bid in self.bids))

    def _with(self, bids):
        return replace(self, bids=bids), [] if None in bids else [Shown(bids)]

    def after_chance(self, result):
        dealt = Dealt(result[0], seen_by=(len(self.cards),))
        return replace(self, cards=self.cards + result), [dealt]

    def view(self, seat, events):
        cards = tuple(card if s == seat else "" for s, card in enumerate(self.cards))
        bids = tuple(bid if s == seat or bid is None else 0 for s, bid in enumerate(self.bids))
        return ToyView(seat, events, ToyState(cards, bids))


TOY = Game(
    id="toy",
    title="Toy",
    tagline="Outbid the other team.",
    designer="",
    players=(2, 6),
    minutes=1,
    length_unit="bid",
    endings={"outbid": "The highest bid wins."},
    options=ToyOptions,
    start=lambda options: ToyState((), (None,) * options.players),
    view_type=ToyView,
    action_type=Bid,
    bots=dict.fromkeys(("random", "easy", "normal", "strong"), RANDOM),
    explain=lambda view, action: "Any bid will do.",
    text=Text(lambda event, names: event.text(names), lambda rolled: rolled.caption(), {}),
)


def find_toy(game_id):
    return TOY
