"""What holds for every game file."""

import os
import subprocess
import sys
from random import Random

import msgspec
import pytest

from boardgames import IllegalStepError, OptionError, bot_action, load_match, new_match, save_match
from boardgames.bots import choosing
from boardgames.bots.playout import quick_play
from boardgames.core.game import EVERYTHING
from boardgames.core.match import Match
from boardgames.sdk.values.packing import pack_values
from tests.sdk.files import FILES, played, step, write

every_file = pytest.mark.parametrize("path", FILES.values(), ids=FILES)


@every_file
def test_a_record_replays_and_the_quick_way_plays_the_same_game(path, tmp_path):
    for seed in range(3):
        match = new_match(path, seed=seed)
        bots = [choosing.RANDOM] * len(match.seats)
        choosing.play_out(match, bots)
        quick = quick_play(match.game, match.options, bots, seed)
        assert not quick.state.answers  # so it went straight through
        assert (quick.outcome, quick.steps) == (match.outcome, len(match.history))
        assert quick.state.length == match.length
        assert quick.state.view(EVERYTHING, ()).packed == match.view(EVERYTHING).packed
    save_match(match, tmp_path / "game.jsonl")
    again = load_match(tmp_path / "game.jsonl")
    assert (again.outcome, again.view(EVERYTHING)) == (match.outcome, match.view(EVERYTHING))


@every_file
def test_a_view_survives_json_and_its_samples_look_the_same_to_its_seat(path):
    match, rng = new_match(path, seed=4), Random(4)
    while not match.outcome and len(match.history) < 70:
        for seat in match.to_move[: len(match.history) % 3 == 0]:
            view = match.view(seat)
            sent = msgspec.json.decode(msgspec.json.encode(view), type=match.game.view_type)
            assert sent == view
            sample = sent.sample(rng)
            assert pack_values(sample.now, seat) == view.packed
            assert sample.legal_actions(seat) == match.legal_actions(seat)
        step(match, rng)


@every_file
def test_the_quick_bots_play_it(path):
    match = played(path, steps=0)
    while not match.to_move:
        match.roll()
    for bot in ("easy", "normal"):
        assert bot_action(match, match.to_move[0], bot) in match.legal_actions(match.to_move[0])


@pytest.mark.parametrize("bot", ["normal", "strong"])
def test_a_bot_blocks_a_line_and_takes_a_win(bot):
    match = new_match(FILES["tic_tac_toe"], seed=1)
    for number, cell in enumerate(["a1", "b2", "a2", "a3", "c1", "b1", "c3"]):
        match.play(number % 2, cell)
    assert str(bot_action(match.until(6), 0, bot)) == "b3"
    assert str(bot_action(match, 1, bot)) == "b3"


def dealt(*hands):
    match = new_match(FILES["tricks"], players=2, cards=3, seed=1)
    for card in ("2 of spades", *(card for hand in hands for card in hand)):
        match.roll(f"deal {card}")
    return match


OWN = "ace of hearts", "3 of clubs", "4 of clubs"


def test_a_seat_learns_nothing_of_another_hand():
    others = (
        ("5 of clubs", "6 of clubs", "7 of hearts"),
        ("8 of clubs", "9 of spades", "2 of hearts"),
    )
    first, second = (dealt(OWN, other) for other in others)
    for match in (first, second):
        match.play(0, "3 of clubs")
    for seat in (0, None):
        assert msgspec.json.encode(first.view(seat)) == msgspec.json.encode(second.view(seat))
    assert first.view(0).hand == [["ace of hearts", "4 of clubs"], [None] * 3]


def test_a_sample_remembers_who_did_not_follow_suit():
    match = dealt(OWN, ("5 of diamonds", "6 of diamonds", "7 of hearts"))
    match.play(0, "3 of clubs")
    match.play(1, "5 of diamonds")
    rng = Random(1)
    guesses = [card for _ in range(40) for card in match.view(0).sample(rng).now["hand"][1]]
    assert {card.suit for card in guesses} == {"diamonds", "hearts", "spades"}
    assert not {*guesses} & {*OWN, "5 of diamonds", "2 of spades"}


def test_choices_made_together_stay_secret_until_all_are_in():
    matches = [new_match(FILES["throws"]) for _ in "ab"]
    for match, sign in zip(matches, ("rock", "paper"), strict=True):
        match.play(0, sign)
    assert matches[0].view(1) == matches[1].view(1)
    assert matches[0].to_move == (1,)
    matches[0].play(1, "paper")
    assert [event.text for event in matches[0].view(None).events] == ["rock", "paper"]
    assert matches[0].view(None).score == [0, 1]


def test_a_card_laid_face_down_is_a_secret_and_one_played_to_a_trick_is_not():
    duel = played(FILES["duel"], steps=8)
    assert [event.text for event in duel.view(1).events] == [None]
    assert duel.view(0).events[-1].text == str(duel.history[-1].step.action)
    tricks = played(FILES["tricks"])
    assert None not in [getattr(event, "text", "") for event in tricks.view(None).events]


def test_the_contract(tmp_path):
    path = write(
        tmp_path,
        """
        self.one.append(self.choose(me, [1, "two", (3, 4)]))
        if len(self.other) == 3:
            self.win(me, 0, reason="three")
        return 1
        """,
        "self.one = self.other = []\nself.first = self.roll(4)",
    )
    match = new_match(path)
    match.roll("3")
    assert [str(action) for action in match.legal_actions(0)] == ["1", "two", "(3, 4)"]
    with pytest.raises(IllegalStepError, match=r"'five' is not among the options"):
        match.play(0, "five")
    for seat, text in ((0, "TWO"), (1, "(3,4)"), (1, "1")):
        match.play(seat, text)
    view = match.view(None)
    assert (view.first, view.other) == (3, ["two", (3, 4), 1])
    assert view.one is view.other
    assert (match.outcome.winners, match.outcome.reason, match.length) == ((0, 1), "three", 3)


def test_options_and_players_are_checked():
    assert len(new_match(FILES["honey"], players=6).seats) == 6
    assert Match(new_match(FILES["pig"]).game, {"goal": "50"}).view(0).goal == 50
    with pytest.raises(OptionError, match="10-200"):
        new_match(FILES["pig"], goal=5)


def test_a_bare_except_does_not_swallow_a_question(tmp_path):
    turn = """
        try:
            self.score[me] += self.choose(me, [1, 2])
        except:
            self.score[me] = 99
        if self.score[me] >= 3:
            self.win(me)
    """
    assert max(played(write(tmp_path, turn)).view(0).score) in (3, 4)


def test_sets_of_words_give_the_same_game_in_every_process(tmp_path):
    turn = """
        word = self.choose(me, [each for each in self.words - {"fig"}])
        self.say(next(iter({word, "kiwi", "lime"})) + set("abcdef").pop())
        self.words.remove(word)
        if len(self.words) == 1:
            self.win(me)
    """
    path = write(tmp_path, turn, "self.words = set('ant bee cat dog eel fig gnu'.split())")
    code = f"from tests.sdk.files import played; print(played({str(path)!r}).view(0).events)"
    other = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True
    )
    assert other.strip() == str(played(path).view(0).events)


def test_a_print_is_shown_once_and_not_among_the_results(tmp_path, capsys):
    turn = "print('before')\nself.choose(me, 'ab')\nprint('after')\nself.roll(6)\nself.tie()"
    match = played(write(tmp_path, turn), steps=0)
    match.play(0, bot_action(match, 0))
    match.roll()
    assert capsys.readouterr() == ("", "after\n")
