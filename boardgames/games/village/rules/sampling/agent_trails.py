"""Where an agent can have been, given each sighting and capture, and each lack of one."""

from collections.abc import Iterator
from functools import lru_cache

from boardgames.games.village.rules.actions import ACTIONS_OF, WAIT
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import Piece, first_piece
from boardgames.games.village.rules.sampling.clues import Clues, Eye
from boardgames.games.village.rules.sampling.trails import Step, Trails

WATCHED = 1  # in the Digger's tally: the UAV has seen it at its present work


def find_flag(number: int) -> int:
    """In the Digger's tally: it has laid this one of `Clues.finds`."""
    return 2 << number


@lru_cache(maxsize=1024)
def _orders(land: Land, name: str, place: str, loaded: bool, site: str) -> tuple[str, ...]:
    """Home first, since most trails that fit run through it."""
    home, (pick_up, hand_over) = land.home_of(name, site), ACTIONS_OF[name]
    homeward = sorted(land.moves(name, place), key=lambda end: land.distance(name, end, home))
    ways = (WAIT, *homeward) if place == home else (*homeward, WAIT)
    if not loaded:
        return (pick_up, *ways) if place == home else ways
    can_act = place in land.roads if name == "digger" else place == site
    return (*ways, hand_over) if can_act else ways


class AgentTrails(Trails):
    def __init__(self, name: str, site: str, options: VillageOptions, clues: Clues) -> None:
        self.land = land = options.land
        self._name, self._site, self._home = name, site, self.land.home_of(name, site)
        super().__init__(first_piece(options, name, site), len(clues.pages) - 1)
        self._options, self._clues = options, clues
        carrier = first_piece(options, "financier", site)
        paid = land.distance("financier", carrier.place, site) + (1 if carrier.loaded else 2)
        self._not_before = {"supply": paid + 1, "collect": paid + options.build_turns + 2}
        self._due = [0] * len(clues.pages)  # the finds that must be laid by the end of each turn
        for number, find in enumerate(clues.finds if name == "digger" else ()):
            self._due[find.found - 1] |= find_flag(number)

    def steps(self, turn: int, piece: Piece, tally: int) -> Iterator[Step]:
        is_active = piece.status == "active"
        orders = (
            _orders(self.land, self._name, piece.place, piece.loaded, self._site)
            if is_active
            else [WAIT]
        )
        for order in orders:
            if turn >= self._not_before.get(order, 0):
                step = self._step(turn, piece, tally, order)
                if step and step[2] & self._due[turn] == self._due[turn]:
                    yield step

    def _step(self, turn: int, piece: Piece, tally: int, order: str) -> Step | None:
        name, clues, start = self._name, self._clues, piece.place
        page = clues.pages[turn]
        if order in ACTIONS_OF[name]:
            until = turn + self._options.duration(name, order)
            piece = Piece(name, start, 0, piece.loaded, "busy", order, until)
        elif order != WAIT:
            piece = Piece(name, order, 0, piece.loaded)

        sighting = page.sightings.get(name)
        is_sighted = piece.loaded and self._is_exposed(start, piece.place, clues.uav[turn])
        is_caught = piece.loaded and self._is_exposed(start, piece.place, clues.patrol[turn])
        if is_sighted != (sighting is not None) or is_caught != (name in page.captures):
            return None
        if sighting:
            if sighting.planting != (piece.task == "plant"):
                return None
            tally |= WATCHED * sighting.planting
        if is_caught:
            until = turn + self._options.of(name, "recruit_turns")
            return order, Piece(name, self._home, status="captured", until=until), tally & ~WATCHED
        if name == "digger":
            lays = piece.task == "plant" and piece.until == turn
            is_news = bool(page.learned) and page.learned[-1].source == "uav"
            if is_news != bool(lays and tally & WATCHED):
                return None
            if lays:
                laid = tally & ~WATCHED if is_news else self._lay_unseen(turn, start, tally)
                return None if laid is None else (order, Piece(name, start), laid)
        if piece.until == turn:
            piece = Piece(name, piece.place, 0, piece.loaded != bool(piece.task))
        return order, piece, tally

    def _is_exposed(self, start: str, end: str, eye: Eye) -> bool:
        """V12, V13."""
        here, left = eye
        meets = end == here or (end == left and start == here)
        return meets and end != self._home and here != self._home

    def _lay_unseen(self, turn: int, road: str, tally: int) -> int | None:
        """The IED must be found later on, or be able to lie there still."""
        to_come = [each for each in enumerate(self._clues.finds) if not tally & find_flag(each[0])]
        for number, find in to_come:
            if find.road == road and find.earliest <= turn:
                return tally | find_flag(number)
        # V16: a captive names the oldest.
        is_named = any(find.by_captive for _, find in to_come)
        return None if is_named or turn < self._clues.clear[road] else tally
