import io

import msgspec
import pytest
from PIL import Image, ImageStat

from boardgames.games.infinite.content.cards import Character, Deck, Effect, Entry
from boardgames.games.infinite.content.library import Library
from boardgames.games.infinite.content.scenarios import (
    Hold,
    Map,
    Scenario,
    StartingUnit,
    Team,
    Token,
)
from boardgames.games.infinite.kit import board
from boardgames.games.infinite.rules import board as hexes
from tests.paper.helpers import (
    ink_in_margins,
    opened,
    pages_of,
    pictures,
    place,
    printed,
    sized,
    words,
)

WIDEST = "W" * 40
LONG = "Grand Duchess Wilhelmina of Upper Wombat"
MARKUP = "**<b>{nb}</b>** (a\\b) --x--"
FLAVOUR = ("Nobody who has met her on the road at dusk will speak of it. " * 4)[:196] + " End"
STORY = "The bridge is down.\n\n" + "They came by night, and in great numbers. " * 46 + "Hold fast."


def photo():
    data = io.BytesIO()
    Image.radial_gradient("L").resize((528, 396)).convert("RGB").save(data, "JPEG")
    return data.getvalue()


def awkward_content():
    """Every limit at once: the longest texts, crowded cells, and scripts that the font lacks."""
    busy = ("teleportation", "intimidating", "xray")
    duchess = Character(LONG, 2, 3, 2, 2, 2, 3, 2, busy, flavour=FLAVOUR, picture="good")
    cards = (
        duchess,
        Character(WIDEST, 2, 3, 2, 2, 2, flavour="W" * 200, emblem="unheard_of"),
        Character(MARKUP, 2, 3, 2, 2, 2, picture="good", flavour="Short and sweet."),
        Character("龙骰 Żółć", 2, 3, 2, 2, 2, picture="damaged"),
        Character("Богатырь", 2, 3, 2, 2, 2, picture="absent"),
        Effect("Cloak", "equip", ("teleportation", "intimidating"), flavour=FLAVOUR),
        Effect("Tithe", "boost", ("income", "M"), 4, picture="good"),
        Effect("Mire", "curse", ("M", "Ra"), 4),
    )
    entries = (
        *(Entry(1, card) for card in cards),
        Entry(2, Effect("Tax", "boost", ("income",), 1)),
    )
    scenario = Scenario(
        "siege",
        LONG,
        "two_teams",
        "moat",
        40,
        (Team(35, 50, ((Hold("keep", 3),),)), Team()),
        {"keep": hexes.within((0, 0), 1), "w" * 40: ((0, 0), (0, 2), (6, -3))},
        (Token("crown_jewels", "A", (6, -3)), Token("w" * 40, "B", (0, 2))),
        (StartingUnit(duchess, "B", (6, -3), "boss"),),
        first=3,
        story=STORY,
    )
    library = Library(
        decks=(Deck("odd", WIDEST, entries, FLAVOUR),),
        maps=(Map("moat", "The moat", ((3, 0), (-3, 0))),),
        scenarios=(scenario,),
        pictures={"good": photo(), "damaged": photo()[:200]},
    )
    return msgspec.to_builtins(library)


@pytest.fixture(scope="module")
def awkward():
    given = {"players": 6, "decks": "odd", "scenario": "siege", "break_away": "free"}
    return printed("infinite", "letter", content=awkward_content(), **given)


@pytest.fixture(scope="module")
def stock():
    return printed("infinite", scenario="bank_robbery", decks="grave_tide,dust_riders")


@pytest.fixture(scope="module")
def first_cards(awkward):
    """The first sheet, and the characters that start in each of its cards."""
    with opened(awkward) as pdf:
        page = pdf.pages[min(pages_of(awkward, "Cards"))]
        yield (
            page,
            [
                (card, [c for c in page.chars if within(place(c)[:2] * 2, card, 0)])
                for card in sized(page.rects, 50, 70)
            ],
        )


def within(inner, outer, margin):
    return all(
        inner[n] >= outer[n] + margin and inner[n + 2] <= outer[n + 2] - margin for n in (0, 1)
    )


def test_cards_measure_5_by_7_cm_and_their_words_stay_clear_of_the_cut(first_cards):
    _, cards = first_cards
    assert len(cards) == 9
    for card, chars in cards:
        assert chars
        assert [c["text"] for c in chars if not within(place(c), card, 2.5)] == []


@pytest.mark.parametrize(
    ("index", "text"),
    [(0, LONG), (0, FLAVOUR), (1, WIDEST), (2, MARKUP), (3, "龙骰 Żółć"), (4, "Богатырь")],
)
def test_a_users_words_are_printed_whole_and_as_typed(first_cards, index, text):
    _, chars = first_cards[1][index]
    assert text.replace(" ", "") in "".join(c["text"] for c in chars).replace(" ", "")


def test_only_readable_pictures_are_printed(awkward, first_cards):
    page, cards = first_cards
    middles = [((x0 + x1) / 2, (y0 + y1) / 2) * 2 for x0, y0, x1, y1 in map(place, page.images)]
    pictured = [n for n, (card, _) in enumerate(cards) if any(within(m, card, 0) for m in middles)]
    assert pictured == [0, 2, 6]
    # One small copy, however many cards and counters show it.
    assert (awkward.count(b"/Subtype /Image"), awkward.count(b"/DCTDecode")) == (1, 1)


def test_awkward_content_stays_on_the_page(awkward):
    assert ink_in_margins(awkward) == []


def test_each_copy_has_a_card_and_each_unit_a_counter(stock):
    cards, counters = words(stock, "Cards"), words(stock, "Counters")
    assert (cards.count("Grave Tide"), cards.count("Dust Riders")) == (20, 20)
    names = ("Shambler", "Marshal", "Watchman", "Dread Fog", "loot", "Pikeman")
    assert [cards.count(name) for name in names] == [5, 1, 1, 2, 0, 0]
    assert [counters.count(name) for name in names] == [5, 1, 2, 0, 1, 0]


def test_two_sides_counters_differ_in_black_and_white(stock):
    (index,) = pages_of(stock, "Counters")
    with opened(stock) as pdf:
        counters = sized(pdf.pages[index].rects, 20, 20)
    (picture,) = pictures(stock, 2, [index])
    greys = [ImageStat.Stat(picture.crop([2 * n for n in box])).mean[0] for box in counters]
    ours, theirs = greys[:16], greys[16:34]  # the second side has two watchmen as well
    assert min(ours) > max(theirs) + 25


def test_seats_that_share_a_deck_each_get_their_own(awkward):
    assert words(awkward, "Cards").count("Tithe") == 6
    assert words(awkward, "Deck boxes").count("Your art here") == 6
    assert words(awkward, "Hubs").count("Starting points 35 · Income 10") == 3


def test_the_board_shows_the_map_and_the_scenario(stock):
    tiles = words(stock, "Board")
    unnamed = {cell for cell in hexes.CELLS if hexes.name(cell) not in tiles.split()}
    assert unnamed == set(Library().map("vault").scenery)
    assert "B: Watchman" in tiles
    assert "loot" in tiles


def test_a_counter_lies_inside_a_cell():
    # A square's corner meets the slanted side of a flat-topped hexagon.
    assert board.COUNTER / 2 * (1 + 3**-0.5) < board.RADIUS


def test_the_rules_tell_the_story_and_follow_the_options(awkward, stock):
    ours, standard = words(awkward, "Rules"), words(stock, "Rules")
    for sentence in (
        "The bridge is down.",
        "Hold fast.",
        "Hold the keep for 3 rounds.",
        "Player 4 is the first player.",
        "may leave freely",
    ):
        assert sentence in ours
        assert sentence not in standard
    assert "makes a free melee attack" in standard
