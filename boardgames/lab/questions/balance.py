"""Is it balanced? Who wins, how, and how much skill matters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from boardgames.core.game import Game
from boardgames.core.text import counted, listing
from boardgames.lab import stats
from boardgames.lab.questions import findings, levels, metrics
from boardgames.lab.reports.figures import Bar, Bars, Block, Notes, Part, Report, with_interval
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally

_MOST_SKILL_GAMES = 2000
FEWEST_GAMES = 30  # with a winner, for any verdict or figure on skill
_CLOSE = 0.05  # to an even share: what a table would not notice

_Duels = Mapping[tuple[str, str], Sequence[Tally]]  # a tally for each seat of the stronger bot


def ask(
    batch: Batch,
    games: int,
    pool: Pool,
    rows: GameRows | None = None,
    *,
    skill: bool = True,
    other_levels: bool = False,
    slow_games: int = 0,
) -> Iterator[Report]:
    """With `other_levels`, it also asks whether other bots come to the same answer."""
    seats, others = len(batch.bots), levels.batches(batch) if other_levels else {}
    each_level = levels.games_for(games)
    ladder = {
        (stronger, weaker): -(-min(games, 5 * _MOST_SKILL_GAMES) // (part * seats))
        for stronger, weaker, part in (_pairings(batch.game) if skill else ())
    }
    total = games + seats * sum(ladder.values()) + each_level * len(others)
    for (tally,) in together([batch], games, pool, rows):
        yield _report(batch, tally, {}, {}, total)
    by_level: dict[str, Tally] = {}
    for tallies in together(list(others.values()), each_level, pool) if others else ():
        by_level = dict(zip(others, tallies, strict=True))
        yield _report(batch, tally, by_level, {}, total)
    duels: dict[tuple[str, str], Sequence[Tally]] = {}
    for (stronger, weaker), each in ladder.items():
        plain = replace(batch, records=None, measured=False)
        line_ups = [
            tuple(stronger if n == seat else weaker for n in range(seats)) for seat in range(seats)
        ]
        batches = [replace(plain, bots=bots).fresh(" v ".join(bots)) for bots in line_ups]
        for tallies in together(batches, each, pool):
            duels[stronger, weaker] = tallies
            yield _report(batch, tally, by_level, duels, total)


def _pairings(game: Game) -> list[tuple[str, str, int]]:
    """The stronger bot, the weaker, and one game of theirs for so many of the main batch."""
    usual, place = game.default_bot, game.levels.index(game.default_bot)
    below = [(usual, weaker, 5) for weaker in game.levels[:place]]
    above = (level for level in game.levels[place + 1 :] if not game.bot(level).slow)
    return below + [(stronger, usual, 25) for stronger in above]


def verdict(tally: Tally) -> tuple[str, str]:
    """A headline, and the figure that it rests on."""
    sides = metrics.sides([tally])
    wins = {side: round(side.of(tally).value * tally.games) for side in sides}
    decided = tally.games - tally.undecided
    if not decided and tally.games >= FEWEST_GAMES:
        return "Nobody wins", f"None of {counted(tally.games, 'game')} had a winner."
    if decided < FEWEST_GAMES:
        more = counted(FEWEST_GAMES - decided, "more game")
        return "Too few games to say", f"A first verdict needs {more} with a winner."
    even = sum(wins.values()) / decided / len(sides)  # seats in one team win together
    shares = {side: stats.share(hits, decided) for side, hits in wins.items()}
    best = max(sides, key=wins.__getitem__)
    found, bar = shares[best], stats.strict_z(1 if len(sides) == 2 else len(sides))
    if all(even - _CLOSE <= each.low and each.high <= even + _CLOSE for each in shares.values()):
        headline = f"Balanced, to within {_CLOSE * 100:.0f} points"
    elif found.value - even > (found.value - found.low) * bar / stats.Z_95:
        verb = "slightly favours" if found.value < even + _CLOSE else "favours"
        headline = f"It {verb} {best.label}"
    else:
        headline = "No side is shown to be favoured"
    games = counted(decided, "game") + (" with a winner" if tally.undecided else "")
    return (
        headline,
        f"{best.label} won {with_interval(found, 'share')} of {games}; {even:.0%} would be even.",
    )


def _skill(duels: _Duels) -> dict[str, tuple[stats.Estimate, float]]:
    """The stronger bot's share of the games with a winner, and what an equal's would be."""
    found = {}
    for (stronger, weaker), tallies in duels.items():
        both = sum(tallies, Tally())
        if (decided := both.games - both.undecided) >= FEWEST_GAMES:
            won = sum(tally.wins[seat] for seat, tally in enumerate(tallies))
            even = both.wins.total() / decided / len(tallies)
            found[f"{stronger.capitalize()} v {weaker}"] = stats.share(won, decided), even
    return found


def _skill_chart(duels: _Duels) -> Iterator[Block]:
    if found := _skill(duels):
        about = (
            "The stronger bot’s share of the games with a winner, from each seat in turn. "
            "The nearer to the upright line, the more it is luck that decides."
        )
        bars = [Bar(name, share) for name, (share, _) in found.items()]
        yield Bars("How much skill matters", about, bars, mark=next(iter(found.values()))[1])
    short = {
        f"{stronger.capitalize()} v {weaker}": FEWEST_GAMES - both.games + both.undecided
        for (stronger, weaker), tallies in duels.items()
        for both in [sum(tallies, Tally())]
    }
    if lines := [f"{name}: {counted(n, 'more game')}" for name, n in short.items() if n > 0]:
        yield Notes("Too few games on skill", "A figure needs these, with a winner.", lines)


def _report(
    batch: Batch, tally: Tally, others: Mapping[str, Tally], duels: _Duels, total: int
) -> Report:
    game = batch.game
    by_level = levels.in_order(batch, tally, others) if others else {}
    results = [
        *([levels.chart(by_level)] if by_level else []),
        *findings.results(game, {"": tally}),
        *_skill_chart(duels),
        *findings.faults([tally]),
    ]
    parts = [Part("Results", results, findings.examples(batch, tally))]
    facts = findings.set_up_facts(batch) | findings.result_facts(game, tally)
    headline, detail = verdict(tally)
    if by_level:
        facts |= levels.facts(game, by_level)
        headline, detail = levels.disagreement(by_level) or (
            headline,
            f"{detail} {levels.agreement(by_level)}",
        )
    facts["verdict"] = f"{headline}. {detail}"
    if batch.measured and game.measures:
        options = game.options.read(batch.options)
        parts.append(Part("Inside the games", list(findings.measures(game, options, tally))))
        facts["measures"] = findings.measure_facts(game, tally)
    if duels:
        facts["skill"] = {
            name: metrics.as_json(share) for name, (share, _) in _skill(duels).items()
        }
    more = sum(each.games for tallies in duels.values() for each in tallies)
    beside = sum(each.games for each in others.values())
    extra = {"with other bots": beside, "on skill": more}
    games = listing([f"{tally.games:,}", *(f"{n:,} {what}" for what, n in extra.items() if n)])
    parts.append(findings.method(batch, games))
    return Report(
        f"{game.title}: balance", headline, detail, parts, tally.games + beside + more, total, facts
    )
