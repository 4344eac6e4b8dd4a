from boardgames import Rules


class Throws(Rules):
    """Rock, paper, scissors, to three."""

    def setup(self):
        self.score = [0, 0]

    def turn(self, me):
        signs = ["rock", "paper", "scissors"]
        made = self.choose_together(dict.fromkeys(self.seats, signs))
        ahead = (signs.index(made[0]) - signs.index(made[1])) % 3
        if ahead:
            self.score[ahead - 1] += 1
        if 3 in self.score:
            self.win(self.score.index(3))
