"""Designing a character or an effect, with the finished card and its cost beside it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import FileError
from boardgames.core.language import later, tr
from boardgames.core.text import capital, labelled, noted
from boardgames.games.infinite.content.cards import (
    ABILITIES,
    PART_COSTS,
    RANGES,
    SHOT_RANGES,
    Card,
    Character,
    Effect,
)
from boardgames.games.infinite.content.limits import FLAVOUR_LINES, TEXT_LIMIT
from boardgames.games.infinite.content.packs import Pack
from boardgames.games.infinite.scene import card_faces, tokens
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.workshop import edits, trials
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.games.infinite.workshop.editors import price_list
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.games.infinite.workshop.editors.powers import PowersForm
from boardgames.storage.formats import photos
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Button, Chip, Hotspot, Label, Picture, Widget
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import ASPECT, SKY, card_rect, draw_card
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, grid, inset
from boardgames.ui.toolkit.form import captioned, heading

_KINDS = {
    "character": later("Character", context="infinite"),
    "equip": later("Equipment", context="infinite"),
    "boost": later("Boost", context="infinite"),
    "curse": later("Curse", context="infinite"),
}
_EMBLEMS = {
    "anchor": later("Anchor", context="emblem"),
    "antenna": later("Antenna", context="emblem"),
    "bat": later("Bat", context="emblem"),
    "bolt": later("Bolt", context="emblem"),
    "bow": later("Bow", context="emblem"),
    "bullets": later("Bullets", context="emblem"),
    "cannon": later("Cannon", context="emblem"),
    "chalice": later("Chalice", context="emblem"),
    "claws": later("Claws", context="emblem"),
    "crosshair": later("Crosshair", context="emblem"),
    "crown": later("Crown", context="emblem"),
    "dragon": later("Dragon", context="emblem"),
    "drone": later("Drone", context="emblem"),
    "fist": later("Fist", context="emblem"),
    "flame": later("Flame", context="emblem"),
    "fog": later("Fog", context="emblem"),
    "ghost": later("Ghost", context="emblem"),
    "giant": later("Giant", context="emblem"),
    "hand": later("Hand", context="emblem"),
    "hat": later("Hat", context="emblem"),
    "helm": later("Helm", context="emblem"),
    "horse": later("Horse", context="emblem"),
    "lantern": later("Lantern", context="emblem"),
    "leaf": later("Leaf", context="emblem"),
    "mech": later("Mech", context="emblem"),
    "mushroom": later("Mushroom", context="emblem"),
    "paw": later("Paw", context="emblem"),
    "pickaxe": later("Pickaxe", context="emblem"),
    "pike": later("Pike", context="emblem"),
    "portal": later("Portal", context="emblem"),
    "revolver": later("Revolver", context="emblem"),
    "rifle": later("Rifle", context="emblem"),
    "scope": later("Scope", context="emblem"),
    "scroll": later("Scroll", context="emblem"),
    "shield": later("Shield", context="emblem"),
    "skull": later("Skull", context="emblem"),
    "star": later("Star", context="emblem"),
    "sword": later("Sword", context="emblem"),
    "visor": later("Visor", context="emblem"),
    "wand": later("Wand", context="emblem"),
}
_CARD_HEIGHT = 360
_BREAK = "\\n"  # a line break, in a field of one line


class CardEditor(Editor[Card]):
    def __init__(self, catalogue: Catalogue, work: Pack) -> None:
        super().__init__(catalogue, work)
        self._last_as: dict[str, Card] = {}  # so that a look at another kind loses no figures

    def faults(self) -> Iterator[str]:
        return self.document.tidied.faults()

    def tries(self, footer: FRect, ready: bool) -> Iterator[Widget]:
        yield Button(
            cut_right(footer, 150, theme.MARGIN),
            "try",
            tr("Try it"),
            lambda: trials.try_card(self.app, self.document.tidied),
            icon="flask",
            enabled=ready,
            keys=("f6",),
            tip=tr("Simulated fights against the stock cards at equal points (F6)"),
        )

    def on_drop(self, path: Path) -> bool:
        if path.suffix.lower() in (".gif", ".webp", ".heic", ".bmp", ".svg", *photos.SUFFIXES):
            self._take_picture(path)
            return True
        return super().on_drop(path)

    def _take_picture(self, path: Path) -> None:
        try:
            self.document.edit(picture=self.catalogue.store.keep_picture(photos.prepare(path)))
        except FileError as error:
            self.app.warn(str(error))
        self.refresh()

    def form(self, area: FRect) -> Iterator[Widget]:
        figures = self._character if isinstance(self.document.thing, Character) else self._effect
        if area.width >= 1150:
            side = cut_right(area, 560, theme.MARGIN)
            yield from self.panel("form", area, self.naming, figures)
            yield from self.panel("result", side, self._side_by_side, self._looks)
        elif area.width < 700:
            parts = self.naming, figures, self._side_by_side, self._looks
            yield from self.panel("form", area, *parts)
        else:
            side = cut_right(area, 298, theme.MARGIN)
            yield from self.panel("form", area, self.naming, figures, self._looks)
            yield from self.panel("result", side, self._card, self._price)

    def naming(self, space: FRect) -> Iterator[Widget]:
        yield from self.text_row(space, tr("Name"), "name")
        label, place = captioned(space, tr("Flavour"), 80)
        flavour = self.document.to_type_over("flavour", self.document.thing.flavour)
        typed = flavour.replace("\n", _BREAK)
        hint = tr("Its story; {code} starts a line", code=_BREAK)
        limit = TEXT_LIMIT + flavour.count("\n")
        yield label
        yield TextField(place, "flavour", typed, self._type_flavour, placeholder=hint, limit=limit)
        place = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
        yield Segments(place, "kind", _KINDS, self.document.thing.kind, self._set_kind)

    def _type_flavour(self, typed: str) -> None:
        self.document.type_into("flavour", typed.replace(_BREAK, "\n", FLAVOUR_LINES - 1))

    def _set_kind(self, kind: str) -> None:
        card = self.document.thing
        self._last_as[card.kind] = card
        looks = {field: getattr(card, field) for field in ("name", "emblem", "flavour", "picture")}
        self.document.hold(replace(self._last_as.get(kind) or edits.as_kind(card, kind), **looks))

    def _character(self, space: FRect) -> Iterator[Widget]:
        card = self.document.thing
        assert isinstance(card, Character)
        for stat, (low, high) in (RANGES | SHOT_RANGES).items():
            row = cut_top(space, 31, 2)
            caption = noted(capital(descriptions.STAT_NAMES[stat]), stat)
            yield Label(cut_left(row, 124), caption, theme.LABEL)
            values = ({0: "–"} if stat in SHOT_RANGES else {}) | {
                n: str(n) for n in range(low, high + 1)
            }
            yield Segments(
                row, stat, values, getattr(card, stat), partial(self._set_stat, card, stat)
            )
        cut_top(space, theme.GAP)
        yield heading(space, tr("Abilities: up to three"))
        for ability, place in zip(ABILITIES, grid(space, len(ABILITIES), 128, 32, 4), strict=True):
            name, chosen = descriptions.ability_name(ability), ability in card.abilities
            toggle = partial(self.document.edit, abilities=edits.toggled(card.abilities, ability))
            tip = labelled(name, descriptions.ABILITY_TEXTS[ability])
            yield Chip(place, ability, name, chosen, toggle, tip=tip, group="abilities")
        yield from PowersForm(self, card).build(space)

    def _set_stat(self, card: Character, stat: str, value: int) -> None:
        self.document.hold(edits.with_stat(card, stat, value))

    def _effect(self, space: FRect) -> Iterator[Widget]:
        card = self.document.thing
        assert isinstance(card, Effect)
        costs = PART_COSTS[card.kind]
        yield heading(space, tr("Parts: one or two"))
        for part, place in zip(costs, grid(space, len(costs), 160, 34, 6), strict=True):
            toggle = partial(self.document.edit, parts=edits.toggled(card.parts, part))
            text = f"{price_list.part_name(part)} · {costs[part]}"
            tip = descriptions.effect_text(Effect("", card.kind, (part,), card.rounds))
            yield Chip(place, part, text, part in card.parts, toggle, tip=tip, group="parts")
        if card.kind != "equip":
            label, place = captioned(space, tr("Rounds"))
            rounds = {n: str(n) for n in range(1, 5)}
            yield label
            yield Segments(
                place, "rounds", rounds, card.rounds, lambda n: self.document.edit(rounds=n)
            )

    def _looks(self, space: FRect) -> Iterator[Widget]:
        app, card = self.app, self.document.thing
        cut_top(space, theme.GAP)
        row = cut_top(space, 36, 6)
        picker = partial(
            FilePicker, app, tr("Choose a picture"), photos.SUFFIXES, self._take_picture
        )
        remove = cut_right(row, 44, 6) if card.picture else None
        choose = cut_right(row, 180)
        tip = tr("A PNG, JPEG or WebP. You can also drop one on this window.")
        yield Label(
            row, tr("Emblem, for the board") if card.picture else tr("Emblem"), theme.HEADING
        )
        yield Button(
            choose,
            "picture",
            tr("Your own picture"),
            lambda: app.push(picker()),
            icon="picture",
            tip=tip,
        )
        if remove:
            drop = partial(self.document.edit, picture="")
            yield Button(remove, "no picture", "", drop, icon="bin", tip=tr("Remove the picture"))
        places = grid(space, len(descriptions.EMBLEMS), 32, 34, 3)
        for name, place in zip(descriptions.EMBLEMS, places, strict=True):
            paint = partial(_paint_emblem, replace(card, emblem=name), name == card.emblem)
            pick = partial(self.document.edit, emblem=name)
            yield Hotspot(place, f"emblem:{name}", paint, pick, group="emblems", tip=_EMBLEMS[name])

    def _card(self, space: FRect) -> Iterator[Widget]:
        rect = card_rect(cut_top(space, _CARD_HEIGHT, theme.GAP).center, _CARD_HEIGHT)
        yield Picture(
            rect,
            lambda canvas, at: draw_card(canvas, self.catalogue.face(self.document.tidied), at),
        )

    def _price(self, space: FRect) -> Iterator[Widget]:
        return price_list.build(self.app.canvas, space, self.document.tidied)

    def _side_by_side(self, space: FRect) -> Iterator[Widget]:
        right = space.copy()
        left = cut_left(right, _CARD_HEIGHT * ASPECT, 20)
        yield from self._card(left)
        yield from self._price(right)
        cut_top(space, max(left.top, right.top) - space.top - theme.GAP)


def _paint_emblem(card: Card, chosen: bool, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    canvas.box(
        rect,
        SKY if chosen else theme.HOVER if hovered else theme.RAISED,
        card_faces.AMBER if chosen else None,
        radius=7,
        edge_width=2,
    )
    tokens.paint_figure(canvas, rect.center, inset(rect, 2).height, card)
