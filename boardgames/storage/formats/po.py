"""A translation as people write it, checked and compiled for `gettext`."""

import gettext
import re
from itertools import islice
from pathlib import Path
from string import Formatter

import polib

from boardgames.core.errors import FileError, Warn
from boardgames.core.language import plural, tr
from boardgames.core.text import listing, quote

_MOST_NAMED = 2
_NUMBER = {"{n}", "{n:,}"}  # a plural's; a form may spell it out
_PICKER = re.compile(r"\[[^][{}]+]")  # see core/sentences.py
_PLURAL_RULE = re.compile(r"plural\s*=([^;]*)")
_CHARSETS = re.compile(r"utf|ascii|charset$|1252|8859-1$", re.IGNORECASE)  # `read_text` knows these
_MAY_DIVIDE_BY_ZERO = re.compile(r"[/%](?!\s*[1-9])")


def compiled(text: str, path: Path, warn: Warn) -> bytes:
    """As a `.mo` file, without the entries that could not be filled in."""
    catalog = _parsed(text, path)
    header = {key.lower(): value for key, value in catalog.metadata.items()}
    charset = header.get("content-type", "").partition("charset=")[2]
    if charset and not _CHARSETS.search(charset):
        raise FileError(tr("it is in {charset}; save it as UTF-8", charset=quote(charset)), path)
    sound, problems = polib.POFile(), dict[int, str]()
    sound.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": f"nplurals=0; plural={_plural_rule(header.get('plural-forms', ''), path)};",
    }
    for entry in catalog.translated_entries():
        if problem := fault(entry):
            problems[entry.linenum or 0] = problem
        elif entry.msgid:
            sound.append(entry)
    for line, problem in islice(problems.items(), _MOST_NAMED):
        warn(
            tr(
                "{path}, the entry at line {line}: {problem}. It is left out.",
                path=path,
                line=line,
                problem=problem,
            )
        )
    if (more := len(problems) - _MOST_NAMED) > 0:
        warn(plural("{n} more entry is left out.", "{n} more entries are left out.", more))
    if not sound:
        raise FileError(tr("it has no translated entry"), path)
    return sound.to_binary()


def _parsed(text: str, path: Path) -> polib.POFile:
    try:
        return polib.pofile(f"{text}\n", encoding="utf-8")  # never to be taken for a file's name
    except OSError as error:
        line = "".join(re.findall(r"line (\d+)", str(error))[:1])
        raise FileError(
            tr(
                "{path}, line {line}: this does not belong in a .po file; look for a missing or "
                "stray quotation mark",
                path=path,
                line=line,
            )
        ) from None


def _plural_rule(forms: str, path: Path) -> str:
    """English's, while the header still has the template's words."""
    found = _PLURAL_RULE.search(forms)
    rule = found[1].strip() if found and "EXPRESSION" not in forms else "n != 1"
    try:
        gettext.c2py(rule)
    except ValueError:
        rule = ""
    if not rule or _MAY_DIVIDE_BY_ZERO.search(rule):
        raise FileError(tr("its Plural-Forms cannot be used: {forms}", forms=quote(forms)), path)
    return rule


def fault(entry: polib.POEntry) -> str:
    """Why an entry's translation does not have just its sentence's values; empty if it has."""
    optional = _NUMBER if entry.msgid_plural else set()
    for text in entry.msgstr_plural.values() or [entry.msgstr]:
        try:
            wanted, given = _blanks(entry.msgid) - optional, _blanks(text) - optional
        except ValueError:
            return tr("{text} has a brace without its partner", text=quote(text))
        if missing := sorted(wanted - given):
            return tr("the translation lacks {values}", values=listing(missing))
        if unknown := sorted(given - wanted):
            return tr("the English has no {values}", values=listing(unknown[:3], "or"))
        if text.count("{}") != entry.msgid.count("{}"):
            return tr("the translation lacks {values}", values="{}")
        if "[" not in entry.msgid and {*"[]"} & {*_PICKER.sub("", text, count=1)}:
            return tr("square brackets may stand once, round words with no value")
    return ""


def _blanks(text: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }
