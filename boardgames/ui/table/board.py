"""What a game gives the table frame, and what the frame gives back."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from pygame import FRect, Vector2

from boardgames.core.game import Action, ActionT, Game, ViewT
from boardgames.core.language import tr
from boardgames.core.match import Seat
from boardgames.ui.controls.widgets import Control, Widget, Zone
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.dice import FaceSprite, pip_face
from boardgames.ui.drawing.motion import Script
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Scene

BOARD_GROUP = "board"
_LAST_MINUTE = 60


class Prompt(NamedTuple):
    """Whose turn it is and what to do, and a quieter line that teaches."""

    text: str
    detail: str = ""


class Status(NamedTuple):
    """A card in the side bar: a player, or anything else that players must watch."""

    sprite: str
    name: str
    role: str
    detail: str
    colour: str
    active: bool = False
    tip: str = ""


class Fact(NamedTuple):
    """A badge beside the prompt line."""

    text: str
    colour: str = theme.MUTED
    tip: str = ""


def clock_fact(seconds: int, out_of: int, paused: bool = False) -> Fact:
    text = f"{seconds // 60}:{seconds % 60:02}"
    whole = f"{out_of // 60}:{out_of % 60:02}"
    tip = tr("The time that is left, of {time}. The rules say what follows.", time=whole)
    if paused:
        return Fact(tr("Paused at {time}", time=text), theme.FOCUS, tip)
    if seconds <= (_LAST_MINUTE if out_of > _LAST_MINUTE else out_of / 4):
        return Fact(tr("Only {time} left!", time=text), theme.DANGER, tip)
    return Fact(tr("{time} left", time=text), theme.TEXT, tip)


class Table(Protocol):
    """The frame, as a board sees it."""

    app: App
    focus_id: str

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def options(self) -> Any:
        """The game's options, with their content."""

    @property
    def pointed_id(self) -> str: ...

    @property
    def pointed_event(self) -> Any:
        """The event whose line in the log is pointed at, or None."""

    @property
    def clock(self) -> float:
        """Seconds for ambient motion. They stand still while the table is at rest."""

    def submit(self, action: Action) -> None:
        """Play an action for the seat to move. If the rules refuse it, the frame says why."""

    def delegate(self, lasts: Callable[[Any], bool]) -> None:
        """Let a bot choose for the seat to move, for as long as its view `lasts`."""

    def refuse(self, reason: str) -> None: ...

    def refuse_out_of_turn(self) -> None:
        """Say why the board takes no choice now."""

    def play_sound(self, name: str) -> None: ...


class Board(ABC, Generic[ActionT, ViewT]):
    """Draws one game, maps input to actions and animates events. It holds no rule."""

    names_places = False  # people go by what places are called: in a lesson, or at a real table
    names_pieces = False  # the words beside it speak of pieces by their numbers
    subject: int | None = None  # the piece that those words are about
    has_rivals = False  # other people play, who could read something from the pace of moves

    def __init__(self, table: Table) -> None:
        self.table = table

    @abstractmethod
    def show(self, view: ViewT, actions: Sequence[ActionT]) -> None:
        """Stand exactly as `view` says. `actions` is empty unless a person is to choose."""

    @abstractmethod
    def animate(self, event: Any) -> Script:
        """Move what is shown on by one event. For a throw, the tray has already tumbled."""

    def settle(self, view: ViewT) -> Script:
        """Any last motion after a step's events, on the way to standing as `view` says."""
        yield from ()

    @abstractmethod
    def build(self, window: FRect, area: FRect) -> Iterable[Widget]:
        """A backdrop for the whole `window`, and the board within `area`.

        What moves during an animation belongs in a `Picture` that is `live`.
        """

    @abstractmethod
    def prompt(self) -> Prompt:
        """What the game waits for; not asked once it is over."""

    @abstractmethod
    def statuses(self) -> Sequence[Status]: ...

    def facts(self) -> Sequence[Fact]:
        return ()

    def describe(self, spot: str) -> str:
        """For a screen reader: what stands on a spot, and what picking it does."""
        return ""

    @abstractmethod
    def suggest(self, action: ActionT) -> str:
        """Mark a hint's action, and return the id of the spot to start from."""

    @abstractmethod
    def first_spot(self) -> str:
        """The id of the spot that takes the keyboard's focus when a choice is due."""

    def draft(self) -> ActionT:
        """What has been selected so far. Needed only where each seat has a clock of its own."""
        raise NotImplementedError

    def standing_action(self) -> ActionT | None:
        """What the person has asked to be played for them now, without another click."""
        return None

    def interrupt(self) -> bool:
        """Stop giving standing actions, and say whether it was giving any."""
        return False

    def card_face(self, card: str) -> CardFace:
        """A card that the awaited draw can give. Needed only in a game with draws."""
        raise NotImplementedError

    @property
    def haste(self) -> float:
        """How much faster than usual the coming step should play out."""
        return 1.0

    def tray_buttons(self, rect: FRect) -> Iterable[Widget]:
        """Choices about the dice that lie in the tray, to stand under them."""
        return ()

    def side_panel(self, side: FRect) -> Iterable[Widget]:
        """Widgets cut from the side bar, above the tray."""
        return ()

    def wing(self, rect: FRect) -> Iterable[Widget]:
        """Widgets that fill the column under the prompt. Needed only with `Presentation.wings`."""
        return ()

    def spots(self) -> Mapping[str, FRect]:
        """Where the last `build` put each thing that a referee's `Choice.spot` can name.

        Places come first, and pieces that stand on them later.
        """
        return {}

    def cancel(self) -> bool:
        """Drop a half-made choice, and say whether there was one."""
        return False


def back_ring(canvas: Canvas, rect: FRect) -> None:
    """A dark band under the focus ring, which a pale board would swallow."""
    canvas.box(rect.inflate(10, 10), None, theme.INK, radius=theme.RADIUS + 5, edge_width=6)


@dataclass(eq=False)
class Tile(Zone):
    """A place on a board that can be picked.

    A tip hides the places beside its own. So a tile has none while it is one of several lit
    choices, and no tile has one while a choice is half made.
    """

    role = "place"

    def __post_init__(self) -> None:
        self.group = BOARD_GROUP

    @property
    def purpose(self) -> str:
        """A place that nothing names goes by its number or its coordinates."""
        numbers = re.search(r"-?\d[-,\d]*$", self.id)
        return super().purpose or (tr("Place {number}", number=numbers[0]) if numbers else "")

    def draw_focus(self, canvas: Canvas) -> None:
        back_ring(canvas, self.rect)
        super().draw_focus(canvas)


@dataclass(eq=False)
class Spot(Tile):
    """A round tile."""

    def contains(self, point: Vector2) -> bool:
        return point.distance_to(self.rect.center) <= self.rect.width / 2

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.sprite("cursor", self.rect.center, self.rect.width * 1.15, theme.FOCUS)


@dataclass(eq=False)
class Legend(Control):
    """Something on show that only explains itself. Tab stops once for all of a board's."""

    takes_focus = False
    role = "note"

    def __post_init__(self) -> None:
        self.group = self.group or "legend"

    def draw_focus(self, canvas: Canvas) -> None:
        back_ring(canvas, self.rect)
        super().draw_focus(canvas)


@dataclass(eq=False)
class TileLegend(Tile):
    """A legend that lies among the tiles, and leaves them the mouse: it is for the keys."""

    on_press: Callable[[], object] = lambda: None

    def __post_init__(self) -> None:
        self.group = "legend"

    def contains(self, point: Vector2) -> bool:
        return False


class Section(NamedTuple):
    """A part of the rules for players, perhaps with a picture beside it."""

    heading: str
    text: str
    picture: Callable[[Canvas, FRect], None] | None = None


class SeatDraw(NamedTuple):
    """A game's own way to decide who sits where, staged before the first step."""

    caption: str
    scene: Callable[[App, Sequence[Seat], Callable[[Sequence[Seat]], None]], Scene]


class Chapters(NamedTuple):
    """What is shown between a game and its sequel."""

    briefing: Callable[[Any], Section]  # of some options: a line of story, and then facts
    face: Callable[[Any, Any], CardFace]  # (a gift's card, the options that hold it)


@dataclass(frozen=True)
class Presentation:
    """All that the app needs to show a game: `SCENE` in the game's `scene` module."""

    board: Callable[[Table], Board[Any, Any]]
    paint_cover: Callable[[Canvas, FRect], None]
    rules: Sequence[Section]
    keys: Sequence[tuple[str, str]] = ()  # that no control declares, and what each does
    face_sprite: FaceSprite = pip_face
    has_dice: bool = True
    has_cards: bool = False
    wings: bool = False  # a tall board takes the window's height, with a column on either side
    pause_share: float = 1.0  # of the bots' pause, for a game of many small moves
    marks_log: bool = False  # whether its board shows what a pointed line of the log speaks of
    seat_draw: SeatDraw | None = None
    chapters: Chapters | None = None
    story: Callable[[Any], Section | None] = lambda options: None  # it heads the rules page


def presentation_of(game: Game) -> Presentation:
    found: Presentation = game.part("scene")
    return found
