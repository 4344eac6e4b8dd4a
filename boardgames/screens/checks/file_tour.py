"""Every kind of file that is offered, written and read back, for the self-test.

Libraries load their codecs late and by name, so an executable can lack one and still start.
"""

import io
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.structs import replace

from boardgames.core.errors import BoardgamesError
from boardgames.core.game import RuleSet
from boardgames.core.match import Match, Seat
from boardgames.games import registry
from boardgames.games.infinite.content import packs, spreadsheet
from boardgames.games.infinite.content.cards import Character
from boardgames.paper.kit import kit_pdf
from boardgames.screens.checks.sample import sample_game
from boardgames.screens.checks.tour import SelfTestError
from boardgames.storage import record
from boardgames.storage.formats import archives, photos
from boardgames.storage.user import rulesets

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")
_NAME = "Zoë’s café"
_COLOUR = (200, 60, 30)
_CARD = Character(_NAME, 2, 3, 2, 3, 2)
_ROWS = (
    ("name", "S", "M", "D", "A", "W", "R", "Ra", "abilities"),
    (_NAME, "2", "3", "2", "3", "2", "0", "0", "none"),
)


def open_every_format(folder: Path) -> Iterator[str]:
    """Name each as it passes."""
    folder.mkdir()
    checks: dict[str, Callable[[Path], bool]] = {
        **{f"picture{suffix}": _picture for suffix in photos.SUFFIXES},
        **{f"record in {each}{record.SUFFIX}": partial(_record, each) for each in _ENCODINGS},
        f"house rules{rulesets.SUFFIX}": _house_rules,
        f"cards{packs.SUFFIX}": _pack,
        **{f"cards{suffix}": _card_sheet for suffix in (".csv", ".xlsx", ".ods")},
        f"hand-ins{archives.SUFFIX}": _hand_ins,
        "kit.pdf": _kit,
    }
    for name, reads_back in checks.items():
        try:
            if not reads_back(folder / name):
                raise SelfTestError(f"{name}: it was misread")
        except (BoardgamesError, ImportError, LookupError) as error:
            raise SelfTestError(f"{name}: {error}") from None
        yield name


def _complain(warning: str) -> None:
    raise BoardgamesError(warning)


def _picture(path: Path) -> bool:
    """With a colour profile, as phones save them."""
    from PIL import Image, ImageCms

    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    Image.new("RGB", (40, 30), _COLOUR).save(path, icc_profile=profile)
    image = photos.decode(photos.prepare(path))
    return image is not None and all(
        abs(found - level) < 8 for found, level in zip(image.tobytes(), _COLOUR, strict=False)
    )


def _match() -> Match:
    game = sample_game()
    match = Match(game, seats=[Seat(_NAME), Seat(bot=game.default_bot)], seed=1)
    match.play(0, match.legal_actions(0)[0])
    match.roll()
    return match


def _holds_the_match(path: Path) -> bool:
    found, match = record.load(path, registry.find_game, _complain), _match()
    return (found.seats, found.state) == (match.seats, match.state)


def _record(encoding: str, path: Path) -> bool:
    path.write_bytes(record.encode(_match()).decode().encode(encoding))
    return _holds_the_match(path)


def _hand_ins(path: Path) -> bool:
    path.write_bytes(_zipped({"Zoë/game.jsonl": record.encode(_match()).decode()}))
    left_out = archives.unpack(path, path.parent)
    return not left_out and _holds_the_match(path.parent / "Zoë" / "game.jsonl")


def _house_rules(path: Path) -> bool:
    game = sample_game()
    rules = RuleSet(game.id, _NAME, "", game.presets[0].options if game.presets else {})
    path.write_bytes(rulesets.encode(rules))
    return rulesets.load(path, registry.find_game) == rules


def _pack(path: Path) -> bool:
    photo = photos.prepare(path.with_name(f"picture{photos.SUFFIXES[0]}"))
    name = photos.name_of(photo)
    pack = packs.Pack((replace(_CARD, picture=name),), pictures={name: photo})
    path.write_bytes(packs.encode(pack))
    return packs.load(path) == pack


def _card_sheet(path: Path) -> bool:
    text = _rows("{}\n", "{},").encode()
    path.write_bytes({".xlsx": _xlsx(), ".ods": _ods()}.get(path.suffix, text))
    return [entry.card for entry in spreadsheet.read(path, _complain)] == [_CARD]


def _kit(path: Path) -> bool:
    game = sample_game()
    pdf = kit_pdf(game, game.options.read({}), "a4")
    return pdf.startswith(b"%PDF") and b"/FontFile" in pdf


def _rows(row: str, cell: str) -> str:
    return "".join(row.format("".join(map(cell.format, cells))) for cells in _ROWS)


def _xlsx() -> bytes:
    """The least that its reader needs; so is `_ods`."""
    rows = _rows("<row>{}</row>", '<c t="inlineStr"><is><t>{}</t></is></c>')
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="a" Type="{}/{}" Target="{}"/></Relationships>'
    sheets = '<sheets><sheet name="Cards" sheetId="1" r:id="a"/></sheets>'
    return _zipped(
        {
            "_rels/.rels": link.format(kinds, "officeDocument", "xl/workbook.xml"),
            "xl/_rels/workbook.xml.rels": link.format(kinds, "worksheet", "worksheets/sheet1.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{kinds}">{sheets}</workbook>',
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def _ods() -> bytes:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = _rows("<table:table-row>{}</table:table-row>", cell)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<table:table {spaces} table:name="Cards">{rows}</table:table>',
        }
    )


def _zipped(texts: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return packed.getvalue()
