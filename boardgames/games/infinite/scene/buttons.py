"""The buttons in the corners that the board leaves free. Each keeps its place in every phase."""

from collections.abc import Callable, Iterator

from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.games.infinite.rules.position import COMBAT, MOVEMENT, Phase
from boardgames.games.infinite.scene.camera import CORNER
from boardgames.games.infinite.scene.hand import Hand
from boardgames.games.infinite.scene.orders import UnitOrders
from boardgames.ui.controls.widgets import Button

_ORDERS = {  # by id: caption, key and tip
    "done": (
        later("Done", context="infinite"),
        "d",
        later("Finish deploying, and keep your hand and your points"),
    ),
    "put back": (
        later("Put back", context="infinite"),
        "p",
        later("Finish, and put the picked card under your deck"),
    ),
    "stay": (later("Stay", context="infinite"), "s", later("Leave this unit where it is")),
    "pass": (later("Don’t heal"), "s", later("Keep this unit’s attack, and heal nobody")),
    "vanish": (
        later("Vanish", context="infinite"),
        "v",
        later("Vanish until its next move: it neither fights nor can be attacked"),
    ),
    "suggested": (
        later("Suggested", context="infinite"),
        "g",
        later("Let the bot make this one choice"),
    ),
    "rest": (
        later("Bot plays on"),
        "b",
        later("Let the bot choose for the rest of your units in this phase"),
    ),
}


def _place(area: FRect, right: bool, bottom: bool, row: int) -> FRect:
    """Row 0 is the one at the window's edge."""
    rect = FRect(area.left + 4, area.top + row * 40, CORNER.x - 4, 36)
    if right:
        rect.right = area.right - 4
    if bottom:
        rect.bottom = area.bottom - row * 40
    return rect


def orders(area: FRect, phase: Phase, choice: Hand | UnitOrders | None) -> Iterator[Button]:
    deeds = choice.deeds() if choice else {}
    fielded = phase in MOVEMENT | COMBAT
    main = "pass" if phase is Phase.HEAL else "stay" if fielded else "done"
    places = (main, True, 0), ("vanish" if fielded else "put back", True, 1)
    for name, right, row in (*places, ("rest", False, 0), ("suggested", False, 1)):
        caption, key, tip = _ORDERS[name]
        yield Button(
            _place(area, right, True, row),
            name,
            f"{caption} ({key.upper()})",
            deeds.get(name, lambda: None),
            kind="primary" if name == main else "plain",
            keys=(key,),
            tip=f"{tip} ({key.upper()})",
            enabled=name in deeds,
        )


def views(
    area: FRect, threats: bool, toggle: Callable[[], None], speed: str, hurry: Callable[[], None]
) -> Iterator[Button]:
    yield Button(
        _place(area, False, False, 0),
        "view:threats",
        tr("Threats (E)"),
        toggle,
        icon="tick" if threats else "warning",
        kind="primary" if threats else "plain",
        keys=("e",),
        tip=tr("Stripe every cell that an enemy could attack in this round (E)"),
    )
    place, tip = _place(area, False, False, 1), tr("Change the speed of combat (C)")
    yield Button(place, "view:speed", speed, hurry, keys=("c",), tip=tip)
