"""The inspector: the unit or card in question, and the exact odds of what is being chosen."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from boardgames.core.language import later, tr, tr_stored
from boardgames.core.text import listing, prose, series
from boardgames.games.infinite.content.cards import ABILITIES, STATS, Card, Character
from boardgames.games.infinite.content.objectives import the
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import STUNNED, Position, Unit
from boardgames.games.infinite.scene import spots, tokens
from boardgames.games.infinite.scene.card_faces import AMBER
from boardgames.games.infinite.scene.field import Field
from boardgames.games.infinite.scene.goal import write
from boardgames.games.infinite.scene.hand import Hand
from boardgames.games.infinite.scene.orders import UnitOrders
from boardgames.games.infinite.scene.threats import wounds_left
from boardgames.games.infinite.text import descriptions, prompts, tips
from boardgames.games.infinite.text.power_sentences import power_line
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from boardgames.ui.table.board import Table

HEIGHT = 200
_PLAIN = theme.SMALL.tinted(theme.TEXT)
_KEY = later(
    "Point at a unit or a card to read it here. Click a unit to see where it can go and what it "
    "can hit.\nA unit with a red ! is likely to fall if the enemies in reach attack it."
)


def paint(table: Table, field: Field, canvas: Canvas, rect: FRect) -> None:
    position, choice, space = field.stage.position, field.choice, rect.copy()
    cell, slot = spots.pointed_cell(table.pointed_id), spots.pointed_slot(table.pointed_id)
    studied, acting = field.studied, field.stage.acting
    targets = choice.targets() if isinstance(choice, UnitOrders) else []
    card: Card | None = position.slots(slot[0]).get(slot[1]) if slot else None
    if isinstance(choice, Hand) and (index := choice.index_in_question()) is not None:
        card = card or choice.card(index)
    if cell and not field.unit_on(cell):
        canvas.text(
            tr("Cell {cell}", cell=board.name(cell)), cut_bottom(space, 17), theme.SMALL, "right"
        )
    if acting and targets and studied in (None, acting):
        _paint_targets(canvas, space, acting, targets)
        return
    unit = studied or (None if card else acting)
    if odds := next((odds for target, odds in targets if target is unit), None):
        _paint_odds(canvas, cut_bottom(space, 62, 2), tr("If {unit} attacks it", unit=acting), odds)
    elif unit and unit in field.threats.in_danger(unit.team):
        warning = tr("In danger from {units}", units=listing(field.threats.attackers_of(unit)))
        write(canvas, warning, cut_bottom(space, 17), _PLAIN.tinted(theme.DANGER))
    if card := unit.card if unit else card:
        photo = table.options.content.pictures.get(card.picture, b"")
        paint_card(canvas, space, position, card, unit, photo)
    else:
        canvas.text(
            canvas.shortened(tr_stored(position.setting.scenario.title), space.width, theme.LABEL),
            cut_top(space, 24, 2),
            theme.LABEL.tinted(AMBER),
        )
        canvas.paragraph(_KEY, space, theme.NOTE)


def paint_card(
    canvas: Canvas, space: FRect, position: Position, card: Card, unit: Unit | None, photo: bytes
) -> None:
    head = cut_top(space, 28, 2)
    if photo:
        canvas.photo(photo, cut_left(head, 36, 6))
    else:
        tokens.paint_figure(canvas, cut_left(head, 26, 8).center, 26, card)
    cost, flavour = tr("costs {cost}", context="infinite", cost=card.cost), tr_stored(card.flavour)
    width = max(56, canvas.text_width(cost, theme.CAPTION) + 1)
    canvas.text(cost, cut_right(head, width), theme.CAPTION, "right")
    if unit:
        tokens.team_mark(canvas, Vector2(cut_right(head, 18, 2).center), 16, unit.owner, unit.team)
    colour = tokens.team_colour(unit.owner, unit.team) if unit else theme.TEXT
    write(canvas, f"{unit or tr_stored(card.name)}", head, theme.LABEL.tinted(colour))
    if not isinstance(card, Character):
        dearer = tr("Twice the cost on a unit of 21-40, three times above.") * (
            card.kind == "equip"
        )
        canvas.paragraph(prose(descriptions.effect_text(card), dearer, flavour), space, _PLAIN)
        return
    for stat, cell in zip(STATS, columns(cut_top(space, 36, 3), len(STATS), 2), strict=True):
        printed = getattr(card, stat)
        now = position.stat(unit, stat) if unit else printed
        canvas.box(cell, theme.BACKGROUND, radius=4)
        canvas.label(stat, (cell.centerx, cell.top + 9), theme.SMALL)
        text, tint = (
            (str(now or "–"), theme.TEXT) if now == printed else (f"{printed}→{now}", AMBER)
        )
        canvas.label(text, (cell.centerx, cell.top + 26), theme.CAPTION.tinted(tint))
    has = [a for a in ABILITIES if (unit.has(a) if unit else a in card.abilities)]
    lines = [
        *_condition(position, unit),
        *map(tips.ability, has),
        *(
            line
            for power in card.powers
            for line in canvas.lines(power_line(power), space.width, _PLAIN)
        ),
    ]
    if len(lines) * 13 > space.height:  # the names alone, with the rest in the tip
        lines = [
            *_condition(position, unit),
            series(
                [
                    *map(descriptions.ability_name, has),
                    *(tr_stored(power.name) for power in card.powers),
                ]
            ),
        ]
    height = min(17, space.height / max(1, len(lines)))
    for line in lines:
        write(canvas, line, cut_top(space, height), _PLAIN._replace(size=min(12.5, height - 1)))
    if space.height >= canvas.paragraph_height(flavour, space.width, theme.SMALL):
        canvas.paragraph(flavour, space, theme.SMALL)
        cut_top(space, canvas.paragraph_height(flavour, space.width, theme.SMALL))
    key = "\n".join(
        series(f"{stat} {descriptions.STAT_NAMES[stat]}" for stat in line)
        for line in (STATS[:3], STATS[3:])
    )
    height = canvas.paragraph_height(key, space.width, theme.SMALL)
    if space.height >= height:
        canvas.paragraph(key, cut_bottom(space, height), theme.SMALL)


def _condition(position: Position, unit: Unit | None) -> list[str]:
    if unit is None:
        return []
    aura = unit.aura or position.auras()[unit.id]
    gear = tr_stored(unit.equipment.name) if unit.equipment else ""
    facts = {
        prompts.life(wounds_left(position, unit)): True,
        prompts.guard(unit): unit.defence,
        tr("aura {bonus:+}", bonus=aura): aura,
    }
    states = {
        tr("Stunned", context="infinite"): unit.has(STUNNED),
        tr("Engaged", context="infinite"): position.engaging(unit),
        tr("Vanished", context="infinite"): unit.vanished,
        tr("Broke away"): unit.broke_away,
        tr("Carries {token}", token=the(unit.token)): unit.token,
        tr("Has {equipment}", equipment=gear): gear,
    }
    lines = (" · ".join(text for text, holds in each.items() if holds) for each in (facts, states))
    return [line for line in lines if line]


def _paint_odds(canvas: Canvas, space: FRect, title: str, odds: Odds) -> None:
    write(canvas, title, cut_top(space, 18, 2), theme.CAPTION.tinted(AMBER))
    results = tr("no wound"), prompts.wounds(1), prompts.wounds(2)
    for result, text, cell in zip(results, prompts.exact(odds), columns(space, 3, 3), strict=True):
        canvas.box(cell, theme.RAISED, radius=5)
        canvas.label(text, (cell.centerx, cell.top + 14), theme.Style(17, theme.SEMIBOLD))
        canvas.label(
            result, (cell.centerx, cell.bottom - 10), canvas.fitted(result, cell.width, theme.SMALL)
        )


def _paint_targets(
    canvas: Canvas, space: FRect, unit: Unit, targets: Sequence[tuple[Unit, Odds]]
) -> None:
    """The likeliest first. Those that do not fit can still be pointed at on the board."""
    write(
        canvas, tr("{unit} could attack", unit=unit), cut_top(space, 24), theme.LABEL.tinted(AMBER)
    )
    rows = [(tr("Wounds dealt"), ["0", "1", "2"], theme.CAPTION)]
    for target, odds in sorted(targets, key=lambda target: target[1][0]):
        colour = tokens.team_colour(target.owner, target.team)
        rows.append((f"{target}", prompts.percents(odds), _PLAIN.tinted(colour)))
    height = max(13, min(20, space.height / len(rows)))
    for name, figures, style in rows[: int(space.height / height + 0.01)]:
        row, style = cut_top(space, height), style._replace(size=min(style.size, height - 2))
        for chance, cell in zip(figures, columns(cut_right(row, 126), 3, 0), strict=True):
            canvas.text(chance, cell, style.tinted(theme.TEXT), "right")
        write(canvas, name, row, style)
