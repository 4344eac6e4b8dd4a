"""The lab's questions, from the command line and from its screen."""

import csv
import json
import re
import signal
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from boardgames.cli import main
from boardgames.core.details import Feedback, Note, RulesLabel
from boardgames.core.match import Match, Seat
from boardgames.games.registry import GAMES, find_game
from boardgames.lab.questions import balance, compare, findings, ranges
from boardgames.lab.run import batch
from boardgames.lab.run.pool import Pool
from boardgames.screens.setup import SetupScreen
from boardgames.storage import record
from boardgames.ui.table.replay import ReplayScene

CHASE = batch.Batch(find_game, "corridor", {}, ("normal", "normal"), seed=1)


@pytest.fixture
def ask(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--jobs", "1", "--seed", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def last(reports):
    return list(reports)[-1]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_page_and_a_row_for_each_game(ask, game, tmp_path):
    page, sheet = tmp_path / "r.html", tmp_path / "r.csv"
    facts = ask("sim", game, "--games", 6, "--no-skill", "--report", page, "--csv", sheet)
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert sum(int(row["steps"]) for row in rows) == facts["steps"]
    assert Counter(row["winners"] for row in rows)["0"] / 6 == facts["wins"][0]
    html = page.read_text("utf-8")
    assert all(measure.heading in html for measure in GAMES[game].measures if measure.charted)
    assert GAMES[game].measures
    assert "Seed: 1" in html
    assert not re.search(r"<script|src=|href=|url\((?!data:font)", html)


def test_jobs_change_neither_figures_nor_rows(capsys, tmp_path):
    outputs = []
    for jobs in "12":
        flags = ["--games", "60", "--seed", "3", "--jobs", jobs, "--csv", str(tmp_path / jobs)]
        main(["compare", "corridor", "--b", "head_start=9", *flags, "--json"])
        outputs.append((capsys.readouterr().out, (tmp_path / jobs).read_bytes()))
    assert outputs[0] == outputs[1]


def test_skill_shows_and_the_examples_are_the_games_that_they_claim_to_be():
    report = last(balance.ask(CHASE, 400, Pool(0)))
    assert report.facts["skill"]["Normal v random"]["low"] > 0.5
    lengths = sorted(CHASE.play(number).length for number in range(400))
    found = {name: make().length for name, make in report.parts[0].examples.items()}
    assert (found["shortest"], found["longest"]) == (lengths[0], lengths[-1])
    assert abs(found["typical"] - lengths[200]) <= 1


@pytest.mark.parametrize(("head_start", "headline"), [(1, "It favours Monster"), (6, "Balanced")])
def test_the_verdict_on_balance(head_start, headline):
    tally = batch.run(replace(CHASE, options={"head_start": head_start}), 4000, 1)
    assert balance.verdict(tally)[0].startswith(headline)


@pytest.mark.parametrize(
    ("players", "sides", "even"), [(3, "Seat", "33%"), (4, ("Ember Crown", "Grave Tide"), "50%")]
)
def test_a_deck_in_more_seats_is_not_judged_by_an_even_split(players, sides, even, monkeypatch):
    monkeypatch.setattr(findings, "FEWEST_GAMES", 1)
    options = {"players": players, "decks": "ember_crown,grave_tide"}
    war = replace(CHASE, game_id="infinite", options=options, bots=("normal",) * players)
    _, figure = balance.verdict(batch.run(war, 3, 1))
    assert figure.startswith(sides)
    assert figure.endswith(f"{even} would be even.")


def test_a_seat_that_some_games_lack_is_not_shown_to_lose_them(capsys):
    assert main(["sweep", "infinite", "players=2..3", "--games", "2", "--jobs", "1"]) == 0
    printed = capsys.readouterr().out
    assert "Seat 2" in printed
    assert "Seat 3" not in printed


def test_tuning_says_when_nothing_needs_to_change(capsys):
    flags = "--vary head_start=1,6 --target survivor=50% --games 1200 --seed 1 --jobs 1"
    assert main(["tune", "corridor", *flags.split()]) == 0
    assert "The rules meet the target as they are" in capsys.readouterr().out


def test_a_real_difference_is_told_in_words(ask):
    facts = ask("compare", "corridor", "--b", "track_length=20", "--games", 300)
    assert facts["verdict"].startswith("B helps Survivor and makes games shorter")
    assert (facts["a"]["options"]["track_length"], facts["b"]["options"]["track_length"]) == (
        54,
        20,
    )


def test_the_same_rules_are_seldom_called_different():
    sides = [replace(CHASE, seed=seed) for seed in range(40)]
    headlines = [last(compare.ask(side, side, 60, Pool(0))).headline for side in sides]
    unshown = [h for h in headlines if re.match(r"No difference shown; about [\d,]+ more games", h)]
    assert len(unshown) >= 36


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("head_start=2..5", [2, 3, 4, 5]),
        ("Head-Start = 12-2:5", [2, 7, 12]),
        ("head_start=3, 1;3", [3, 1]),
        ("track_length", list(range(20, 101, 8))),
        ("split_moves", [False, True]),
        ("deck_mix=even,standard", ["even", "standard"]),
    ],
)
def test_ranges_as_people_type_them(text, values):
    assert list(ranges.read(GAMES["corridor"], text, 11).values) == values


def test_a_sweep_follows_the_option_and_names_what_it_left_out(ask):
    facts = ask("sweep", "corridor", "track_length=20..100:40", "--games", 100)
    lengths = [point["mean_length"] for point in facts["points"]]
    assert lengths == sorted(lengths)
    facts = ask("sweep", "village", "aid_start=10,800,900", "--games", 2)
    assert [point["value"] for point in facts["points"]] == [800, 900]
    assert "aid_start=10" in facts["skipped"][0]


def test_a_tuned_proposal_holds_on_other_seeds_and_can_be_used(ask):
    wanted = ("--target", "survivor=65%", "--target", "rounds=7")
    varied = ("--vary", "track_length", "--vary", "head_start")
    facts = ask("tune", "corridor", *varied, *wanted, "--games", 300, "--save", "Easy")
    again = ask("sim", "corridor", "--rules", "Easy", "--games", 2000)
    assert again["options"].items() >= facts["proposal"].items()
    assert facts["confirmation"]["seed"] != 1
    assert again["wins_by_role"]["survivor"] == pytest.approx(0.65, abs=0.06)
    assert again["mean_length"] == pytest.approx(7, abs=0.7)


def test_a_target_out_of_reach_is_called_missed(ask):
    facts = ask("tune", "corridor", "--vary", "split_moves", "--target", "length=90", "--games", 40)
    assert (facts["met"], facts["targets"][0]["verdict"]) == (False, "missed")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("compare red", "say what differs"),
        ("sweep red colour", "unknown option 'colour'"),
        ("sweep red size=3..11", "size must be"),
        ("sweep red dice", "has no range"),
        ("sweep red size=5", "two values"),
        ("sweep village aid_start=10..5000:1", "at most 101"),
        ("tune red --vary size --target survivor=50", "unknown figure"),
        ("tune red --vary size --target white=150%", "0%-100%"),
        ("tune village --vary aid_start=10..20 --target blue=50", "none of these values"),
        ("report nowhere", "no such file or folder"),
    ],
)
def test_bad_questions_name_their_cause(capsys, arguments, cause):
    assert main([*arguments.split(), "--jobs", "1"]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_prints_what_is_done(tmp_path):
    flags = ["--games", "10000000", "--jobs", "2", "--records", tmp_path / "kept", "--json"]
    command = [sys.executable, Path(__file__).parents[3] / "main.py", "sim", "corridor", *flags]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    ) as process:
        while process.poll() is None and len(list(tmp_path.glob("kept/*"))) < 400:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    facts = json.loads(out)
    assert (process.returncode, facts["complete"]) == (130, False)
    assert f"Stopped after {facts['games']:,} of" in err.decode()


def hand_in(path, number, seats, options=(), **sheet):
    played = replace(CHASE, options=dict(options)).play(number)
    played.seats = seats
    played.amend(**sheet)
    record.save(played, path)
    return played


@pytest.fixture
def class_folder(tmp_path):
    folder, people = tmp_path / "class", (Seat("Ada"), Seat("<b>Bo</b>"))
    short = {"options": {"track_length": 30}, "rules": RulesLabel("Short", "It dragged.")}
    hand_in(folder / "a.jsonl", 0, people, feedback=(Feedback(0, 5, "=Great"),))
    hand_in(folder / "Bo" / "copy.jsonl", 0, people, feedback=(Feedback(1, 2),))
    hand_in(folder / "b.jsonl", 1, people, {"clock": "simulated"}, notes=(Note(2, "<i>slow"),))
    hand_in(folder / "c.jsonl", 2, (Seat("Cy"), Seat(bot="strong")))
    hand_in(folder / "d.jsonl", 3, people, **short)
    hand_in(folder / "e.jsonl", 4, people, practice=True, **short)
    record.save(Match(GAMES["red"]), folder / "f.jsonl")
    (folder / "torn.jsonl").write_text("not a record")
    (folder / "._a.jsonl").write_bytes(b"\0\5")
    return folder


def test_real_games_are_grouped_by_rules_and_never_mixed_with_bots(ask, class_folder, tmp_path):
    facts = ask("report", class_folder, "--games", 20, "--report", tmp_path / "r.html")
    standard, short, red = facts["groups"]
    counts = [standard[who]["games"] for who in ("people", "people_v_bots", "bots")]
    assert (counts, sorted(standard["ratings"])) == ([2, 1, 20], [2, 5])
    assert "the same game as a.jsonl" in standard["not_counted"][0]
    assert (short["changes"], short["why"]) == ({"track_length": 30}, ["It dragged."])
    assert (short["people"]["games"], short["not_counted"]) == (1, ["e.jsonl: practice"])
    assert "people" not in red
    assert [("torn.jsonl, line 1" in problem) for problem in facts["problems"]] == [True]
    html = (tmp_path / "r.html").read_text("utf-8")
    assert "&lt;i&gt;slow" in html
    assert "<b>" not in html
    assert "30 (standard: 54)" in html


def finish(user):
    user.wait_until(lambda: not user.scene.watch.running)
    return user.scene.watch.latest


def test_the_screen_answers_as_the_command_does(user, ask, home):
    user.click("play:corridor")
    user.click("flask")
    user.choose("games", 200)
    user.click("run")
    assert finish(user).facts["wins"] == ask("sim", "corridor", "--games", 200)["wins"]
    user.click("table")
    user.click("OK")
    (sheet,) = (home / "exports").glob("*.csv")
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    user.click("longest:0")
    user.wait_until(lambda: isinstance(user.scene, ReplayScene))
    assert user.scene.replay.whole.length == max(int(row["length"]) for row in rows)


def test_a_proposal_is_saved_and_played_at_once(user, home):
    user.click("lab")
    user.select("game", "Dorm Escape")
    user.choose("question", 3)
    user.select("target:0", "Length in rounds")
    user.click("value:0")
    user.type("5")
    user.choose("games", 200)
    user.click("run")
    proposal = finish(user).facts["proposal"]
    user.click("adopt")
    assert isinstance(user.scene, SetupScreen)
    assert list((home / "rules").glob("*Tuned*"))
    user.click("start")
    assert user.match.options.track_length == proposal["track_length"] < 40


def test_cancel_keeps_what_is_done(user):
    user.click("lab")
    user.choose("question", 1)
    assert not user.scene.control("run")
    user.click("Rules B:change")
    user.choose("size", 3)
    user.click("done")
    user.choose("games", 20_000)
    user.click("run")
    user.wait_until(lambda: user.scene.watch.latest)
    assert user.scene.watch.latest.done < 2000  # results come from the first games on
    user.click("cancel")
    assert "Stopped after" in " ".join(user.texts)
    assert user.scene.control("page")


def test_files_dropped_together_make_one_report(user, class_folder):
    for path in class_folder.glob("[a-d].jsonl"):
        user.send(pygame.DROPFILE, file=str(path))
    user.tick()
    assert finish(user).headline == "4 games under 2 sets of rules"
