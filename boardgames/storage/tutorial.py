"""The tutorial on making a game, whose passages are translated one by one."""

import re

from boardgames.core.language import tr_stored
from boardgames.storage.user.own_games import TUTORIAL

# Code is passed over. Any other line is a passage, less its mark or its table's first column.
_LINE = re.compile(r"(?s:```.*?```)|^(#+ |- |\|.*? \| |(?!\|))(.+?)( \|)?$", re.MULTILINE)


def passages() -> list[str]:
    return [found[2] for found in _LINE.finditer(TUTORIAL.read_text("utf-8")) if found[2]]


def text() -> str:
    def translated(found: re.Match[str]) -> str:
        return f"{found[1]}{tr_stored(found[2])}{found[3] or ''}" if found[2] else found[0]

    return _LINE.sub(translated, TUTORIAL.read_text("utf-8"))
