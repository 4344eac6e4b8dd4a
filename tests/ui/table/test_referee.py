"""The referee's mode at the table."""

from boardgames.games.registry import find_game
from boardgames.storage import record
from boardgames.ui.table.play import PlayScene
from boardgames.ui.table.referee.scene import RefereeScene


def edits(match):
    lines = record.step_lines(match.history).decode().splitlines()
    return [line.split('"')[3] for line in lines if line.startswith('{"edit"')]


def type_edit(user, text):
    user.click("notation")
    user.type(text)
    user.press("return")


def test_a_piece_is_moved_by_pointing_and_the_edit_is_undone_and_redone(user):
    user.sit_down("corridor", [None, "normal"], survivor=0)
    user.press("f6")
    user.click("mark:pawn:0")
    user.click("mark:square:20")
    assert user.match.view(0).survivor_square == 20
    user.press("u")
    assert (user.match.view(0).survivor_square, user.match.is_edited) == (6, False)
    user.press("y")
    assert edits(user.match) == ["move survivor to 20"]


def test_an_edit_is_made_by_keys_alone(user):
    user.sit_down("red")
    user.press("f6")
    user.arrow_to("form:1")
    user.press("return")
    while not user.scene.focus_id.startswith("mark:"):
        user.press("tab")
    user.arrow_to("mark:node:27")
    user.press("return")
    assert edits(user.match) == ["remove 27"]


def test_bots_wait_for_the_referee_and_then_play_on_under_the_new_rule(user):
    user.sit_down("corridor", ["normal", "normal"], survivor=0)
    user.press("f6")
    steps = len(user.match.history)
    user.tick(30)
    assert len(user.match.history) == steps
    type_edit(user, "Set track_length = 40")
    user.press("f6")
    user.wait_until(lambda: user.match.outcome)
    assert (user.match.view(0).door, edits(user.match)) == (40, ["set track_length=40"])


def test_an_impossible_edit_changes_nothing(user):
    user.sit_down("corridor", survivor=0)
    user.press("f6")
    for text in "move monster to 30", "set players=3", "dance":
        type_edit(user, text)
        user.press("ctrl+a")
        user.press("backspace")
    assert isinstance(user.scene, RefereeScene)
    assert not user.match.history


def test_rules_are_changed_on_a_form(user):
    user.sit_down("red")
    user.press("f6", "f2")
    assert not user.scene.control("size")
    user.click("red_stones")
    user.press("ctrl+a")
    user.type("7")
    user.click("apply")
    assert edits(user.match) == ["set red_stones=7"]


def test_a_look_at_the_secrets_is_asked_for_and_cannot_be_hushed_up(user):
    user.sit_down("village", [None, "normal"])
    user.wait_for_turn()
    user.press("f6", "escape")
    assert not user.match.is_edited
    user.press("f6")
    user.click("Show all")
    user.press("u", "f6")
    assert isinstance(user.scene, PlayScene)
    assert (edits(user.match), user.scene.playback.seen.seat) == (["look"], 0)


def test_a_position_is_saved_to_pass_on_and_given_to_the_lab(user):
    user.sit_down("corridor", survivor=0)
    user.press("f6")
    type_edit(user, "move survivor to 50")
    user.press("ctrl+s")
    user.type("Last: stretch")
    user.press("return")
    (path,) = user.app.exports_folder.iterdir()
    saved = record.load(path, find_game, user.app.warn)
    assert (saved.details.position, saved.view(0).survivor_square) == ("Last: stretch", 50)
    user.click("OK")
    user.press("f5")
    assert user.scene.batch(user.scene.rules).start.match.view(0).survivor_square == 50


def test_a_hand_of_more_than_five_cards_can_be_played_from(user):
    user.sit_down("infinite", [None, "normal"], scenario="last_stand")
    user.wait_until(lambda: user.scene.control("done") or user.press("space"))
    user.press("f6")
    user.click("Show all")
    for _ in range(5):
        type_edit(user, "give seat 0 the card Pikeman for the hand")
    user.press("f6")
    user.wait_for_turn()
    assert user.scene.control("hand:9")
