"""The commands for those who write bots: `new-bot` and `tournament`."""

from argparse import Namespace
from collections.abc import Iterator
from importlib import resources

from boardgames.bots.files import seating
from boardgames.cli import INTERRUPTED, flags, output
from boardgames.cli.progress import Progress
from boardgames.core.chance import new_seed
from boardgames.core.errors import OptionError
from boardgames.core.facts import Facts
from boardgames.core.match import Match
from boardgames.core.text import clean, quote
from boardgames.games.registry import find_game, open_game
from boardgames.lab.run.batch import pool_for
from boardgames.lab.run.entrants import find_entrants
from boardgames.lab.run.tournament import (
    Standings,
    Tournament,
    default_games,
    running_standings,
)
from boardgames.storage import files, outputs
from boardgames.storage.targets import Target
from boardgames.storage.user import rulesets


def add_commands(command: flags.AddCommand) -> None:
    new = command(new_bot, "write a starter bot, to be improved", "new-bot")
    new.add_argument("game", metavar="GAME", help=flags.GAME_HELP)
    new.add_argument(
        "file",
        type=Target(outputs.BOT, "{game}-bot"),
        metavar="FILE",
        help="a new file, such as my_bot.py",
    )

    parser = command(tournament, "play bots against each other, every pair from both sides")
    parser.epilog = seating.NO_SANDBOX
    flags.add_game(parser)
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT_OR_FOLDER",
        help="a built-in bot, a bot file, or a folder or .zip that holds bot files at any depth",
    )
    parser.add_argument(
        "--games",
        type=flags.whole(1, 10**6),
        metavar="N",
        help="for each pair (enough for 200 a bot, and at least 10)",
    )
    flags.add_seed(parser)
    flags.add_jobs(parser)
    parser.add_argument(
        "--records",
        type=Target(outputs.FOLDER),
        metavar="DIR",
        help="keep the records here (among your exports)",
    )
    flags.add_move_seconds(parser)
    flags.add_json(parser)


def new_bot(arguments: Namespace) -> None:
    game, path = open_game(arguments.game), arguments.file.path
    if not seating.is_file(path.name):
        raise OptionError(f"a bot file's name ends in {seating.SUFFIX}, unlike {quote(path)}")
    starter = resources.files(f"boardgames.games.{'own' if game.source else game.id}")
    arguments.file.write((starter / "starter.txt").read_bytes())
    named, typed = output.typed(arguments.game if game.source else game.id), output.typed(path)
    print(f"Wrote {path}. Edit it, and try it with")
    print(f"  boardgames tournament {named} {typed} random normal")
    print(f"  boardgames play {named} --seats human,{typed}")


def tournament(arguments: Namespace) -> int:
    plan = _plan(arguments)
    standings, status = Standings(len(plan.bots)), 0
    try:
        with pool_for(arguments.jobs) as pool, Progress(plan.total) as bar:
            for standings in running_standings(plan, pool):
                bar.show(standings.games)
    except KeyboardInterrupt:
        status = INTERRUPTED
    output.show(arguments, _facts(plan, standings), _text)
    return status


def _plan(arguments: Namespace) -> Tournament:
    game = open_game(arguments.game)
    options, rules = flags.read_options(arguments, game, [])
    sample = Match(game, options)
    bots = find_entrants(game, arguments.bots, output.warn)
    if len(sample.seats) < 2:
        raise OptionError("a tournament needs two seats or more; to try a bot alone, use sim")
    games = arguments.games or default_games(len(bots))
    if games % 2:
        output.warn(f"each pair plays {games + 1} games, so that both bots have both sides")
    seed = new_seed() if arguments.seed is None else arguments.seed
    kept = files.exports_folder() / "tournaments" / f"{game.id}-{seed}"
    return Tournament(
        find_game,
        game.ref,
        sample.options.as_dict(),
        tuple(bots),
        games + games % 2,
        seed,
        arguments.move_seconds,
        arguments.records.path if arguments.records else files.unused_path(kept),
        rulesets.label(rules, sample.options),
    )


def _facts(plan: Tournament, standings: Standings) -> Facts:
    ranked, offered = standings.ranked(), find_game(plan.game_id).options.offered()
    return {
        "game": find_game(plan.game_id).id,
        "options": {option.name: plan.options[option.name] for option in offered},
        "seed": plan.seed,
        "games": standings.games,
        "games_planned": plan.total,
        "games_per_pair": plan.games,
        "move_seconds": plan.move_seconds,
        "other_seats": plan.filler if plan.has_fillers else None,
        "records": clean(str(plan.records)),
        "standings": [
            {
                "bot": plan.labels[row.bot],
                "games": row.games,
                "wins": row.wins,
                "draws": row.draws,
                "losses": row.losses,
                "share": row.won.value,
                "interval": [row.won.low, row.won.high],
                "forfeits": row.forfeits,
                "faults": [
                    {"fault": text, "games": f.games, "record": f.record and f.record.name}
                    for text, f in row.faults.items()
                ],
                "against": {
                    plan.labels[other.bot]: {
                        "games": row.met[other.bot],
                        "wins": row.beaten[other.bot],
                    }
                    for other in ranked
                    if row.met[other.bot]
                },
            }
            for row in ranked
        ],
    }


def _text(facts: Facts) -> str:
    rows, done, planned = facts["standings"], facts["games"], facts["games_planned"]
    lines = [
        f"{output.so_many(done, 'game')} of {facts['game']} between {len(rows)} bots, "
        f"{facts['games_per_pair']:,} a pair, seed {facts['seed']}"
    ]
    if done < planned:
        lines.append(f"Stopped short of {planned:,} games: not all have met the same opponents.")
    if facts["other_seats"]:
        filler = facts["other_seats"]
        lines.append(f"The {filler} bot has the other seats. If both win, or neither, it is drawn.")
    width = max(len(row["bot"]) for row in rows) + 2
    for part in (_table(rows, width), _head_to_head(rows, width), _forfeits(rows)):
        lines += part
    return "\n".join([*lines, "", f"Records: {facts['records']}"] if done else lines[:2])


def _table(rows: list[Facts], width: int) -> Iterator[str]:
    yield ""
    yield f"{'':4}{'Bot':<{width}}   Won  {'95% interval':<16}    Wins   Draws  Losses  Forfeits"
    for place, row in enumerate(rows, start=1):
        interval = "{:.1%} to {:.1%}".format(*row["interval"])
        yield (
            f"{place:>3} {row['bot']:<{width}}{row['share']:>6.1%}  {interval:<16}"
            f"{row['wins']:>8,}{row['draws']:>8,}{row['losses']:>8,}{row['forfeits']:>10,}"
        )


def _head_to_head(rows: list[Facts], width: int) -> Iterator[str]:
    yield ""
    yield "Head to head: % of games that the row won against the column"
    yield " " * (4 + width) + "".join(f"{place:>4}" for place in range(1, len(rows) + 1))
    for place, row in enumerate(rows, start=1):
        met = (row["against"].get(other["bot"]) for other in rows)
        cells = (f"{100 * each['wins'] / each['games']:4.0f}" if each else "   -" for each in met)
        yield f"{place:>3} {row['bot']:<{width}}{''.join(cells)}"


def _forfeits(rows: list[Facts]) -> Iterator[str]:
    if any(row["forfeits"] for row in rows):
        yield from ("", "Forfeits")
    for row in rows:
        for fault in row["faults"]:
            yield f"  {fault['fault']}"
            yield f"      {output.so_many(fault['games'], 'game')}, such as {fault['record']}"
        if others := row["forfeits"] - sum(fault["games"] for fault in row["faults"]):
            more = output.so_many(others, "more game")
            yield f"  {row['bot']}: {more}, which the records tell of"
