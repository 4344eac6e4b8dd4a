"""Going back in a match, and new matches that follow from an old one."""

from collections.abc import Container, Sequence
from typing import TypeGuard

from boardgames.core.chance import Draw, Throw
from boardgames.core.details import Details
from boardgames.core.game import FORFEIT, Decision, Sequel, Waiting
from boardgames.core.match import ChanceStep, Edit, Forfeit, Match, Move, Seat, Timeout, named
from boardgames.core.options import Options


def is_private(waiting: Waiting) -> bool:
    return isinstance(waiting, Decision) and waiting.private


def is_batched(waiting: Waiting) -> TypeGuard[Throw | Draw]:
    return isinstance(waiting, Throw | Draw) and waiting.batched


def undo_point(
    match: Match, people: Container[int], holder: int | None, *, referee: bool = True
) -> int | None:
    """How many steps stood before the last thing that `people` chose or typed in.

    Of what was done in private, only the `holder` of the laptop may take back their own.
    Only the `referee` may take back an edit.
    """
    for index in reversed(range(len(match.history))):
        before = match.history[index - 1].state if index else match.opening
        match match.history[index].step:
            case Move(seat=seat) if seat in people and before.automatic_action(seat) is None:
                if seat == holder or not is_private(match.waiting_before(index)):
                    return index
                if holder is None:
                    return None
            case Edit():
                return index if referee else None
            case Forfeit():
                return index
            case ChanceStep(Draw(seen_by=tuple(seats))) if holder not in seats:
                continue
            case ChanceStep(chance=chance) if match.details.is_typed(chance, before):
                return index
    return None


def earlier_match(match: Match, steps: int) -> Match:
    """The match as it stood, to play on from; practice if players now know too much."""
    earlier = match.until(steps)
    earlier.amend(practice=match.details.practice or reveals_after(match, steps), assisted=True)
    return earlier


def branch(match: Match, steps: int) -> Match:
    """A new game that goes on from an old one, without what was said of its later course."""
    new = earlier_match(match, steps)
    notes = tuple(note for note in match.details.notes if note.step <= steps)
    new.amend(notes=notes, feedback=(), position="")
    return new


def rematch(match: Match) -> Match:
    """A new game under the last rules, in which everyone has moved one seat on."""
    assert match.outcome is not None
    seats, options = named(match.seats), match.game.for_rematch(match.options, match.outcome)
    return _new_game(match, options, seats[1:] + seats[:1])


def sequel_of(match: Match) -> Sequel | None:
    """A game that was given up has none."""
    played_out = match.outcome and match.outcome.reason != FORFEIT
    return match.game.sequel(match.options, match.state) if played_out else None


def following(match: Match, gift: int = 0) -> Match:
    """The sequel, with everyone in the same seat; or else a rematch."""
    if (sequel := sequel_of(match)) is None:
        return rematch(match)
    return _new_game(match, sequel.options_with(gift), match.seats)


def _new_game(match: Match, options: Options, seats: Sequence[Seat]) -> Match:
    new, old = Match(match.game, options.as_dict(), seats), match.details
    label = old.rules if match.options == match.first_options else None
    new.details = Details(own_dice=old.own_dice, own_cards=old.own_cards, rules=label)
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
