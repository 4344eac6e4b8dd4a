from html.parser import HTMLParser

import pytest

from boardgames import new_match
from boardgames.core.chance import Throw
from boardgames.core.details import Feedback, Note, RulesLabel
from boardgames.core.match import Seat
from boardgames.lab.reports import summary, summary_html

ONE_DIE = Throw("test", 0, (tuple("123456"),))


@pytest.fixture
def match():
    match = new_match("red")
    match.play(0, "pair 27 33", seconds=4)
    match.roll("W B R", seconds=9)
    match.roll("R R W")
    match.play(0, "pair 1 6", seconds=2.5)
    return match


def test_each_seat_has_its_own_time_and_dice(match):
    white, black = summary.seats(match)
    assert (white.time, black.time) == ("Thought for 6.5 s over 2 decisions", "No decisions")
    assert black.dice.rolled == {"R": 2, "W": 1}
    assert black.dice.expected == pytest.approx({"W": 7 / 6, "B": 7 / 6, "R": 4 / 6})
    assert black.dice.verdict == "3 dice: too few to judge."


@pytest.mark.parametrize(
    ("value", "degrees"), [(3.841, 1), (5.991, 2), (7.815, 3), (11.070, 5), (18.307, 10)]
)
def test_the_tail_matches_the_tabled_five_percent_points(value, degrees):
    assert summary.chi_squared_tail(value, degrees) == pytest.approx(0.05, abs=5e-5)


@pytest.mark.parametrize(("faces", "often"), [("123456" * 5, "about 100"), ("6" * 30, "under 1")])
def test_the_verdict_tells_even_dice_from_loaded_ones(faces, often):
    dice = summary.Dice()
    for face in faces:
        dice.add(ONE_DIE, (face,))
    assert dice.verdict == f"30 dice. Fair dice are this uneven, or more so, in {often}% of games."


def test_totals_are_compared_as_sums():
    dice = summary.Dice()
    dice.add(Throw("test", 0, ONE_DIE.dice * 3, summed=True), ("total", "9"))
    assert dice.verdict == "3 dice typed as totals came to 9 against 10.5 expected."


def test_users_text_stays_text_on_the_page(match):
    nasty = '<script>"&amp;</title><img src=x>'
    match.seats = (Seat(nasty), Seat())
    match.amend(notes=(Note(1, nasty),), rules=RulesLabel(nasty, nasty), started=nasty[:16])
    match.give_feedback(Feedback(0, 4, nasty))
    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.add(tag)
    parser.handle_data = texts.append
    parser.feed(summary_html.page(match))
    assert not tags & {"script", "img", "link"}
    assert {f"Step 1: {nasty}", f"{nasty}: 4 of 5. {nasty}", f"{nasty}: {nasty}"} <= set(texts)
