"""The twelve worked examples that came with the rules."""

from boardgames.games.corridor.rules.position import Phase
from tests.games.corridor.helpers import ending, hunt, left, monster, opening, play, squares, start


def test_example_1_roles():
    state = play(opening(players=3), 3, 4, 6, 3, 5, 4)
    assert state.position.contenders == (1, 2)
    now = play(state, 2, 2, 1, 5).position
    assert [now.survivor, *(each.seat for each in now.monsters)] == [2, 0, 1]


def test_example_2_moving_back_for_a_card():
    state = play(start(20, 17), 4)
    assert squares(state) == [18, 20, 22, 24]
    now = play(state, "move 18", "card tailwind", 5).position
    assert (now.square, now.phase) == (21, Phase.MONSTER_DIE)
    assert play(start(20, 17, split_moves=False), 4).position.square == 24


def test_example_3_instant_wins():
    assert ending(play(hunt(20, monster(16, marker=8)), 4)) == ("caught", (1,))
    assert ending(play(hunt(20, monster(18, overtakes=2)), 3)) == ("third_overtake", (1,))


def test_example_4_escape_bonus_penalty():
    state = play(hunt(20, monster(18, marker=12)), 4)
    assert (state.position.monster.square, state.position.monster.overtakes) == (22, 1)
    state = play(state, 4)
    assert (state.position.square, state.position.phase) == (24, Phase.BONUS_DIE)
    state = play(state, 1)
    assert squares(state) == [23, 25]
    now = play(state, "move 25", "card key", 6).position
    assert (now.square, now.monsters[0].marker) == (23, 22)


def test_example_5_level_is_not_enough():
    assert ending(play(hunt(20, 18), 5, 3)) == ("failed_escape", (1,))
    state = play(hunt(20, 18, chocolate=1, misses_turn=True), 5, 3)
    assert (state.position.square, left(state.position, "chocolate")) == (25, 0)
    state = play(state, 1)
    assert squares(state) == [24, 26]
    now = play(state, "move 26").position
    assert (now.round, now.phase) == (2, Phase.MONSTER_DIE)


def test_example_6_at_the_door():
    state = play(hunt(52, 50), 6)
    assert (state.position.monster.square, state.position.monster.overtakes) == (54, 1)
    assert ending(play(state, 2)) == ("door", (0,))
    assert ending(play(state, 1)) == ("failed_escape", (1,))


def test_example_7_pace():
    now = play(start(21, 10, tired=3), 2).position
    assert (now.square, left(now, "tired"), now.phase) == (21, 2, Phase.MONSTER_DIE)
    state = play(start(21, 10, tired=3, chocolate=2), 3)
    assert squares(state) == [18, 20, 22, 24]
    now = play(state, "move 24", "card chocolate").position
    assert (left(now, "chocolate"), left(now, "tired")) == (3, 2)


def test_example_8_clover():
    assert left(play(start(20, 10, round=4), 1, "move 21", "card clover").position, "clover") == 7
    seventh, eighth = (
        play(hunt(30, monster(15, marker=10), round=number, clover_until=7), 3, "card infected")
        for number in (7, 8)
    )
    assert (seventh.position.monsters[0].marker, seventh.position.phase) == (18, Phase.TURN_DIE)
    assert ending(eighth) == ("infected", (1,))


def test_example_9_calendar():
    sixth, seventh = (
        play(start(25, 10, round=number, calendar_until=6), 2, "move 27", "card pipe")
        for number in (6, 7)
    )
    assert sixth.position.phase is Phase.MONSTER_DIE
    assert ending(seventh) == ("pipe", (0,))


def test_example_10_two_monsters():
    state = play(start(16, monster(9, marker=0), monster(7, marker=0)), 2, "move 18", "card trip")
    assert (state.position.round, state.position.phase) == (2, Phase.TURN_DIE)
    now = play(state, 1, "move 19", 4, "card shoelaces", 4).position
    assert [(each.square, each.marker) for each in now.monsters] == [(13, 13), (11, 0)]
    assert (now.square, now.round, now.actor) == (19, 3, 1)


def test_example_11_reroll():
    state = play(hunt(20, 17, monster_rerolls=2), 1, "reroll", 3)
    assert (ending(state), state.position.monster.rerolls) == (("caught", (1,)), 1)


def test_example_12_simulated_clock():
    state = opening(survivor=0, time_limit_minutes=1)
    state = play(state, 4, "move 10", 1, 4, "move 14", 1, 5, "move 19", 1)
    assert ending(state) == ("timeout", (1,))
    assert (state.length, state.position.square, state.position.leading_monster) == (3, 19, 3)
