"""What `why` tries in a position, besides rules: taking each piece off."""

from collections.abc import Iterator, Sequence
from itertools import islice

from boardgames.core.edits import Choice, Form, referee_of, shown
from boardgames.core.experiments import Change, Experiment
from boardgames.core.game import AnyState
from boardgames.core.language import tr
from boardgames.core.match import Match

_MOST = 60
_REMOVE = "remove {}"


def experiments(position: Match) -> list[Experiment]:
    game = position.game
    forms = referee_of(game).forms if "referee" in game.parts else ()
    seats = [tr("Seat {number}", number=seat + 1) for seat in range(len(position.seats))]
    found = (
        _experiment(form, chosen, seats)
        for form in forms
        if form.notation == _REMOVE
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


def _experiment(form: Form, chosen: Sequence[Choice], seats: Sequence[str]) -> Experiment:
    captions = [shown(each.caption, seats) for each in chosen]
    subject = captions[0]
    if subject.isdigit():
        subject = tr("stone {number}", number=subject)
    edit = form.write([each.word for each in chosen])
    change = Change(tr("Without {piece}", piece=subject), lambda options: options, edit)
    return Experiment("piece", subject, [change], (), tr("As a referee’s edit: {edit}.", edit=edit))
