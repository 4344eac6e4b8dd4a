from boardgames import Rules


class Hexapawn(Rules):
    """On a list of lists, with 0 for an empty square."""

    def setup(self):
        self.squares = [[2] * 4, [0] * 4, [0] * 4, [1] * 4]

    def turn(self, me):
        rows, way = self.squares, (-1, 1)[me]
        moves = [
            ((r, c), (r + way, c + aside))
            for r in range(4)
            for c in range(4)
            for aside in (-1, 0, 1)
            if rows[r][c] == me + 1 and 0 <= c + aside < 4
            if rows[r + way][c + aside] == (2 - me if aside else 0)
        ]
        if not moves:
            self.win(1 - me, reason="blocked")
        (r, c), (row, column) = self.choose(me, moves)
        rows[r][c], rows[row][column] = 0, me + 1
        if row in (0, 3):
            self.win(me, reason="through")
