from boardgames import Rules


class Yacht(Rules):
    """Alone, with five dice of which some are thrown again."""

    players = 1

    def setup(self):
        self.dice, self.sheet = [], dict.fromkeys(("ones", "twos", "threes"))

    def turn(self, me):
        self.dice = self.roll(6, 5)
        for _ in range(2):
            die = self.choose(me, [0, 1, 2, 3, 4, "keep"], "Throw a die again, or keep them")
            if die == "keep":
                break
            self.dice[die] = self.roll(6)
        box = self.choose(me, [name for name, score in self.sheet.items() if score is None])
        self.sheet[box] = self.dice.count([*self.sheet].index(box) + 1)
        if None not in self.sheet.values():
            if sum(self.sheet.values()) >= 4:
                self.win(me)
            self.lose(reason="too few")
