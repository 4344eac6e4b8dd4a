"""Edits of hands, decks and hubs. Only a card's owner is told which card it was (I4)."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from boardgames.core.edits import Blank, Change, Choice, Form
from boardgames.core.language import later, stored
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.content.cards import Card, Character, Deck, Entry
from boardgames.games.infinite.referee import blanks, units
from boardgames.games.infinite.referee.blanks import SEAT
from boardgames.games.infinite.referee.resuming import Edit, edited, form
from boardgames.games.infinite.rules.board import SLOTS
from boardgames.games.infinite.rules.position import Cards, HubEffect, Position
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

MOST_IN = {stored("hand"): 10, stored("deck"): 60}
_MOST_ENTRIES = 100  # of a `Deck`
_HUB_ROUNDS = range(1, 41)
_UNDER, _SLOT = stored("under"), stored("slot")


def _secret(title: str, notation: str, given: Sequence[Blank], edit: Edit) -> Form:
    """Its first blank is the seat, and its second the card."""

    def apply(state: InfiniteState, seat: int, *values: Any) -> Change:
        return edited(state, edit, seat, *values)._replace(secret=(1,), known_to=(seat,))

    return Form(title, notation, [SEAT, *given], apply)


def _pile(cards: Cards, pile: str) -> tuple[str, ...]:
    return cards.hand if pile == "hand" else cards.pool + cards.under


def _take(step: Resolution, seat: int, name: str, pile: str) -> None:
    cards = step.cards[seat]
    field = "hand" if pile == "hand" else "pool" if name in cards.pool else _UNDER
    left = list(getattr(cards, field))
    left.remove(name)
    step.set_cards(seat, replace(cards, **{field: tuple(left)}))


def _put(step: Resolution, seat: int, name: str, pile: str, under: bool = False) -> None:
    cards = step.cards[seat]
    if len(_pile(cards, pile)) >= MOST_IN[pile]:
        raise RefusedError("pile_is_full", pile=pile, most=MOST_IN[pile])
    if pile == "hand":
        cards = replace(cards, hand=(*cards.hand, name))
    elif under:
        cards = replace(cards, under=(*cards.under, name))
    else:
        cards = replace(cards, pool=tuple(sorted((*cards.pool, name))))
    step.set_cards(seat, cards)


def _draw(step: Resolution, seat: int, name: str) -> None:
    _take(step, seat, name, "deck")
    _put(step, seat, name, "hand")


def _put_back(step: Resolution, seat: int, name: str, where: str) -> None:
    _take(step, seat, name, "hand")
    _put(step, seat, name, "deck", where == _UNDER)


def _widened(position: Position, seat: int) -> Deck:
    """The seat's deck, listing every other card with no copies: to list one would give it away.

    A hand holds cards by name, so a card whose name the deck uses is left out.
    """
    deck = position.players[seat].deck
    known = {entry.card.name.casefold() for entry in deck.cards}
    others: dict[str, Entry] = {}
    for card in blanks.every_card(position):
        if card.name.casefold() not in known:
            others.setdefault(card.name.casefold(), Entry(0, card))
    return replace(deck, cards=(*deck.cards, *others.values())[:_MOST_ENTRIES])


def _give(step: Resolution, seat: int, name: str, pile: str) -> None:
    step.change_player(seat, deck=_widened(step.position, seat), out=False)
    _put(step, seat, name, pile)


def _fill_slot(step: Resolution, seat: int, card: Card, slot: int) -> None:
    position, held = step.position, step.position.slots(seat)
    own = next((n for n in held if held[n] == card and isinstance(card, Character)), None)
    if own is None and slot in held:
        raise RefusedError("slot_taken", slot=slot)
    if own not in (None, slot):
        raise RefusedError("copy_must_join", card=card.name, slot=own)
    if not isinstance(card, Character):
        effect = HubEffect(card, slot, position.round + card.rounds - 1)
        step.change_player(seat, effects=(*position.players[seat].effects, effect))
    elif cell := position.landing(seat, slot):
        units.add(step, card, seat, cell, slot)
    else:
        raise RefusedError("board_full")


def _empty_slot(step: Resolution, seat: int, slot: int) -> None:
    """Its units stay on the board, as starting units do without a slot."""
    effects = step.position.players[seat].effects
    step.change_player(seat, effects=tuple(each for each in effects if each.slot != slot))
    for unit in list(step.position.units.values()):
        if (unit.owner, unit.slot) == (seat, slot):
            step.change(unit.id, slot=0)


def _prolong(step: Resolution, seat: int, effect: HubEffect, rounds: int) -> None:
    changed = replace(effect, last_round=step.position.round + rounds - 1)
    effects = step.position.players[seat].effects
    step.change_player(seat, effects=tuple(changed if e == effect else e for e in effects))


def _names(listed: Callable[[InfiniteState, int], Iterable[str]]) -> Blank:
    def choices(state: InfiniteState, seat: int) -> list[Choice]:
        return list(map(blanks.word, sorted(set(listed(state, seat)), key=str.casefold)))

    return Blank(later("a card"), choices)


def _held(piles: Sequence[str], state: InfiniteState, seat: int) -> Iterable[str]:
    return (name for pile in piles for name in _pile(state.cards[seat], pile))


def _any(state: InfiniteState, seat: int) -> Iterable[str]:
    return (entry.card.name for entry in _widened(state.position, seat).cards)


def _piles_with(state: InfiniteState, seat: int, name: str) -> list[Choice]:
    return [blanks.word(pile) for pile in MOST_IN if name in _pile(state.cards[seat], pile)]


def _slot(slot: int, value: object, card: Card) -> Choice:
    return Choice(f"{_SLOT} {slot}", value, f"{_SLOT} {slot} ({card.name})")


def _filled_slots(state: InfiniteState, seat: int) -> list[Choice]:
    return [_slot(slot, slot, card) for slot, card in sorted(state.position.slots(seat).items())]


def _effects(state: InfiniteState, seat: int) -> list[Choice]:
    return [_slot(each.slot, each, each.card) for each in state.position.players[seat].effects]


_HUB_CARD = Blank(later("a card"), blanks.cards_of("character", "boost", "curse"))
_ROUNDS_LEFT = Blank(
    later("a number"),
    lambda state, seat, effect: _HUB_ROUNDS,
    lambda state, seat, effect: effect.last_round - state.position.round + 1,
)

FORMS = (
    _secret(
        later("Draw", context="infinite referee"),
        stored("let {} draw {}"),
        [_names(partial(_held, ["deck"]))],
        _draw,
    ),
    _secret(
        later("Put back", context="infinite referee"),
        stored("let {} put {} {} the deck"),
        [
            _names(partial(_held, ["hand"])),
            blanks.one_of(later("a place", context="infinite referee"), (stored("into"), _UNDER)),
        ],
        _put_back,
    ),
    _secret(
        later("New card", context="infinite referee"),
        stored("give {} the card {} for the {}"),
        [_names(_any), blanks.one_of(later("a pile", context="infinite referee"), MOST_IN)],
        _give,
    ),
    _secret(
        later("Discard", context="infinite referee"),
        stored("let {} discard {} from the {}"),
        [
            _names(partial(_held, list(MOST_IN))),
            Blank(later("a pile", context="infinite referee"), _piles_with),
        ],
        _take,
    ),
    form(
        later("Fill slot", context="infinite referee"),
        stored("in the hub of {} put {} in slot {}"),
        [SEAT, _HUB_CARD, Blank(later("a slot"), lambda state, seat, card: SLOTS)],
        _fill_slot,
    ),
    form(
        later("Empty slot", context="infinite referee"),
        stored("in the hub of {} empty {}"),
        [SEAT, Blank(later("a slot"), _filled_slots)],
        _empty_slot,
    ),
    form(
        later("Duration", context="infinite referee"),
        stored("in the hub of {} set the rounds left in {} to {}"),
        [SEAT, Blank(later("an effect’s slot"), _effects), _ROUNDS_LEFT],
        _prolong,
    ),
)
