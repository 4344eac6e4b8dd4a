"""The words of the reveal, which tells both sides' secrets after the game."""

from collections.abc import Sequence

from boardgames.core.text import counted, listing
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.events import DONE, line
from boardgames.games.village.text.names import title
from boardgames.games.village.text.status import status_words

QUIET = "Each piece leaves a trail, which widens as it uses a road again."
_NEWS = (
    *(events.SitesDrawn, events.Exploded, events.Captured, events.Sighted),
    *(events.VillageChanged, events.IedBuilt, events.RanDry),
)


def news(happened: Sequence[events.VillageEvent]) -> str:
    return " ".join(
        line(event, ())
        for event in happened
        if isinstance(event, _NEWS)
        or (isinstance(event, events.Finished) and event.action in ("pay", "supply", "plant"))
    )


def deed(piece: Piece, happened: Sequence[events.VillageEvent], next_turn: int) -> str:
    """What a piece did in a turn."""
    words = status_words(piece, next_turn) if piece.status != "active" else ""
    for event in () if words else happened:
        if isinstance(event, events.Moved) and event.piece == piece.name:
            words = f"to {title(event.end)}"
        elif isinstance(event, events.Finished) and event.piece == piece.name:
            words = DONE[event.action]
    words = words or f"waits at {title(piece.place)}"
    return words[0].upper() + words[1:]


def means(view: VillageView, seat: int) -> str:
    assert view.blue
    assert view.red
    if seat == BLUE:
        return f"Aid {view.blue.stock:,} · {counted(len(view.blue.ieds), 'IED')} known"
    return f"${view.red.balance:,} · {counted(len(view.red.ieds), 'IED')} planted"


def blasts(turns: Sequence[int]) -> str:
    return f"Blast in turn {turns[0]}" if len(turns) == 1 else f"Turns {listing(map(str, turns))}"
