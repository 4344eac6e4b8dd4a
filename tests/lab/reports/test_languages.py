"""Reports follow the reader's language, and what scripts read does not."""

from contextlib import closing
from functools import partial

import pytest

from boardgames.core.details import Feedback
from boardgames.core.language import ENGLISH, speaking
from boardgames.games.registry import find_game
from boardgames.lab.questions import balance, compare, metrics, ranges, real_games, sweep, tune, why
from boardgames.lab.questions.search import Target
from boardgames.lab.reports import drawing, report_text
from boardgames.lab.reports.figures import Bar, Bars
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.stats import Estimate
from boardgames.storage import record
from release.languages import pseudo

CHASE = Batch(find_game, "corridor", {"head_start": 1}, ("normal",) * 2, seed=1, measured=True)
START = ranges.read(CHASE.game, "head_start=1,6")
QUESTIONS = {
    "balance": partial(balance.ask, CHASE, 100, other_levels=True),
    "compare": partial(compare.ask, CHASE, ranges.under(CHASE, {"head_start": 9}), 40),
    "sweep": partial(sweep.ask, CHASE, START, 30),
    "tune": partial(tune.ask, CHASE, [START], [Target(metrics.length(CHASE.game), 9)], 30),
    "why": partial(why.ask, CHASE, 30),
}


def answer(ask, language):
    """The report's text, its rows, and the names of its examples' files."""
    with speaking(language), closing(GameRows()) as rows:
        *_, report = ask(Pool(0), rows)
        stems = [part.stem for part in report.parts if part.examples]
        return report_text.text(report), b"".join(rows.read()), stems


def check(ask):
    text, *for_scripts = answer(ask, pseudo.language())
    assert not pseudo.untranslated(" ".join(text.split()))
    assert for_scripts == list(answer(ask, ENGLISH)[1:])


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_is_answered_in_another_language_with_the_same_rows(question):
    check(QUESTIONS[question])


def test_so_is_a_report_on_records(tmp_path):
    match = CHASE.play(0)
    match.amend(feedback=(Feedback(0, 4, ""),))
    record.save(match, tmp_path / "1.jsonl")
    check(partial(real_games.ask, find_game, [tmp_path], 5, 1))


def test_chinese_characters_take_the_room_of_two_letters():
    assert drawing.text_width("幸存者") == drawing.text_width("Seat 1")
    assert drawing.fitted("幸存者获胜", 7.5 * drawing.LETTER) == "幸存者…"
    assert drawing.wrapped("幸存者获胜、怪物落败。", 12, "  ", "  ") == [
        "  幸存者获",
        "  胜、怪物落",
        "  败。",
    ]
    bars = [Bar(name, Estimate(0.5, 0.4, 0.6)) for name in ("怪物", "Nobody")]
    assert len(set(map(drawing.span, report_text.lines(Bars("", "", bars), None)))) == 1
