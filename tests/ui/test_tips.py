"""All that the rules know has its words, within reach, out of the way, and with no secret."""

from typing import get_args

import pytest
from msgspec.structs import replace
from pygame import Vector2

from boardgames.games.corridor.rules.cards import STOCK_CARDS
from boardgames.games.corridor.text import tips as corridor
from boardgames.games.corridor.text.cards import card_text
from boardgames.games.infinite.content.cards import ABILITIES, PART_COSTS, STATS, Character
from boardgames.games.infinite.content.library import Library
from boardgames.games.infinite.rules.position import Unit
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.text import tips as infinite
from boardgames.games.registry import GAMES
from boardgames.games.village.rules import position
from boardgames.games.village.rules.board import BLUE, PIECES, RED
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.text import tips as village
from boardgames.games.village.text.names import DOING
from boardgames.ui.controls import focus
from boardgames.ui.table.board import Legend, Tile, TileLegend
from tests.ui.positions import positions, random_game, sit_at

# The kinds of control, by the start of their ids, that must explain themselves at some point.
EXPLAINED = {
    "red": {"node", "core", "odds", "status"},
    "corridor": {"square", "about", "deck", "last card", "effect", "status", "fact"},
    "village": {"place", "counter", "card", "strength", "chain", "status", "fact"},
    "infinite": {"cell", "view", "slot", "hub", "inspector", "aims", "fact"},
}
MOST_TAB_STOPS = 24


def _tips(scene):
    return {control.id: control.tip for control in scene.controls if control.tip}


def _under_the_mouse(scene, control):
    rect = control.rect
    points = (Vector2(rect.center).lerp(corner, 0.8) for corner in (rect.center, rect.bottomleft))
    return any(scene.control_at(point) is control for point in points)


def _within_the_arrows(group):
    reached = [group[0]]
    for here in reached:
        for arrow in focus.ARROWS:
            if (there := focus.after_arrow(group, here, arrow)) not in reached:
                reached.append(there)
    return reached


@pytest.mark.parametrize("game", GAMES)
def test_every_tip_is_within_reach_of_the_mouse_and_the_keys(user, game):
    kinds = set()
    for match in positions(game, 6):
        sit_at(user, match)
        scene = user.scene
        keyed = [control for control in scene.controls if not control.skipped]
        groups = {}
        for control in keyed:
            groups.setdefault(control.group or control.id, []).append(control)
        assert len(groups) <= MOST_TAB_STOPS
        by_keys = {  # the arrows' way over a whole board is left to the games' own tests
            control.tip
            for group in groups.values()
            for control in (group if len(group) > 50 else _within_the_arrows(group))
        }
        for control in scene.controls:
            if control.tip and not isinstance(control, TileLegend):
                assert control.tip in by_keys, control.id
                assert _under_the_mouse(scene, control), control.id
            assert not control.keys or control.tip or control.text, control.id
        assert all(
            each.tip for each in (*scene.playback.board.statuses(), *scene.playback.board.facts())
        )
        kinds |= {control_id.partition(":")[0] for control_id in _tips(scene)}
    assert EXPLAINED[game] <= kinds


@pytest.mark.parametrize(
    ("game", "key"), [("red", "return"), ("village", "1"), ("infinite", "return")]
)
def test_no_tip_lies_over_the_board_while_a_choice_is_half_made(user, game, key):
    sit_at(user, random_game(game, {}, most_steps=0))
    user.wait_until(lambda: user.scene.session.state.chooser is not None or user.press("space"))
    sit_at(user, user.match)

    def on_the_board():
        return [
            c.id for c in user.scene.controls if (c.tip and isinstance(c, Tile)) or c.id == "core"
        ]

    assert on_the_board()
    user.press(key)
    assert on_the_board() == []


def test_a_click_on_a_legend_leaves_space_to_throw_the_dice(user):
    user.sit_down("corridor")
    assert isinstance(user.scene.control("last card"), Legend)
    user.click("last card")
    user.press("space")
    assert user.match.history


def test_every_card_of_dorm_escape_has_its_effect_and_more():
    for card in STOCK_CARDS:
        assert corridor.card(card).partition(f"{card_text(card)} ")[2]
    assert "because of Clover" in corridor.card(STOCK_CARDS[-1], ward="Clover")


def test_every_piece_and_state_of_hearts_and_minds_has_words_of_its_own():
    states = [(status, "") for status in get_args(position.Status) if status != "busy"]
    states += [("busy", task) for task in DOING]
    pieces = [
        position.Piece(name, "west", status=status, task=task)
        for name in PIECES
        for status, task in states
    ]
    assert len({village.piece(piece, 1) for piece in pieces}) == len(pieces)
    view = random_game("village", {}, most_steps=1).view(RED)
    site, told = view.red.maker_site, []
    for maker in get_args(position.MakerState):
        for state in get_args(position.VillageStatus):
            common = replace(view.common, villages={site: position.Village(20, state)})
            seen = replace(view, common=common, red=replace(view.red, maker=maker))
            told.append(village.place(site, seen))
    assert len(set(told)) == len(told)


def test_tips_tell_blue_nothing_of_what_red_hides(user):
    told = []
    for site, orders in (("west", "smuggler:ridge financier:withdraw"), ("east", "-")):
        steps = [f"maker {site}", (BLUE, "patrol:valley"), (RED, orders)]
        user.sit_down("village", steps=steps)
        user.uncover()
        assert user.scene.playback.seen.seat == BLUE
        told.append(_tips(user.scene))
    assert told[0] == told[1]
    assert {f"place:{place}" for place in STANDARD.land.links} <= told[0].keys()
    assert "Bomb Maker is here" in village.place("east", user.match.view(RED))


def test_tips_name_no_card_in_another_hand(user):
    sit_at(user, random_game("infinite", {}, most_steps=12))
    viewer, told = user.scene.playback.seen.seat, " ".join(_tips(user.scene).values())
    hands = [user.match.view(seat).cards[seat].hand for seat in (viewer, 1 - viewer)]
    assert all(name in told for name in hands[0])
    assert hands[1]
    assert not any(name in told for name in hands[1])


def test_every_stat_ability_and_sign_of_a_unit_is_explained():
    field = random_game("infinite", {}, most_steps=0).view(None).field
    card = Character("Paragon", 2, 2, 2, 2, 2, 2, 2, ABILITIES)
    gear = Library().deck("ember_crown").card("Runeblade")
    marks = {"equipment": gear, "token": "flag", "broke_away": True, "defence": 9, "aura": 1}
    units = {
        1: Unit(1, 0, 0, card, (0, 0), **marks),
        2: Unit(2, 1, 1, card, (1, 0)),
        3: Unit(3, 1, 1, card, (0, 5), vanished=True),
    }
    told = {u.cell: infinite.unit(replace(field, units=units), u, "Ada") for u in units.values()}
    meanings = [
        *map(descriptions.STAT_TEXTS.get, STATS),
        *map(descriptions.ABILITY_TEXTS.get, ABILITIES),
    ]
    for meaning in meanings:
        assert meaning in infinite.card(card)
    for meaning in (*meanings, *infinite.SIGNS.values(), "guard 0 of 9", "+1 to its", "printed 2"):
        assert meaning in told[0, 0]
    assert "Vanished" in told[0, 5]
    for kind, parts in PART_COSTS.items():
        effects = {infinite.card(replace(gear, kind=kind, parts=(part,))) for part in parts}
        assert len(effects) == len(parts)
