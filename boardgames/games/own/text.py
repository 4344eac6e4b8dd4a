"""The log's lines, and the other words of a user's game."""

import re
from collections.abc import Sequence
from typing import Any

from boardgames.core.game import Text
from boardgames.core.refusals import Wording
from boardgames.core.text import counted, listing, sentence, shortened
from boardgames.games.own.table.tokens import plainly, spoken
from boardgames.sdk.events import Chose, Dealt, Pick, Said, Threw
from boardgames.sdk.rules import LOST, TIED, WON

_ENDINGS = {WON: "The game is won.", TIED: "It is a tie.", LOST: "The game is lost."}
_REFUSALS = {
    "not_offered": Wording("{move} is not among the options, which are {options}"),
    "turn_has_gone_on": Wording(
        "an edit is made at the turn’s start, and this turn has already set or used that. "
        "Undo to before it did"
    ),
    "in_setup": Wording("the game is still being set up"),
    "breaks_the_rules": Wording("the game’s own rules fail after that: {cause}"),
}


def with_names(text: str, names: Sequence[str]) -> str:
    """`Rules.name` gives "Player 1" and so on."""
    seats = {str(number): name for number, name in enumerate(names, 1)}
    return re.sub(r"\bPlayer (\d)\b", lambda found: seats.get(found[1], found[0]), spoken(text))


def ending(reason: str) -> str:
    return _ENDINGS.get(reason) or sentence(spoken(reason.replace("_", " ")))


def face_words(faces: Sequence[str]) -> str:
    return listing(spoken(face.lower().replace("_", " ")) for face in faces)


def _event(event: Any, names: Sequence[str]) -> str:
    match event:
        case Chose(seat, None):
            return f"{names[seat]} chooses in secret."
        case Chose(seat, str(text), label, seen_by=None):
            return f"{names[seat]} chooses {with_names(label or plainly(text), names)}."
        case Threw(owner, _, faces):
            who = "The dice show" if owner is None else f"{names[owner]} rolls"
            return f"{who} {face_words(faces)}."
        case Dealt(_, _, cards, seen_by=None) if cards:
            return f"Dealt face up: {shortened(listing(map(spoken, cards)), 200)}."
        case Dealt(int(seat), count, seen_by=None):
            return f"{names[seat]} is dealt {counted(count, 'card')}."
        case Dealt(int(), 1, (card,)):
            return f"Yours is: {spoken(card)}."
        case Said(text):
            return with_names(text, names)
    return ""


def explain(view: object, action: Pick) -> str:
    words = spoken(action.label) or plainly(action.text)
    return f"Try {words}: it did best in the bot’s imagined games."


TEXT = Text(_event, lambda threw: sentence(face_words(threw.faces))[:-1], _REFUSALS)
