"""Playing cards (I6-I10, I34, I35)."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames.core.text import quote
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.rules import events, masks, movement
from boardgames.games.infinite.rules.actions import Done, Equip, Play
from boardgames.games.infinite.rules.board import SLOTS
from boardgames.games.infinite.rules.position import Field, HubEffect, Unit
from boardgames.games.infinite.rules.resolution import Battle

Deploying = Play | Equip | Done


def attempts(field: Field, name: str) -> list[Play | Equip]:
    """Every place that the deploying player might try to put a card."""
    seat = field.seats[0]
    card = field.players[seat].deck.card(name)
    if isinstance(card, Effect) and card.kind == "equip":
        return [Equip(name, unit.id) for unit in field.units.values() if unit.owner == seat]
    return [Play(name, slot) for slot in SLOTS]


def legal(field: Field, hand: Sequence[str]) -> list[Deploying]:
    """All that `refusal` allows, found without wording a reason for the rest."""
    seat, names = field.seats[0], sorted(set(hand))
    player, actions = field.players[seat], list[Deploying]()
    cards = [card for card in map(player.deck.card, names) if card.cost <= player.points]
    held = field.slots(seat) if cards else {}
    empty = [slot for slot in SLOTS if slot not in held]
    for card in cards:
        if isinstance(card, Character):
            if field.filled() != masks.BOARD:
                own = [slot for slot in held if held[slot] == card]
                actions += [Play(card.name, slot) for slot in own[:1] or empty]
        elif card.kind != "equip":
            actions += [Play(card.name, slot) for slot in empty]
        else:
            actions += [
                Equip(card.name, unit.id)
                for unit in field.units.values()
                if unit.owner == seat
                and not (unit.equipment or unit.vanished)
                and card.cost_on(unit.card) <= player.points
            ]
    actions.append(Done())
    if player.deck_size:
        actions += map(Done, names)
    return actions


def refusal(field: Field, hand: Sequence[str], action: Deploying) -> str:
    """Why the deploying player cannot do this; empty if they can."""
    seat = field.seats[0]
    player = field.players[seat]
    if action == Done():
        return ""
    if action.card not in hand:
        return f"{quote(action.card)} is not in the hand (I6)"
    if isinstance(action, Done):
        return "" if player.deck_size else "no card goes under an empty deck (I10)"
    card = player.deck.card(action.card)
    is_gear = isinstance(card, Effect) and card.kind == "equip"
    if isinstance(action, Equip) != is_gear:
        return f"{card.name} goes {'on a unit' if is_gear else 'into a slot'} (I9)"
    cost = card.cost
    if isinstance(action, Equip) and isinstance(card, Effect):
        bearer = field.units.get(action.unit)
        if bearer is None or bearer.owner != seat:
            return "equipment goes on one of your own units (I34)"
        if bearer.equipment or bearer.vanished:
            return f"{bearer} {'has vanished (I24)' if bearer.vanished else 'has equipment (I34)'}"
        cost = card.cost_on(bearer.card)
    if cost > player.points:
        return f"{card.name} costs {cost}, and you have {player.points} (I6)"
    return _slot_refusal(field, card, action.slot) if isinstance(action, Play) else ""


def _slot_refusal(field: Field, card: Character | Effect, slot: int) -> str:
    seat = field.seats[0]
    held = field.slots(seat)
    if slot not in SLOTS:
        return "the slots are 1-5 (I7)"
    own = next((n for n in held if held[n] == card and isinstance(card, Character)), None)
    if own is not None and own != slot:
        return f"a copy must join {card.name} in slot {own} (I7)"
    if own is None and slot in held:
        return (
            "every slot is taken (I7)" if len(held) == len(SLOTS) else f"slot {slot} is taken (I7)"
        )
    if isinstance(card, Character) and field.filled() == masks.BOARD:
        return "no cell is free (I8)"
    return ""


def apply(battle: Battle, action: Deploying) -> None:
    field, seat = battle.field, battle.field.seats[0]
    cards, player = battle.cards[seat], field.players[seat]
    if action.card:
        hand = list(cards.hand)
        hand.remove(action.card)
        under = (*cards.under, action.card) if isinstance(action, Done) else cards.under
        battle.set_cards(seat, replace(cards, hand=tuple(hand), under=under))
    if isinstance(action, Done):
        _finish(battle, seat, action.card)
        return
    card = player.deck.card(action.card)
    cost = card.cost
    if isinstance(action, Equip):
        assert isinstance(card, Effect)
        bearer = battle.change(action.unit, equipment=card)
        cost = card.cost_on(bearer.card)
        battle.events.append(events.Equipped(seat, card.name, bearer.id, str(bearer), cost))
    elif isinstance(card, Effect):
        effect = HubEffect(card, action.slot, field.round + card.rounds - 1)
        battle.change_player(seat, effects=(*player.effects, effect))
        battle.events.append(events.Played(seat, card.name, action.slot, cost))
    else:
        cell, number = field.landing(seat, action.slot), field.next_id
        assert cell is not None
        field.units[number] = Unit(number, seat, player.team, card, cell, action.slot)
        field.next_id += 1
        battle.events.append(events.Played(seat, card.name, action.slot, cost, number, cell))
    battle.change_player(seat, points=player.points - cost, played=(*player.played, card.name))


def _finish(battle: Battle, seat: int, put_back: str) -> None:
    battle.events.append(events.Deployed(seat, bool(put_back)))
    if put_back:
        battle.events.append(events.PutUnder(put_back, seen_by=(seat,)))
    battle.field.seats = battle.field.seats[1:]
    if not battle.field.seats:
        movement.begin(battle)
