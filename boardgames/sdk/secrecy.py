"""Which answers are secret, and how far back a bot must look to guess at them."""

from collections import Counter
from typing import Any, NamedTuple

from boardgames.sdk.engine import Turn
from boardgames.sdk.runs import Answer
from boardgames.sdk.values.copying import Path, Values, piles_in
from boardgames.sdk.values.pieces import seers_of

_LONGEST_PAST = 400  # answers


class Past(NamedTuple):
    """The turns since the last deal, without the present one."""

    turn: Turn
    answers: tuple[Answer, ...]
    secrets: int  # that this deal made


def remember(past: Past | None, turn: Turn, answers: tuple[Answer, ...]) -> Past | None:
    """After a turn. One that makes many secrets is taken for a new deal."""
    secrets = sum(each.seen_by is not None for each in answers)
    if turn.number == 0 or secrets >= max(2, past.secrets / 2 if past else 0):
        return Past(turn, answers, secrets)
    if past is None or len(past.answers) > _LONGEST_PAST:
        return None
    return past._replace(answers=past.answers + answers)


def hidden(answer: Answer) -> Answer:
    assert answer.seat is not None
    return answer._replace(seen_by=(answer.seat,))


def face_down(made: tuple[Answer, ...], before: Values, after: Values) -> tuple[Answer, ...]:
    """A choice is a secret if it alone has joined a pile that not everyone sees.

    A card that lay in the open is no secret, and nor is one from another player's hand.
    """
    was, now = _rows(before), _rows(after)
    changed = [path for path in was | now if was.get(path) != now.get(path)]
    texts = {each.text for each in made}
    closed = (now[path] for path in changed if seers_of(now.get(path)) is not None)
    if all(texts.isdisjoint(map(str, pile)) for pile in closed):
        return made
    counts = {
        path: [Counter(map(str, rows.get(path, ()))) for rows in (was, now)] for path in changed
    }
    gains = [
        later - earlier
        for path, (earlier, later) in counts.items()
        if seers_of(now.get(path)) is not None
    ]

    def is_secret(answer: Answer) -> bool:
        givers = (was[path] for path, (old, new) in counts.items() if answer.text in old - new)
        is_own = all(answer.seat in (seers_of(giver) or ()) for giver in givers)
        return is_own and {answer.text: 1} in gains

    return tuple(hidden(each) if is_secret(each) else each for each in made)


def _rows(values: Values) -> dict[Path, list[Any]]:
    plain = {(name,): each for name, each in values.items() if type(each) is list}
    return {**plain, **dict(piles_in(values))}
