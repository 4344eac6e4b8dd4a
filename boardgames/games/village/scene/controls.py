"""Giving orders: picks on the map, Submit and Run."""

from boardgames.core.language import tr
from boardgames.core.text import prose
from boardgames.games.village.rules.actions import ACTIONS_OF
from boardgames.games.village.scene.draft import Draft
from boardgames.games.village.scene.missions import Mission
from boardgames.games.village.scene.run import Run
from boardgames.games.village.text import missions as words
from boardgames.games.village.text.prompts import may_not_enter
from boardgames.ui.table.board import Table

SUBMIT, RUN = "submit", "run"


def place_id(place: str) -> str:
    return f"place:{place}"


class OrderControls:
    """One side's controls for one showing of the table. `is_open` while it may order."""

    def __init__(self, table: Table, draft: Draft, run: Run, is_open: bool) -> None:
        self.table, self.draft, self.run, self.is_open = table, draft, run, is_open
        self.selected: str | None = None  # the piece in hand
        self.ordered = ""  # the piece that was last sent somewhere
        self.mode = "job"  # of `words.MODES`
        self._pieces = draft.view.own.pieces
        self._warned: dict[str, str] = {}

    def select(self, name: str) -> None:
        """A piece that is busy or out of action can be told what to do next."""
        if not self.is_open:
            self.table.refuse_out_of_turn()
            return
        self.selected, self.mode = name, "job"
        self.table.focus_id = place_id(self._pieces[name].place)
        self.table.play_sound("click")

    def choose_mode(self, mode: str) -> None:
        self.mode = mode
        self.table.play_sound("click")

    def mission_to(self, name: str, place: str) -> Mission:
        if self.mode == "move":
            return Mission(place)
        return self.draft.pilot.mission_to(name, place, repeats=self.mode == "repeat")

    def pick_counter(self, name: str) -> None:
        """With another piece in hand, a counter stands for its place, if that piece can use it."""
        pieces, selected = self._pieces, self.selected
        if selected and (
            name == selected
            or pieces[name].place != pieces[selected].place
            or set(self.draft.view.menu(selected)) & set(ACTIONS_OF[selected])
        ):
            self.pick_place(pieces[name].place)
        else:
            self.select(name)

    def pick_place(self, place: str) -> None:
        name = self.selected
        if not self.is_open:
            self.table.refuse_out_of_turn()
        elif name is None:
            self.table.refuse(tr("first pick a piece: click it, or press 1, 2 or 3"))
        elif not self.draft.land.may_enter(name, place):
            self.table.refuse(may_not_enter(name, place))
        else:
            self.send(name, self.mission_to(name, place))

    def send(self, name: str, mission: Mission) -> None:
        self.draft.send(name, mission)
        self._done(name)

    def give(self, name: str, order: str) -> None:
        self.draft.give(name, order)
        self._done(name)

    def _done(self, name: str) -> None:
        self.selected, self.ordered, self.table.focus_id = None, name, SUBMIT
        self.table.play_sound("click")

    def submit(self) -> None:
        if self._goes_ahead(tr("Submit again to go ahead")):
            self.table.submit(self.draft.action())

    def start_run(self) -> None:
        if not self.draft.missions and len(self.draft.orders) == len(self._pieces):
            self.table.refuse(words.NO_ORDERS_TO_RUN)
        elif self._goes_ahead(tr("Run again to go ahead")):
            self.selected, self.ordered, self.table.focus_id = None, "", SUBMIT
            self.run.start()

    def _goes_ahead(self, advice: str) -> bool:
        """Orders that are bound to go wrong need a second press."""
        warnings, known = self.draft.warnings(), self._warned
        self._warned = warnings
        if warnings and warnings != known:
            told = (words.warned(name, text) for name, text in warnings.items())
            self.table.refuse(prose(*told, advice))
        return not warnings or warnings == known
