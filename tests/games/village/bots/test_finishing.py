"""No bot above `easy` walks away from a win that a short exhaustive search can find."""

from functools import cache
from itertools import islice, permutations
from random import Random

import pytest
from msgspec.structs import replace

from boardgames.bots.choosing import ask
from boardgames.core.match import Match
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events as ev
from boardgames.games.village.rules.board import AGENTS, BLUE, RED
from boardgames.games.village.rules.options import QUICK
from boardgames.games.village.rules.position import Ied, Piece, deliveries_needed
from boardgames.games.village.rules.resolution import Resolution
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.stock import STANDARD
from tests.games.village.helpers import loaded, seen, start

FAST_MINES = {"sentiment_gain": 30, "strength_floor": 70, "plant_turns": 0, "turn_seconds": 0}
RULES = {"default": {}, "quick": QUICK.options, "fast mines": FAST_MINES}
DEPTH = 4
RICH = 1000
BLUE_WINS = ("sentiment", "bankrupt")


def easy_game(options, seed):
    """The match before each turn."""
    match = Match(GAME, options, seed=seed)
    match.roll()
    while not match.outcome:
        yield match
        for seat in (BLUE, RED):
            match.play(seat, ask(match, seat, GAME.bots["easy"]))


def last_laps(rules, seeds):
    """Each position in which Blue is one delivery short, and the events before it."""
    for seed in seeds:
        for match in easy_game(RULES[rules], seed):
            position = match.state.position
            if deliveries_needed(position.options, position.villages) == 1:
                yield position, tuple(e for played in match.history for e in played.events)


def ending_in(position, turns):
    return replace(position, options=replace(position.options, turn_limit=position.played + turns))


def all_orders(position, seat, names):
    actions = VillageState(position).legal_actions(seat)
    return dict.fromkeys(tuple(each for each in a.items if each[0] in names) for a in actions)


def key(position):
    facts = position.ieds, position.strength, position.stock, position.balance, position.maker
    return position.played, *position.pieces.values(), *position.villages.values(), *facts


def choice(name, seat, position, past):
    state = VillageState(position)
    view = state.view(seat, tuple(seen(past, seat)))
    return GAME.bots[name].choose(view, state.legal_actions(seat), Random(position.played))


def soonest_win(position):
    """Blue's, by trying every order of the Patrol and the Convoy while Red waits."""
    layer = [position]
    for turns in range(1, DEPTH + 1):
        after = [
            Resolution(each, dict(orders)).now
            for each in layer
            for orders in all_orders(each, BLUE, ("patrol", "convoy"))
        ]
        if any(each.reason in BLUE_WINS for each in after):
            return turns
        layer = list({key(each): each for each in after if not each.reason}.values())
    return None


def blue_wins_within(name, position, past, turns):
    for _ in range(turns):
        turn = Resolution(position, choice(name, BLUE, position, past).by_piece)
        position, past = turn.now, past + tuple(turn.events)
        if position.reason:
            break
    return position.reason in BLUE_WINS


def with_red_at_rest(position, hidden=()):
    agents = {
        name: Piece(name, STANDARD.land.home_of(name, position.maker_site)) for name in AGENTS
    }
    ieds = (*(ied for ied in position.ieds if ied.known), *map(Ied, hidden))
    return replace(position, pieces=position.pieces | agents, ieds=ieds, balance=RICH)


def blues_wins(rules, seeds, every):
    """(position, past, the turns that the bot may take), of three kinds."""
    for position, past in list(last_laps(rules, seeds))[::every]:
        clear = with_red_at_rest(position)
        if turns := soonest_win(clear):
            yield ending_in(clear, turns), past, turns
            yield clear, past, turns + 2  # with time to spare, it may take the far road
            mined = with_red_at_rest(position, STANDARD.land.roads * DEPTH)
            if turns := soonest_win(mined):
                yield mined, past, turns


class RedsSearch:
    """Whether Red wins whatever Blue does, if only these agents get orders."""

    def __init__(self, agents):
        self.agents, self._known = agents, {}

    def holds_after(self, position, orders):
        replies = all_orders(position, BLUE, ("patrol", "convoy"))
        return all(self.holds(Resolution(position, dict(orders + r)).now) for r in replies)

    def holds(self, position):
        if position.reason:
            return position.reason not in BLUE_WINS
        if position.balance >= RICH and is_too_far(position):
            return True
        if (name := key(position)) not in self._known:
            choices = all_orders(position, RED, self.agents)
            self._known[name] = any(self.holds_after(position, each) for each in choices)
        return self._known[name]

    def has_a_choice(self, position):
        choices = all_orders(position, RED, self.agents)
        return len({self.holds_after(position, each) for each in choices}) == 2


def turns_to_deliver(position):
    """If nothing holds the Convoy up."""
    convoy, options = position.pieces["convoy"], position.options
    held = convoy.turns_to_miss(position.played + 1)
    if convoy.task == "deliver":
        return held
    (village,) = (name for name in STANDARD.land.villages if position.villages[name].state != "won")
    way = STANDARD.land.distance("convoy", convoy.place, village)
    if not (convoy.loaded or convoy.task == "load"):
        way = STANDARD.land.distance("convoy", convoy.place, "base") + 1 + options.load_turns + 2
    return held + way + 1 + options.deliver_turns


def is_too_far(position):
    return position.played + turns_to_deliver(position) > position.options.turn_limit


def reds_mines(rules, seeds, every):
    """(position, past, search) where the Convoy has one open road and no turn to spare."""
    for position, past in list(last_laps(rules, seeds))[::every]:
        (village,) = (
            name for name in STANDARD.land.villages if position.villages[name].state != "won"
        )
        patrol, convoy = position.pieces["patrol"], position.pieces["convoy"]
        if patrol.status == "active" or convoy.place != "base" or turns_to_deliver(position) > 6:
            continue
        for mined, place in permutations(
            road for road in STANDARD.land.links["base"] if village in STANDARD.land.links[road]
        ):
            rest = with_red_at_rest(position, [i.road for i in position.ieds if not i.known])
            rest.pieces["digger"] = Piece("digger", place, loaded=True)
            rest.ieds += (Ied(mined),)
            rest.strength = rest.options.strength_floor + 5
            short, search = ending_in(rest, turns_to_deliver(position)), RedsSearch(["digger"])
            view = VillageState(short).view(RED, tuple(seen(past, RED)))
            # A win that rests on what goes on inside the base is not one that Red can know of.
            guesses = (view.sample(Random(n)).position for n in range(3))
            if search.has_a_choice(short) and all(map(search.holds, guesses)):
                yield short, past, search


def reds_last_dollars(rules, seeds, every):
    """The same where it is the last turn, and a capture could leave Red bankrupt."""
    for seed in seeds:
        for match in islice(easy_game(RULES[rules], seed), 3, None, every):
            poor = replace(match.state.position, balance=0, ieds=(), maker="wants_money")
            planted = match.state.position.ieds
            if not (planted or poor.ending):
                short, search = ending_in(poor, 1), RedsSearch(AGENTS)
                if search.has_a_choice(short):
                    yield short, tuple(e for each in match.history for e in each.events), search


def red_keeps_it(name, position, past, search):
    orders = choice(name, RED, position, past).items
    return search.holds_after(position, tuple(o for o in orders if o[0] in search.agents))


@cache
def cases(find, seeds, every):
    return [case for rules in RULES for case in find(rules, seeds, every)]


def some(found, name):
    """`normal` and `strong` get them all, and the bots that share their code a few."""
    return found if name in ("normal", "strong") else found[::8]


thinkers = pytest.mark.parametrize("name", ["normal", *GAME.styles, GAME.hint_bot])


@thinkers
def test_blue_takes_a_win_that_is_in_reach(name):
    found = cases(blues_wins, range(3), 2)
    assert len(found) > 15
    assert all(blue_wins_within(name, *case) for case in some(found, name))


@thinkers
@pytest.mark.parametrize(
    ("find", "seeds", "every"), [(reds_mines, (101, 108), 1), (reds_last_dollars, range(2), 1)]
)
def test_red_keeps_a_win_that_it_can_force(name, find, seeds, every):
    found = cases(find, seeds, every)
    assert len(found) > 3
    assert all(red_keeps_it(name, *case) for case in some(found, name))


@thinkers
def test_a_convoy_that_is_low_on_fuel_delivers_the_last_load(name):
    *_, match = islice(easy_game(FAST_MINES, 75), 33)
    past = tuple(event for played in match.history for event in played.events)
    assert ("convoy", "west") in choice(name, BLUE, match.state.position, past).items


@thinkers
def test_blue_uses_up_the_last_ied_that_red_could_afford(name):
    buried = start(bank_start=100, balance=0, ieds=[Ied("river", known=True)]).position
    assert blue_wins_within(name, buried, (), 1)
    digger = loaded("river", status="busy", task="plant", until=10)
    at_work = start(bank_start=100, balance=0, digger=digger).position
    past = ev.TurnBegan(9), ev.Sighted(9, "digger", "river", planting=True)
    assert blue_wins_within(name, at_work, past, 1)
