import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from boardgames.cli import main
from boardgames.games.registry import GAMES
from boardgames.screens import launch

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "record-1-red.jsonl"
RULES = SAMPLE.with_name("rules-1.json")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def in_a_process(*arguments, **changes):
    environment = {k: v for k, v in {**os.environ, **changes}.items() if v is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, cwd=ROOT)


def test_games_lists_options_and_bots(run):
    listed = json.loads(run("games", "--json")[1])["games"]
    assert [game["id"] for game in listed] == list(GAMES)
    assert listed[0]["bots"][:4] == ["random", "easy", "normal", "strong"]
    assert {"expert", "search"} <= set(listed[0]["bots"])
    assert listed[0]["options"][0].items() >= {"name": "size", "choices": [3, 5, 7, 9]}.items()
    assert "red_stones=20  (a whole number in 1-99)" in run("games")[1]


def test_sim_reports_what_its_records_hold(run, tmp_path):
    flags = ("sim", "red", "--games", 12, "--bots", "random", "--seed", 5, "--jobs", 1, "--json")
    result = json.loads(run(*flags, "--records", tmp_path / "out")[1])
    records = sorted((tmp_path / "out").iterdir())
    replays = [json.loads(run("replay", path, "--json")[1]) for path in records]
    assert result["games"] == len(records) == 12
    assert result["steps"] == sum(len(path.read_text().splitlines()) - 1 for path in records)
    assert result["wins"] == [sum(s in r["winners"] for r in replays) / 12 for s in (0, 1)]
    assert result["wins_by_role"] == dict(zip(("white", "black"), result["wins"], strict=True))
    assert result["mean_length"] == sum(replay["length"] for replay in replays) / 12
    assert sum(result["reasons"].values()) == pytest.approx(1)
    assert json.loads(run(*flags, "--records", tmp_path / "out")[1]) == result
    assert len(list((tmp_path / "out").iterdir())) == 24  # nothing was overwritten


def test_sim_as_text_names_the_seed_it_chose(run):
    out = run("sim", "red", "--games", 1, "--set", "size=3")[1]
    assert out == run("sim", "red", "--games", 1, "--set", "size=3", "--seed", out.split()[5])[1]


def test_replay_of_a_torn_file_warns_on_standard_error(run, tmp_path):
    (tmp_path / "torn.jsonl").write_bytes(SAMPLE.read_bytes()[:-8])
    status, out, err = run("replay", tmp_path / "torn.jsonl", "--json")
    assert status == 0
    assert json.loads(out).items() >= {"over": False, "winners": [], "reason": None}.items()
    assert "cut short" in err


def test_replay_saves_the_screen_at_a_step(run, tmp_path, home):
    for step in (0, 9):
        out = tmp_path / f"{step}.png"
        assert run("replay", SAMPLE, "--png", out, "--step", step, "--size", "1024x600")[0] == 0
        assert pygame.image.load(out).size == (1024, 600)
    assert (tmp_path / "0.png").read_bytes() != (tmp_path / "9.png").read_bytes()
    assert not home.exists()


def test_play_opens_the_window_in_the_game_asked_for(run, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "open_match", lambda match, *files: opened.append(match))
    run("play", "red", "--seats", "Strong, human", "--set", "size=7", "--seed", 9)
    (match,) = opened
    assert (match.names, match.options.size, match.seed) == (("Strong bot", "Player 2"), 7, 9)


def test_the_window_gets_a_wall_clock_and_as_many_players_as_seats(run, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "open_match", lambda match, *files: opened.append(match))
    run("play", "corridor", "--seats", "human,easy,easy", "--own-dice", "--rules", "no SUDDEN ends")
    (match,) = opened
    assert (match.options.clock, match.options.players) == ("wall", 3)
    assert (match.details.own_dice, match.details.rules.name) == (True, "No sudden ends")


def test_sim_takes_house_rules_from_a_file_and_set_goes_on_top(run):
    flags = ("sim", "corridor", "--games", 1, "--rules", RULES, "--set", "Head-Start=9", "--json")
    options = json.loads(run(*flags)[1])["options"]
    assert options.items() >= {"track_length": 30, "head_start": 9, "clock": "simulated"}.items()


def test_replay_saves_a_summary(run, tmp_path):
    assert run("replay", SAMPLE, "--summary", tmp_path / "out.html")[0] == 0
    assert "<h1>Normal bot wins</h1>" in (tmp_path / "out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["sim", "chess"], "unknown game 'chess'"),
        (["sim", "red", "--set", "size=4"], "option size must be 3, 5, 7 or 9"),
        (["sim", "red", "--set", "size"], "--set: must be NAME=VALUE"),
        (["sim", "red", "--games", "0"], "--games: must be a whole number in 1-"),
        (["sim", "red", "--bots", "human"], "--bots: unknown bot 'human'; RED has random"),
        (["sim", "red", "--bots", "easy,easy,easy"], "--bots has 3 names"),
        (["sim", "red", "--games", 4, "--jobs", 2, "--records", SAMPLE], "cannot be written"),
        (["play", "red", "--seats", "human,genius"], "--seats: unknown bot 'genius'"),
        (["replay", "no\nsuch.jsonl"], "no such.jsonl: cannot be read"),
        (["sim", "red", "--rules", RULES], "these house rules are for corridor, not red"),
        (["sim", "red", "--rules", "nothing"], "nothing: cannot be read"),
        (["replay", ROOT], "cannot be read"),
        (["replay", SAMPLE, "--step", 9999], "--step must be in 0-"),
        (["replay", SAMPLE, "--seat", 2], "--seat must be in 0-1"),
        (["replay", SAMPLE, "--size", "big"], "--size: must be WxH"),
        (["replay", SAMPLE, "--png", SAMPLE], "which is an input"),
        (["replay", SAMPLE, "--png", SAMPLE / "out.png"], "cannot be written"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_app_names_the_commands_that_need_none():
    unset = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    done = in_a_process("main.py", **unset)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display was found" in done.stderr
    assert "games, sim, replay, selftest" in done.stderr


def test_commands_without_a_window_never_load_pygame():
    program = (
        "import sys; from boardgames.cli import main;"
        f"main(['games']); main(['sim', 'red', '--games', '1']); main(['replay', {str(SAMPLE)!r}]);"
        "sys.exit('pygame' in sys.modules)"
    )
    done = in_a_process("-c", program)
    assert (done.returncode, done.stderr) == (0, "")


def test_selftest_passes_and_leaves_the_users_folder_alone(home):
    """With a few screens. `.ci/run` has the executable go through them all."""
    script = (
        "import sys; from boardgames.cli import main; from boardgames.screens.checks import tour; "
        "first = list(tour.legs())[:2]; tour.legs = lambda: first; sys.exit(main(['selftest']))"
    )
    done = in_a_process("-c", script)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "selftest passed")
    assert not home.exists()
