"""A player's hub: points, cards, the five slots, and the figures that break ties."""

from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.rules.board import SLOTS
from boardgames.games.infinite.rules.position import Position
from boardgames.games.infinite.scene import art
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.text import descriptions
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.theme import Style


class Hub(NamedTuple):
    """All that a hub shows, and so the key to its picture."""

    seat: int
    side: int
    name: str
    about: str
    points: str
    cards: str
    figures: str
    slots: tuple[tuple[str, str] | None, ...]  # emblem and count
    first: bool
    active: bool


def hub_of(position: Position, seat: int, name: str, active: bool) -> Hub:
    player, held, scenario = position.players[seat], position.slots(seat), position.setting.scenario
    team = f"Team {'AB'[player.team]} · " if scenario.format == "two_teams" else ""
    slots: list[tuple[str, str] | None] = []
    for slot in SLOTS:
        if (card := held.get(slot)) is None:
            slots.append(None)
        elif isinstance(card, Character):
            copies = sum(u.owner == seat and u.slot == slot for u in position.units.values())
            slots.append((descriptions.emblem(card), f"×{copies}"))
        else:
            last = next(effect.last_round for effect in player.effects if effect.slot == slot)
            slots.append((descriptions.emblem(card), f"{last - position.round + 1} rd"))
    hold = (
        f" · hold {position.holds[player.team]}" if scenario.settings(player.team).hold_zone else ""
    )
    return Hub(
        seat,
        player.side,
        name,
        "Out" if player.out else f"{team}{player.deck.title}",
        f"{player.points} (+{player.income})",
        f"hand {player.hand_size} · deck {player.deck_size}",
        f"kills {position.kills[player.team]} · tally {position.tally(player.team)}{hold}",
        tuple(slots),
        seat == position.first,
        active,
    )


def paint_hub(hub: Hub, layout: Layout, canvas: Canvas, rect: FRect) -> None:
    colour, size = art.SEAT_COLOURS[hub.seat], 12.5 if layout.roomy else 9.5
    small = Style(size, theme.REGULAR, theme.MUTED)

    def paint(stamp: Canvas) -> None:
        stamp.box(
            stamp.area, "#16181d", colour if hub.active else "#30343c", edge_width=1 + hub.active
        )
        space = inset(stamp.area, 8, 5 if layout.roomy else 3)
        line = cut_top(space, size + 10 if layout.roomy else 16)
        art.paint_mark(stamp, hub.seat, Vector2(cut_left(line, 16, 5).center), size + 4)
        if hub.first:
            art.tag(stamp, "1st", Vector2(cut_right(line, 26).center), art.AMBER, size - 2)
        stamp.text(
            hub.name,
            line,
            stamp.fitted(hub.name, line.width, Style(size + 2.5, theme.SEMIBOLD, colour)),
        )
        if layout.roomy:
            stamp.text(hub.about, cut_top(space, 18), stamp.fitted(hub.about, space.width, small))
        line, points = cut_top(space, 22 if layout.roomy else 15), Style(size + 1, theme.SEMIBOLD)
        stamp.sprite("infinite/coin", cut_left(line, size + 2, 3).center, size + 2, art.AMBER)
        stamp.text(hub.points, cut_left(line, stamp.text_width(hub.points, points), 2), points)
        stamp.text(hub.cards, line, stamp.fitted(hub.cards, line.width, small), "right")
        stamp.text(
            hub.figures, cut_bottom(space, size + 4), stamp.fitted(hub.figures, space.width, small)
        )
        for slot, held in zip(SLOTS, hub.slots, strict=True):
            place = layout.slot(hub.side, slot).move(-rect.left, -rect.top)
            stamp.box(place, "#262a31" if held else art.BLACK, "#3a3f49", radius=5)
            if held:
                stamp.label(
                    held[1], cut_bottom(place, size + 4).center, Style(size - 1, theme.SEMIBOLD)
                )
                stamp.sprite(held[0], place.center, min(place.size) - 5, colour)
            else:
                stamp.label(str(slot), place.center, Style(size, theme.SEMIBOLD, theme.FAINT))

    canvas.stamp(hub, rect.center, rect.size, paint)
