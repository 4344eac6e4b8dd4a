"""The working copy that one step changes, and what all phases do alike: roll and strike."""

from functools import lru_cache

from msgspec.structs import replace

from boardgames.core.chance import TOTAL, Result, total_of
from boardgames.games.infinite.rules import events, odds
from boardgames.games.infinite.rules.position import COMBAT, Cards, Phase, Position, Unit

DIE = tuple("123456")
DICE = tuple((DIE,) * count for count in range(10))  # no stat is above 9

_PURPOSES = {phase: phase.value for phase in Phase}
_total_of = lru_cache(maxsize=4096)(total_of)


class Resolution:
    __slots__ = ("cards", "events", "fallen", "position", "reacted")

    def __init__(self, position: Position, cards: tuple[Cards, ...]) -> None:
        self.position = replace(position, units=position.units.copy())
        self.cards = cards
        self.events: list[events.InfiniteEvent] = []
        self.reacted = 0  # how many of those have been seen by `triggers`
        self.fallen: dict[int, tuple[Unit, int]] = {}  # each with the enemy that felled it, or 0

    def living_or_fallen(self, unit: int) -> Unit:
        return self.position.units.get(unit) or self.fallen[unit][0]

    def change(self, unit: int, **changes: object) -> Unit:
        changed = self.position.units[unit] = replace(self.position.units[unit], **changes)
        return changed

    def change_player(self, seat: int, **changes: object) -> None:
        players = self.position.players
        self.position.players = (
            *players[:seat],
            replace(players[seat], **changes),
            *players[seat + 1 :],
        )

    def pay(self, seat: int, points: int) -> None:
        self.change_player(seat, points=self.position.players[seat].points + points)

    def set_cards(self, seat: int, cards: Cards) -> None:
        self.cards = (*self.cards[:seat], cards, *self.cards[seat + 1 :])
        self.change_player(seat, hand_size=len(cards.hand), deck_size=len(cards.pool + cards.under))

    def fix_auras(self) -> None:
        """I30."""
        for unit, aura in self.position.auras().items():
            if aura != self.position.units[unit].aura:
                self.change(unit, aura=aura)

    def score(
        self,
        unit: Unit,
        stat: str,
        faces: Result,
        kind: type[events.StatRolled] = events.StatRolled,
    ) -> int:
        bonus, purpose = unit.bonus(stat), _PURPOSES[self.position.phase]
        score = odds.score_of(_total_of(faces), bonus)
        dice = DICE[self.position.stat(unit, stat) if faces[0] == TOTAL else len(faces)]
        self.events.append(kind(unit.owner, dice, faces, unit.id, str(unit), purpose, bonus, score))
        return score

    def fix_order(self, units: list[Unit], combat: bool) -> None:
        """I11, I16: by stat if moving, then by score, seat order and number."""
        position, scores = self.position, dict(self.position.scores)
        seat_ranks = [position.seat_rank(seat) for seat in range(len(position.players))]
        ranks = [
            (
                0 if combat else -position.stat(u, "S"),
                -scores.get(u.id, 0),
                seat_ranks[u.owner],
                u.id,
            )
            for u in units
        ]
        position.order = tuple([rank[-1] for rank in sorted(ranks)])
        position.scores, position.cursor = (), 0
        self.events.append(events.OrderFixed(combat, position.order))

    def strike(self, attacker: Unit, target: Unit, stat: str, faces: Result) -> None:
        """I19-I21."""
        score = self.score(attacker, stat, faces)
        wounds = odds.wounds(score, target.defence, target.guard)
        guard = target.defence if wounds else target.guard - score
        fatal = target.wounds + wounds >= self.position.stat(target, "W")
        bonus, cells = attacker.bonus(stat), (attacker.cell, target.cell)
        blow = events.Blow(str(attacker), faces, bonus, score, target.guard, cells, fatal)
        target = self.change(target.id, wounds=target.wounds + wounds, guard=guard)
        self.events.append(
            events.Struck(target.id, str(target), attacker.id, stat == "Ra", wounds, guard, blow)
        )
        if fatal:
            self.defeat(target, attacker)

    def hurt(self, unit: Unit, wounds: int, by: Unit | None = None) -> None:
        """With no dice."""
        unit = self.change(unit.id, wounds=unit.wounds + wounds)
        self.events.append(events.Hurt(unit.id, str(unit), wounds, by.id if by else 0))
        if unit.wounds >= self.position.stat(unit, "W"):
            self.defeat(unit, by if by and by.team != unit.team else None)

    def defeat(self, unit: Unit, by: Unit | None = None) -> None:
        position, cost = self.position, unit.card.cost
        self.fallen[unit.id] = position.units.pop(unit.id), by.id if by else 0
        if unit.tag:
            position.fallen_tags += (unit.tag,)
        if unit.token:
            position.tokens = position.tokens | {unit.token: unit.cell}
        if by is None:
            self.events.append(events.Lost(unit.id, str(unit), unit.owner, 0))
            return
        self.pay(by.owner, cost // 2)
        position.kills = tuple(
            kills + cost * (team == by.team) for team, kills in enumerate(position.kills)
        )
        self.events.append(events.Defeated(unit.id, str(unit), by.owner, cost // 2))

    def arm_if_late(self, unit: Unit) -> None:
        """One that has missed the rolls for defence gets its average score."""
        if self.position.phase in COMBAT and self.position.order and not unit.defence:
            self.arm(unit)

    def arm(self, unit: Unit) -> None:
        score = max(1, int(self.position.roll(unit, "D").mean))
        self.change(unit.id, defence=score, guard=score)
