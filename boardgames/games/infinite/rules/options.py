from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from typing import Annotated, Self

from msgspec.structs import replace

from boardgames.core.errors import OptionError
from boardgames.core.language import later, plural, stored, tr, tr_stored
from boardgames.core.options import Content, Named, OneOf, Options, Value, Whole
from boardgames.core.text import quote
from boardgames.games.infinite.content.cards import Deck
from boardgames.games.infinite.content.library import (
    MOST_OF_A_KIND,
    Library,
    cards_in,
    find,
    first_scenarios,
    format_for,
    pictures_of,
    stock,
    with_chapters,
)
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.storage.files import brief


def _listed(things: Sequence[Deck | Map | Scenario]) -> dict[str, tuple[str, str]]:
    return {each.id: (each.title, each.about) for each in things}


MOST_DECK_POINTS = 600
_TEAMS = {"team_a": stored("Team A"), "team_b": stored("Team B")}
_STARTER_DECKS = ",".join(deck.id for deck in stock().decks)


class InfiniteOptions(Options, frozen=True):
    players: Annotated[
        int,
        OneOf(
            later("Seats"),
            later("Even, if there are two teams."),
            {n: str(n) for n in range(2, 7)},
            seating=True,
        ),
    ] = 2
    decks: Annotated[
        str,
        Named(
            later("Deck"),
            later("Two seats may use the same."),
            _listed(stock().decks),
            per_seat=True,
            seating=True,
        ),
    ] = _STARTER_DECKS
    scenario: Annotated[
        str,
        Named(later("Scenario"), later("Map, teams and objectives."), _listed(stock().scenarios)),
    ] = "all_out_war"
    map: Annotated[
        str,
        Named(
            later("Map"),
            later("Replaces the scenery."),
            {"": (stored("The scenario’s"), ""), **_listed(stock().maps)},
        ),
    ] = ""
    points_per_turn: Annotated[
        int,
        Whole(
            later("Income", context="infinite"),
            later("Points a round, before the scenario’s percentage."),
            5,
            60,
        ),
    ] = 20
    deck_points: Annotated[
        int,
        Whole(later("Deck limit"), later("The most that a deck may cost."), 200, MOST_DECK_POINTS),
    ] = 200
    break_away: Annotated[
        str,
        OneOf(
            later("Breaking away"),
            later("Whether a unit that leaves a melee is struck."),
            {
                "strikes": later("Strikes", context="infinite"),
                "free": later("Free", context="infinite"),
            },
        ),
    ] = "strikes"
    content: Annotated[
        Library, Content(later("Content"), later("The decks, map and scenario in use."), Library)
    ] = Library()

    @property
    def the_scenario(self) -> Scenario:
        return self.content.scenario(self.scenario)

    @property
    def the_map(self) -> Map:
        return self.content.map(self.map or self.the_scenario.map)

    @property
    def chapters(self) -> list[Scenario]:
        """This scenario, and all that can follow."""
        return with_chapters(self.the_scenario, self.content.scenario)

    @property
    def _maps(self) -> tuple[Map, ...]:
        """Any chapter may lead back to the first, on its own map."""
        later = self.chapters if self.the_scenario.next else ()
        return tuple(dict.fromkeys((self.the_map, *(self.content.map(each.map) for each in later))))

    def _library(
        self, decks: Sequence[Deck], maps: Sequence[Map], scenarios: Sequence[Scenario]
    ) -> Library:
        cards = list(cards_in(decks, scenarios))
        pictures, version = (
            pictures_of(cards, self.content.pictures),
            format_for(cards, maps, scenarios),
        )
        return Library(version, tuple(decks), tuple(maps), tuple(scenarios), pictures)

    @property
    def the_decks(self) -> list[Deck]:
        """One for each seat."""
        return [
            self.content.deck(name) for name in islice(cycle(self.decks.split(",")), self.players)
        ]

    def funds(self, seat: int) -> tuple[int, int]:
        """The points that a seat starts with, and those that it gains each round."""
        scenario = self.the_scenario
        team = scenario.settings(scenario.team_of(seat, self.players))
        return team.points, self.points_per_turn * team.income // 100

    @classmethod
    def read_values(cls, given: Mapping[str, object]) -> dict[str, Value]:
        try:
            return super().read_values(given)
        except UnicodeEncodeError:
            raise OptionError(tr("option content: its text is not valid Unicode")) from None
        except OptionError as error:
            raise OptionError(brief(error)) from None

    @classmethod
    def of_record(cls, given: Mapping[str, object]) -> Mapping[str, object]:
        values = cls.read_values(given)
        named = cls(**values)  # type: ignore[arg-type]
        scenario = find("scenario", named.scenario, (*named.content.scenarios, *first_scenarios()))
        if scenario in named.content.scenarios:
            return values
        scenarios = (*named.content.scenarios[: MOST_OF_A_KIND - 1], scenario)
        return values | {"content": replace(named.content, scenarios=scenarios)}

    def check(self) -> None:
        for fault in self.content.faults():
            raise OptionError(tr("option content: {fault}", fault=fault))
        named = self.decks.count(",") + 1
        if named > self.players and self.decks != _STARTER_DECKS:
            raise OptionError(
                plural(
                    "option decks names {n} deck, but players is {players}",
                    "option decks names {n} decks, but players is {players}",
                    named,
                    players=self.players,
                )
            )
        _refuse(
            later("scenario {name}: {fault}"),
            self.scenario,
            self.the_scenario.faults(self.players, self.the_map),
        )
        for each in self.chapters[1:]:
            _refuse(
                later("chapter {name}: {fault}"),
                each.id,
                each.faults(self.players, self.content.map(each.map)),
            )
        for deck in self.the_decks:
            _refuse(later("deck {name}: {fault}"), deck.id, deck.faults(self.deck_points))

    def completed(self) -> Self:
        decks = tuple({deck.id: deck for deck in self.the_decks}.values())
        return replace(self, content=self._library(decks, self._maps, self.chapters))

    def caption(self, name: str) -> str:
        titles = {"scenario": self.the_scenario.title, "map": self.map and self.the_map.title}
        return tr_stored(titles.get(name, "")) or super().caption(name)

    def role_name(self, role: str) -> str:
        """A deck's id has lost the accents, or all the letters, of its title."""
        titles = _TEAMS | {deck.id: deck.title for deck in self.the_decks}
        return tr_stored(titles[role]) if role in titles else super().role_name(role)

    def as_house_rules(self) -> dict[str, Value]:
        maps = [each for each in self._maps if each not in stock().maps]
        scenarios = [each for each in self.chapters if each not in stock().scenarios]
        if not (maps or scenarios):
            return self.changes()
        seats: dict[str, Value] = {} if self.players == 2 else {"players": self.players}
        return self.changes() | seats | {"content": self._library((), maps, scenarios)}


def _refuse(message: str, name: str, faults: Iterable[str]) -> None:
    for fault in faults:
        raise OptionError(message.format(name=quote(name), fault=fault))
