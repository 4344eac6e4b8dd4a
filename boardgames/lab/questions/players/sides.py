"""Who plays against whom, known before a batch begins, so that each side can be given its bots."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from boardgames.bots import loop
from boardgames.bots.playout import quick_play
from boardgames.core.chance import CHANCE_STREAM, seeded_number, seeded_numbers
from boardgames.core.game import Action, Bot
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.schedule import Casting

TRIAL_GAMES = 100  # in which to look for a side's first choice


class Side(NamedTuple):
    wins: Metric
    seats: tuple[int, ...]  # none, if its role is drawn by lot
    decides: bool = True

    @property
    def label(self) -> str:
        return self.wins.label


class _AllHaveChosenError(Exception):
    pass


def of(batch: Batch) -> list[Side]:
    """The teams, or the roles where those are drawn by lot."""
    opening = batch.first_position.state
    drawn = () if all(opening.roles) else _drawn_roles(batch, 0)
    if all(drawn) and len(set(drawn)) > 1:
        sides = [Side(Metric("role", role), ()) for role in sorted(set(drawn))]
    else:
        sides = _teams(opening.roles, opening.teams)
    deciding = _deciding(batch, sides)
    return [side._replace(decides=n in deciding) for n, side in enumerate(sides)]


def _teams(roles: Sequence[str], teams: Sequence[int]) -> list[Side]:
    """Each goes by its role if that tells the teams apart, and otherwise by its seats."""
    seated = [
        tuple(n for n, own in enumerate(teams) if own == team) for team in dict.fromkeys(teams)
    ]
    named = all(roles) and len(set(roles)) == len(set(zip(roles, teams, strict=True))) == len(
        seated
    )

    def wins(seats: tuple[int, ...]) -> Metric:
        return (
            Metric("role", roles[seats[0]])
            if named
            else Metric("seat", f"seat{seats[0] + 1}", seats)
        )

    return [Side(wins(seats), seats) for seats in seated]


def _drawn_roles(batch: Batch, number: int) -> tuple[str, ...]:
    """As they stand at a game's first decision. Until then the seed alone acts."""
    start = batch.first_position
    dice = islice(seeded_numbers(batch.seed_of(number), CHANCE_STREAM), start.chances, None)
    state, _ = loop.play(
        start.state,
        lambda state, seat: None,
        lambda state, chance: state.after_chance(chance.pick(next(dice)))[0],
    )
    return state.roles


def _places(sides: Sequence[Side], batch: Batch, number: int) -> list[int | None]:
    """Each seat's side in one game; None for a role that the first game lacked."""
    if sides[0].seats:
        by_seat = {seat: n for n, side in enumerate(sides) for seat in side.seats}
        return [by_seat[seat] for seat in sorted(by_seat)]
    by_role = {side.wins.key: n for n, side in enumerate(sides)}
    return [by_role.get(role) for role in _drawn_roles(batch, number)]


def _deciding(batch: Batch, sides: Sequence[Side]) -> set[int | None]:
    """The sides that ever have more than one action. Most games show that within a few moves."""
    game, trial = batch.game, batch.fresh("who decides")
    usual, options = game.bot(game.default_bot), game.options.read(batch.options)
    found, start = set[int | None](), batch.first_position

    def choose(place: int | None, view: object, actions: Sequence[Any], rng: Random) -> Action:
        if len(actions) > 1:
            found.add(place)
        if found >= set(range(len(sides))):
            raise _AllHaveChosenError
        return usual.choose(view, actions, rng)

    with suppress(_AllHaveChosenError):
        for number in range(TRIAL_GAMES):
            bots: list[Bot] = [
                replace(usual, choose=partial(choose, place))
                for place in _places(sides, trial, number)
            ]
            quick_play(game, options, bots, trial.seed_of(number), start=start)
    return found


def casting(sides: Sequence[Side], lots: Sequence[Sequence[str]]) -> Casting:
    """Before each game, each side draws its bot from its own `lots`."""
    return partial(_cast, sides, lots)


def _cast(
    sides: Sequence[Side], lots: Sequence[Sequence[str]], batch: Batch, number: int
) -> tuple[str, ...]:
    drawn = [
        own[seeded_number(batch.seed, f"bot of side {n}", number) % len(own)]
        for n, own in enumerate(lots)
    ]
    places = _places(sides, batch, number)
    return tuple(batch.game.default_bot if n is None else drawn[n] for n in places)


def one_against_all(sides: Sequence[Side], one: Side, own: str, others: str) -> Casting:
    return casting(sides, [[own if side == one else others] for side in sides])
