from collections import Counter

import pytest

from boardgames.core.chance import Draw, Throw, seeded_number, total_of
from boardgames.core.errors import IllegalStepError, MalformedStepError

DICE = Throw("test", 0, (tuple("123456"), tuple("WWBBBR")), "roll")
DECK = Draw("test", 0, (("Rail Sniper", 3), ("Gone", 0), ("Drone", 1)), "draw")


def test_every_combination_of_faces_is_picked_equally_often():
    picked = Counter(DICE.pick(number) for number in range(36))
    assert picked == {(n, f): "WWBBBR".count(f) for n in "123456" for f in "WBR"}


def test_cards_are_picked_by_their_copies():
    assert Counter(DECK.pick(n) for n in range(8)) == {("Rail Sniper",): 6, ("Drone",): 2}


def test_seeded_dice_are_fair():
    faces = Counter(DICE.pick(seeded_number(5, "chance", n))[0] for n in range(6000))
    assert sum((count - 1000) ** 2 / 1000 for count in faces.values()) < 20.5  # chi², p = 0.001


def test_seeds_keep_their_meaning():
    assert [DICE.write(DICE.pick(seeded_number(1, "chance", n))) for n in range(3)] == [
        "roll 5 B",
        "roll 2 W",
        "roll 6 B",
    ]


@pytest.mark.parametrize("text", ["roll 3 W", "ROLL  3 w ", "roll 3,W"])
def test_a_throw_is_read_as_people_type_it(text):
    assert DICE.write(DICE.read(text)) == "roll 3 W"


def test_a_handful_may_be_given_as_a_possible_total():
    handful = Throw("test", 0, (tuple("123456"),) * 3, "roll", summed=True)
    assert handful.write(handful.read("Total 18")) == "total 18"
    assert total_of(handful.read("total 9")) == total_of(handful.read("roll 2 3 4")) == 9
    with pytest.raises(IllegalStepError, match="total 3-18, never '2'"):
        handful.read("total 2")
    with pytest.raises(MalformedStepError):
        DICE.read("total 9")


def test_a_card_is_read_in_any_case():
    assert DECK.read("Draw rail sniper") == ("Rail Sniper",)


@pytest.mark.parametrize(
    ("chance", "text", "error", "message"),
    [
        (DICE, "roll 7 W", IllegalStepError, "die 1 shows 1, 2, 3, 4, 5 or 6, never '7'"),
        (DICE, "roll 3", MalformedStepError, "has 2 faces"),
        (DICE, "3 W", MalformedStepError, "is written 'roll ...'"),
        (DECK, "draw Gone", IllegalStepError, "gives Rail Sniper or Drone, never 'Gone'"),
        (DECK, "", MalformedStepError, "is written 'draw ...'"),
    ],
)
def test_an_impossible_result_is_refused(chance, text, error, message):
    with pytest.raises(error, match=message):
        chance.read(text)
