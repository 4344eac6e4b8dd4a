"""What a session tells people beside the game, as a kind and its values; and its words."""

from collections.abc import Callable

from msgspec import Struct

from boardgames.core.language import later, said
from boardgames.core.match import bot_name

WORDS = {
    "bot_unknown": later("This game was played with the bot {bot}; {stand_in} stands in."),
    "file_missing": later(
        "This game was played with the bot {bot}; {stand_in} stands in. "
        "The menu lets you pick its file."
    ),
    "file_cannot_start": later("{error} The {stand_in} bot stands in."),
    "bot_failed": later("{name} failed ({failure}); {stand_in} moved for it."),
    "no_hint": later("No hint could be found: {failure}."),
    "not_saved": later("{error}. The game goes on, and is saved as soon as that works again."),
    "too_many_notes": later("A guest’s first {most} notes are kept, and no more."),
    "nothing_to_undo": later("Nothing can be taken back just now."),
    "undo_asked_again": later("That undo has been turned down."),
    "undo_refused": later("{name} said no to the undo."),
    "undo_refused_by_host": later("The host said no to the undo."),
    "undo_overtaken": later("The game moved on, so the undo is off."),
    "undo_needs_everyone": later("Undo is off while a player is missing."),
}


class Notice(Struct, frozen=True):
    kind: str
    values: dict[str, str] = {}

    def __str__(self) -> str:
        values = {k: bot_name(v) if k == "stand_in" else v for k, v in self.values.items()}
        return said(WORDS[self.kind]).format_map(values)


Notify = Callable[[Notice], None]


def in_words(warn: Callable[[str], None]) -> Notify:
    return lambda notice: warn(str(notice))
