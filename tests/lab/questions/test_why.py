"""Causes by experiment. benchmarks/why.py has the controls that take many games."""

import csv
import json
from collections import Counter
from dataclasses import replace

import pytest

from boardgames.cli import main
from boardgames.core.experiments import experiments_of
from boardgames.core.game import Outcome
from boardgames.games.registry import GAMES, find_game
from boardgames.lab.questions import ranges, why
from boardgames.lab.questions.why import inquiry, remedy
from boardgames.lab.questions.why.causes import changed
from boardgames.lab.questions.why.favour import favour
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.paired import Arm, Player
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.storage.user import rulesets

PIPES = {"corridor_copies": "6,10,4,12,40,2,2,1,1,1", "head_start": 8}


def batch_of(game, **options):
    values = find_game(game).options.read(options).as_dict()
    return Batch(find_game, game, values, ("normal", "normal"), seed=1)


def experiments(batch):
    return list(experiments_of(batch.game)(batch.game.options.read(batch.options)))


@pytest.fixture
def quick(monkeypatch):
    """Only the cards that serve as controls are tried, and the second level is a cheap one."""
    subjects = ("Water pipe", "Calendar", "Tailwind")
    every = experiments_of(GAMES["corridor"])
    few = lambda options: [each for each in every(options) if each.subject in subjects]  # noqa: E731
    monkeypatch.setattr(inquiry, "experiments_of", lambda game: few)
    monkeypatch.setattr(inquiry, "_second_level", lambda batch: "forward")


def test_a_planted_card_comes_first_and_its_remedy_is_checked_and_saved(quick, capsys, tmp_path):
    sheet, saved = tmp_path / "games.csv", tmp_path / "even.json"
    flags = ["--games", 200, "--seed", 1, "--jobs", 1, "--csv", sheet, "--save", saved, "--json"]
    settings = [f"--set={name}={value}" for name, value in PIPES.items()]
    assert main(["why", "corridor", *settings, *map(str, flags)]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["side"], facts["causes"], facts["complete"]) == ("survivor", ["Water pipe"], True)
    assert "Water pipe" in facts["proposal"][0]
    own, second = facts["checks"]
    assert (own["bots"][0], second["bots"][0]) == ("normal", "forward")
    assert len({facts["seed"], own["seed"], second["seed"]}) == 3
    assert own["difference"]["high"] < 0
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert len(rows) == facts["games"]
    flags = ["--games", "200", "--seed", str(own["seed"]), "--jobs", "1", "--json"]
    main(["sim", "corridor", "--rules", str(saved), *flags])
    assert json.loads(capsys.readouterr().out)["wins_by_role"]["survivor"] == own["after"]["value"]


def test_a_change_that_fails_its_check_is_said_to_and_not_offered(quick, monkeypatch):
    def propose_a_harmless_card(self, player, games):
        calendar = next(e for e in experiments(batch) if e.subject == "Calendar")
        self.changes = (calendar.changes[-1],)
        yield

    batch = batch_of("corridor", **PIPES)
    monkeypatch.setattr(remedy.Remedy, "run", propose_a_harmless_card)
    *_, report = why.ask(batch, 60, Pool(0))
    assert "The proposal did not help" in [part.heading for part in report.parts]
    assert report.proposal is None


def test_even_rules_get_no_cause_and_no_proposal(quick):
    *_, report = why.ask(replace(batch_of("corridor"), seed=2), 100, Pool(0))
    assert "no change is proposed" in report.headline
    assert (report.facts["causes"], report.facts["proposal"], report.unfinished) == ([], [], "")


def test_a_handful_of_games_gives_no_verdict(quick):
    *_, report = why.ask(batch_of("corridor", **PIPES), 8, Pool(0))
    assert (report.headline, report.facts["causes"]) == ("Too few games to say", [])
    assert "22 more games" in report.detail


def test_games_go_to_the_likeliest_causes():
    batch = batch_of("corridor", **PIPES)
    causes = inquiry.Causes(batch, experiments(batch), 120)
    player = Player(Pool(0), None)
    list(causes.run(player))
    effects = causes.effects(favour(causes.baseline.tally))
    assert effects[0].trial.experiment.subject == "Water pipe"
    assert Counter(each.games for each in effects) == {120: 5, 40: 3, 30: len(effects) - 8}
    assert player.played == causes.planned


def arm(wins, games=200):
    outcomes = [Outcome((int(n >= wins),), ("a", "b"), "end") for n in range(games)]
    kinds = Counter((each.roles, each.winners, each.reason) for each in outcomes)
    return Arm(None, Tally(kinds, Counter({1: games})), outcomes)


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        (100, "evens it"),
        (130, "helps"),
        (80, "helps"),
        (158, "not shown to help"),
        (40, "overshoots"),
        (10, "overshoots"),
        (190, "makes it worse"),
    ],
)
def test_a_change_helps_only_if_it_comes_nearer_to_even(wins, verdict):
    before = arm(160)
    assert favour(before.tally).verdict(before, arm(wins)) == verdict


@pytest.mark.parametrize(
    ("bots", "level"), [("normal", "strong"), ("strong", "normal"), ("easy", "normal")]
)
def test_the_second_level_is_another_one(bots, level):
    assert inquiry._second_level(replace(batch_of("red"), bots=(bots, bots))) == level


@pytest.mark.parametrize(
    "batch",
    [*map(batch_of, GAMES), batch_of("infinite", scenario="bank_robbery", decks="grave_tide")],
    ids=lambda batch: batch.game_id,
)
def test_every_experiment_makes_another_game_that_house_rules_can_hold(batch, tmp_path):
    words = []
    for experiment in experiments(batch):
        made = next(filter(None, (changed(batch, [c]) for c in reversed(experiment.changes))))
        options = batch.game.options.read(made.options)
        rules = rulesets.RuleSet(batch.game_id, "Evened", "", ranges.house_rules(options))
        (tmp_path / "r.json").write_bytes(rulesets.encode(rules))
        assert type(options).read(rulesets.load(tmp_path / "r.json", find_game).options) == options
        assert made.seed == batch.seed
        words.append(made.name)
    assert len(set(words)) == len(words) >= 10


def test_a_card_or_an_ability_leaves_only_its_own_deck():
    batch = batch_of("infinite", decks="ember_crown,star_lancers")
    first, second = batch.options["content"].decks
    card = next(each for each in first.copies if getattr(each, "abilities", ()))
    by_kind = {e.kind: e for e in reversed(experiments(batch))}
    gone = next(e for e in experiments(batch) if e.subject.startswith(card.name)).changes[-1]
    ours, theirs = changed(batch, [gone]).options["content"].decks
    assert (ours.copies, theirs) == ([each for each in first.copies if each != card], second)
    ours, theirs = changed(batch, by_kind["ability"].changes).options["content"].decks
    assert (ours.card(card.name).abilities, theirs) == (card.abilities[1:], second)


@pytest.mark.parametrize(
    "question",
    [
        "compare corridor --a head_start=1 --b head_start=12",
        "sweep corridor head_start=1,12",
        "tune corridor --vary head_start=5,6 --target survivor=50%",
    ],
)
def test_no_other_question_gives_a_verdict_on_a_handful_either(capsys, question):
    assert main([*question.split(), "--games", "8", "--seed", "1", "--jobs", "1"]) == 0
    headline = capsys.readouterr().out.splitlines()[1]
    assert headline.startswith("Too few games to say")
    assert "22 more" in headline
