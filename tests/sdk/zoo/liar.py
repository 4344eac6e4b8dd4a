from boardgames import Pile, Rules


class Liar(Rules):
    """Liar's dice: secret rolls, and more options than buttons."""

    players = 3

    def setup(self):
        self.lives = [2, 2, 2]
        self.shake()

    def shake(self):
        self.bid = None
        self.dice = [Pile(self.roll(6, 3, seen_by=seat), seen_by=seat) for seat in self.seats]

    def turn(self, me):
        bids = [(n, face) for n in range(1, 10) for face in range(1, 7)]
        said = self.choose(
            me, [*(b for b in bids if b > (self.bid or ())), *["liar"] * bool(self.bid)]
        )
        if said != "liar":
            self.bid = said
            return
        is_true = sum(cup.count(self.bid[1]) for cup in self.dice) >= self.bid[0]
        self.lives[me if is_true else me - 1] -= 1
        if 0 in self.lives:
            self.win(*self.best(self.lives))
        self.shake()
