"""Real dice and cards, notes, the summary and named house rules."""

from pathlib import Path

import pygame
import pytest

from boardgames import load_match
from boardgames.core.details import Feedback, Note, RulesLabel
from boardgames.games.corridor.rules.state import CorridorState
from boardgames.screens.setup import SetupScreen
from boardgames.session.commands import GiveUp
from boardgames.ui.table.play import open_replay

OWN = {"own_dice": True, "own_cards": True}
PAIRED = [(0, "pair 27 33")]
AT_A_CARD = ["die 6", (0, "move 12"), "die 1", "die 3", (0, "move 15")]


def saved(user):
    (path,) = user.app.saves_folder.iterdir()
    return load_match(path)


def results(user):
    return [" ".join(p.step.result) for p in user.match.history if hasattr(p.step, "result")]


def declaring(monkeypatch, **changes):
    """Give Dorm Escape's chance steps traits that only other games' have."""
    plain = CorridorState.waiting.fget

    def waiting(state):
        step = plain(state)
        fields = {name: getattr(step, name) for name in step.__struct_fields__}
        return type(step)(**fields | {k: v for k, v in changes.items() if k in fields})

    monkeypatch.setattr(CorridorState, "waiting", property(waiting))


def test_the_set_up_switch_makes_the_app_ask_even_for_a_bots_dice(user):
    user.open_house_rules("corridor")
    user.choose("own_dice", True)
    user.choose("survivor", "throw")
    user.click("start")
    user.press("6", "[6]")
    user.tick(5)
    assert results(user) == ["6", "6"]
    assert user.scene.panels().header.prompt().text == "Normal bot: throw for roles"
    assert (saved(user).details.own_dice, saved(user).details.own_cards) == (True, False)


def test_dice_take_a_key_or_a_click_each_and_backspace_takes_one_back(user):
    user.sit_down("red", steps=PAIRED, sheet=OWN)
    user.press("r", "b", "backspace")
    user.click("face:R")
    assert "Die 3 of 3" in user.texts
    user.press("w")
    assert results(user) == ["R R W"]


def test_an_impossible_face_is_refused(user):
    user.sit_down("red", steps=PAIRED, sheet=OWN, dice="330,321,222")
    user.press("r")
    assert user.scene.playback.message[0] == "This die shows W or B, never 'R'."
    assert "Die 1 of 3" in user.texts


def test_a_slip_is_undone_and_asked_again_without_making_it_practice(user):
    user.sit_down("red", steps=PAIRED, sheet=OWN)
    user.press("w", "w", "b")
    user.press("backspace")
    user.press("b", "b", "w")
    assert results(user) == ["B B W"]
    assert not saved(user).details.practice


def test_a_handful_is_typed_as_a_total(user, monkeypatch):
    declaring(monkeypatch, dice=(tuple("123456"),) * 3, summed=True)
    user.sit_down("corridor", sheet=OWN)
    reported = []
    user.press("1", "9", "return")
    assert user.scene.playback.message[0] == "These dice total 3-18, never '19'."
    monkeypatch.setattr(user.scene.session, "send", lambda roll: reported.append(roll.result))
    user.press("1", "1", "backspace")
    user.click("digit:2")
    user.click("enter")
    assert reported == ["total 12"]


def test_a_card_is_picked_from_those_that_the_deck_holds(user):
    user.sit_down("corridor", steps=AT_A_CARD, sheet=OWN, survivor=0, deck_mix="no_sudden")
    offered = [c.id for c in user.scene.controls if c.id.startswith("card:")]
    assert (len(offered), "card:pipe" in offered) == (8, False)
    user.press("4")
    assert results(user)[-1] == "chocolate"
    user.press("u")
    user.click("card:trip")
    assert results(user)[-1] == "trip"


def test_a_secret_draw_is_asked_behind_a_cover(user, monkeypatch):
    declaring(monkeypatch, seen_by=(0,))
    user.sit_down("corridor", steps=AT_A_CARD, sheet=OWN, survivor=0)
    assert "A secret draw for Player 1" in user.texts
    assert [control.id for control in user.scene.controls] == ["uncover"]
    user.uncover()
    user.click("card:clover")
    assert results(user)[-1] == "clover"


def add_note(user, text):
    user.press("n")
    user.type(text)
    user.press("return")


def test_notes_are_saved_at_their_step_and_shown_in_the_replay(user):
    user.sit_down("red")
    add_note(user, "Before <anything>")
    user.click("node:27")
    user.click("node:33")
    add_note(user, "Bold")
    user.click("throw")
    assert saved(user).details.notes == (Note(0, "Before <anything>"), Note(1, "Bold"))
    open_replay(user.app, saved(user))
    assert user.scene.control("note:1").tip == "Bold"
    user.press(",")
    assert (user.scene.replay.step, user.scene.playback.message[0]) == (1, "Note: Bold")
    user.click("note:0")
    assert user.scene.playback.log.entries == ["Note: Before <anything>"]


def test_undo_and_redo_lose_no_note(user):
    user.sit_down("red", steps=[*PAIRED, "W W B"])
    add_note(user, "Late")
    user.press("u")
    add_note(user, "Early")
    assert saved(user).details.notes == (Note(0, "Late"), Note(0, "Early"))
    user.press("y")
    assert saved(user).details.notes == (Note(0, "Early"), Note(2, "Late"))
    user.press("u")
    user.click("node:1")
    user.click("node:6")
    assert saved(user).details.notes == (Note(0, "Late"), Note(0, "Early"))


def test_the_summary_takes_ratings_and_exports_under_fresh_names(user):
    user.sit_down("corridor", [None, "easy"], survivor=0)
    user.scene.follower.send(GiveUp(0))
    user.tick()
    user.tick()
    user.click("summary")
    user.click("rate:0:4")
    user.click("comment:0")
    user.type("Tense")
    assert saved(user).details.feedback == (Feedback(0, 4, "Tense"),)
    for button in ("export", "export", "page"):
        user.click(button)
        user.press("return")
    first, second = user.app.exports_folder.glob("corridor-Player-1-Easy-bot-*.jsonl")
    assert first.stem[-6:] != second.stem[-6:]
    assert load_match(first).details == saved(user).details
    (page,) = user.app.exports_folder.glob("*.html")
    assert "Player 1: 4 of 5. Tense" in page.read_text(encoding="utf-8")


def test_house_rules_are_saved_passed_on_picked_and_shown_in_play(user, launch, home):
    user.open_house_rules("red")
    user.choose("size", 3)
    user.click("save rules")
    user.type("Tiny")
    user.press("return")
    user.type("For breaks")
    user.press("return")
    user.click("share rules")
    user.press("return")
    user.click("delete rules")
    user.click("Delete")
    assert not list((home / "rules").iterdir())

    friend = launch()
    friend.drop(home / "exports" / "red-Tiny.json")
    assert isinstance(friend.scene, SetupScreen)
    friend.press("escape")
    friend.open_house_rules("red")
    friend.select("rule set", "Tiny")
    friend.click("start")
    assert friend.match.details.rules == RulesLabel("Tiny", "For breaks")
    assert friend.scene.control("house rules").tip == "Board: 3 × 3"


@pytest.mark.parametrize(("changed", "name"), [("players", "No sudden ends"), ("clock", None)])
def test_a_set_keeps_its_name_until_a_rule_is_changed(user, changed, name):
    user.open_house_rules("corridor")
    user.select("rule set", "No sudden ends")
    user.click(changed, across=0.9)
    user.click("start")
    assert getattr(user.match.details.rules, "name", None) == name


def test_undo_in_the_middle_of_a_throw_takes_back_one_die(user):
    user.sit_down("red", steps=PAIRED, sheet=OWN)
    user.press("w", "w", "u")
    assert "Die 2 of 3" in user.texts


def test_a_die_typed_while_a_bot_chooses_is_refused_aloud(user):
    user.sit_down("corridor", ["normal", None], sheet=OWN, survivor=0)
    user.send(pygame.KEYDOWN, key=pygame.K_3, mod=0)
    user.send(pygame.KEYDOWN, key=pygame.K_4, mod=0)
    assert user.scene.playback.message[0] == "No die is due: Normal bot has a choice to make."


def test_undoing_a_time_out_is_practice(user):
    user.sit_down("corridor", steps=["die 1"], sheet=OWN, survivor=0, clock="wall")
    user.tick(1201)
    user.press("u")
    assert (user.match.outcome, user.match.details.practice) == (None, True)


def test_rules_dropped_on_the_set_up_leave_the_rest_of_it_alone(user):
    user.open_house_rules("corridor")
    user.choose("own_dice", True)
    user.drop(Path(__file__).parents[2] / "samples" / "rules-1.json")
    user.click("start")
    assert (user.match.details.own_dice, user.match.details.rules.name) == (True, "Café sprint")
