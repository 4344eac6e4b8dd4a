"""All that is public (I4): the board, the hubs, and how far the round has come."""

from collections.abc import Iterator
from enum import Enum

from msgspec import Struct

from boardgames.games.infinite import hexes
from boardgames.games.infinite.content.cards import Character, Deck, Effect
from boardgames.games.infinite.content.scenarios import HOME, Scenario
from boardgames.games.infinite.hexes import Cell
from boardgames.games.infinite.odds import Roll

HAND_SIZE = 5
AURA_REACH = HEAL_REACH = 5
CARRIER_MOVEMENT = 3
_ABILITY_BONUS = 4
_BONUS_ABILITY = {"D": "armour", "S": "reflexes", "Ra": "fire_power", "A": "brute_force"}


class Phase(Enum):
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


class Unit(Struct, frozen=True):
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

    def __str__(self) -> str:
        return f"{self.card.name} #{self.id}"

    def has(self, ability: str) -> bool:
        gear = self.equipment
        return ability in self.card.abilities or (gear is not None and ability in gear.parts)

    @property
    def has_action(self) -> bool:
        return not (self.acted or self.broke_away or self.vanished)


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


class Setting(Struct, frozen=True):
    """What never changes during a game."""

    scenario: Scenario
    scenery: frozenset[Cell]
    parting_blows: bool


class Field(Struct):
    """Changed only through `battle.Battle`, which works on a copy."""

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

    @property
    def current(self) -> Unit:
        """The unit whose move or action it is."""
        return self.units[self.order[self.cursor]]

    def seat_rank(self, seat: int) -> int:
        """I2: the place of a seat in this round's seat order."""
        return (seat - (self.first or 0)) % len(self.players)

    def filled(self) -> set[Cell]:
        return {*self.setting.scenery, *(unit.cell for unit in self.units.values())}

    def slots(self, seat: int) -> dict[int, Character | Effect]:
        """The card in each slot that is not empty."""
        held: dict[int, Character | Effect] = {
            unit.slot: unit.card for unit in self.units.values() if unit.owner == seat and unit.slot
        }
        return held | {effect.slot: effect.card for effect in self.players[seat].effects}

    def landing(self, seat: int, slot: int) -> Cell | None:
        """I8."""
        entry, filled = hexes.ENTRIES[self.players[seat].side][slot - 1], self.filled()
        return next((cell for cell in hexes.landing_order(entry) if cell not in filled), None)

    def zone(self, name: str, team: int) -> tuple[Cell, ...]:
        if name != HOME:
            return self.setting.scenario.zones[name]
        sides = (player.side for player in self.players if player.team == team)
        return tuple(cell for side in sides for cell in hexes.ENTRIES[side])

    def stat(self, unit: Unit, name: str) -> int:
        """I36, I38."""
        value: int = getattr(unit.card, name)
        if not value:
            return 0
        boosted = cursed = False
        for seat, player in enumerate(self.players):
            for effect in player.effects:
                if name in effect.card.parts:
                    boosted |= effect.card.kind == "boost" and seat == unit.owner
                    cursed |= effect.card.kind == "curse" and player.team != unit.team
        value += boosted - cursed + (unit.equipment is not None and name in unit.equipment.parts)
        if name == "M" and unit.token:
            value = min(value, CARRIER_MOVEMENT)
        return max(2 if name == "R" else 1, value)

    def roll(self, unit: Unit, name: str) -> Roll:
        """I5, I25: the dice and the bonus for a stat."""
        return Roll(
            self.stat(unit, name), unit.aura + _ABILITY_BONUS * unit.has(_BONUS_ABILITY[name])
        )

    def aura_on(self, unit: Unit) -> int:
        """I28-I30, as the units stand now."""
        near = [
            other
            for other in self.units.values()
            if (other.card.abilities or other.equipment)
            and not other.vanished
            and hexes.distance(other.cell, unit.cell) <= AURA_REACH
        ]
        led = any(other.team == unit.team and other.has("leadership") for other in near)
        cowed = any(other.team != unit.team and other.has("intimidating") for other in near)
        return (led and not unit.has("leadership")) - (cowed and not unit.has("intimidating"))

    def enemies(self, unit: Unit) -> Iterator[Unit]:
        """Those that can be attacked."""
        team = unit.team
        return (other for other in self.units.values() if other.team != team and not other.vanished)

    def engaging(self, unit: Unit, cell: Cell | None = None) -> list[Unit]:
        """I13: the enemies beside the unit, or beside it if it stood on `cell`."""
        if cell is None and unit.vanished:
            return []
        beside = hexes.NEIGHBOURS[cell or unit.cell]
        return [enemy for enemy in self.enemies(unit) if enemy.cell in beside]

    def in_sight(self, unit: Unit, cell: Cell | None = None) -> list[Unit]:
        """I18, I22, I27: the enemies that it could shoot from its cell, or from `cell`."""
        start, reach = cell or unit.cell, self.stat(unit, "R")
        near = [enemy for enemy in self.enemies(unit) if hexes.distance(start, enemy.cell) <= reach]
        if not near or unit.has("xray"):
            return near
        filled = self.filled() - {unit.cell}
        return [enemy for enemy in near if hexes.sees(start, enemy.cell, filled)]

    def patients(self, unit: Unit) -> list[Unit]:
        """I26."""
        return [
            other
            for other in self.units.values()
            if other.wounds
            and other.team == unit.team
            and not other.vanished
            and hexes.distance(other.cell, unit.cell) <= HEAL_REACH
        ]

    def ways(self, unit: Unit) -> dict[Cell, Cell]:
        """I12, I23, I24: where it can end its move, each with the cell before it on the way."""
        steps, filled = self.stat(unit, "M"), self.filled()
        if not (unit.vanished or unit.has("flight")):
            return hexes.walks(unit.cell, steps, filled)
        free = (cell for cell in hexes.within(unit.cell, steps) if cell not in filled)
        return dict.fromkeys((unit.cell, *free), unit.cell)

    def tally(self, team: int) -> int:
        """I33."""
        return self.kills[team] + sum(u.card.cost for u in self.units.values() if u.team == team)


class Cards(Struct, frozen=True):
    """One player's secrets."""

    hand: tuple[str, ...]
    pool: tuple[str, ...]  # the shuffled deck, as sorted names
    under: tuple[str, ...] = ()  # put under it, the first to come first
