"""What a user's game is written with: `Rules`, `option` and `Look`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, combinations, islice
from typing import Any, NamedTuple, NoReturn

from boardgames.core.language import tr
from boardgames.sdk.events import Dealt, Said
from boardgames.sdk.runs import DEAL, ROLL, Asking, Run
from boardgames.sdk.signals import Misuse
from boardgames.sdk.values.ordered import in_order
from boardgames.sdk.values.pieces import ALL, SeenBy, seers, seers_of

WON, TIED, LOST = "win", "tie", "lost"
MOST_OPTIONS, MOST_SIDES, MOST_DICE = 10_000, 999, 12
_LONGEST_SAYING, _LONGEST_REASON = 300, 80
_PLAIN = Asking()


class Declared(NamedTuple):
    default: Any
    low: Any
    high: Any
    help: str


def option(default: Any, low: Any = None, high: Any = None, help: str = "") -> Any:
    """A whole number from `low` to `high`, True or False, or one of a list of words."""
    words = [each for each in (low, high) if isinstance(each, str)]  # the help, given early
    low, high = (None if isinstance(each, str) else each for each in (low, high))
    return Declared(default, low, high, str(help or "".join(words)))


@dataclass(frozen=True, kw_only=True)
class Look:
    """How the table and the kit look. It changes no rule."""

    title: str = ""
    designer: str = ""
    minutes: int = 10
    roles: Sequence[str] = ()
    seats: Sequence[str] = ()  # their colours
    table: str = ""
    board: str = ""
    colours: Mapping[Any, str] = field(default_factory=dict)
    pictures: Mapping[Any, str] = field(default_factory=dict)
    counts: Mapping[Any, int] = field(default_factory=dict)
    rows: Sequence[Sequence[str]] = ()
    hide: Sequence[str] = ()
    spread: Sequence[str] = ()
    shared: Sequence[str] = ()


class Rules:
    """Subclass it, with `setup` and `turn`. All that the game must remember goes on `self`."""

    __slots__ = ("__dict__", "_course")
    _course: Run
    players: Any = 2
    seats: range

    def setup(self) -> None:
        """Make the state."""

    def turn(self, me: int) -> int | None:
        """One turn. It may return the seat that plays next."""
        raise NotImplementedError

    def choose(
        self,
        seat: int,
        options: Iterable[Any],
        prompt: str = "",
        secret: bool | None = None,
        label: Callable[[Any], object] | None = None,
    ) -> Any:
        run = self._course
        offered = _offered(run, seat, options)
        asking = Asking(prompt, secret, label) if prompt or label or secret is not None else _PLAIN
        return offered[run.choose(seat, offered, asking)]

    def choose_some(
        self,
        seat: int,
        things: Iterable[Any],
        fewest: int = 0,
        most: int | None = None,
        prompt: str = "",
        secret: bool | None = None,
    ) -> list[Any]:
        held = sorted(things, key=str)
        counts = range(fewest, min(len(held), len(held) if most is None else most) + 1)
        sets = chain.from_iterable(combinations(held, count) for count in counts)
        return list(Rules.choose(self, seat, list(islice(sets, MOST_OPTIONS + 1)), prompt, secret))

    def choose_together(
        self,
        options: Mapping[int, Iterable[Any]],
        prompt: str = "",
        secret: bool | None = None,
        label: Callable[[Any], object] | None = None,
    ) -> dict[int, Any]:
        if not isinstance(options, Mapping):
            raise Misuse(
                tr(
                    "choose_together needs a dict, such as {example}",
                    example="{0: [1, 2], 1: [1, 2]}",
                )
            )
        run, asking = self._course, Asking(prompt, secret, label)
        offers = {seat: _offered(run, seat, each) for seat, each in options.items()}
        picked = run.together(dict(sorted(offers.items())), asking) if offers else {}
        return {seat: offered[picked[seat]] for seat, offered in offers.items()}

    def roll(self, sides: Any = 6, count: int | None = None, seen_by: SeenBy = ALL) -> Any:
        """1 to `sides`, or one of a list of faces. With a `count`, a list of so many."""
        faces, names = _die(sides if type(sides) is int else _faces(sides))
        if count is not None and (type(count) is not int or not 0 <= count <= MOST_DICE):
            raise Misuse(
                tr(
                    "roll takes 0 to {most_dice} dice at once, not {count}",
                    most_dice=MOST_DICE,
                    count=repr(count),
                )
            )
        run, dice = self._course, 1 if count is None else count
        if seen_by != ALL:
            picked = [run.draw(faces, seers(seen_by), None, ROLL) for _ in range(dice)]
        elif dice > 1 and len(names) > 9:  # a real table types these in one by one
            picked = [run.throw(names, 1)[0] for _ in range(dice)]
        else:
            picked = run.throw(names, dice) if dice else []
        return faces[picked[0]] if count is None else [faces[each] for each in picked]

    def deal(self, source: list[Any], target: list[Any], count: int | None = None) -> Any:
        """Returns the card, or with a `count` the list of them."""
        wanted, run = 1 if count is None else count, self._course
        if not (isinstance(source, list) and isinstance(target, list)):
            raise Misuse(
                tr("deal moves cards from one pile to another: deal(source, target, count)")
            )
        if type(wanted) is not int or not 0 <= wanted <= len(source):
            raise Misuse(
                tr(
                    "{wanted} cannot be dealt from a pile that holds {held}",
                    wanted=repr(wanted),
                    held=len(source),
                )
            )
        giver, taker = seers_of(source), seers_of(target)
        seen = None if giver is None or taker is None else tuple(sorted({*giver, *taker}))
        owner = taker[0] if taker and not taker[1:] else None
        cards = []
        for _ in range(wanted):
            cards.append(source.pop(run.draw(source, seen, owner, DEAL)))
            target.append(cards[-1])
        if run.is_new and cards:
            if seen is not None:
                run.events.append(Dealt(owner, len(cards), ()))
            if seen != ():
                run.events.append(Dealt(owner, len(cards), tuple(map(str, cards)), seen_by=seen))
        return cards[0] if count is None else cards

    def shuffle(self, pile: list[Any]) -> None:
        if not isinstance(pile, list):
            raise Misuse(tr("shuffle needs a pile or a list, not {pile}", pile=repr(pile)))
        left, run, seen = list(pile), self._course, seers_of(pile)
        pile[:] = [left.pop(run.draw(left, seen, None, DEAL)) for _ in pile[1:]] + left

    def say(self, text: object, to: SeenBy = ALL) -> None:
        """A line for the log."""
        if (run := self._course).is_new:
            run.events.append(Said(str(text)[:_LONGEST_SAYING], seen_by=seers(to)))

    def name(self, seat: int) -> str:
        """In `say`, a prompt or an option, the table turns this into the player's name."""
        return f"Player {self._course.seat(seat) + 1}"

    def others(self, seat: int) -> list[int]:
        """The other seats, from the next one on."""
        players = self._course.players
        return [(self._course.seat(seat) + step) % players for step in range(1, players)]

    def best(self, scores: Any, lowest: bool = False) -> list[int]:
        """The seats with the highest of a list or dict of scores."""
        by_seat = dict(scores if isinstance(scores, Mapping) else enumerate(scores))
        top = (min if lowest else max)(by_seat.values())
        return [seat for seat, score in by_seat.items() if score == top]

    def win(self, *seats: Any, reason: str = WON) -> NoReturn:
        listed = len(seats) == 1 and isinstance(seats[0], list | tuple | set | range)
        winners = tuple(sorted({*map(self._course.seat, seats[0] if listed else seats)}))
        self._course.end(winners, str(reason or WON)[:_LONGEST_REASON])

    def tie(self, reason: str = TIED) -> NoReturn:
        self._course.end((), str(reason or TIED)[:_LONGEST_REASON])

    def lose(self, reason: str = LOST) -> NoReturn:
        """Everyone loses."""
        self._course.end((), str(reason or LOST)[:_LONGEST_REASON])


def _offered(run: Run, seat: int, options: Iterable[Any]) -> list[Any]:
    run.seat(seat)
    if type(options) is list:
        offered = options[:]
    elif isinstance(options, Iterable):
        offered = in_order(options)
    else:
        raise Misuse(
            tr(
                "choose needs a seat and then a list of options, not {options}",
                options=repr(options),
            )
        )
    if not offered:
        raise Misuse(
            tr(
                "seat {seat} has nothing to choose from; pass, or end the game, before this",
                seat=seat,
            )
        )
    if len(offered) > MOST_OPTIONS:
        raise Misuse(
            tr(
                "a choice has at most {most_options:,} options; ask for it in two steps",
                most_options=MOST_OPTIONS,
            )
        )
    return offered


def _faces(sides: Any) -> tuple[Any, ...]:
    if not isinstance(sides, Iterable):
        raise Misuse(
            tr(
                "roll needs a whole number of sides or a list of faces, not {sides}",
                sides=repr(sides),
            )
        )
    return tuple(in_order(sides))


@lru_cache(maxsize=256)
def _die(sides: int | tuple[Any, ...]) -> tuple[list[Any], tuple[str, ...]]:
    """Its faces, and their notation."""
    count = sides if isinstance(sides, int) else len(sides)
    if not 1 <= count <= MOST_SIDES:
        raise Misuse(
            tr("a die has 1 to {most_sides} sides, not {count}", most_sides=MOST_SIDES, count=count)
        )
    faces = list(range(1, sides + 1) if isinstance(sides, int) else sides)
    names = ("_".join(str(face).upper().replace(",", " ").split()) or "BLANK" for face in faces)
    return faces, tuple(names)
