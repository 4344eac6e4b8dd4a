"""What a guest is told of the match. Nothing else of it leaves the host before the end."""

import msgspec
from msgspec import Raw
from msgspec.structs import astuple, replace

from boardgames.core.chance import Draw
from boardgames.core.game import Outcome
from boardgames.core.match import Match
from boardgames.core.rewind import undo_point
from boardgames.net.messages import NOTHING, Afterword, Over, Update
from boardgames.storage import record


def update(match: Match, seat: int, since: int, moment: str, by_person: bool) -> Update:
    state, waiting = match.state, match.waiting
    assert not isinstance(waiting, Outcome)
    steps = [match.events(seat, step, step + 1) for step in range(since, len(match.history))]
    news = replace(match.view(seat), events=tuple(event for step in steps for event in step))
    return Update(
        since,
        tuple(map(len, steps)),
        Raw(msgspec.json.encode(news)),
        Raw(msgspec.json.encode(list(match.legal_actions(seat)))),
        # The cards left in a pool give away those in a hand.
        replace(waiting, cards=()) if isinstance(waiting, Draw) else waiting,
        state.roles,
        state.length,
        state.clock,
        moment,
        automatic=seat in match.to_move and state.automatic_action(seat) is not None,
        can_undo=undo_point(match, (seat,), seat, referee=False) is not None,
        practice=match.details.practice,
        by_person=by_person,
    )


def over(match: Match) -> Over:
    film = match.game.for_guests
    return Over(record.encode(match).decode(), Raw(film(match)) if film else NOTHING)


def afterword(match: Match) -> Afterword:
    assert match.outcome
    notes = match.details.notes_within(len(match.history))
    in_english = tuple((note.step, str(note.text), note.seat) for note in notes)
    return Afterword(in_english, tuple(map(astuple, match.details.feedback)))
