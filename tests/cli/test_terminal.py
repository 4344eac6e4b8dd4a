"""`play --text`."""

import io
from random import Random

import pytest

from boardgames import load_match
from boardgames.cli import main
from boardgames.core.match import Match
from boardgames.core.words import words_of
from boardgames.games.registry import GAMES, open_game
from boardgames.storage.user.own_games import examples


@pytest.fixture
def play(monkeypatch, capsys):
    def play(game, *typed, flags=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        game = str(examples().get(game, game))
        assert main(["play", game, "--text", "--seed", "3", *flags]) == 0
        return capsys.readouterr().out

    return play


def test_a_game_is_played_to_its_end_through_mistakes_and_an_undo(play, home):
    moves = "B2", "b2", "", "c3", "undo", "a1", "b1", "a2", "b3"
    said = play("tic_tac_toe", *moves, flags=["--seats", "human,human"])
    assert "'b2' is not among the options" in said
    assert "Player 2 on a1" in said
    assert "Player 1 wins." in said.splitlines()[-1]
    (save,) = (home / "saves").glob("*.jsonl")
    assert len(load_match(save).history) == 5


def test_a_bot_answers_a_hint_is_a_move_and_leaving_keeps_the_game(play):
    said = play("red", "pair 1 2", "hint", "pair 27 33", "", "rules", "quit")
    assert "1 is white and 2 is white" in said
    assert "Player 1> pair " in said
    assert "Normal bot throws" in said
    assert said.endswith("can be continued in the window.\n")


def test_real_dice_are_typed_in(play):
    said = play("pig", "roll", "9", "4", flags=["--own-dice", "--seats", "human,human"])
    assert "never '9'" in said
    assert "Pot: 4." in said


def test_the_keyboard_is_passed_before_a_secret_is_told(play):
    said = play("infinite", "", "done", flags=["--seats", "human,human"])
    before, first, after = said.split("Others, look away.")
    assert "In hand" not in before + after
    assert first.count("In hand:") == 5


@pytest.mark.parametrize("name", [*GAMES, *examples()])
def test_every_position_has_words_and_every_move_can_be_found_in_them(name):
    game, rng = open_game(examples().get(name, name)), Random(1)
    match, words = Match(game, seed=1), words_of(game)
    while not match.outcome and len(match.history) < 150:
        if not match.to_move:
            match.roll()
            continue
        seat = match.to_move[0]
        view, actions = match.view(seat), match.legal_actions(seat)
        assert [*words.standing(view, match.names), *words.position(view, match.names)]
        told = " ".join(words.choice(view, match.names, actions))
        action = rng.choice(actions)
        assert all(part in told for part in str(action).replace(":", " ").split())
        match.play(seat, action)
