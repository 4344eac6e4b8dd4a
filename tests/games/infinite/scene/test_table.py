"""What Infinite Strategy's table tells before a choice, and how it is looked around."""

import pygame
import pytest
from msgspec.structs import replace

from boardgames import new_match
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.rules import board, events
from boardgames.games.infinite.rules.position import Phase, Unit
from boardgames.games.infinite.scene import spots
from boardgames.games.infinite.scene.threats import Threats
from boardgames.games.infinite.text import TEXT, progress
from boardgames.ui.table.play import open_replay
from tests.games.infinite.scene.test_scene import deploying, in_phase, reaching

NAMES = ("Ada", "Bo")


def placed(*units, scenario="all_out_war", **changes):
    """Units are (team, card, cell, wounds), on a board without scenery."""
    position = new_match("infinite", scenario=scenario).state.position
    deck = stock().deck("ember_crown")
    units = {
        n: Unit(n, team, team, deck.card(card), cell, wounds=wounds)
        for n, (team, card, cell, wounds) in enumerate(units, start=1)
    }
    setting = replace(position.setting, scenery=frozenset())
    return replace(position, setting=setting, units=units, **changes)


def board_height(user):
    rects = [c.rect for c in user.scene.controls if c.id.startswith("cell:")]
    return rects[0].unionall(rects).height


def test_the_board_fills_the_windows_height_in_play_and_in_replay(user):
    match = reaching(user, in_phase(Phase.MOVE), [None, None])
    assert board_height(user) >= 0.85 * 720
    open_replay(user.app, match)
    assert board_height(user) >= 0.85 * 720


def test_buttons_keep_their_places_between_phases(user):
    def places(main):
        rects = {getattr(widget, "id", ""): widget.rect for widget in user.scene.widgets}
        return [rects[name] for name in (main, "suggested", "rest", "view:threats", "view:hand")]

    deploying(user)
    before = places("done")
    reaching(user, in_phase(Phase.MOVE), [None, None])
    assert places("stay") == before


def test_an_enemy_threatens_what_it_can_reach_until_it_has_moved():
    position = placed((0, "Pikeman", (6, 0), 0), (1, "Pikeman", (0, 0), 0))
    steps = position.units[2].card.M
    assert Threats(position).against(0) == set(board.within((0, 0), steps + 1))
    moved = replace(position, phase=Phase.MOVE, order=(2, 1), cursor=1)
    assert Threats(moved).against(0) == set(board.NEIGHBOURS[0, 0])


def test_a_shooters_threats_are_the_rules_own():
    position = placed((0, "Knight", (0, 2), 0), (1, "Longbowman", (0, 0), 0), phase=Phase.HEAL)
    threatened, archer = Threats(position).against(0), position.units[2]
    assert (0, 3) not in threatened
    for cell in set(board.CELLS) - {(0, 0), (0, 2)}:
        probe = replace(position.units[1], id=3, cell=cell)
        tried = replace(position, units=position.units | {3: probe})
        assert (cell in threatened) == (probe in tried.in_sight(archer)), cell


def test_only_a_unit_that_is_likely_to_fall_is_in_danger():
    dragon, far = (1, "Dragon", (0, 0), 0), (0, "Pikeman", (6, 0), 1)
    position = placed((0, "Pikeman", (1, 0), 1), far, dragon)
    assert [unit.id for unit in Threats(position).in_danger()] == [1]


@pytest.mark.parametrize(
    ("scenario", "changes", "told"),
    [
        ("king_of_the_hill", {"holds": (0, 1)}, ["0 of 2 rounds held", "1 of 2 rounds held"]),
        ("all_out_war", {"kills": (3, 9)}, ["units and kills worth 3", "units and kills worth 9"]),
        ("bank_robbery", {"round": 4}, ["loot not picked up", "3 of 14 rounds survived"]),
    ],
)
def test_each_sides_progress_is_told_and_the_leader_is_named(scenario, changes, told):
    rows = progress.standings(placed(scenario=scenario, **changes), NAMES)
    assert [(row.progress, row.verdict) for row in rows] == [(told[0], ""), (told[1], "Ahead")]


def test_every_stock_objective_has_progress_short_of_the_goal_at_the_start():
    for scenario in stock().scenarios:
        position = new_match("infinite", scenario=scenario.id).state.position
        rows = progress.standings(position, NAMES)
        assert all(row.progress for row in rows), scenario.id
        assert all(row.share < 1 for row in rows if scenario.settings(row.team).wins), scenario.id


def test_a_fight_is_one_line_with_its_dice():
    blow = events.Blow("Knight #1", ("5", "2"), 4, 11, 9, ((0, 0), (1, 0)), fatal=True)
    struck = events.Struck(2, "Ghoul #2", 1, False, 1, 9, blow)
    assert TEXT.event(struck, NAMES) == (
        "Knight #1 strikes Ghoul #2: 5+2 + 4 bonus = 11 against guard 9, 1 wound. It falls."
    )
    assert TEXT.event(replace(struck, blow=None), NAMES) == "#1 strikes Ghoul #2: 1 wound."


def test_pointing_at_a_fight_in_the_log_marks_it_and_no_other_roll_is_logged(user):
    match = reaching(user, in_phase(Phase.SHOT_TARGET, 3), [None, None])
    table = user.scene.playback
    happened = match.view(None).events
    fights = [event for event in happened if isinstance(event, events.Struck)]
    assert sum(" against guard " in line for line in table.log.entries) == len(fights) > 0
    assert not any(TEXT.event(e, NAMES) for e in happened if isinstance(e, events.StatRolled))
    entry = [c.id for c in user.scene.controls if table.log.event_of(c.id) in fights][-1]
    view = user.app.canvas.surface.subsurface(user.app.canvas.to_pixels(table.board.camera.area))
    before = pygame.image.tobytes(view, "RGB")
    user.point_at(entry)
    assert TEXT.event(table.pointed_event, table.names) == table.log.entries[int(entry[4:])]
    assert pygame.image.tobytes(view, "RGB") != before


def test_a_click_selects_another_unit_and_makes_no_move(user):
    match = reaching(user, in_phase(Phase.MOVE, 2), [None, None])
    position, steps = match.state.position, len(match.history)
    other = position.enemies(position.current)[0]
    user.click(spots.cell_id(other.cell))
    assert (user.scene.playback.board.field.looked_at, len(match.history)) == (other, steps)
    user.press("escape")
    assert user.scene.playback.board.field.looked_at is None


def test_a_zoomed_board_is_panned_by_keys_and_by_dragging(user):
    match = reaching(user, in_phase(Phase.MOVE), [None, None])
    camera, steps = user.scene.playback.board.camera, len(match.history)
    radius = camera.radius
    user.press("z", "z", *["shift+up"] * 9)
    assert camera.radius == 2 * radius
    assert not user.scene.control("cell:0,6")
    user.press(*["shift+down"] * 3)
    cell = next(s for s in camera.spots() if not camera.offers(s.cell) and s.rect.top > 300)
    (x, y), before = user.pixel(cell.id), camera.centre.y
    user.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    user.send(pygame.MOUSEMOTION, pos=(x, y - 40))
    user.send(pygame.MOUSEBUTTONUP, pos=(x, y - 40), button=1)
    assert camera.centre.y == pytest.approx(before - 40)
    assert (user.scene.playback.message, len(match.history)) == (None, steps)
    user.press(*["down"] * 13)
    assert user.scene.focused.cell == max(
        (c for c in board.CELLS if c[0] == user.scene.focused.cell[0]), key=lambda c: c[1]
    )
