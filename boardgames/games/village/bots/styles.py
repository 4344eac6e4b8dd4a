"""The settings of `strong`. Each has a part for Blue and a part for Red. Prices are in turns."""

from typing import NamedTuple


class Style(NamedTuple):
    tows: bool = True  # the Patrol may stay out until it runs dry, and be towed past the IEDs
    keeps_post: bool = False  # it guards the Bomb Maker rather than start the other village's talks
    chases: bool = False  # it drops its errand for a Digger that the UAV has sighted

    carrier: float = 10.0  # the price of a captured Financier or Smuggler
    digger: float = 16.0  # and of a captured Digger
    best_road: float = 14.0  # what an IED in the best road is worth


ALL_ROUND = Style()
RUSH = Style(tows=False, best_road=7.0)
HOLD = Style(keeps_post=True, carrier=25.0, digger=35.0)
RAID = Style(chases=True, carrier=5.0, digger=9.0)
# What `expert` does unless its search finds better.
BLEND = Style(tows=False, keeps_post=True, chases=True, carrier=14.0, digger=20.0, best_road=12.0)
