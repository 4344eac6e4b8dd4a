"""Puts a seat's own knowledge together with a guess at the other side."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from boardgames.core.edits import Edited, RuleChanged
from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.rules.events import Captured, VillageEvent
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.rules.position import Ied, Piece, Position, Status, deliveries_needed
from boardgames.games.village.rules.sampling.blue_past import BluePast, replay_ieds
from boardgames.games.village.rules.sampling.clues import Clues
from boardgames.games.village.rules.sampling.diary import Page, read_diary
from boardgames.games.village.rules.sampling.red_past import RedPast
from boardgames.games.village.rules.sampling.vehicle_trails import read_scenes


class Sampler:
    """Reads one view, and then gives any number of positions.

    A view that was made without its events, or with only some, is fitted by its present alone.
    So is one that a referee has edited, since no past under the rules leads to it.
    """

    def __init__(
        self,
        common: Common,
        blue: BlueKnows | None,
        red: RedKnows | None,
        past: Sequence[VillageEvent],
    ) -> None:
        self._common, self._blue, self._red, self.land = common, blue, red, common.land
        self._site_told = any(type(event) is Captured for event in past)
        pages, blank = read_diary(past), [Page()] * (common.played + 1)
        is_edited = any(isinstance(event, Edited | RuleChanged) for event in past)
        self._pages = pages if len(pages) == len(blank) and not is_edited else None
        self._blue_past = None
        if self._pages and not blue and (guess := BluePast(pages, common, red)).fits:
            self._blue_past = guess
        self._red_pasts: dict[RedPast, float] = {}
        if not red:
            self._red_pasts = self._read_red(self._pages or blank) or self._read_red(blank)

    def _read_red(self, pages: Sequence[Page]) -> dict[RedPast, float]:
        """For each village that can be the Bomb Maker's, with its odds."""
        told, clues = self._blue and self._blue.maker_site, Clues(self.land, pages)
        pasts = [
            RedPast(site, self._common.options, clues)
            for site in ([told] if told else self.land.villages)
        ]
        return {past: odds for past in pasts if (odds := past.likelihood)}

    def position(self, rng: Random) -> Position:
        common, blue, red = self._common, self._blue, self._red
        position = Position.opening(common.options)
        if red and not red.maker_site:
            return position
        position.villages, position.strength = dict(common.villages), common.strength
        position.played, position.site_told = common.played, self._site_told
        position.orders = blue.submitted if blue else None, red.submitted if red else None
        if blue:
            position.pieces |= blue.pieces
            position.stock, position.site_told = blue.stock, bool(blue.maker_site)
            position.ieds = tuple(Ied(road, known=True) for road in blue.ieds)
        elif self._blue_past:
            self._blue_past.fill(position, rng)
        else:
            self._place_vehicles(position, rng)
        if red:
            self._copy_red(position, red)
        else:
            (past,) = rng.choices(list(self._red_pasts), list(self._red_pasts.values()))
            position.maker_site = past.site
            past.fill(position, rng)
        if common.over:
            position.reason = position.ending or ("aid_short" if red else "bankrupt")
        return position

    def _place_vehicles(self, position: Position, rng: Random) -> None:
        """With no past to go by."""
        options, watched = position.options, self._red.vehicles if self._red else {}
        at_first = deliveries_needed(options, Position.opening(options).villages)
        position.stock -= (
            at_first - deliveries_needed(options, position.villages)
        ) * options.aid_load
        for name in VEHICLES:
            position.pieces[name] = Piece(name, "base", options.of(name, "fuel"))
            if seen := watched.get(name):
                fuel = rng.randrange(1, options.of(name, "fuel"))
                loaded = name == "convoy" and (bool(seen.doing) or rng.random() < 1 / 2)
                until = position.played + 1 if seen.doing else 0
                status: Status = "busy" if seen.doing else "active"
                position.pieces[name] = Piece(
                    name, seen.place, fuel, loaded, status, seen.doing, until
                )

    def _copy_red(self, position: Position, red: RedKnows) -> None:
        position.pieces |= red.pieces
        position.maker_site, position.balance = red.maker_site, red.balance
        position.maker, position.maker_until = red.maker, red.maker_until
        if self._blue and self._pages:
            sightings = enumerate(page.sightings.get("digger") for page in self._pages)
            watched = {turn for turn, seen in sightings if seen and seen.planting}
            scenes = read_scenes(self._pages, self._common, red.maker_site)
            position.ieds, position.plant_watched = replay_ieds(scenes, watched)
        elif not self._blue_past:
            kept = Counter(red.ieds) & Counter(ied.road for ied in position.ieds)
            position.ieds = tuple(Ied(road, known=True) for road in kept.elements())
        unexplained = Counter(red.ieds) - Counter(ied.road for ied in position.ieds)
        position.ieds += tuple(map(Ied, unexplained.elements()))
