"""Going back in a match, and new matches that follow from an old one."""

from collections.abc import Container
from typing import TypeGuard

from msgspec.structs import replace

from boardgames.core.chance import Draw, Throw
from boardgames.core.game import Decision, Waiting
from boardgames.core.match import ChanceStep, Edit, Forfeit, Match, Move, Timeout, named


def is_private(waiting: Waiting) -> bool:
    return isinstance(waiting, Decision) and waiting.private


def is_batched(waiting: Waiting) -> TypeGuard[Throw | Draw]:
    return isinstance(waiting, Throw | Draw) and waiting.batched


def undo_point(match: Match, people: Container[int], holder: int | None) -> int | None:
    """How many steps stood before the last thing that `people` chose or typed in.

    Of what was done in private, only the `holder` of the laptop may take back their own.
    """
    for index in reversed(range(len(match.history))):
        before = match.history[index - 1].state if index else match.opening
        match match.history[index].step:
            case Move(seat=seat) if seat in people and before.automatic_action(seat) is None:
                if seat == holder or not is_private(match.waiting_before(index)):
                    return index
                if holder is None:
                    return None
            case Forfeit() | Edit():
                return index
            case ChanceStep(Draw(seen_by=tuple(seats))) if holder not in seats:
                continue
            case ChanceStep(chance=chance) if match.details.is_typed(chance, before):
                return index
    return None


def earlier_match(match: Match, steps: int) -> Match:
    """The match as it stood, to play on from; practice if players now know too much."""
    earlier = match.until(steps)
    earlier.amend(practice=match.details.practice or reveals_after(match, steps))
    return earlier


def branch(match: Match, steps: int) -> Match:
    """A new game that goes on from an old one, without what was said of its later course."""
    new = earlier_match(match, steps)
    new.amend(notes=tuple(note for note in match.details.notes if note.step <= steps), feedback=())
    return new


def rematch(match: Match) -> Match:
    """A new game under the same rules, in which everyone has moved one seat on."""
    assert match.outcome is not None
    seats, options = named(match.seats), match.game.for_rematch(match.options, match.outcome)
    new = Match(match.game, options.as_dict(), seats[1:] + seats[:1])
    new.details = replace(match.details, started="", practice=False, notes=(), feedback=())
    return new


def reveals_after(match: Match, steps: int) -> bool:
    """Whether going back to `steps` would let players reuse dice, secrets or time."""
    return any(
        (isinstance(played.step, ChanceStep) and match.details.is_the_apps(played.step.chance))
        or isinstance(played.step, Timeout)
        or (isinstance(played.step, Forfeit) and match.game.has_secrets)  # the end shows all
        or any(event.reveals for event in played.events)
        for played in match.history[steps:]
    )
