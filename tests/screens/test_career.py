"""A player's way through rivals, challenges and missions, by the window's own controls."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames.bots.choosing import ask
from boardgames.cli import main
from boardgames.games.infinite.campaign import CAMPAIGN
from boardgames.games.registry import find_game
from boardgames.screens.career.screen import CareerScreen, standing_in
from boardgames.screens.checks.career_tour import solve
from boardgames.storage.user import challenges
from boardgames.ui.challenges.maker import MakerPage
from boardgames.ui.challenges.scene import ChallengeScene
from boardgames.ui.table.ending.finale import FinaleScene

SAMPLES = Path(__file__).parents[1] / "samples"
RED = find_game("red")


@pytest.fixture
def ada(user):
    user.click("career:red")
    user.type("Ada")
    user.press("return")
    assert isinstance(user.scene, CareerScreen)
    return user


def play_ping(user, hint=False):
    user.choose("tab", "rivals")
    user.click("rival:0")
    user.click("begin")
    table = user.scene
    while not user.match.outcome:
        user.wait_for_turn()
        if table.state.thrower is not None:
            user.press("t")
        elif table.state.actions:
            user.press(*["h"] * hint)
            table.follower.play(ask(user.match, table.state.chooser, RED.bot("normal")))
            hint = False
    user.wait_until(lambda: isinstance(user.scene, FinaleScene))
    assert user.match.outcome.winners == (0,)


def try_move(user, action):
    user.scene.playback.submit(action)
    user.wait_until(lambda: not user.scene.job)


def test_a_win_outlives_its_save_and_is_rebuilt_from_it(ada, launch, home, tmp_path):
    play_ping(ada)
    assert any("You have beaten Ping!" in text for text in ada.texts)
    ada.press("a")
    assert [seat.bot for seat in ada.match.seats] == ["rival:dash", None]
    ratings = standing_in(ada.app, RED).ratings
    shutil.move(home / "saves", tmp_path / "saves")
    assert standing_in(launch().app, RED).ratings == ratings != []
    shutil.move(tmp_path / "saves", home / "saves")
    (home / "progress.json").unlink()
    again = launch()
    again.click("career:red")
    again.type("ada")
    again.press("return")
    again.wait_until(lambda: standing_in(again.app, RED).ratings)
    assert standing_in(again.app, RED).ratings == ratings


def test_a_hint_makes_it_practice(ada):
    play_ping(ada, hint=True)
    assert ada.match.details.assisted
    standing = standing_in(ada.app, RED)
    assert (len(standing.outings), standing.ratings, standing.against("rival:ping")) == (1, [], {})


def test_a_slip_costs_a_star_even_after_leaving_and_the_first_stars_stand(ada):
    first, second, *_ = challenges.stock("red")
    ada.choose("tab", "challenges")
    ada.click("challenge:0")
    try_move(ada, ada.scene.puzzle.obvious)
    assert "Try again" in ada.scene.said[0]
    for _ in range(2):
        ada.press("escape")
        ada.click("challenge:0")
        solve(ada.scene)
        assert standing_in(ada.app, RED).stars(first.key) == 2
    ada.tick()
    ada.click("onward")
    assert ada.scene.puzzle.challenge == second


def test_a_position_becomes_a_challenge_and_goes_into_the_class_folder(ada, home):
    ada.app.switch()
    ada.drop(SAMPLES / "record-1-red.jsonl")
    ada.press("home", "f6")
    assert isinstance(ada.scene, MakerPage)
    ada.wait_until(lambda: not ada.scene.watch.running)
    ada.type("Opening")
    ada.click("try")
    assert isinstance(ada.scene, ChallengeScene)
    ada.press("escape")
    ada.click("save")
    ada.app.close_above(ada.app.scenes[0])
    ada.tick()
    for control in ("settings", "class", "save"):
        ada.click(control)
    (pack,) = (home / "exports").rglob("*.challenges")
    assert [each.name for each in challenges.load(pack)] == ["Opening"]


def test_a_dropped_pack_is_added_once(ada):
    for _ in range(2):
        ada.drop(SAMPLES / "pack-1.challenges")
    assert ada.app.shelf.own() == challenges.load(SAMPLES / "pack-1.challenges")


def test_a_mission_starts_with_the_veterans_and_the_card_that_was_picked(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    user = launch(bot_pace="instant", motion="off")
    user.click("career:infinite")
    user.choose("tab", "campaign")
    user.click("begin")
    user.click("gift:1")
    user.click("begin")
    options = user.match.options
    assert options.the_scenario.survivors
    assert options.the_decks == CAMPAIGN.start(1, {}).gifts[1].options.the_decks
    assert user.match.names[0] == "Zoë"


def test_the_campaign_opens_in_the_workshop(ada, home):
    ada.press("escape")
    ada.click("career:infinite")
    ada.choose("tab", "campaign")
    ada.click("workshop")
    assert len(json.loads((home / "workshop" / "mine.pack").read_bytes())["scenarios"]) == 8


def test_a_teacher_can_switch_it_all_off(launch, home):
    (home / "class").mkdir(parents=True)
    (home / "class" / "class.json").write_text('{"format": 1, "progress": false}')
    controls = launch().scene.controls
    assert [each.id for each in controls if each.id.startswith(("career", "player"))] == []


def test_a_teacher_collects_who_solved_what(launch, home, tmp_path, capsys):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    user = launch()
    user.click("career:red")
    user.choose("tab", "record")
    user.click("hand in")
    (handed,) = (home / "exports").glob("*progress.json")
    shutil.copy(handed, handed.with_name("Zoë-progress (1).json"))
    page = tmp_path / "report.html"
    assert main(["report", str(handed.parent), "--json", "--report", str(page)]) == 0
    war, red = json.loads(capsys.readouterr().out)["progress"]
    assert (red["name"], red["rivals"], len(war["missions"])) == ("Zoë", ["Ping"], 1)
    assert red["challenges"] == [{"name": "Café <b>", "stars": 2, "slips": 1}]
    assert "Café &lt;b&gt;" in page.read_text(encoding="utf-8")
