import pytest

from boardgames.games.registry import GAMES
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.setup.cards import Card
from boardgames.ui.table.play import PlayScene


def chosen(user):
    return [c.id for c in user.scene.controls if isinstance(c, Card) and c.pick.chosen]


def set_up(user, game, *cards):
    for control in (f"play:{game}", *cards):
        user.click(control)


@pytest.mark.parametrize("game", GAMES)
def test_the_third_click_from_launch_is_the_players_first_move(user, game):
    set_up(user, game, "start")
    table = user.scene
    assert isinstance(table, PlayScene)
    user.wait_for_turn()
    steps, prompt = len(user.match.history), table.panels().header.prompt()
    user.click(next(filter(table.control, ("throw", "submit", table.focus_id))))
    assert user.scene is table
    assert not table.playback.message
    # A pair of stones, or a card and its slot, is begun by its first half.
    assert len(user.match.history) > steps or table.panels().header.prompt() != prompt
    assert [seat.bot for seat in user.match.seats] == [None, "normal"]


@pytest.mark.parametrize(
    ("game", "cards", "role"),
    [
        ("red", ["side:black"], "black"),
        ("red", ["side:black", "side:white"], "white"),
        ("corridor", [], "survivor"),
        ("corridor", ["side:monster"], "monster"),
        ("corridor", ["side:throw"], ""),
        ("village", ["side:red"], "red"),
        ("infinite", ["decks:grave_tide"], "grave_tide"),
        ("infinite", ["scenario:escort", "side:b"], "team_b"),
    ],
)
def test_the_player_gets_the_side_and_opponent_in_the_pictures(user, game, cards, role):
    set_up(user, game, "opponent:easy", *cards)
    assert {"opponent:easy", *cards[-1:]} <= {*chosen(user)}
    user.click("start")
    bots = [seat.bot for seat in user.match.seats]
    assert {*bots} == {None, "easy"}
    assert user.match.until(0).state.roles[bots.index(None)] == role


def test_a_name_and_a_deck_follow_the_player_to_the_other_team(user):
    set_up(user, "infinite", "scenario:escort", "decks:dust_riders", "options", "name:0")
    user.type("Ada")
    user.choose("players", 4)
    for control in ("back", "side:b", "opponent:strong", "start"):
        user.click(control)
    assert [seat.bot for seat in user.match.seats] == ["strong", "strong", None, "strong"]
    assert (user.match.names[2], user.match.options.the_decks[2].id) == ("Ada", "dust_riders")


def test_the_pictures_follow_what_is_set_behind_house_rules(user):
    user.open_house_rules("corridor")
    user.choose("players", 3)
    user.choose("survivor", 2)
    user.select("seat:2", "Forward bot")
    user.click("back")
    assert chosen(user) == ["design:standard", "side:monster", "opponent:more"]
    assert "Player 1, Normal bot and Forward bot" in user.texts


def test_a_wrong_house_rule_is_still_explained_among_the_pictures(user):
    user.open_house_rules("infinite")
    user.click("deck_points")
    user.type("1")
    user.click("back")
    assert any("Must be a whole number in 200-600" in text for text in user.texts)
    assert user.scene.control("start") is None


def test_the_lab_is_not_told_which_side_was_picked(user):
    set_up(user, "corridor", "side:monster", "flask")
    assert user.scene.rules.options.survivor == "throw"


def test_pictures_that_do_not_fit_are_on_further_pages(launch):
    user = launch((1280, 720), scale=200)
    set_up(user, "infinite")
    assert "scenario:last_stand" in chosen(user)
    assert user.scene.control("scenario:all_out_war") is None
    for control in ("later scenario", "scenario:all_out_war", "start"):
        user.click(control)
    assert user.match.options.scenario == "all_out_war"


def test_a_wrong_house_rule_is_called_by_its_label(user):
    rules = HouseRules(user.app, GAMES["village"])
    rules.change("turn_limit", "9999")
    assert rules.problem.startswith("Turns: Must be a whole number")
    rules.change("turn_limit", "70")
    rules.change("aid_start", "200")
    assert "“Aid stock” must be at least" in rules.problem
