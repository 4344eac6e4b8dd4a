"""How a piece stands, and how far a side is with its next delivery or IED."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.core.text import counted, listing
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.text.names import CARGO, DOING, MAKER_WORDS, title

_OUT = {"dry": "out of fuel", "disabled": "disabled", "captured": "captured"}


def status_words(piece: Piece, turn: int, brief: bool = False) -> str:
    if piece.status == "active":
        if piece.name not in CARGO:
            return "ready"
        return ("" if brief else "carrying ") + CARGO[piece.name] if piece.loaded else "empty"
    words = DOING[piece.task] if piece.status == "busy" else _OUT[piece.status]
    return f"{'talks' if brief and piece.task == 'engage' else words} ({piece.turns_to_miss(turn)})"


def maker_words(red: RedKnows, common: Common) -> str:
    left = f" ({red.maker_until - common.played})" if red.maker == "building" else ""
    return f"Bomb Maker {MAKER_WORDS[red.maker]}{left}"


class Link(NamedTuple):
    name: str
    state: str  # done, now or later
    words: str


def blue_chain(blue: BlueKnows, common: Common) -> Iterator[Link]:
    ready = [name for name, village in common.villages.items() if village.state == "wants_aid"]
    patrol, convoy = blue.pieces["patrol"], blue.pieces["convoy"]
    if ready:
        yield Link("Talks", "done", f"{listing(name.capitalize() for name in ready)} can take aid")
    else:
        yield Link(
            "Talks",
            "now",
            "under way" if patrol.task == "engage" else "Patrol: engage in a village",
        )
    if convoy.loaded:
        yield Link("Load", "done", "the Convoy carries aid")
    else:
        yield Link(
            "Load", "now", "under way" if convoy.task == "load" else "Convoy: load at the base"
        )
    left = sum(common.options.deliveries_to_win(v.sentiment) for v in common.villages.values())
    if ready and convoy.loaded:
        todo = "under way" if convoy.task == "deliver" else f"Convoy: to {title(ready[0])}"
        yield Link("Deliver", "now", todo)
    else:
        yield Link("Deliver", "later", f"{left} more to win")


def red_chain(red: RedKnows, common: Common) -> Iterator[Link]:
    financier, smuggler, digger = red.pieces.values()
    stage = ("wants_money", "wants_supplies", "building", "ready").index(red.maker)
    state = [
        "done" if stage > index else "now" if stage == index else "later" for index in range(3)
    ]
    pay = "Financier: pay the Maker" if financier.loaded else "Financier: withdraw"
    yield Link("Money", state[0], "paid" if stage > 0 else pay)
    supply = "Smuggler: supply the Maker" if smuggler.loaded else "Smuggler: fetch them"
    yield Link("Supplies", state[1], "supplied" if stage > 1 else supply)
    building = f"{counted(red.maker_until - common.played, 'turn')} to go"
    yield Link(
        "Build", state[2], ("needs money", "needs supplies", building, "an IED is ready")[stage]
    )
    if digger.loaded:
        yield Link("Plant", "now", "under way" if digger.task else "Digger: plant on a road")
    else:
        yield Link(
            "Plant",
            "now" if stage == 3 else "later",
            "Digger: collect the IED" if stage == 3 else "no IED in hand",
        )
