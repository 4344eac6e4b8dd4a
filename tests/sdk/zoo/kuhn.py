from boardgames import Pile, Rules


class Kuhn(Rules):
    """Six hands of Kuhn poker, each dealt in its turn."""

    def setup(self):
        self.chips, self.played = [0, 0], 0

    def turn(self, me):
        deck, you = Pile([1, 2, 3]), 1 - me
        self.hands = [Pile(seen_by=seat) for seat in self.seats]
        for hand in self.hands:
            self.deal(deck, hand)
        taker, stake = self.hands.index(max(self.hands)), 1
        for seat in (me, you):
            if self.choose(seat, ["check", "bet"]) == "bet":
                is_called = self.choose(1 - seat, ["fold", "call"]) == "call"
                taker, stake = (taker, 2) if is_called else (seat, 1)
                break
        self.chips[taker] += stake
        self.chips[1 - taker] -= stake
        self.played += 1
        if self.played == 6:
            self.win(*self.best(self.chips))
