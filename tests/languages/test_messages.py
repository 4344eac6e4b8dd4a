import json
from copy import deepcopy

import pytest

from boardgames.core.errors import OptionError
from boardgames.core.language import (
    cached_by_language,
    figure,
    later,
    plural,
    said,
    speaking,
    tr,
    tr_stored,
)
from boardgames.core.text import listing, prose, sentence
from boardgames.storage.languages import shipped
from release.languages.messages import in_source

PLAYER = later("Player {number}", number=2)


def turns(n):
    return plural("{n:,} turn", "{n:,} turns", n)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["1 turn", "2,000 turns", "1, 2 or 3", "A. B.", "1,234.5"]),
        ("it", ["1 turno", "2.000 turni", "1, 2 o 3", "A. B.", "1.234,5"]),
        ("zh_cn", ["1 回合", "2,000 回合", "1、2 或 3", "A。B。", "1,234.5"]),
    ],
)
def test_plurals_lists_stops_and_numbers_are_each_languages_own(code, words):
    with speaking(shipped(code)):
        stops = prose(sentence("a"), "", sentence("b"))
        assert [turns(1), turns(2000), listing("123", "or"), stops, figure(1234.5, ",.1f")] == words


def test_a_phrase_is_english_as_data_and_translated_when_shown():
    with speaking(shipped("it")):
        for phrase in (PLAYER, deepcopy(PLAYER), later("Player {number}", number=2)):
            assert json.dumps({phrase: phrase}) == '{"Player 2": "Player 2"}'
            assert said(phrase) == f"{phrase}" == str(OptionError(phrase)) == "Giocatore 2"
        assert later("Player {number}").format(number=3) == "Giocatore 3"


def test_a_users_text_is_neither_translated_nor_filled_in():
    with speaking(shipped("it")):
        assert said("Settings") == tr_stored("Settings") == "Settings"
        assert tr("Player {number}", number="{number} {0}") == "Giocatore {number} {0}"
        assert tr_stored("") == ""


def test_a_cache_keeps_languages_apart():
    cached = cached_by_language(4)(turns)
    with speaking(shipped("it")):
        assert cached(2) == "2 turni"
    assert cached(2) == "2 turns"


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("X = tr('Play')", "at import"),
        ("def f(text=tr('Play')): pass", "at import"),
        ("def f(n): return tr(f'Seat {n}')", "not written out"),
        ("def f(n): return tr('Seat {seat}', n=n)", "differ"),
        ("def f(n): return plural('{name}: a card', '{name}: {n} cards', n)", "differ"),
    ],
)
def test_a_message_that_could_not_be_translated_is_found(source, fault):
    [use] = in_source(source, "example.py")
    assert fault in use.fault


def test_chinese_has_spaces_only_beside_other_scripts():
    with speaking(shipped("zh_cn")):
        assert [listing([name, "王 五"]) for name in ("张三", "Ada")] == [
            "张三和王 五",
            "Ada 和王 五",
        ]
