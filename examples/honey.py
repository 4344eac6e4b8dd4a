from boardgames import Card, HexGrid, Look, Pile, Rules, Track, option

FLIGHTS = [
    Card("Hop", reach=1, picture="leaf", colour="green", text="Fly to the next cell. Goes first."),
    Card("Glide", reach=2, picture="bee", colour="blue", text="Fly up to 2 cells."),
    Card("Dash", reach=3, picture="bolt", colour="red", text="Fly up to 3 cells. Goes last."),
]


class Honey(Rules):
    """Bees race to fill their jars before the summer ends.

    Each day the weather die is thrown, and everyone picks a flight card in secret. Short flights
    go first; of equal ones, the day's first bee goes first, and then those after it.

    Fly in a straight line to a cell with no bee. A flower gives 1 honey, or 2 in the sun; a star
    gives 1 more. Rain shortens every flight by 1, but never to less than 1. You get your cards
    back once you have played all three.

    The fullest jar wins when one is full, or after the last day. Alone, you must fill yours.
    """

    players = option(2, 1, 6, "bees")
    jar = option(10, 4, 20, "honey that fills a jar")
    days = option(6, 3, 12, "days of summer")
    look = Look(
        table="#2f5a2a",
        board="#f0d68a",
        pictures=dict.fromkeys(range(6), "bee") | {"rain": "drop", "cloud": "fog"},
        colours={"flower": "#d6508f", "star": "#c98a12", "sun": "orange", "rain": "blue"},
    )

    def setup(self):
        self.meadow = HexGrid(4)
        for cell in self.meadow:
            if (cell.x - cell.y) % 3:
                self.meadow[cell] = "star" if cell.x == cell.y + 1 else "flower"
        hives = self.meadow.directions()
        for seat in self.seats:
            x, y = hives[(0, 3, 1, 4, 2, 5)[seat]]
            self.meadow[3 + 3 * x, 3 + 3 * y] = seat
        self.honey = Track(self.jar, self.seats, {self.jar: "full"})
        self.hand = [Pile(seen_by=seat) for seat in self.seats]
        self.day = 0
        self.weather = "cloud"

    def turn(self, me):
        self.day += 1
        for hand in self.hand:
            if not hand:
                hand.extend(FLIGHTS)
        self.weather = self.roll(["sun", "sun", "cloud", "cloud", "rain", "rain"])
        flights = self.choose_together(dict(enumerate(self.hand)), "Pick today's flight")
        for seat in self.seats:
            self.hand[seat].remove(flights[seat])
        for seat in sorted([me, *self.others(me)], key=lambda seat: flights[seat].reach):
            self.fly(seat, max(1, flights[seat].reach - (self.weather == "rain")))
        if self.honey.at(self.jar):
            self.win(self.best(self.honey), reason="a full jar")
        if self.day == self.days and self.players == 1:
            self.lose(reason="the summer is over")
        if self.day == self.days:
            self.win(self.best(self.honey), reason="the fullest jar")

    def fly(self, seat, reach):
        meadow = self.meadow
        (start,) = meadow.find(seat)
        ahead = [cell for way in meadow.directions() for cell in meadow.ray(start, way)[:reach]]
        free = [cell for cell in ahead if meadow[cell] not in self.seats]
        found = meadow.move(start, self.choose(seat, free or [start], "Fly to a cell"))
        if found in ("flower", "star"):
            self.honey.move(seat, 1 + (self.weather == "sun") + (found == "star"))
