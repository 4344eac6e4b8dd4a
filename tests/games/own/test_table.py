from random import Random

import pdfplumber
import pytest

from boardgames import new_match
from boardgames.cli import main
from boardgames.core.match import Seat
from boardgames.games.own.kit import Contents
from boardgames.games.own.scene.board import zones_in
from boardgames.games.own.table.parts import Finder
from boardgames.games.own.table.picking import Picking
from boardgames.games.own.table.traits import traits_of
from boardgames.ui.table.play import open_table
from tests.sdk.files import FILES, played, step, write

# What is picked on the table itself: of which zones, and whether buttons are needed as well.
PICKED = {
    "four_in_a_row": ({"board"}, False),
    "honey": ({"hand", "meadow"}, False),
    "tic_tac_toe": ({"board"}, False),
    "tricks": ({"hand"}, False),
    "noughts": ({"board"}, False),
    "hexapawn": ({"squares"}, False),
    "kalah": ({"pits"}, False),
    "duel": ({"wizards"}, True),
    "checkers": ({"board"}, False),
    "yahtzee": ({"dice", "sheet"}, True),
    "yacht": ({"dice"}, True),
}


@pytest.mark.parametrize("name", FILES)
def test_every_option_can_be_picked_and_cells_and_cards_are_picked_themselves(name):
    match, rng, zones, has_words = new_match(FILES[name], seed=2), Random(2), set(), False
    program = match.state.engine.program
    traits = traits_of(program)
    while not match.outcome and len(match.history) < 45:
        for seat in match.to_move:
            view, actions = match.view(seat), match.legal_actions(seat)
            table = zones_in(view, program.outline, traits)
            picking = Picking(actions, Finder(table, seat, view.asked_at, traits.readings))
            for action in actions:
                parts = picking.parts_of(action)
                assert next(filter(None, map(picking.pick, parts))) == action
                zones |= {spot.split(":")[0].split("[")[0] for part in parts for spot in part.spots}
                has_words |= any(part.word for part in parts)
        step(match, rng)
    assert (zones, has_words) == PICKED.get(name, (set(), True))


def sit(user, name, steps=0, **details):
    match = played(FILES[name], steps=steps)
    match.seats = (Seat(),) * len(match.seats)
    match.amend(**details)
    open_table(user.app, match)
    user.tick()


def test_a_piece_is_moved_by_two_clicks_or_by_keys_and_taken_back(launch):
    user = launch(bot_pace="instant")
    sit(user, "hexapawn")
    user.click("squares:(1, 1)")
    assert "do not offer" in user.scene.playback.message.text
    user.click("squares:(3, 2)")
    user.click("squares:(2, 2)")
    user.wait_for_turn()
    user.press("return", "return")
    user.wait_for_turn()
    assert [str(each.step.action) for each in user.match.history] == [
        "((3, 2), (2, 2))",
        "((0, 2), (1, 2))",
    ]
    user.press("u")
    assert len(user.match.history) == 1


def test_equal_dice_are_picked_one_by_one_in_any_order(user):
    match = new_match(FILES["yahtzee"])
    match.roll("5 4 2 4 5")
    open_table(user.app, match)
    for control in ("dice:4", "dice:1", "dice:2", "dice:3", "dice:1", "option:Done"):
        user.click(control)
    assert str(match.history[1].step.action) == "(2, 4, 5)"
    assert "Player 1 chooses 2, 4, 5." in user.scene.playback.log.entries


def test_options_take_labels_and_several_cards_are_chosen_at_once(user, tmp_path):
    turn = """
        seat = self.choose(me, self.seats, label=lambda seat: f"Ask {self.name(seat)}")
        self.win(seat, reason=str(self.choose_some(me, self.row, 1, 2)))
    """
    match = new_match(write(tmp_path, turn, "self.row = Pile(map(Card, 'cab'), 'all')"))
    match.seats = (Seat("Ada"), Seat("Bo"))
    open_table(user.app, match)
    assert user.scene.control("option:Ask Player 2").text == "Ask Bo"
    for control in ("option:Ask Player 2", "row:0", "row:1"):
        user.click(control)
    assert (match.outcome.winners, match.outcome.reason) == ((1,), "[a, c]")
    assert user.scene.playback.log.entries[0] == "Ada chooses Ask Bo."


def test_hands_are_behind_the_cover_and_a_hint_marks_a_card(user, monkeypatch):
    sit(user, "tricks", steps=32)
    user.uncover()
    assert [c.id[:7] for c in user.scene.controls if c.id.startswith("hand")] == ["hand[3]"] * 7
    board, action = user.scene.playback.board, user.match.legal_actions(3)[-1]
    user.click(board.suggest(action))
    assert user.match.history[-1].step.action == action


def test_real_dice_of_any_kind_are_typed_in(user):
    sit(user, "honey", own_dice=True)
    user.click("face:RAIN")
    assert user.match.view(0).weather == "rain"
    sit(user, "duel", steps=8, own_dice=True)
    user.match.play(0, "cast")
    open_table(user.app, user.match)
    user.tick()
    user.press("1", "7", "return")
    assert user.match.view(None).events[-1].faces == ("17",)


def test_a_kit_has_the_rules_the_board_the_cards_and_the_pieces(tmp_path):
    assert main(["print", str(FILES["honey"]), "-o", str(tmp_path / "kit.pdf")]) == 0
    with pdfplumber.open(tmp_path / "kit.pdf") as kit:
        text = " ".join(page.extract_text_simple() for page in kit.pages)
    for words in ("Rain shortens", "Meadow", "g4", "Sixth: 2", "flower: 20", "Dice to fold"):
        assert words in text
    assert text.count("reach 2") == 6


def test_both_sides_get_the_same_pieces_whatever_the_trial_games_showed():
    match = new_match(FILES["checkers"])
    box = Contents(match.state.engine.program, match.options)
    assert {box.caption(token): count for token, count in box.pieces()} == {
        f"{side}, {kind}": 12 for side in ("Black", "White") for kind in ("man", "king")
    }
