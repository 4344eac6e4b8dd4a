"""The side bar's panel: a card in full, the odds on each target, or the scenario's aims."""

from collections.abc import Sequence

from pygame import FRect

from boardgames.games.infinite.content.cards import ABILITIES, STATS, Card, Character
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.scene import art
from boardgames.games.infinite.text import descriptions, prompts
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left, cut_right, cut_top

_PLAIN = theme.SMALL.tinted(theme.TEXT)


def paint_aims(canvas: Canvas, space: FRect, position: Position) -> None:
    scenario = position.setting.scenario
    canvas.text(scenario.title, cut_top(space, 24, 2), theme.LABEL.tinted(art.AMBER))
    lines = [f"{who}: {aim}" for who, aim in descriptions.aims(scenario)]
    lines.append(f"After round {scenario.rounds}, hold counts and then tallies decide.")
    for line in lines:
        height = min(space.height, canvas.paragraph_height(line, space.width, _PLAIN))
        if height >= _PLAIN.line_height:
            style = theme.SMALL if line is lines[-1] else _PLAIN
            canvas.paragraph(line, cut_top(space, height, 5), style)


def paint_card(
    canvas: Canvas, space: FRect, position: Position, card: Card, unit: Unit | None, photo: bytes
) -> None:
    head, colour = cut_top(space, 28, 2), art.SEAT_COLOURS[unit.owner] if unit else art.AMBER
    if photo:
        canvas.photo(photo, cut_left(head, 36, 6))
    canvas.sprite(descriptions.emblem(card), cut_left(head, 26, 8).center, 26, colour)
    canvas.text(f"cost {card.cost}", cut_right(head, 52), theme.CAPTION, "right")
    name = str(unit or card.name)
    canvas.text(name, head, canvas.fitted(name, head.width, theme.LABEL))
    if not isinstance(card, Character):
        dearer = (
            " Twice the cost on a unit of 21-40, three times above." if card.kind == "equip" else ""
        )
        canvas.paragraph(f"{descriptions.effect_text(card)}{dearer} {card.flavour}", space, _PLAIN)
        return
    for stat, cell in zip(STATS, columns(cut_top(space, 36, 3), len(STATS), 2), strict=True):
        printed = getattr(card, stat)
        now = position.stat(unit, stat) if unit else printed
        canvas.box(cell, theme.BACKGROUND, radius=4)
        canvas.label(stat, (cell.centerx, cell.top + 9), theme.SMALL)
        text, tint = (
            (str(now or "–"), theme.TEXT) if now == printed else (f"{printed}→{now}", art.AMBER)
        )
        canvas.label(text, (cell.centerx, cell.top + 26), theme.CAPTION.tinted(tint))
    has = [a for a in ABILITIES if (unit.has(a) if unit else a in card.abilities)]
    lines = [
        *_condition(position, unit),
        *(f"{descriptions.ability_name(a)}: {descriptions.ABILITY_TEXTS[a]}" for a in has),
    ]
    height = min(17, space.height / max(1, len(lines)))
    for line in lines:
        style = _PLAIN._replace(size=min(_PLAIN.size, height - 1))
        canvas.text(line, cut_top(space, height), canvas.fitted(line, space.width, style))
    if space.height >= theme.SMALL.line_height:
        canvas.paragraph(card.flavour, space, theme.SMALL)


def _condition(position: Position, unit: Unit | None) -> list[str]:
    if unit is None:
        return []
    facts = {
        f"{position.stat(unit, 'W') - unit.wounds} wounds left".replace(
            "1 wounds", "1 wound"
        ): True,
        f"guard {unit.guard} of {unit.defence}": unit.defence,
        f"aura {unit.aura or position.auras()[unit.id]:+}": unit.aura or position.auras()[unit.id],
    }
    states = {
        "Engaged": position.engaging(unit),
        "Vanished": unit.vanished,
        "Broke away": unit.broke_away,
        f"Carries the {spoken(unit.token)}": unit.token,
        f"Has {unit.equipment and unit.equipment.name}": unit.equipment,
    }
    lines = (" · ".join(text for text, holds in each.items() if holds) for each in (facts, states))
    return [line for line in lines if line]


def paint_odds(
    canvas: Canvas, space: FRect, title: str, targets: Sequence[tuple[Unit, Odds]]
) -> None:
    """The likeliest first. Those that do not fit can still be pointed at on the board."""
    rows = [(title, ["0", "1", "2"], theme.CAPTION)]
    for unit, odds in sorted(targets, key=lambda target: target[1][0]):
        rows.append(
            (str(unit), prompts.percents(odds), _PLAIN.tinted(art.SEAT_COLOURS[unit.owner]))
        )
    height = max(12, min(19, space.height / len(rows)))
    for name, figures, style in rows[: int(space.height / height + 0.01)]:
        row, style = cut_top(space, height), style._replace(size=min(style.size, height - 2))
        for figure, cell in zip(figures, columns(cut_right(row, 120), 3, 0), strict=True):
            canvas.text(figure, cell, style.tinted(theme.TEXT), "right")
        canvas.text(name, row, canvas.fitted(name, row.width, style))
