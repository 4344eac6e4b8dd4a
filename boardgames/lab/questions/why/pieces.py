"""What `why` tries in a position, besides rules: taking each piece off."""

from collections.abc import Iterator, Sequence
from itertools import islice

from boardgames.core.edits import Choice, Form, referee_of
from boardgames.core.experiments import Change, Experiment
from boardgames.core.game import AnyState
from boardgames.core.match import Match

_MOST = 60
_REMOVE = "remove "


def experiments(position: Match) -> list[Experiment]:
    game = position.game
    forms = referee_of(game).forms if "referee" in game.parts else ()
    found = (
        _experiment(form, chosen)
        for form in forms
        if form.notation.startswith(_REMOVE + "{}")
        for chosen in _fillings(form, position.state, ())
    )
    return list(islice(found, _MOST))


def _fillings(form: Form, state: AnyState, chosen: Sequence[Choice]) -> Iterator[Sequence[Choice]]:
    if len(chosen) == len(form.blanks):
        yield chosen
        return
    for choice in form.blanks[len(chosen)].choices(state, *(each.value for each in chosen)):
        if isinstance(choice, Choice):
            yield from _fillings(form, state, (*chosen, choice))


def _experiment(form: Form, chosen: Sequence[Choice]) -> Experiment:
    captions = [
        c.caption if isinstance(c.caption, str) else f"Seat {c.caption + 1}" for c in chosen
    ]
    subject = form.write(captions).removeprefix(_REMOVE)
    if subject.isdigit():
        subject = f"{form.blanks[0].what.split()[-1]} {subject}"
    edit = form.write([each.word for each in chosen])
    change = Change(f"Without {subject}", lambda options: options, edit)
    return Experiment("piece", subject, [change], (), f"As a referee’s edit: {edit}.")
