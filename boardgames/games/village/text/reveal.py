"""The words of the reveal, which tells both sides' secrets after the game."""

from collections.abc import Sequence

from boardgames.core.language import later, tr
from boardgames.core.text import capital, listing, prose
from boardgames.games.village.rules import events
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.text.events import line
from boardgames.games.village.text.missions import order_title
from boardgames.games.village.text.names import title
from boardgames.games.village.text.status import status_words

QUIET = later("Each piece leaves a trail, which widens as it uses a road again.")
_NEWS = (
    *(events.SitesDrawn, events.Exploded, events.Captured, events.Sighted),
    *(events.VillageChanged, events.IedBuilt, events.RanDry),
)
_DEEDS = {
    "refuel": later("Has refuelled"),
    "engage": later("Ends its talks"),
    "load": later("Has loaded aid"),
    "deliver": later("Delivers aid"),
    "withdraw": later("Withdraws money"),
    "pay": later("Pays the Bomb Maker"),
    "fetch": later("Fetches supplies"),
    "supply": later("Supplies the Bomb Maker"),
    "collect": later("Collects the IED"),
    "plant": later("Plants an IED"),
}


def news(happened: Sequence[events.VillageEvent]) -> str:
    return prose(
        *(
            line(event, ())
            for event in happened
            if isinstance(event, _NEWS)
            or (isinstance(event, events.Finished) and event.action in ("pay", "supply", "plant"))
        )
    )


def deed(piece: Piece, happened: Sequence[events.VillageEvent], next_turn: int) -> str:
    """What a piece did in a turn."""
    words = status_words(piece, next_turn) if piece.status != "active" else ""
    for event in () if words else happened:
        if isinstance(event, events.Moved) and event.piece == piece.name:
            words = order_title(event.end)
        elif isinstance(event, events.Finished) and event.piece == piece.name:
            words = _DEEDS[event.action]
    return capital(words or tr("Waits at {place}", place=title(piece.place)))


def blasts(turns: Sequence[int]) -> str:
    if len(turns) == 1:
        return tr("Blast in turn {turn}", turn=turns[0])
    return tr("Turns {turns}", context="village: in which there were blasts", turns=listing(turns))
