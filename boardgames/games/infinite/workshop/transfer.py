"""Taking in packs and spreadsheets, and writing them to pass on."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from boardgames.core.errors import BoardgamesError, RowErrors
from boardgames.core.language import plural, tr
from boardgames.core.text import listing, prose, sentence, shortened
from boardgames.games.infinite.content import exchange, merging, packs, spreadsheet
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.packs import Pack, Thing
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.storage.formats import tables
from boardgames.ui.dialogs.exports import export
from boardgames.ui.toolkit.dialog import Choice, Dialog

OPENED = (packs.SUFFIX, *tables.SUFFIXES)
SUFFIXES = (*OPENED, *tables.OTHER_WORKBOOKS)  # the rest are taken only to say how to save them
_MOST_NAMED = 12
_AFTER_PATH = ",: \uff0c\uff1a"  # with the Chinese comma and colon


def take_in(catalogue: Catalogue, path: Path, done: Callable[[Pack], None]) -> None:
    """Import a file, asking first if it has namesakes of the user's things."""
    app, name = catalogue.app, shortened(path.name, 30)
    unused: list[str] = []

    def told(problems: Sequence[str]) -> list[str]:
        return [sentence(each.removeprefix(str(path)).lstrip(_AFTER_PATH)) for each in problems]

    def refuse(error: BoardgamesError) -> None:
        problems = error.problems if isinstance(error, RowErrors) else [str(error)]
        text = "\n".join(told([*problems, *unused]))
        app.push(Dialog(app, tr("{file} was not imported", file=name), text, [Choice(tr("OK"))]))

    def add(incoming: Pack, overwrite: bool) -> None:
        try:
            new = catalogue.store.add(incoming, overwrite)
        except BoardgamesError as error:
            refuse(error)
            return
        done(new)
        text = (
            tr("New in your workshop: {contents}.", contents=new.contents)
            if new.things
            else tr("You have all of it.")
        )
        text = "\n".join([text, *told(unused)])
        app.push(
            Dialog(app, tr("Imported {file}", file=name), text, [Choice(tr("OK"), kind="primary")])
        )

    try:
        mine = catalogue.store.load()
        incoming = exchange.read(path, mine, unused.append)
    except BoardgamesError as error:
        refuse(error)
        return
    clashes = [packs.described(thing) for thing in merging.clashes(mine, incoming)]
    if not clashes:
        add(incoming, overwrite=False)
        return
    rest = len(clashes[_MOST_NAMED:])
    named = [*clashes[:_MOST_NAMED], *[plural("{n:,} other", "{n:,} others", rest)] * bool(rest)]
    text = tr("{file} has its own version of your {things}.", file=name, things=listing(named))
    choices = [
        Choice(tr("Keep both"), partial(add, incoming, False), "copy", "primary"),
        Choice(tr("Replace mine"), partial(add, incoming, True), "swap", "danger"),
        Choice(tr("Cancel")),
    ]
    app.push(Dialog(app, tr("Some names are taken"), text, choices))


def offer_export(catalogue: Catalogue, things: Sequence[Thing]) -> None:
    app = catalogue.app
    try:
        pack = catalogue.store.bundle(things)
    except BoardgamesError as error:
        app.warn(str(error))
        return

    def write(suffix: str, encode: Callable[[Pack], bytes]) -> None:
        try:
            data = encode(pack)
        except BoardgamesError as error:
            app.warn(sentence(str(error)))
        else:
            export(app, packs.file_name(things, suffix), data)

    write_sheet = partial(write, ".csv", lambda pack: spreadsheet.encode(exchange.entries_of(pack)))
    as_pack = Choice(
        tr("As a pack"), partial(write, packs.SUFFIX, packs.encode), "share", "primary"
    )
    as_sheet = (
        [Choice(tr("As a spreadsheet (CSV)"), write_sheet, "table")] if pack.every_card else []
    )
    text = tr(
        "The pack holds {contents}, with any pictures. A friend drops it on the window.",
        contents=pack.contents,
    )
    if any(isinstance(card, Character) and card.powers for card in pack.every_card):
        text = prose(text, tr("A spreadsheet leaves out the abilities that you have composed."))
    app.push(Dialog(app, tr("Pass it on"), text, [as_pack, *as_sheet, Choice(tr("Cancel"))]))
