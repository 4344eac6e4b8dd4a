"""`boardgames cards`: checking, pricing, importing and exporting cards."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from unicodedata import east_asian_width

from boardgames.core.errors import OptionError, Warn
from boardgames.core.facts import Facts
from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.options import plain_name
from boardgames.core.text import quote
from boardgames.games.infinite.content import exchange, merging, packs, spreadsheet
from boardgames.games.infinite.content.cards import STATS, Card, Character, Entry
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.packs import Pack
from boardgames.games.infinite.content.store import Store
from boardgames.storage import files, outputs
from boardgames.storage.targets import Target

_WORKSHOP = "workshop"
_OUTPUT = Target(
    outputs.SPREADSHEET, "{file.stem}-cards", {packs.SUFFIX: outputs.PACK, ".json": outputs.PACK}
)


def _add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help=f"a spreadsheet or a pack; or the name of a deck, or '{_WORKSHOP}' for all your cards",
    )
    parser.add_argument(
        "-o", "--output", type=_OUTPUT, metavar="OUT", help="write them as OUT.csv or OUT.pack"
    )
    parser.add_argument(
        "--import", dest="imports", action="store_true", help="add them to your workshop"
    )
    parser.add_argument(
        "--replace", action="store_true", help="with --import: overwrite yours of the same name"
    )


def _run(arguments: Namespace, warn: Warn) -> Facts:
    store, path, out = Store(files.user_folder()), arguments.file, arguments.output
    if out:
        outputs.check([out], [store.path])
        if not (out.is_stream or out.path.suffix.lower() in (".csv", ".json", packs.SUFFIX)):
            raise OptionError(
                tr(
                    "--output must end in .csv or {suffix}, not {name}",
                    suffix=packs.SUFFIX,
                    name=quote(out.path.name),
                )
            )
    if arguments.replace and not arguments.imports:
        raise OptionError(tr("--replace goes with --import"))
    mine = store.load() if arguments.imports else store.load_or_warn(warn)
    pack = None if _is_file(path) else _by_name(str(path), store, mine)
    if pack or exchange.is_pack(path):
        pack = pack or packs.load(path, warn)
        entries = exchange.entries_of(pack)
    else:
        entries = spreadsheet.read(path, warn)
        pack = exchange.from_sheet(path, entries, mine if arguments.imports else Pack(), warn)
    if out and out.kind is not outputs.PACK and (pack.maps or pack.scenarios or pack.pictures):
        warn(
            tr(
                "{file} gets the cards alone; only a pack holds maps, scenarios and pictures",
                file=out.path,
            )
        )
    if out:
        out.write(packs.encode(pack) if out.kind is outputs.PACK else spreadsheet.encode(entries))
    facts: Facts = {"cards": [_card_facts(entry) for entry in entries]}
    if arguments.imports:
        facts["imported"] = store.add(pack, arguments.replace).contents
        for thing in merging.clashes(mine, pack):
            old = packs.described(thing)
            if arguments.replace:
                warn(tr("you had a different {thing}: it was replaced", thing=old))
            else:
                warn(tr("you had a different {thing}: both are kept (see --replace)", thing=old))
    return facts


def _is_file(path: Path) -> bool:
    """A folder called `workshop` must not hide that name."""
    with suppress(OSError):
        return path.exists() and not path.is_dir()
    return True  # reading it will say what is wrong


def _by_name(name: str, store: Store, mine: Pack) -> Pack | None:
    if name == _WORKSHOP:
        if not mine.things:
            raise OptionError(tr("there is nothing in your workshop"))
        return store.bundle(mine.things, mine)
    for deck in (*mine.decks, *stock().decks):
        if plain_name(name) in (deck.id, plain_name(deck.title)):
            return store.bundle([deck], mine)
    return None


def _card_facts(entry: Entry) -> Facts:
    card = entry.card
    facts = {"name": card.name, "cost": card.cost, "copies": entry.copies, **_design(card)}
    return facts | {"flavour": card.flavour}


def _design(card: Card) -> Facts:
    if isinstance(card, Character):
        stats = {stat: getattr(card, stat) for stat in STATS}
        return {"kind": "character", **stats, "abilities": card.abilities}
    return {"kind": card.kind, "parts": card.parts, "rounds": card.rounds}


def _as_text(facts: Facts) -> str:
    cards = facts["cards"]
    stats = " ".join(f"{stat:>2}" for stat in STATS)
    rows = [(tr("Card"), tr("Cost"), tr("Copies", context="of a card"), stats)]
    for card in cards:
        if card["kind"] == "character":
            design = [*(f"{card[stat]:>2}" for stat in STATS), *card["abilities"]]
        else:
            lasts = plural("for {n} round", "for {n} rounds", card["rounds"])
            design = [card["kind"], *card["parts"], *[lasts] * bool(card["rounds"])]
        rows.append(
            (tr_stored(card["name"]), str(card["cost"]), str(card["copies"]), " ".join(design))
        )
    widths = [max(_width(row[place]) for row in rows) for place in range(3)]
    widths[0] = max(widths[0], *(_width(row[0]) + 4 for row in rows[1:]), 0)
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for width, cell in zip(widths, row, strict=False)]
        lines.append(f"{row[0]}{gaps[0]}{gaps[1]}{row[1]}  {gaps[2]}{row[2]}  {row[3]}")
    copies = sum(card["copies"] for card in cards)
    cost = sum(card["copies"] * card["cost"] for card in cards)
    points = plural("{n:,} point", "{n:,} points", cost, context="infinite")
    lines.append(plural("{n:,} card, {points}.", "{n:,} cards, {points}.", copies, points=points))
    if "imported" in facts:
        lines.append(tr("New in your workshop: {contents}.", contents=facts["imported"]))
    return "\n".join(lines)


def _width(text: str) -> int:
    """In a terminal."""
    return len(text) + sum(east_asian_width(char) in "WF" for char in text)


class _Cards:
    name = "cards"
    help = "check, price, import or export Infinite Strategy cards"
    add_flags = staticmethod(_add_flags)
    run = staticmethod(_run)
    as_text = staticmethod(_as_text)


COMMANDS = (_Cards(),)
