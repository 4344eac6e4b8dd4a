"""A game's print-and-play kit, and its making into a PDF.

A kit lists `Part`s. These make the usual ones: `rules.rules_sheet`, `tiles.tiled_board`,
`cards.card_sheets` and `counters.counter_sheets` (with `standees` and `nets`). Any other page is a
painter, which draws with a `Pen` and may set tables and text with `blocks.paint_blocks`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from boardgames.core.details import RulesLabel
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.language import ENGLISH, said, spoken, tr
from boardgames.core.options import Options
from boardgames.core.text import listing, quote
from boardgames.paper import ink
from boardgames.paper.binding import Leaf, bind
from boardgames.paper.document import Document
from boardgames.paper.front import paint_front
from boardgames.paper.geometry import Box
from boardgames.paper.parts import FOOTER, HEADER, MARGIN, Job, Page, Part
from boardgames.paper.pen import Painter, Pen
from boardgames.paper.sizes import PAPERS

RULER = 50


@dataclass(frozen=True)
class Kit:
    parts: Callable[[Job[Any]], Sequence[Part]]
    needs: Callable[[Any], Sequence[str]]  # options -> what to bring besides tools, such as dice
    cover: Painter  # the first page's picture: about 190 mm wide, and 20 to 130 high
    accent: str = ink.BLACK  # of headings, so dark enough to read in grey


def kit_pdf(
    game: Game, options: Options, paper: str, label: RulesLabel | None = None, listed: bytes = b""
) -> bytes:
    """`listed` is attached to the file: the list of what it holds."""
    return render(game, game.part("kit"), options, paper, label, listed)


def job_for(
    game: Game, kit: Kit, options: Options, paper: str, label: RulesLabel | None
) -> Job[Any]:
    if paper not in PAPERS:
        raise OptionError(
            tr(
                "paper must be {papers}, not {given}",
                papers=listing(PAPERS, "or"),
                given=quote(paper),
            )
        )
    return Job(game, options, PAPERS[paper], kit.accent, label)


def render(
    game: Game,
    kit: Kit,
    options: Options,
    paper: str,
    label: RulesLabel | None = None,
    listed: bytes = b"",
) -> bytes:
    job = job_for(game, kit, options, paper, label)
    leaves = bind(kit.parts(job))

    def front(pen: Pen, area: Box) -> None:
        paint_front(pen, area, job, paper, leaves, kit.needs(options), kit.cover)

    return _written(job, front, leaves, listed)


def loose_pdf(job: Job[Any], bundles: Sequence[Sequence[Part]], listed: bytes) -> bytes:
    """With no page of contents. Each bundle starts on a sheet of its own."""
    leaves: list[Leaf] = []
    for parts in bundles:
        leaves += bind(parts, len(leaves) + 1)
    return _written(job, None, leaves, listed)


def _written(job: Job[Any], front: Painter | None, leaves: Sequence[Leaf], listed: bytes) -> bytes:
    game, total = job.game, len(leaves) + bool(front)
    document = Document()
    document.set_title(tr("{game}: print and play", game=game.title))
    document.set_lang("en-GB" if spoken() is ENGLISH else spoken().code.replace("_", "-"))
    if game.designer:
        document.set_author(game.designer)
    if listed:
        document.embed_file(bytes=listed, basename="contents.json", compress=False)
    pen = Pen(document)

    def open_page(landscape: bool, footer: str) -> Box:
        sheet = job.sheet(landscape)
        document.add_page(format=(sheet.width, sheet.height))
        foot, rest = sheet.inset(MARGIN).cut_bottom(FOOTER)
        _paint_footer(pen, foot, f"{game.title}  ·  {footer}", f"{document.page} / {total}")
        return rest

    if front:
        front(pen, open_page(False, tr("Contents", context="kit")))
    landscape = False
    for number, part, page in leaves:
        if page is None:
            open_page(landscape, tr("Blank on purpose: the back of page {page}", page=number - 1))
            continue
        landscape = page.landscape
        head, area = open_page(landscape, part.title).cut_top(HEADER)
        index = part.pages.index(page)
        if index == 0:
            document.set_y(0)
            document.start_section(said(part.title))
        _paint_header(pen, head, part.heading(index), page)
        page.paint(pen, area)
    return bytes(document.output())


def _paint_header(pen: Pen, box: Box, heading: str, page: Page) -> None:
    box, _ = box.cut_top(HEADER - 1.5)
    if page.badge:
        badge, box = box.cut_right(36, 2)
        page.badge(pen, badge)
    if page.hint:
        hint, box = box.cut_bottom(3.5)
        pen.text(page.hint, hint, ink.NOTE)
    pen.text(heading, box, ink.HEADING.sized(11.5 if page.hint else 16))


def _paint_footer(pen: Pen, box: Box, words: str, number: str) -> None:
    box, _ = box.cut_bottom(4)
    place, box = box.cut_right(14, 10)
    pen.text(number, place, ink.CAPTION, "right")
    ruler, box = box.cut_right(RULER, 4)
    pen.text(words, box, ink.NOTE.sized(7))
    line, y = ink.Line(width=0.15), ruler.bottom - 0.8
    pen.line([(ruler.x, y), (ruler.right, y)], line)
    for step in range(0, RULER + 1, 5):
        pen.line([(ruler.x + step, y), (ruler.x + step, y - (1.2 if step % 10 else 2.4))], line)
    pen.label(tr("5 cm"), (ruler.right + 1.5, ruler.centre[1]), ink.NOTE.sized(7), "left")
