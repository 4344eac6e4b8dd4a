"""What a screen reader is told."""

from types import SimpleNamespace

import accesskit
import pytest
from msgspec.structs import replace

from boardgames.core.match import Match, Seat
from boardgames.games.registry import GAMES
from boardgames.ui.table.play import open_table
from boardgames.ui.toolkit import reader
from tests.ui.positions import CROWDED, random_game, sit_at


@pytest.fixture
def hear(user):
    """Presses keys, and returns the news and the focused item."""
    user.app.narrator.is_on = True

    def hear(*keys):
        user.press(*keys)
        reading = user.app.narrator.read()
        return reading.news, next((i for i in reading.items if i.id == reading.focus), None)

    return hear


def test_controls_are_told_apart_by_the_words_around_them(user, hear):
    assert hear()[1].name == "Play, RED"
    user.click("settings")
    items = {item.id: item for item in user.app.narrator.read().items}
    motion = items["motion"]
    assert (motion.role, motion.name, motion.value) == ("list", "Motion", "Off")


def test_a_board_says_what_stands_where_and_what_has_happened(user, hear):
    open_table(user.app, Match(GAMES["red"], {}, [Seat("Ada"), Seat("Bo")], 1))
    news, stone = hear()
    assert news.startswith("Ada: pick a white and a black stone.")
    assert stone.name == "White stone 27, on the core. Beside 21, 32 and 33. Pick it."
    hear("return")
    news, stone = hear("right")
    assert stone.name.endswith("Pair it with 27.")
    assert "pick a partner" not in news
    user.press("return")
    user.wait_for_turn()
    assert hear()[0].startswith("Ada pairs 27 and 33. Ada: throw the dice")
    assert hear("f8")[0] == "Ada pairs 27 and 33."
    assert "RED is 4 stones from the rim." in hear("f9")[0]
    assert "The core: 27, 32, 33, 38, 39 and 44." in hear("shift+f9")[0]


def test_behind_the_cover_no_key_reads_the_table(user, hear):
    match = random_game("infinite", {}, most_steps=12)
    open_table(user.app, match)
    user.wait_for_turn()
    hand = match.view(match.to_move[0]).hand
    assert user.scene.control("uncover")
    for key in ("f7", "f8", "f9", "shift+f9"):
        news, _ = hear(key)
        said = " ".join([news, *(item.name for item in user.app.narrator.read().items)])
        assert "look away" in news
        assert not any(card in said for card in hand)
    sit_at(user, match)
    assert all(card in hear("shift+f9")[0] for card in hand)


@pytest.mark.parametrize("game", GAMES)
def test_every_place_of_a_board_has_words_of_its_own(user, hear, game):
    sit_at(user, random_game(game, CROWDED[game], most_steps=40))
    user.app.change_settings(replace(user.app.settings, scale=200))
    places = [item for item in user.app.narrator.read().items if item.role == "place"]
    assert len({item.name for item in places}) >= 9
    assert hear("f9")[0] not in ("", "Nothing.")


def test_accesskit_gets_nothing_until_a_reader_comes_and_then_obeys_it(user, monkeypatch):
    updates, handlers = [], []

    def adapter(*given):
        handlers.extend(given)
        return SimpleNamespace(
            update_if_active=lambda make: updates.append(make()),
            update_window_focus_state=lambda has_focus: None,
        )

    monkeypatch.setattr(reader, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(accesskit, "unix", SimpleNamespace(Adapter=adapter), raising=False)
    bridge = reader.Reader(SimpleNamespace(title="Boardgames"), user.app)
    bridge.update(has_changed=True)
    assert updates == []
    begin, act, _ = handlers
    begin()
    bridge.update(has_changed=False)
    (join,) = (number for number, node in updates[-1].nodes if node.label == "Join")
    act(SimpleNamespace(action=accesskit.Action.CLICK, target=join))
    bridge.update(has_changed=True)
    focused = dict(updates[-1].nodes)[updates[-1].focus]
    assert focused.role == accesskit.Role.TEXT_INPUT
    assert focused.label.startswith("Join a game.")
    assert focused.label.endswith("Code")


def test_the_ending_says_who_has_won(user, hear):
    match = Match(GAMES["red"], {}, [Seat("Ada"), Seat("Bo")], 1)
    match.forfeit(0)
    open_table(user.app, match)
    user.scene.show_finale()
    assert hear()[0].startswith("Bo wins. Ada gave up")


def test_a_lesson_reads_its_coach_once_and_again_when_asked(user, hear):
    user.click("learn:red")
    text = GAMES["red"].part("lesson").steps[0].text
    assert text in hear()[0]
    assert text not in hear("tab")[0]
    assert text in hear("f7")[0]
