from typing import Annotated, ClassVar

from boardgames.core.designs import DesignedOptions, design_option
from boardgames.core.errors import OptionError
from boardgames.core.game import RuleSet
from boardgames.core.options import Content, OneOf, Whole
from boardgames.games.village.rules.design import VillageDesign
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.stock import STANDARD, STOCK

QUICK = RuleSet(
    "village",
    "Quick",
    "About 30 turns, no aid to spare and no clock: best for a first game.",
    {
        "sentiment_gain": 30,
        "strength_floor": 70,
        "aid_start": 400,
        "build_turns": 0,
        "turn_seconds": 0,
    },
)
_TIMED = ("engage", "load", "deliver", "plant")


class VillageOptions(DesignedOptions, frozen=True):
    stock: ClassVar = STOCK

    turn_seconds: Annotated[
        int, Whole("Seconds a turn", "For giving orders; 0 is no clock.", 0, 300)
    ] = 45
    turn_limit: Annotated[int, Whole("Turns", "Red wins after the last.", 10, 300)] = 70
    red_sees_all: Annotated[
        int,
        OneOf(
            "Red sees vehicles",
            "Off: only reports of meetings, talks and deliveries.",
            {0: "Off", 1: "On"},
        ),
    ] = 1
    sentiment_start: Annotated[
        int, Whole("Sentiment at first", "Of each village, in per cent.", 0, 95)
    ] = 20
    sentiment_gain: Annotated[int, Whole("Sentiment gain", "For each delivery.", 5, 100)] = 20
    sentiment_target: Annotated[
        int, Whole("Sentiment target", "The level that wins a village.", 5, 100)
    ] = 80
    strength_start: Annotated[int, Whole("Strength at first", "Blue’s, in per cent.", 5, 100)] = 100
    strength_floor: Annotated[int, Whole("Strength floor", "Red wins at or below it.", 0, 95)] = 50
    aid_start: Annotated[int, Whole("Aid stock", "It includes the Convoy’s load.", 10, 5000)] = 800
    aid_load: Annotated[int, Whole("Aid a load", "What one delivery takes.", 10, 500)] = 100
    bank_start: Annotated[int, Whole("Bank balance", "Red’s dollars at first.", 0, 5000)] = 1200
    withdrawal: Annotated[int, Whole("Withdrawal", "The dollars for one IED.", 10, 500)] = 100
    engage_turns: Annotated[int, Whole("Talks take", "Further turns.", 0, 9)] = 2
    load_turns: Annotated[int, Whole("Loading takes", "Further turns.", 0, 9)] = 1
    deliver_turns: Annotated[int, Whole("Delivering takes", "Further turns.", 0, 9)] = 1
    plant_turns: Annotated[int, Whole("Planting takes", "Further turns.", 0, 9)] = 1
    build_turns: Annotated[int, Whole("Building takes", "Further turns.", 0, 9)] = 1
    patrol_fuel: Annotated[int, Whole("Patrol tank", "Turns of fuel.", 2, 40)] = 12
    convoy_fuel: Annotated[int, Whole("Convoy tank", "Turns of fuel.", 2, 40)] = 12
    uav_fuel: Annotated[int, Whole("UAV tank", "Turns of fuel.", 2, 40)] = 6
    patrol_refuel_turns: Annotated[int, Whole("Patrol refuels in", "Further turns.", 0, 9)] = 1
    convoy_refuel_turns: Annotated[int, Whole("Convoy refuels in", "Further turns.", 0, 9)] = 1
    uav_refuel_turns: Annotated[int, Whole("UAV refuels in", "Further turns.", 0, 9)] = 2
    patrol_dry_turns: Annotated[int, Whole("Patrol runs dry", "Turns lost.", 1, 20)] = 6
    convoy_dry_turns: Annotated[int, Whole("Convoy runs dry", "Turns lost.", 1, 20)] = 6
    uav_dry_turns: Annotated[int, Whole("UAV runs dry", "Turns lost.", 1, 20)] = 6
    patrol_damage: Annotated[int, Whole("Patrol blast", "Strength lost.", 0, 100)] = 20
    convoy_damage: Annotated[int, Whole("Convoy blast", "Strength lost.", 0, 100)] = 15
    patrol_repair_turns: Annotated[int, Whole("Patrol repairs", "Turns lost.", 1, 20)] = 3
    convoy_repair_turns: Annotated[int, Whole("Convoy repairs", "Turns lost.", 1, 20)] = 3
    financier_cost: Annotated[int, Whole("Financier captured", "Dollars lost.", 0, 500)] = 100
    smuggler_cost: Annotated[int, Whole("Smuggler captured", "Dollars lost.", 0, 500)] = 50
    digger_cost: Annotated[int, Whole("Digger captured", "Dollars lost.", 0, 500)] = 50
    financier_recruit_turns: Annotated[int, Whole("New Financier", "Turns lost.", 1, 20)] = 3
    smuggler_recruit_turns: Annotated[int, Whole("New Smuggler", "Turns lost.", 1, 20)] = 3
    digger_recruit_turns: Annotated[int, Whole("New Digger", "Turns lost.", 1, 20)] = 3
    design: Annotated[str, design_option("Map", "Its places, and what starts on them.", STOCK)] = (
        STANDARD.id
    )
    content: Annotated[
        VillageDesign, Content("Design", "The map that is named.", VillageDesign)
    ] = STANDARD

    @property
    def land(self) -> Land:
        return self.content.land

    def check(self) -> None:
        """The set-up must not already be an ending (V20)."""
        self._require(
            "sentiment_start",
            "below",
            "sentiment_target",
            self.sentiment_start < self.sentiment_target,
        )
        self._require(
            "strength_floor", "below", "strength_start", self.strength_floor < self.strength_start
        )
        self._require("bank_start", "at least", "withdrawal", self.bank_start >= self.withdrawal)
        needed = (
            len(self.land.villages) * self.deliveries_to_win(self.sentiment_start) * self.aid_load
        )
        if self.aid_start < needed:
            raise OptionError(
                f"option aid_start must be at least {needed}, enough to win every village, "
                f"not {self.aid_start}"
            )

    def _require(self, name: str, relation: str, other: str, holds: bool) -> None:
        if not holds:
            raise OptionError(
                f"option {name} must be {relation} {other} ({getattr(self, other)}), "
                f"not {getattr(self, name)}"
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
