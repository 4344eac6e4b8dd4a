from itertools import combinations

from boardgames import Rules

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
LOWER = [
    "three of a kind",
    "four of a kind",
    "full house",
    "small straight",
    "large straight",
    "yahtzee",
    "chance",
]


def points(box, dice, joker):
    counts = sorted(dice.count(d) for d in set(dice))
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    if box == "three of a kind":
        return sum(dice) if counts[-1] >= 3 else 0
    if box == "four of a kind":
        return sum(dice) if counts[-1] >= 4 else 0
    if box == "full house":
        return 25 if counts == [2, 3] or joker else 0
    if box == "small straight":
        return 30 if joker or any(set(range(a, a + 4)) <= set(dice) for a in (1, 2, 3)) else 0
    if box == "large straight":
        return 40 if joker or any(set(range(a, a + 5)) <= set(dice) for a in (1, 2)) else 0
    if box == "yahtzee":
        return 50 if counts == [5] else 0
    return sum(dice)


class Yahtzee(Rules):
    """Score the most in 13 rounds.

    Roll five dice, and reroll any of them up to twice. Then fill one empty box. 63 in the upper
    boxes earns 35 more. A further yahtzee earns 100 and is a joker.
    """

    players = 2, 4

    def setup(self):
        self.dice = []
        self.sheet = [dict.fromkeys(UPPER + LOWER) for s in self.seats]
        self.score = [0 for s in self.seats]

    def turn(self, me):
        sheet = self.sheet[me]
        self.dice = self.roll(6, 5)
        for left in (2, 1):
            picks = [c for n in range(6) for c in combinations(sorted(self.dice), n)]
            again = self.choose(me, picks, f"Reroll which dice? {left} rolls left")
            if not again:
                break
            for d in again:
                self.dice.remove(d)
            self.dice += self.roll(6, len(again))
        free = [b for b in sheet if sheet[b] is None]
        joker = len(set(self.dice)) == 1 and sheet["yahtzee"] is not None
        if joker:
            if sheet["yahtzee"]:
                self.score[me] += 100
            own = UPPER[self.dice[0] - 1]
            free = [own] if own in free else [b for b in free if b in LOWER] or free
        box = self.choose(me, free, "Score in which box?")
        before = sum(sheet[b] or 0 for b in UPPER)
        sheet[box] = points(box, self.dice, joker)
        self.score[me] += sheet[box]
        if before < 63 <= sum(sheet[b] or 0 for b in UPPER):
            self.score[me] += 35
        if all(v is not None for s in self.sheet for v in s.values()):
            self.win(self.best(self.score), reason="highest score")
