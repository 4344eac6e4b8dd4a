"""One game's summary as a page that needs no other file."""

from collections.abc import Iterable
from html import escape

from boardgames.engine.match import Match
from boardgames.lab import summary

_STYLE = """
body { font: 16px/1.5 Inter, system-ui, sans-serif; color: #1b2433; background: #f3f5f9;
  max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 2.2rem } h2 { margin: 2rem 0 .5rem } h3 { margin: 0 }
p { margin: .3rem 0 } .quiet { color: #55627a }
.seats { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)) }
section { background: #fff; border: 1px solid #d5dbe6; border-radius: 10px; padding: 1rem;
  break-inside: avoid }
table { width: 100%; border-collapse: collapse; margin: .6rem 0; overflow-wrap: normal }
th, td { padding: .15rem .4rem; text-align: right; font-variant-numeric: tabular-nums }
thead th { font-size: .8rem; color: #55627a } td:last-child { width: 45% }
svg { display: block; width: 100%; height: 16px }
"""


def page(match: Match) -> str:
    game, title = match.game, f"{match.game.title}: {' v '.join(match.names)}"
    body = [
        _tag("p", title, "quiet"),
        _tag("h1", summary.result_title(match)),
        _tag("p", summary.result_detail(match)),
        _tag("p", " · ".join(summary.facts(match)), "quiet"),
        '<h2>Players and dice</h2><div class="seats">',
        *map(_seat, summary.seats(match)),
        "</div>",
        _list("House rules", summary.house_rules(match)),
        _list("Notes", summary.notes(match)),
        _list("Ratings and comments", summary.feedback(match)),
        _tag("p", f"{game.title} is a design by {game.designer}.", "quiet")
        if game.designer
        else "",
    ]
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return "\n".join(
        [
            f'<!doctype html><html lang="en"><head>{head}{_tag("title", title)}',
            f"<style>{_STYLE}</style></head><body>",
            *body,
            "</body></html>\n",
        ]
    )


def _tag(name: str, text: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>"


def _list(heading: str, items: Iterable[str]) -> str:
    rows = "".join(_tag("li", item) for item in items)
    return f"{_tag('h2', heading)}<ul>{rows}</ul>" if rows else ""


def _seat(seat: summary.SeatSummary) -> str:
    about = _tag("p", seat.standing, "quiet") + _tag("p", seat.time)
    verdict = _tag("p", seat.dice.verdict, "quiet")
    return f"<section>{_tag('h3', seat.name)}{about}{_dice(seat.dice)}{verdict}</section>"


def _dice(dice: summary.Dice) -> str:
    if not dice.expected:
        return ""
    most = 1.03 * max(*dice.rolled.values(), *dice.expected.values())
    rows = "".join(
        f"<tr>{_tag('th', face)}<td>{dice.rolled[face]}</td><td>{due:.1f}</td>"
        f'<td><svg aria-hidden="true"><rect y="3" height="10" rx="2" fill="#2f8fe0" '
        f'width="{dice.rolled[face] / most:.1%}"/>'
        f'<rect x="{due / most:.1%}" width="2" height="16" fill="#1b2433"/></svg></td></tr>'
        for face, due in dice.expected.items()
    )
    head = "<thead><tr><th>Face</th><th>Rolled</th><th>Expected</th><th></th></tr></thead>"
    return f"<table>{head}<tbody>{rows}</tbody></table>"
