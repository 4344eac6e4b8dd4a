"""One step's consequences, followed up to the next thing that the game must wait for."""

from operator import add

from msgspec.structs import replace

from boardgames.games.corridor.rules import events
from boardgames.games.corridor.rules.cards import LASTS, Deck, distance
from boardgames.games.corridor.rules.position import Monster, Phase, Position

DIE = (tuple("123456"),)


class Resolution:
    """Works on its own copy of a position, `now`, and collects what happens."""

    def __init__(self, position: Position) -> None:
        self.now = replace(position)  # a copy, at a third of the cost of `copy.copy`
        self.events: list[events.CorridorEvent] = []

    def throw(self, die: int) -> None:
        now = self.now
        match now.phase:
            case Phase.TURN_DIE:
                self._offer_move(self._steps("turn", die))
            case Phase.MONSTER_DIE:
                self._monster_throws(die, may_reroll=now.monster.rerolls > 0)
            case Phase.ROLE_DIE:
                self._throw_for_roles(die)
            case Phase.BONUS_DIE:
                self._offer_move(self._steps("bonus", die))
            case Phase.ESCAPE_DIE:
                self._escape(self._steps("escape", die))
            case Phase.DISTANCE_DIE:
                self._note_throw("distance", die, distance(die))
                self._go_distance(distance(die))
            case _:
                self._monster_throws(die, may_reroll=False)

    def _monster_throws(self, die: int, *, may_reroll: bool) -> None:
        """C7, C16."""
        self._note_throw("monster", die, die)
        self.now.steps = die
        if may_reroll:
            self.now.phase = Phase.KEEP_OR_REROLL
        else:
            self.keep()

    def _note_throw(
        self, purpose: events.Purpose, die: int, value: int, changes: tuple[int, ...] = ()
    ) -> None:
        self.events.append(events.Thrown(self.now.actor, DIE, (str(die),), purpose, value, changes))

    def _throw_for_roles(self, die: int) -> None:
        """C1."""
        now = self.now
        first = now.role_dice[-1:] if len(now.role_dice) % 2 else ()
        self._note_throw("roles", die, die + sum(first), first)
        now.role_dice += (die,)
        if len(now.role_dice) < 2 * len(now.contenders):
            return
        sums = list(map(add, now.role_dice[::2], now.role_dice[1::2]))
        best = max(sums)
        now.contenders = tuple([seat for n, seat in enumerate(now.contenders) if sums[n] == best])
        now.role_dice = ()
        if len(now.contenders) > 1:
            self.events.append(events.RolesTied(now.contenders))
        else:
            self.begin(now.contenders[0])

    def begin(self, survivor: int) -> None:
        """C2, C3."""
        now, options = self.now, self.now.options
        now.survivor, now.contenders, now.square = survivor, (), options.head_start
        now.monsters = tuple(
            Monster((survivor + after) % options.players, rerolls=options.monster_rerolls)
            for after in range(1, options.players)
        )
        now.round, now.phase = 1, Phase.TURN_DIE
        self.events.append(events.RolesSet(survivor))

    def _steps(self, purpose: events.Purpose, die: int) -> int:
        """C4."""
        now = self.now
        if not (now.chocolate or now.tired):
            self._note_throw(purpose, die, die)
            return die
        steps = now.steps_for(die)
        self._note_throw(purpose, die, steps, now.pace_changes)
        now.chocolate, now.tired = max(0, now.chocolate - 1), max(0, now.tired - 1)
        return steps

    def _offer_move(self, steps: int) -> None:
        self.now.steps, self.now.phase = steps, Phase.MOVE
        squares = self.now.legal_squares()
        if len(squares) == 1:
            self.move(squares[0])

    def move(self, square: int) -> None:
        """C5, C6."""
        draws = self.now.draws_on(square)
        self.now.steps = 0
        if self._run_to(square):
            return
        if draws:
            self._await_card("corridor")
        else:
            self._after_move()

    def _run_to(self, square: int) -> bool:
        """Put the survivor on `square`, and say whether that won the game."""
        now = self.now
        assert now.survivor is not None
        start, door = now.square, now.options.door
        wins = square >= door
        now.square = door if wins else square
        self.events.append(events.Moved(now.survivor, start, now.square))
        if wins:
            self.end("door")
        return wins

    def reroll(self) -> None:
        """C16."""
        monster = self._change_monster(rerolls=self.now.monster.rerolls - 1)
        self.events.append(events.Rerolled(monster.seat, monster.rerolls))
        self.now.steps, self.now.phase = 0, Phase.SECOND_DIE

    def keep(self) -> None:
        """C7-C9: the monster moves by its die."""
        now, start = self.now, self.now.monster.square
        monster = self._change_monster(square=min(start + now.steps, now.options.door))
        now.steps = 0
        self.events.append(events.Moved(monster.seat, start, monster.square))
        if monster.square < now.square:
            self._after_move()
        elif monster.square == now.square:
            self.end("caught")
        else:
            count, limit = monster.overtakes + 1, now.options.overtake_limit
            self._change_monster(overtakes=count)
            self.events.append(events.Overtook(monster.seat, count, limit))
            if count >= limit:
                self.end("third_overtake")
            else:
                now.phase = Phase.ESCAPE_DIE

    def _escape(self, steps: int) -> None:
        """C9, C10."""
        now = self.now
        if self._run_to(now.square + steps):
            return
        if now.square > now.monster.square:
            self.events.append(events.Escaped(now.actor))
            now.phase = Phase.BONUS_DIE
        else:
            self.end("failed_escape")

    def _after_move(self) -> None:
        """C11: a monster's turn ends with the check for a penalty card."""
        now = self.now
        if now.turn and now.monster.square - now.monster.marker >= now.options.penalty_gap:
            monster = self._change_monster(marker=now.monster.square)
            self.events.append(events.MarkerMoved(monster.seat, monster.marker))
            self._await_card("penalty")
        else:
            self._next_turn()

    def _await_card(self, deck: Deck) -> None:
        self.now.deck, self.now.phase = deck, Phase.CARD

    def draw(self, card: str) -> None:
        """C12-C14."""
        now = self.now
        ward = now.ward_against(card)
        self.events.append(events.CardDrawn(now.actor, now.deck, card, ward))
        match "void" if ward else card:
            case "pipe" | "infected":
                self.end(card)
                return
            case "tailwind" | "key":
                now.card, now.phase = card, Phase.DISTANCE_DIE
                return
            case "trip":
                now.monsters = tuple(replace(each, misses_turn=True) for each in now.monsters)
            case "shoelaces":
                now.misses_turn = True
            case "chocolate":
                now.chocolate = LASTS
            case "tired":
                now.tired = LASTS
            case "clover":
                now.clover_until = now.round + LASTS
            case "calendar":
                now.calendar_until = now.round + LASTS
        self._after_card()

    def _go_distance(self, squares: int) -> None:
        now = self.now
        card, now.card = now.card, ""
        back = max(now.square - squares, now.leading_monster + 1)
        if not self._run_to(now.square + squares if card == "tailwind" else back):
            self._after_card()

    def _after_card(self) -> None:
        if self.now.deck == "penalty":
            self._next_turn()
        else:
            self._after_move()

    def _next_turn(self) -> None:
        """C3, C15: on to the next player who does not miss a turn."""
        now = self.now
        assert now.survivor is not None
        now.deck = "corridor"
        while True:
            now.turns_done += 1
            if now.options.clock == "simulated" and now.simulated_seconds_left <= 0:
                self.end("timeout")
                return
            now.turn = (now.turn + 1) % now.options.players
            now.round += now.turn == 0
            now.phase = Phase.MONSTER_DIE if now.turn else Phase.TURN_DIE
            if not (now.monster.misses_turn if now.turn else now.misses_turn):
                return
            self.events.append(events.TurnMissed(now.actor))
            if now.turn:
                self._change_monster(misses_turn=False)
            else:
                now.misses_turn = False

    def end(self, reason: str) -> None:
        self.now.phase, self.now.reason = Phase.OVER, reason

    def _change_monster(self, **changes: int) -> Monster:
        now = self.now
        monsters, place = list(now.monsters), now.turn - 1
        changed = monsters[place] = replace(monsters[place], **changes)
        now.monsters = tuple(monsters)
        return changed
