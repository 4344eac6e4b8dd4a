"""`expert` imagines games from sampled positions, and uses them twice.

They correct the beliefs from which `strong`'s styles propose orders. Then each proposal is played
out in them. All meet the same worlds and imagined players, so a few worlds tell them apart.
"""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from random import Random

from boardgames.games.village.bots.forecast import Flow
from boardgames.games.village.bots.prospects import blues_chance
from boardgames.games.village.bots.strong_blue import StrongBlue
from boardgames.games.village.bots.strong_red import StrongRed
from boardgames.games.village.bots.styles import ALL_ROUND, BLEND, HOLD, RAID, RUSH
from boardgames.games.village.bots.worlds import World, imagine, patrol_flows
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.position import Ied
from boardgames.games.village.rules.view import VillageView

_WORLDS = 20
_BELIEF = 0.7  # the weight of the imagined games, beside what `strong` would believe
_TURNS = 10  # in each play-out
_HEATS = ((3, 3), (8, 1))  # (the worlds used so far, the challengers that go on)
_LEAST_GAIN = 0.02  # in the chance of winning
_DOUBT = 1.5  # the standard errors that are taken off a gain


class ExpertBlue(StrongBlue):
    def __init__(self, view: VillageView, rng: Random) -> None:
        super().__init__(view, rng)
        self.worlds = imagine(view, _WORLDS, rng)
        self._mined = {
            road: _mean([Ied(road) in world.position.ieds for world in self.worlds])
            for road in self.land.roads
        }

    def ied_chance(self, road: str) -> float:
        suspected = super().ied_chance(road)
        return suspected if road in self.known.ieds else _blend(self._mined[road], suspected)


class ExpertRed(StrongRed):
    def __init__(self, view: VillageView, rng: Random) -> None:
        super().__init__(view, rng)
        self.worlds = imagine(view, _WORLDS, rng)

    @cached_property
    def patrol(self) -> list[Flow]:
        return [
            {way: _blend(seen.get(way, 0.0), usual.get(way, 0.0)) for way in seen | usual}
            for seen, usual in zip(patrol_flows(self.worlds), super().patrol, strict=True)
        ]


def best_orders(player: ExpertBlue | ExpertRed) -> Orders:
    """Those of the blend of styles, unless others beat them in the play-outs."""
    proposals = []
    for style in (BLEND, ALL_ROUND, RUSH, HOLD, RAID):
        player.style = style
        proposals.append(player.orders())
    favourite, used = proposals[0], 0
    gains: dict[Orders, list[float]] = {each: [] for each in _challengers(player.view, proposals)}

    def play(worlds: Sequence[World]) -> None:
        sign = 1 if player.view.seat == BLUE else -1
        for world in worlds if gains else ():
            par = _play_out(world, favourite)
            for orders, found in gains.items():
                found.append(sign * (_play_out(world, orders) - par))

    for until, kept in _HEATS:
        play(player.worlds[used:until])
        ranked, used = sorted(gains, key=lambda orders: -sum(gains[orders]))[:kept], until
        gains = {each: gains[each] for each in ranked if _mean(gains[each]) > _LEAST_GAIN}
    # The heats picked the luckiest, so the final is judged by itself.
    gains = {each: [] for each in gains}
    play(player.worlds[used:])
    return next((each for each in gains if _sure_gain(gains[each]) > _LEAST_GAIN), favourite)


def _challengers(view: VillageView, proposals: Sequence[Orders]) -> list[Orders]:
    """The other proposals, and the first with any one order changed."""
    favourite, found = proposals[0].by_piece, list(proposals)
    for name in favourite:
        # Where the UAV or an empty agent goes matters too little to show in a few worlds.
        if name in ("patrol", "convoy") or view.own.pieces[name].loaded:
            found += [Orders(tuple((favourite | {name: o}).items())) for o in view.menu(name)]
    return list(dict.fromkeys(found))[1:]


def _play_out(world: World, first: Orders) -> float:
    *_, last = world.turns(_TURNS, first.by_piece)
    return blues_chance(last.now)


def _blend(imagined: float, usual: float) -> float:
    return _BELIEF * imagined + (1 - _BELIEF) * usual


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _sure_gain(gains: Sequence[float]) -> float:
    mean = _mean(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean - _DOUBT * sqrt(variance / len(gains))
