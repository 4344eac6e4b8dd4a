"""One step's consequences, followed up to the next thing that the game must wait for."""

from collections.abc import Sequence
from operator import add

from msgspec.structs import replace

from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules import events
from boardgames.games.corridor.rules.effects import DECKS, Deck
from boardgames.games.corridor.rules.position import (
    STEP_PHASES,
    Lasting,
    Monster,
    Phase,
    Position,
    hand_of,
)

DIE = (tuple("123456"),)


class Resolution:
    """Works on its own copy of a position, `now`, and collects what happens."""

    def __init__(self, position: Position) -> None:
        self.now = replace(position)  # a copy, at a third of the cost of `copy.copy`
        self.events: list[events.CorridorEvent] = []

    def throw(self, die: int) -> None:
        now = self.now
        if (now.lasting or now.held != (0, 0)) and self._is_meddled_with(die):
            return
        now.again = False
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
                self._note_throw("distance", die, do.distance(die))
                self._go_on_with_card(do.distance(die))
            case _:
                self._monster_throws(die, may_reroll=False)

    def fill_hand(self, dice: Sequence[int]) -> None:
        """C21."""
        now, faces = self.now, tuple(map(str, dice))
        self.events.append(events.Thrown(now.actor, DIE * len(dice), faces, "hand", sum(dice)))
        self.set_hand(now.hands.index(()), hand_of(dice))
        self.open_turn()

    def use(self, die: int) -> None:
        """C22."""
        now, hand = self.now, list(self.now.hands[self.now.turn])
        hand.remove(die)
        self.set_hand(now.turn, hand)
        if now.turn:
            self._monster_throws(die, may_reroll=now.monster.rerolls > 0)
        else:
            self._offer_move(self._steps("turn", die))

    def set_hand(self, pawn: int, dice: Sequence[int]) -> None:
        survivors, monsters = self.now.hands
        self.now.hands = (survivors, tuple(dice)) if pawn else (tuple(dice), monsters)

    def open_turn(self) -> None:
        now = self.now
        if now.options.dice_in_hand:
            now.phase = Phase.PICK_DIE if all(now.hands) else Phase.HAND_DICE
        else:
            now.phase = Phase.MONSTER_DIE if now.turn else Phase.TURN_DIE

    def _is_meddled_with(self, die: int) -> bool:
        """C19, C20: whether a card has this die thrown again, or handed to the other side."""
        now, chasing = self.now, self.now.turn > 0
        if now.phase is Phase.SWAP_DIE:
            self._note_throw("swap", die, die)
            self._hold(chasing, die)
            now.phase = Phase.MONSTER_DIE if chasing else Phase.TURN_DIE
            return True
        if now.held_die:
            self.events.append(events.TookSwapped(now.actor, die))
            self._hold(chasing, 0)
        elif now.phase in STEP_PHASES:
            rerolls = [] if now.again else now.running(do.Reroll, now.side)
            self._run_down(rerolls)
            now.again = any(each.hits(die) for each in rerolls)
            if now.again:
                self._note_throw("again", die, die)
                return True
            if now.will_swap:
                self._run_down(now.running(do.Swap))
                self._note_throw("swap", die, die)
                self._hold(not chasing, die)
                now.phase = Phase.SWAP_DIE
                return True
        return False

    def _hold(self, for_monsters: bool, die: int) -> None:
        survivors, monsters = self.now.held
        self.now.held = (survivors, die) if for_monsters else (die, monsters)

    def _run_down(self, effects: Sequence[do.Lasts]) -> None:
        if effects:
            after = (replace(e, left=e.left - (e.effect in effects)) for e in self.now.lasting)
            self.now.lasting = tuple([each for each in after if each.left])

    def _monster_throws(self, die: int, *, may_reroll: bool) -> None:
        """C7, C16."""
        now = self.now
        changes = now.pace_changes("monsters") if now.lasting else ()
        now.steps = max(0, die + sum(changes))
        self._note_throw("monster", die, now.steps, changes)
        if may_reroll:
            now.phase = Phase.KEEP_OR_REROLL
        else:
            self.keep()

    def _note_throw(
        self, purpose: events.Purpose, die: int, value: int, changes: tuple[int, ...] = ()
    ) -> None:
        seat = self.now.actor
        if self.now.phase is Phase.PICK_DIE:
            self.events.append(events.Used(seat, die, value, changes))
        else:
            self.events.append(events.Thrown(seat, DIE, (str(die),), purpose, value, changes))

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
        now.survivor, now.square = survivor, options.head_start
        now.contenders = now.role_dice = ()
        now.monsters = tuple(
            Monster((survivor + after) % options.players, rerolls=options.monster_rerolls)
            for after in range(1, options.players)
        )
        now.round = 1
        self.open_turn()
        self.events.append(events.RolesSet(survivor))

    def _steps(self, purpose: events.Purpose, die: int) -> int:
        """C4."""
        now = self.now
        if not now.lasting:
            self._note_throw(purpose, die, die)
            return die
        changes = now.pace_changes()
        steps = max(0, die + sum(changes))
        self._note_throw(purpose, die, steps, changes)
        self._run_down(now.running(do.Pace, "survivor"))
        return steps

    def _offer_move(self, steps: int) -> None:
        self.now.steps, self.now.phase = steps, Phase.MOVE
        squares = self.now.legal_squares()
        if len(squares) == 1:
            self.move(squares[0])

    def move(self, square: int) -> None:
        """C5, C6."""
        draws = square != self.now.square and self.now.options.draw_at(square)
        self.now.steps = 0
        if self._run_to(square):
            return
        if not draws:
            self.after_move()
        elif draws in DECKS:
            self._await_card(draws)
        else:
            self.play_at_once(draws)

    def _run_to(self, square: int, *, by_card: bool = False) -> bool:
        """Put the survivor on `square`, and say whether that won the game."""
        now = self.now
        assert now.survivor is not None
        start, door = now.square, now.options.door
        wins = square >= door
        now.square = door if wins else square
        self.events.append(events.Moved(now.survivor, start, now.square, by_card))
        if wins:
            self.end("door")
        return wins

    def reroll(self) -> None:
        """C16."""
        monster = self.change_monster(self.now.turn, rerolls=self.now.monster.rerolls - 1)
        self.events.append(events.Rerolled(monster.seat, monster.rerolls))
        self.now.steps, self.now.phase = 0, Phase.SECOND_DIE

    def keep(self) -> None:
        """C7-C9: the monster moves by its die."""
        now, start = self.now, self.now.monster.square
        monster = self.change_monster(now.turn, square=min(start + now.steps, now.options.door))
        now.steps = 0
        if now.lasting:
            self._run_down(now.running(do.Pace, "monsters"))
        self.events.append(events.Moved(monster.seat, start, monster.square))
        if monster.square < now.square:
            self.after_move()
        elif monster.square == now.square:
            self.end("caught")
        else:
            count, limit = monster.overtakes + 1, now.options.overtake_limit
            self.change_monster(now.turn, overtakes=count)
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

    def after_move(self) -> None:
        """C11: a monster's turn ends with the check for a penalty card."""
        now = self.now
        if now.turn and now.monster.square - now.monster.marker >= now.options.penalty_gap:
            monster = self.change_monster(now.turn, marker=now.monster.square)
            self.events.append(events.MarkerMoved(monster.seat, monster.marker))
            now.by_monster = True
            self._await_card("penalty")
        else:
            self._next_turn()

    def _await_card(self, deck: Deck) -> None:
        self.now.deck, self.now.phase = deck, Phase.CARD

    def play_at_once(self, card: str) -> None:
        self._await_card("corridor")
        self.draw(card)

    def draw(self, name: str) -> None:
        """C12-C14."""
        now = self.now
        cards, ward = now.options.cards, now.ward_against(name)
        titles = cards[name].title, ward and cards[ward].title
        self.events.append(events.CardDrawn(now.actor, now.deck, name, ward, titles))
        now.card, now.pending = name, () if ward else cards[name].effects
        self._go_on_with_card()

    def _go_on_with_card(self, squares: int = 0) -> None:
        """C18. `squares` is what a distance die has just given."""
        now = self.now
        while now.pending:
            effect = now.pending[0]
            if isinstance(effect, do.Move) and not (effect.squares or squares):
                now.phase = Phase.DISTANCE_DIE
                return
            now.pending = now.pending[1:]
            if self._interrupts(effect, squares):
                return
            squares = 0
        by_monster, resumes = now.by_monster, now.resumes
        now.card, now.deck, now.resumes = "", "corridor", None
        now.by_monster = now.chained = False
        if resumes is Phase.PICK_DIE:  # the card may have swapped the hands
            self.open_turn()
        elif resumes:
            now.phase = resumes
        elif by_monster:
            self._next_turn()
        else:
            self.after_move()

    def _interrupts(self, effect: do.AnyEffect, squares: int) -> bool:
        """Carry it out, and say whether the game is now over, or waits for another card."""
        now = self.now
        match effect:
            case do.Move(who, way, fixed):
                return self._shift(who, (fixed or squares) * (1 if way == "forward" else -1))
            case do.Skip("survivor", turns):
                now.misses, now.delayed_by = max(now.misses, turns), now.card
            case do.Skip(who, turns):
                for pawn in now.pawns(who):
                    misses = max(now.monsters[pawn - 1].misses, turns)
                    self.change_monster(pawn, misses=misses, delayed_by=now.card)
            case do.Draw(deck) if not now.chained:
                now.chained = True
                self._await_card(deck)
                return True
            case do.End(winner):
                self.end("pipe" if winner == "survivor" else "infected")
                return True
            case do.Swap() if now.options.dice_in_hand:
                now.hands = now.hands[1], now.hands[0]
                self.events.append(events.HandsSwapped())
            case do.Shield(rounds=rounds):
                self._renew(Lasting(now.card, effect, now.round + rounds))
            case do.Pace(throws=throws) | do.Reroll(throws=throws) | do.Swap(throws=throws):
                self._renew(Lasting(now.card, effect, throws))
        return False

    def _renew(self, new: Lasting) -> None:
        others = (
            old for old in self.now.lasting if (old.card, old.effect) != (new.card, new.effect)
        )
        self.now.lasting = (*others, new)

    def _shift(self, who: do.Who, squares: int) -> bool:
        """No card brings a monster level with the survivor. Says whether the game is won."""
        now = self.now
        if who == "survivor":
            return self._run_to(max(now.square + squares, now.leading_monster + 1), by_card=True)
        for pawn in now.pawns(who):
            start = now.monsters[pawn - 1].square
            moved = self.change_monster(pawn, square=max(0, min(start + squares, now.square - 1)))
            self.events.append(events.Moved(moved.seat, start, moved.square, by_card=True))
        return False

    def _next_turn(self) -> None:
        """C3, C15: on to the next player who does not miss a turn."""
        now = self.now
        assert now.survivor is not None
        while True:
            now.turns_done += 1
            if now.options.clock == "simulated" and now.simulated_seconds_left <= 0:
                self.end("timeout")
                return
            now.turn = (now.turn + 1) % now.options.players
            if not now.turn:
                now.round += 1
                now.lasting = now.lasting and tuple([e for e in now.lasting if e.holds(now.round)])
            now.phase = Phase.MONSTER_DIE if now.turn else Phase.TURN_DIE
            if not (now.monster.misses if now.turn else now.misses):
                if now.options.dice_in_hand:
                    self.open_turn()
                return
            self.events.append(events.TurnMissed(now.actor))
            if now.turn:
                self.change_monster(now.turn, misses=now.monster.misses - 1)
            else:
                now.misses -= 1

    def end(self, reason: str) -> None:
        self.now.phase, self.now.reason = Phase.OVER, reason

    def change_monster(self, pawn: int, **changes: int | str) -> Monster:
        """`pawn` is its place in the round."""
        now = self.now
        monsters, place = list(now.monsters), pawn - 1
        changed = monsters[place] = replace(monsters[place], **changes)
        now.monsters = tuple(monsters)
        return changed
