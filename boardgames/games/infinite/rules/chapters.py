"""The scenario that follows a finished one, with its survivors and gifts (I52, I53)."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames.core.game import Gift, Sequel
from boardgames.games.infinite.content.cards import Entry
from boardgames.games.infinite.content.merging import free_id
from boardgames.games.infinite.content.scenario_rules import Chapter, Survivor
from boardgames.games.infinite.rules.options import MOST_DECK_POINTS, InfiniteOptions
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.state import InfiniteState


def sequel(options: InfiniteOptions, end: InfiniteState) -> Sequel | None:
    position, best = end.position, end.position.best_teams
    result = "draw" if best[1:] else "AB"[best[0] : best[0] + 1]
    for chapter in options.the_scenario.next:
        if chapter.after in ("any", result):
            return opened(options, chapter, survivors_of(position, chapter))
    return None


def opened(options: InfiniteOptions, chapter: Chapter, survivors: Sequence[Survivor]) -> Sequel:
    following = options.content.scenario(chapter.scenario)
    others = (each for each in options.content.scenarios if each.id != following.id)
    with_them = replace(following, survivors=tuple(survivors))
    content = replace(options.content, scenarios=(with_them, *others))
    options = replace(options, scenario=following.id, map="", content=content)
    offered = (Gift(card, _given(options, Entry(chapter.copies, card))) for card in chapter.gifts)
    return Sequel(following.title, options, [each for each in offered if each.options != options])


def _given(options: InfiniteOptions, gift: Entry) -> InfiniteOptions:
    """I53: the deck limit rises to make room. A deck that cannot take the gift stays as it is."""
    own, *others = options.the_decks
    held = sum(entry.copies for entry in own.cards if entry.card == gift.card)
    cards = (*(e for e in own.cards if e.card != gift.card), Entry(held + gift.copies, gift.card))
    name = free_id(own.id, "deck", {deck.id for deck in others}) if own in others else own.id
    grown = replace(own, id=name, cards=cards)
    if any(grown.faults(MOST_DECK_POINTS)):
        return options
    return replace(
        options,
        decks=",".join(deck.id for deck in (grown, *others)),
        deck_points=max(options.deck_points, grown.cost),
        content=replace(options.content, decks=(grown, *dict.fromkeys(others))),
    )


def survivors_of(position: Position, chapter: Chapter) -> tuple[Survivor, ...]:
    """Tagged units first, and then the dearest."""

    def goes_on(unit: Unit) -> bool:
        has_won = position.best_teams == (unit.team,)
        return chapter.carry in ("each", "AB"[unit.team : unit.team + 1], "winners" * has_won)

    ranked = sorted(
        filter(goes_on, position.units.values()), key=lambda u: (not u.tag, -u.card.cost)
    )
    return tuple(
        Survivor(seat, u.card, u.wounds * (not chapter.healed), u.equipment, u.tag, u.battles + 1)
        for seat in range(len(position.players))
        for u in [unit for unit in ranked if unit.owner == seat][: chapter.most]
    )
