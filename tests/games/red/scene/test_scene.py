"""RED through the real scenes."""

import pytest

from boardgames import bot_action, load_match
from boardgames.core.match import Seat
from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.dice import Roll
from boardgames.games.red.rules.forecast import of_roll
from boardgames.games.red.text.throws import describe
from boardgames.ui.controls import focus
from boardgames.ui.table.play import PlayScene

# White captures 7, 18, 30 and 42, whoever throws; capturing 54 then wins.
NEARLY_WON = [
    step
    for turn, pair in enumerate(("1 7", "13 18", "24 30", "36 42"))
    for step in ((turn % 2, f"pair {pair}"), "W W B")
]


def play_to_the_end(user, pick, throw):
    """The person plays the normal bot's moves, and each must reach the record as meant."""
    user.wait_for_turn()
    while not user.match.outcome:
        steps, seat = len(user.match.history), user.scene.session.state.chooser
        if seat is None:
            throw()
        else:
            action = bot_action(user.match, seat)
            for node in (action.black, action.white) if isinstance(action, Pair) else [action.node]:
                pick(f"node:{node}")
            assert user.match.history[steps].step.action == action
        assert len(user.match.history) > steps
        user.wait_for_turn()
    (saved,) = user.app.saves_folder.iterdir()
    assert load_match(saved).outcome == user.match.outcome


def test_a_whole_game_by_mouse(launch):
    user = launch()
    user.click("play:red")
    user.click("side:draw")
    user.click("options")
    user.click("name:0")
    user.type("Ada")
    user.select("seat:1", "Easy bot")
    user.click("start")
    user.click("fist:1")
    white = "Ada" if "Ada plays White" in user.texts else "Easy bot"
    user.click("begin")
    assert user.match.names[0] == white
    play_to_the_end(user, user.click, lambda: user.click("throw"))
    first = user.match
    user.click("rematch")
    assert user.match.names == first.names[::-1]
    assert user.match.seed != first.seed


def test_a_whole_game_by_keys(user):
    def pick(spot):
        user.arrow_to(spot)
        user.press("return")

    user.press("return")
    for card in ("side:draw", "opponent:friend"):
        pick(card)
    user.tab_to("start")
    user.press("return", "right", "return", "return")
    assert sorted(user.match.seats, key=str) == [Seat("Player 1"), Seat("Player 2")]
    play_to_the_end(user, pick, lambda: user.press("space"))
    user.press("a")
    assert isinstance(user.scene, PlayScene)
    assert not user.match.history


@pytest.mark.parametrize("size", [3, 5, 9])
def test_the_arrows_reach_every_node(user, size):
    user.sit_down("red", size=size)
    controls, reached, fresh = user.scene.controls, set(), {user.scene.focused}
    while fresh:
        reached |= fresh
        fresh = {focus.after_arrow(controls, c, a) for c in fresh for a in focus.ARROWS} - reached
    assert len(reached) == 2 * size * (size + 2)


@pytest.mark.parametrize(
    ("steps", "clicks", "reason"),
    [
        ([], [27, 45], "27 and 45 are not corners of one hexagon."),
        ([], [27, 44], "27 and 44 are not adjacent: other stones stand between them."),
        ([(0, "pair 27 33"), "W W B"], [33], "Node 33 is empty"),
        ([(0, "pair 27 33"), "R R B"], [27], "Red stones cannot be paired"),
        ([(0, "pair 27 33")], [1], "Throw the dice first"),
        ([(0, "pair 27 33"), "W W W"], [6], "adjacent to the first: 21 or 32."),
    ],
)
def test_a_refused_click_says_why(user, steps, clicks, reason):
    user.sit_down("red", steps=steps)
    for node in clicks:
        user.click(f"node:{node}")
    assert reason in user.scene.playback.message[0]
    assert len(user.match.history) == len(steps)


def test_a_stone_of_the_same_colour_changes_the_pick_and_escape_drops_it(user):
    user.sit_down("red")
    user.click("node:27")
    user.click("node:28")
    assert user.scene.panels().header.prompt().text == "Player 1: pick a partner for 28"
    user.press("escape")
    assert user.scene.panels().header.prompt().text == "Player 1: pick a white and a black stone"


def test_pointing_at_a_partner_forecasts_every_throw(user):
    user.sit_down("red", steps=NEARLY_WON)
    user.click("node:48")
    user.point_at("node:54")
    card = user.scene.control("odds:TWO_WHITE")
    assert describe(card.forecast(card.roll)) == ["Captures 54", "White wins!"]
    assert card.ways == 60


def test_forecasts_name_cut_offs_and_second_captures(user):
    user.sit_down(
        "red", steps=[(0, "pair 27 21"), "W W B", (1, "pair 27 32"), "W W B", (0, "pair 27 33")]
    )
    told = {roll: describe(of_roll(user.match.state, roll)) for roll in Roll}
    assert told[Roll.TWO_WHITE] == ["Captures 33", "cuts off 27"]
    assert told[Roll.THREE_BLACK][0] == "Captures 27"
    assert told[Roll.THREE_BLACK][1].startswith("then 15, 16, 26")
    assert told[Roll.THREE_RED] == ["Reddens 27 and 33"]
    assert told[Roll.ONE_OF_EACH] == []


def test_the_cards_show_captures_needed_and_reds_standing(user):
    user.sit_down("red", steps=[*NEARLY_WON, (0, "pair 27 33"), "R R W"])
    white, _, red = user.scene.playback.board.statuses()
    assert white.detail == "1 capture from a chain"
    assert (red.role, red.detail) == ("19 IN THE BOX", "3 stones from the rim")
