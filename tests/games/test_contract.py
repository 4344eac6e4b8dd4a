"""What every game must do, under its defaults and under random house rules."""

import ast
import inspect
import re
from pathlib import Path
from random import Random
from string import Formatter

import msgspec
import pytest

from boardgames.bots import choosing
from boardgames.bots.search import SEARCH, search_bot
from boardgames.core.edits import tell
from boardgames.core.errors import IllegalStepError, MalformedStepError, OptionError
from boardgames.core.game import EVERYTHING, Outcome
from boardgames.core.match import Match, Move
from boardgames.core.options import Named, OneOf, Switch, Whole
from boardgames.core.refusals import SHARED
from boardgames.games.registry import GAMES
from boardgames.storage import record
from tests.core.toy import TOY

MOST_STEPS = 20_000
BRIEF_SEARCH = search_bot(40)
NONSENSE = ["", " ", "?", "pair", "move -1", "9" * 5000, "take ٣", "\0", "die 7", "pair 0 999"]

pytestmark = pytest.mark.parametrize("game", [*GAMES.values(), TOY], ids=lambda game: game.id)
seeds = pytest.mark.parametrize("seed", range(6))


def house_rules(game, rng):
    chosen = {}
    for name, option in game.options.declared().items():
        match option.kind:
            case Whole(low=low, high=high):
                chosen[name] = rng.choice([low, high, option.default, rng.randint(low, high)])
            case OneOf(captions=captions):
                chosen[name] = rng.choice(list(captions))
            case Named(stock=stock):
                chosen[name] = rng.choice(list(stock))
            case Switch():
                chosen[name] = rng.random() < 0.5
    return chosen


def new_match(game, seed):
    rng = Random(seed)
    while True:
        try:
            return Match(game, house_rules(game, rng) if seed else {}, seed=seed)
        except OptionError:
            continue


def step(match):
    if match.to_move:
        seat = match.to_move[-1]
        match.play(seat, choosing.ask(match, seat, choosing.RANDOM))
    else:
        match.roll()


def moments(game, seed):
    """The match before each step of a random game, and at its end."""
    match = new_match(game, seed)
    while not match.outcome:
        assert len(match.history) < MOST_STEPS
        yield match
        step(match)
    yield match


def some_moments(game, seed):
    """Fewer and fewer of them, which keeps long games quick."""
    due = 0
    for match in moments(game, seed):
        if len(match.history) >= due or match.outcome:
            due = len(match.history) * 1.05 + 1
            yield match


def finished(game, seed):
    return list(moments(game, seed))[-1]


@seeds
def test_random_games_end_in_a_declared_way(game, seed):
    match = finished(game, seed)
    assert match.outcome.reason in game.endings
    assert set(match.outcome.winners) <= set(range(len(match.seats)))
    assert len(match.outcome.roles) == len(match.seats)
    assert game.players[0] <= len(match.seats) <= game.players[1]
    assert match.length > 0


@seeds
def test_a_seed_gives_the_same_game(game, seed):
    assert finished(game, seed).history == finished(game, seed).history


def test_other_seeds_give_other_games(game):
    games = set()
    for seed in range(10):
        match = Match(game, seed=seed)
        choosing.play_out(match, [choosing.RANDOM] * len(match.seats))
        games.add(record.step_lines(match.history))
    assert len(games) > 5


@seeds
def test_a_record_replays_to_the_same_state(game, seed, tmp_path):
    match = finished(game, seed)
    record.save(match, tmp_path / "game.jsonl")
    again = record.load(tmp_path / "game.jsonl", lambda game_id: game, pytest.fail)
    assert (again.options, again.history) == (match.options, match.history)


def spells_a_legal_action(match, seat, text):
    try:
        return seat in match.to_move and match.state.read_action(seat, text) in match.legal_actions(
            seat
        )
    except (IllegalStepError, MalformedStepError):
        return False


@seeds
def test_illegal_steps_change_nothing(game, seed):
    rng = Random(seed)
    others = [str(p.step.action) for p in finished(game, seed).history if isinstance(p.step, Move)]
    for match in some_moments(game, seed):
        before = match.state, match.waiting, len(match.history)
        for seat in range(-1, len(match.seats) + 1):
            for text in (rng.choice(NONSENSE), rng.choice(others or NONSENSE)):
                if spells_a_legal_action(match, seat, text):
                    continue
                with pytest.raises((IllegalStepError, MalformedStepError)):
                    match.play(seat, text)
        with pytest.raises((IllegalStepError, MalformedStepError)):
            match.roll(rng.choice(NONSENSE))
        assert (match.state, match.waiting, len(match.history)) == before


@seeds
def test_legal_actions_are_distinct_accepted_and_survive_notation(game, seed):
    rng = Random(seed)
    for match in some_moments(game, seed):
        for seat in match.to_move:
            actions = match.legal_actions(seat)
            assert 0 < len(actions) == len(set(map(str, actions)))
            for action in rng.sample(list(actions), min(4, len(actions))):
                assert match.state.read_action(seat, str(action)) == action
                assert match.state.after_action(seat, action)[0] != match.state


@seeds
def test_views_events_and_actions_survive_json(game, seed):
    def through_json(value, kind):
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)

    for match in some_moments(game, seed):
        for seat in (None, EVERYTHING, *range(len(match.seats))):
            view = match.view(seat)
            assert through_json(view, game.view_type) == view
            told = view.events if match.outcome or seat == EVERYTHING else view.events[-20:]
            assert all(isinstance(tell(game, event, match.names), str) for event in told)
            actions = list(match.legal_actions(seat))
            assert through_json(actions, list[game.action_type]) == actions


@seeds
def test_a_sampled_state_fits_the_view(game, seed):
    for match in some_moments(game, seed):
        for seat in match.to_move:
            view = match.view(seat)
            sampled = view.sample(Random(seed))
            assert sampled.view(seat, view.events) == view
            assert list(sampled.legal_actions(seat)) == list(match.legal_actions(seat))


@seeds
def test_going_back_and_playing_on_repeats_the_game(game, seed):
    whole = finished(game, seed)
    again = whole.until(len(whole.history) // 2)
    while not again.outcome:
        step(again)
    assert again.history == whole.history


def test_every_bot_plays_legally_and_can_be_explained(game):
    for name, bot in game.bots.items():
        match = Match(game, seed=3)
        choices = 1 if bot.slow else 40
        while choices > 0 and not match.outcome and len(match.history) < 40:
            for seat in match.to_move[:choices]:
                action = choosing.ask(match, seat, BRIEF_SEARCH if bot is SEARCH else bot)
                assert action in match.legal_actions(seat), name
                assert game.explain(match.view(seat), action).endswith((".", "!")), name
                choices -= len(match.legal_actions(seat)) > 1
            step(match)


@pytest.mark.parametrize("seed", range(2))
def test_the_general_search_plays_any_moment_legally(game, seed):
    for match in some_moments(game, seed):
        for seat in match.to_move:
            assert choosing.ask(match, seat, BRIEF_SEARCH) in match.legal_actions(seat)


def test_a_forfeit_is_a_loss_for_the_team_at_any_moment(game):
    whole = finished(game, 0)
    for steps in (0, len(whole.history) // 2, len(whole.history) - 1):
        match = whole.until(steps)
        teams = match.state.teams
        match.forfeit(0)
        winners = tuple(seat for seat, team in enumerate(teams) if team != teams[0])
        assert match.outcome == Outcome(winners, match.state.roles, "forfeit")
        assert winners


def texts_in(node):
    return {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}


def fields_of(wording):
    if callable(wording.words):
        return set(inspect.signature(wording.words).parameters)
    return {name.split("[")[0] for _, name, _, _ in Formatter().parse(wording.words) if name}


def test_every_refusal_has_its_words_and_no_words_are_unused(game):
    source = Path(inspect.getfile(game.view_type))
    paths = [source] if game is TOY else source.parents[1].rglob("*.py")
    wordings, used = game.text.refusals, set()
    for tree in (ast.parse(path.read_bytes()) for path in paths):
        for call in ast.walk(tree):
            if isinstance(call, ast.Subscript) and ast.unparse(call.value) == "REFUSALS":
                used |= texts_in(call.slice)  # a scene refuses a click in the same words
            if not (isinstance(call, ast.Call) and ast.unparse(call.func) == "RefusedError"):
                continue
            given, kind = {keyword.arg for keyword in call.keywords}, call.args[0]
            if isinstance(kind, ast.Constant | ast.IfExp):
                branches = [kind.body, kind.orelse] if isinstance(kind, ast.IfExp) else [kind]
                for name in set().union(*map(texts_in, branches)):
                    wording = (SHARED | wordings)[name]
                    assert fields_of(wording) <= given, name
                    assert isinstance(wording.words, str) or fields_of(wording) == given, name
                    used.add(name)
            else:  # the kind is worked out, from the kinds or stems that this module names
                stems = tuple(t for t in texts_in(tree) if re.fullmatch(r"\w+_", str(t)))
                named = {k for k in wordings if k in texts_in(tree) or k.startswith(stems)}
                used |= {name for name in named if fields_of(wordings[name]) <= given}
    assert wordings.keys() - used == set()
