"""Decks against decks, with the opponents always named."""

import csv
import json
from pathlib import Path

import pytest

from boardgames.cli import main

PACK = Path(__file__).parents[2] / "samples" / "pack-1.pack"
SHORT = ["infinite", "--set", "scenario=last_stand", "--seed", "1", "--jobs", "1"]


@pytest.fixture
def run(capsys):
    def run(command, *flags):
        assert main([command, *SHORT, *map(str, flags)]) == 0
        return capsys.readouterr().out

    return run


def test_each_pair_plays_from_both_seats_and_the_cells_count_those_games(run, tmp_path):
    flags = ["--pack", PACK, "--only", "militia,Grave Tide", "--csv", tmp_path / "g.csv"]
    facts = json.loads(run("matchups", *flags, "--games", 6, "--json"))
    rows = list(csv.DictReader((tmp_path / "g.csv").read_text("utf-8-sig").splitlines()))
    names = ("militia", "grave_tide")
    assert sorted(row["roles"] for row in rows) == sorted(
        [f"{a} v {b}" for a in names for b in names] * 3
    )
    met = [
        r["winning_role"] for r in rows if len(set(r["roles"].split(" v "))) > 1 and r["winners"]
    ]
    for cell in facts["matchups"]:
        assert cell["value"] == met.count(cell["name"]) / len(met)
        assert cell["value"] == facts["overall"][cell["name"]]["value"]
    assert len(facts["matchups"]) == 2
    assert facts["verdict"].startswith("Too few games to say")


def test_one_deck_meets_all_others_and_those_of_a_pack(run):
    facts = json.loads(
        run("matchups", "--pack", PACK, "--only", "dust_riders", "--games", 1, "--json")
    )
    met = {cell["against"] for cell in facts["matchups"]}
    assert met == {"ember_crown", "star_lancers", "grave_tide", "militia"}


@pytest.mark.parametrize(
    ("flags", "words"),
    [([], "Mirror matches"), (["--against", "dust_riders"], "in seat 1, against Dust Riders")],
)
def test_a_sweep_of_decks_says_whom_they_met(run, tmp_path, flags, words):
    sheet = tmp_path / "g.csv"
    text = run("sweep", "decks=ember_crown;grave_tide", "--games", 1, "--csv", sheet, *flags)
    assert words in " ".join(text.split())
    assert f"grave_tide v {flags[1] if flags else 'grave_tide'}" in sheet.read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("matchups red", "RED has no matchups"),
        ("matchups infinite --only nobody", "unknown deck 'nobody'"),
        ("matchups infinite --only grave_tide --against grave_tide", "two different decks"),
        ("matchups infinite --set players=3", "two sides"),
        ("sweep red size --against grave_tide", "no opponents to pick"),
        ("sweep infinite decks --against grave_tide,dust_riders", "1 other seat"),
    ],
)
def test_what_cannot_be_played_is_refused_in_a_line(capsys, arguments, words):
    assert main([*arguments.split(), "--jobs", "1"]) == 2
    assert words in capsys.readouterr().err


def test_the_window_plays_the_decks_that_are_picked(user):
    user.click("play:infinite")
    user.click("flask")
    user.choose("question", 5)
    for name in ("ember_crown", "star_lancers", "grave_tide"):
        user.click(f"pick:{name}")
    assert not user.scene.control("run")
    user.click("pick:grave_tide")
    user.click("run")
    user.wait_until(lambda: user.scene.watch.latest)
    user.click("cancel")
    assert "Grave Tide and Dust Riders played each other" in " ".join(user.texts)
