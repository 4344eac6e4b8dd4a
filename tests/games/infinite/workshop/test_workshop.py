"""The editors, operated as a designer would."""

from random import Random
from time import sleep

import pygame
import pytest
from PIL import Image

from boardgames.games.infinite.content import packs
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.scenarios import Deliver, Hold
from boardgames.games.infinite.content.store import Store
from boardgames.games.infinite.workshop import trials
from boardgames.games.infinite.workshop.editors import price_list
from boardgames.games.infinite.workshop.editors.deck import cost_curve
from boardgames.games.infinite.workshop.home import WorkshopScreen
from boardgames.games.registry import find_game
from boardgames.storage import record
from boardgames.ui.controls import focus
from boardgames.ui.table.play import PlayScene

SHEET = "name,S,M,D,A,W,R,Ra,abilities\n"


@pytest.fixture
def designer(user):
    user.click("workshop:infinite")
    return user


def start(user, kind, name):
    user.choose("kind", kind)
    user.click("new")
    if kind == "scenario":
        user.choose("tab", "story")
    user.click("name" if kind == "card" else "title")
    user.type(name)


def make_card(user, name, **stats):
    start(user, "card", name)
    for stat, value in stats.items():
        user.choose(stat, value)
    user.press("ctrl+s")
    user.click("back")


def said(user):
    return " ".join(user.texts)


def test_a_card_is_priced_live_and_saved(designer, home):
    start(designer, "card", "  Sir   Ada ")
    designer.choose("M", 5)
    designer.click("armour")
    assert {"14", "(63)", "(124)", "13", "+1"} <= set(designer.texts)  # the stock Knight's figures
    designer.click("save")
    assert Store(home).load().cards == (
        Character("Sir Ada", 3, 5, 3, 3, 2, abilities=("armour",), emblem="star"),
    )


@pytest.mark.parametrize("card", [c for c in packs.stock_pack().cards if isinstance(c, Character)])
def test_the_terms_add_up_to_the_cost(card):
    figures = [term.figure for term in price_list.terms(card)]
    assert sum(int(figure) for figure in figures if "(" not in figure) == card.cost


def test_an_illegal_card_says_why_and_is_not_saved(designer, home):
    start(designer, "card", "Seer")
    designer.click("xray")
    assert "X-ray and Fire power need a ranged attack" in said(designer)
    designer.click("save")
    assert "Not saved" in designer.app.toasts.texts[0]
    assert not Store(home).load().cards


def test_an_effect_is_made_from_parts(designer, home):
    start(designer, "card", "Gloom")
    designer.choose("kind", "curse")
    designer.click("D")
    designer.choose("rounds", 3)
    designer.click("save")
    (card,) = Store(home).load().cards
    assert (card, card.cost) == (Effect("Gloom", "curse", ("A", "D"), 3, "star"), 18)


def test_typing_undoes_as_one_step_and_can_be_redone(designer):
    start(designer, "card", "O")
    designer.type("gre")
    designer.choose("W", 5)
    designer.press("ctrl+z")
    assert (designer.scene.document.thing.name, designer.scene.document.thing.W) == ("Ogre", 2)
    designer.press("ctrl+z")
    assert designer.scene.document.thing.name == "New card"
    designer.press("ctrl+y", "ctrl+y")
    assert (designer.scene.document.thing.name, designer.scene.document.thing.W) == ("Ogre", 5)


@pytest.mark.parametrize("kind", ["card", "deck", "scenario", "map"])
def test_unsaved_work_survives_a_crash(designer, launch, home, kind):
    start(designer, kind, "Half done")
    designer.tick(1)
    again = launch()  # the first app was never closed
    again.click("workshop:infinite")
    again.click("recover")
    assert again.scene.document.work == designer.scene.document.work
    again.click("save")
    assert [packs.title_of(thing) for thing in Store(home).load().things] == ["Half done"]
    assert not list(Store(home).drafts(print))


def test_leaving_asks_and_discarding_leaves_no_draft(designer, home):
    start(designer, "card", "Passing fancy")
    designer.click("back")
    designer.click("Discard the changes")
    assert isinstance(designer.scene, WorkshopScreen)
    assert not designer.scene.control("recover")
    assert not Store(home).load().things


def test_stock_opens_as_a_copy(designer, home):
    designer.choose("kind", "deck")
    designer.click("stock:Ember Crown")
    assert cost_curve(designer.scene.document.thing)[:6] == [7, 6, 5, 0, 1, 1]
    designer.click("more:0")
    assert "It costs 205, and the deck limit is 200." in designer.texts
    designer.click("save")
    assert [deck.id for deck in Store(home).load().decks] == ["ember_crown_copy"]
    assert stock().deck("ember_crown").cost == 200


def test_a_copy_and_a_new_name_are_different_things(designer, home):
    make_card(designer, "Ogre")
    designer.click("mine:Ogre")
    designer.click("copy")
    designer.click("save")
    designer.click("name")
    designer.type("Troll")
    designer.click("save")
    assert [card.name for card in Store(home).load().cards] == ["Ogre", "Troll"]


def test_a_deck_with_a_picture_is_played_and_later_edits_leave_the_save_alone(
    designer, home, tmp_path
):
    Image.new("RGB", (300, 200), "#00ff00").save(tmp_path / "ogre.png")
    start(designer, "card", "Ogre")
    designer.drop(tmp_path / "ogre.png")
    designer.click("save")
    designer.click("back")
    start(designer, "deck", "Ogres")
    assert not designer.scene.control("play")
    for _ in range(10):
        designer.click("add:Ogre")
    editor = designer.scene
    designer.click("play")
    designer.uncover()
    green = pygame.mask.from_threshold(designer.app.canvas.surface, "#00ff00", (8, 8, 8))
    assert green.count() > 5000
    played = designer.match.options
    assert played.decks.startswith("ogres,")
    designer.press("escape")
    designer.click("Leave the table")
    assert designer.scene is editor
    designer.click("save")
    designer.click("back")
    designer.choose("kind", "card")
    designer.click("mine:Ogre")
    designer.choose("W", 1)
    designer.click("save")
    assert Store(home).load().decks[0].cards[0].card.W == 1
    (saved,) = (home / "saves").glob("*.jsonl")
    assert record.load(saved, find_game, print).options == played


def design_a_raid(user):
    start(user, "scenario", "Raid")
    user.click("story")
    user.type("At dawn.")
    user.press("return")
    user.type("They ride.")
    user.choose("tab", "board")
    user.select("map", "No scenery")
    user.choose("mirror", 2)
    user.click("cell:2,0")
    user.choose("tool", "Zones")
    user.click("cell:0,0")
    user.click("zone:workshop")
    user.type("Old Mill")
    user.press("return")
    user.choose("tool", "Tokens")
    user.click("cell:1,1")
    user.choose("tool", "Units")
    user.select("unit", "Queen")
    user.choose("team", "B")
    user.click("cell:-3,0")
    user.choose("tool", "Hubs")
    for cell in ("6,-3", "-6,3", "3,3", "-3,-3"):
        user.click(f"cell:{cell}")
    user.choose("tab", "winning")
    user.app.toasts.dismiss_all()
    user.select("add:0", "Carry a token to a zone")
    user.select("add:0", "Hold a zone")
    user.click("aim:0:1:n")
    user.type("2")


def test_a_scenario_is_designed_saved_and_played_from_the_set_up(designer, home):
    design_a_raid(designer)
    designer.click("save")
    mine = Store(home).load()
    (raid,), (board,) = mine.scenarios, mine.maps
    assert (raid.map, board.scenery) == (board.id, ((-2, 0), (2, 0)))
    assert raid.teams[0].wins == ((Deliver("flag", "old_mill"), Hold("old_mill", 2)),)
    assert (raid.sides, raid.units[0].team) == ((0, 3, 1, 4), "B")
    designer.click("back")
    designer.click("back")
    designer.click("play:infinite")
    designer.click("scenario:raid")
    assert "At dawn.\nThey ride." in said(designer)
    designer.click("start")
    assert isinstance(designer.scene, PlayScene)
    assert (designer.match.options.the_scenario, len(designer.match.seats)) == (raid, 4)


def test_house_rules_carry_a_scenario_to_a_friend(designer, home):
    design_a_raid(designer)
    options = trials.scenario_setting(
        designer.scene.catalogue,
        designer.scene.document.thing,
        designer.scene.document.work.maps[0],
        4,
    )
    passed_on = type(options).read(options.as_house_rules())
    assert (passed_on.the_scenario, passed_on.the_map) == (options.the_scenario, options.the_map)


def test_a_drag_paints_and_undoes_as_one_stroke(designer):
    start(designer, "map", "Wall")
    designer.send(pygame.MOUSEBUTTONDOWN, pos=designer.pixel("cell:0,0"), button=1)
    designer.point_at("cell:0,2")  # a quick mouse sends no event over 0,1
    designer.send(pygame.MOUSEBUTTONUP, pos=designer.pixel("cell:0,2"), button=1)
    assert designer.scene.document.thing.scenery == ((0, 0), (0, 1), (0, 2))
    designer.press("ctrl+z")
    assert designer.scene.document.thing.scenery == ()


def test_the_story_can_be_selected_and_typed_over(designer):
    start(designer, "scenario", "Tale")
    designer.click("story")
    designer.type("one two\u200b three")
    designer.press("ctrl+left", "left", "ctrl+shift+left", "2", "end", "backspace")
    assert designer.scene.document.thing.story == "one 2 thre"


OPPONENTS = {
    "card": "against stock cards",
    "deck": "played Ember Crown, Star Lancers and Dust Riders from both seats",
    "map": "Ember Crown against Dust Riders.",
}


@pytest.mark.parametrize(("kind", "button"), [("card", "try"), ("deck", "flask"), ("map", "flask")])
def test_trials_report_as_they_go_and_can_be_cancelled(designer, monkeypatch, kind, button):
    monkeypatch.setattr(trials, "GAMES", 16)
    designer.choose("kind", kind)
    designer.click(next(c.id for c in designer.scene.controls if c.group == "stock"))
    designer.click(button)
    if kind == "deck":
        designer.click("pick:grave_tide")
    if kind == "map":
        assert any("A mirror match" in text for text in designer.texts)
        designer.select("seat:1", "Dust Riders")
    if kind != "card":
        designer.click("run")
    watch = designer.scene.watch
    designer.wait_until(lambda: watch.latest)
    assert watch.latest.headline in designer.texts
    assert OPPONENTS[kind] in watch.latest.detail
    designer.press("escape")
    assert not watch.job.running


def test_a_dropped_sheet_is_imported_and_a_namesake_is_asked_about(user, home, tmp_path):
    (tmp_path / "a.csv").write_text(SHEET + "Ogre,1,2,3,4,5,,,\n")
    (tmp_path / "b.csv").write_text(SHEET + "Ogre,1,2,3,4,1,,,\n")
    user.drop(tmp_path / "a.csv")
    user.click("OK")
    user.drop(tmp_path / "b.csv")
    user.click("Cancel")
    assert [card.W for card in Store(home).load().cards] == [5]
    user.click("import")
    user.type(str(tmp_path / "b.csv"))
    user.press("return")
    user.click("Keep both")
    assert [(c.name, c.W) for c in Store(home).load().cards] == [("Ogre", 5), ("Ogre 2", 1)]


def test_an_import_over_the_card_in_hand_loses_neither(designer, home, tmp_path):
    (tmp_path / "a.csv").write_text(SHEET + "Ogre,1,2,3,4,5,,,\n")
    make_card(designer, "Ogre")
    designer.click("mine:Ogre")
    designer.choose("W", 1)
    designer.drop(tmp_path / "a.csv")
    designer.click("Replace mine")
    designer.click("OK")
    designer.press("ctrl+s")
    assert [(c.name, c.W) for c in Store(home).load().cards] == [("Ogre", 5), ("Ogre 2", 1)]


def test_an_old_draft_does_not_overwrite_later_work(designer, launch, home):
    make_card(designer, "Ogre")
    designer.click("mine:Ogre")
    designer.choose("W", 1)
    designer.tick(1)
    store = Store(home)
    store.put(Character("Ogre", 1, 2, 3, 4, 5), store.load().cards[0])
    again = launch()
    again.click("workshop:infinite")
    again.press("return", "ctrl+s")
    assert [(c.name, c.W) for c in store.load().cards] == [("Ogre", 5), ("Ogre 2", 1)]


def test_a_stale_editor_keeps_both_versions(designer, home):
    make_card(designer, "Ogre")
    designer.click("mine:Ogre")
    designer.choose("W", 1)
    store = Store(home)
    store.put(Character("Ogre", 1, 2, 3, 4, 5), store.load().cards[0])
    designer.press("ctrl+s")
    assert [(c.name, c.W) for c in store.load().cards] == [("Ogre", 5), ("Ogre 2", 1)]


def test_a_stale_editor_deletes_nothing(designer, home):
    make_card(designer, "Ogre")
    designer.click("mine:Ogre")
    designer.click("bin")
    store = Store(home)
    newer = store.put(Character("Ogre", 1, 2, 3, 4, 5), store.load().cards[0])
    designer.click("Delete")
    assert store.load().cards == (newer,)


def test_a_story_that_was_typed_over_comes_back(designer):
    start(designer, "scenario", "Tale")
    designer.click("story")
    designer.type("Once")
    designer.tick(3)
    designer.type(" upon a time")
    designer.press("ctrl+a", "x", "ctrl+z")
    assert designer.scene.document.thing.story == "Once upon a time"
    designer.press("ctrl+z")
    assert designer.scene.document.thing.story == "Once"


def test_a_look_at_another_kind_keeps_the_figures(designer):
    start(designer, "card", "Ogre")
    designer.choose("W", 5)
    ogre = designer.scene.document.thing
    designer.choose("kind", "boost")
    designer.choose("kind", "character")
    assert designer.scene.document.thing == ogre


def test_a_scenario_repaints_only_its_own_map_and_only_when_saved(designer, home):
    def sceneries():
        return {board.title: len(board.scenery) for board in Store(home).load().maps}

    start(designer, "map", "Wall")
    designer.click("cell:0,0")
    designer.press("ctrl+s", "escape")
    start(designer, "scenario", "Siege")
    designer.click("cell:0,3")  # with the tools out of sight, this only shows them
    assert designer.scene.document.work.maps[0] == stock().map("ruins")
    designer.select("map", "Wall")
    for cell in ("0,1", "0,2", "0,3"):
        designer.press("ctrl+s")
        designer.click(f"cell:{cell}")
    designer.choose("tab", "story")
    designer.click("title")
    designer.type("Escort")  # a stock name
    designer.press("ctrl+s")
    assert sceneries() == {"Wall": 1, "Siege": 3}


def test_scenery_spares_pieces(designer):
    start(designer, "scenario", "Raid")
    designer.choose("tab", "board")
    designer.choose("tool", "Units")
    designer.click("search")
    designer.type("drag")
    designer.click("cell:0,0")
    designer.choose("tool", "Terrain")
    designer.click("cell:0,0")
    assert designer.scene.document.thing.units[0].card.name == "Dragon"
    assert not designer.scene.faults()


def test_the_newest_of_many_cards_is_in_view(user, home):
    Store(home).add(packs.Pack.of(*(Character(f"C{n}", 1, 2, 3, 4, 2) for n in range(250))), False)
    user.click("workshop:infinite")
    make_card(user, "Ogre")
    assert user.scene.control("mine:Ogre")


def test_the_picker_opens_where_there_is_something_and_takes_typing(designer, home, tmp_path):
    (home / "exports").mkdir(parents=True)
    for name in ("apes", "ogres"):
        (home / "exports" / f"{name}.csv").write_text(f"{SHEET}{name},1,2,3,4,5,,,\n")
    designer.app.last_folder = tmp_path
    designer.click("import")
    designer.press("o", "g", "return")
    assert [card.name for card in Store(home).load().cards] == ["ogres"]


def test_all_bad_rows_are_shown_at_once(designer, tmp_path):
    (tmp_path / "a.csv").write_text(SHEET + "A,9,2,3,4,5,,,\nB,1,2,3,4,5,,,flying pig\n")
    designer.drop(tmp_path / "a.csv")
    assert "row 2" in said(designer).lower()
    assert "row 3" in said(designer).lower()


def test_a_pack_is_exported_whole(designer, home):
    make_card(designer, "Ogre", W=4)
    designer.click("export")
    designer.click("As a pack")
    assert packs.load(home / "exports" / "Ogre.pack") == Store(home).load()


def test_a_kit_is_printed_from_the_set_up(user, home):
    user.click("play:red")
    user.click("print")
    user.choose("paper", "letter")
    user.click("make")
    # Without the sleep, polling starves the thread that lays the kit out.
    user.wait_until(lambda: sleep(0.02) or "Saved" in user.texts)
    assert (home / "exports" / "RED-kit-letter.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("kind", ["card", "deck", "scenario", "map"])
def test_random_editing_raises_nothing_and_what_is_saved_opens(launch, home, kind):
    user, rng = launch((900, 520), motion="off"), Random(kind)
    user.click("workshop:infinite")
    start(user, kind, "Monkey")
    editor, avoided = (
        user.scene,
        ("back", "bin", "play", "flask", "try", "print", "picture", "share"),
    )
    for _ in range(300):
        controls = [c for c in user.scene.controls if c.id not in avoided]
        if (chance := rng.random()) < 0.75:
            group = rng.choice(sorted({c.group or c.id for c in controls}))
            user.click(
                rng.choice([c for c in controls if group in (c.group, c.id)]).id, rng.random()
            )
        elif chance < 0.9:
            user.press(rng.choice([*focus.ARROWS, "ctrl+z", "backspace"]))
        else:
            user.type(rng.choice(["7", "é", "\u200b", " ", "=<b>"]))
        user.app.toasts.dismiss_all()
    editor.save()
    assert Store(home).load() == editor.catalogue.mine


def test_a_damaged_workshop_can_be_set_aside_and_is_kept(user, home):
    Store(home).folder.mkdir(parents=True)
    Store(home).path.write_text("{ torn")
    user.click("workshop:infinite")
    user.click("set aside")
    user.app.toasts.dismiss_all()
    make_card(user, "Ogre")
    assert len(Store(home).load().cards) == 1
    assert (Store(home).folder / "mine-damaged.pack").read_text() == "{ torn"


def test_a_healer_and_a_falling_bridge_are_made_from_lists(designer):
    start(designer, "card", "Healer")
    designer.select("new power", "Healing aura")
    designer.press("ctrl+s")
    designer.click("back")
    start(designer, "scenario", "The Crossing")
    designer.choose("tab", "board")
    designer.choose("terrain", "bridges")
    designer.click("cell:0,0")
    designer.choose("tab", "events")
    designer.click("new rule")
    designer.click("rule:0:more")
    designer.select("rule:0:1:deed", "turn a zone into water, scenery, ground or a bridge")
    designer.press("f5")
    (rule,) = designer.match.options.the_scenario.rules
    arrival, fall = rule.then
    assert (rule.round, fall.zone, fall.to) == (4, "bridge", "water")
    assert [power.name for power in arrival.card.powers] == ["Healing aura"]
