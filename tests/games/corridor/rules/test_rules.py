"""Each rule, card, ending and option of docs/contributor/corridor-rules.md."""

import pytest

from boardgames.core.errors import IllegalStepError, MalformedStepError, OptionError
from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.rules.actions import Keep, Move, Reroll, read_action
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Monster, Phase
from tests.games.corridor.helpers import (
    apply,
    ending,
    hunt,
    left,
    legal,
    monster,
    opening,
    play,
    squares,
    start,
)
from tests.games.refusals import refused


def drawn(card, *steps, monsters=(10,), **settings):
    """After the survivor steps onto 21 and draws `card`."""
    return play(start(20, *monsters, **settings), 1, "move 21", f"card {card}", *steps)


def copies(deck, **options):
    return [count for _, count in CorridorOptions.read(options).deck(deck)]


def test_c1_the_highest_sum_survives():
    assert opening().roles == ("", "")
    assert play(opening(), 6, 1, 4, 4).roles == ("monster", "survivor")


def test_c1_only_a_shared_highest_sum_is_thrown_again():
    assert play(opening(players=3), 1, 1, 1, 1, 2, 1).position.survivor == 2
    state = play(opening(players=3), 3, 3, 1, 1, 2, 4, 5, 5)
    assert state.waiting.owner == 2
    assert play(state, 4, 6, 2, 1, 1, 1).position.survivor == 0


def test_c2_setup():
    now = opening(survivor=0).position
    assert (now.square, now.monsters, now.round) == (6, (Monster(1),), 1)
    assert [n for n in range(60) if now.options.draw_at(n)] == list(range(15, 54, 3))


def test_c2_monsters_ignore_special_squares():
    assert play(hunt(30, 14), 1).position.phase is Phase.TURN_DIE


def test_c3_monsters_follow_the_survivor_in_seat_order():
    state, owners = opening(players=3, survivor=1), []
    for steps in [(4, "move 10"), (1,), (1,), (1,)]:
        owners.append((state.length, state.waiting.owner))
        state = play(state, *steps)
    assert owners == [(1, 1), (1, 2), (1, 0), (2, 1)]


def test_c3_a_missed_turn_clears_the_flag_and_does_nothing_else():
    now = play(start(30, monster(15, marker=0, misses_turn=True)), 1, "move 31").position
    assert (now.monsters, now.phase) == ((Monster(1, 15, delayed_by="trip"),), Phase.TURN_DIE)


@pytest.mark.parametrize(
    ("chocolate", "tired", "die", "steps"),
    [(0, 0, 4, 4), (1, 0, 4, 6), (0, 2, 4, 2), (3, 1, 4, 4), (0, 1, 1, 0)],
)
def test_c4_steps(chocolate, tired, die, steps):
    state, (thrown, *_) = apply(start(20, 5, chocolate=chocolate, tired=tired), die)
    assert thrown.value == steps
    assert left(state.position, "chocolate") == max(0, chocolate - 1)
    assert left(state.position, "tired") == max(0, tired - 1)


def test_c4_leaves_distance_and_monster_dice_alone():
    now = play(drawn("tailwind", 1, monsters=(10,), tired=3, chocolate=3), 3).position
    assert (now.square, now.leading_monster, left(now, "chocolate"), left(now, "tired")) == (
        22,
        13,
        2,
        2,
    )


def test_c5_candidates_stay_in_front_of_every_monster_and_end_at_the_door():
    assert squares(play(start(20, 5), 3)) == [17, 19, 21, 23]
    assert squares(play(start(20, 5, 17), 3)) == [19, 21, 23]
    assert squares(play(start(52, 5), 5)) == [47, 49, 51, 53, 54]


def test_c5_a_single_legal_square_is_taken_without_asking():
    assert play(start(10, 9), 1).position.square == 11


@pytest.mark.parametrize("step", ["move 17", "move 20", "move 25", "keep", "reroll"])
def test_c5_refuses_other_actions(step):
    with refused(GAME, "C5"):
        play(start(20, 17), 3, step)


def test_c6_draws_after_a_move_either_way_but_not_after_standing_still():
    state = play(start(21, 5), 6)
    phases = [play(state, f"move {square}").position.phase for square in (15, 21, 25, 27)]
    assert phases == [Phase.CARD, Phase.MONSTER_DIE, Phase.MONSTER_DIE, Phase.CARD]


def test_c6_no_draw_where_a_card_or_an_escape_puts_the_survivor():
    assert drawn("key", 6).position.phase is Phase.MONSTER_DIE
    assert play(hunt(20, 18), 3, 4).position.phase is Phase.BONUS_DIE


def test_c7_monsters_may_share_a_square():
    assert [each.square for each in play(hunt(30, 10, 13), 3).position.monsters] == [13, 13]


def test_c7_a_monster_stops_on_the_door_without_winning():
    now = play(hunt(53, 52), 6).position
    assert (now.monster.square, now.phase) == (54, Phase.ESCAPE_DIE)


def test_c8_catch():
    assert ending(play(hunt(20, 14), 6)) == ("caught", (1,))


def test_c9_each_monster_counts_its_own_overtakes():
    now = play(hunt(20, 18, monster(5, overtakes=2)), 3).position
    assert ([each.overtakes for each in now.monsters], now.phase) == ([1, 2], Phase.ESCAPE_DIE)


def test_c9_the_escape_must_get_beyond_the_monster():
    assert ending(play(hunt(20, 18, tired=1), 3, 3))[0] == "failed_escape"
    assert play(hunt(20, 18), 3, 2).position.square == 22


def test_c10_the_bonus_move_draws_and_does_not_replace_the_turn():
    now = play(hunt(20, 18), 3, 3, 1, "move 24", "card chocolate").position
    assert (left(now, "chocolate"), now.round, now.phase) == (3, 2, Phase.TURN_DIE)


@pytest.mark.parametrize(("others", "gap"), [((), 8), ((0,), 12)])
def test_c11_a_penalty_card_is_due_after_the_gap(others, gap):
    state = hunt(30, monster(gap - 2, marker=0), *others)
    assert play(state, 1).position.phase is not Phase.CARD
    assert play(state, 2).waiting.purpose == "penalty card"
    assert play(state, 6).position.monster.marker == gap + 4


def test_c11_comes_last_even_after_trip():
    state = play(hunt(20, monster(18, marker=10)), 3, 3, 1, "move 24", "card trip")
    assert (state.waiting.purpose, state.waiting.owner) == ("penalty card", 1)


def test_c12_every_draw_is_from_the_whole_deck():
    first = play(start(20, 5), 1, "move 21")
    assert play(first, "card clover", 1, 3, "move 24").waiting == first.waiting


@pytest.mark.parametrize(
    ("ward", "cards"),
    [
        ("clover_until", "shoelaces key calendar tired infected"),
        ("calendar_until", "tailwind trip clover chocolate pipe"),
    ],
)
def test_c13_a_void_card_does_nothing(ward, cards):
    first, *others = (drawn(card, **{ward: 1}) for card in cards.split())
    assert (first.position.square, first.position.phase) == (21, Phase.MONSTER_DIE)
    assert others == [first] * 4


def test_c13_running_effects_go_on():
    assert left(drawn("clover", tired=3, chocolate=3).position, "tired") == 2


def test_c14_a_repeated_card_renews_and_never_adds():
    assert left(drawn("chocolate", chocolate=3, tired=1).position, "chocolate") == 3
    assert left(drawn("clover", round=5, clover_until=6).position, "clover") == 8
    twice = drawn("shoelaces", 1, "card shoelaces", 1, monsters=(monster(10, marker=3),))
    assert (twice.position.round, twice.position.phase) == (3, Phase.TURN_DIE)


def test_c14_a_missed_turn_uses_no_throw():
    now = play(hunt(30, 5, misses_turn=True, chocolate=2), 1).position
    assert (now.round, left(now, "chocolate")) == (2, 2)


def test_c15_missed_turns_take_simulated_time():
    assert ending(drawn("trip", time_limit_minutes=1, turns_done=4))[0] == "timeout"


def test_c15_escape_and_bonus_throws_take_no_time():
    assert play(hunt(20, 18), 3, 4, 1, "move 25").position.turns_done == 1


def test_c15_the_wall_clock_starts_with_round_1():
    assert opening(clock="wall").clock is None
    assert opening(clock="wall", survivor=0).clock.seconds == 1200


@pytest.mark.parametrize("clock", ["wall", "simulated"])
def test_c15_a_timeout_ends_the_game_in_mid_turn(clock):
    state, _ = play(start(20, 5, clock=clock), 3).after_timeout()
    assert ending(state) == ("timeout", (1,))


@pytest.mark.parametrize("options", [{"clock": "wall"}, {"clock": "off", "survivor": 0}])
def test_c15_no_timeout_without_a_running_clock(options):
    with refused(GAME, "C15"):
        opening(**options).after_timeout()


def test_c16_keeping_is_free_and_the_second_throw_stands():
    state = play(hunt(30, 10, monster_rerolls=2), 2)
    assert legal(state) == [Keep(), Reroll()]
    assert play(state, "keep").position.monsters == (Monster(1, 12, 10, rerolls=2),)
    assert play(state, "reroll", 1).position.monsters == (Monster(1, 11, 10, rerolls=1),)
    with refused(GAME, "C16"):
        play(state, "move 12")


def test_c16_no_choice_without_a_token():
    state = play(hunt(30, 10, monster_rerolls=1), 2, "reroll", 1, 1, "move 31", 1)
    assert state.position.phase is Phase.TURN_DIE


def test_c17_every_ending_and_its_winners():
    survivor, monsters = (0,), (1, 2)
    ended = [
        play(start(36, 5, 5), 2, "move 38"),
        drawn("pipe", monsters=(5, 5)),
        play(hunt(20, 19, 5), 1),
        play(hunt(20, 19, 5), 6, 1),
        play(hunt(20, monster(19, overtakes=2), 5), 2),
        drawn("infected", monsters=(5, 5)),
        play(hunt(20, 5, 5, turns_done=119), 1),
    ]
    assert [ending(state) for state in ended] == [
        (reason, survivor if reason in ("door", "pipe") else monsters) for reason in GAME.endings
    ]


def test_c17_the_first_ending_stops_the_game():
    state = play(hunt(52, monster(50, marker=0), turns_done=119), 3, 2)
    assert (ending(state), state.position.monster.marker) == (("door", (0,)), 0)


def test_card_tailwind():
    ends = [drawn("tailwind", die).position.square for die in range(1, 7)]
    assert ends == [22, 22, 23, 23, 24, 24]
    assert ending(drawn("tailwind", 6, track_length=23)) == ("door", (0,))


def test_card_trip():
    now = drawn("trip", monsters=(10, 8)).position
    assert (now.round, now.phase, now.leading_monster) == (2, Phase.TURN_DIE, 10)


def test_card_shoelaces():
    now = drawn("shoelaces", 1).position
    assert (now.round, now.phase, now.misses) == (2, Phase.MONSTER_DIE, False)


def test_card_dropped_key():
    assert drawn("key", 3).position.square == 19
    assert drawn("key", 6, monsters=(5, 18)).position.square == 19


@pytest.mark.parametrize(
    ("card", "value"),
    [
        ("clover", 5),
        ("calendar", 5),
        ("chocolate", 3),
        ("tired", 3),
    ],
)
def test_card_with_a_lasting_effect(card, value):
    assert left(drawn(card, round=2).position, card) == value


def test_card_distance_die_belongs_to_whoever_drew():
    assert drawn("key").waiting.owner == 0
    assert play(hunt(30, monster(10, marker=0)), 1, "card key").waiting.owner == 1


def test_option_deck_mix():
    assert copies("corridor") == [6, 10, 4, 12, 1, 2, 2, 1, 1, 1]
    assert copies("penalty") == [8, 16, 11, 4, 1]
    assert copies("corridor", deck_mix="no_sudden") == [6, 10, 4, 12, 0, 2, 2, 1, 1, 0]
    assert copies("penalty", deck_mix="no_sudden") == [8, 16, 11, 4, 0]
    assert copies("corridor", deck_mix="even") + copies("penalty", deck_mix="even") == [1] * 15
    with pytest.raises(IllegalStepError):
        drawn("pipe", deck_mix="no_sudden")


def test_option_copies_replace_the_mix():
    assert copies("penalty", deck_mix="even", penalty_copies="0 40 0 0 2") == [0, 40, 0, 0, 2]
    assert copies("corridor", corridor_copies="0,1,2,3,4,5,6,7,8,9") == list(range(10))


def test_option_track_lengths():
    lengths = {"track_length": 30, "track_length_3p": 70}
    assert [opening(players=n).position.options.door for n in (2, 3)] == [54, 38]
    assert [opening(players=n, **lengths).position.options.door for n in (2, 3)] == [30, 70]


def test_option_special_every():
    options = CorridorOptions.read({"special_every": 10, "track_length": 40})
    assert [n for n in range(60) if options.draw_at(n)] == [20, 30]


def test_option_split_moves():
    assert squares(play(start(20, 5, split_moves=False), 4)) == [16, 24]
    assert play(start(20, 5, split_moves=False, tired=1), 1).position.square == 20


def test_option_survivor_and_head_start():
    now = opening(survivor=1, head_start=12).position
    assert (now.survivor, now.square, now.phase) == (1, 12, Phase.TURN_DIE)


def test_option_overtake_limit():
    assert ending(play(hunt(20, 19, overtake_limit=1), 2))[0] == "third_overtake"
    state = play(hunt(20, monster(19, overtakes=2), overtake_limit=4), 2)
    assert state.position.phase is Phase.ESCAPE_DIE


def test_option_penalty_every():
    assert play(hunt(30, 5, penalty_every=2), 2).position.phase is Phase.CARD
    assert play(hunt(30, 5, 5, penalty_every_3p=2), 2).position.phase is Phase.CARD
    assert play(hunt(30, 5, 5, penalty_every=2), 2).position.phase is Phase.MONSTER_DIE


@pytest.mark.parametrize("clock", ["wall", "off"])
def test_option_clock_counts_turns_only_when_simulated(clock):
    assert play(hunt(30, 5, clock=clock, turns_done=999), 1).position.phase is Phase.TURN_DIE


@pytest.mark.parametrize(
    "options",
    [
        {"players": 4},
        {"survivor": 2},
        {"track_length": 19},
        {"monster_rerolls": 4},
        {"penalty_copies": "0,0,0,0,0"},
        {"penalty_copies": "41,0,0,0,0"},
        {"corridor_copies": "1,1,1,1,1"},
    ],
    ids=str,
)
def test_option_out_of_range_is_refused(options):
    with pytest.raises(OptionError):
        CorridorOptions.read(options)


def test_notation():
    actions = [read_action(text) for text in (" Move  24", "keep", "REROLL")]
    assert actions == [Move(24), Keep(), Reroll()]
    with pytest.raises(MalformedStepError):
        read_action("move")
