from boardgames import Rules, option


class Pig(Rules):
    """Roll to build a pot, and hold to bank it. A 1 loses the pot. The first to the goal wins."""

    goal = option(100, 10, 200, "points that win")

    def setup(self):
        self.score = [0 for _ in self.seats]

    def turn(self, me):
        pot = 0
        while self.choose(me, ["roll", "hold"]) == "roll":
            if (die := self.roll(6)) == 1:
                return
            pot += die
            if self.score[me] + pot >= self.goal:
                self.win(me, reason="goal")
        self.score[me] += pot
