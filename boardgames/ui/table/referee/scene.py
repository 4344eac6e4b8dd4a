"""The table while the referee has stopped the game."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.editing import TEXT_LIMIT
from boardgames.core.edits import BLANK, Choice, Form, referee_of, shown
from boardgames.core.errors import FileError, IllegalStepError, MalformedStepError
from boardgames.core.language import later, said, tr, tr_stored
from boardgames.core.match import NAME_LIMIT, Match
from boardgames.core.refusals import reason_of
from boardgames.core.rewind import branch
from boardgames.core.text import capital
from boardgames.session import commands
from boardgames.session.edit_draft import EditDraft, Slot
from boardgames.session.recess import Recess, shows_secrets
from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.files import safe_name
from boardgames.storage.user import saves
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, Panel, Widget
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_top, grid, inset
from boardgames.ui.table.arrangement import Panels
from boardgames.ui.table.board import Fact, Prompt
from boardgames.ui.table.follower import Follower
from boardgames.ui.table.panels.header import Header
from boardgames.ui.table.panels.sidebar import tool
from boardgames.ui.table.playback import Moves, Playback
from boardgames.ui.table.referee.marks import MOST_RINGED, Mark
from boardgames.ui.table.referee.rules import MidgameRules
from boardgames.ui.table.scene import TableScene
from boardgames.ui.toolkit import dialog
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.form import Numbers
from boardgames.ui.toolkit.sentence import Count, Part, pick, sentence_form

_NO_MOVES = later("play has stopped: choose Done to go on")
_SECRETS = later(
    "The referee sees every hand, order and hidden piece. All players are told that the referee "
    "has looked, and the game counts as edited."
)


def call_referee(follower: Follower) -> None:
    app, session = follower.playback.app, follower.session

    def begin() -> None:
        follower.attempt(lambda: app.push(RefereeScene(app, session)))

    if shows_secrets(session):
        choices = [
            dialog.Choice(tr("Keep playing")),
            dialog.Choice(tr("Show all"), begin, "whistle"),
        ]
        app.push(dialog.Dialog(app, tr("Show the secrets?"), _SECRETS, choices))
    else:
        begin()


class RefereeScene(TableScene):
    def __init__(self, app: App, session: Session) -> None:
        def refuse(wish: object) -> None:
            self.playback.refuse_out_of_turn()

        super().__init__(app)
        self._session, self.recess = session, Recess(session)
        self._forms = referee_of(self.recess.match.game).forms
        self._draft, self._numbers, self._typed = EditDraft(self._forms[0]), Numbers(self), ""
        moves = Moves(refuse, refuse, lambda: _NO_MOVES)
        self.playback = Playback(self, self.recess.seen, moves, lambda: None)
        self.playback.jump()
        self.playback.board.names_places = True
        self.focus_id = "form:0"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.recess.match.outcome:  # a guest has given up, or the end was redone
            self.app.pop()
        else:
            self._follow()

    def _follow(self) -> None:
        if self.playback.seen is not self.recess.seen:
            self.playback.seen = self.recess.seen
            self.playback.jump()

    def close(self) -> None:
        self.recess.close()

    def back(self) -> None:
        if self._draft.lift(self.recess.match.state):
            self.refresh()
        else:
            super().back()

    def _edit(self, text: str) -> bool:
        self._draft.lift(self.recess.match.state)
        try:
            self.recess.edit(text)
        except (IllegalStepError, MalformedStepError) as error:
            self.playback.refuse(reason_of(error))
            return False
        self.app.play_sound("slide")
        self._follow()
        return True

    def _send(self, command: commands.Command) -> None:
        self._session.send(command)
        self._follow()

    @property
    def _slots(self) -> list[Slot]:
        return self._draft.slots(self.recess.match.state)

    @property
    def _open_place(self) -> int | None:
        return next((n for n, slot in enumerate(self._slots) if not slot.chosen), None)

    def panels(self) -> Panels:
        header = Header(self._prompt, after=[Fact(tr("Referee"), theme.FOCUS)])
        return Panels(header, self._tools(), self._panel, marks=self._marks, scrolls=True)

    def _prompt(self) -> Prompt:
        then = tr("Then: {prompt}", prompt=self.playback.board.prompt().text)
        if (place := self._open_place) is None:
            return Prompt(tr("Apply it, or change its blanks"), then)
        blank, choices, _ = self._slots[place]
        return Prompt(
            tr("Pick {what}", what=blank.what) if choices else tr("There is nothing to pick"), then
        )

    def _marks(self, spots: Mapping[str, FRect]) -> Iterator[Widget]:
        slots, place = self._slots, self._open_place
        choices = () if place is None else slots[place].choices
        offered = {} if isinstance(choices, range) else {each.spot: each for each in choices}
        picked = {slot.chosen.spot: slot.chosen.caption for slot in slots if slot.chosen}
        names = self.playback.names
        for spot, rect in spots.items():
            if place is not None and spot in offered:
                point = partial(self._point_at, place, offered[spot])
                mark = Mark(
                    rect, f"mark:{spot}", point, spot in picked, len(offered) <= MOST_RINGED
                )
                mark.name = shown(offered[spot].caption, names)
                yield mark
            elif spot in picked:
                yield Mark(
                    rect, f"mark:{spot}", self.back, picked=True, name=shown(picked[spot], names)
                )

    def _point_at(self, place: int, choice: Choice) -> None:
        """Pointing at the sentence's last blank makes the edit."""
        self._draft.fill(place, choice.word)
        if place == len(self._draft.form.blanks) - 1:
            self._apply()

    def _apply(self) -> None:
        if text := self._draft.text(self.recess.match.state):
            self._edit(text)

    def _take_up(self, form: Form) -> None:
        self._draft = EditDraft(form)

    def _panel(self, side: FRect) -> list[Widget]:
        space, widgets = inset(side, 8), list[Widget]()
        widest = max(self.app.canvas.text_width(form.title, theme.LABEL) for form in self._forms)
        places = grid(space, len(self._forms), max(80, 0.85 * widest + 10), 28, 4)
        for number, (form, place) in enumerate(zip(self._forms, places, strict=True)):
            take_up, is_up = partial(self._take_up, form), form is self._draft.form
            button = Button(place, f"form:{number}", form.title, take_up, group="forms")
            button.kind, button.tip = "primary" if is_up else "plain", form.in_words
            widgets.append(button)
        cut_top(space, 6)
        widgets += sentence_form(self.app, self._numbers, space, self._sentence(), 2)
        place, ready = cut_top(space, 34, theme.GAP), self._open_place is None
        apply = Button(place, "apply", tr("Apply"), self._apply, icon="tick", enabled=ready)
        apply.keys = ("ctrl+return",)
        typed = TextField(cut_top(space, 34), "notation", self._typed, self._type, limit=TEXT_LIMIT)
        typed.placeholder, typed.on_enter = tr("Or type an edit"), self._enter
        box = cut_top(side, space.top + 8 - side.top, theme.GAP)
        return [Panel(box), *widgets, apply, typed]

    def _type(self, text: str) -> None:
        self._typed = text

    def _enter(self) -> None:
        if self._typed.strip() and self._edit(self._typed):
            self._typed = ""

    def _sentence(self) -> Iterator[Part]:
        first, *rest = tr_stored(self._draft.form.notation).split(BLANK)
        yield capital(first)
        names, open_place = self.playback.names, self._open_place
        for place, (blank, choices, chosen) in enumerate(self._slots):
            fill, name = partial(self._draft.fill, place), f"blank:{place}"
            if isinstance(choices, range):
                yield Count(name, chosen.value if chosen else 0, choices, fill)
            else:
                words = [(each.word, shown(each.caption, names)) for each in choices]
                listed = pick(name, chosen.word if chosen else "", words, fill)
                yield (
                    listed
                    if chosen
                    else listed._replace(text=said(blank.what), lit=place == open_place)
                )
            yield rest[place]

    def _tools(self) -> Sequence[Button]:
        app, state = self.app, self._session.state

        def rules() -> None:
            app.push(MidgameRules(app, self.recess))

        def lab() -> None:
            app.links.open_lab(app, self._position)

        undo = partial(self._send, commands.Undo(state.holder))
        redo = partial(self._send, commands.Redo())
        can_undo, can_redo = self.recess.can_undo, state.status.can_redo
        return (
            tool(
                "undo",
                tr("Undo", context="tool bar"),
                undo,
                ("u", "ctrl+z"),
                tr("Take back the last edit (U)"),
                can_undo,
            ),
            tool(
                "redo",
                tr("Redo", context="tool bar"),
                redo,
                ("y", "ctrl+y", "ctrl+shift+z"),
                tr("Redo (Y)"),
                can_redo,
            ),
            tool(
                "rules",
                tr("Rules", context="tool bar"),
                rules,
                ("f2",),
                tr("Change rules from here on (F2)"),
            ),
            tool(
                "share",
                tr("Save", context="tool bar"),
                self._ask_name,
                ("ctrl+s",),
                tr("Save this position (Ctrl+S)"),
            ),
            tool(
                "flask",
                tr("Lab", context="tool bar"),
                lab,
                ("f5",),
                tr("Let bots play on from here (F5)"),
            ),
            tool("play", tr("Done", context="tool bar"), app.pop, ("f6",), tr("Play on (F6)")),
        )

    @property
    def _position(self) -> Match:
        return branch(self.recess.match, len(self.recess.match.history))

    def _ask_name(self) -> None:
        field = dialog.Field(tr("It joins your saved games, with a copy to pass on."), NAME_LIMIT)
        self.app.push(dialog.TextDialog(self.app, tr("Name this position"), [field], self._save))

    def _save(self, name: str) -> None:
        position = self._position
        position.amend(position=name)
        try:
            record.save(position, saves.new_path(self.app.saves_folder, position.game.id))
        except FileError as error:
            self.app.warn(str(error))
        export(self.app, safe_name(name) + record.SUFFIX, record.encode(position))
