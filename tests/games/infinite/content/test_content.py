"""Options, and the limits on custom content."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from boardgames.core.errors import OptionError
from boardgames.core.match import Match
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.game import GAME, QUICK
from boardgames.games.infinite.rules import board as hexes
from boardgames.games.infinite.rules.options import InfiniteOptions
from tests.games.infinite.helpers import opening, random_options

IMP = {"type": "character", "name": "Imp", "S": 1, "M": 2, "D": 1, "A": 1, "W": 1}
HEX = {"type": "effect", "name": "Hex", "kind": "curse", "parts": ["S"], "rounds": 1}
CHIEF = {"card": IMP, "team": "A", "cell": [0, 0], "tag": "chief"}
FLAG = {"name": "flag", "team": "B", "cell": [0, 0]}
JUNK = [
    *(None, True, -1, 0, 1.5, float("nan"), 10**9, 10**4299, "9" * 5000),
    *("", " ", "\0", "a\nb", "a,b", "\ud800", "x" * 100_000, [], [[]], [0] * 1000, {}, {"\n": 1}),
]


def deck(*entries, **fields):
    cards = [{"copies": copies, "card": card} for copies, card in entries or [(10, IMP)]]
    mine = {"id": "mine", "title": "Mine", "cards": cards, **fields}
    return {"decks": "mine", "content": {"decks": [mine]}}


def scenario(*objectives, scenery=(), **fields):
    teams = [{"wins": [[each] for each in objectives]}, {}]
    mine = {"id": "mine", "title": "Mine", "format": "two_teams", "map": "mine", "rounds": 3}
    board = {"id": "mine", "title": "Mine", "scenery": scenery}
    content = {"scenarios": [mine | {"teams": teams} | fields], "maps": [board]}
    return {"scenario": "mine", "content": content}


def hold(zone):
    return {"type": "hold", "zone": zone, "n": 1}


FAULTS = {
    "unknown deck": {"decks": "nothing"},
    "unknown map": {"map": "nothing"},
    "unknown scenario": {"scenario": "nothing"},
    "names 3 decks": {"decks": "grave_tide,grave_tide,grave_tide"},
    "2, 4 or 6": {"scenario": "escort", "players": 3},
    "5-60": {"points_per_turn": 61},
    "200-600": {"deck_points": 199},
    "format": {"content": {"format": 3}},
    "length <= 20": {"content": {"maps": [{"id": "a", "title": "A"}] * 21}},
    "two maps have": {"content": {"maps": [{"id": "a", "title": "A"}] * 2}},
    "id must be": deck(id="a,b"),
    "a title is": deck(title=""),
    "about is": deck(about="\0"),
    "flavour is": deck((10, IMP | {"flavour": "x" * 201})),
    "emblem must be": deck((10, IMP | {"emblem": "../x"})),
    "a name is": deck((10, IMP | {"name": "Two  spaces"})),
    "M must be 2-6": deck((10, IMP | {"M": 1})),
    "R must be 2-8": deck((10, IMP | {"Ra": 1})),
    "not one of the abilities": deck((10, IMP | {"abilities": ["luck"]})),
    "all different": deck((10, IMP | {"abilities": ["heal", "heal"]})),
    "need a ranged": deck((10, IMP | {"abilities": ["xray"]})),
    "different parts": deck((9, IMP), (1, HEX | {"parts": ["income"]})),
    "1-4 rounds": deck((9, IMP), (1, HEX | {"rounds": 5})),
    "no duration": deck((9, IMP), (1, HEX | {"kind": "equip"})),
    "same name": deck((9, IMP), (1, IMP | {"S": 2})),
    "one copy": deck((11, IMP), (-1, HEX)),
    "has 9 cards": deck((9, IMP)),
    "has 31 cards": deck((31, IMP)),
    "5 characters": deck((4, IMP), (6, HEX)),
    "deck_points is 200": deck((30, IMP | {"abilities": ["leadership"]})),
    "one entry in teams": scenario(format="free"),
    "only a two_teams": scenario(format="free", teams=[{}], tokens=[FLAG]),
    "different ones": scenario(sides=[1, 1]),
    "first player": scenario(first=2),
    "share a cell": scenario(units=[CHIEF, CHIEF]),
    "share a tag": scenario(units=[CHIEF, CHIEF | {"cell": [1, 0]}]),
    "share a name": scenario(tokens=[FLAG, FLAG]),
    "a tag must be": scenario(units=[CHIEF | {"tag": "\0"}]),
    "called home": scenario(zones={"home": [[0, 0]]}),
    "zone's name": scenario(zones={"\n": [[0, 0]]}),
    "no zone 'hill'": scenario(hold("hill")),
    "must be different": scenario(hold("hill") | {"also": ["hill"]}, zones={"hill": [[0, 0]]}),
    "no unit tagged": scenario({"type": "reach", "tag": "chief", "zone": "home"}),
    "no unit is tagged": scenario({"type": "defeat", "tag": "chief"}),
    "no token": scenario({"type": "deliver", "token": "flag", "zone": "home"}, tokens=[FLAG]),
    "off the board": scenario(scenery=[[7, 0]]),
    "covers 6,-3": scenario(scenery=[[6, -3]]),
    "covers 0,0": scenario(scenery=[[0, 0]], units=[CHIEF]),
    "no clear cell": scenario(scenery=[[0, 0]], zones={"hill": [[0, 0]]}),
    "not all connected": scenario(scenery=hexes.NEIGHBOURS[0, 0]),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_broken_limit_is_named(words):
    with pytest.raises(OptionError, match=words):
        InfiniteOptions.read(FAULTS[words])


def paths(value, path=()):
    yield path
    if isinstance(value, dict):
        for key in value:
            yield from paths(value[key], (*path, key))
    elif isinstance(value, list) and value:
        yield from paths(value[0], (*path, 0))


def verdict(options):
    try:
        Match(GAME, options)
    except OptionError as error:
        return str(error)
    return ""


def test_junk_anywhere_gives_a_game_or_one_short_line():
    goals = hold("hill"), {"type": "defeat", "tag": "chief"}
    placed = {"zones": {"hill": [[0, 0]]}, "units": [CHIEF], "tokens": [FLAG], "sides": [0, 1]}
    for legal in (
        deck((9, IMP | {"abilities": ["heal"], "emblem": "bow", "flavour": "Hm."}), (1, HEX)),
        deck((1, HEX), (9, IMP)),
        scenario(*goals, scenery=[[2, 0]], first=0, **placed),
    ):
        assert not verdict(legal)
        for *path, last in paths(legal["content"], ("content",)):
            for junk in JUNK:
                options = deepcopy(legal)
                reduce(getitem, path, options)[last] = junk
                message = verdict(options)
                assert len(message) < 400
                assert message.isprintable()


def test_stock_content_is_legal():
    assert list(stock().faults()) == []
    for each in stock().scenarios:
        assert opening(scenario=each.id, players=6)


def test_a_short_list_of_decks_repeats_and_names_the_roles():
    roles = opening(players=3, decks="Grave Tide,dust_riders").roles
    assert roles == ("grave_tide", "dust_riders", "grave_tide")
    assert opening(players=5).roles[3:] == ("dust_riders", "ember_crown")


def test_deck_points_raises_the_cap():
    assert opening(**FAULTS["deck_points is 200"], deck_points=360)


def test_options_hold_just_the_content_in_use():
    content = InfiniteOptions.read(QUICK.options).content
    used = [each.id for each in (*content.decks, *content.maps, *content.scenarios)]
    assert used == ["ember_crown", "star_lancers", "ruins", "last_stand"]


def test_own_content_comes_before_stock_content_of_the_same_id():
    options = random_options(Random(0))
    options["content"]["decks"][0]["id"] = options["decks"] = "ember_crown"
    assert opening(**options).position.players[0].deck.title == "Random"
