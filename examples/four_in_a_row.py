from boardgames import Grid, Look, Rules, option


class FourInARow(Rules):
    """Drop a disc into a column. The first to line up four, in any direction, wins."""

    width = option(7, 4, 12, "columns")
    height = option(6, 4, 10, "rows")
    look = Look(title="Four in a Row", roles=["red", "yellow"], board="navy", table="#2a3350")

    def setup(self):
        self.board = Grid(self.width, self.height)

    def turn(self, me):
        board, top = self.board, self.height - 1
        columns = [x for x in range(self.width) if board[x, top] is None]
        if not columns:
            self.tie(reason="the board is full")
        x = self.choose(me, columns, "Drop a disc into a column")
        cell = next(cell for cell in board.column(x) if board[cell] is None)
        board[cell] = me
        if board.in_a_row(cell) >= 4:
            self.win(me, reason="four in a row")
