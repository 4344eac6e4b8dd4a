"""Where Tab and the arrow keys take the focus."""

from collections.abc import Sequence

from pygame import Vector2

from boardgames.ui.controls.widgets import Control

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def after_key(controls: Sequence[Control], current: Control | None, key: str) -> Control | None:
    """None if the key is not one that moves the focus."""
    step = -1 if "shift" in key else 1
    if key in ("tab", "shift+tab"):
        return after_tab(controls, current, step)
    if key in ("ctrl+tab", "ctrl+shift+tab"):
        return controls[((controls.index(current) if current else -1) + step) % len(controls)]
    if key in ARROWS:
        return after_arrow(controls, current, key) if current else controls[0]
    return None


def after_tab(controls: Sequence[Control], current: Control | None, step: int) -> Control:
    """The next stop in building order, or the previous one for a `step` of -1."""
    stops: dict[str, Control] = {}
    for control in controls:
        stops.setdefault(control.group or control.id, control)
    names = list(stops)
    if current is None:
        return stops[names[0 if step > 0 else -1]]
    return stops[names[(names.index(current.group or current.id) + step) % len(names)]]


def after_arrow(controls: Sequence[Control], current: Control, arrow: str) -> Control:
    """The nearest control in that direction. The arrows never leave a group."""
    direction = Vector2(ARROWS[arrow])

    def ahead(control: Control) -> float:
        return (Vector2(control.rect.center) - current.rect.center).dot(direction)

    def effort(control: Control) -> float:
        a, b = current.rect, control.rect
        apart_x = max(0, a.left - b.right, b.left - a.right)
        apart_y = max(0, a.top - b.bottom, b.top - a.bottom)
        along, aside = (apart_x, apart_y) if direction.x else (apart_y, apart_x)
        step = Vector2(b.center) - a.center
        # On a hex grid two neighbours tie. Leaning one way lets the opposite arrow lead back.
        lean = 0.001 * step.cross(direction)
        return along + 2.5 * aside + 0.1 * step.length() + lean

    candidates = [
        control
        for control in controls
        if ahead(control) > 4 and (not current.group or control.group == current.group)
    ]
    return min(candidates, key=effort, default=current)
