"""Full states that fit what a seat has seen, for bots to look ahead in.

The game is played again from the last deal, with guesses for the secret answers, until a run
agrees with all that the seat saw. Each run that does not teaches the next: a player holds the card
that they later play, and none of those that they would have had to play in its place.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import prod
from random import Random
from typing import Any

from boardgames.core.game import CannotImagineError
from boardgames.core.language import tr
from boardgames.sdk.engine import Engine, Turn
from boardgames.sdk.files.program import FAULTS
from boardgames.sdk.runs import CHOICE, DEAL, THROW, TOGETHER, Answer, Asking, Run, Seen
from boardgames.sdk.sight import Known, Origin, Sight
from boardgames.sdk.signals import End, Misfit, Pause, Stuck
from boardgames.sdk.state import OwnState, reach
from boardgames.sdk.survey import survey_of
from boardgames.sdk.values.copying import Values, copied, copy_values, piles_in
from boardgames.sdk.values.packing import Hidden, pack_values, unpack_values
from boardgames.sdk.values.pieces import Card, Pile, seers_of

MOST_SAMPLES = 40
_FIRST_TRIES, _LATER_TRIES = 30, 10


def imagine(engine: Engine, view: Sight, rng: Random, count: int) -> list[OwnState]:
    """At least one. If the past cannot be explained, only the present turn is."""
    count = min(count, MOST_SAMPLES) if engine.program.hides else 1
    for start in view.origins:
        found, guesser = list[OwnState](), _Guesser(engine, view, start, rng)
        while len(found) < count:
            if not (state := guesser.find(_LATER_TRIES if found else _FIRST_TRIES)):
                break
            found.append(state)
        if found:
            return found
    raise CannotImagineError(tr("no deal of the hidden cards was found that fits this view"))


class _Guesser:
    def __init__(self, engine: Engine, view: Sight, start: Origin, rng: Random) -> None:
        self.engine, self.view, self.start, self.rng = engine, view, start, rng
        self.failures = 0
        self.binding: set[int] = set()  # the lines whose options depend on hidden cards
        self.lacks: dict[str, dict[int | None, int]] = defaultdict(dict)  # card -> seat -> until
        self.pins: dict[int, list[str]] = defaultdict(list)  # what a pile held at the start
        self._claims: dict[str, list[int]] = {}
        self._claimed: set[str] = set()
        self._told = [(n, each) for n, each in enumerate(start.answers) if each.text is not None]

    def claims(self, card: str) -> list[int]:
        """The places of the known answers that need this card."""
        if card not in self._claims:
            self._claims[card] = [
                place
                for place, known in self._told
                if (known.kind == DEAL and known.text == card)
                or (known.line in self.binding and _names(known, card))
            ]
        return self._claims[card]

    def telling(self, cards: Sequence[str]) -> set[str]:
        """Those about which anything has been learnt."""
        self._claimed.update(card for card in {*cards} - self._claims.keys() if self.claims(card))
        return self._claimed | self.lacks.keys()

    def bind(self, line: int) -> None:
        self.binding.add(line)
        self._claims.clear()

    def find(self, tries: int) -> OwnState | None:
        self.failures = 0
        for _ in range(tries):
            if state := self._try():
                return state
            self.failures += 1
        return None

    def _try(self) -> OwnState | None:
        engine, view, start = self.engine, self.view, self.start
        try:
            values = unpack_values(start.packed, engine.program.names)
            run = _Retrace(self, self._fill(values))
            turn = Turn(values, start.seat, start.number)
            while turn.number < view.turn_number:
                turn = Turn(values, engine.play_turn(run, values, turn.seat), turn.number + 1)
            turn, run.given = turn._replace(values=copy_values(values)), []
            if run.left:
                with suppress(Pause, End):
                    engine.play_turn(run, values, turn.seat)
        except Stuck as error:
            raise engine.explain(error) from None
        except (*FAULTS, Misfit, Pause, End):
            return None
        state, _ = reach(engine, turn, tuple(run.given), 0, None, is_real=False)
        offered = tuple(state.actions.get(view.seat, ())) if view.seat is not None else ()
        if run.left or (view.offered and offered != view.offered):
            return None
        with engine.guarded():
            fits = not engine.program.hides or pack_values(state.now, view.seat) == view.packed
        return state if fits else None

    def _fill(self, values: Values) -> list[Pile]:
        """Put cards that may be there into the hidden piles, and return those."""
        found = {id(pile): (path[0], pile) for path, pile in piles_in(values)}.values()
        hidden = [(name, pile) for name, pile in found if isinstance(pile, Hidden)]
        piles: list[Pile] = [pile for _, pile in hidden]
        if any(piles):
            survey, rng = survey_of(self.engine), self.rng
            lying = (card for _, pile in found if not isinstance(pile, Hidden) for card in pile)
            left = survey.copies - Counter(map(str, (*lying, *_loose_cards(values))))
            left -= Counter(card for cards in self.pins.values() for card in cards)
            played = {known.text for known in self._earlier()}
            for number in sorted(range(len(piles)), key=lambda n: len(survey.homes[hidden[n][0]])):
                usual, pile = survey.homes[hidden[number][0]] or survey.cards, piles[number]
                likely = [card for card in left.elements() if card in usual]
                rng.shuffle(likely)
                likely.sort(key=played.__contains__)
                likely = (self.pins[number] + likely)[: len(pile)]
                likely += rng.choices(list(usual), k=len(pile) - len(likely))
                left -= Counter(likely)
                rng.shuffle(likely)
                pile[:] = [copied(survey.cards[card], {}) for card in likely]
        for pile in piles:
            pile.__class__ = Pile
        return piles

    def _earlier(self) -> Sequence[Known]:
        """What was seen before this start, and so is likely to be gone."""
        whole = self.view.origins[0].answers
        return whole[: len(whole) - len(self.start.answers)]


def _loose_cards(values: Values) -> Iterator[Card]:
    for value in values.values():
        yield from (
            each for each in (value if type(value) is list else [value]) if type(each) is Card
        )


def _names(known: Known, card: str) -> bool:
    return known.text == card or (len(card) > 1 and card in (known.text or ""))


class _Retrace(Run):
    """Gives the answers that the seat knows, and guesses the others."""

    tells = False

    def __init__(self, guesser: _Guesser, filled: list[Pile]) -> None:
        super().__init__(guesser.engine.players)
        self._guesser, self._script, self._filled = guesser, guesser.start.answers, filled
        self._at, self.is_new = -1, False
        self._met: set[int] = set()  # the claims for which a card has been dealt
        self.given: list[Answer] = []

    @property
    def left(self) -> int:
        return len(self._script) - 1 - self._at

    def _take(self, kind: str, seat: int | None) -> Known:
        if not self.left:
            raise Pause
        self._at += 1
        known = self._script[self._at]
        if (known.kind, known.seat) != (kind, seat):
            raise Misfit
        return known

    def _answer(self, kind: str, seat: int | None, options: Sequence[Any]) -> int:
        known, names = self._take(kind, seat), [*map(str, options)]
        if known.text is None:
            place = self._guess(seat if kind == DEAL else None, names)
        elif known.text in names:
            place = names.index(known.text)
        else:
            self._learn(known, options)
            raise Misfit
        self.given.append(Answer(kind, seat, names[place], place))
        return place

    def _guess(self, taker: int | None, names: list[str]) -> int:
        guesser, at, weights = self._guesser, self._at, [1.0] * len(names)
        soonest, wanted, telling = len(self._script), None, guesser.telling(names)
        for place, name in [(n, name) for n, name in enumerate(names) if name in telling]:
            claims = [n for n in guesser.claims(name) if n > at and n not in self._met]
            for claim in claims:
                known = self._script[claim]
                if known.kind != DEAL and known.seat == taker and claim < soonest:
                    soonest, wanted = claim, place
            lacking = [seat for seat, until in guesser.lacks.get(name, {}).items() if until > at]
            if taker in lacking or (claims and len(claims) >= names.count(name)):
                weights[place] = 1e-9
            else:  # it may be that nobody else can take it
                weights[place] = prod([1 + guesser.failures / 2] * len(lacking))
        if wanted is None:
            return guesser.rng.choices(range(len(names)), weights)[0]
        self._met.add(soonest)
        return wanted

    def _learn(self, known: Known, options: Sequence[Any]) -> None:
        guesser, card = self._guesser, known.text or ""
        if known.kind == DEAL:
            holders = [n for n, pile in enumerate(self._filled) if pile is options]
        else:
            seen = enumerate(map(seers_of, self._filled))
            holders = [number for number, seats in seen if known.seat in (seats or ())]
            if known.line not in guesser.binding:
                guesser.bind(known.line)
            elif self._at in self._met:
                for option in options:
                    guesser.lacks[str(option)][known.seat] = self._at
        if holders and card in survey_of(guesser.engine).cards:
            guesser.pins[guesser.rng.choice(holders)].insert(0, card)

    def choose(self, seat: int, options: list[Any], asking: Asking) -> int:
        return self._answer(CHOICE, seat, options)

    def together(self, offers: dict[int, Any], asking: Asking) -> dict[int, int]:
        return {seat: self._answer(TOGETHER, seat, each) for seat, each in offers.items()}

    def throw(self, faces: tuple[str, ...], dice: int) -> list[int]:
        thrown = self._take(THROW, None).text or ""
        self.given.append(Answer(THROW, None, thrown))
        return [faces.index(face) for face in thrown.split()]

    def draw(self, cards: list[Any], seen_by: Seen, owner: int | None, kind: str) -> int:
        return self._answer(kind, owner, cards)
