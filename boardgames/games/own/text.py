"""The log's lines, and the other words of a user's game."""

import re
from collections.abc import Sequence
from typing import Any

from boardgames.core.game import Text
from boardgames.core.language import later, plural, said, tr
from boardgames.core.refusals import Wording
from boardgames.core.text import capital, listing, shortened
from boardgames.games.own.table.tokens import Token, card_name, plainly, spoken
from boardgames.sdk.events import Chose, Dealt, Pick, Said, Threw
from boardgames.sdk.outline import as_typed
from boardgames.sdk.rules import LOST, TIED, WON

_ENDINGS = {
    WON: later("The game is won."),
    TIED: later("It is a tie."),
    LOST: later("The game is lost."),
}


def _not_offered(move: str, options: Sequence[str], more: bool) -> str:
    listed = listing([*options, *[tr("others", context="options")] * bool(more)], "or")
    return tr("{move} is not among the options, which are {options}", move=move, options=listed)


_REFUSALS = {
    "not_offered": Wording(_not_offered),
    "turn_has_gone_on": Wording(
        later(
            "an edit is made at the turn’s start, and this turn has already set or used that. "
            "Undo to before it did"
        )
    ),
    "in_setup": Wording(later("the game is still being set up")),
    "breaks_the_rules": Wording(later("the game’s own rules fail after that: {cause}")),
}


def with_names(text: str, names: Sequence[str]) -> str:
    """`Rules.name` gives "Player 1" and so on."""
    seats = {str(number): name for number, name in enumerate(names, 1)}
    text = card_name(text) or spoken(said(text))
    return re.sub(r"\bPlayer (\d)\b", lambda found: seats.get(found[1], found[0]), text)


def ending(reason: str) -> str:
    return _ENDINGS.get(reason) or as_typed(spoken(reason.replace("_", " ")))


def face_words(faces: Sequence[str]) -> str:
    return listing(spoken(face.lower().replace("_", " ")) for face in faces)


def _event(event: Any, names: Sequence[str]) -> str:
    match event:
        case Chose(seat, None):
            return tr("{name} chooses in secret.", name=names[seat])
        case Chose(seat, str(text), label, seen_by=None):
            option = with_names(label or plainly(text), names)
            return tr("{name} chooses {option}.", name=names[seat], option=option)
        case Threw(None, _, faces):
            return tr("The dice show {faces}.", faces=face_words(faces))
        case Threw(int(seat), _, faces):
            return tr("{name} rolls {faces}.", name=names[seat], faces=face_words(faces))
        case Dealt(_, _, cards, seen_by=None) if cards:
            dealt = listing(Token(card).title for card in cards)
            return tr("Dealt face up: {cards}.", cards=shortened(dealt, 200))
        case Dealt(int(seat), count, seen_by=None):
            return plural(
                "{name} is dealt {n:,} card.",
                "{name} is dealt {n:,} cards.",
                count,
                name=names[seat],
            )
        case Dealt(int(), 1, (card,)):
            return tr("Yours is: {card}.", card=Token(card).title)
        case Said(text):
            return with_names(text, names)
    return ""


def explain(view: object, action: Pick) -> str:
    words = spoken(action.label) or card_name(action.text) or plainly(action.text)
    return tr("Try {option}: it did best in the bot’s imagined games.", option=words)


TEXT = Text(_event, lambda threw: capital(face_words(threw.faces)), _REFUSALS)
