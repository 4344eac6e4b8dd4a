"""Asking bots for their moves."""

from collections.abc import Sequence
from random import Random

from boardgames.engine.chance import seeded_number
from boardgames.engine.game import Action, Bot, Decision, Outcome
from boardgames.engine.match import Match


def _choose_at_random(view: object, actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice(actions)


RANDOM = Bot(_choose_at_random, "Picks any legal move.", needs_view=False)


def bot_seed(match: Match, seat: int) -> int:
    """The seed for a seat's next decision.

    It counts that seat's own decisions, so a bot plays the same after a load or an undo, and
    whether or not another seat has already submitted.
    """
    return seeded_number(match.seed, f"seat {seat}", match.decisions_by(seat))


def ask(match: Match, seat: int, bot: Bot) -> Action:
    """The bot's choice for an awaited seat, made in this process."""
    view = match.view(seat) if bot.needs_view else None
    return bot.choose(view, match.legal_actions(seat), Random(bot_seed(match, seat)))


def play_out(match: Match, bots: Sequence[Bot]) -> Outcome:
    """Play to the end with seeded chance and a bot in each seat."""
    while not isinstance(waiting := match.waiting, Outcome):
        if isinstance(waiting, Decision):
            seat = waiting.seats[0]
            match.play(seat, ask(match, seat, bots[seat]))
        else:
            match.roll()
    return waiting
