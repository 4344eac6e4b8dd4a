"""The first page: what the kit holds, how to print it, and what else is needed."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.text import prose, sentence
from boardgames.paper import ink
from boardgames.paper.binding import Leaf, numbers, span
from boardgames.paper.blocks import Block, Heading, Items, Table, paint_strips, strips_of
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Sides
from boardgames.paper.pen import Painter, Pen

_GUTTER = 8.0
_TOOLS = later("Scissors or a craft knife, glue, and thin card to stiffen the pieces.")


def paint_front(
    pen: Pen,
    area: Box,
    job: Job[Any],
    paper: str,
    leaves: Sequence[Leaf],
    needs: Sequence[str],
    cover: Painter,
) -> None:
    head, area = area.cut_top(46, 3)
    _paint_title(pen, head, job)
    width = (area.width - _GUTTER) / 2
    columns = [
        strips_of(_contents(leaves), width, job.accent),
        strips_of(_advice(paper, leaves, needs), width, job.accent),
    ]
    height = max(sum(strip.height for strip in column) for column in columns)
    text, picture = area.cut_bottom(height, 4)
    if picture.height > 20:
        cover(pen, picture)
    for column, place in zip(columns, text.grid(2, gap=_GUTTER), strict=True):
        paint_strips(pen, place, column)


def _paint_title(pen: Pen, box: Box, job: Job[Any]) -> None:
    game = job.game
    fewest, most = game.players
    facts = [
        plural("{n} player", "{n} players", most)
        if fewest == most
        else tr("{fewest}–{most} players", fewest=fewest, most=most),
        plural("about {n} minute", "about {n} minutes", game.minutes),
    ]
    if game.designer:
        facts.append(tr("designed by {designer}", designer=game.designer))
    if job.label:
        facts.append(tr("house rules: {name}", name=tr_stored(job.label.name)))
    pen.text(tr("PRINT AND PLAY"), box.part(0, 2, box.width, 5), ink.LABEL.tinted(job.accent))
    pen.text(game.title, box.part(0, 8, box.width, 18), ink.TITLE.sized(44))
    pen.text(sentence(game.tagline), box.part(0, 27, box.width, 7), ink.BODY.sized(12))
    pen.text("  ·  ".join(facts), box.part(0, 35, box.width, 6), ink.BODY.tinted(ink.GREY))
    pen.line([box.at(0, 0.96), box.at(1, 0.96)], ink.Line(job.accent, 0.8))


def _contents(leaves: Sequence[Leaf]) -> Iterator[Block]:
    printed = groupby((leaf for leaf in leaves if leaf.page), key=lambda leaf: leaf.part)
    rows = [(part.title, span([leaf.number for leaf in run]), part.about) for part, run in printed]
    yield Heading(tr("In this kit"))
    yield Table((tr("Part", context="kit"), tr("Pages"), tr("What it is")), rows, (2.6, 2.2, 6))


def _advice(paper: str, leaves: Sequence[Leaf], needs: Sequence[str]) -> Iterator[Block]:
    both, one = numbers(leaves, Sides.BOTH), numbers(leaves, Sides.ONE)
    first = _pages([1, *numbers(leaves, Sides.READ)])
    if one:
        by_hand = tr(
            "One side at a time: print {pages}, then {others}.", pages=first, others=_pages(one)
        )
    else:
        by_hand = tr("One side at a time: print {pages}.", pages=first)
    if both:
        backs = tr(
            "Pages {pages} are fronts and backs: print the odd ones, and feed them in again for "
            "the even ones.",
            pages=span(both),
        )
        by_hand = prose(by_hand, backs)
    yield Heading(tr("How to print"))
    yield Items(
        [
            tr(
                "Print on {paper} paper at 100% (“actual size”), never “fit to page”. The ruler "
                "at the foot of a page must measure 5 cm.",
                paper=paper.title(),
            ),
            plural(
                "Print the whole file two-sided, flipped on the long edge: {n:,} sheet. Blank "
                "pages keep the backs of the pieces clear.",
                "Print the whole file two-sided, flipped on the long edge: {n:,} sheets. Blank "
                "pages keep the backs of the pieces clear.",
                len(leaves) // 2 + 1,
            ),
            by_hand,
            tr("Black and white will do: nothing depends on colour."),
        ]
    )
    yield Heading(tr("You also need"))
    yield Items(
        [*needs, *[_TOOLS] * any(leaf.part.loose for leaf in leaves)]
        or [tr("Nothing.", context="kit")]
    )


def _pages(pages: Sequence[int]) -> str:
    if len(pages) > 2 and pages[1] - pages[0] == 2:
        return tr("the odd pages from {first} to {last}", first=pages[0], last=pages[-1])
    return plural("page {pages}", "pages {pages}", len(pages), pages=span(pages))
