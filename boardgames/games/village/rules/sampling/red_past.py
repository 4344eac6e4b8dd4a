"""A guess at Red's side: a sound routine, played along trails that fit what Blue has seen.

Each agent's trail is exact. The Bomb Maker ties them together loosely: where the clues need an
IED sooner than the routine has made one, he is taken to have been paid and supplied in time.
"""

from functools import lru_cache
from random import Random

from boardgames.games.village.rules.actions import ACTIONS_OF, WAIT
from boardgames.games.village.rules.board import AGENTS
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import Ied, MakerState, Position
from boardgames.games.village.rules.sampling.agent_trails import WATCHED, AgentTrails, find_flag
from boardgames.games.village.rules.sampling.clues import Clues
from boardgames.games.village.rules.sampling.trails import Trail

_NEEDS: dict[str, MakerState] = {
    "pay": "wants_money",
    "supply": "wants_supplies",
    "collect": "ready",
}
_HESITATION = 0.06  # the chance that a loaded agent lets a turn go by
_STRAYING = 0.08  # and that it gives any order that fits
_STAYING_IN = 0.15  # the chance that a carrier is one that waits at home, and not in its lair
_SOON = 9  # turns: the Digger keeps its IED for a clue that is no further off
_TRIES = 3  # at a past that Red can have paid for


@lru_cache(maxsize=4096)
def _towards(land: Land, name: str, start: str, end: str) -> str:
    return (land.way(name, start, end) or (WAIT,))[0]


class RedPast:
    """With the Bomb Maker in one village."""

    def __init__(self, site: str, options: VillageOptions, clues: Clues) -> None:
        self.site, self.options, self.clues, self.land = site, options, clues, options.land
        self.trails = {name: AgentTrails(name, site, options, clues) for name in AGENTS}
        self.appeals = [self.land.appeal(site, road) for road in self.land.roads]
        self.digger_seen = [
            turn
            for turn, page in enumerate(clues.pages)
            if "digger" in page.sightings or "digger" in page.captures
        ]

    @property
    def likelihood(self) -> float:
        """Of the clues, if this is his village; only its ratio to the other's means anything."""
        odds = float(all(trails.fits(trails.start) for trails in self.trails.values()))
        for page in self.clues.pages:
            for road in (*page.blasts.values(), *(news.place for news in page.learned)):
                odds *= self.land.appeal(self.site, road)
        return odds

    def fill(self, position: Position, rng: Random) -> None:
        known, options = position.ieds, self.options
        for _ in range(_TRIES):
            run = _Run(self, rng)
            position.pieces |= {name: trail.piece for name, trail in run.at.items()}
            position.maker, position.maker_until = run.maker, run.maker_until
            position.ieds, position.balance = known + run.hidden, max(0, run.balance)
            position.plant_watched = bool(run.at["digger"].tally & WATCHED)
            is_solvent = position.balance >= options.withdrawal or position.has_an_ied_coming
            if is_solvent and run.balance + run.fines >= 0:
                return
        if not is_solvent:  # yet the game went on
            if self.clues.pages[-1].maker:
                position.balance = options.withdrawal
            else:
                position.maker = "wants_supplies"


class _Run:
    """One past, from the first turn to the present."""

    def __init__(self, past: RedPast, rng: Random) -> None:
        self._past, self._rng, self.land = past, rng, past.land
        self.at = {name: trails.start for name, trails in past.trails.items()}
        self.maker: MakerState = "wants_money"
        self.maker_until = self.fines = 0
        self.hidden: tuple[Ied, ...] = ()
        # Withdrawals that have become an IED, or were captured. A load at the start was none.
        self._used = -int(past.land.posts["financier"].loaded)
        self._road = ""  # where the Digger is going
        self._waits_at = {
            name: self.land.home_of(name, past.site)
            if rng.random() < _STAYING_IN
            else past.land.lair_of[name, past.site]
            for name in ("financier", "smuggler")
        }
        for turn in range(1, len(past.clues.pages)):
            self._play(turn)

    @property
    def balance(self) -> int:
        options = self._past.options
        drawn = self._used + self.at["financier"].piece.loaded + (self.maker != "wants_money")
        return options.bank_start - drawn * options.withdrawal - self.fines

    def _play(self, turn: int) -> None:
        past, done = self._past, []
        page = past.clues.pages[turn]
        if page.maker and page.maker != self.maker:
            is_building = page.maker == "building"
            self.maker = page.maker
            self.maker_until = turn + past.options.build_turns - 1 if is_building else 0
        for name, trails in past.trails.items():
            trail = self.at[name]
            onward = trail.onward or trails.onward(trail)
            order = self._choose(turn, name, onward) if len(onward) > 1 else next(iter(onward))
            after = self.at[name] = onward[order]
            if name in page.captures:
                self.fines += past.options.of(name, "cost")
                self._used += name == "financier"
            elif order in _NEEDS:
                done.append(order)
            elif name == "digger" and trail.piece.loaded and not after.piece.loaded:
                is_clue = after.tally != trail.tally or "digger" in page.sightings
                self.hidden += () if is_clue else (Ied(after.piece.place),)
        for order in done:
            self._visit_maker(turn, order)
        if self.maker == "building" and self.maker_until == turn:
            self.maker, self.maker_until = "ready", 0

    def _visit_maker(self, turn: int, order: str) -> None:
        self.maker_until = 0
        if order == "pay":
            self.maker = "wants_supplies"
        elif order == "supply":
            self.maker, self.maker_until = "building", turn + self._past.options.build_turns
        else:
            self.maker, self._road = "wants_money", ""
            self._used += 1

    def _choose(self, turn: int, name: str, onward: dict[str, Trail]) -> str:
        agent, (pick_up, hand_over) = self.at[name].piece, ACTIONS_OF[name]
        if not agent.loaded:
            goal, job = self.land.home_of(name, self._past.site), pick_up
        elif name == "digger":
            goal, job = self._diggers_goal(turn), hand_over
        else:
            goal = self._past.site if self._allows(hand_over) else self._waits_at[name]
            job = hand_over
        if agent.place == goal and job in onward and self._allows(job):
            return job
        step, luck = _towards(self.land, name, agent.place, goal), self._rng.random()
        if not agent.loaded and step in onward and luck > _STRAYING / 2:
            return step
        if luck > _STRAYING:
            if step in onward and (luck > _STRAYING + _HESITATION or WAIT not in onward):
                return step
            if WAIT in onward:
                return WAIT
        return self._rng.choice([order for order in onward if self._allows(order)] or [*onward])

    def _allows(self, order: str) -> bool:
        if order == "withdraw":
            return self.balance >= self._past.options.withdrawal
        return _NEEDS.get(order, self.maker) == self.maker

    def _diggers_goal(self, turn: int) -> str:
        past, trail = self._past, self.at["digger"]

        def laid_by(road: str) -> int:
            return (
                turn
                + self.land.distance("digger", trail.piece.place, road)
                + past.options.plant_turns
            )

        for number, find in enumerate(past.clues.finds):
            if not trail.tally & find_flag(number) and find.found <= turn + _SOON:
                return find.road if laid_by(find.road) >= find.earliest else past.site
        if any(turn <= seen <= turn + _SOON // 2 for seen in past.digger_seen):
            return past.site
        if not self._road or laid_by(self._road) < past.clues.clear[self._road]:
            (self._road,) = self._rng.choices(self.land.roads, past.appeals)
        return self._road if laid_by(self._road) >= past.clues.clear[self._road] else past.site
