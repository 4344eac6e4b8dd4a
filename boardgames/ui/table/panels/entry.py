"""Table mode: asking what the real dice or the real deck gave."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from pygame import FRect

from boardgames.core.chance import TOTAL, Draw, Throw
from boardgames.core.language import plural, tr
from boardgames.core.text import listing, prose, quote, sentence
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import ASPECT, CardFace, card_rect, draw_card
from boardgames.ui.drawing.dice import FaceSprite, draw_face
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_right, cut_top, inset

HANDFUL = 3  # from this many dice on, a total is quicker than the faces
GROUP = "entry"
_CARD_KEYS = "1234567890"


class DiceEntry:
    """Collects one key or click a die, or the digits of a total, and then reports the result."""

    def __init__(
        self,
        throw: Throw,
        face_sprite: FaceSprite,
        report: Callable[[str], None],
        refuse: Callable[[str], None],
    ) -> None:
        self._throw, self._face_sprite = throw, face_sprite
        self._report, self._refuse = report, refuse
        self._by_total = throw.summed and (len(throw.dice) >= HANDFUL or len(throw.dice[0]) > 9)
        self._typed: list[str] = []

    @property
    def instruction(self) -> str:
        dice = self._throw.dice
        if self._by_total and dice[1:]:
            return plural(
                "Throw {n} die, type its total and press Enter.",
                "Throw {n} dice, type their total and press Enter.",
                len(dice),
            )
        if self._by_total:
            return tr("Throw the die, type its number and press Enter.")
        faces = listing(dict.fromkeys(face for die in dice for face in die), "or")
        if dice[1:]:
            how = tr("Throw for real, then click or type each die in turn: {faces}.", faces=faces)
        else:
            how = tr("Throw for real, then click or type what came up: {faces}.", faces=faces)
        return prose(how, tr("Backspace takes a slip back."))

    def on_key(self, key: str) -> bool:
        """Take a key that is meant for the dice, and say whether it was."""
        if key == "backspace" and self._typed:
            self._take_back()
        elif key.isdecimal() or any(key.upper() in die for die in self._throw.dice):
            self._type(key.upper())
        else:
            return False
        return True

    def _take_back(self) -> None:
        del self._typed[-1:]

    def _type(self, key: str) -> None:
        if self._by_total:
            self._typed = [*self._typed, key][-3:]
            return
        die = self._throw.dice[len(self._typed)]
        if key not in die:
            self._refuse(
                tr(
                    "this die shows {faces}, never {key}",
                    faces=listing(dict.fromkeys(die), "or"),
                    key=quote(key),
                )
            )
            return
        self._typed.append(key)
        if len(self._typed) == len(self._throw.dice):
            self._finish(self._throw.write(tuple(self._typed)))

    def _finish(self, result: str) -> None:
        self._typed = []
        self._report(result)

    def build(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect, theme.PANEL, theme.ACCENT)
        space, count = inset(rect, 10), len(self._throw.dice)
        line = cut_top(space, 30, 6)
        if self._by_total:
            yield from self._keypad(line, space)
            return
        if self._typed:
            yield self._take_back_button(line)
        for face in reversed(self._typed):
            yield Picture(cut_right(line, 24, 4), partial(self._paint_die, face))
        title = (
            tr("Die {number} of {count}", number=len(self._typed) + 1, count=count)
            if count > 1
            else tr("What came up?")
        )
        yield Label(line, title, theme.LABEL)
        faces = list(dict.fromkeys(self._throw.dice[len(self._typed)]))
        for face, cell in zip(faces, columns(space, len(faces), 2), strict=True):
            paint, choose = partial(self._paint_face, face), partial(self._type, face)
            # Two dice may show the same, but a double click must not begin the next throw.
            yield Hotspot(
                cell, f"face:{face}", paint, choose, group=GROUP, repeats=bool(self._typed)
            )

    def _take_back_button(self, line: FRect) -> Button:
        place = cut_right(line, 34, 6)
        return Button(place, "take back", "", self._take_back, icon="undo", name=tr("Take back"))

    def _paint_face(self, face: str, canvas: Canvas, rect: FRect, hovered: bool) -> None:
        if hovered:
            canvas.box(rect, theme.HOVER)
        space = inset(rect, 3)
        canvas.text(face, cut_bottom(space, 18), theme.CAPTION, "centre")
        self._paint_die(face, canvas, space)

    def _paint_die(self, face: str, canvas: Canvas, rect: FRect) -> None:
        draw_face(canvas, face, self._face_sprite(face), rect.center, min(48, *rect.size))

    def _keypad(self, line: FRect, space: FRect) -> Iterator[Widget]:
        total = "".join(self._typed)
        enter = partial(self._finish, f"{TOTAL} {total}")
        yield Button(
            cut_right(line, 52, 4),
            "enter",
            tr("OK"),
            enter,
            kind="primary",
            keys=("return",),
            enabled=bool(total),
        )
        yield self._take_back_button(line)
        yield Label(line, tr("Total: {total}", total=total or "?"), theme.LABEL)
        for digits in ("12345", "67890"):
            row = cut_top(space, (space.height - 4) / 2 if digits == "12345" else space.height, 4)
            for digit, cell in zip(digits, columns(row, len(digits), 4), strict=True):
                choose = partial(self._type, digit)
                yield Button(cell, f"digit:{digit}", digit, choose, group=GROUP, repeats=True)


def card_picker(
    area: FRect, draw: Draw, face_of: Callable[[str], CardFace], report: Callable[[str], None]
) -> Iterator[Widget]:
    """Every card that the draw can give, laid out over the board."""
    cards = [card for card, copies in draw.cards if copies]
    room = inset(area, 28)

    def height_in(rows: int) -> float:
        return min(
            230, room.height / rows - 28, (room.width / ceil(len(cards) / rows) - 10) / ASPECT
        )

    rows = max(range(1, len(cards) + 1), key=height_in)
    across, height = ceil(len(cards) / rows), height_in(rows)
    space = centred(room, across * (height * ASPECT + 10), rows * (height + 28))
    yield Panel(space.inflate(24, 20), theme.PANEL, theme.ACCENT)
    cells = [cell for _ in range(rows) for cell in columns(cut_top(space, height + 28), across, 0)]
    for index, (card, cell) in enumerate(zip(cards, cells, strict=False)):
        key, face = _CARD_KEYS[index : index + 1], face_of(card)
        paint = partial(_paint_choice, face, key, height)
        choose, tip = partial(report, draw.write((card,))), prose(sentence(face.title), face.text)
        yield Hotspot(cell, f"card:{card}", paint, choose, keys=tuple(key), tip=tip, group=GROUP)


def _paint_choice(
    face: CardFace, key: str, height: float, canvas: Canvas, cell: FRect, hovered: bool
) -> None:
    if hovered:
        canvas.box(cell, theme.HOVER)
    draw_card(canvas, face, card_rect((cell.centerx, cell.top + 4 + height / 2), height))
    canvas.label(key, (cell.centerx, cell.bottom - 12), theme.LABEL.tinted(theme.ACCENT))
