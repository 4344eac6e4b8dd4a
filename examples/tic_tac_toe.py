from boardgames import Grid, Look, Rules


class TicTacToe(Rules):
    """Take turns to mark a free cell. Three of your marks in a row win."""

    look = Look(title="Tic-tac-toe", minutes=1, pictures={0: "cross", 1: "circle"})

    def setup(self):
        self.board = Grid(3, 3)

    def turn(self, me):
        cell = self.choose(me, self.board.free())
        self.board[cell] = me
        if self.board.in_a_row(cell) >= 3:
            self.win(me, reason="three in a row")
        if not self.board.free():
            self.tie()
