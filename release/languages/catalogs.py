"""The template that the messages make, and our translations of it."""

from collections.abc import Iterable, Iterator

import polib

from boardgames.storage import files, languages
from boardgames.storage.formats import po
from release.languages.messages import ROOT, Use, uses

TRANSLATIONS = sorted((ROOT / "translations").glob("*.po"))
_ADVICE = """Boardgames. Save your translation in the class folder as a .po file, such as fr.po.
Keep each {value} as it is, in any order. Keep notation, commands and code as they are.
Where the English has [square brackets], keep them: they mark a paragraph's bold lead.
An editor of rules shows a sentence's first words as a list. To pick others, put them in [ ]."""


def template(found: Iterable[Use]) -> polib.POFile:
    """Places are files without lines, or every change to the code would change it."""
    catalog = polib.POFile(wrapwidth=0)
    catalog.header = _ADVICE
    catalog.metadata = {
        "Project-Id-Version": "Boardgames",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
    }
    entries: dict[object, polib.POEntry] = {}
    for use in found:
        context, one, many = use.message
        if use.message not in entries:
            entries[use.message] = polib.POEntry(
                msgctxt=context or None,
                msgid=one,
                msgid_plural=many,
                msgstr_plural={0: "", 1: ""} if many else {},
                occurrences=[(use.file.removeprefix("boardgames/"), "")],
            )
    catalog.extend(entries.values())
    return catalog


def problems(catalog: polib.POFile) -> Iterator[str]:
    for entry in catalog:
        if problem := po.fault(entry) if entry.translated() else "it is not translated":
            yield f"{catalog.fpath}: {entry.msgid!r}: {problem}"


def _merged(catalog: polib.POFile, wanted: polib.POFile) -> None:
    """In the template's order, and without the messages that have gone."""
    known = {(each.msgctxt, each.msgid, each.msgid_plural): each for each in catalog}
    catalog[:] = [known.get((each.msgctxt, each.msgid, each.msgid_plural), each) for each in wanted]
    for entry, blank in zip(catalog, wanted, strict=True):
        entry.occurrences = blank.occurrences


def update() -> list[str]:
    """Returns what is left to do."""
    found = list(uses())
    left = [f"{use.file}:{use.line}: {use.fault}" for use in found if use.fault]
    wanted = template(use for use in found if not use.fault)
    files.write_atomically(languages.TEMPLATE, str(wanted).encode())
    for path in TRANSLATIONS:
        _merged(catalog := polib.pofile(str(path), wrapwidth=0), wanted)
        files.write_atomically(path, str(catalog).encode())
        files.write_atomically(languages.FOLDER / f"{path.stem.lower()}.mo", catalog.to_binary())
        left += problems(catalog)
    return left
