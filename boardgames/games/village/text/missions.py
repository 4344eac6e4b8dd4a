"""Words for orders that last, and for why a run of turns has stopped."""

from collections.abc import Sequence

from boardgames.core.language import later, plural, said, tr
from boardgames.core.text import capital, labelled, listing, prose, sentence
from boardgames.games.village.rules.actions import is_move
from boardgames.games.village.rules.titles import THE, place_name
from boardgames.games.village.text.names import ORDERS, title

LOW_FUEL = later("Too little fuel to get home")
STAYS = later("It waits here, with no order.")
INTERRUPTED = later("You stopped it.")
NO_ORDERS_TO_RUN = later("first give a piece something to do: click it, and then a place")
RUN_TIP = later(
    "Run until something happens (G)\nTurns play themselves up to a sighting, an attack, an "
    "arrival or low fuel. Any click or key stops them."
)
MODES = {
    "move": (
        later("Only move"),
        later("Move", context="village"),
        later("Go there, and do nothing more (J)"),
    ),
    "job": (
        later("Do the job"),
        later("Job", context="village"),
        later("Fetch what the job there needs, go, and do it once (J)"),
    ),
    "repeat": (
        later("Repeat", context="village"),
        later("Repeat", context="village"),
        later("A standing order: do the job again and again, or keep watch (J)"),
    ),
}
_STANDING = {
    "engage": later("Keep talking: {place}"),
    "deliver": later("Aid run: {place}"),
    "pay": later("Money run"),
    "supply": later("Supply run"),
    "plant": later("Keep mining: {place}"),
    "": later("Watch: {place}"),
}
STANDING_DETAILS = {
    "engage": later("Talks whenever it wants them, until it is won."),
    "deliver": later("Load, deliver and return, until it is won."),
    "pay": later("From the Bank to the Bomb Maker, again and again."),
    "supply": later("From the border to the Bomb Maker, again and again."),
    "plant": later("Collect each IED, and plant it there."),
    "": later("Stay there, and go home to refuel in time."),
}
_AWAITED = {
    "engage": later("It waits until the village wants talks."),
    "deliver": later("It waits until talks have been held."),
    "pay": later("It waits until the Bomb Maker wants money."),
    "supply": later("It waits until the Bomb Maker wants supplies."),
    "collect": later("It waits until an IED is ready."),
}
_ENDED = {
    "": later("{piece} has arrived at {place}."),
    "refuel": later("{piece} has refuelled at {place}."),
    "engage": later("{piece} ends its talks at {place}."),
    "load": later("{piece} has loaded aid at {place}."),
    "deliver": later("{piece} delivers aid at {place}."),
    "withdraw": later("{piece} withdraws money at {place}."),
    "pay": later("{piece} pays the Bomb Maker at {place}."),
    "fetch": later("{piece} fetches supplies at {place}."),
    "supply": later("{piece} supplies the Bomb Maker at {place}."),
    "collect": later("{piece} collects the IED at {place}."),
    "plant": later("{piece} plants an IED at {place}."),
}


def order_title(order: str) -> str:
    return (
        tr("To {place}", context="village", place=title(order))
        if is_move(order)
        else capital(ORDERS[order])
    )


def mission(place: str, job: str, repeats: bool) -> str:
    if repeats:
        return _STANDING[job].format(place=title(place))
    if job:
        return tr("{order} at {place}", order=order_title(job), place=title(place))
    return order_title(place)


def brief_mission(place: str, job: str) -> str:
    return order_title(job) if job else said(place_name(place))


def flag(job: str, repeats: bool, turns: int, waits: bool, fuel: int | None) -> str:
    """On the map, where a mission ends."""
    parts = [
        order_title(job)
        if job
        else tr("Watch", context="village order")
        if repeats
        else tr("Arrive", context="village order")
    ]
    if turns:
        parts.append(
            tr("{turns}+ turns", turns=turns) if waits else plural("{n} turn", "{n} turns", turns)
        )
    if fuel is not None:
        parts.append(tr("fuel {fuel}", fuel=fuel))
    return " · ".join(parts)


def preview(job: str, chores: Sequence[str], turns: int, waits: bool, fuel: int | None) -> str:
    """What follows a mission's name."""
    first = tr("It will {orders} first.", orders=listing(ORDERS[chore] for chore in chores))
    awaited = _AWAITED.get("collect" if "collect" in chores else job, "") if waits else ""
    return prose(_time(turns, waits, fuel) if turns else "", first if chores else "", awaited)


def _time(turns: int, waits: bool, fuel: int | None) -> str:
    if fuel is None and waits:
        return plural("{n} turn at the soonest.", "{n} turns at the soonest.", turns)
    if fuel is None:
        return plural("{n} turn.", "{n} turns.", turns)
    if waits:
        return plural(
            "{n} turn at the soonest, with {fuel} fuel left.",
            "{n} turns at the soonest, with {fuel} fuel left.",
            turns,
            fuel=fuel,
        )
    return plural(
        "{n} turn, with {fuel} fuel left.", "{n} turns, with {fuel} fuel left.", turns, fuel=fuel
    )


def this_turn(order: str) -> str:
    if is_move(order):
        return tr("This turn: to {place}", place=title(order))
    return tr("This turn: {order}", order=ORDERS[order])


def other_road(piece: str, road: str, has_key: bool) -> str:
    words = tr("Send {piece} by {road} instead", piece=THE[piece], road=title(road))
    return f"{words} (O)" if has_key else words


def mined(place: str) -> str:
    """Not translated yet, since warnings are compared from turn to turn."""
    return later("Known IED on {road}", road=title(place))


def warned(piece: str, warning: str) -> str:
    return labelled(title(piece), sentence(warning))


def ended(piece: str, place: str, job: str, village_won: bool) -> str:
    if village_won:
        return tr("{village} is won over!", village=title(place))
    return _ENDED[job].format(piece=title(piece), place=title(place))


def held_up(piece: str) -> str:
    return tr("The Patrol bars {agent}’s way.", agent=THE[piece])


def lull(turns: int) -> str:
    return plural(
        "No job has been done for {n} turn.", "No job has been done for {n} turns.", turns
    )
