"""The working copy that one step changes, and what all phases do alike: roll and strike."""

from copy import copy

from msgspec.structs import replace

from boardgames.engine.chance import Result, total_of
from boardgames.games.infinite import odds
from boardgames.games.infinite.rules import events
from boardgames.games.infinite.rules.field import Cards, Field, Unit

DIE = tuple("123456")


class Battle:
    def __init__(self, field: Field, cards: tuple[Cards, ...]) -> None:
        self.field = copy(field)
        self.field.units = dict(field.units)
        self.cards = cards
        self.events: list[events.InfiniteEvent] = []

    def change(self, unit: int, **changes: object) -> Unit:
        changed = self.field.units[unit] = replace(self.field.units[unit], **changes)
        return changed

    def change_player(self, seat: int, **changes: object) -> None:
        players = self.field.players
        self.field.players = (
            *players[:seat],
            replace(players[seat], **changes),
            *players[seat + 1 :],
        )

    def pay(self, seat: int, points: int) -> None:
        self.change_player(seat, points=self.field.players[seat].points + points)

    def set_cards(self, seat: int, cards: Cards) -> None:
        self.cards = (*self.cards[:seat], cards, *self.cards[seat + 1 :])
        self.change_player(seat, hand_size=len(cards.hand), deck_size=len(cards.pool + cards.under))

    def fix_auras(self) -> None:
        """I30."""
        for unit in self.field.units.values():
            if (aura := self.field.aura_on(unit)) != unit.aura:
                self.change(unit.id, aura=aura)

    def score(
        self,
        unit: Unit,
        stat: str,
        faces: Result,
        kind: type[events.StatRolled] = events.StatRolled,
    ) -> int:
        roll = self.field.roll(unit, stat)
        score, purpose = roll.score(total_of(faces)), self.field.phase.value
        dice = (DIE,) * roll.dice
        self.events.append(
            kind(unit.owner, dice, faces, unit.id, str(unit), purpose, roll.bonus, score)
        )
        return score

    def fix_order(self, units: list[Unit], combat: bool) -> None:
        """I11, I16: by stat if moving, then by score, seat order and number."""
        field, scores = self.field, dict(self.field.scores)

        def rank(unit: Unit) -> tuple[int, ...]:
            speed = 0 if combat else field.stat(unit, "S")
            return -speed, -scores.get(unit.id, 0), field.seat_rank(unit.owner), unit.id

        field.order = tuple(unit.id for unit in sorted(units, key=rank))
        field.scores, field.cursor = (), 0
        self.events.append(events.OrderFixed(combat, field.order))

    def strike(self, attacker: Unit, target: Unit, stat: str, faces: Result) -> None:
        """I19-I21."""
        score = self.score(attacker, stat, faces)
        wounds = odds.wounds(score, target.defence, target.guard)
        guard = target.defence if wounds else target.guard - score
        target = self.change(target.id, wounds=target.wounds + wounds, guard=guard)
        self.events.append(
            events.Struck(target.id, str(target), attacker.id, stat == "Ra", wounds, guard)
        )
        if target.wounds >= self.field.stat(target, "W"):
            self._defeat(target, attacker)

    def _defeat(self, unit: Unit, by: Unit) -> None:
        field, cost = self.field, unit.card.cost
        del field.units[unit.id]
        self.pay(by.owner, cost // 2)
        field.kills = tuple(
            kills + cost * (team == by.team) for team, kills in enumerate(field.kills)
        )
        if unit.tag:
            field.fallen_tags += (unit.tag,)
        if unit.token:
            field.tokens = field.tokens | {unit.token: unit.cell}
        self.events.append(events.Defeated(unit.id, str(unit), by.owner, cost // 2))
