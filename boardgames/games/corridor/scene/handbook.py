"""Dorm Escape's rules for players, with pictures drawn by the board's own code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import Phrase, later, said, tr, tr_stored
from boardgames.core.text import labelled
from boardgames.games.corridor import drawing
from boardgames.games.corridor.rules.cards import OPPORTUNITY, PUNISHMENT, STOCK_CARDS, Card
from boardgames.games.corridor.rules.design import STOCK
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.scene.layout import Layout
from boardgames.games.corridor.text.cards import card_text, full_text, name_and_kind
from boardgames.games.corridor.text.names import span
from boardgames.games.corridor.text.variant import DICE_IN_HAND
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import card_rect, draw_pile
from boardgames.ui.drawing.layout import inset
from boardgames.ui.table.board import Section

Painter = Callable[[Canvas, FRect], None]


def _scene(
    survivor: int, monsters: Sequence[int], lit: Sequence[int] = (), cells: float = 5
) -> Painter:
    """A close-up of the standard corridor, `cells` squares high or wide, around its pawns."""

    def paint(canvas: Canvas) -> None:
        options, zoom = CorridorOptions(), min(canvas.area.size) / cells * 2.4
        whole = FRect(0, 0, 13.3 * zoom / 2, 7.2 * zoom / 2)
        places = [
            Layout(options.door, whole).point(square) for square in (survivor, *monsters, *lit)
        ]
        middle = sum(places, Vector2()) / len(places)
        layout = Layout(options.door, whole.move(Vector2(canvas.area.center) - middle))
        art.paint_floor(canvas, layout, options)
        art.paint_gas(canvas, layout, min(monsters), clock=0)
        for square in lit:
            canvas.box(inset(layout.squares[square], 2), None, theme.ACCENT, radius=5, edge_width=3)
        pawns = zip(
            (drawing.SURVIVOR_PAWN, *drawing.MONSTER_PAWNS), (survivor, *monsters), strict=False
        )
        for sprite, square in pawns:
            art.paint_pawn(canvas, sprite, layout.point(square), layout.cell * 0.92)

    return lambda canvas, rect: canvas.layer(paint, rect, paint)


def _paint_penalty(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.BACKGROUND)
    marker, pawn, pile = (Vector2(rect.left + across, rect.centery) for across in (34, 150, 230))
    canvas.line(marker, pawn, theme.MUTED, 2)
    canvas.label(span(8), marker.lerp(pawn, 0.46) - Vector2(0, 14), theme.CAPTION)
    canvas.sprite(drawing.MARKERS[0], marker, 34)
    art.paint_pawn(canvas, drawing.MONSTER_PAWNS[0], pawn, 60)
    draw_pile(canvas, "corridor/back-penalty", card_rect(pile, 92))


def _cards(kind: str) -> list[Card]:
    return [card for card in STOCK_CARDS if card.kind == kind]


def _fan(kind: str) -> Painter:
    def paint(canvas: Canvas, rect: FRect) -> None:
        for index, card in enumerate(_cards(kind)):
            across, down = (index * 2 % 6 + 1 + index // 3) / 6, 0.25 + 0.5 * (index // 3)
            centre = rect.left + across * rect.width, rect.top + down * rect.height
            canvas.sprite(card.sprite, centre, rect.width / 3 - 6)

    return paint


@dataclass(frozen=True)
class _Listed:
    """The stock cards of a kind, in whichever language is spoken when they are read."""

    kind: str

    def __format__(self, spec: str) -> str:
        return "\n".join(labelled(card.name, card_text(card)) for card in _cards(self.kind))


def _listed(kind: str) -> str:
    return Phrase("{cards}", values={"cards": _Listed(kind)})


def paint_corridor(
    canvas: Canvas, rect: FRect, options: CorridorOptions, least_width: float = 720
) -> None:
    """The whole floor plan, as a game begins. In a narrower place it is drawn shrunk."""

    def paint(layer: Canvas) -> None:
        layer = layer.zoomed(min(1, rect.width / max(1, least_width)))
        layout = Layout(options.door, inset(layer.area, 8))
        art.paint_floor(layer, layout, options)
        for pawn, square in (
            (drawing.MONSTER_PAWNS[0], 0),
            (drawing.SURVIVOR_PAWN, options.head_start),
        ):
            art.paint_pawn(layer, pawn, layout.point(square), layout.cell * 0.88)

    canvas.layer(("corridor plan", options, least_width), rect, paint)


def story(options: CorridorOptions) -> Section | None:
    if options.is_standard:
        return (
            Section(tr("Dice in hand", context="corridor"), DICE_IN_HAND)
            if options.dice_in_hand
            else None
        )
    design = options.content
    shown = tr_stored if design in STOCK else str
    lines = [shown(design.about), tr("Its cards stand in place of the standard ones below.")]
    lines += [labelled(name_and_kind(card), full_text(card)) for card in design.cards]
    if design.squares is not None:
        lines.append(
            tr("A square may draw from the penalty deck, or always play the card that it shows.")
        )
    lines += [said(DICE_IN_HAND)] * options.dice_in_hand
    return Section(
        shown(design.title),
        "\n".join(filter(None, lines)),
        partial(paint_corridor, options=options),
    )


paint_cover = _scene(survivor=22, monsters=(21, 20), cells=4.2)

RULES = (
    Section(
        later("The chase"),
        later(
            "A strange box has let a virus loose in the dormitory. Everyone throws two dice: the "
            "highest sum is the survivor, and those who tie for it throw again. The others become "
            "monsters, who win or lose together.\nThe survivor starts six squares ahead and runs "
            "for the door. In each round the survivor moves first, then each monster."
        ),
        _scene(survivor=52, monsters=(50,), lit=(54,)),
    ),
    Section(
        later("The survivor runs"),
        later(
            "Throw a die and take exactly that many steps, forward, back or a mix of both. You "
            "must end in front of every monster. Only the door needs no exact throw. Here a 2 "
            "leads to 18 or 22, or there and back to 20.\nMoving onto a square with a card on it "
            "draws from the corridor deck. That usually helps, so it can pay to step back."
        ),
        _scene(survivor=20, monsters=(17,), lit=(18, 20, 22)),
    ),
    Section(
        later("The monsters follow"),
        later(
            "A monster throws a die and goes forward. Landing on the survivor is a catch.\n"
            "Landing beyond is an overtake. The survivor at once throws to escape, and goes "
            "forward by all of it: here it takes a 3 or more to get in front. An escape earns a "
            "bonus move, on top of the survivor’s next turn."
        ),
        _scene(survivor=20, monsters=(22,), lit=(23,)),
    ),
    Section(
        later("Penalty cards"),
        later(
            "Each monster has a marker. When it ends its turn 8 or more squares past its marker "
            "(12 with two monsters), it moves the marker up to itself and draws a penalty card. "
            "That is always a punishment for the survivor."
        ),
        _paint_penalty,
    ),
    Section(
        later("Who wins"),
        later(
            "The survivor wins by reaching the door, or by drawing Water pipe.\nThe monsters win "
            "by a catch, a failed escape, a third overtake by the same monster, or the card "
            "Infected. They also win after 20 minutes, when the building is sealed."
        ),
    ),
    Section(later("Opportunities"), _listed(OPPORTUNITY), _fan(OPPORTUNITY)),
    Section(later("Punishments"), _listed(PUNISHMENT), _fan(PUNISHMENT)),
    Section(
        later("More about cards"),
        later(
            "A card works at once and goes back into its deck. Drawing it again renews its "
            "effect, and never doubles it. A void card does nothing.\nFor Tailwind and Dropped "
            "key, a die of 1-2 gives one square, 3-4 two and 5-6 three. Dropped key stops in "
            "front of the monsters. Neither a card nor an escape draws on the square where it "
            "ends.\nChocolate and Tired count for escapes and bonus moves too, and cancel each "
            "other out."
        ),
    ),
    Section(
        later("Reading the board"),
        later(
            "Each square that you can reach shows the chance that the next monster throw beats "
            "you there, and a warning sign if a monster is within six squares. Click a deck, or "
            "press C or P, to see what is in it.\nWith the house rule for rerolls, a monster may "
            "spend a token to throw again: K keeps the die and E rerolls it."
        ),
    ),
)
