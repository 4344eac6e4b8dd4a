"""What a class hands in: folders, zips, and files that are no records."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import boardgames
from boardgames.cli import main


@pytest.fixture
def folder(tmp_path):
    top = tmp_path / "class 7"
    for seed, name in enumerate(("s01/game.jsonl", "s02/game.jsonl", "s03/game.json")):
        match = boardgames.new_match("red", seed=seed)
        match.play(0, match.legal_actions(0)[seed])
        match.forfeit(1)
        boardgames.save_match(match, top / name)
    (top / "s02" / "essay.docx").write_text("words")
    return top


@pytest.mark.parametrize("zipped", [False, True])
def test_rows_say_whose_file_it_was_and_every_other_file_is_named(folder, zipped, capsys):
    given = Path(shutil.make_archive(str(folder), "zip", folder)) if zipped else folder
    sheet, within = folder.with_name("rows.csv"), "class 7.zip/" * zipped
    assert main(["report", str(given), "--games", "0", "--csv", str(sheet), "--json"]) == 0
    rows = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    assert [row["game"].removeprefix(within) for row in rows] == [
        "s01/game.jsonl",
        "s02/game.jsonl",
        "s03/game.json",
    ]
    (skipped,) = json.loads(capsys.readouterr().out)["skipped"]
    assert skipped.startswith(f"{within}s02/essay.docx: not named as a record")


def test_a_damaged_zip_is_named_and_the_rest_is_read(folder, capsys):
    (folder / "s04.zip").write_bytes(b"PK half a file")
    assert main(["report", str(folder), "--games", "0"]) == 0
    told = capsys.readouterr().out
    assert ("3 games" in told, "s04.zip" in told) == (True, True)


def test_a_zip_dropped_on_the_window_opens_its_report(user, folder):
    user.drop(shutil.make_archive(str(folder), "zip", folder))
    assert user.scene.title == "Playtest report"
