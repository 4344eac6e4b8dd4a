from boardgames import Grid, Look, Rules


class Checkers(Rules):
    """English draughts. Take all the other side's pieces, or leave them without a move.

    Men move one square diagonally forward, kings also backward. You must jump if you can, and
    go on jumping with the same piece. A man that reaches the far row is crowned, which ends
    the turn. Forty moves each with no capture and no man moved is a draw.
    """

    players = 2
    look = Look(
        roles=["black", "white"],
        seats=["black", "white"],
        pictures={"king": "crown", "man": "circle"},
    )

    def setup(self):
        self.board = Grid(8, 8)
        self.quiet = 0
        for x in range(8):
            for y in range(8):
                if (x + y) % 2 == 0:
                    if y < 3:
                        self.board[x, y] = (0, "man")
                    elif y > 4:
                        self.board[x, y] = (1, "man")

    def ways(self, cell):
        owner, kind = self.board[cell]
        up = 1 if owner == 0 else -1
        ways = [(-1, up), (1, up)]
        if kind == "king":
            ways += [(-1, -up), (1, -up)]
        return ways

    def jumps(self, cell, me):
        found = []
        for way in self.ways(cell):
            over = self.board.step(cell, way)
            if over and self.board[over] and self.board[over][0] != me:
                land = self.board.step(over, way)
                if land and self.board[land] is None:
                    found.append((cell, land))
        return found

    def moves(self, me):
        mine = [c for c in self.board if self.board[c] and self.board[c][0] == me]
        jumps = [j for c in mine for j in self.jumps(c, me)]
        if jumps:
            return jumps
        steps = [(c, self.board.step(c, w)) for c in mine for w in self.ways(c)]
        return [(a, b) for a, b in steps if b and self.board[b] is None]

    def turn(self, me):
        moves = self.moves(me)
        self.quiet += 1
        while moves:
            start, end = self.choose(me, moves)
            self.board.move(start, end)
            moves = []
            if self.board[end][1] == "man":
                self.quiet = 0
            if abs(end.x - start.x) == 2:
                self.board[(start.x + end.x) // 2, (start.y + end.y) // 2] = None
                self.quiet = 0
                moves = self.jumps(end, me)
            if self.board[end][1] == "man" and end.y == (7 if me == 0 else 0):
                self.board[end] = (me, "king")
                break
        if not self.moves(1 - me):
            self.win(me, reason="no moves left")
        if self.quiet >= 80:
            self.tie(reason="forty moves")
