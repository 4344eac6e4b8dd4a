from boardgames import Rules


class Kalah(Rules):
    """Sowing, on a row of numbers."""

    def setup(self):
        self.pits = [3] * 12
        self.store = [0, 0]

    def turn(self, me):
        own = [pit for pit in range(6 * me, 6 * me + 6) if self.pits[pit]]
        if not own:
            self.win(self.best(self.store))
        pit = self.choose(me, own)
        seeds, self.pits[pit] = self.pits[pit], 0
        for _ in range(seeds):
            pit = (pit + 1) % 12
            self.pits[pit] += 1
        if self.pits[pit] in (2, 3):
            self.store[me] += self.pits[pit]
            self.pits[pit] = 0
        if self.store[me] >= 10:
            self.win(me)
