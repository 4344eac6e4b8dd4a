"""What a session tells people beside the game, as a kind and its values; and its words."""

from collections.abc import Callable

from msgspec import Struct

WORDS = {
    "bot_unknown": "This game was played with the bot {bot}; {stand_in} stands in.",
    "file_missing": (
        "This game was played with the bot {bot}; {stand_in} stands in. "
        "The menu lets you pick its file."
    ),
    "file_cannot_start": "{error} The {stand_in} bot stands in.",
    "bot_failed": "{name} failed ({failure}); {stand_in} moved for it.",
    "no_hint": "No hint could be found: {failure}.",
    "not_saved": "{error}. The game goes on, and is saved as soon as that works again.",
    "too_many_notes": "A guest’s first {most} notes are kept, and no more.",
    "nothing_to_undo": "Nothing can be taken back just now.",
    "undo_asked_again": "That undo has been turned down.",
    "undo_refused": "{name} said no to the undo.",
    "undo_refused_by_host": "The host said no to the undo.",
    "undo_overtaken": "The game moved on, so the undo is off.",
    "undo_needs_everyone": "Undo is off while a player is missing.",
}


class Notice(Struct, frozen=True):
    kind: str
    values: dict[str, str] = {}

    def __str__(self) -> str:
        return WORDS[self.kind].format(**self.values)


Notify = Callable[[Notice], None]


def in_words(warn: Callable[[str], None]) -> Notify:
    return lambda notice: warn(str(notice))
