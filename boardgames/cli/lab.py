"""The lab's commands: sim, balance, compare, sweep, tune and report."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from boardgames.cli import INTERRUPTED, flags, output
from boardgames.cli.progress import Progress
from boardgames.core.chance import new_seed
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.text import clean
from boardgames.games.registry import find_game
from boardgames.lab.questions import balance, compare, ranges, real_games, sweep, tune
from boardgames.lab.reports import report_html, report_text
from boardgames.lab.reports.figures import Report
from boardgames.lab.run.batch import Batch, pool_for
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.storage import files, outputs, record
from boardgames.storage.targets import Target
from boardgames.storage.user import rulesets

_STANDARD = "standard"
_FOLDER = Target(outputs.FOLDER)
_RULES_FILE = Target(outputs.HOUSE_RULES, "{game}-tuned")
_RANGE = "NAME[=LOW..HIGH[:STEP] | =A,B,C]"


def add_commands(command: flags.AddCommand) -> None:
    for run, text in (
        (_sim, "play games between bots, without a window"),
        (_balance, "ask whether a game is balanced, and how much skill matters"),
    ):
        parser = _add_question(command(run, text, run.__name__[1:]), "games")
        parser.add_argument(
            "--records", type=_FOLDER, metavar="DIR", help="keep each game's record"
        )
        parser.add_argument("--no-skill", action="store_true", help="leave out the games on skill")

    parser = command(_compare, "compare two sets of house rules", "compare")
    _add_question(parser, "games under each set")
    for side in "ab":
        parser.add_argument(
            f"--{side}",
            action="append",
            default=[],
            metavar="RULES|NAME=VALUE",
            help=f"house rules, or one option, for {side.upper()} alone; may be repeated",
        )

    parser = command(_sweep, "try one option over a range", "sweep")
    _add_question(parser, "games at each value", 500)
    parser.add_argument("range", metavar=_RANGE, help="the option, and the values to try")

    parser = command(_tune, "search options for a target, and confirm the proposal", "tune")
    _add_question(parser, "games to confirm with; the search plays about 15 times as many")
    parser.add_argument(
        "--vary", action="append", required=True, metavar=_RANGE, help="an option that may change"
    )
    parser.add_argument(
        "--target",
        action="append",
        required=True,
        metavar="FIGURE=VALUE",
        help="a role, seat1, nobody or an ending with a share, or length: survivor=50%%, length=10",
    )
    parser.add_argument(
        "--save",
        type=_name_or_file,
        metavar="NAME|FILE.json",
        help="keep the proposal as house rules",
    )

    parser = command(_report, "report on the records of real games", "report")
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="FOLDER", help="or zips, or record files"
    )
    games = "bots' games beside each set of rules (500)"
    parser.add_argument("--games", type=flags.whole(0, 10**8), default=500, metavar="N", help=games)
    _add_results(parser, "real")


def _name_or_file(text: str) -> object:
    return _RULES_FILE(text) if text.lower().endswith((rulesets.SUFFIX, "/")) else text


def _add_question(parser: ArgumentParser, games: str, default: int = 1000) -> ArgumentParser:
    flags.add_game(parser)
    parser.add_argument(
        "--games",
        type=flags.whole(1, 10**8),
        default=default,
        metavar="N",
        help=f"{games} ({default})",
    )
    parser.add_argument(
        "--bots",
        type=flags.names,
        metavar="A,B",
        help="a bot or a bot file for each seat; one name fills every seat (normal)",
    )
    flags.add_move_seconds(parser)
    _add_results(parser, "{game}")
    return parser


def _add_results(parser: ArgumentParser, stem: str) -> None:
    flags.add_seed(parser)
    flags.add_jobs(parser)
    parser.add_argument(
        "--report",
        type=Target(outputs.PAGE, f"{stem}-report"),
        metavar="OUT.html",
        help="write a page with charts",
    )
    parser.add_argument(
        "--csv",
        type=Target(outputs.GAMES_TABLE, f"{stem}-games"),
        metavar="OUT",
        help="write a row for each game",
    )
    parser.add_argument(
        "--examples",
        type=_FOLDER,
        metavar="DIR",
        help="keep a typical, the shortest and the longest game",
    )
    flags.add_json(parser)


def _seed(arguments: Namespace) -> int:
    return new_seed() if arguments.seed is None else int(arguments.seed)


def _batch(arguments: Namespace) -> Batch:
    game = find_game(arguments.game)
    names = arguments.bots or [game.default_bot]
    given, rules = flags.read_options(arguments, game, names)
    options = game.options.read(given)
    bots = flags.for_each_seat(names, len(game.start(options).roles), "--bots")
    return Batch(
        find_game,
        game.id,
        options.as_dict(),
        tuple(flags.read_bots(game, bots, "--bots")),
        _seed(arguments),
        label=rulesets.label(rules, options),
        measured=True,
        move_seconds=arguments.move_seconds,
    )


def _sim(arguments: Namespace) -> int:
    """`balance` without what only a report would show."""
    full = arguments.report is not None
    batch = replace(
        _batch(arguments), records=arguments.records and arguments.records.path, measured=full
    )
    ask = partial(balance.ask, batch, arguments.games, skill=full and not arguments.no_skill)
    return _answer(arguments, ask, lambda report: output.sim_text(report.facts))


def _balance(arguments: Namespace) -> int:
    batch = replace(_batch(arguments), records=arguments.records and arguments.records.path)
    return _answer(
        arguments,
        partial(
            balance.ask, batch, arguments.games, skill=not arguments.no_skill, other_levels=True
        ),
    )


def _side(arguments: Namespace, own: list[str]) -> Batch:
    """The flags that both sides share, and then its own."""
    side = Namespace(**vars(arguments))
    for text in own:
        if "=" in text and not files.exists(Path(text)):
            side.set = [*side.set, flags.setting(text)]
        else:
            side.rules = None if text.strip().lower() == _STANDARD else text
    return _batch(side)


def _compare(arguments: Namespace) -> int:
    if not (arguments.a or arguments.b):
        raise OptionError("say what differs, with --a or --b: house rules, or NAME=VALUE")
    arguments.seed = _seed(arguments)
    sides = _side(arguments, arguments.a), _side(arguments, arguments.b)
    return _answer(arguments, partial(compare.ask, *sides, arguments.games))


def _supply(arguments: Namespace) -> ranges.Supply:
    return flags.finder(arguments, lambda said_before: None).supply


def _sweep(arguments: Namespace) -> int:
    batch = _batch(arguments)
    swept = ranges.read(batch.game, arguments.range, sweep.USUAL_VALUES)
    supply = _supply(arguments)
    return _answer(arguments, partial(sweep.ask, batch, swept, arguments.games, supply=supply))


def _tune(arguments: Namespace) -> int:
    batch = _batch(arguments)
    game, options = batch.game, batch.game.options.read(batch.options)
    varied = [ranges.read(game, text) for text in arguments.vary]
    targets = [tune.read_target(game, options, text) for text in arguments.target]

    def keep(report: Report) -> None:
        if arguments.save is not None and report.proposal and not report.unfinished:
            where = _save_rules(game, report, arguments.save)
            output.say(f'Saved. To play it: boardgames play {game.id} --rules "{where}"')

    ask = partial(tune.ask, batch, varied, targets, arguments.games, supply=_supply(arguments))
    return _answer(arguments, ask, then=keep)


def _save_rules(game: Game, report: Report, given: str | outputs.Output) -> str:
    assert report.proposal is not None
    name = clean(given if isinstance(given, str) else given.path.stem).strip()
    rules = msgspec.structs.replace(report.proposal, name=name[: rulesets.NAME_LIMIT] or "Tuned")
    if isinstance(given, str):
        return flags.library(game).add(rules).name
    given.write(rulesets.encode(rules))
    return str(given.path)


def _report(arguments: Namespace) -> int:
    ask = partial(real_games.ask, find_game, arguments.paths, arguments.games, _seed(arguments))
    return _answer(arguments, ask)


def _answer(
    arguments: Namespace,
    ask: Callable[[Pool, GameRows | None], Iterable[Report]],
    as_text: Callable[[Report], str] = report_text.text,
    then: Callable[[Report], None] | None = None,
) -> int:
    report, status = None, 0
    with closing(GameRows()) as rows:
        try:
            with pool_for(arguments.jobs) as pool, Progress(0) as bar:
                for report in ask(pool, rows if arguments.csv else None):
                    bar.total = report.total
                    bar.show(report.done)
        except KeyboardInterrupt:
            status = INTERRUPTED
        if report is None:
            return status
        if report.unfinished:
            output.warn(report.unfinished)
        if arguments.report:
            arguments.report.write(report_html.page(report).encode(errors="replace"))
        if arguments.csv:
            arguments.csv.write(rows.read())
    for part in report.parts if arguments.examples else ():
        for name, example in part.examples.items():
            file_name = f"{files.safe_name(part.heading)}-{name}{record.SUFFIX}"
            outputs.write_new(arguments.examples.path, file_name, record.encode(example()))
    if then:
        then(report)
    # Last, since a reader such as `head` may leave before the end.
    facts = {**report.facts, "complete": not report.unfinished}
    output.show(arguments, facts, lambda _: as_text(report))
    return status
