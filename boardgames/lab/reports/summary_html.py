"""One game's summary as a page that needs no other file."""

from collections.abc import Iterable

from boardgames.core.language import figure, tr
from boardgames.core.match import Match
from boardgames.core.text import labelled, versus
from boardgames.lab.reports import summary, web
from boardgames.lab.reports.web import tag
from boardgames.lab.reports.wording import credit

_STYLE = """
.seats { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)) }
table { width: 100%; border-collapse: collapse; margin: .6rem 0; overflow-wrap: normal }
th, td { padding: .15rem .4rem; text-align: right; font-variant-numeric: tabular-nums }
thead th { font-size: .8rem; color: #55627a } td:last-child { width: 45% }
svg { display: block; width: 100%; height: 16px }
"""


def page(match: Match) -> str:
    game, title = match.game, labelled(match.game.title, versus(match.names))
    body = [
        tag("p", title, "quiet"),
        tag("h1", summary.result_title(match)),
        tag("p", summary.result_detail(match)),
        tag("p", " · ".join(summary.facts(match)), "quiet"),
        tag("h2", tr("Players and dice")) + '<div class="seats">',
        *map(_seat, summary.seats(match)),
        "</div>",
        _list(tr("House rules"), summary.house_rules(match)),
        _list(tr("The referee’s edits"), summary.edits(match)),
        _list(tr("Notes", context="lab"), summary.notes(match)),
        _list(tr("Ratings and comments"), summary.feedback(match)),
        tag("p", credit(game), "quiet") if game.designer else "",
    ]
    return web.page(title, _STYLE, body)


def _list(heading: str, items: Iterable[str]) -> str:
    rows = web.bullets(items)
    return rows and tag("h2", heading) + rows


def _seat(seat: summary.SeatSummary) -> str:
    about = tag("p", seat.standing, "quiet") + tag("p", seat.time)
    verdict = tag("p", seat.dice.verdict, "quiet")
    return f"<section>{tag('h3', seat.name)}{about}{_dice(seat.dice)}{verdict}</section>"


def _dice(dice: summary.Dice) -> str:
    if not dice.expected:
        return ""
    most = 1.03 * max(*dice.rolled.values(), *dice.expected.values())
    rows = "".join(
        f"<tr>{tag('th', face)}<td>{dice.rolled[face]}</td><td>{figure(due, '.1f')}</td>"
        f'<td><svg aria-hidden="true"><rect y="3" height="10" rx="2" fill="#2f8fe0" '
        f'width="{dice.rolled[face] / most:.1%}"/>'
        f'<rect x="{due / most:.1%}" width="2" height="16" fill="#1b2433"/></svg></td></tr>'
        for face, due in dice.expected.items()
    )
    heads = (
        tr("Face", context="dice"),
        tr("Rolled", context="dice"),
        tr("Expected", context="dice"),
        "",
    )
    head = "".join(tag("th", each) for each in heads)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
