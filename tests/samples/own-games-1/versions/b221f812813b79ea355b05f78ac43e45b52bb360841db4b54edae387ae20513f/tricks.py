# A sample of a kept version.
from boardgames import Pile, Rules, option, playing_cards


class Tricks(Rules):
    """Take the most tricks.

    The leader plays any card, and the others must follow its suit if they can. The highest trump
    takes the trick, or else the highest card of the suit led. Whoever takes it leads next.
    """

    players = option(4, 2, 6, "how many play")
    cards = option(7, 1, 8, "cards in each hand")

    def setup(self):
        self.deck = Pile(playing_cards())
        self.trump = self.deal(self.deck, Pile(seen_by="all"))
        self.trick = Pile(seen_by="all")
        self.hand = [Pile(seen_by=seat) for seat in self.seats]
        self.tricks = [0 for _ in self.seats]
        for seat in self.seats:
            self.deal(self.deck, self.hand[seat], self.cards)

    def turn(self, me):
        order = [me, *self.others(me)]
        for seat in order:
            hand = self.hand[seat]
            following = [card for card in hand if self.trick and card.suit == self.trick[0].suit]
            card = self.choose(seat, following or hand, "Play a card")
            hand.remove(card)
            self.trick.append(card)
        trump, led = self.trump.suit, self.trick[0].suit
        top = max(self.trick, key=lambda card: (card.suit == trump, card.suit == led, card.rank))
        taker = order[self.trick.index(top)]
        self.say(f"{self.name(taker)} takes the trick.")
        self.tricks[taker] += 1
        self.trick.clear()
        if not self.hand[me]:
            self.win(self.best(self.tricks), reason="most tricks")
        return taker
