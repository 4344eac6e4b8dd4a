from boardgames import Pile, Rules


class GoFish(Rules):
    """Cards change hands, and are plain tuples."""

    players = range(2, 5)

    def setup(self):
        self.pond = Pile((rank, suit) for rank in range(2, 9) for suit in "♣♦♠♥")
        self.hands = {seat: Pile(seen_by=seat) for seat in self.seats}
        self.books = dict.fromkeys(self.seats, 0)
        for hand in self.hands.values():
            self.deal(self.pond, hand, 5)

    def turn(self, me):
        hand = self.hands[me]
        if not (hand and self.pond):
            self.win(*self.best(self.books))
        rank, other = self.choose(me, {(r, seat) for r, _ in hand for seat in self.others(me)})
        given = [card for card in self.hands[other] if card[0] == rank]
        for card in given:
            self.hands[other].remove(card)
        hand.extend(given)
        if not given:
            self.deal(self.pond, hand)
        for each in {r for r, _ in hand}:
            if sum(r == each for r, _ in hand) == 4:
                hand[:] = [card for card in hand if card[0] != each]
                self.books[me] += 1
        return me if given else None
