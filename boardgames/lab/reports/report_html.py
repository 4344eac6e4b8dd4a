"""A report as one web page."""

from collections.abc import Iterator, Sequence
from html import escape

from boardgames.core.language import said, tr
from boardgames.core.text import prose
from boardgames.lab.reports import plots, report_text, web
from boardgames.lab.reports.drawing import TEXT_SIZE, Palette
from boardgames.lab.reports.figures import Block, Chart, Notes, Report, is_wide
from boardgames.lab.reports.web import tag

_WIDTH, _WIDE = 500, 1040
_SERIES = ("#4a97d9", "#d17f00", "#006c56", "#a47e92", "#3c27aa", "#a83505", "#323331")
_PALETTE = Palette("#1b2433", "#55627a", "#e6eaf1", "#a3360a", _SERIES, "#f6dcb4", "#a31700")
_STYLE = """
.blocks { columns: 2 24rem; gap: 1rem } section { margin-bottom: 1rem }
section.wide { column-span: all }
section p, li { font-size: .9rem } ul { margin: .4rem 0 0; padding-left: 1.2rem }
svg { display: block; width: 100%; margin-top: .6rem; overflow: visible }
h2 { break-after: avoid } summary { cursor: pointer; font-size: .8rem; color: #55627a }
table { width: 100%; border-collapse: collapse; margin-top: .4rem; font-size: .9rem }
th, td { padding: .25rem .6rem .25rem 0; text-align: left; vertical-align: top }
th { font-size: .8rem; color: #55627a } td { border-top: 1px solid #e6eaf1; min-width: 5em }
nav { display: flex; flex-wrap: wrap; gap: .4rem } a { color: #1663ab }
nav a { background: #fff; border: 1px solid #d5dbe6; border-radius: 1rem; padding: .15rem .8rem;
  text-decoration: none }
article { margin-top: 3rem; padding-top: 1.5rem; border-top: 3px solid #1b2433 }
article > a { float: right } article h1 + p { margin-bottom: 1rem }
@media print { html { font-size: 12px } body { background: none; margin: 0; font-size: 1rem }
  details, nav, .links, article > a { display: none }
  article { break-before: page; margin: 0; padding: 0; border: 0 }
  article section { break-inside: auto } tr, li { break-inside: avoid } }
"""


def page(report: Report) -> str:
    return web.page(report.title, _STYLE, _body(report))


def _body(report: Report) -> Iterator[str]:
    yield tag("p", report.title, "quiet") + tag("h1", report.headline)
    yield tag("p", prose(report.detail, report.unfinished))
    if report.pages:
        yield tag("h2", tr("A page for each"), "links") + "<nav>"
        for number, own in enumerate(report.pages, start=1):
            yield f'<a href="#page-{number}">{escape(own.headline)}</a>'
        yield "</nav>"
    for part in report.parts:
        if part.blocks:
            yield (part.heading and tag("h2", part.heading)) + '<div class="blocks">'
            yield from map(_block, part.blocks)
            yield "</div>"
    for number, own in enumerate(report.pages, start=1):
        back = escape(tr("Back to the class"))
        yield f'<article id="page-{number}"><a href="#">{back}</a>'
        yield from _body(own)
        yield "</article>"


def _notes(notes: Notes) -> str:
    def row(cells: Sequence[str], name: str) -> str:
        return f"<tr>{''.join(tag(name, cell) for cell in cells)}</tr>"

    if not notes.table:
        return web.bullets(notes.lines)
    heads, *rows = notes.table
    body = "".join(row(cells, "td") for cells in rows)
    return f"<table><thead>{row(heads, 'th')}</thead><tbody>{body}</tbody></table>"


def _block(block: Block) -> str:
    content = _notes(block) if isinstance(block, Notes) else _chart(block)
    about = tag("p", block.about, "quiet") if block.about else ""
    opening = '<section class="wide">' if is_wide(block) else "<section>"
    return f"{opening}{tag('h3', block.title)}{about}{content}</section>"


def _chart(chart: Chart) -> str:
    drawing = plots.draw(chart, _WIDE if is_wide(chart) else _WIDTH, _PALETTE)
    anchors = {"left": "start", "right": "end"}
    words = "".join(
        f'<text x="{x:.1f}" y="{y + 4.3:.1f}" fill="{colour}" font-weight="{600 if bold else 400}" '
        f'text-anchor="{anchors.get(align, "middle")}">{escape(said(text))}</text>'
        for text, x, y, colour, align, bold in drawing.words
        if text
    )
    frame = f'viewBox="0 0 {drawing.width} {drawing.height:.0f}" font-size="{TEXT_SIZE}"'
    picture = (
        f'<svg {frame} role="img">{tag("title", chart.title)}{"".join(drawing.shapes)}{words}</svg>'
    )
    figures = web.bullets(" ".join(line.split()) for line in report_text.lines(chart, None))
    summary = tag("summary", tr("The figures"))
    return f"{picture}<details>{summary}{figures}</details>"
