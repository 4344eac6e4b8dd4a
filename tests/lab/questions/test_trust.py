"""The lab says no more than it knows."""

from collections import Counter
from dataclasses import replace

import pytest

from boardgames.bots.choosing import RANDOM, play_out
from boardgames.core.details import RulesLabel
from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.lab.questions import balance, findings, metrics
from boardgames.lab.questions.collection import Collection
from boardgames.lab.questions.hand_ins import HandIns
from boardgames.lab.questions.players import levels
from boardgames.lab.run import batch
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.storage import record

CHASE = batch.Batch(find_game, "corridor", {}, ("normal", "normal"), seed=1)


def won(blue, red):
    sides = ("blue", "red")
    outcomes = Counter({(sides, (0,), "sentiment"): blue, (sides, (1,), "strength"): red})
    return Tally(outcomes, Counter({10: blue + red}))


@pytest.mark.parametrize(("lengths", "median"), [((6, 9, 12, 14), 10.5), ((6, 9, 9), 9), ((7,), 7)])
def test_the_median(lengths, median):
    assert Tally(lengths=Counter(lengths)).median_length == median


def test_a_handful_of_games_gives_no_verdict_and_no_figure_on_skill():
    assert balance.verdict(won(4, 0)) == (
        "Too few games to say",
        "A first verdict needs 26 more games with a winner.",
    )
    *_, report = balance.ask(CHASE, 20, Pool(0))
    (notes,) = (block for block in report.parts[0].blocks if "skill" in block.title)
    assert (report.facts["skill"], notes.lines[0]) == ({}, "Normal v random: 52 more games")


def test_rounds_that_no_game_reached_are_left_out():
    tally, game = batch.run(replace(CHASE, measured=True), 20, 1), CHASE.game
    charts = findings.measures(game, game.options.read({}), tally)
    (lead,) = (chart for chart in charts if "lead by round" in chart.title)
    assert 6 < len(lead.values) <= max(tally.lengths) < 20


def test_a_file_that_is_not_counted_does_not_name_its_group(tmp_path):
    finished, unfinished = (Match(find_game("red"), seed=seed) for seed in (1, 2))
    play_out(finished, [RANDOM] * 2)
    unfinished.amend(rules=RulesLabel("Mislabelled"))
    for name, match in (("a.jsonl", finished), ("b.jsonl", unfinished)):
        record.save(match, tmp_path / name)
    collection = Collection(HandIns([tmp_path]), find_game, None)
    for name in collection.hand_ins.records:
        collection.read(name)
    assert [group.name for group in collection.groups] == ["RED, standard rules"]


def test_levels_that_disagree_are_the_headline():
    headline, _ = levels.disagreement({"normal": won(470, 530), "strong": won(50, 150)})
    assert headline == "The bots disagree: Blue wins 25% to 47%"


@pytest.mark.parametrize(
    "strong", [won(16, 24), won(51_000, 49_000)], ids=["by chance", "too small"]
)
def test_a_gap_that_is_not_shown_or_not_felt_is_no_disagreement(strong):
    assert levels.disagreement({"normal": won(50_000, 50_000), "strong": strong}) is None


def test_balance_plays_each_level_on_seeds_of_its_own():
    *_, report = balance.ask(CHASE, 300, Pool(0), skill=False, other_levels=True, styles=False)
    by_bots = report.facts["by_bots"]
    assert {level: each["games"] for level, each in by_bots.items()} == {
        "normal": 300,
        "strong": 60,
    }
    assert len({CHASE.seed, levels.plan(CHASE, 60, 0)["strong"].batch.seed}) == 2
    assert (report.facts["agree"], report.unfinished) == (True, "")
    easy = replace(CHASE, bots=("easy",) * 2)
    *_, careless = balance.ask(easy, 300, Pool(0), skill=False, other_levels=True, styles=False)
    assert (careless.facts["agree"], careless.headline[:17]) == (False, "The bots disagree")
    assert levels.others(replace(CHASE, bots=("normal", "strong"))) == []


def test_a_level_with_a_handful_of_games_is_not_compared():
    by_bots = {"normal": won(500, 500), "strong": won(0, 20)}
    blue, _ = metrics.sides(list(by_bots.values()))
    assert (levels.disagreement(by_bots), levels.agreement(by_bots, blue)) == (None, "")
    assert "strong (10 more games)" in next(levels.in_short(by_bots))


def test_bots_that_only_draw_more_often_do_not_disagree():
    wary = won(300, 300) + Tally(Counter({(("blue", "red"), (), "draw"): 400}), Counter({10: 400}))
    assert levels.disagreement({"normal": won(500, 500), "strong": wary}) is None


def test_an_ending_says_whose_it_was():
    teams, game = ("team_a", "team_b"), find_game("infinite")
    ends = {((0,), "objective"): 5, ((1,), "objective"): 3, ((1,), "round_limit"): 2}
    tally = Tally(Counter({(teams, *end): n for end, n in ends.items()}), Counter({8: 10}))
    (chart,) = (c for c in findings.results(game, {"People": tally}) if "Endings" in c.title)
    assert [(bar.label, bar.found.value) for bar in chart.bars] == [
        ("Objective", 0.8),
        ("Objective: Team A", 0.5),
        ("Objective: Team B", 0.3),
        ("Round limit: Team B", 0.2),
    ]
    facts = findings.result_facts(game, tally)
    assert facts["reasons"]["objective"] == 0.8
    assert facts["reasons_by_winner"]["objective"] == {"team_a": 0.5, "team_b": 0.3}
