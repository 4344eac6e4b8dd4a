# A game to change into your own. Save this file, and the open table follows at once.
# The tutorial is under "Make a game" in the window, or run:  boardgames tutorial

from boardgames import Rules, Track, option


class TreasureRun(Rules):
    """Be the first to reach the treasure.

    On your turn, walk or run. A walk is 2 steps. To run, roll the die and go that far; but on a
    1 or a 2 you trip, and stay where you are.
    """

    players = 2
    length = option(12, 6, 40, "steps to the treasure")

    def setup(self):
        # Everything that the game must remember goes on self. The table draws it for you.
        self.path = Track(self.length, self.seats, {self.length: "chest"})

    def turn(self, me):
        # me is the seat whose turn it is: 0 or 1.
        if self.choose(me, ["walk", "run"]) == "walk":
            steps = 2
        else:
            steps = self.roll(6)
            if steps <= 2:
                self.say(f"{self.name(me)} trips!")
                steps = 0
        self.path.move(me, steps)
        if self.path[me] == self.length:
            self.win(me, reason="treasure found")
