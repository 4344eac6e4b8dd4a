"""Dorm Escape's events in words."""

from collections.abc import Sequence

from boardgames.core.edits import ByReferee
from boardgames.core.text import counted, listing
from boardgames.games.corridor.rules import events
from boardgames.games.corridor.rules.position import hand_of


def _working(throw: events.Thrown) -> str:
    """`4`, `4 + 2 = 6` or `5 gives 3`."""
    face, value, changes = throw.faces[0], throw.value, throw.changes
    if throw.purpose == "hand":
        return listing(throw.faces)
    if throw.purpose == "distance":
        return f"{face} gives {value}"
    if not changes:
        return face
    if throw.purpose == "roles":
        return f"{changes[0]} + {face} = {value}"
    return _with_changes(int(face), changes, value)


def _with_changes(face: int, changes: Sequence[int], value: int) -> str:
    terms = "".join(f" {'+' if change > 0 else '–'} {abs(change)}" for change in changes)
    floored = face + sum(changes) != value
    return f"{face}{terms}{', so' if floored else ' ='} {value}"


def dice_caption(rolled: events.Thrown) -> str:
    if rolled.purpose in ("again", "swap"):
        return f"{rolled.value}: {'thrown again' if rolled.purpose == 'again' else 'swapped'}"
    if rolled.purpose == "hand":
        return "Dice for the hand"
    what = "Steps" if rolled.purpose in ("turn", "monster") else f"Throw for {rolled.purpose}"
    return f"{what}: {_working(rolled)}"


def line(event: events.CorridorEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
        case events.Thrown(purpose="roles", changes=()):
            return ""
        case events.Thrown(purpose="distance"):
            return f"{names[event.owner]} throws {event.faces[0]}: a distance of {event.value}."
        case events.Thrown(purpose="again"):
            return f"{names[event.owner]} throws {event.value}, and a card has it thrown again."
        case events.Thrown(purpose="swap"):
            return f"{names[event.owner]} throws {event.value}, for the other side."
        case events.Thrown(purpose="hand"):
            hand = hand_of([int(face) for face in event.faces])
            return f"{names[event.owner]} throws {_working(event)}, and holds {listing(hand)}."
        case events.Used(seat, die, value, changes):
            return f"{names[seat]} uses a {_with_changes(die, changes, value) if changes else die}."
        case events.HandsSwapped():
            return "The survivor and the monster swap their hands."
        case events.TookSwapped(seat, die):
            return f"{names[seat]} is handed the other side’s {die}."
        case events.Thrown():
            reason = "" if event.purpose in ("turn", "monster") else f" ({event.purpose})"
            return f"{names[event.owner]} throws {_working(event)}{reason}."
        case events.RolesTied(seats):
            return f"{listing(names[seat] for seat in seats)} tie, and throw again."
        case events.RolesSet(survivor):
            return f"{names[survivor]} is the survivor."
        case events.TurnMissed(seat):
            return f"{names[seat]} misses a turn."
        case events.Moved(seat, start, end):
            way = "stays on" if start == end else "goes back to" if end < start else "moves to"
            return f"{names[seat]} {way} {end}."
        case events.Rerolled(seat, tokens_left):
            return f"{names[seat]} rerolls; {counted(tokens_left, 'token')} left."
        case events.Overtook(seat, count, limit):
            return f"{names[seat]} overtakes ({count} of {limit})."
        case events.Escaped(seat):
            return f"{names[seat]} slips back in front."
        case events.MarkerMoved(seat):
            return f"{names[seat]} earns a penalty card."
        case events.CardDrawn(seat=seat, titles=(title, ward)):
            return f"{names[seat]} draws {title}{ward and f', void by {ward}'}."
