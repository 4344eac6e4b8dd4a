from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.core.errors import FileError
from boardgames.games.registry import GAMES, find_game
from boardgames.storage.user import rulesets

SAMPLE = Path(__file__).parents[2] / "samples" / "rules-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")
RULES = rulesets.load(SAMPLE, find_game)


def library(folder, warn=pytest.fail):
    return rulesets.Library(folder, find_game("corridor"), find_game, warn)


def test_the_stored_sample_opens_whole():
    assert rulesets.encode(RULES).decode() == TEXT


@pytest.mark.parametrize(
    "variant",
    [
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode("cp1252"),
        TEXT.replace('"1,2,3,4,0"', "[1, 2, 3, 4, 0]").encode(),
        TEXT.replace('"head_start": 8', '"Head_Start": "8"').replace('"name"', '"Name"').encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, variant):
    (tmp_path / "r.json").write_bytes(variant)
    assert rulesets.load(tmp_path / "r.json", find_game) == RULES


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("30,", "30", "r.json, line 8: .*malformed"),
        ("30", "3", "option track_length must be a whole number in 20-100"),
        ('"format": 1', '"format": 2', "format 2.*up to 1"),
        ('"head_start": 8', '"survivor": 2', "option survivor must be"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, message):
    (tmp_path / "r.json").write_text(TEXT.replace(old, new), encoding="utf-8")
    with pytest.raises(FileError, match=message):
        rulesets.load(tmp_path / "r.json", find_game)


def test_a_namesake_never_overwrites_a_set_and_a_twin_is_kept_once(tmp_path):
    other = replace(RULES, options={"head_start": 2})
    for rules in (RULES, other, RULES, other):
        library(tmp_path).add(rules)
    saved = {rules.name: rules.options for rules in library(tmp_path).sets[-2:]}
    assert saved == {"Café sprint": RULES.options, "Café sprint 2": other.options}
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b\\c:*?", "…", "漢" * 99])
def test_any_name_makes_one_file_in_the_folder(tmp_path, name):
    library(tmp_path / "rules").add(replace(RULES, name=name))
    assert [path.parent.name for path in tmp_path.rglob("*.json")] == ["rules"]
    assert library(tmp_path / "rules").named(name)


def test_a_damaged_file_is_named_and_the_rest_still_load(tmp_path):
    library(tmp_path).add(RULES)
    (tmp_path / "bad.json").write_text("?")
    warnings = []
    assert RULES in library(tmp_path, warnings.append).sets
    assert "bad.json" in warnings[0]


def test_every_preset_is_valid_and_changes_something():
    presets = [(game, rules) for game in GAMES.values() for rules in game.presets]
    assert presets
    assert all(r.game == g.id and g.options.read(r.options).changes() for g, r in presets)


def test_two_windows_never_overwrite_or_delete_each_others_sets(tmp_path):
    other = replace(RULES, options={"head_start": 2})
    library(tmp_path).add(RULES)
    first, second, third = (library(tmp_path) for _ in range(3))
    first.remove(RULES)
    first.add(other)  # in a file of the same name
    second.remove(RULES)
    assert library(tmp_path).is_saved(other)
    assert third.add(RULES).name == "Café sprint 2"


def test_an_unknown_key_is_named_and_the_rest_is_used(tmp_path):
    (tmp_path / "r.json").write_text(TEXT.replace('"why"', '"reason"'), encoding="utf-8")
    warnings = []
    assert library(tmp_path, warnings.append).is_saved(replace(RULES, why=""))
    assert "r.json: unknown key 'reason'" in warnings[0]
