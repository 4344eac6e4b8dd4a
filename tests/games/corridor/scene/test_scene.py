"""Dorm Escape through the real scenes."""

import pytest

from boardgames import bot_action, load_match
from boardgames.games.corridor.drawing import Building
from boardgames.games.corridor.rules.actions import Move
from boardgames.games.corridor.rules.design import STANDARD
from boardgames.session.commands import Roll
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.play import open_table

# The survivor is on 12 and the monster on 6, and the survivor has thrown 3.
TO_MOVE = ["die 6", (0, "move 12"), "die 6", "die 3"]


def play_to_the_end(user, pick, throw):
    user.wait_for_turn()
    while not user.match.outcome:
        steps, seat = len(user.match.history), user.scene.session.state.chooser
        if seat is None:
            throw()
        else:
            action = bot_action(user.match, seat)
            pick(f"square:{action.square}" if isinstance(action, Move) else str(action))
            assert user.match.history[steps].step.action == action
        assert len(user.match.history) > steps
        user.wait_for_turn()


def test_a_whole_game_by_mouse_and_a_rematch_that_swaps_roles(launch):
    user = launch()
    user.click("play:corridor")
    user.click("side:throw")
    user.click("opponent:friend")
    user.click("start")
    play_to_the_end(user, user.click, lambda: user.click("throw"))
    before = dict(zip(user.match.names, user.match.state.roles, strict=True))
    user.click("rematch")
    after = dict(zip(user.match.names, user.match.state.roles, strict=True))
    assert all(after[name] not in ("", role) for name, role in before.items())


def test_a_whole_game_of_three_with_rerolls_by_keys(user):
    def pick(spot):
        user.arrow_to(spot)
        user.press("return")

    user.sit_down("corridor", players=3, monster_rerolls=2, seed=3)
    play_to_the_end(user, pick, lambda: user.press("space"))
    assert any(str(getattr(p.step, "action", "")) == "keep" for p in user.match.history)


def test_pointing_at_a_square_explains_its_exact_danger(user):
    user.sit_down("corridor", steps=TO_MOVE, survivor=0)
    user.point_at("square:11")
    # A 5 catches; a 6 overtakes by one, and then only a 1 fails to escape.
    assert user.scene.panels().header.prompt().detail == (
        "Square 11: a chance of 7 in 36 that the next throw beats you: "
        "caught 16.7% and overtaken with no escape 2.8%."
    )


def test_a_square_out_of_reach_says_why(user):
    user.sit_down("corridor", steps=TO_MOVE, survivor=0)
    user.click("square:14")
    assert (
        user.scene.playback.message[0]
        == "3 steps from 12 cannot end on 14: choose 9, 11, 13 or 15."
    )


def test_an_escape_says_what_is_needed_before_the_throw(user):
    user.sit_down("corridor", steps=[*TO_MOVE, (0, "move 9"), "die 6"], survivor=0)
    assert user.scene.panels().header.prompt() == (
        "Player 1: 4 steps to escape!",
        "Throw 4 or more (3 in 6), or the monsters win.",
    )


def test_the_log_does_not_name_a_card_before_it_is_turned(launch):
    user = launch()
    user.sit_down("corridor", steps=[*TO_MOVE, (0, "move 15")], survivor=0)
    user.tick(0.2)
    assert user.scene.playback.timeline.running
    assert "draws" not in user.scene.playback.log.entries[-1]
    user.press("space")
    assert any("draws" in entry for entry in user.scene.playback.log.entries)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 600)])
@pytest.mark.parametrize("scale", [100, 150])
def test_every_card_and_both_mixes_fit(launch, size, scale):
    user = launch(size, scale=scale)
    for card in STANDARD.by_id:
        user.sit_down(
            "corridor",
            steps=[*TO_MOVE, (0, "move 15")],
            sheet={"own_cards": True},
            survivor=0,
        )
        user.click(f"card:{card}")
        user.tick(1)
        user.press("c")
        user.press("p")
        assert user.scene.control("mix")
    assert user.app.canvas.cut_texts == set()


def test_the_wall_clock_starts_with_round_one_pauses_and_is_saved(user):
    user.sit_down("corridor", clock="wall", time_limit_minutes=2)
    user.tick(30)
    assert user.scene.session.state.status.seconds_left is None
    for die in "6611":
        user.scene.follower.send(Roll(f"die {die}"))
    user.tick(0)
    user.tick(15)
    assert "1:45 left" in user.texts
    table = user.scene
    for key in ("escape", "n", "r"):
        user.press(key)
        user.tick(100)
        assert table.panels().header.before[0].text == "Paused at 1:45"
        user.press("escape")
    user.tick(5)
    user.app.switch()
    (path,) = user.app.saves_folder.iterdir()
    open_table(user.app, load_match(path), path)
    user.tick(45)
    assert "Only 0:55 left!" in user.texts
    user.tick(56)
    assert load_match(path).outcome.reason == "timeout"
    assert '{"timeout": true' in path.read_text().splitlines()[-1]


def test_a_running_clock_draws_once_a_second(user):
    user.sit_down("corridor", clock="wall", survivor=0)
    user.tick(0.01)
    drawn = 0
    for _ in range(50):
        user.app.update(0.1)
        drawn += user.app.needs_drawing
        user.app.draw()
    assert drawn <= 6


def sprites_drawn(user, monkeypatch):
    drawn, sprite = set(), Canvas.sprite

    def spy(canvas, name, *where, **how):
        drawn.add(name)
        sprite(canvas, name, *where, **how)

    monkeypatch.setattr(Canvas, "sprite", spy)
    user.app.resize(user.app.canvas.surface)
    user.tick()
    return drawn


@pytest.mark.parametrize(("card", "pawn"), [("infected", "infected"), ("pipe", "survivor")])
def test_an_infected_survivor_looks_it(user, monkeypatch, card, pawn):
    user.sit_down("corridor", steps=[*TO_MOVE, (0, "move 15"), f"card {card}"], survivor=0)
    user.app.close_above(next(scene for scene in user.app.scenes if hasattr(scene, "playback")))
    looks = {"corridor/pawn-infected", "corridor/pawn-survivor"}
    assert sprites_drawn(user, monkeypatch) & looks == {f"corridor/pawn-{pawn}"}


@pytest.mark.parametrize(
    ("door", "sign"),
    [(20, "exit-left"), (21, "exit-up"), (22, "exit-up"), (23, "exit"), (31, "exit")],
)
def test_the_exit_points_the_way_that_the_corridor_runs(door, sign):
    """In rows of ten, the second runs to the left, and squares 10 and 21 lead upward."""
    assert Building(door, 10, 8, 8, (0, 0)).exit_sprite == f"corridor/{sign}"


def test_the_standard_corridor_ends_in_an_exit_to_the_left(user, monkeypatch):
    user.sit_down("corridor", survivor=0)
    assert "corridor/exit-left" in sprites_drawn(user, monkeypatch)
