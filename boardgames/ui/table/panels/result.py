"""The card that closes a game."""

from collections.abc import Callable, Iterator, Mapping

from pygame import FRect

from boardgames.core.match import Match
from boardgames.lab.reports.summary import result_title
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import columns, cut_left, cut_top, inset
from boardgames.ui.toolkit.widgets import Button, Icon, Label, Panel, Widget

Act = Callable[[], object]
_RESULT_KEYS = {"review": "w", "summary": "s", "replay": "v", "home": "home"}


def card(side: FRect, match: Match, rematch: Act, others: Mapping[str, Act]) -> Iterator[Widget]:
    """`others` are named like their icons."""
    won = match.outcome is not None and bool(match.outcome.winners)
    colour, rect = theme.FOCUS if won else theme.DANGER, cut_top(side, 156, theme.GAP)
    yield Panel(rect, theme.PANEL, colour)
    space = inset(rect, 10)
    title = cut_top(space, 32, 6)
    yield Icon(cut_left(title, 28, 10), "icons/cup" if won else "icons/flag", colour)
    winners = len(match.outcome.winners) if match.outcome else 0
    yield Label(
        title,
        f"{winners} players win" if winners > 1 else result_title(match),
        theme.HEADING.tinted(colour),
    )
    again, text = cut_top(space, 40, 8), "Rematch, sides swapped"
    yield Button(again, "rematch", text, rematch, icon="swap", kind="primary", keys=("a",), tip="A")
    for (name, act), place in zip(others.items(), columns(space, len(others), 4), strict=True):
        key = _RESULT_KEYS[name]
        yield Button(
            place, name, name.title(), act, icon=name, kind="tool", keys=(key,), tip=key.title()
        )
