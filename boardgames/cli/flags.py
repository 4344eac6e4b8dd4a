"""Flags that several commands share, and how they are read."""

import argparse
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from boardgames.bots.files import seating
from boardgames.cli.output import warn
from boardgames.core.content import ContentFinder
from boardgames.core.errors import OptionError, Warn
from boardgames.core.game import PLAYERS, Game, RuleSet
from boardgames.core.match import GUEST, Match
from boardgames.core.options import Value, Whole
from boardgames.core.text import listing, quote
from boardgames.games.registry import GAMES, find_game, open_game
from boardgames.storage import files
from boardgames.storage.user import rulesets
from boardgames.storage.user.classroom import Classroom

HUMAN = "human"
GAME_HELP = listing([*GAMES, "a game file of your own"], "or")
_MOST_COMMAS = 8  # in one path
_MOVE_SECONDS = (0.01, 3600)
Run = Callable[[Namespace], int | None]


class AddCommand(Protocol):
    def __call__(self, run: Run, text: str, name: str = "") -> ArgumentParser:
        """Declare a command, which is named after `run` unless it has a `name`."""


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        kind = Whole("", "", low, high)
        if (number := kind.read(text.strip())) is None:
            raise argparse.ArgumentTypeError(f"must be {kind.allowed}, not {quote(text)}")
        return number

    return read


def setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"must be NAME=VALUE, not {quote(text)}")
    return name, value


def names(text: str) -> list[str]:
    """Split at commas, but not at those in the path of a file, such as `Smith, J/bot.py`."""
    parts, found = text.split(","), []
    while parts:
        joined = [",".join(parts[:count]).strip() for count in range(1, _MOST_COMMAS + 2)]
        is_file = (os.path.isfile(os.path.expanduser(each)) for each in joined)  # noqa: PTH111, PTH113
        commas = next((count for count, there in enumerate(is_file) if there), 0)
        found.append(joined[commas])
        del parts[: commas + 1]
    return found


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument(
        "--set",
        type=setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a house rule; `boardgames games` lists them",
    )
    parser.add_argument(
        "--rules", metavar="FILE", help="house rules: a file, or the name of a preset or saved set"
    )
    parser.add_argument(
        "--pack",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a pack whose decks, maps and scenarios --set can name",
    )


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole(0, 10**18 - 1), metavar="N", help="the same seed gives the same dice"
    )


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=whole(1, 256), metavar="N", help="processes (one a core)")


def _seconds(text: str) -> float:
    low, high = _MOVE_SECONDS
    with suppress(ValueError):
        if low <= (value := float(text.replace(",", "."))) <= high:
            return value
    raise argparse.ArgumentTypeError(f"must be {low} to {high} seconds, not {quote(text)}")


def add_move_seconds(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--move-seconds",
        type=_seconds,
        default=seating.MOVE_SECONDS,
        metavar="S",
        help=f"a bot file's time for a move ({seating.MOVE_SECONDS:g})",
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def _classroom() -> Classroom:
    """Only its house rules and packs count on the command line, so its settings are not read."""
    return Classroom(files.class_folder())


def library(game: Game) -> rulesets.Library:
    return _classroom().library(files.user_folder(), game, find_game, warn)


def finder(arguments: Namespace, warn: Warn = warn) -> ContentFinder:
    game = open_game(arguments.game)
    return _classroom().finder(files.user_folder(), game, arguments.pack, warn)


def find_rules(game: Game, given: str) -> RuleSet:
    return rulesets.resolve(given, library(game), game, find_game)


def read_options(
    arguments: Namespace, game: Game, seats: list[str]
) -> tuple[dict[str, Value], RuleSet | None]:
    """`--rules`, then `--set`. Naming several seats says how many players there are."""
    rules = None if arguments.rules is None else find_rules(game, arguments.rules)
    options = {**(rules.options if rules else {}), **game.options.read_values(dict(arguments.set))}
    fewest, most = game.players
    if fewest < most and max(2, fewest) <= len(seats) <= most:
        options.setdefault(PLAYERS, len(seats))
    return finder(arguments).supply(options), rules


def for_each_seat(given: list[str], seats: int, flag: str) -> list[str]:
    if len(given) not in (1, seats):
        raise OptionError(
            f"{flag} has {len(given)} names, but this game has {seats} seats; give 1 or {seats}"
        )
    return given * seats if len(given) == 1 else given


def read_bots(game: Game, given: list[str], flag: str) -> list[str]:
    try:
        return [seating.read_bot(game, name) for name in given]
    except OptionError as error:
        raise OptionError(f"{flag}: {error}") from None


def read_table(
    arguments: Namespace, first: str, others: str, headless: bool = False
) -> tuple[Match, dict[str, str]]:
    """A new match with `--seats`, or else `first` and `others`; and its bot files by label."""
    game = open_game(arguments.game)
    given, rules = read_options(arguments, game, arguments.seats or [])
    options = {**({} if headless else game.options.window_defaults), **given}
    count = len(Match(game, options).seats)
    names = for_each_seat(arguments.seats or [first, *[others] * (count - 1)], count, "--seats")
    people = {HUMAN: "", **({GUEST: GUEST} if others == GUEST else {})}
    bots = [
        people[name.lower()] if name.lower() in people else read_bots(game, [name], "--seats")[0]
        for name in names
    ]
    match = Match(game, options, seating.seats(bots), arguments.seed)
    match.amend(rules=rulesets.label(rules, match.options))
    return match, seating.by_label(bots)
