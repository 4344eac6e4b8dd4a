"""What the header of a live game says beside the board's own prompt, and what it must ask."""

from collections.abc import Callable
from functools import partial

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
        after.append(Fact("Not saved", theme.DANGER, "The save file cannot be written."))
    if status.paused:
        after.append(Fact("Connection lost", theme.DANGER, why_paused))
    if status.stand_ins:
        absent = listing(names[seat] for seat in status.stand_ins)
        after.append(Fact("Stand-in", theme.WARNING, f"A bot plays for {absent}."))
    detail = why_paused if status.paused else instruction
    return Header(partial(_prompt, table, state, detail), before, after, countdown)


def _prompt(table: Playback, state: TableState, detail: str) -> Prompt:
    prompt, seen = table.prompt(), state.seen
    if state.status.awaits_consent:
        return Prompt(prompt.text, "The others are being asked whether you may undo.")
    if table.timeline.running:
        return prompt
    if state.status.in_recess:
        return Prompt("The referee has stopped the game", "Every edit is told in the log.")
    if seen.to_move and state.chooser is None:
        prompt = Prompt(f"{table.names[seen.to_move[0]]} is thinking…")
    elif seen.to_throw is not None and seen.to_throw in state.away:
        prompt = Prompt(f"Waiting for {table.names[seen.to_throw]} to throw…")
    elif state.thrower is not None and not prompt.detail:
        detail = detail or "Click Throw, or press Space."
    elif state.fault:
        detail = f"Forfeited by {state.fault}"
    return Prompt(prompt.text, detail or prompt.detail)


def undo_question(state: TableState, send: Callable[[Command], None]) -> Question | None:
    if (request := state.status.undo_request) is None:
        return None
    wish = "The referee wants to take back the last step"
    if request.seat is not None:
        wish = f"{state.seen.names[request.seat]} wants to take back their last move"
    text = f"{wish}. Everyone must agree."
    no, yes = partial(send, Vote(False)), partial(send, Vote(True))
    return Question(request, "Undo?", text, [Choice("No", no), Choice("Allow it", yes, "undo")])
