"""Asking bots for their moves."""

from collections.abc import Callable, Sequence
from random import Random

from boardgames.bots import loop
from boardgames.core.chance import Chance, seeded_number
from boardgames.core.game import Action, Bot, Outcome
from boardgames.core.language import later
from boardgames.core.match import Match
from boardgames.core.snapshot import Snapshot


def _choose_at_random(view: object, actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice(actions)


RANDOM = Bot(_choose_at_random, later("Picks any legal move."), needs_view=False)


def seat_stream(seat: int) -> str:
    return f"seat {seat}"


def bot_seed(match: Match, seat: int) -> int:
    """The seed for a seat's next decision.

    It counts that seat's own decisions, so a bot plays the same after a load or an undo, and
    whether or not another seat has already submitted.
    """
    return seeded_number(match.seed, seat_stream(seat), match.decisions_by(seat))


def seed_of(seen: Snapshot) -> int:
    """The `bot_seed` of the seat that is awaited in `seen`."""
    assert seen.seat is not None
    return seeded_number(seen.seed, seat_stream(seen.seat), seen.decisions)


def choose(seen: Snapshot, bot: Bot) -> Action:
    return decide(bot, seen.view, seen.actions, seed_of(seen))


def decide(bot: Bot, view: object, actions: Sequence[Action], seed: int) -> Action:
    """The bot's choice, given the `bot_seed` of this decision."""
    if bot.choose is _choose_at_random:
        # The seed is random enough for one pick, and seeding a `Random` costs more than a step.
        return actions[seed % len(actions)]
    return bot.choose(view, actions, Random(seed))


def ask(match: Match, seat: int, bot: Bot) -> Action:
    """The bot's choice for an awaited seat, made in this process."""
    view = match.view(seat) if bot.needs_view else None
    return decide(bot, view, match.legal_actions(seat), bot_seed(match, seat))


def play_match(match: Match, move: Callable[[int], bool | None]) -> None:
    """Chance follows the seed, and `move` plays for a seat, or stops the game by returning True."""

    def roll(match: Match, chance: Chance) -> Match:
        match.roll()
        return match

    loop.play(match, lambda match, seat: None if move(seat) else match, roll)


def play_out(match: Match, bots: Sequence[Bot]) -> Outcome:
    """Play to the end with a bot in each seat."""
    play_match(match, lambda seat: match.play(seat, ask(match, seat, bots[seat])))
    assert match.outcome is not None
    return match.outcome
