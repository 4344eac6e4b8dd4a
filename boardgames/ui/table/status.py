"""What the header of a live game says beside the board's own prompt, and what it must ask."""

from collections.abc import Callable
from functools import partial

from boardgames.core.language import tr
from boardgames.core.text import listing
from boardgames.session.commands import Command, Vote
from boardgames.session.session import TableState
from boardgames.ui.drawing import theme
from boardgames.ui.table.board import Fact, Prompt, clock_fact
from boardgames.ui.table.panels.header import Header
from boardgames.ui.table.playback import Playback
from boardgames.ui.table.venue import Question, Venue
from boardgames.ui.toolkit.dialog import Choice


def header(
    table: Playback, state: TableState, venue: Venue, instruction: str, held: bool
) -> Header:
    """`instruction` is table mode's, and `held` says whether this window has stopped the clock."""
    status, clock, names = state.status, state.seen.clock, table.names
    why_paused = venue.why_paused(listing(names[seat] for seat in status.missing))
    before, after, countdown = [], [], None
    if clock and (left := status.seconds_left) is not None:
        before.append(clock_fact(left, clock.seconds, held or status.paused))
        if clock.per_seat:
            countdown = left / clock.seconds, theme.WARNING if state.chooser is None else theme.GOOD
    if not status.saved:
        after.append(Fact(tr("Not saved"), theme.DANGER, tr("The save file cannot be written.")))
    if status.paused:
        after.append(Fact(tr("Connection lost"), theme.DANGER, why_paused))
    if status.stand_ins:
        absent = listing(names[seat] for seat in status.stand_ins)
        after.append(
            Fact(tr("Stand-in"), theme.WARNING, tr("A bot plays for {names}.", names=absent))
        )
    detail = why_paused if status.paused else instruction
    return Header(partial(_prompt, table, state, detail), before, after, countdown)


def _prompt(table: Playback, state: TableState, detail: str) -> Prompt:
    prompt, seen = table.prompt(), state.seen
    if state.status.awaits_consent:
        return Prompt(prompt.text, tr("The others are being asked whether you may undo."))
    if table.timeline.running:
        return prompt
    if state.status.in_recess:
        return Prompt(tr("The referee has stopped the game"), tr("Every edit is told in the log."))
    if seen.to_move and state.chooser is None:
        prompt = Prompt(tr("{name} is thinking…", name=table.names[seen.to_move[0]]))
    elif seen.to_throw is not None and seen.to_throw in state.away:
        prompt = Prompt(tr("Waiting for {name} to throw…", name=table.names[seen.to_throw]))
    elif state.thrower is not None and not prompt.detail:
        detail = detail or tr("Click Throw, or press Space.")
    elif state.fault:
        detail = tr("Forfeited by {fault}", fault=state.fault)
    return Prompt(prompt.text, detail or prompt.detail)


def undo_question(state: TableState, send: Callable[[Command], None]) -> Question | None:
    if (request := state.status.undo_request) is None:
        return None
    text = tr("The referee wants to take back the last step. Everyone must agree.")
    if request.seat is not None:
        name = state.seen.names[request.seat]
        text = tr("{name} wants to take back their last move. Everyone must agree.", name=name)
    no, yes = partial(send, Vote(False)), partial(send, Vote(True))
    return Question(
        request,
        tr("Undo?"),
        text,
        [Choice(tr("No", context="refusing a request"), no), Choice(tr("Allow it"), yes, "undo")],
    )
