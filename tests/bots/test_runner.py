import multiprocessing
import time

import pytest

from boardgames import bot_action, new_match
from boardgames.bots.choosing import play_out
from boardgames.bots.runner import Answer, BotRunner
from boardgames.core.snapshot import snapshot_of
from boardgames.games.registry import find_game


@pytest.fixture
def runner():
    runner = BotRunner(find_game)
    yield runner
    runner.close()


def answer_of(runner):
    while (answer := runner.poll()) is None:
        assert runner.thinking
        time.sleep(0.002)
    return answer


@pytest.mark.parametrize("bot", ["random", "normal", "strong"])
def test_the_worker_chooses_what_the_bot_chooses_in_a_simulation(runner, bot):
    match = new_match("red", seed=4)
    runner.ask(snapshot_of(match, 0), bot, explain=True)
    answer = answer_of(runner)
    assert answer.action == str(bot_action(match, 0, bot))
    assert answer.reason


def test_a_cancelled_question_is_never_answered(runner):
    match = new_match("red", seed=4)
    runner.ask(snapshot_of(match, 0), "random")
    answer_of(runner)
    runner.ask(snapshot_of(new_match("red", size=9), 0), "strong")
    runner.poll()
    runner.cancel()
    assert runner.poll() is None
    runner.ask(snapshot_of(match, 0), "normal")
    assert answer_of(runner).action == str(bot_action(match, 0))


def test_a_bot_that_raises_is_reported(runner):
    runner.ask(snapshot_of(new_match("red"), 0), "nobody")
    assert "unknown bot 'nobody'" in answer_of(runner).failure


def test_a_worker_that_dies_is_reported_and_replaced(runner):
    others = set(multiprocessing.active_children())
    runner.ask(snapshot_of(new_match("red"), 0), "normal")
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    assert answer_of(runner).failure == "its process stopped"
    runner.ask(snapshot_of(new_match("red"), 0), "normal")
    assert answer_of(runner).action.startswith("pair")


def test_the_worker_is_sent_only_new_events_and_still_sees_the_whole_past(runner):
    whole = new_match("village", seed=2)
    play_out(whole, [whole.game.bot("normal")] * 2)
    for steps in (21, 23, 41, 11, 61):
        match = whole.until(steps)
        runner.ask(snapshot_of(match, 1), "strong", explain=True)
        action = bot_action(match, 1, "strong")
        assert answer_of(runner) == Answer(str(action), match.game.explain(match.view(1), action))
