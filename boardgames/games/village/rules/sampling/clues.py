"""What Blue's past shows of Red: where it looked, and when each road was mined or clear."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.sampling.diary import Page

Eye = tuple[str, str]  # where a vehicle met whoever was there, and where it had come from
_BLIND = "base", "base"


class Find(NamedTuple):
    """An IED that was laid unseen, and came to light through a blast or a captive."""

    road: str
    earliest: int  # the turn in which it can have been laid
    found: int
    by_captive: bool


class Clues:
    """The lists go by turn. An onlooker's pages, which have no moves, give fewer clues."""

    def __init__(self, land: Land, pages: Sequence[Page]) -> None:
        self.land, self.pages = land, pages
        self.uav: list[Eye] = []
        self.patrol: list[Eye] = []
        self.finds: list[Find] = []  # as they were found
        self.clear = dict.fromkeys(
            self.land.roads, 0
        )  # the last turn in which it had no unknown IED
        self._known: Counter[str] = Counter(land.mined)
        places, is_talking = {name: land.start_of(name) for name in VEHICLES}, False
        for turn, page in enumerate(pages):
            before = places.copy()
            for name, move in page.moves.items():
                places[name] = "base" if name in page.blasts else move.end
            talks_end = "patrol" in page.finished or "patrol" in page.ran_dry
            is_talking |= "engage" in (page.began.get("patrol"), page.finished.get("patrol"))
            self.uav.append((places["uav"], before["uav"]))
            caught_at = next(iter(page.captures.values()), places["patrol"])
            self.patrol.append(_BLIND if is_talking else (caught_at, before["patrol"]))
            is_talking &= not talks_end
            places |= dict.fromkeys(page.ran_dry, "base")
            self._read_roads(turn, page)

    def _read_roads(self, turn: int, page: Page) -> None:
        """V10, V16."""
        for name in ("patrol", "convoy"):
            if road := page.blasts.get(name):
                if self._known[road]:
                    self._known[road] -= 1
                else:
                    self.finds.append(Find(road, self.clear[road], turn, by_captive=False))
            elif name in page.moves and (end := page.moves[name].end) in self.land.roads:
                self.clear[end] = turn
        for news in page.learned:
            self._known[news.place] += 1
            if news.source == "captive":
                self.finds.append(Find(news.place, self.clear[news.place], turn, by_captive=True))
        if page.maker:
            self.clear = dict.fromkeys(self.land.roads, turn)
