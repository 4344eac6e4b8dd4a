from boardgames import Rules

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Noughts(Rules):
    """Tic-tac-toe on a plain list."""

    def setup(self):
        self.board = [""] * 9

    def turn(self, me):
        self.board[self.choose(me, [n for n in range(9) if not self.board[n]])] = "XO"[me]
        if any(all(self.board[n] == "XO"[me] for n in line) for line in LINES):
            self.win(me, reason="line")
        if all(self.board):
            self.tie()
