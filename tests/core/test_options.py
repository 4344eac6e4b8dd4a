import pytest

from boardgames.core.errors import OptionError
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.registry import GAMES


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"size": "7"}, {"size": 7}),
        ({"size": None}, {}),
        ({"size": 7.0}, {"size": 7}),
        ({" Red-Stones ": " 12 "}, {"red_stones": 12}),
        ({"goal": "Crossed"}, {"goal": "crossed"}),
        ({"cut_off": "No"}, {"cut_off": False}),
        ({"cut_off": 0}, {"cut_off": False}),
        ({"dice": "222; 222 222"}, {"dice": "222,222,222"}),
    ],
)
def test_values_are_read_as_people_write_them(given, expected):
    assert RedOptions.read(given) == RedOptions(**expected)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"size": 4}, "option size must be 3, 5, 7 or 9, not '4'"),
        ({"red_stones": 100}, "option red_stones must be a whole number in 1-99, not '100'"),
        ({"red_stones": True}, "option red_stones must be"),
        ({"red_stones": 2.5}, "option red_stones must be"),
        ({"red_stones": [1]}, "option red_stones must be"),
        ({"red_stones": "9" * 5000}, r"not '9{60}\.\.\.'"),
        ({"cut_off": "maybe"}, "must be true or false"),
        ({"colour": 1}, "unknown option 'colour'; there are size, red_stones"),
    ],
)
def test_a_wrong_value_names_the_option_and_its_range(given, message):
    with pytest.raises(OptionError, match=message):
        RedOptions.read(given)


def test_house_rules_are_the_changed_options_in_words():
    assert RedOptions().house_rules() == []
    assert RedOptions(size=7, cut_off=False).house_rules() == [
        "Board: 7 × 7",
        "Cut-off stones fall: off",
    ]


def test_a_chinese_keyboards_commas_and_digits_are_read():
    given = {"dice": "231\uff0c321\uff0c222", "size": "\uff17"}
    assert GAMES["red"].options.read_values(given) == {"dice": "231,321,222", "size": 7}
