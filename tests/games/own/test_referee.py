import pytest

from boardgames import IllegalStepError, load_match, new_match, save_match
from tests.sdk.files import FILES, played


def test_the_options_follow_an_edit_and_the_record_keeps_it(tmp_path):
    match = new_match(FILES["tic_tac_toe"])
    for edit in ("put 1 on a1", "put 1 on b1", "put 0 on c3", "put nothing on c3"):
        match.edit(edit)
    match.edit("give the turn to seat 1")
    assert len(match.legal_actions(1)) == 7
    match.play(1, "c1")
    save_match(match, tmp_path / "game.jsonl")
    assert load_match(tmp_path / "game.jsonl").outcome.winners == (1,)


def test_numbers_and_rules_change_in_the_middle_of_a_turn():
    match = new_match(FILES["pig"])
    match.play(0, "roll")
    match.roll("6")
    match.edit("set score[0] to 40")
    match.edit("set goal=50")
    assert (match.view(0).score, match.view(0).pot) == ([40, 0], 6)
    with pytest.raises(IllegalStepError, match="would end the game"):
        match.edit("set score[0] to 45")


def test_a_card_moves_unseen_unless_this_turn_has_played_it():
    match = played(FILES["tricks"], steps=30)
    card = match.view(1).hand[1][0]
    match.edit(f"move {card} from hand[1] to hand[2]")
    assert card in match.view(2).hand[2]
    assert card not in str(match.view(0))
    with pytest.raises(IllegalStepError, match="already set or used"):
        match.edit(f"move {match.view(0).trick[0]} from trick to deck")
    with pytest.raises(IllegalStepError, match="cannot change"):
        match.edit("set cards=3")
