"""C18-C20: cards and corridors of the designer's own."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames.bots import choosing
from boardgames.core.errors import OptionError
from boardgames.core.match import Match
from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import STOCK_CARDS, Card
from boardgames.games.corridor.rules.design import CorridorDesign, Square
from boardgames.games.corridor.rules.position import Phase
from boardgames.games.corridor.text import cards as words
from tests.games.corridor.helpers import ending, play, start
from tests.games.edits import meddle


def design(*effects, **fields):
    mine = Card("Mine", "opportunity", "swap", effects, 1, 1)
    return CorridorDesign(title="Own", cards=(*STOCK_CARDS, mine), **fields)


def drawn(*effects, monsters=(10,), **fields):
    """The survivor has run from 20 to 21, and drawn the card."""
    return play(start(20, *monsters, content=design(*effects, **fields)), 1, "move 21", "card mine")


def places(state):
    return state.position.square, *(monster.square for monster in state.position.monsters)


def test_a_swap_has_each_side_move_by_the_others_die_once():
    state = play(drawn(do.Swap()), 1)
    assert (state.position.phase, state.waiting.owner) == (Phase.SWAP_DIE, 0)
    state = play(state, 6)
    assert (state.waiting.automatic, state.chance_matters) == (True, False)
    state = play(state, 6, 1, "move 22")
    assert places(state) == (22, 16)
    assert places(play(state, 2)) == (22, 18)


def test_a_reroll_is_made_once_and_stands():
    state = play(drawn(do.Reroll("monsters", "high", 1)), 6)
    assert places(state) == (21, 10)
    assert places(play(state, 5)) == (21, 15)
    assert places(play(drawn(do.Reroll("monsters", "high", 1)), 3)) == (21, 13)


def test_a_monsters_pace_runs_down():
    state = play(drawn(do.Pace("monsters", "fewer", 2, 1)), 3)
    assert places(state) == (21, 11)
    assert not state.position.lasting


@pytest.mark.parametrize(
    ("effect", "after"),
    [
        (do.Move("monsters", "back", 6), (21, 0, 4)),
        (do.Move("leader", "forward", 12), (21, 3, 20)),
        (do.Move("last", "forward", 2), (21, 5, 10)),
        (do.Move("survivor", "back", 12), (11, 3, 10)),
    ],
)
def test_no_card_brings_a_monster_level(effect, after):
    assert places(drawn(effect, monsters=(3, 10))) == after


def test_effects_follow_each_other_past_a_distance_die():
    state = play(drawn(do.Move(), do.Skip("monsters", 2), do.Move(squares=4)), 5)
    assert (places(state), state.position.monsters[0].misses) == ((28, 10), 1)


def test_a_card_that_a_card_drew_draws_no_third():
    state = drawn(do.Draw("penalty"))
    assert (state.position.phase, state.waiting.owner) == (Phase.CARD, 0)
    assert play(state, "card mine").position.phase is Phase.MONSTER_DIE


def test_a_square_can_play_one_card_or_draw_a_penalty():
    own = design(do.End(), squares=(Square(21, "mine"), Square(22, "penalty")))
    assert ending(play(start(20, 10, content=own), 1, "move 21")) == ("pipe", (0,))
    state = play(start(20, 10, content=own), 2, "move 22", "card tired")
    assert state.position.phase is Phase.MONSTER_DIE


def test_its_door_holds_unless_a_house_rule_moves_it():
    own = design(do.Swap(), door=30)
    assert (Match(GAME, {"content": own}).options.door, list(own.faults())) == (30, [])
    options = Match(GAME, {"content": own, "track_length": 54}).options
    assert type(options).read(options.as_house_rules()).door == 54


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        (design(do.End(), do.Swap()), "must be its last effect"),
        (design(do.Swap(), squares=(Square(5, "gone"),)), "Square 5 plays 'gone'"),
        (CorridorDesign(title="Own", cards=STOCK_CARDS[:5]), "penalty deck is empty"),
        (CorridorDesign(title="Own", cards=STOCK_CARDS * 2), "2 cards called 'Tailwind'"),
        (CorridorDesign(title=" "), "name is missing"),
    ],
)
def test_a_fault_is_named(own, cause):
    with pytest.raises(OptionError, match=cause):
        Match(GAME, {"content": own})


def random_effect(rng):
    effect = rng.choice([*words.KINDS][:-1] * 3 + [do.End])()
    for blank in (part for part in words.parts(effect) if not isinstance(part, str)):
        choice = rng.choice(blank.choices)
        effect = replace(effect, **{blank.id: choice if isinstance(choice, int) else choice[0]})
    return effect


def random_design(rng):
    while True:
        effects = (tuple(random_effect(rng) for _ in range(rng.randint(1, 3))) for _ in range(6))
        kinds = "opportunity", "punishment"
        cards = tuple(
            Card(f"C{n}", kinds[n % 2], "dice", e, 2, n % 2) for n, e in enumerate(effects)
        )
        draws = "corridor", "corridor", "penalty", "c0"
        squares = tuple(Square(at, rng.choice(draws)) for at in rng.sample(range(1, 24), 10))
        own = CorridorDesign(title="Odd", cards=cards, squares=squares, door=24, door_for_three=24)
        if not any(own.faults()):
            return own


@pytest.mark.parametrize("seed", range(8))
def test_bots_finish_games_with_any_cards(seed):
    rng = Random(seed)
    options = {"content": random_design(rng), "players": 2 + seed % 2, "monster_rerolls": seed % 3}
    for game, bot in enumerate(("normal", "strong", "strong")):
        match = Match(GAME, options, seed=game)
        list(meddle(match, rng, edits=8 * (game == 2)))
        while not match.outcome:
            now = match.state.position
            if now.round:
                assert (now.square > now.leading_monster) == (now.phase is not Phase.ESCAPE_DIE)
                assert 0 <= GAME.evaluator.guess(match.state)[0] <= 1.000001
            if match.to_move:
                action = choosing.ask(match, seat := match.to_move[0], GAME.bot(bot))
                assert GAME.explain(match.view(seat), action)
                match.play(seat, action)
            else:
                match.roll()
        for measure in GAME.measures:
            list(measure.count(match.options, match.events(None), match.state))
