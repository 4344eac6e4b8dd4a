"""The pawns, markers, gas and cards as they stand on the screen, and how events move them."""

from collections.abc import Callable, Mapping
from math import pi, sin

from pygame import FRect, Vector2

from boardgames.core.language import tr
from boardgames.games.corridor import drawing
from boardgames.games.corridor.rules import events
from boardgames.games.corridor.rules.cards import OPPORTUNITY, Card
from boardgames.games.corridor.rules.effects import Deck, End
from boardgames.games.corridor.rules.position import Position, hand_of
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.scene.layout import Layout
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import Flight, card_rect
from boardgames.ui.drawing.layout import centred
from boardgames.ui.drawing.motion import Cue, Script, Tween, ease_out, linear

_CARD_HEIGHT = 300
_READING_SECONDS = 1.3


def survivor_pawn(drawn: events.CardDrawn | None, cards: Mapping[str, Card]) -> str:
    infected = drawn and not drawn.void_by and End("monsters") in cards[drawn.card].effects
    return drawing.INFECTED_PAWN if infected else drawing.SURVIVOR_PAWN


class CardPlaces:
    """Where cards fly from and to. The board keeps it up to date with the layout."""

    def __init__(self) -> None:
        self.area = self.last_card = FRect()
        self.decks: dict[Deck, FRect] = {}

    @property
    def on_show(self) -> FRect:
        return card_rect(self.area.center, min(_CARD_HEIGHT, self.area.height * 0.85))


class Stage:
    def __init__(self, position: Position, last_card: events.CardDrawn | None) -> None:
        self.last_card, self._cards = last_card, position.options.cards
        self._sprites = {m.seat: drawing.MONSTER_PAWNS[n] for n, m in enumerate(position.monsters)}
        self._places = {monster.seat: float(monster.square) for monster in position.monsters}
        self._markers = {monster.seat: float(monster.marker) for monster in position.monsters}
        self._gas = max(self._places.values(), default=0.0)
        self._survivor = position.survivor
        self.hands = [list(hand) for hand in position.hands]
        if position.survivor is not None:
            self._sprites[position.survivor] = survivor_pawn(last_card, self._cards)
            self._places[position.survivor] = position.square
        self._flight: Flight | None = None
        self._shout: tuple[int, str, str] | None = None  # over whose pawn, what, and its colour
        self._shouted = 0.0

    def animate(self, event: events.CorridorEvent, places: CardPlaces) -> Script:
        match event:
            case events.Moved(seat=seat, start=start, end=end):
                yield from self._hop(seat, start, end)
            case events.Used(seat=seat, die=die):
                self.hands[seat != self._survivor].remove(die)
                yield Cue("click")
            case events.Thrown(owner=seat, faces=faces, purpose="hand"):
                self.hands[seat != self._survivor] = hand_of([int(face) for face in faces])
            case events.HandsSwapped():
                self.hands.reverse()
                yield Cue("slide")
            case events.MarkerMoved(seat=seat, square=square):
                yield Cue("slide")
                yield Tween(0.4, _glide(self._markers, seat, square))
            case events.CardDrawn():
                yield from self._deal(event, places)
            case events.Overtook(seat=seat):
                yield from self._call_out(seat, tr("Overtaken!"), theme.DANGER, "alarm")
            case events.Escaped(seat=seat):
                yield from self._call_out(
                    seat, tr("Escaped!", context="corridor"), theme.GOOD, "good"
                )
            case events.TurnMissed(seat=seat):
                yield from self._call_out(seat, tr("Misses a turn"), theme.WARNING, "pass")
            case events.TookSwapped(seat=seat):
                yield from self._call_out(seat, tr("Swapped!"), theme.ACCENT, "slide")
            case events.Rerolled(seat=seat) | events.Thrown(owner=seat, purpose="again"):
                yield from self._call_out(
                    seat, tr("Reroll", context="corridor effect"), theme.WARNING, "click"
                )

    def _hop(self, seat: int, start: int, end: int) -> Script:
        step = 1 if end > start else -1
        for square in range(start + step, end + step, step):
            yield Tween(0.16, _glide(self._places, seat, square), linear)
            yield Cue("hop" if seat == self._survivor else "stomp")
        if seat != self._survivor and end > self._gas:
            behind = self._gas
            yield Tween(0.35, lambda share: setattr(self, "_gas", behind + (end - behind) * share))

    def _call_out(self, seat: int, text: str, colour: str, sound: str) -> Script:
        self._shout = seat, text, colour
        yield Cue(sound)
        yield Tween(0.25, lambda share: setattr(self, "_shouted", share), ease_out)
        yield Tween(0.45)
        self._shout = None

    def _deal(self, drawn: events.CardDrawn, places: CardPlaces) -> Script:
        face = art.card_face(self._cards[drawn.card], void=bool(drawn.void_by))
        flight = self._flight = Flight(
            f"corridor/back-{drawn.deck}", face, places.decks[drawn.deck]
        )
        yield from flight.fly(places.on_show)
        yield from flight.flip()
        if self._survivor is not None:
            self._sprites[self._survivor] = survivor_pawn(drawn, self._cards)
        yield Cue(
            "good"
            if (self._cards[drawn.card].kind == OPPORTUNITY) != bool(drawn.void_by)
            else "bad"
        )
        yield Tween(_READING_SECONDS)
        yield from flight.fly(places.last_card, 0.3)
        self._flight, self.last_card = None, drawn

    def paint_gas(self, canvas: Canvas, layout: Layout, clock: float) -> None:
        art.paint_gas(canvas, layout, self._gas, clock)

    def paint_pawns(self, canvas: Canvas, layout: Layout, active: int | None) -> None:
        for seat, place in self._places.items():
            together = [other for other, there in self._places.items() if there == place]
            aside = (together.index(seat) - (len(together) - 1) / 2) * layout.cell * 0.4
            ground = layout.point(place) + Vector2(aside, layout.cell * 0.05)
            if seat == active:
                canvas.sprite("glow", ground, layout.cell * 1.25, "#ffffff", 0.35)
            size = layout.cell * (0.88 if len(together) == 1 else 0.7)
            art.paint_pawn(canvas, self._sprites[seat], ground, size, sin(place % 1 * pi))
        for index, place in enumerate(self._markers.values()):
            corner = Vector2(0.33, -0.3 + 0.3 * index) * layout.cell
            canvas.sprite(drawing.MARKERS[index], layout.point(place) + corner, layout.cell * 0.3)

    def paint_above(self, canvas: Canvas, layout: Layout, places: CardPlaces) -> None:
        if self._shout:
            seat, text, colour = self._shout
            bubble = centred(places.area, canvas.text_width(text, theme.LABEL) + 22, 28)
            bubble.center = layout.point(self._places[seat]) - Vector2(
                0, layout.cell * 0.75 * self._shouted
            )
            bubble.clamp_ip(places.area)
            canvas.box(bubble, colour, radius=14)
            canvas.text(text, bubble, theme.LABEL.tinted(theme.INK), "centre")
        if self._flight:
            self._flight.draw(canvas, places.on_show.height)


def _glide(places: dict[int, float], seat: int, to: float) -> Callable[[float], None]:
    start = places[seat]
    return lambda share: places.__setitem__(seat, start + (to - start) * share)
