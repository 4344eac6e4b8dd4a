"""C1 on the screen: each seat's two dice, any tie-break, and who runs."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from boardgames.core.language import tr, tr_stored
from boardgames.games.corridor import drawing
from boardgames.games.corridor.rules import events
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.text.names import SURVIVOR, monster_title
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.dice import pip_face
from boardgames.ui.drawing.layout import centred, columns, cut_top, inset
from boardgames.ui.drawing.motion import Cue, Script, Tween


class RoleThrows:
    def __init__(self, players: int, past: Iterable[events.CorridorEvent]) -> None:
        self._dice: list[list[str]] = [[] for _ in range(players)]
        self._contenders = tuple(range(players))
        self._tie_breaks = 0
        self._survivor: int | None = None
        for event in past:
            self._take(event)

    def _take(self, event: events.CorridorEvent) -> None:
        match event:
            case events.Thrown(purpose="roles", owner=seat, faces=faces):
                self._dice[seat] += faces
            case events.RolesTied(seats=seats):
                self._contenders, self._tie_breaks = seats, self._tie_breaks + 1
                for seat in seats:
                    self._dice[seat] = []
            case events.RolesSet(survivor=seat):
                self._survivor = seat

    def animate(self, event: events.CorridorEvent) -> Script:
        if isinstance(event, events.RolesTied):
            yield Cue("pass")
            yield Tween(1.0)
        self._take(event)
        if isinstance(event, events.RolesSet):
            yield Cue("good")
            yield Tween(1.8)

    def paint(self, canvas: Canvas, area: FRect, names: Sequence[str]) -> None:
        box = centred(area, 190 * len(names) + 40, 272)
        canvas.box(box, theme.PANEL, theme.FAINT)
        space = inset(box, 16, 10)
        if self._survivor is not None:
            title = tr("Run!")
        else:
            title = tr("A tie: throw again") if self._tie_breaks else tr("The highest sum survives")
        canvas.text(title, cut_top(space, 36, 4), theme.HEADING, "centre")
        for seat, column in enumerate(columns(space, len(names))):
            sprite, role, colour = self._part(seat)
            canvas.sprite(sprite, cut_top(column, 84).center, 84)
            canvas.text(names[seat], cut_top(column, 26), theme.LABEL, "centre")
            canvas.text(role, cut_top(column, 20, 8), theme.CAPTION.tinted(colour), "centre")
            dice = self._dice[seat]
            for index, cell in enumerate(columns(centred(cut_top(column, 42, 2), 92, 42), 2)):
                if index < len(dice):
                    canvas.sprite(pip_face(dice[index]), cell.center, 42)
                else:
                    canvas.box(cell, theme.BACKGROUND, theme.EDGE, radius=6)
            if len(dice) == 2:
                canvas.text(str(sum(map(int, dice))), column, theme.HEADING, "centre")

    def _part(self, seat: int) -> tuple[str, str, str]:
        monster = monster_title(0, 2).upper()
        if self._survivor is None:
            return (
                "corridor/pawn-unknown",
                "" if seat in self._contenders else monster,
                theme.MUTED,
            )
        after = (seat - self._survivor) % len(self._dice)
        if not after:
            return drawing.SURVIVOR_PAWN, tr_stored(SURVIVOR).upper(), art.SURVIVOR_COLOUR
        return drawing.MONSTER_PAWNS[after - 1], monster, art.MONSTER_COLOURS[after - 1]
