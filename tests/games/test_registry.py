"""Shared code asks a game what it offers, and copes with what it lacks."""

import ast
from pathlib import Path

import pytest

import boardgames
from boardgames.cli import main
from boardgames.games.registry import GAMES
from boardgames.screens.checks import tour
from tests.core.toy import TOY

PACKAGE = Path(boardgames.__file__).parent
ALLOWED = {
    "core/game.py": set(TOY.levels),  # the defaults, which a game may change
    "storage/user/settings.py": {"normal"},  # a pace
    "sdk/files/guards.py": {"random"},  # a module
    "sdk/files/looks.py": {"red"},  # a colour
}


@pytest.fixture
def bare_game(monkeypatch):
    assert not TOY.parts
    monkeypatch.setitem(GAMES, TOY.id, TOY)


def test_shared_code_names_no_game_and_no_bot():
    names = {*GAMES, *(level for game in GAMES.values() for level in game.levels)}
    found = []
    for path in PACKAGE.rglob("*.py"):
        place = path.relative_to(PACKAGE).as_posix()
        if not place.startswith("games/"):
            nodes = ast.walk(ast.parse(path.read_bytes()))
            texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
            found += [(place, name) for name in texts & names - ALLOWED.get(place, set())]
    assert found == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_has_the_bots_that_it_names(game):
    assert {game.default_bot, game.hint_bot} <= {*game.levels} <= {*game.bots}


def test_the_home_screen_offers_only_what_a_game_has(bare_game, launch):
    scene = launch((1920, 1080)).scene
    for button in ("play", "learn", "rules"):
        enabled = {
            w.id: w.enabled for w in scene.widgets if getattr(w, "id", "").startswith(f"{button}:")
        }
        assert enabled == {f"{button}:{game}": game != TOY.id for game in GAMES}


def test_the_self_test_leaves_out_the_screens_that_a_game_lacks(bare_game, user):
    legs = list(tour.legs())
    assert "toy: " not in dict(legs)
    assert "saved games" in list(legs[-2][1](user.app))


@pytest.mark.parametrize(
    ("command", "lack"),
    [
        (["play", "toy"], "table to play at in a window"),
        (["learn", "toy"], "lesson"),
        (["print", "toy", "-o", "toy.pdf"], "print-and-play kit"),
    ],
)
def test_a_missing_part_is_named(bare_game, command, lack, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert main(command) != 0
    assert f"Toy has no {lack}" in capsys.readouterr().err
    assert not (tmp_path / "toy.pdf").exists()
