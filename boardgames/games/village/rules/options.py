from typing import Annotated, ClassVar

from boardgames.core.designs import DesignedOptions, design_option
from boardgames.core.errors import OptionError
from boardgames.core.game import RuleSet
from boardgames.core.language import later, stored, tr
from boardgames.core.options import Content, OneOf, Whole
from boardgames.games.village.rules.design import VillageDesign
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.stock import STANDARD, STOCK

QUICK = RuleSet(
    "village",
    stored("Quick"),
    stored("About 30 turns, no aid to spare and no clock: best for a first game."),
    {
        "sentiment_gain": 30,
        "strength_floor": 70,
        "aid_start": 400,
        "build_turns": 0,
        "turn_seconds": 0,
    },
)
_BELOW = later("option {name} must be below {other} ({bound}), not {given}")
_AT_LEAST = later("option {name} must be at least {other} ({bound}), not {given}")
_TIMED = ("engage", "load", "deliver", "plant")


class VillageOptions(DesignedOptions, frozen=True):
    stock: ClassVar = STOCK

    turn_seconds: Annotated[
        int, Whole(later("Seconds a turn"), later("For giving orders; 0 is no clock."), 0, 300)
    ] = 45
    turn_limit: Annotated[
        int, Whole(later("Turns", context="village"), later("Red wins after the last."), 10, 300)
    ] = 70
    red_sees_all: Annotated[
        int,
        OneOf(
            later("Red sees vehicles"),
            later("Off: only reports of meetings, talks and deliveries."),
            {0: later("Off"), 1: later("On")},
        ),
    ] = 1
    sentiment_start: Annotated[
        int, Whole(later("Sentiment at first"), later("Of each village, in per cent."), 0, 95)
    ] = 20
    sentiment_gain: Annotated[
        int, Whole(later("Sentiment gain"), later("For each delivery."), 5, 100)
    ] = 20
    sentiment_target: Annotated[
        int, Whole(later("Sentiment target"), later("The level that wins a village."), 5, 100)
    ] = 80
    strength_start: Annotated[
        int, Whole(later("Strength at first"), later("Blue’s, in per cent."), 5, 100)
    ] = 100
    strength_floor: Annotated[
        int, Whole(later("Strength floor"), later("Red wins at or below it."), 0, 95)
    ] = 50
    aid_start: Annotated[
        int, Whole(later("Aid stock"), later("It includes the Convoy’s load."), 10, 5000)
    ] = 800
    aid_load: Annotated[
        int, Whole(later("Aid a load"), later("What one delivery takes."), 10, 500)
    ] = 100
    bank_start: Annotated[
        int, Whole(later("Bank balance"), later("Red’s dollars at first."), 0, 5000)
    ] = 1200
    withdrawal: Annotated[
        int, Whole(later("Withdrawal"), later("The dollars for one IED."), 10, 500)
    ] = 100
    engage_turns: Annotated[int, Whole(later("Talks take"), later("Further turns."), 0, 9)] = 2
    load_turns: Annotated[int, Whole(later("Loading takes"), later("Further turns."), 0, 9)] = 1
    deliver_turns: Annotated[
        int, Whole(later("Delivering takes"), later("Further turns."), 0, 9)
    ] = 1
    plant_turns: Annotated[int, Whole(later("Planting takes"), later("Further turns."), 0, 9)] = 1
    build_turns: Annotated[int, Whole(later("Building takes"), later("Further turns."), 0, 9)] = 1
    patrol_fuel: Annotated[int, Whole(later("Patrol tank"), later("Turns of fuel."), 2, 40)] = 12
    convoy_fuel: Annotated[int, Whole(later("Convoy tank"), later("Turns of fuel."), 2, 40)] = 12
    uav_fuel: Annotated[int, Whole(later("UAV tank"), later("Turns of fuel."), 2, 40)] = 6
    patrol_refuel_turns: Annotated[
        int, Whole(later("Patrol refuels in"), later("Further turns."), 0, 9)
    ] = 1
    convoy_refuel_turns: Annotated[
        int, Whole(later("Convoy refuels in"), later("Further turns."), 0, 9)
    ] = 1
    uav_refuel_turns: Annotated[
        int, Whole(later("UAV refuels in"), later("Further turns."), 0, 9)
    ] = 2
    patrol_dry_turns: Annotated[
        int, Whole(later("Patrol runs dry"), later("Turns lost.", context="village"), 1, 20)
    ] = 6
    convoy_dry_turns: Annotated[
        int, Whole(later("Convoy runs dry"), later("Turns lost.", context="village"), 1, 20)
    ] = 6
    uav_dry_turns: Annotated[
        int, Whole(later("UAV runs dry"), later("Turns lost.", context="village"), 1, 20)
    ] = 6
    patrol_damage: Annotated[int, Whole(later("Patrol blast"), later("Strength lost."), 0, 100)] = (
        20
    )
    convoy_damage: Annotated[int, Whole(later("Convoy blast"), later("Strength lost."), 0, 100)] = (
        15
    )
    patrol_repair_turns: Annotated[
        int, Whole(later("Patrol repairs"), later("Turns lost.", context="village"), 1, 20)
    ] = 3
    convoy_repair_turns: Annotated[
        int, Whole(later("Convoy repairs"), later("Turns lost.", context="village"), 1, 20)
    ] = 3
    financier_cost: Annotated[
        int, Whole(later("Financier captured"), later("Dollars lost."), 0, 500)
    ] = 100
    smuggler_cost: Annotated[
        int, Whole(later("Smuggler captured"), later("Dollars lost."), 0, 500)
    ] = 50
    digger_cost: Annotated[int, Whole(later("Digger captured"), later("Dollars lost."), 0, 500)] = (
        50
    )
    financier_recruit_turns: Annotated[
        int, Whole(later("New Financier"), later("Turns lost.", context="village"), 1, 20)
    ] = 3
    smuggler_recruit_turns: Annotated[
        int, Whole(later("New Smuggler"), later("Turns lost.", context="village"), 1, 20)
    ] = 3
    digger_recruit_turns: Annotated[
        int, Whole(later("New Digger"), later("Turns lost.", context="village"), 1, 20)
    ] = 3
    design: Annotated[
        str,
        design_option(
            later("Map", context="village"), later("Its places, and what starts on them."), STOCK
        ),
    ] = STANDARD.id
    content: Annotated[
        VillageDesign,
        Content(later("Design", context="village"), later("The map that is named."), VillageDesign),
    ] = STANDARD

    @property
    def land(self) -> Land:
        return self.content.land

    def check(self) -> None:
        """The set-up must not already be an ending (V20)."""
        self._require(
            "sentiment_start",
            _BELOW,
            "sentiment_target",
            self.sentiment_start < self.sentiment_target,
        )
        self._require(
            "strength_floor", _BELOW, "strength_start", self.strength_floor < self.strength_start
        )
        self._require("bank_start", _AT_LEAST, "withdrawal", self.bank_start >= self.withdrawal)
        needed = (
            len(self.land.villages) * self.deliveries_to_win(self.sentiment_start) * self.aid_load
        )
        if self.aid_start < needed:
            raise OptionError(
                tr(
                    "option aid_start must be at least {needed}, enough to win every village, not "
                    "{given}",
                    needed=needed,
                    given=self.aid_start,
                )
            )

    def _require(self, name: str, fault: str, other: str, holds: bool) -> None:
        if not holds:
            raise OptionError(
                fault.format(
                    name=name, other=other, bound=getattr(self, other), given=getattr(self, name)
                )
            )

    def of(self, piece: str, what: str) -> int:
        """An option that each piece has for itself, such as `of("uav", "fuel")`."""
        value: int = getattr(self, _NAMES[piece][what])
        return value

    def duration(self, piece: str, action: str) -> int:
        """V5."""
        if action == "refuel":
            return self.of(piece, "refuel_turns")
        return self.of(action, "turns") if action in _TIMED else 0

    def deliveries_to_win(self, sentiment: int) -> int:
        surplus = sentiment - self.sentiment_target
        return -(surplus // self.sentiment_gain) if surplus < 0 else 0


def _names_by_owner() -> dict[str, dict[str, str]]:
    """Looking up a name that is built afresh is several times slower."""
    names: dict[str, dict[str, str]] = {}
    for name in VillageOptions.__struct_fields__:
        owner, _, what = name.partition("_")
        names.setdefault(owner, {})[what] = name
    return names


_NAMES = _names_by_owner()
