"""The campaign: an ordinary pack, whose chapters are the missions."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.campaign import Army, Campaign, Mission
from boardgames.core.errors import OptionError
from boardgames.core.game import Sequel
from boardgames.core.language import later, stored, tr
from boardgames.games.infinite.content import packs
from boardgames.games.infinite.content.cards import Deck
from boardgames.games.infinite.content.library import Library
from boardgames.games.infinite.content.scenario_rules import Survivor
from boardgames.games.infinite.rules import chapters
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.state import InfiniteState

_PATH = Path(__file__).parent / "content" / "stock" / f"campaign{packs.SUFFIX}"
_PACK = packs.load(_PATH)
_OWN, _ENEMY = _PACK.decks


class _Army(Struct):
    deck: Deck
    veterans: Sequence[Survivor] = ()


def _options(place: int, deck: Deck) -> InfiniteOptions:
    return InfiniteOptions.read(
        {
            "scenario": _PACK.scenarios[place].id,
            "decks": f"{deck.id},{_ENEMY.id}",
            "deck_points": max(InfiniteOptions().deck_points, deck.cost),
            "content": Library(decks=(deck, _ENEMY), maps=_PACK.maps, scenarios=_PACK.scenarios),
        }
    )


def _start(place: int, army: Army) -> Sequel:
    """Whoever skips ahead has the first gift of each earlier mission, and no veterans."""
    if not place:
        return Sequel(_PACK.scenarios[0].title, _options(0, _OWN))
    if army:
        try:
            held = msgspec.convert(army, _Army)
        except msgspec.ValidationError as error:
            raise OptionError(
                tr("the army from the last mission is damaged: {problem}", problem=error)
            ) from None
    else:
        usual = _start(place - 1, {}).options_with(0)
        assert isinstance(usual, InfiniteOptions)
        held = _Army(usual.the_decks[0])
    (chapter,) = _PACK.scenarios[place - 1].next
    return chapters.opened(_options(place - 1, held.deck), chapter, held.veterans)


def _mission_of(options: InfiniteOptions) -> str:
    """Not one that has been changed in the workshop."""
    own, *others = options.the_decks
    is_ours = replace(options.the_scenario, survivors=()) in _PACK.scenarios
    as_designed = options.the_map in _PACK.maps and own.id == _OWN.id and others == [_ENEMY]
    usual = options.changes().keys() <= {"scenario", "deck_points"}
    return options.scenario if is_ours and as_designed and usual else ""


def _army_after(options: InfiniteOptions, end: InfiniteState) -> Army:
    later = options.the_scenario.next
    veterans = chapters.survivors_of(end.position, later[0]) if later else ()
    army: Army = msgspec.json.decode(msgspec.json.encode(_Army(options.the_decks[0], veterans)))
    return army


CAMPAIGN = Campaign(
    stored("The Fallen Star"),
    _ENEMY.title,
    [Mission(each.id, each.title, each.about, each.story) for each in _PACK.scenarios],
    later(
        "The star is dark, and the dead of Ashford lie still. By spring the mill is turning "
        "again, and everyone who came home has a story in which they held the ford alone."
    ),
    _PATH,
    _mission_of,
    _army_after,
    _start,
)
