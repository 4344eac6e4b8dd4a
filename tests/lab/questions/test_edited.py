"""The lab on positions and edited games, and the pages of a class's report."""

import json

import pytest

import boardgames
from boardgames.bots import choosing
from boardgames.cli import main
from boardgames.core.match import Match, Seat
from boardgames.games.registry import GAMES
from boardgames.screens.lab.records import RecordsPage
from boardgames.storage import record


@pytest.fixture
def ask(capsys):
    def ask(*arguments):
        assert main([*map(str, arguments), "--seed", "1", "--jobs", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.fixture
def position(tmp_path):
    """One step from the door."""
    match = boardgames.new_match("corridor", survivor=0)
    match.edit("move survivor to 53")
    boardgames.save_match(match, tmp_path / "near.jsonl")
    return tmp_path / "near.jsonl"


def test_games_go_on_from_the_end_of_the_record(ask, position, tmp_path):
    found = ask("sim", "corridor", "--from", position, "--games", 9, "--records", tmp_path / "out")
    assert (found["wins"], found["reasons"]["door"], found["from"]["steps"]) == ([1, 0], 1, 1)
    records = [path.read_text() for path in (tmp_path / "out").iterdir()]
    assert all("move survivor to 53" in text.splitlines()[1] for text in records)
    assert len(set(records)) == 9


def test_a_rule_that_is_set_becomes_an_edit(ask, position):
    found = ask("sim", "corridor", "--from", position, "--games", 30, "--set", "track_length=100")
    assert found["from"]["edits"] == ["set track_length=100"]
    assert found["mean_length"] > 5


@pytest.mark.parametrize("question", ["balance", "why"])
def test_other_questions_start_there_too(ask, position, question):
    found = ask(question, "corridor", "--from", position, "--games", 40)
    assert "Survivor" in found["verdict"]
    assert max(found.get("wins") or [found["share"]["value"]]) == 1


@pytest.mark.parametrize(
    ("flags", "words"), [(["red"], "of corridor"), (["corridor", "--set", "players=3"], "players")]
)
def test_a_position_that_does_not_fit_is_refused(position, capsys, flags, words):
    assert main(["sim", *flags, "--from", str(position)]) == 2
    assert words in capsys.readouterr().err


@pytest.fixture
def handed_in(tmp_path):
    game = GAMES["corridor"]
    for seed, (folder, names) in enumerate([("g10", "AB"), ("g2", "AC"), ("g2", "CD")]):
        match = Match(game, {"survivor": 0}, [Seat(name) for name in names], seed)
        if seed == 2:
            match.edit("set track_length=40")
        choosing.play_out(match, [game.bot("normal")] * 2)
        record.save(match, tmp_path / "class" / folder / f"{seed}.jsonl")
    return tmp_path / "class"


def test_edited_games_stand_apart_under_their_first_rules(ask, handed_in):
    (group,) = ask("report", handed_in, "--games", 2)["groups"]
    assert (group["people"]["games"], group["edited"]["games"]) == (2, 1)
    assert "40" in group["edits"][0]


@pytest.mark.parametrize(
    ("flags", "games"),
    [((), [("g2", 2), ("g10", 1)]), (("--by", "player"), [("A", 2), ("B", 1), ("C", 2), ("D", 1)])],
)
def test_each_group_or_student_has_a_page(ask, handed_in, tmp_path, flags, games):
    page = tmp_path / "report.html"
    found = ask("report", handed_in, "--games", 2, "--report", page, *flags)
    assert [(each["name"], len(each["games"])) for each in found["pages"]] == games
    assert all(f">{name}<" in page.read_text("utf-8") for name, _ in games)


def test_the_window_turns_to_a_groups_page(user, handed_in):
    user.app.push(RecordsPage(user.app, [handed_in]))
    user.scene.watch.stop_at_first()
    user.tick()
    user.select("whose", "g2")
    assert "g2" in user.texts
    assert user.scene.control("game 2:0")


def test_rules_that_bound_each_other_are_set_in_an_order_that_works(ask, tmp_path):
    match = boardgames.new_match("village", seed=1, aid_start=600)
    match.roll()
    boardgames.save_match(match, path := tmp_path / "start.jsonl")
    flags = "--set", "sentiment_gain=10", "--set", "aid_load=50"
    found = ask("sim", "village", "--from", path, "--games", 1, *flags)
    assert found["from"]["edits"] == ["set aid_load=50", "set sentiment_gain=10"]
