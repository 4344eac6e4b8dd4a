"""Making the folder that a teacher puts beside the executable."""

from collections.abc import Iterator, Mapping
from functools import partial
from operator import setitem
from typing import Any

from pygame import FRect

from boardgames.core.errors import BoardgamesError
from boardgames.core.game import Game
from boardgames.core.language import later, tr
from boardgames.core.options import Option, Switch, Value
from boardgames.games import registry
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.house_rules_form import HouseRulesForm
from boardgames.storage import files, languages
from boardgames.storage.user import challenges, classroom
from boardgames.storage.user.classroom import Classroom
from boardgames.ui.controls.widgets import Button, Chip, Widget, flowed
from boardgames.ui.dialogs.exports import export, show
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned, heading, option_rows
from boardgames.ui.toolkit.page import Page

_HOME = "", False  # what the app opens with: a game, and whether its lesson
_SWITCHES = (
    Option("sound", False, Switch(later("Sound"), later("Off: thirty laptops stay silent."))),
    Option("music", False, Switch(later("Music"), later("It plays only if the sound is on too."))),
    Option(
        "progress",
        True,
        Switch(later("Progress"), later("Off: no players, rivals, challenges or campaign.")),
    ),
    Option(
        "packs", True, Switch(later("My workshop"), later("Your designs and challenges go along."))
    ),
    Option(
        "portable",
        False,
        Switch(
            later("Save beside the app"), later("For USB sticks, and for profiles that are wiped.")
        ),
    ),
)


class TeacherScreen(Page):
    title = later("Hand it to a class")
    widest = 800

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "save"
        self._games = list(registry.GAMES.values())
        self._shown = {game.id for game in self._games}
        self._rules = {game.id: HouseRules(app, game) for game in self._games}
        self._switches: dict[str, Value] = {option.name: option.default for option in _SWITCHES}
        self._picked: dict[str, Any] = {
            "opening": _HOME,
            "language": app.languages.code_of(app.classroom.language),
        }

    @property
    def _chosen(self) -> list[Game]:
        return [game for game in self._games if game.id in self._shown]

    @property
    def _openings(self) -> dict[tuple[str, bool], str]:
        openings = {_HOME: tr("The home screen")}
        for game in self._chosen:
            openings[game.id, True] = tr("The lesson of {game}", game=game.title)
            openings[game.id, False] = tr("A new game of {game}", game=game.title)
        return openings

    def _toggle(self, game: Game) -> None:
        self._shown ^= {game.id}
        if self._picked["opening"] not in self._openings:
            self._picked["opening"] = _HOME

    def _save(self) -> None:
        app, rules = self.app, [self._rules[game.id] for game in self._chosen]
        folder = files.unused_path(app.exports_folder / tr("For the class")) / files.CLASS_FOLDER
        games = tuple(game.id for game in self._chosen)
        sound, music = bool(self._switches["sound"]), bool(self._switches["music"])
        (opens, lesson), language = self._picked["opening"], self._picked["language"]
        progress = bool(self._switches["progress"])
        chosen = Classroom(folder, games, sound, opens, lesson, music, progress, language)
        try:
            packs = {
                each.game.id + each.finder.suffix: pack
                for each in rules
                if self._switches["packs"] and (pack := each.finder.own_pack())
            }
            own = [each for each in app.shelf.own() if each.game in games]
            if own and self._switches["packs"]:
                packs[f"class{challenges.SUFFIX}"] = challenges.encode(own)
            picked = [each.picked for each in rules if each.picked]
            classroom.write(
                folder,
                chosen,
                picked,
                packs,
                portable=bool(self._switches["portable"]),
                translations=app.languages.files.values(),
            )
        except BoardgamesError as error:
            app.warn(str(error))
            return
        text = tr(
            "Put the folder “{name}” beside the program on each laptop or stick, and keep its "
            "name. It is in {place}",
            name=folder.name,
            place=folder.parent,
        )
        choices = [
            Choice(tr("OK"), kind="primary"),
            Choice(tr("Show the folder"), partial(show, app, folder.parent), "folder"),
        ]
        app.push(Dialog(app, tr("The class folder is saved"), text, choices))

    def tools(self, header: FRect) -> Iterator[Widget]:
        text = tr("Add a language")
        place = cut_right(header, self.app.canvas.text_width(text, theme.LABEL) + 60)
        yield Button(place, "translate", text, self._explain_translating, icon="page")

    def _explain_translating(self) -> None:
        app, text = (
            self.app,
            tr(
                "Save the file of our sentences, and fill it in with Poedit or a text editor; "
                "what you leave out stays English. Name it by its language’s code, such as fr.po, "
                "and open it here. It then goes into each class folder that you save."
            ),
        )
        save = partial(export, app, "boardgames.pot", languages.TEMPLATE.read_bytes())
        pick = FilePicker(app, tr("Open a translation"), [languages.SUFFIX], app.take_translation)
        choices = [
            Choice(tr("Save the file"), save, "page", kind="primary"),
            Choice(tr("Open a translation"), partial(app.push, pick), "import"),
            Choice(tr("Cancel")),
        ]
        app.push(Dialog(app, tr("Add a language"), text, choices))

    def content(self, area: FRect) -> Iterator[Widget]:
        place = cut_right(cut_bottom(area, 44, 10), 250)
        yield from self.panel("form", area, self._form)
        text, ready = tr("Save the class folder"), bool(self._shown)
        yield Button(place, "save", text, self._save, icon="folder", kind="primary", enabled=ready)

    def _form(self, space: FRect) -> Iterator[Widget]:
        yield heading(space, tr("Games, and their house rules"))
        note = tr("House rules that you have saved in a game’s set-up are in these lists.")
        yield flowed(self.app.canvas, space, note, theme.NOTE, gap=theme.GAP)
        for game in self._games:
            row, shown = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP), game.id in self._shown
            place, toggle = cut_left(row, 200, theme.GAP), partial(self._toggle, game)
            yield Chip(place, f"show:{game.id}", game.title, shown, toggle)
            if shown:
                yield HouseRulesForm(self.app, self._rules[game.id]).set_list(
                    row, f"rules:{game.id}"
                )
        cut_top(space, theme.GAP)
        yield from self._list(space, tr("Open with"), "opening", self._openings)
        spoken = {"": tr("Each student’s own choice"), **self.app.languages.names}
        yield from self._list(space, tr("Language"), "language", spoken)
        change = partial(setitem, self._switches)
        yield from option_rows(self.app, space, _SWITCHES, self._switches, change)

    def _list(
        self, space: FRect, caption: str, name: str, texts: Mapping[Any, str]
    ) -> Iterator[Widget]:
        label, place = captioned(space, caption, 208)
        items = [
            Item(text, partial(setitem, self._picked, name, key)) for key, text in texts.items()
        ]
        yield label
        yield Dropdown(place, name, self.app, texts[self._picked[name]], items)
        cut_top(space, theme.GAP)
