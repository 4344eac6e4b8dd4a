"""The printed kit, read back from its PDF."""

from collections import Counter
from functools import cache, partial
from io import BytesIO

import pdfplumber
import pytest

from boardgames.games.village.game import GAME
from boardgames.games.village.kit import KIT, board, order_sheets, pieces, rulebook, secret_maps
from boardgames.games.village.rules import stock
from boardgames.games.village.rules.board import BLUE, PIECES, PIECES_OF, RED
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.text.names import title
from boardgames.paper.kit import Kit, render

STANDARD = VillageOptions()
UMPIRED = VillageOptions(
    red_sees_all=0, turn_limit=37, turn_seconds=0, engage_turns=5, uav_fuel=17, bank_start=300
)


@cache
def printed(part, options):
    """The text of each page of one part."""
    kit = Kit(lambda job: [part(job)], KIT.needs, lambda pen, box: None)
    with pdfplumber.open(BytesIO(render(GAME, kit, options, "letter"))) as pdf:
        pages = [text(page) for page in pdf.pages[1:]]
    return [page for page in pages if "Blank on purpose" not in page]


def text(page):
    return " ".join(word["text"] for word in page.extract_words(use_text_flow=True, x_tolerance=1))


def test_the_kit_lists_a_map_and_orders_for_each_side():
    with pdfplumber.open(BytesIO(render(GAME, KIT, STANDARD, "a4"))) as pdf:
        contents = text(pdf.pages[0])
    for part in ("Field map", "Blue’s map", "Blue’s orders", "Red’s map", "Red’s orders"):
        assert part in contents


@pytest.mark.parametrize("side", [BLUE, RED])
def test_a_secret_map_has_every_place_and_only_its_own_pieces(side):
    (page,) = printed(partial(secret_maps.part, side=side), STANDARD)
    assert [place for place in stock.STANDARD.land.links if title(place) not in page] == []
    assert tuple(piece for piece in PIECES if title(piece) in page) == PIECES_OF[side]


def test_order_sheets_start_from_the_options_and_have_a_line_for_every_turn():
    first, second = printed(partial(order_sheets.part, side=BLUE), UMPIRED)
    assert "Base UAV 17 Fuel 800 Aid" in first
    assert f"Learnt {' '.join(map(str, range(1, 20)))}" in first
    assert f"So far {' '.join(map(str, range(20, 38)))}" in second
    assert "38" not in second


def test_the_tracks_hold_the_values_that_a_game_can_reach():
    assert board.strengths(STANDARD) == [100, 85, 80, 70, 65, 60, 55]
    assert board.strengths(VillageOptions(patrol_damage=0, convoy_damage=25)) == [100, 75]
    assert board.sentiments(VillageOptions(sentiment_gain=50, sentiment_target=90)) == [20, 70, 100]
    tiles = printed(board.part, STANDARD)
    assert len(tiles) == 2
    assert "100 85 80 70 65 60 55 50 or less" in tiles[1]


def test_only_a_blind_red_needs_an_umpire():
    standard, umpired = (" ".join(printed(rulebook.part, each)) for each in (STANDARD, UMPIRED))
    assert "umpire" not in standard + " ".join(KIT.needs(STANDARD))
    assert "The umpire gives Blue any sightings" in umpired
    assert "umpire" in KIT.needs(UMPIRED)[-1]


def test_the_rules_state_the_options_in_force():
    rules = " ".join(printed(rulebook.part, UMPIRED))
    assert "engage +5" in rules
    assert "UAV Tank of 17." in rules
    assert "this was turn 37" in rules
    assert "You have" not in rules


def test_an_umpired_game_gives_blue_its_own_vehicles_and_ieds():
    standard, umpired = (Counter(printed(pieces.part, o)[0].split()) for o in (STANDARD, UMPIRED))
    assert (standard["Patrol"], standard["IED"]) == (1, 11)
    assert (umpired["Patrol"], umpired["IED"]) == (2, 6)
