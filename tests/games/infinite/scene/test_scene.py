"""Infinite Strategy through the real scenes."""

import pygame
import pytest

from boardgames import bot_action, load_match, new_match
from boardgames.core.chance import Throw
from boardgames.core.match import Move, Seat
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.rules import actions
from boardgames.games.infinite.rules.position import Phase
from boardgames.games.infinite.scene import inspector, spots
from boardgames.games.infinite.text import descriptions, progress
from boardgames.ui.table.play import open_table

EMBER = ("Knight", "Runeblade", "Pikeman", "Pikeman", "Dragon")
LANCERS = ("Trooper", "Trooper", "Drone", "Scope", "Jammer")
DEALT = [*(f"draw {card}" for card in EMBER + LANCERS), "roll 6", "roll 1"]


def deploying(user, **options):
    user.sit_down("infinite", steps=DEALT, **options)
    user.uncover()


def last_action(user):
    return str([p.step for p in user.match.history if isinstance(p.step, Move)][-1].action)


def reaching(user, wanted, seats=None, sheet=None, seed=1, **options):
    """Open the table at the first moment of a game between bots at which `wanted` holds."""
    match = new_match("infinite", seed=seed, **options)
    while not wanted(match):
        if match.to_move:
            match.play(match.to_move[0], bot_action(match, match.to_move[0]))
        else:
            match.roll()
    if seats:
        match.seats = tuple(Seat(bot=bot) for bot in seats)
    match.amend(**sheet or {})
    open_table(user.app, match)
    user.tick()
    return match


def in_phase(phase, round_=1):
    return lambda match: match.state.position.phase is phase and match.length >= round_


def controls_for(user, action):
    """The controls to press, in order."""
    position = user.match.state.position
    hand = user.match.state.cards[user.scene.session.state.chooser].hand
    match action:
        case actions.Play(card=card, slot=slot):
            return f"hand:{hand.index(card)}", spots.slot_id(position.seats[0], slot)
        case actions.Equip(card=card, unit=unit):
            return f"hand:{hand.index(card)}", spots.cell_id(position.units[unit].cell)
        case actions.Done(card=card):
            return (f"hand:{hand.index(card)}", "put back") if card else ("done",)
        case actions.Move(cell=cell):
            return (spots.cell_id(cell),)
        case actions.Heal(target=target) | actions.Attack(target=target):
            return (spots.cell_id(position.units[target].cell),)
    return (type(action).__name__.lower(),)


def play_to_the_end(user, press):
    while True:
        user.wait_for_turn()
        if user.match.outcome:
            return
        if user.scene.session.state.covered:
            user.uncover()
        steps, action = (
            len(user.match.history),
            bot_action(user.match, user.scene.session.state.chooser),
        )
        controls = controls_for(user, action)
        for control in controls:
            press(control)
        if len(user.match.history) == steps:  # a break-away is confirmed
            press(controls[-1])
        assert user.match.history[steps].step.action == action


def test_a_newcomers_quick_game_by_mouse(user):
    user.click("play:infinite")
    user.click("decks:dust_riders")
    user.click("start")
    assert (user.match.options.scenario, user.match.state.roles[0]) == ("last_stand", "dust_riders")
    play_to_the_end(user, user.click)
    (path,) = user.app.saves_folder.iterdir()
    assert load_match(path).outcome == user.match.outcome


def test_a_whole_game_of_two_people_by_keys(user):
    def press(control_id):
        group = user.scene.control(control_id).group
        for _ in user.scene.controls:
            focused = user.scene.focused
            if focused and (focused.group == group if group else focused.id == control_id):
                break
            user.press("tab")
        user.arrow_to(control_id)
        user.press("return")

    user.sit_down("infinite", scenario="bank_robbery", points_per_turn=5, decks="grave_tide")
    play_to_the_end(user, press)
    winner, position = user.match.outcome.winners[0], user.match.state.position
    user.tick()
    rows = progress.standings(position, user.match.names)
    assert [row.seat for row in rows if row.verdict == "Winner"] == [winner]


def test_a_card_is_dragged_into_a_slot_or_keyed_there(user):
    deploying(user)
    user.send(pygame.MOUSEBUTTONDOWN, pos=user.pixel("hand:2"), button=1)
    user.send(pygame.MOUSEMOTION, pos=user.pixel("slot:0,4"))
    user.send(pygame.MOUSEBUTTONUP, pos=user.pixel("slot:0,4"), button=1)
    assert last_action(user) == "play Pikeman 4"
    user.wait_for_turn()
    user.press("return", "2")
    assert last_action(user) == "play Knight 2"


def test_a_card_that_cannot_be_played_says_why(user):
    deploying(user)
    for index, why in ((4, "Dragon costs 24, and you have 20"), (1, "you have no unit to equip")):
        user.point_at(f"hand:{index}")
        assert user.scene.panels().header.prompt().detail == f"Not now: {why}."


def test_only_deployment_is_behind_the_cover(user):
    deploying(user)
    user.click("hand:2")
    user.press("1")
    user.wait_for_turn()
    user.press("d")
    assert user.scene.session.state.covered
    user.uncover()
    assert [entry for entry in user.scene.playback.log.entries if "Player 1 draws" in entry] == []
    user.press("return", "3")
    user.wait_for_turn()
    user.press("d")
    for _ in range(2):
        user.wait_for_turn()
        assert (user.scene.playback.seen.seat, user.scene.session.state.covered) == (None, False)
        assert not any("draws" in entry for entry in user.scene.playback.log.entries)
        user.press("s")
        assert last_action(user).startswith("stay")


def test_no_pixel_depends_on_another_players_hand(launch):
    def screen(cards):
        user = launch(motion="off")
        user.sit_down("infinite", steps=[*DEALT[:5], *(f"draw {c}" for c in cards), *DEALT[10:]])
        user.uncover()
        user.tick(5)
        return pygame.image.tobytes(user.app.canvas.surface, "RGB")

    assert screen(LANCERS) == screen(("Walker", "Gunner", "Gunner", "Gunner", "Drone"))


def test_one_key_makes_the_suggested_move_and_one_moves_the_rest(user):
    match = reaching(user, in_phase(Phase.MOVE, 3), seats=[None, None])
    suggested, seat, steps = (
        bot_action(match, match.to_move[0], "expert"),
        match.to_move[0],
        len(match.history),
    )
    user.press("g")
    user.wait_until(lambda: len(match.history) > steps)
    assert match.history[steps].step.action == suggested
    user.wait_for_turn()
    handed_over = []
    while match.state.position.phase is Phase.MOVE:
        handed_over.append(user.scene.session.state.chooser)
        user.press("b")
        user.wait_for_turn()
    assert seat in handed_over
    assert len(handed_over) == len(set(handed_over))
    assert user.scene.session.state.chooser is not None


def test_a_real_table_is_asked_only_for_rolls_that_can_matter(user):
    match = reaching(user, in_phase(Phase.DEFENCE_ROLL), [None, None], {"own_dice": True})
    start, asked = len(match.history), []
    user.wait_for_turn()
    while match.state.position.phase in (Phase.DEFENCE_ROLL, Phase.SPEED_ROLL):
        asked.append(throw := match.waiting)
        faces = "3" * len(throw.dice) if len(throw.dice) < 3 else str(3 * len(throw.dice))
        user.press(*faces, *["return"] * (len(throw.dice) >= 3))
        user.wait_for_turn()
    rolled = [p for p in match.history[start - 1 : -1] if isinstance(p.waiting, Throw)]
    assert 0 < len(asked) < len(rolled)
    assert asked == [p.waiting for p in rolled if p.state.chance_matters]


def test_every_target_shows_its_exact_odds(user):
    match = reaching(user, in_phase(Phase.SHOT_TARGET), seats=[None, None])
    shooter, target = (
        match.state.position.current,
        match.state.position.units[match.legal_actions(match.to_move[0])[0].target],
    )
    roll = match.state.position.roll(shooter, "Ra")
    scores = [
        max(1, sum(n // 6**d % 6 + 1 for d in range(roll.dice)) + roll.bonus)
        for n in range(6**roll.dice)
    ]
    none = sum(score < target.guard for score in scores) / len(scores)
    user.point_at(spots.cell_id(target.cell))
    assert (
        user.scene.panels()
        .header.prompt()
        .detail.startswith(f"On {target}: no wound {none:.1%}, one ")
    )


def test_breaking_away_is_warned_of_first(user):
    def can_break(match):
        position = match.state.position
        return (
            position.phase is Phase.MOVE
            and position.engaging(position.current)
            and len(match.legal_actions(position.current.owner)) > 2
        )

    match = reaching(user, can_break, seats=[None, None])
    steps, cell = len(match.history), match.legal_actions(match.to_move[0])[1].cell
    user.click(spots.cell_id(cell))
    assert (len(match.history), user.scene.playback.message[0][:26]) == (
        steps,
        "Breaking away draws a blow",
    )
    user.click(spots.cell_id(cell))
    assert len(match.history) > steps


def test_combat_can_be_skipped_to_its_result(launch):
    user = launch()
    match = reaching(user, in_phase(Phase.MOVE, 4), seats=[None, None])
    user.press("c", "c")
    assert user.scene.playback.board.haste == 1
    while match.state.position.phase is Phase.MOVE:
        user.press("x", "s")
    user.press("x")
    for _ in range(60):
        user.tick(0.001)
    assert match.state.position.phase not in (Phase.DEFENCE_ROLL, Phase.MELEE_ROLL, Phase.SHOT_ROLL)


@pytest.mark.parametrize(
    ("size", "scale"), [((1280, 720), 100), ((1024, 600), 100), ((1280, 720), 150)]
)
def test_six_hubs_and_every_card_are_readable(launch, size, scale):
    user = launch(size, scale=scale)
    match = reaching(
        user, in_phase(Phase.MOVE, 4), [None] * 6, players=6, scenario="king_of_the_hill"
    )
    for unit in match.state.position.units.values():
        user.point_at(spots.cell_id(unit.cell))
    assert user.app.canvas.cut_texts == set()


def test_every_stock_card_has_an_emblem_of_its_own():
    cards = {entry.card for deck in stock().decks for entry in deck.cards}
    cards |= {unit.card for scenario in stock().scenarios for unit in scenario.units}
    assert len({descriptions.emblem(card) for card in cards}) == len(cards) == 34


def test_own_cards_are_entered_in_private_and_a_slip_is_taken_back(user):
    user.sit_down("infinite", sheet={"own_cards": True})
    user.uncover()
    user.click("card:Dragon")
    user.tick()
    user.press("backspace")
    for _ in range(4):
        user.click("card:Pikeman")
        user.tick()
    assert user.scene.playback.log.entries == ["Player 1 draws Pikeman."] * 4
    user.press("n")
    user.type("Only pikes")
    user.press("return")
    user.click("card:Knight")
    user.press("return", "return")
    assert "A secret draw for Player 2" in user.texts
    user.uncover()
    assert user.scene.playback.log.entries == []


def test_the_only_person_keeps_their_view_in_a_game_that_is_opened_again(user):
    reaching(user, in_phase(Phase.MOVE, 2), seats=[None, "normal"])
    assert user.scene.playback.seen.seat == 0


def test_a_targets_card_can_be_read_while_choosing(user, monkeypatch):
    match = reaching(user, in_phase(Phase.SHOT_TARGET), seats=[None, None])
    target, read = match.state.position.units[match.legal_actions(match.to_move[0])[0].target], []
    monkeypatch.setattr(inspector, "paint_card", lambda *arguments: read.append(arguments[-2]))
    user.point_at(spots.cell_id(target.cell))
    assert read == [target]


def test_a_copy_is_played_by_a_click_on_the_lit_cell_where_it_lands(user):
    user.sit_down("infinite", steps=[*DEALT, (0, "play Pikeman 3")])
    user.uncover()
    user.click(f"hand:{user.match.state.cards[0].hand.index('Pikeman')}")
    user.click(spots.cell_id(user.match.state.position.landing(0, 3)))
    assert len(user.match.state.position.units) == 2
