"""The printed kit, read back from its PDF."""

from collections import Counter
from functools import cache
from io import BytesIO

import pdfplumber
import pytest

from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.kit import KIT, board, mat, pieces, rulebook
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.paper.kit import Kit, render

MM = 72 / 25.4
# Few cards, since reading their art back is slow.
SMALL_DECKS = CorridorOptions(
    corridor_copies="0,2,0,1,0,0,0,0,0,0", penalty_copies="0,0,0,1,0", track_length=20
)
LONGEST = CorridorOptions(
    players=3, track_length_3p=100, overtake_limit=9, monster_rerolls=3, time_limit_minutes=60
)


def opened(kit, options, paper):
    return pdfplumber.open(BytesIO(render(GAME, kit, options, paper)))


@cache
def printed(module, options, paper="a4"):
    """The pages of one part, without the blank ones."""
    kit = Kit(lambda job: [module.part(job)], KIT.needs, lambda pen, box: None)
    pages = opened(kit, options, paper).pages[1:]
    return [page for page in pages if "Blank on purpose" not in text(page)]


def text(*pages):
    words = (
        word for page in pages for word in page.extract_words(use_text_flow=True, x_tolerance=1)
    )
    return " ".join(word["text"] for word in words)


def sized(page, size):
    words = page.extract_words(extra_attrs=["size"])
    return [word for word in words if word["size"] == pytest.approx(size, abs=0.05)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_five_by_seven_with_their_own_deck_behind_them(paper):
    pdf = opened(KIT, SMALL_DECKS, paper)
    index = next(n for n, page in enumerate(pdf.pages) if "Cards: backs" in text(page))
    assert index % 2 == 1
    fronts, backs = pdf.pages[index - 1 : index + 1]
    found = Counter()
    for rect in fronts.rects:
        if (rect["width"] / MM, rect["height"] / MM) == pytest.approx((50, 70), abs=0.02):
            front = fronts.crop((rect["x0"], rect["top"], rect["x1"], rect["bottom"]))
            left, right = backs.width - rect["x1"], backs.width - rect["x0"]
            back = backs.crop((left, rect["top"], right, rect["bottom"]))
            found[text(front).split()[0], text(back)] += 1
    assert found == {("Trip", "CORRIDOR"): 2, ("Chocolate", "CORRIDOR"): 1, ("Tired", "PENALTY"): 1}


@pytest.mark.parametrize("options", [SMALL_DECKS, LONGEST])
def test_the_tiles_show_every_square_up_to_the_door(options):
    numbers = {word["text"] for page in printed(board, options) for word in sized(page, 15)}
    assert numbers == {str(square) for square in range(options.door + 1)}


def test_the_rules_state_the_options_in_force():
    standard, longest = (text(*printed(rulebook, each)) for each in (CorridorOptions(), LONGEST))
    assert "door on square 54" in standard
    assert "8 or more squares past" in standard
    assert "round 60 ends" in standard
    assert "Reroll counter" not in standard
    assert "door on square 100" in longest
    assert "12 or more squares past" in longest
    assert "round 120 ends" in longest
    assert "3 Reroll counters" in longest


def test_a_card_that_no_deck_holds_decides_no_game():
    rules = text(*printed(rulebook, CorridorOptions(deck_mix="no_sudden", clock="off")))
    assert "takes effect" not in rules
    assert "The survivor wins: on reaching the door." in rules


def test_each_monster_has_its_pieces():
    words = Counter(text(*printed(pieces, LONGEST)).split())
    assert (words["Marker"], words["Overtakes"], words["Reroll"], words["Miss"]) == (2, 2, 6, 3)


def test_the_fullest_mat_stays_clear_of_the_footer():
    (page,) = printed(mat, LONGEST, "letter")
    (last_round,) = (word for word in page.extract_words() if word["text"] == "120")
    assert last_round["bottom"] < page.height - 18 * MM
