"""The content that the workshop's screens work with: the user's own, and the stock."""

from msgspec.structs import replace

from boardgames.core.errors import FileError, Warn
from boardgames.core.language import tr
from boardgames.games.infinite.content.cards import Card, Deck
from boardgames.games.infinite.content.library import find
from boardgames.games.infinite.content.merging import Names
from boardgames.games.infinite.content.packs import (
    SIZE_LIMIT,
    Pack,
    ThingT,
    key_of,
    kind_of,
    shown_title,
    stock_pack,
)
from boardgames.games.infinite.content.scenarios import Map
from boardgames.games.infinite.content.store import Store
from boardgames.games.infinite.scene import card_faces
from boardgames.games.infinite.text.descriptions import in_brief
from boardgames.storage import files
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.toolkit.app import App


class Catalogue:
    def __init__(self, app: App) -> None:
        self.app = app
        self.store = Store(app.folder)
        self.stock = stock_pack()
        # What was picked for the last trials: decks that are no opponents, and each seat's deck.
        self.left_out: set[str] = set()
        self.seated: dict[int, str] = {}
        self._load(app.warn)

    def _load(self, warn: Warn) -> None:
        self._loaded = self._file_bytes()
        problems: list[str] = []
        self.mine = self.store.load_or_warn(problems.append)
        self.damaged = bool(problems)
        for problem in problems:
            warn(problem)
        own = {key_of(card) for card in self.mine.cards}
        stock = (card for card in self.stock.cards if key_of(card) not in own)
        self._cards = {card: _searched_text(card) for card in (*reversed(self.mine.cards), *stock)}

    def _file_bytes(self) -> bytes:
        try:
            return files.read_bytes(self.store.path, SIZE_LIMIT)
        except FileError:
            return b""

    def reload(self) -> None:
        """Quick if nothing has changed, as after most dialogs."""
        if self._file_bytes() != self._loaded:
            # A damaged file was reported when the workshop opened, and is again by any save.
            self._load(lambda problem: None)

    def cards(self, search: str = "") -> list[Card]:
        """The user's, newest first, and then the stock cards whose names those leave free."""
        wanted = search.strip().casefold()
        return [card for card, text in self._cards.items() if wanted in text]

    def decks(self, deck_points: int) -> dict[str, Deck]:
        """Those that can be played, by id."""
        decks = (*self.stock.decks, *self.mine.decks)
        return {deck.id: deck for deck in decks if not any(deck.faults(deck_points))}

    @property
    def maps(self) -> tuple[Map, ...]:
        return *self.mine.maps, *self.stock.maps

    def map(self, name: str) -> Map:
        return find("map", name, self.maps)

    def named_apart(self, thing: ThingT, ending: str = "") -> ThingT:
        return Names(*self.mine.things, *self.stock.things).apart(thing, ending)

    def copy_of(self, thing: ThingT) -> ThingT:
        """It is the user's own, so its title is in their language."""
        field = "name" if kind_of(thing) == "card" else "title"
        ending = tr("copy", context="after the name of a duplicate")
        return self.named_apart(replace(thing, **{field: shown_title(thing)}), f" {ending}")

    def face(self, card: Card) -> CardFace:
        return card_faces.card_face(card, self.store.pictures([card]))

    def is_mine(self, pack: Pack) -> bool:
        """Whether its main thing is saved in the workshop as it is, on the same map."""
        return pack.things[-1] in self.mine.things and all(m in self.maps for m in pack.maps)


def _searched_text(card: Card) -> str:
    return f"{card.name} {shown_title(card)} {in_brief(card)}".casefold()
