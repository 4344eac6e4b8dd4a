"""Playing cards (I6-I10, I34, I35)."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.rules import events, masks, movement, triggers
from boardgames.games.infinite.rules.actions import Done, Equip, Play
from boardgames.games.infinite.rules.board import SLOTS
from boardgames.games.infinite.rules.position import HubEffect, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution

Deploying = Play | Equip | Done


def why_unplayable(position: Position, hand: Sequence[str], name: str) -> RefusedError | None:
    """The refusal at the first place where the deploying player might try to put a card."""
    seat = position.seats[0]
    if position.players[seat].deck.card(name).kind != "equip":
        return refusal(position, hand, Play(name, SLOTS[0]))
    for unit in position.units.values():
        if unit.owner == seat:
            return refusal(position, hand, Equip(name, unit.id))
    return RefusedError("no_bearer")


def legal(position: Position, hand: Sequence[str]) -> list[Deploying]:
    """All that `refusal` allows, found without wording a reason for the rest."""
    seat, names = position.seats[0], sorted(set(hand))
    player, actions = position.players[seat], list[Deploying]()
    cards = [card for card in map(player.deck.card, names) if card.cost <= player.points]
    held = position.slots(seat) if cards else {}
    empty = [slot for slot in SLOTS if slot not in held]
    has_room = bool(cards) and position.filled() != masks.BOARD
    for card in cards:
        if isinstance(card, Character):
            if has_room:
                own = [slot for slot in held if held[slot] == card]
                actions += [Play(card.name, slot) for slot in own[:1] or empty]
        elif card.kind != "equip":
            actions += [Play(card.name, slot) for slot in empty]
        else:
            actions += [
                Equip(card.name, unit.id)
                for unit in position.units.values()
                if unit.owner == seat
                and not (unit.equipment or unit.vanished)
                and card.cost_on(unit.card) <= player.points
            ]
    actions.append(Done())
    if player.deck_size:
        actions += map(Done, names)
    return actions


def refusal(position: Position, hand: Sequence[str], action: Deploying) -> RefusedError | None:
    """Why the deploying player cannot do this, if they cannot."""
    seat = position.seats[0]
    player = position.players[seat]
    if action == Done():
        return None
    if action.card not in hand:
        return RefusedError("not_in_hand", card=action.card)
    if isinstance(action, Done):
        return None if player.deck_size else RefusedError("deck_empty")
    card = player.deck.card(action.card)
    is_gear, cost = card.kind == "equip", card.cost
    if isinstance(action, Equip) != is_gear:
        return RefusedError("goes_on_unit" if is_gear else "goes_into_slot", card=card.name)
    if isinstance(action, Equip) and isinstance(card, Effect):
        bearer = position.units.get(action.unit)
        if bearer is None or bearer.owner != seat:
            return RefusedError("not_own_unit")
        if bearer.equipment or bearer.vanished:
            kind = "bearer_vanished" if bearer.vanished else "bearer_equipped"
            return RefusedError(kind, unit=str(bearer))
        cost = card.cost_on(bearer.card)
    if cost > player.points:
        return RefusedError("too_dear", card=card.name, cost=cost, points=player.points)
    return _slot_refusal(position, card, action.slot) if isinstance(action, Play) else None


def _slot_refusal(position: Position, card: Character | Effect, slot: int) -> RefusedError | None:
    held = position.slots(position.seats[0])
    if slot not in SLOTS:
        return RefusedError("no_such_slot")
    own = next((n for n in held if held[n] == card and isinstance(card, Character)), None)
    if own is not None and own != slot:
        return RefusedError("copy_must_join", card=card.name, slot=own)
    if own is None and slot in held:
        return RefusedError("slots_full" if len(held) == len(SLOTS) else "slot_taken", slot=slot)
    if isinstance(card, Character) and position.filled() == masks.BOARD:
        return RefusedError("board_full")
    return None


def apply(step: Resolution, action: Deploying) -> None:
    position, seat = step.position, step.position.seats[0]
    cards, player = step.cards[seat], position.players[seat]
    if action.card:
        hand = list(cards.hand)
        hand.remove(action.card)
        under = (*cards.under, action.card) if isinstance(action, Done) else cards.under
        step.set_cards(seat, replace(cards, hand=tuple(hand), under=under))
    if isinstance(action, Done):
        _finish(step, seat, action.card)
        return
    card = player.deck.card(action.card)
    cost = card.cost
    if isinstance(action, Equip):
        assert isinstance(card, Effect)
        bearer = step.change(action.unit, equipment=card)
        cost = card.cost_on(bearer.card)
        step.events.append(events.Equipped(seat, card.name, bearer.id, str(bearer), cost))
    elif isinstance(card, Effect):
        effect = HubEffect(card, action.slot, position.round + card.rounds - 1)
        step.change_player(seat, effects=(*player.effects, effect))
        step.events.append(events.Played(seat, card.name, action.slot, cost))
    else:
        cell, number = position.landing(seat, action.slot), position.next_id
        assert cell is not None
        position.units[number] = Unit(number, seat, player.team, card, cell, action.slot)
        position.next_id += 1
        step.events.append(events.Played(seat, card.name, action.slot, cost, number, cell))
    step.change_player(seat, points=player.points - cost, played=(*player.played, card.name))
    triggers.react(step)


def _finish(step: Resolution, seat: int, put_back: str) -> None:
    step.events.append(events.Deployed(seat, bool(put_back)))
    if put_back:
        step.events.append(events.PutUnder(put_back, seen_by=(seat,)))
    step.position.seats = step.position.seats[1:]
    if not step.position.seats:
        movement.begin(step)
