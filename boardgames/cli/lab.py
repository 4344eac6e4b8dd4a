"""The lab's commands: sim, balance, compare, sweep, tune, why, matchups and report."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

import msgspec

from boardgames.cli import INTERRUPTED, flags, output
from boardgames.cli.progress import Progress
from boardgames.core.chance import new_seed
from boardgames.core.errors import OptionError
from boardgames.core.game import Game, RuleSet
from boardgames.core.options import Option
from boardgames.core.text import clean
from boardgames.games.registry import find_game, open_game
from boardgames.lab.questions import (
    balance,
    compare,
    line_ups,
    matchups,
    ranges,
    real_games,
    students,
    sweep,
    tune,
    why,
)
from boardgames.lab.reports import report_html, report_text
from boardgames.lab.reports.figures import Report
from boardgames.lab.run.batch import Batch, pool_for
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.start import Start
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
        if run is _balance:
            _add_other_bots(parser)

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
    _add_names(parser, "--against", "in a sweep of decks, those of the other seats (the same deck)")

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
    _add_save(parser)

    parser = command(_why, "find by experiment why one side wins, and propose a change", "why")
    games = "games for each of the likeliest causes, and to check the proposal"
    _add_save(_add_question(parser, games, most=why.MOST_GAMES))

    parser = command(_matchups, "play every deck against every deck, from both seats", "matchups")
    _add_question(parser, "games for each pair, half from each seat", 400, mid_game=False)
    _add_names(parser, "--only", "the decks to measure (all: stock, yours and the packs')")
    _add_names(parser, "--against", "their opponents (each other; all, if --only names one)")

    parser = command(_report, "report on the records of real games", "report")
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="FOLDER", help="or zips, or record files"
    )
    games = "bots' games beside each set of rules (500)"
    parser.add_argument("--games", type=flags.whole(0, 10**8), default=500, metavar="N", help=games)
    parser.add_argument(
        "--by",
        choices=get_args(students.By),
        help="whose pages the report has (each folder's, if the records lie in several)",
    )
    _add_results(parser, "real")


def _add_other_bots(parser: ArgumentParser) -> None:
    parser.add_argument("--no-styles", action="store_true", help="leave out the table of styles")
    parser.add_argument(
        "--slow-games",
        type=flags.whole(0, 10**6),
        default=0,
        metavar="N",
        help="also play the levels that search, in N games each; they take minutes (0)",
    )


def _add_names(parser: ArgumentParser, flag: str, text: str) -> None:
    parser.add_argument(flag, type=flags.names, default=[], metavar="A,B", help=text)


def _add_save(parser: ArgumentParser) -> None:
    text = "keep the proposal as house rules"
    parser.add_argument("--save", type=_name_or_file, metavar="NAME|FILE.json", help=text)


def _name_or_file(text: str) -> object:
    return _RULES_FILE(text) if text.lower().endswith((rulesets.SUFFIX, "/")) else text


def _add_question(
    parser: ArgumentParser,
    games: str,
    default: int = 1000,
    most: int = 10**8,
    *,
    mid_game: bool = True,
) -> ArgumentParser:
    flags.add_game(parser)
    parser.add_argument(
        "--games",
        type=flags.whole(1, most),
        metavar="N",
        help=f"{games} ({default}; {balance.SLOW_GAMES} with a bot that searches)",
    )
    parser.set_defaults(usual_games=default, start=None)
    if mid_game:
        text = "play on from the end of this record; --set and --rules are then a referee's edits"
        parser.add_argument("--from", dest="start", type=Path, metavar="FILE", help=text)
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


def _start(arguments: Namespace, game: Game, rules: RuleSet | None) -> Start:
    given = {**(rules.options if rules else {}), **dict(arguments.set)}
    start = Start.load(arguments.start, game, find_game, output.warn)
    return start.under(game.options.read_values(given))


def _batch(arguments: Namespace) -> Batch:
    game = open_game(arguments.game)
    names = arguments.bots or [game.default_bot]
    if arguments.start:
        rules = None if arguments.rules is None else flags.find_rules(game, arguments.rules)
        start = _start(arguments, game, rules)
        options = start.match.options
    else:
        given, rules = flags.read_options(arguments, game, names)
        start, options = None, game.options.read(given)
    bots = flags.for_each_seat(names, len(game.start(options).roles), "--bots")
    return Batch(
        find_game,
        game.ref,
        options.as_dict(),
        tuple(flags.read_bots(game, bots, "--bots")),
        _seed(arguments),
        label=rulesets.label(rules, options),
        measured=True,
        move_seconds=arguments.move_seconds,
        start=start,
    )


def _games(arguments: Namespace, batch: Batch) -> int:
    return int(arguments.games or (balance.SLOW_GAMES if batch.slow else arguments.usual_games))


def _sim(arguments: Namespace) -> int:
    """`balance` without what only a report would show."""
    full = arguments.report is not None
    batch = replace(
        _batch(arguments), records=arguments.records and arguments.records.path, measured=full
    )
    ask = partial(
        balance.ask, batch, _games(arguments, batch), skill=full and not arguments.no_skill
    )
    return _answer(arguments, ask, lambda report: output.sim_text(report.facts))


def _balance(arguments: Namespace) -> int:
    batch = replace(_batch(arguments), records=arguments.records and arguments.records.path)
    return _answer(
        arguments,
        partial(
            balance.ask,
            batch,
            _games(arguments, batch),
            skill=not arguments.no_skill,
            other_levels=True,
            styles=not arguments.no_styles,
            slow_games=arguments.slow_games,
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
    return _answer(arguments, partial(compare.ask, *sides, _games(arguments, sides[0])))


def _supply(arguments: Namespace) -> ranges.Supply:
    return flags.finder(arguments, lambda said_before: None).supply


def _offered(arguments: Namespace, batch: Batch) -> list[Option]:
    finder = flags.finder(arguments, lambda said_before: None)
    return ranges.offered(batch.game, finder, batch.game.options.read_values(batch.options))


def _sweep(arguments: Namespace) -> int:
    batch = _batch(arguments)
    swept = ranges.read(batch.game, arguments.range, sweep.USUAL_VALUES, _offered(arguments, batch))
    against = arguments.against
    if line_ups.is_per_seat(swept.option):
        against = line_ups.read(swept.option, against)
    games, supply = _games(arguments, batch), _supply(arguments)
    return _answer(
        arguments, partial(sweep.ask, batch, swept, games, supply=supply, against=against)
    )


def _matchups(arguments: Namespace) -> int:
    batch = _batch(arguments)
    option = line_ups.option_of(batch.game, _offered(arguments, batch))
    picked = (line_ups.read(option, names) for names in (arguments.only, arguments.against))
    field, games = matchups.field_of(option, *picked), _games(arguments, batch)
    return _answer(arguments, partial(matchups.ask, batch, field, games, supply=_supply(arguments)))


def _why(arguments: Namespace) -> int:
    batch = _batch(arguments)
    ask = partial(why.ask, batch, _games(arguments, batch))
    return _answer(arguments, ask, then=partial(_keep, batch.game, arguments.save))


def _tune(arguments: Namespace) -> int:
    batch = _batch(arguments)
    game, options = batch.game, batch.game.options.read(batch.options)
    varied = [ranges.read(game, text) for text in arguments.vary]
    targets = [tune.read_target(game, options, text) for text in arguments.target]
    games = _games(arguments, batch)
    ask = partial(tune.ask, batch, varied, targets, games, supply=_supply(arguments))
    return _answer(arguments, ask, then=partial(_keep, game, arguments.save))


def _keep(game: Game, given: str | outputs.Output | None, report: Report) -> None:
    if given is None:
        return
    if report.proposal and not report.unfinished:
        where = _save_rules(game, report.proposal, given)
        output.say(f'Saved. To play it: boardgames play {game.typed} --rules "{where}"')
    else:
        output.warn("nothing was saved, since no proposal of house rules has passed its check")


def _save_rules(game: Game, proposal: RuleSet, given: str | outputs.Output) -> str:
    name = clean(given if isinstance(given, str) else given.path.stem).strip()
    rules = msgspec.structs.replace(proposal, name=name[: rulesets.NAME_LIMIT] or proposal.name)
    if isinstance(given, str):
        return flags.library(game).add(rules).name
    given.write(rulesets.encode(rules))
    return str(given.path)


def _report(arguments: Namespace) -> int:
    ask = partial(
        real_games.ask,
        find_game,
        arguments.paths,
        arguments.games,
        _seed(arguments),
        by=arguments.by,
    )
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
            file_name = f"{files.safe_name(part.stem)}-{name}{record.SUFFIX}"
            outputs.write_new(arguments.examples.path, file_name, record.encode(example()))
    if then:
        then(report)
    # Last, since a reader such as `head` may leave before the end.
    facts = {**report.facts, "complete": not report.unfinished}
    output.show(arguments, facts, lambda _: as_text(report))
    return status
