"""Words for orders that last, and for why a run of turns has stopped."""

from collections.abc import Sequence

from boardgames.core.text import counted, listing, sentence
from boardgames.games.village.rules.actions import is_move
from boardgames.games.village.text.events import DONE
from boardgames.games.village.text.names import title

LOW_FUEL = "Too little fuel to get home"
STAYS = "It waits here, with no order."
INTERRUPTED = "You stopped it."
NO_ORDERS_TO_RUN = "first give a piece something to do: click it, and then a place"
RUN_TIP = (
    "Run until something happens (G)\nTurns play themselves up to a sighting, an attack, an "
    "arrival or low fuel. Any click or key stops them."
)
MODES = {
    "move": ("Only move", "Move", "Go there, and do nothing more (J)"),
    "job": ("Do the job", "Job", "Fetch what the job there needs, go, and do it once (J)"),
    "repeat": (
        "Repeat",
        "Repeat",
        "A standing order: do the job again and again, or keep watch (J)",
    ),
}
_STANDING = {
    "engage": "Keep talking: {place}",
    "deliver": "Aid run: {place}",
    "pay": "Money run",
    "supply": "Supply run",
    "plant": "Keep mining: {place}",
    "": "Watch: {place}",
}
STANDING_DETAILS = {
    "engage": "Talks whenever it wants them, until it is won.",
    "deliver": "Load, deliver and return, until it is won.",
    "pay": "From the Bank to the Bomb Maker, again and again.",
    "supply": "From the border to the Bomb Maker, again and again.",
    "plant": "Collect each IED, and plant it there.",
    "": "Stay there, and go home to refuel in time.",
}
_AWAITED = {
    "engage": "It waits until the village wants talks.",
    "deliver": "It waits until talks have been held.",
    "pay": "It waits until the Bomb Maker wants money.",
    "supply": "It waits until the Bomb Maker wants supplies.",
    "collect": "It waits until an IED is ready.",
}


def order_title(order: str) -> str:
    return f"To {title(order)}" if is_move(order) else order.capitalize()


def mission(place: str, job: str, repeats: bool) -> str:
    if repeats:
        return _STANDING[job].format(place=title(place))
    return f"{job.capitalize()} at {title(place)}" if job else order_title(place)


def flag(job: str, repeats: bool, turns: int, waits: bool, fuel: int | None) -> str:
    """On the map, where a mission ends."""
    what = job.capitalize() or ("Watch" if repeats else "Arrive")
    time = f"{turns}+ turns" if waits else counted(turns, "turn")
    return " · ".join([what, *[time] * bool(turns), *[f"fuel {fuel}"] * (fuel is not None)])


def preview(job: str, chores: Sequence[str], turns: int, waits: bool, fuel: int | None) -> str:
    """What follows a mission's name."""
    left = "" if fuel is None else f", with {fuel} fuel left"
    time = f"{counted(turns, 'turn')}{' at the soonest' * waits}{left}." if turns else ""
    first = f"It will {listing(chores)} first." if chores else ""
    awaited = _AWAITED.get("collect" if "collect" in chores else job, "") if waits else ""
    return " ".join(filter(None, (time, first, awaited)))


def this_turn(order: str) -> str:
    return f"This turn: to {title(order)}" if is_move(order) else f"This turn: {order}"


def other_road(piece: str, road: str, has_key: bool) -> str:
    return f"Send the {title(piece)} by {title(road)} instead{' (O)' * has_key}"


def mined(place: str) -> str:
    return f"Known IED on {title(place)}"


def warned(piece: str, warning: str) -> str:
    return f"{title(piece)}: {sentence(warning)}"


def ended(piece: str, place: str, job: str, village_won: bool) -> str:
    if village_won:
        return f"{title(place)} is won over!"
    if job:
        return f"{title(piece)} {DONE[job]} at {title(place)}."
    return f"{title(piece)} has arrived at {title(place)}."


def held_up(piece: str) -> str:
    return f"The Patrol bars the {title(piece)}’s way."


def lull(turns: int) -> str:
    return f"No job has been done for {turns} turns."
