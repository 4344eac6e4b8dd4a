"""The front note of a kit of changes: what to take out of the box, and what to put in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from boardgames.core.language import later, tr
from boardgames.core.text import clauses, sentence
from boardgames.paper import ink
from boardgames.paper.blocks import Block, Heading, Items, Paragraph, Table
from boardgames.paper.changes.comparing import Difference, amounts
from boardgames.paper.parts import Job, Part, Sides
from boardgames.paper.rules import flow
from boardgames.storage.user.printed import Item

_SAME_PAPER = later("Use the same paper as before, or the new cards will be known by their backs.")


def note(job: Job[Any], change: Difference, since: str, paper: str) -> Part:
    pages = flow(job, list(_blocks(job, change, since, paper)), columns=1)
    return Part(tr("What changed"), pages, sides=Sides.READ)


def _blocks(job: Job[Any], change: Difference, since: str, paper: str) -> Iterator[Block]:
    yield Paragraph(
        tr(
            "This brings your copy of {game} up to date. It is compared with {version}. Keep "
            "everything that is not listed here.",
            game=job.game.title,
            version=since,
        ),
        style=ink.BODY.sized(11),
    )
    if rules := job.options.house_rules():
        yield Paragraph(sentence(clauses(rules)), tr("Now in force:"))
    yield Heading(tr("Take out of the box"))
    if change.gone:
        yield _table(change.gone, change.new, tr("Replaced", context="kit"), tr("No longer needed"))
        if any(item.kind == "rules" for item in change.gone):
            yield Paragraph(
                tr("If the other side of a page of rules stays, cross the old page out.")
            )
    else:
        yield Paragraph(tr("Nothing.", context="kit"))
    yield Heading(tr("Put in"))
    if not change.new:
        yield Paragraph(tr("Nothing: there is no more to print."))
        return
    yield _table(change.new, change.gone, tr("Replaces the old"), tr("Added", context="kit"))
    yield Heading(tr("How to print"))
    yield Items(
        [
            tr("The pages that follow hold {things}.", things=amounts(change.new)),
            tr(
                "Print on {paper} paper at 100% (“actual size”), two-sided and flipped on the "
                "long edge. The ruler at the foot of a page must measure 5 cm.",
                paper=paper.title(),
            ),
            *([_SAME_PAPER] if any(item.kind == "cards" for item in change.new) else []),
        ]
    )


def _table(items: Sequence[Item], others: Sequence[Item], paired: str, alone: str) -> Table:
    namesakes = {(item.kind, item.name) for item in others}
    counts = Counter((item.kind, item.name, item.place) for item in items)
    rows = [
        (
            name,
            str(count),
            place,
            paired if (kind, name) in namesakes else alone,
        )
        for (kind, name, place), count in counts.items()
    ]
    return Table(
        (
            tr("What", context="kit"),
            tr("How many", context="kit"),
            tr("From", context="kit"),
            tr("Why", context="kit"),
        ),
        rows,
        (6, 2, 7, 3),
    )
