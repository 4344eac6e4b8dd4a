"""The content that the workshop's screens work with: the user's own, and the stock."""

from boardgames.games.infinite.content.cards import Card
from boardgames.games.infinite.content.library import find
from boardgames.games.infinite.content.merging import Names
from boardgames.games.infinite.content.packs import Pack, ThingT, key_of, stock_pack
from boardgames.games.infinite.content.scenarios import Map
from boardgames.games.infinite.content.store import Store
from boardgames.games.infinite.scene import art
from boardgames.ui.app import App
from boardgames.ui.cards import CardFace


class Bench:
    def __init__(self, app: App) -> None:
        self.app = app
        self.store = Store(app.folder)
        self.stock = stock_pack()
        self.mine = self.store.load_or_warn(app.warn)

    def reload(self) -> None:
        # A damaged file was reported when the workshop opened, and is again by any save.
        self.mine = self.store.load_or_warn(lambda problem: None)

    @property
    def cards(self) -> list[Card]:
        """The user's first; one of them hides a stock card of its name."""
        own = {key_of(card) for card in self.mine.cards}
        return [*self.mine.cards, *(card for card in self.stock.cards if key_of(card) not in own)]

    @property
    def maps(self) -> tuple[Map, ...]:
        return *self.mine.maps, *self.stock.maps

    def map(self, name: str) -> Map:
        return find("map", name, self.maps)

    def named_apart(self, thing: ThingT, ending: str = "") -> ThingT:
        return Names(*self.mine.things, *self.stock.things).apart(thing, ending)

    def face(self, card: Card) -> CardFace:
        return art.card_face(card, self.store.pictures([card]))

    def is_mine(self, pack: Pack) -> bool:
        """Whether its main thing is saved in the workshop as it is."""
        return pack.things[-1] in self.mine.things
