"""What a few random games show of a user's game, for bots that know nothing else about it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from boardgames.sdk.engine import SETUP, Engine
from boardgames.sdk.files.program import FAULTS
from boardgames.sdk.runs import DEAL, Playout, Seen
from boardgames.sdk.signals import End, Stuck
from boardgames.sdk.values.copying import Values, copy_values, piles_in
from boardgames.sdk.values.grids import Grid

_GAMES, _STEPS, _LONGEST_GAME = 60, 6000, 1500
_TELLING = 0.4  # the least correlation with winning that makes a number worth following
_LONG_GAME, _SHORT_LOOK, _BLIND_LOOK = 60, 10, 80  # steps


class Rehearsal(Playout):
    """A random game that can be looked into: `values` are its own, as they stand."""

    def __init__(self, engine: Engine, rng: Random) -> None:
        super().__init__(engine.players, (), rng)
        self.engine, self.values = engine, copy_values(engine.first_values)

    def turns(self) -> Iterator[None]:
        """Stops after each. A mistake just ends it: play will meet it, and tell of it."""
        seat = SETUP
        try:
            for _ in range(_LONGEST_GAME):
                seat = self.engine.play_turn(self, self.values, seat)
                yield
                if self.steps > _LONGEST_GAME:
                    break
        except End:
            yield
        except Stuck:
            self.steps += _STEPS
        except FAULTS:
            pass
        finally:
            self.engine.program.outside.restore()


class _Dealing(Rehearsal):
    def __init__(self, engine: Engine, rng: Random, survey: "Survey") -> None:
        super().__init__(engine, rng)
        self._survey, self._source = survey, list[Any]()

    def draw(self, cards: list[Any], seen_by: Seen, owner: int | None, kind: str) -> int:
        if kind == DEAL and cards is not self._source:
            self._source = cards
            self._survey.count(cards)
        return super().draw(cards, seen_by, owner, kind)


def by_seat(value: Any, players: int) -> list[float] | None:
    """A number for each seat, if the value has one: a score, a place, or a count of things."""
    if isinstance(value, Grid):
        owners = [each[0] if type(each) is tuple and each else each for each in value.values()]
        return [owners.count(seat) for seat in range(players)]
    if players == 1 and type(value) in (int, float):
        value = [value]
    if type(value) is dict or hasattr(value, "last"):
        value = [value.get(seat) for seat in range(players)]
    if type(value) not in (list, tuple) or len(value) != players:
        return None
    numbers = [len(each) if isinstance(each, list | set) else each for each in value]
    fit = all(type(each) in (int, float, bool) and abs(each) < 1e12 for each in numbers)
    return numbers if fit else None


def _margins(numbers: Sequence[float]) -> list[float]:
    rivals = max(1, len(numbers) - 1)
    return [own - (sum(numbers) - own) / rivals for own in numbers]


class Standing(NamedTuple):
    """The attribute that tells best who will win."""

    name: str
    usual: float
    spread: float  # negative if less is better


class Survey:
    def __init__(self, engine: Engine) -> None:
        self._players = engine.players
        self.copies: Counter[str] = Counter()  # of each card
        self.cards: dict[str, Any] = {}
        self.homes: dict[str, dict[str, None]] = defaultdict(dict)  # what each attribute has held
        ends, rng, steps, games = list[tuple[Values, tuple[int, ...]]](), Random(0), 0, 0
        while games < _GAMES and steps < _STEPS:
            game = _Dealing(engine, rng, self)
            for number, _ in enumerate(game.turns()):
                if engine.program.hides and games < 8 and number < 60:
                    self._note_piles(game.values)
            if game.outcome:
                ends.append((game.values, game.outcome[0]))
            steps, games = steps + game.steps + 1, games + 1
        self.steps, self.standing = steps / games, self._fit(ends)

    def count(self, cards: Sequence[Any]) -> None:
        self.copies |= Counter(map(str, cards))
        self.cards |= {str(card): card for card in cards}

    def _note_piles(self, values: Values) -> None:
        piles = {id(pile): (path, pile) for path, pile in piles_in(values)}.values()
        self.count([card for _, pile in piles for card in pile])
        for path, pile in piles:
            self.homes[path[0]] |= dict.fromkeys(map(str, pile))

    def _fit(self, ends: Sequence[tuple[Values, tuple[int, ...]]]) -> Standing | None:
        best, found = _TELLING, None
        for name in ends[0][0] if ends else ():
            rows = [(by_seat(values.get(name), self._players), won) for values, won in ends]
            pairs = [
                (margin, seat in winners)
                for numbers, winners in rows
                for seat, margin in enumerate(_margins(numbers or []))
            ]
            if len(pairs) < len(ends) * self._players:
                continue
            usual, wins = (sum(each) / len(pairs) for each in zip(*pairs, strict=True))
            spread = sqrt(sum((x - usual) * (x - usual) for x, _ in pairs) / len(pairs))
            if spread and 0 < wins < 1:
                together = sum((x - usual) * (won - wins) for x, won in pairs) / len(pairs)
                telling = together / spread / sqrt(wins * (1 - wins))
                if abs(telling) > best:
                    best, found = abs(telling), Standing(name, usual, spread * (1, -1)[telling < 0])
        return found

    def horizon(self, offered: int) -> int:
        """In a long game, many short looks at the standing beat a few long ones at the end."""
        if self.standing and self.steps > _LONG_GAME:
            return _SHORT_LOOK
        return max(offered, _BLIND_LOOK)

    def leads(self, values: Values) -> list[float]:
        """For each seat, from -1 to 1; none if nothing tells."""
        if not self.standing:
            return []
        name, usual, spread = self.standing
        margins = _margins(by_seat(values.get(name), self._players) or [])
        scaled = [2 * (each - usual) / spread for each in margins]
        leads = [each / (1 + abs(each)) for each in scaled]
        # A lone player's loss counts as a game that nobody wins, which no lead may be below.
        return [(1 + lead) / 2 for lead in leads] if self._players == 1 else leads


survey_of = lru_cache(maxsize=32)(Survey)
