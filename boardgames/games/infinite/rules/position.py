"""All that is public (I4): the board, the hubs, and how far the round has come."""

from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from boardgames.core.language import tr_stored
from boardgames.games.infinite.content.cards import Character, Deck, Effect
from boardgames.games.infinite.content.scenarios import HOME, Hold, Scenario
from boardgames.games.infinite.rules import board, masks
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.masks import BIT
from boardgames.games.infinite.rules.odds import Roll

HAND_SIZE = 5
AURA_REACH = HEAL_REACH = 5
CARRIER_MOVEMENT = 3
STUNNED = "stunned"
_MOST_CHARMED = {"R": 12}  # and `_MOST_DICE` for any other stat
_MOST_DICE = 9
_ABILITY_BONUS = 4
_BONUS_ABILITY = {"D": "armour", "S": "reflexes", "Ra": "fire_power", "A": "brute_force"}


class Phase(StrEnum):
    """What is awaited."""

    DRAW = "draw"
    FIRST_DIE = "first player"
    DEPLOY = "deployment"
    MOVE_ROLL = "move order"
    MOVE = "movement"
    BREAK_DEFENCE = "break-away defence"
    BREAK_ATTACK = "parting blow"
    DEFENCE_ROLL = "defence"
    SPEED_ROLL = "speed"
    HEAL = "healing"
    MELEE_TARGET = "melee target"
    MELEE_ROLL = "melee"
    SHOT_TARGET = "shot target"
    SHOT_ROLL = "shot"
    OVER = "over"


MOVEMENT = frozenset((Phase.MOVE_ROLL, Phase.MOVE, Phase.BREAK_DEFENCE, Phase.BREAK_ATTACK))
COMBAT = frozenset(Phase) - MOVEMENT - {Phase.DRAW, Phase.FIRST_DIE, Phase.DEPLOY, Phase.OVER}


def unit_name(label: str) -> str:
    """`Knight #3` in the reader's language."""
    card, mark, number = label.rpartition(" #")
    return tr_stored(card) + mark + number


class Charm(Struct, frozen=True):
    """What a power has laid on a unit (I42)."""

    power: str
    part: str  # a stat, an ability or `STUNNED`
    by: int
    last_round: int  # 0 for a power that always works


class Unit(Struct, frozen=True, gc=False):
    id: int
    owner: int
    team: int
    card: Character
    cell: Cell
    slot: int = 0  # none, for a starting unit
    tag: str = ""
    wounds: int = 0
    equipment: Effect | None = None
    token: str = ""
    vanished: bool = False
    broke_away: bool = False  # this round
    acted: bool = False  # in this combat
    aura: int = 0
    defence: int = 0  # its score, while it has one
    guard: int = 0
    charms: tuple[Charm, ...] = ()
    spent: tuple[str, ...] = ()  # its powers that work once, and have
    battles: int = 0  # earlier chapters that it lived through

    def __str__(self) -> str:
        """In English, for events and refusals."""
        return f"{self.card.name} #{self.id}"

    def __format__(self, spec: str) -> str:
        return format(unit_name(str(self)), spec)

    def has(self, ability: str) -> bool:
        gear = self.equipment
        if ability in self.card.abilities or (gear is not None and ability in gear.parts):
            return True
        return ability in [charm.part for charm in self.charms] if self.charms else False

    def bonus(self, stat: str) -> int:
        """I25, I30: what it adds to a roll of that stat."""
        if (self.card.abilities or self.equipment or self.charms) and self.has(
            _BONUS_ABILITY[stat]
        ):
            return self.aura + _ABILITY_BONUS
        return self.aura

    @property
    def leaps(self) -> bool:
        """I23, I24: whether its next move passes over what lies between."""
        return self.vanished or self.has("flight")

    @property
    def has_action(self) -> bool:
        return not (
            self.acted or self.broke_away or self.vanished or (self.charms and self.has(STUNNED))
        )


class HubEffect(Struct, frozen=True):
    card: Effect
    slot: int
    last_round: int


class Player(Struct, frozen=True):
    team: int
    side: int
    deck: Deck
    income: int
    points: int
    deck_size: int
    hand_size: int = 0
    effects: tuple[HubEffect, ...] = ()
    played: tuple[str, ...] = ()
    out: bool = False
    extra_cards: int = 0  # at the next refill


class Setting(Struct, frozen=True):
    """What only a scenario's rules and the referee change. `scenario` has the aims now in force."""

    scenario: Scenario
    scenery: frozenset[Cell]
    parting_blows: bool
    water: frozenset[Cell] = frozenset()
    bridges: frozenset[Cell] = frozenset()
    is_lively: bool = False  # it has rules, or cards with powers: most games can skip those

    @property
    def blocked(self) -> frozenset[Cell]:
        """Where no unit can stand."""
        return _union(self.scenery, self.water) if self.water else self.scenery


_union = lru_cache(maxsize=64)(frozenset[Cell].union)  # the same set again keeps its hash


class Position(Struct):
    """Changed only through a `Resolution`, which works on a copy."""

    setting: Setting
    players: tuple[Player, ...]
    units: dict[int, Unit]  # by rising number
    tokens: dict[str, Cell]  # those lying on the board
    kills: tuple[int, ...]  # by team
    holds: tuple[int, ...]
    next_id: int
    phase: Phase = Phase.DRAW
    round: int = 1
    first: int | None = None
    seats: tuple[int, ...] = ()  # still to draw, deploy, or roll for first; the next one first
    rolling: tuple[int, ...] = ()  # units still to roll, or to strike a parting blow
    scores: tuple[tuple[int, int], ...] = ()  # (seat or unit, score) of the rolls under way
    order: tuple[int, ...] = ()  # of the units in this phase, fallen ones included
    cursor: int = 0  # into `order`
    target: int = 0
    destination: Cell | None = None  # of the unit that is breaking away
    fallen_tags: tuple[str, ...] = ()
    reason: str = ""
    best_teams: tuple[int, ...] = ()  # at the end: the winner, or those that share a draw
    fired: tuple[int, ...] = ()  # the scenario's rules that have been set off, by place
    decreed: bool = False  # the end came by one of those rules
    missed: dict[str, int] = {}  # see `held`

    @property
    def current(self) -> Unit:
        """The unit whose move or action it is."""
        return self.units[self.order[self.cursor]]

    def seat_rank(self, seat: int) -> int:
        """I2: the place of a seat in this round's seat order."""
        return (seat - (self.first or 0)) % len(self.players)

    def filled(self) -> int:
        """The cells that are not free, as a mask."""
        setting = self.setting
        mask = masks.of_scenery(setting.blocked if setting.water else setting.scenery)
        for unit in self.units.values():
            mask |= BIT[unit.cell]
        return mask

    def opaque(self) -> int:
        """I22: the cells that block sight, which water does not."""
        water = self.setting.water
        return self.filled() & ~masks.of_scenery(water) if water else self.filled()

    def held(self, team: int, aim: Hold) -> int:
        """I51: the team's hold count, less the rounds of it that were for other zones."""
        if not self.missed:
            return self.holds[team]
        return max(0, self.holds[team] - self.missed.get(hold_key(team, aim), 0))

    def best_of(self, teams: Collection[int]) -> tuple[int, ...]:
        """I33."""
        ranks = {team: (self.holds[team], self.tally(team)) for team in teams}
        return tuple(team for team in ranks if ranks[team] == max(ranks.values()))

    def nearest_free(self, cell: Cell, among: Collection[Cell] = ()) -> Cell | None:
        """I8."""
        filled = self.filled() | (masks.BOARD & ~masks.of(among) if among else 0)
        return next((each for each in board.landing_order(cell) if not BIT[each] & filled), None)

    def slots(self, seat: int) -> dict[int, Character | Effect]:
        """The card in each slot that is not empty."""
        held: dict[int, Character | Effect] = {
            unit.slot: unit.card for unit in self.units.values() if unit.owner == seat and unit.slot
        }
        return held | {effect.slot: effect.card for effect in self.players[seat].effects}

    def landing(self, seat: int, slot: int) -> Cell | None:
        """I8."""
        return self.nearest_free(board.ENTRIES[self.players[seat].side][slot - 1])

    def zone(self, name: str, team: int) -> tuple[Cell, ...]:
        if name != HOME:
            return self.setting.scenario.zones[name]
        sides = (player.side for player in self.players if player.team == team)
        return tuple(cell for side in sides for cell in board.ENTRIES[side])

    def stat(self, unit: Unit, name: str) -> int:
        """I36, I38."""
        value: int = getattr(unit.card, name)
        if not value:
            return 0
        if unit.equipment and name in unit.equipment.parts:
            value += 1
        for player in self.players:
            if player.effects:
                value = max(2 if name == "R" else 1, value + self._hub_change(unit, name))
                break
        if unit.charms:
            value += sum(charm.by for charm in unit.charms if charm.part == name)
            value = max(2 if name == "R" else 1, min(value, _MOST_CHARMED.get(name, _MOST_DICE)))
        return min(value, CARRIER_MOVEMENT) if unit.token and name == "M" else value

    def _hub_change(self, unit: Unit, name: str) -> int:
        boosted = cursed = False
        for seat, player in enumerate(self.players):
            for effect in player.effects:
                if name in effect.card.parts:
                    boosted |= effect.card.kind == "boost" and seat == unit.owner
                    cursed |= effect.card.kind == "curse" and player.team != unit.team
        return boosted - cursed

    def roll(self, unit: Unit, name: str) -> Roll:
        """I5: the dice and the bonus for a stat."""
        return Roll(self.stat(unit, name), unit.bonus(name))

    def attack(self) -> Roll:
        """The roll of the unit whose target is being chosen."""
        return self.roll(self.current, "A" if self.phase is Phase.MELEE_TARGET else "Ra")

    def auras(self) -> dict[int, int]:
        """I28-I30: what each unit adds to its scores, as the units stand now."""
        units, auras = self.units.values(), dict.fromkeys(self.units, 0)
        gifted = [u for u in units if (u.card.abilities or u.equipment) and not u.vanished]
        for ability, change, on_friends in (("leadership", 1, True), ("intimidating", -1, False)):
            givers = [(u.team, board.gaps(u.cell)) for u in gifted if u.has(ability)]
            touched = {
                unit.id
                for team, gap in givers
                for unit in units
                if (unit.team == team) is on_friends
                and gap[unit.cell] <= AURA_REACH
                and not unit.has(ability)
            }
            for number in touched:
                auras[number] += change
        return auras

    def enemies(self, unit: Unit) -> list[Unit]:
        """Those that can be attacked."""
        team = unit.team
        return [other for other in self.units.values() if other.team != team and not other.vanished]

    def enemies_within(self, unit: Unit, cell: Cell, reach: int) -> list[Unit]:
        team, gap, near = unit.team, board.gaps(cell), []
        for other in self.units.values():
            if other.team != team and 0 < gap[other.cell] <= reach and not other.vanished:
                near.append(other)
        return near

    def engaging(self, unit: Unit, cell: Cell | None = None) -> list[Unit]:
        """I13: the enemies beside the unit, or beside it if it stood on `cell`."""
        if cell is None and unit.vanished:
            return []
        return self.enemies_within(unit, cell or unit.cell, 1)

    def in_sight(self, unit: Unit, cell: Cell | None = None) -> list[Unit]:
        """I18, I22, I27: the enemies that it could shoot from its cell, or from `cell`."""
        start = cell or unit.cell
        near = self.enemies_within(unit, start, self.stat(unit, "R"))
        if not near or unit.has("xray"):
            return near
        filled = self.opaque() & ~BIT[unit.cell]
        return [enemy for enemy in near if masks.sees(start, enemy.cell, filled)]

    def patients(self, unit: Unit) -> list[Unit]:
        """I26."""
        return [
            other
            for other in self.units.values()
            if other.wounds
            and other.team == unit.team
            and not other.vanished
            and board.distance(other.cell, unit.cell) <= HEAL_REACH
        ]

    def reach(self, unit: Unit) -> int:
        """I12, I23, I24: the other cells on which it can end its move, as a mask."""
        steps, filled = self.stat(unit, "M"), self.filled()
        if unit.leaps:
            return masks.within(unit.cell, steps) & ~filled
        return masks.walkable(unit.cell, steps, filled) & ~filled

    def ways(self, unit: Unit) -> list[Cell]:
        """Where it can end its move, its own cell first."""
        return [unit.cell, *masks.select(masks.PLACES, self.reach(unit))]

    def tally(self, team: int) -> int:
        """I33."""
        return self.kills[team] + sum(u.card.cost for u in self.units.values() if u.team == team)


def hold_key(team: int, aim: Hold) -> str:
    return " ".join((str(team), *sorted(aim.zones)))


class Cards(Struct, frozen=True):
    """One player's secrets."""

    hand: tuple[str, ...]
    pool: tuple[str, ...]  # the shuffled deck, as sorted names
    under: tuple[str, ...] = ()  # put under it, the first to come first
