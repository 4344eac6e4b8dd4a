"""The widgets for orders: the cards with their lists, the buttons, and the choices on the map."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import tr
from boardgames.core.text import sentence
from boardgames.games.village import drawing
from boardgames.games.village.rules.actions import ACTIONS_OF
from boardgames.games.village.rules.board import side_of
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.scene import panels
from boardgames.games.village.scene.controls import RUN, SUBMIT, OrderControls
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.text import missions as words
from boardgames.games.village.text import tips
from boardgames.ui.controls.widgets import Button, Hotspot, Picture, Widget, Zone
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_right, cut_top, inset
from boardgames.ui.drawing.theme import Style
from boardgames.ui.table.board import back_ring
from boardgames.ui.toolkit.dropdown import Dropdown, Item

_MENU_KEYS = "qwe"


class _OnPaper(Hotspot):
    def draw_focus(self, canvas: Canvas) -> None:
        back_ring(canvas, self.rect)
        super().draw_focus(canvas)


def build(controls: OrderControls, strip: FRect, may_run: bool) -> Iterator[Widget]:
    draft, strip, going = controls.draft, strip.copy(), controls.run.going
    buttons = cut_right(strip, 130 if strip.width > 700 else 84, 10)
    warnings = draft.warnings() if controls.is_open else {}
    for index, (name, rect) in enumerate(
        zip(draft.view.own.pieces, columns(strip, 3, 10), strict=False)
    ):
        key, warning = str(index + 1), warnings.get(name, "")
        top = FRect(rect.topleft, (rect.width, rect.height - 42))
        tip = _card_tip(controls, name, key, warning)
        yield Picture(rect, partial(_paint_card, controls, name, key, warning))
        yield Zone(top, f"card:{name}", partial(controls.select, name), keys=(key,), tip=tip)
        enabled = controls.is_open and name in draft.orders
        yield Dropdown(
            cut_bottom(inset(rect, 6), 34),
            f"orders:{name}",
            controls.table.app,
            draft.describe(name, brief=rect.width < 200),
            list(_items(controls, name)) if enabled and not going else [],
            enabled=enabled,
            keys=(_MENU_KEYS[index],),
            tip=tr("List {piece}’s orders ({key})", piece=THE[name], key=_MENU_KEYS[index].upper()),
        )
    if may_run:
        yield Button(
            cut_top(buttons, buttons.height - 50, 10),
            RUN,
            tr("Stop", context="village") if going else tr("Run", context="village"),
            controls.start_run,  # while it goes, the table takes any press to mean stop
            icon="pause" if going else "play",
            kind="primary",
            keys=("g",),
            enabled=controls.is_open or going,
            tip="" if going or controls.run.reasons else words.RUN_TIP,
        )
    yield Button(
        buttons,
        SUBMIT,
        tr("Sent", context="village")
        if draft.view.own.submitted and not going
        else tr("Submit", context="village"),
        controls.submit,
        kind="plain" if may_run else "primary",
        keys=("s", "space"),
        enabled=controls.is_open and not going,
    )


def _items(controls: OrderControls, name: str) -> Iterator[Item]:
    draft = controls.draft
    # A standing order for any other road is given on the map.
    for place in draft.land.links["base"] if name in ("uav", "digger") else draft.land.villages:
        mission = draft.pilot.mission_to(name, place, repeats=True)
        if mission.repeats:
            text, detail = words.mission(*mission[:3]), words.STANDING_DETAILS[mission.job]
            yield Item(text, partial(controls.send, name, mission), detail)
    legal = draft.view.menu(name)
    for order in legal:
        give = partial(controls.give, name, order)
        yield Item(words.order_title(order), give, draft.warning(name, order))
    for action in ACTIONS_OF[name]:
        if action not in legal:
            yield Item(
                words.order_title(action),
                None,
                tr("Not now: {reason}.", reason=draft.refusal(name, action)),
            )


def _card_tip(controls: OrderControls, name: str, key: str, warning: str) -> str:
    pick = tr("Pick {piece} ({key})", context="village", piece=THE[name], key=key)
    view = controls.draft.view
    if controls.selected:  # a long tip would lie over the map
        return pick
    about = tips.piece(view.own.pieces[name], view.common.turn)
    return f"{pick}\n{about}\n{sentence(warning)}" if warning else f"{pick}\n{about}"


def _paint_card(
    controls: OrderControls, name: str, key: str, warning: str, canvas: Canvas, rect: FRect
) -> None:
    view, pointed = controls.draft.view, controls.table.pointed_id == f"card:{name}"
    lit = controls.is_open and (controls.selected == name or pointed)
    order = controls.draft.orders.get(name) if name in controls.draft.missions else None
    note = words.this_turn(order) if order else ""
    panels.paint_card(view.own.pieces[name], view.common, canvas, rect, key, note, warning, lit)


def map_choices(controls: OrderControls, layout: Layout) -> Iterator[Widget]:
    """What the piece in hand is to do on arrival; or the other ways for the one just sent."""
    style = Style(layout.lettering + 1, theme.SEMIBOLD)
    if controls.selected:
        bar = FRect(0, 0, min(310, layout.sheet.width * 0.4), style.size + 17)
        bar.topright = layout.sheet.right - 10, layout.sheet.top + 10
        modes, ink = list(words.MODES), drawing.SIDE_INKS[side_of(controls.selected)]
        following = modes[(modes.index(controls.mode) + 1) % len(modes)]
        for mode, rect in zip(modes, columns(bar, len(modes), 3), strict=True):
            text, short, tip = words.MODES[mode]
            text, chosen = text if bar.width > 260 else short, mode == controls.mode
            paint = partial(_paint_choice, text, style, ink, chosen)
            choose, keys = partial(controls.choose_mode, mode), ("j",) * (mode == following)
            yield _OnPaper(rect, f"mode:{mode}", paint, choose, keys=keys, tip=tip, group="modes")
    elif name := controls.ordered:
        for index, road in enumerate(controls.draft.other_roads(name)):
            text = tr("This way")
            width = controls.table.app.canvas.text_width(text, style) + 12
            rect = FRect(0, 0, max(5.6 * style.size, width), style.size + 13)
            rect.midleft = layout.points[road] + Vector2(layout.counter * 0.7, -4)
            yield _OnPaper(
                rect.clamp(layout.sheet),
                f"via:{road}",
                partial(_paint_choice, text, style, drawing.SIDE_INKS[side_of(name)], False),
                partial(controls.send, name, controls.draft.missions[name]._replace(via=road)),
                keys=("o",) * (not index),
                tip=words.other_road(name, road, has_key=not index),
                group="ways",
            )


def _paint_choice(
    text: str, style: Style, ink: str, chosen: bool, canvas: Canvas, rect: FRect, hovered: bool
) -> None:
    paper = "#ffffff" if hovered else drawing.PAPER_LIGHT
    canvas.box(rect, ink if chosen else paper, ink, radius=7, edge_width=2)
    style = style.tinted(paper if chosen else ink)
    canvas.text(text, rect, canvas.fitted(text, rect.width - 6, style), "centre")
