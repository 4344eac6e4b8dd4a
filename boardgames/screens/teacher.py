"""Making the folder that a teacher puts beside the executable."""

from collections.abc import Iterator
from functools import partial
from operator import setitem

from pygame import FRect

from boardgames.core.errors import BoardgamesError
from boardgames.core.game import Game
from boardgames.core.options import Option, Switch, Value
from boardgames.games import registry
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.house_rules_form import HouseRulesForm
from boardgames.storage import files
from boardgames.storage.user import challenges, classroom
from boardgames.storage.user.classroom import Classroom
from boardgames.ui.controls.widgets import Button, Chip, Widget, flowed
from boardgames.ui.dialogs.exports import show
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned, heading, option_rows
from boardgames.ui.toolkit.page import Page

_SWITCHES = (
    Option("sound", False, Switch("Sound", "Off: thirty laptops stay silent.")),
    Option("music", False, Switch("Music", "It plays only if the sound is on too.")),
    Option(
        "progress", True, Switch("Progress", "Off: no players, rivals, challenges or campaign.")
    ),
    Option("packs", True, Switch("My workshop", "Your designs and challenges go along.")),
    Option(
        "portable",
        False,
        Switch("Save beside the app", "For USB sticks, and for profiles that are wiped."),
    ),
)


class TeacherScreen(Page):
    title = "Hand it to a class"
    widest = 800

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "save"
        self._games = list(registry.GAMES.values())
        self._shown = {game.id for game in self._games}
        self._rules = {game.id: HouseRules(app, game) for game in self._games}
        self._switches: dict[str, Value] = {option.name: option.default for option in _SWITCHES}
        self._opening = "", False

    @property
    def _chosen(self) -> list[Game]:
        return [game for game in self._games if game.id in self._shown]

    @property
    def _openings(self) -> dict[tuple[str, bool], str]:
        openings = {("", False): "The home screen"}
        for game in self._chosen:
            openings[game.id, True] = f"The lesson of {game.title}"
            openings[game.id, False] = f"A new game of {game.title}"
        return openings

    def _toggle(self, game: Game) -> None:
        self._shown ^= {game.id}
        if self._opening not in self._openings:
            self._opening = "", False

    def _save(self) -> None:
        app, rules = self.app, [self._rules[game.id] for game in self._chosen]
        folder = files.unused_path(app.exports_folder / "For the class") / files.CLASS_FOLDER
        games = tuple(game.id for game in self._chosen)
        sound, music = bool(self._switches["sound"]), bool(self._switches["music"])
        chosen = Classroom(
            folder, games, sound, *self._opening, music, bool(self._switches["progress"])
        )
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
                folder, chosen, picked, packs, portable=bool(self._switches["portable"])
            )
        except BoardgamesError as error:
            app.warn(str(error))
            return
        text = (
            f"Put the folder “{folder.name}” beside the program on each laptop or stick, "
            f"and keep its name. It is in {folder.parent}"
        )
        choices = [
            Choice("OK", kind="primary"),
            Choice("Show the folder", partial(show, app, folder.parent), "folder"),
        ]
        app.push(Dialog(app, "The class folder is saved", text, choices))

    def content(self, area: FRect) -> Iterator[Widget]:
        place = cut_right(cut_bottom(area, 44, 10), 250)
        yield from self.panel("form", area, self._form)
        text, ready = "Save the class folder", bool(self._shown)
        yield Button(place, "save", text, self._save, icon="folder", kind="primary", enabled=ready)

    def _form(self, space: FRect) -> Iterator[Widget]:
        yield heading(space, "Games, and their house rules")
        note = "House rules that you have saved in a game’s set-up are in these lists."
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
        label, place = captioned(space, "Open with", 208)
        items = [
            Item(text, partial(setattr, self, "_opening", key))
            for key, text in self._openings.items()
        ]
        yield label
        yield Dropdown(place, "opening", self.app, self._openings[self._opening], items)
        cut_top(space, theme.GAP)
        change = partial(setitem, self._switches)
        yield from option_rows(self.app, space, _SWITCHES, self._switches, change)
