"""Whether `why` can be trusted: cards that do nothing, a planted card, and false alarms.

python -m benchmarks.why [negative] [planted] [alarms] [titan] [hill]
"""

import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from statistics import median

import msgspec
from msgspec.structs import replace

from boardgames.core.experiments import Change, Experiment
from boardgames.core.facts import Facts
from boardgames.games.corridor.rules.design import STANDARD
from boardgames.games.corridor.rules.effects import DECKS
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.library import Library, stock
from boardgames.games.infinite.content.scenarios import Scenario, StartingUnit, Team
from boardgames.games.registry import find_game
from boardgames.lab.questions import why
from boardgames.lab.questions.why.causes import Causes
from boardgames.lab.questions.why.favour import favour
from boardgames.lab.reports.figures import Report, with_interval
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.paired import Player
from boardgames.lab.run.pool import Pool
from boardgames.lab.stats import share

FIRST_RELEASE = "1b54fc4"
_FIRST_SEED = 1000
_HARMLESS = {"Calendar", "Tailwind"}
_PIPES = {"corridor_copies": "6,10,4,12,20,2,2,1,1,1"}


def batch_of(game: str, options: Mapping[str, object], seed: int) -> Batch:
    values = find_game(game).options.read(options).as_dict()
    return Batch(find_game, game, values, ("normal", "normal"), _FIRST_SEED + seed)


def causes_in(batch: Batch, experiments: list[Experiment] | None, games: int) -> Causes:
    """The first stage alone."""
    own = batch.game.part("experiments")(batch.game.options.read(batch.options))
    causes = Causes(batch, experiments or own, games)
    deque(causes.run(Player(Pool(0), None)), maxlen=0)
    return causes


def negative(seeds: int = 3) -> None:
    for options in ({}, {"head_start": 3}, {"head_start": 10}, {"penalty_every": 4}):
        named = 0
        for seed in range(seeds):
            causes = causes_in(batch_of("corridor", options, seed), None, 1000)
            effects = causes.effects(favour(causes.baseline.tally))
            named += any(e.shown and e.trial.experiment.subject in _HARMLESS for e in effects)
        print(f"Dorm Escape {options}: Calendar or Tailwind stood out in {named} of {seeds} runs")


def planted(seeds: int = 8) -> None:
    first = 0
    for seed in range(seeds):
        causes = causes_in(batch_of("corridor", _PIPES, seed), None, 1000)
        top = causes.effects(favour(causes.baseline.tally))[0]
        first += top.cause and top.trial.experiment.subject == "Water pipe"
    print(f"20 Water pipes were the first cause in {first} of {seeds} runs")


def placebos(count: int) -> list[Experiment]:
    """From one of each card to several of each: the same odds, but other draws."""

    def change(copies: int) -> Change:
        decks = {f"{d}_copies": ",".join([str(copies)] * len(STANDARD.cards_in(d))) for d in DECKS}
        return Change(f"{copies} of each", partial(replace, **decks))

    return [Experiment("card", str(n), [change(n)]) for n in range(2, count + 2)]


def alarms(seeds: int = 100) -> None:
    options, raised, naive = {"deck_mix": "even", "track_length": 30}, 0, 0
    for seed in range(seeds):
        causes = causes_in(batch_of("corridor", options, seed), placebos(20), 200)
        favoured = favour(causes.baseline.tally)
        raised += any(each.shown for each in causes.effects(favoured))
        plain = (favoured.paired(causes.baseline, t.arm).difference() for t in causes.trials)
        naive += any(gap.low > 0 or gap.high < 0 for gap in plain)
    for name, runs in (("as reported", raised), ("with plain 95% intervals", naive)):
        rate = with_interval(share(runs, seeds), "share")
        print(f"One of 20 placebos stood out, {name}, in {rate} of {seeds} runs")


def followed(batch: Batch, games: int) -> Iterator[Report]:
    began, ranked = time.process_time(), False
    for report in why.ask(batch, games, Pool(0)):
        if not ranked and "cause so far" in report.headline:
            ranked = True
            print(f"{time.process_time() - began:.0f} CPU s: {report.headline}", flush=True)
        yield report
    print(f"{time.process_time() - began:.0f} CPU s: {report.facts['verdict']}")
    _show_effects(report.facts)


def _show_effects(facts: Facts) -> None:
    for each in facts["effects"]:
        if each["shown"] or "Rail Sniper" in each["change"]:
            figures = "{value:+.0%} ({low:+.0%} to {high:+.0%}) in {games} games".format(**each)
            print(f"  {each['change']}: {figures}")
    gains = [each["pairing_gain"] for each in facts["effects"]]
    print(f"  pairing gained {median(gains):.1f} times (median), from {min(gains):.1f}")


def titan_batch() -> Batch:
    """Equal decks and sides, but one begins with a unit far above the rest."""
    unit = StartingUnit(Character("Titan", 5, 4, 5, 5, 4), "A", (5, -2))
    teams = (Team(points=80, income=0),) * 2
    scenario = Scenario("titan", "Titan", "two_teams", "ruins", 10, teams, units=(unit,))
    options = {"scenario": "titan", "decks": stock().decks[0].id}
    return batch_of("infinite", {**options, "content": Library(scenarios=(scenario,))}, 0)


def hill_batch() -> Batch:
    """King of the hill and its decks, as first released."""

    def released(name: str) -> Library:
        path = f"{FIRST_RELEASE}:boardgames/games/infinite/content/stock/{name}.json"
        return msgspec.json.decode(subprocess.check_output(["git", "show", path]), type=Library)

    content = replace(released("scenarios"), decks=released("decks").decks)
    return batch_of("infinite", {"scenario": "king_of_the_hill", "content": content}, 0)


CHECKS: Mapping[str, Callable[[], object]] = {
    "negative": negative,
    "planted": planted,
    "alarms": alarms,
    "titan": lambda: deque(followed(titan_batch(), 100), maxlen=0),
    "hill": lambda: deque(followed(hill_batch(), 400), maxlen=0),
}

if __name__ == "__main__":
    for check in sys.argv[1:] or CHECKS:
        CHECKS[check]()
