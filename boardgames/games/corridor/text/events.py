"""Dorm Escape's events in words."""

from collections.abc import Sequence

from boardgames.core.edits import ByReferee
from boardgames.core.language import later, plural, tr
from boardgames.core.text import listing
from boardgames.games.corridor.rules import events
from boardgames.games.corridor.rules.cards import card_name
from boardgames.games.corridor.rules.position import hand_of


def _working(throw: events.Thrown) -> str:
    """`4`, `4 + 2 = 6` or `5 gives 3`."""
    face, value, changes = throw.faces[0], throw.value, throw.changes
    if throw.purpose == "hand":
        return listing(throw.faces)
    if throw.purpose == "distance":
        return tr("{face} gives {distance}", face=face, distance=value)
    if not changes:
        return face
    if throw.purpose == "roles":
        return f"{changes[0]} + {face} = {value}"
    return _with_changes(int(face), changes, value)


def _with_changes(face: int, changes: Sequence[int], value: int) -> str:
    terms = "".join(f" {'+' if change > 0 else '–'} {abs(change)}" for change in changes)
    if face + sum(changes) == value:
        return f"{face}{terms} = {value}"
    return tr("{sum}, so {steps}", sum=f"{face}{terms}", steps=value)


_CAPTIONS = {
    "again": later("{result}: thrown again"),
    "swap": later("{result}: swapped"),
    "hand": later("Dice for the hand"),
    "turn": later("Steps: {result}"),
    "monster": later("Steps: {result}"),
    "roles": later("Throw for roles: {result}"),
    "escape": later("Throw for escape: {result}"),
    "bonus": later("Throw for bonus: {result}"),
    "distance": later("Throw for distance: {result}"),
}
_THROWS = {
    "roles": later("{name} throws {result} (roles)."),
    "escape": later("{name} throws {result} (escape)."),
    "bonus": later("{name} throws {result} (bonus)."),
}
_THROWS_STEPS = later("{name} throws {result}.", context="corridor")


def dice_caption(rolled: events.Thrown) -> str:
    return _CAPTIONS[rolled.purpose].format(result=_working(rolled))


def line(event: events.CorridorEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
        case events.Thrown(purpose="roles", changes=()):
            return ""
        case events.Thrown(owner=seat, purpose="distance", faces=faces, value=value):
            return tr(
                "{name} throws {die}: a distance of {distance}.",
                name=names[seat],
                die=faces[0],
                distance=value,
            )
        case events.Thrown(owner=seat, purpose="again", value=die):
            return tr(
                "{name} throws {die}, and a card has it thrown again.", name=names[seat], die=die
            )
        case events.Thrown(owner=seat, purpose="swap", value=die):
            return tr("{name} throws {die}, for the other side.", name=names[seat], die=die)
        case events.Thrown(owner=seat, purpose="hand"):
            hand = listing(hand_of([int(face) for face in event.faces]))
            return tr(
                "{name} throws {dice}, and holds {hand}.",
                name=names[seat],
                dice=_working(event),
                hand=hand,
            )
        case events.Used(seat, die, value, changes):
            used = _with_changes(die, changes, value) if changes else die
            return tr("{name} uses a {die}.", name=names[seat], die=used)
        case events.HandsSwapped():
            return tr("The survivor and the monster swap their hands.")
        case events.TookSwapped(seat, die):
            return tr("{name} is handed the other side’s {die}.", name=names[seat], die=die)
        case events.Thrown(owner=seat, purpose=purpose):
            return _THROWS.get(purpose, _THROWS_STEPS).format(
                name=names[seat], result=_working(event)
            )
        case events.RolesTied(seats):
            return tr("{names} tie, and throw again.", names=listing(names[seat] for seat in seats))
        case events.RolesSet(survivor):
            return tr("{name} is the survivor.", name=names[survivor])
        case events.TurnMissed(seat):
            return tr("{name} misses a turn.", name=names[seat])
        case events.Moved(seat, start, end) if end == start:
            return tr("{name} stays on {square}.", name=names[seat], square=end)
        case events.Moved(seat, start, end) if end < start:
            return tr("{name} goes back to {square}.", name=names[seat], square=end)
        case events.Moved(seat=seat, end=end):
            return tr("{name} moves to {square}.", name=names[seat], square=end)
        case events.Rerolled(seat, left):
            return plural(
                "{name} rerolls; {n} token left.",
                "{name} rerolls; {n} tokens left.",
                left,
                name=names[seat],
            )
        case events.Overtook(seat, count, limit):
            return tr(
                "{name} overtakes ({count} of {limit}).", name=names[seat], count=count, limit=limit
            )
        case events.Escaped(seat):
            return tr("{name} slips back in front.", name=names[seat])
        case events.MarkerMoved(seat):
            return tr("{name} earns a penalty card.", name=names[seat])
        case events.CardDrawn(seat=seat, titles=titles):
            card, ward = map(card_name, titles)
            if ward:
                return tr(
                    "{name} draws {card}, void by {ward}.", name=names[seat], card=card, ward=ward
                )
            return tr("{name} draws {card}.", name=names[seat], card=card)
