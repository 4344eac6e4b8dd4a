"""English, accented and 40% longer. What is left in plain letters has not been translated."""

import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

import polib

from boardgames.core.language import STORED, Language
from boardgames.storage.languages import TEMPLATE

_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺṁñóṕɋŕšţúṽŵẋýžÁƁÇĐÉḞĜĤÍĴĶĹṀÑÓṔɊŔŠŢÚṼŴẊÝŽ")
_GROWTH = 0.4


@cache
def pseudo(message: str) -> str:
    owed = 0.0

    def longer(found: re.Match[str]) -> str:
        nonlocal owed
        if found[0].startswith("{"):
            return found[0]
        owed += len(found[0]) * _GROWTH
        extra, owed = round(owed), owed - round(owed)
        return (found[1] + found[1].lower()[:extra]).translate(_ACCENTED) + found[2]

    return re.sub(r"\{[^{}]*\}|([A-Za-z]+)([^A-Za-z{]*)", longer, message)


class _Catalog(NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self._stock = {each.msgid for each in polib.pofile(str(TEMPLATE)) if each.msgctxt == STORED}

    def gettext(self, message: str) -> str:
        return pseudo(message)

    def pgettext(self, context: str, message: str) -> str:
        return pseudo(message) if context != STORED or message in self._stock else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return pseudo(msgid1 if n == 1 else msgid2)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self.ngettext(msgid1, msgid2, n)


@cache
def language() -> Language:
    return Language("pseudo", _Catalog())


def untranslated(text: str) -> list[str]:
    """Its words in plain letters, but for those that are the same in every language."""
    return re.findall(r"\b[A-Za-z]{2,}\b", _NO_WORDS.sub(" ", text))


_NO_WORDS = re.compile(
    r"(?<!\S)/\S+|…[!-~]*/\S*|\S*\.(py|jsonl?|html|[ct]sv|pdf|pack|po|txt|xlsx|ods)\b"  # files
    r"|--[a-z-]+( [A-Z]+\b)?|\bboardgames [a-z-]+ \S+"  # commands
    r"|\b\w{4}-\w{4}-\w{4}\b|:\d+ \w{6}\b"  # a code to join with
    r"|\b(Boardgames|RED|Ctrl|Shift|Esc|Tab|[Rr]a|PDF|CSV|HTML|JSON)\b"
    r"|Federico Marocchi|BingQing Xu|\b(Ada|Bo)\b"
)
