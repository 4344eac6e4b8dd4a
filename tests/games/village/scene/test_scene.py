"""Hearts and Minds through the real scenes, and the table frame's handling of secrets."""

import pygame
import pytest

from boardgames import bot_action, load_match
from boardgames.core.game import EVERYTHING
from boardgames.games.village.rules.options import QUICK
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.scene import panels
from boardgames.games.village.text.missions import order_title
from boardgames.games.village.text.status import status_words
from boardgames.session.commands import GiveUp
from boardgames.ui.drawing import theme
from boardgames.ui.table import status
from boardgames.ui.table.play import open_replay, open_table


def turns(*orders):
    """Steps for a game with the Bomb Maker in the west: Blue's orders, then Red's, and so on."""
    return ["maker west", *((index % 2, text) for index, text in enumerate(orders))]


def sit_down(user, *orders, seats=None, **options):
    user.sit_down("village", seats, steps=turns(*orders), **{"turn_seconds": 0} | options)
    user.uncover()


def draft(user):
    return str(user.scene.playback.board.draft())


def saved(user):
    (path,) = user.app.saves_folder.iterdir()
    return load_match(path), path


def countdown(user):
    scene = user.scene
    return status.header(scene.playback, scene.state, scene.venue, "", held=False).countdown


def screen(user):
    user.tick(5)
    return pygame.image.tobytes(user.app.canvas.surface, "RGB")


def play_to_the_end(user, give, submit):
    while True:
        user.wait_for_turn()
        if user.match.outcome:
            return
        if user.scene.session.state.covered:
            user.uncover()
        seat, steps = user.scene.session.state.chooser, len(user.match.history)
        action = bot_action(user.match, seat)
        for piece, order in action.items:
            if user.scene.playback.board.draft() != action:
                give(piece, order)
        while len(user.match.history) == steps:
            submit()
        assert user.match.history[steps].step.action == action


def test_a_newcomers_quick_game_by_mouse(user):
    def give(piece, order):
        if order in STANDARD.land.links:
            user.click(f"counter:{piece}")
            user.click("mode:move")
            user.click(f"place:{order}", across=0.05)
        else:
            user.select(f"orders:{piece}", order_title(order))

    user.click("play:village")
    user.click("start")
    assert user.match.options.changes() == QUICK.options
    play_to_the_end(user, give, lambda: user.click("submit"))
    assert user.scene.playback.seen.seat == EVERYTHING
    user.click("home")
    user.open_house_rules("village")
    assert user.scene.control("rule set").text == "Standard rules"


def test_a_whole_game_of_two_people_by_keys(user):
    def give(piece, order):
        index = list(user.match.view(user.scene.playback.seen.seat).own.pieces).index(piece)
        if order in STANDARD.land.links:
            user.press("123"[index], "j", "j")
            user.arrow_to(f"place:{order}")
        else:
            texts = [item.text for item in user.scene.control(f"orders:{piece}").items]
            user.press("qwe"[index])
            user.arrow_to(f"item:{texts.index(order_title(order))}")
        user.press("return")

    user.sit_down("village", **QUICK.options, turn_limit=14)
    play_to_the_end(user, give, lambda: user.press("s"))
    assert saved(user)[0].outcome == user.match.outcome


def test_a_far_place_sets_a_route_that_fills_in_the_next_turns(user):
    sit_down(user, seats=[None, "normal"])
    user.click("counter:patrol")
    user.click("place:ridge")
    orders = []
    for _ in range(4):
        orders.append(draft(user).split()[0])
        user.press("space")
        user.wait_for_turn()
    assert orders == ["patrol:valley", "patrol:west", "patrol:ridge", "patrol:wait"]


def test_a_route_goes_on_after_a_capture_on_the_way(user):
    sit_down(user, "-", "financier:withdraw")
    user.press("1")
    user.click("place:market")
    user.press("space")
    user.uncover()
    user.press("1")
    user.click("place:valley")
    user.press("space")
    user.wait_for_turn()
    assert "Patrol captures the Financier at Valley road." in user.scene.playback.log.entries
    user.press("space")
    user.uncover()
    assert draft(user) == "patrol:west convoy:wait uav:wait"


def test_picking_a_pieces_own_place_orders_its_action(user):
    sit_down(user)
    user.click("counter:convoy")
    user.click("counter:convoy")
    assert draft(user) == "patrol:wait convoy:load uav:wait"


def test_a_move_that_strands_a_vehicle_is_warned_of_and_needs_a_second_submit(user):
    sit_down(user, "uav:valley", "-", uav_fuel=3)
    user.click("counter:uav")
    user.point_at("place:west")
    assert (
        user.scene.panels().header.prompt().detail
        == "Too little fuel to get home! To West village. 1 turn, with 1 fuel left."
    )
    user.point_at("place:base")
    assert user.scene.panels().header.prompt().detail == "Refuel at Base. 4 turns."
    user.click("place:west")
    user.click("submit")
    assert user.scene.playback.message[0].startswith("UAV: Too little fuel to get home.")
    assert len(user.match.history) == 3
    user.click("submit")
    assert len(user.match.history) == 4


def test_what_is_not_legal_says_why(user):
    sit_down(user, "convoy:load", "-")
    engage = user.scene.control("orders:patrol").items[-1]
    assert engage == ("Engage", None, "Not now: it must be in a village.")
    assert user.scene.control("orders:convoy") is None
    user.press("1")
    user.click("place:border")
    assert user.scene.playback.message[0] == "The Patrol may not enter the Border post."


def test_cards_have_the_four_status_colours(user):
    sit_down(user, "convoy:load uav:valley", "-", "uav:west", "-", uav_fuel=2, load_turns=3)
    pieces = user.match.view(EVERYTHING).pieces
    words = [status_words(piece, turn=3) for piece in pieces[:4]]
    assert words == ["ready", "loading (2)", "out of fuel (6)", "empty"]
    blue, purple, black, red = (pygame.Color(panels.card_fill(piece)) for piece in pieces[:4])
    assert blue.b > blue.g > blue.r
    assert purple.b > purple.r > purple.g
    assert (black, max(red[:3])) == (pygame.Color("black"), red.r)


def test_each_person_gets_a_full_clock_and_the_selected_orders_count(user):
    user.sit_down("village", steps=turns(), turn_seconds=10)
    user.tick(100)
    user.uncover()
    user.select("orders:convoy", "Load")
    match = user.match
    user.click("orders:patrol")  # an open list stops no clock
    user.tick(9)
    assert len(match.history) == 1
    user.tick(1)
    assert str(user.match.history[1].step.action) == "patrol:wait convoy:load uav:wait"
    user.tick(100)
    user.uncover()
    assert user.scene.session.state.status.seconds_left > 9.8
    assert countdown(user) == (1, theme.GOOD)


def test_after_submitting_the_button_is_off_and_the_bar_changes_colour(user, monkeypatch):
    sit_down(user, seats=[None, "normal"], turn_seconds=10)
    monkeypatch.setattr(user.app.runner, "poll", lambda: None)
    user.tick(2)
    user.click("submit")
    user.tick(2)
    assert user.scene.control("submit") is None
    assert countdown(user) == (0.6, theme.WARNING)


def test_a_side_with_no_active_piece_submits_by_itself(user):
    busy = "patrol:refuel convoy:load uav:refuel"
    sit_down(user, "patrol:valley uav:valley", "-", "patrol:base uav:base", "-", busy, "-")
    user.tick(2)
    assert str(user.match.history[-1].step.action) == "-"


def test_the_laptop_changes_hands_once_a_turn_behind_a_blank_cover(user):
    sit_down(user)
    holders = []
    for _ in range(6):
        holders.append(user.scene.playback.seen.seat)
        user.press("space")
        user.wait_for_turn()
        if user.scene.session.state.covered:
            assert [control.id for control in user.scene.controls] == ["uncover"]
            user.uncover()
    assert holders == [0, 1, 1, 0, 0, 1]


def test_a_double_press_of_submit_does_not_lift_the_cover(user):
    sit_down(user)
    user.press("space")
    user.press("space")
    user.tick(0.2)
    assert user.scene.session.state.covered


@pytest.mark.parametrize("replaying", [False, True])
def test_no_pixel_of_blues_screen_depends_on_reds_secrets(launch, replaying):
    def blues_screen(site, reds_orders):
        user = launch(motion="off")
        steps = [f"maker {site}", (1, reds_orders), (0, "patrol:valley")]
        user.sit_down("village", steps=steps, turn_seconds=0)
        user.uncover()
        if replaying:
            open_replay(user.app, user.match)
        return screen(user), user.scene.playback.log.entries

    one = blues_screen("west", "financier:withdraw smuggler:fetch")
    assert one == blues_screen("east", "digger:market smuggler:ridge")


def test_a_loaded_game_is_covered_and_notes_stay_with_their_writer(user):
    sit_down(user)
    user.press("n")
    user.type("Feint east")
    user.press("return", "space")
    open_table(user.app, *saved(user))
    assert "Player 2, you play Red" in user.texts
    user.uncover()
    assert user.scene.playback.log.entries == [
        "The Bomb Maker is in West village, and the Bank in East village."
    ]
    assert user.scene.control("undo") is None  # Blue's submission is not Red's to take back
    open_replay(user.app, saved(user)[0])
    assert (user.scene.playback.seen.seat, user.scene.playback.log.entries) == (None, [])
    assert user.scene.control("viewer") is None


def test_undoing_a_resolved_turn_is_practice(user):
    sit_down(user, seats=[None, "normal"])
    user.press("space")
    user.wait_until(lambda: user.match.length == 1)
    user.press("u")
    assert (user.match.length, saved(user)[0].details.practice) == (0, True)


def test_a_finished_game_replays_as_either_side_or_whole(user):
    sit_down(user, "uav:valley", "smuggler:fetch", red_sees_all=0)
    user.scene.follower.send(GiveUp(1))
    open_replay(user.app, user.match)
    logs = {"all": set(user.scene.playback.log.entries)}
    for number, side in enumerate(("Blue", "Red"), start=1):
        user.select("viewer", f"Seen by Player {number} ({side})")
        logs[side] = set(user.scene.playback.log.entries)
    assert logs["Blue"] - logs["Red"] == {"UAV to Valley road."}
    assert "Smuggler fetches supplies." in logs["Red"] - logs["Blue"]
    assert logs["all"] == logs["Blue"] | logs["Red"]


def test_a_double_press_after_a_quiet_turn_submits_no_second_turn(launch):
    user = launch()
    sit_down(user, "-")
    user.press("space")
    user.press("space")
    assert (user.match.length, user.match.to_move) == (1, (0, 1))


@pytest.mark.parametrize(("place", "offset"), [("west", (0, -70)), ("east", (20, -60))])
def test_a_click_on_the_houses_picks_their_village(user, place, offset):
    sit_down(user)
    user.press("1")
    user.click_at(pygame.Vector2(user.pixel(f"place:{place}")) + offset)
    assert user.scene.control("orders:patrol").text == f"Engage at {place.title()} village"


def test_a_companions_counter_does_not_take_the_click_that_means_deliver(user):
    blue = ["patrol:valley convoy:load", "patrol:west convoy:valley", "patrol:engage convoy:west"]
    orders = [order for turn in blue for order in (turn, "-")]
    sit_down(user, *orders, engage_turns=0, load_turns=0)
    user.press("2")
    user.click("counter:patrol")
    assert "convoy:deliver" in draft(user)


@pytest.mark.parametrize(("later", "shown"), [(0, True), (2, True), (3, False)])
def test_a_sighting_leaves_the_map_after_three_turns(user, later, shown):
    met = ["-", "financier:withdraw", "uav:valley", "financier:valley"]
    away = ["uav:base", "financier:east", *["-"] * 4][: 2 * later]
    sit_down(user, *met, *away, seats=[None, "easy"])
    assert any("sights the Financier" in line for line in user.scene.playback.log.entries)
    assert bool(user.scene.control("counter:financier")) == shown
