"""Dorm Escape's rules for players, with pictures drawn by the board's own code."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from boardgames.games.corridor import look
from boardgames.games.corridor.cards import CARDS, OPPORTUNITY, PUNISHMENT
from boardgames.games.corridor.options import CorridorOptions
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.scene.plan import Plan
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.layout import inset
from boardgames.ui.table.board import Section

Painter = Callable[[Canvas, FRect], None]


def _scene(
    survivor: int, monsters: Sequence[int], lit: Sequence[int] = (), cells: float = 5
) -> Painter:
    """A close-up of the standard corridor, `cells` squares high or wide, around its pawns."""

    def paint(canvas: Canvas) -> None:
        options, zoom = CorridorOptions(), min(canvas.area.size) / cells * 2.4
        whole = FRect(0, 0, 13.3 * zoom / 2, 7.2 * zoom / 2)
        places = [Plan(options.door, whole).point(square) for square in (survivor, *monsters, *lit)]
        middle = sum(places, Vector2()) / len(places)
        plan = Plan(options.door, whole.move(Vector2(canvas.area.center) - middle))
        art.paint_floor(canvas, plan, options)
        art.paint_gas(canvas, plan, min(monsters), clock=0)
        for square in lit:
            canvas.box(inset(plan.squares[square], 2), None, theme.ACCENT, radius=5, edge_width=3)
        pawns = zip((look.SURVIVOR_PAWN, *look.MONSTER_PAWNS), (survivor, *monsters), strict=False)
        for sprite, square in pawns:
            art.paint_pawn(canvas, sprite, plan.point(square), plan.cell * 0.92)

    return lambda canvas, rect: canvas.layer(paint, rect, paint)


def _cards(kind: str) -> list[str]:
    return [name for name, card in CARDS.items() if card.kind == kind]


def _fan(kind: str) -> Painter:
    def paint(canvas: Canvas, rect: FRect) -> None:
        for index, name in enumerate(_cards(kind)):
            across, down = (index * 2 % 6 + 1 + index // 3) / 6, 0.25 + 0.5 * (index // 3)
            centre = rect.left + across * rect.width, rect.top + down * rect.height
            canvas.sprite(art.card_face(name).picture, centre, rect.width / 3 - 6)

    return paint


def _listed(kind: str) -> str:
    return "\n".join(f"{CARDS[name].title}: {CARDS[name].effect}" for name in _cards(kind))


paint_cover = _scene(survivor=22, monsters=(21, 20), cells=4.2)

RULES = (
    Section(
        "The chase",
        "A strange box has let a virus loose in the dormitory. Everyone throws two dice: the "
        "highest sum is the survivor, and the others become monsters, who win or lose together.\n"
        "The survivor starts six squares ahead and wins by reaching the door. In each round the "
        "survivor moves first, then each monster. After 20 minutes the building is sealed.",
        _scene(survivor=52, monsters=(50,), lit=(54,)),
    ),
    Section(
        "The survivor runs",
        "Throw a die and take exactly that many steps, forward, back or a mix of both. You must "
        "end in front of every monster.\n"
        "Ending on a gold square draws a corridor card, which usually helps. Each square that you "
        "can reach shows the chance that the next monster throw beats you there, and a warning "
        "sign if a monster is within six squares.",
        _scene(survivor=20, monsters=(17,), lit=(18, 22)),
    ),
    Section(
        "The monsters follow",
        "A monster throws a die and goes forward. If it lands on the survivor, the monsters win.\n"
        "If it lands beyond, the survivor must throw enough to get in front again, and then makes "
        "a bonus move. A failed escape loses, and so does a third overtake by one monster.\n"
        "Whenever a monster is 8 squares past its marker (12 with two monsters), it moves the "
        "marker up and draws a penalty card, which is always a punishment.",
        _scene(survivor=20, monsters=(22,), lit=(23,)),
    ),
    Section("Opportunities", _listed(OPPORTUNITY), _fan(OPPORTUNITY)),
    Section("Punishments", _listed(PUNISHMENT), _fan(PUNISHMENT)),
    Section(
        "More about cards",
        "A card works at once and goes back into its deck. Drawing it again renews its effect, and "
        "never doubles it. Click a deck, or press C or P, to see what is in it.\n"
        "With the house rule for rerolls, a monster may spend a token to throw again: K keeps the "
        "die and E rerolls it.",
    ),
)
