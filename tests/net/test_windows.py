"""Hosting and joining from two apps."""

import time

import pygame
import pytest

from boardgames.core.match import GUEST, Match, Seat
from boardgames.games.registry import GAMES
from boardgames.screens.checks import net_tour
from boardgames.screens.home import HomeScreen
from boardgames.screens.network.lobby import GuestLobby, HostLobby, host_game
from boardgames.screens.network.online import AsGuest, AsHost
from boardgames.session.commands import GiveUp, Roll
from boardgames.ui.drawing.canvas import Canvas
from tests.net.room import PATIENCE
from tests.user import User


def sits(user, venue):
    return isinstance(getattr(user.scene, "venue", None), venue)


class Pair:
    def __init__(self, folder):
        self.folder = folder
        self.host, self.guest = self.launch("host"), self.launch("guest")

    def launch(self, name):
        return User(self.folder / name, (1024, 600), bot_pace="instant", motion="off")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, (self.host.texts, self.guest.texts)
            for user in (self.host, self.guest):
                user.tick()
            time.sleep(0.001)

    def meet(self, game, **fields):
        host, guest = self.host, self.guest
        host.open_house_rules(game)
        for name, text in fields.items():
            host.click(name)
            host.type(text)
        host.select("seat:1", "A guest")
        host.click("start")
        guest.click("join")
        guest.type(host.scene.host.invitation.code.lower())
        guest.press("return")
        guest.type("Bo")
        guest.press("return")
        self.begin()

    def begin(self):
        host, guest = self.host, self.guest
        self.until(lambda: isinstance(guest.scene, GuestLobby) and guest.scene.control("ready"))
        host.click("ready")
        self.until(lambda: "Waiting for your opponent to finish reading." in host.texts)
        guest.click("ready")
        self.until(lambda: sits(host, AsHost) and sits(guest, AsGuest))

    def step(self):
        """Whoever is awaited does the last thing on offer."""
        for user in (self.host, self.guest):
            session = user.scene.session.state
            if session.thrower is not None:
                user.scene.follower.send(Roll())
            elif session.chooser is not None and not user.scene.playback.timeline.running:
                user.scene.playback.submit(session.actions[-1])

    def advance(self):
        """Play on by a step or more, until the guest has been told of them all."""
        host, guest, before = self.host, self.guest, len(self.host.match.history)
        self.until(lambda: len(host.match.history) > before or self.step())
        self.until(lambda: guest.scene.state.seen.steps == len(host.match.history))


@pytest.fixture
def pair(tmp_path):
    both = Pair(tmp_path)
    yield both
    both.host.app.quit()
    both.guest.app.quit()


@pytest.mark.parametrize("game", GAMES)
def test_both_tables_follow_the_game_to_a_rematch(pair, game):
    pair.meet(game)
    host, guest = pair.host, pair.guest
    # Compared during play: at the end the guest is sent the host's record, which hides any gap.
    while len(host.match.history) <= 24:
        pair.advance()
        if host.match.outcome:
            break
        assert guest.scene.state.seen.view == host.match.view(1)
        if not GAMES[game].has_secrets:
            pair.until(
                lambda: guest.scene.playback.log.entries == host.scene.playback.log.entries != []
            )
    if not host.match.outcome:
        guest.scene.follower.send(GiveUp(1))
    pair.until(lambda: guest.scene.control("rematch") and host.scene.control("rematch"))
    assert guest.scene.state.seen.outcome == host.match.outcome
    host.click("rematch")
    assert isinstance(host.scene, HostLobby)
    pair.begin()
    assert (guest.scene.state.seen.seat, host.match.names[0]) == (0, "Bo")


def test_the_other_sides_orders_leave_half_made_ones_alone(pair):
    pair.meet("village", turn_seconds="30")
    host, guest = pair.host, pair.guest
    pair.until(lambda: guest.scene.state.actions and not guest.scene.playback.timeline.running)
    chosen = guest.scene.state.actions[-1]
    guest.scene.playback.board.suggest(chosen)
    host.scene.playback.submit(host.scene.state.actions[0])
    pair.until(
        lambda: (
            guest.scene.state.seen.to_move == (1,)
            and 1 in host.scene.session.authority.local.drafts
        )
    )
    assert guest.scene.playback.board.draft() == chosen
    host.press("escape")  # a menu stops nobody's clock
    table = guest.scene
    pair.until(lambda: host.tick(0.2) or table.state.seen.length == 1)
    host.click("Resume")
    assert host.match.history[-1].step.action == chosen


def test_a_refused_move_says_why_and_undo_is_asked_of_the_other(pair):
    pair.meet("red")
    host, guest = pair.host, pair.guest
    pair.until(lambda: guest.scene.session.state.chooser == 1 or pair.step())
    guest.scene.playback.submit(host.match.state.read_action(1, "pair 0 70"))
    pair.until(lambda: guest.scene.playback.message and guest.scene.state.actions)
    before = len(host.match.history)
    pair.step()
    pair.until(lambda: guest.scene.control("undo"))
    guest.click("undo")
    pair.until(lambda: "Undo?" in host.texts)
    pair.until(lambda: "being asked" in guest.scene.panels().header.prompt().detail)
    host.click("Allow it")
    pair.until(lambda: guest.scene.state.seen.steps == before and guest.scene.state.actions)


@pytest.fixture
def cramped(launch):
    user = launch((640, 360), motion="off")
    user.app.display.canvas = Canvas(user.app.canvas.surface, 1)
    return user


def test_the_tour_fits_the_smallest_area_and_leaves_nothing_to_continue(cramped):
    app = cramped.app
    for name in net_tour.tour(app):
        cramped.tick()
        assert (app.canvas.cut_texts, list(app.toasts.texts)) == (set(), []), name
    assert isinstance(app.scene, HomeScreen)
    assert not cramped.scene.control("continue")
    assert not [*app.folder.glob("hosting/*"), *app.folder.glob("visits/*")]


def test_a_full_lobby_with_long_names_fits_the_smallest_area(cramped):
    seats = [*[Seat("W" * 40)] * 5, Seat(bot=GUEST)]
    host_game(cramped.app, Match(GAMES["infinite"], {"players": 6}, seats), {})
    for _ in range(8):
        cramped.tick()
        cramped.press("page down")
    assert cramped.app.canvas.cut_texts == set()


def test_a_host_that_waits_for_a_guest_can_still_leave(pair):
    pair.meet("red")
    pair.guest.send(pygame.QUIT)
    host = pair.host
    host.wait_until(lambda: "Missing: Bo" in host.texts)
    host.click("Wait")
    host.press("escape")
    host.click("Leave the table")
    assert host.scene.control("continue")


def test_both_sides_can_restart(pair):
    pair.meet("corridor")
    pair.until(lambda: pair.step() or pair.guest.scene.state.seen.steps > 3)
    pair.guest.send(pygame.QUIT)
    pair.guest = pair.launch("guest")
    pair.until(lambda: pair.host.tick(0.2) or "Missing: Bo" in pair.host.texts)
    pair.guest.click("join")
    pair.guest.click("join")
    pair.until(lambda: sits(pair.host, AsHost) and sits(pair.guest, AsGuest))
    steps, invitation = len(pair.host.match.history), pair.host.scene.venue.host.invitation
    pair.host.send(pygame.QUIT)
    pair.host = pair.launch("host")
    pair.host.click("continue")
    if pair.host.scene.venue.host.invitation != invitation:
        pytest.skip("a test beside this one took the port meanwhile")
    pair.until(
        lambda: (
            not pair.host.scene.session.state.status.paused if sits(pair.host, AsHost) else False
        )
    )
    assert len(pair.host.match.history) >= steps


def test_each_laptop_gets_its_own_ending_and_a_guest_can_try_again_alone(pair):
    pair.meet("red")
    host, guest = pair.host, pair.guest
    while host.match.length < 3:
        pair.advance()
    guest.scene.follower.send(GiveUp(1))
    pair.until(lambda: all(hasattr(user.scene, "verdict") for user in (host, guest)))
    assert (host.scene.verdict.title, guest.scene.verdict.title) == ("You win!", "You lose")
    guest.press("w")
    guest.scene.watch.stop_at_first()
    guest.press(f"ctrl+{len(guest.scene.story.moments)}")
    assert [seat.bot for seat in guest.match.seats] == ["normal", None]
    assert guest.scene.state.chooser == 1


def test_a_rematch_fetches_a_guest_from_the_ending(pair):
    pair.meet("red")
    host, guest = pair.host, pair.guest
    host.scene.follower.send(GiveUp(0))
    pair.until(lambda: all(hasattr(user.scene, "verdict") for user in (host, guest)))
    host.press("a")
    pair.begin()
    assert host.match.names[0] == "Bo"
