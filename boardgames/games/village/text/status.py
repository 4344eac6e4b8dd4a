"""How a piece stands, and how far a side is with its next delivery or IED."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.core.language import later, plural, said, tr
from boardgames.core.text import listing
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.titles import place_name
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.names import CARGO, DOING, title

_OUT = {
    "dry": later("out of fuel"),
    "disabled": later("disabled", context="village"),
    "captured": later("captured", context="village"),
}
_MAKER = {
    "wants_money": later("Bomb Maker wants money"),
    "wants_supplies": later("Bomb Maker wants supplies"),
    "ready": later("Bomb Maker has an IED ready"),
}


def status_words(piece: Piece, turn: int, brief: bool = False) -> str:
    if piece.status == "active":
        if piece.name not in CARGO:
            return tr("ready", context="village")
        if not piece.loaded:
            return tr("empty", context="village")
        return said(CARGO[piece.name]) if brief else tr("carrying {cargo}", cargo=CARGO[piece.name])
    words = DOING[piece.task] if piece.status == "busy" else _OUT[piece.status]
    if brief and piece.task == "engage":
        words = tr("talks", context="village")
    return f"{words} ({piece.turns_to_miss(turn)})"


def maker_words(red: RedKnows, common: Common) -> str:
    if red.maker == "building":
        return later("Bomb Maker is building ({turns})", turns=red.maker_until - common.played)
    return _MAKER[red.maker]


def means(view: VillageView, seat: int) -> str:
    """A side's funds and IEDs, if the viewer knows them."""
    if seat == BLUE and (blue := view.blue):
        return plural(
            "Aid {aid:,} · {n} IED known",
            "Aid {aid:,} · {n} IEDs known",
            len(blue.ieds),
            aid=blue.stock,
        )
    if seat != BLUE and (red := view.red):
        return plural(
            "${money:,} · {n} IED planted",
            "${money:,} · {n} IEDs planted",
            len(red.ieds),
            money=red.balance,
        )
    return tr("Stock and fuel are hidden") if seat == BLUE else tr("Money and IEDs are hidden")


class Link(NamedTuple):
    name: str
    state: str  # done, now or later
    words: str


def blue_chain(blue: BlueKnows, common: Common) -> Iterator[Link]:
    ready = [name for name, village in common.villages.items() if village.state == "wants_aid"]
    patrol, convoy = blue.pieces["patrol"], blue.pieces["convoy"]
    talks, load, deliver = (
        tr("Talks", context="village"),
        tr("Load", context="village: a step to a delivery"),
        tr("Deliver", context="village"),
    )
    under_way = tr("under way", context="village")
    if ready:
        names = listing(map(place_name, ready))
        yield Link(
            talks,
            "done",
            plural(
                "{villages} can take aid", "{villages} can take aid", len(ready), villages=names
            ),
        )
    else:
        yield Link(
            talks,
            "now",
            under_way if patrol.task == "engage" else tr("Patrol: engage in a village"),
        )
    if convoy.loaded:
        yield Link(load, "done", tr("the Convoy carries aid"))
    else:
        yield Link(
            load, "now", under_way if convoy.task == "load" else tr("Convoy: load at the base")
        )
    left = sum(common.options.deliveries_to_win(v.sentiment) for v in common.villages.values())
    if ready and convoy.loaded:
        todo = tr("Convoy: to {village}", village=title(ready[0]))
        yield Link(deliver, "now", under_way if convoy.task == "deliver" else todo)
    else:
        yield Link(
            deliver, "later", plural("{n} more to win", "{n} more to win", left, context="village")
        )


def red_chain(red: RedKnows, common: Common) -> Iterator[Link]:
    financier, smuggler, digger = red.pieces.values()
    stage = ("wants_money", "wants_supplies", "building", "ready").index(red.maker)
    state = [
        "done" if stage > index else "now" if stage == index else "later" for index in range(3)
    ]
    pay = tr("Financier: pay the Maker") if financier.loaded else tr("Financier: withdraw")
    yield Link(
        tr("Money", context="village"),
        state[0],
        tr("paid", context="village") if stage > 0 else pay,
    )
    supply = tr("Smuggler: supply the Maker") if smuggler.loaded else tr("Smuggler: fetch them")
    yield Link(
        tr("Supplies", context="village"),
        state[1],
        tr("supplied", context="village") if stage > 1 else supply,
    )
    building = plural("{n} turn to go", "{n} turns to go", red.maker_until - common.played)
    progress = tr("needs money"), tr("needs supplies"), building, tr("an IED is ready")
    yield Link(tr("Build", context="village"), state[2], progress[stage])
    plant = tr("Plant", context="village")
    if digger.loaded:
        yield Link(
            plant,
            "now",
            tr("under way", context="village") if digger.task else tr("Digger: plant on a road"),
        )
    elif stage == 3:
        yield Link(plant, "now", tr("Digger: collect the IED"))
    else:
        yield Link(plant, "later", tr("no IED in hand"))
