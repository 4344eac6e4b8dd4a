"""The commands and their flags. docs/command-line.md describes them."""

import argparse
import re
from functools import partial
from pathlib import Path
from typing import NoReturn, get_args

from boardgames.cli import bots, challenges, commands, flags, game_commands, lab, licences, net, own
from boardgames.core.errors import BoardgamesError
from boardgames.core.text import listing, quote
from boardgames.games.registry import GAMES
from boardgames.paper.sizes import PAPERS
from boardgames.storage import outputs
from boardgames.storage.targets import Target
from boardgames.storage.user.printed import Kind
from boardgames.version import __version__

_PICTURE_SIZES = ((320, 200), (7680, 4320))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BoardgamesError(f"{message} (see {self.prog} --help)")


def _size(text: str) -> tuple[int, int]:
    (least_x, least_y), (most_x, most_y) = _PICTURE_SIZES
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.strip().lower())
    if found and least_x <= int(found[1]) <= most_x and least_y <= int(found[2]) <= most_y:
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(
        f"must be WxH, from {least_x}x{least_y} to {most_x}x{most_y}, not {quote(text)}"
    )


def _kinds(text: str) -> list[str]:
    kinds = [kind.strip() for kind in text.lower().split(",")]
    if not set(kinds) <= set(get_args(Kind)):
        allowed = listing(get_args(Kind), "or")
        raise argparse.ArgumentTypeError(f"must be {allowed}, not {quote(text)}")
    return list(dict.fromkeys(kinds))


class _NamesTheKit(argparse.Action):
    """In a folder, a part of a kit must not take the file name of the whole."""

    def __call__(
        self, parser: object, arguments: argparse.Namespace, value: object, flag: object = None
    ) -> None:
        setattr(arguments, self.dest, value)
        arguments.what = "-".join(arguments.only) if arguments.since is None else "changes"


def make_parser() -> argparse.ArgumentParser:
    # Abbreviated flags are off: a later flag could make one that scripts use ambiguous.
    parser = _Parser(
        prog="boardgames",
        description="Board games with their rules enforced. With no command, the window opens.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"boardgames {__version__}")
    parser.set_defaults(run=commands.home)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: flags.Run, text: str, name: str = "") -> argparse.ArgumentParser:
        name = name or run.__name__
        added = subparsers.add_parser(name, help=text, description=text, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    play = command(commands.play, "start a new game, in the window or in the terminal")
    flags.add_game(play)
    flags.add_seed(play)
    play.add_argument(
        "--seats",
        type=flags.names,
        metavar="A,B",
        help="human or a bot for each seat (human,normal)",
    )

    play.add_argument("--text", action="store_true", help="play in the terminal, with no window")
    play.add_argument("--own-dice", action="store_true", help="throw real dice and type them in")
    play.add_argument("--own-cards", action="store_true", help="draw real cards and pick them")

    lesson = command(commands.learn, "open the window in a game's lesson")
    lesson.add_argument("game", metavar="GAME", help=listing(GAMES, "or"))

    flags.add_json(command(commands.games, "list the games with their options and bots"))

    challenges.add_flags(command(challenges.challenges, "list the challenges, and check them"))
    net.add_commands(command)
    lab.add_commands(command)

    bots.add_commands(command)
    own.add_commands(command)

    replay = command(commands.replay, "check every step of a record and say how the game stands")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument(
        "--game", metavar="FILE", help="the game file to go through it with, for a user's own game"
    )
    replay.add_argument(
        "--png",
        type=Target(outputs.PICTURE, "{file.stem}"),
        metavar="OUT",
        help="save the screen as a picture",
    )
    replay.add_argument(
        "--summary",
        type=Target(outputs.PAGE, "{file.stem}"),
        metavar="OUT",
        help="save the summary as HTML",
    )
    replay.add_argument(
        "--step", type=flags.whole(0, 10**9), metavar="N", help="stop after N steps"
    )
    replay.add_argument(
        "--seat", type=flags.whole(0, 99), metavar="K", help="draw what seat K sees"
    )
    replay.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH", help="(1280x720)")
    flags.add_json(replay)

    kit = command(commands.print_kit, "write a print-and-play kit as PDF", "print")
    flags.add_game(kit)
    kit.add_argument(
        "-o",
        "--output",
        type=Target(outputs.PDF, "{game}-{what}-{paper}"),
        required=True,
        metavar="OUT",
        help="the PDF file",
    )
    kit.add_argument("--paper", type=str.lower, choices=list(PAPERS), default="a4", help="(a4)")
    kit.set_defaults(what="kit")
    kit.add_argument(
        "--only",
        type=_kinds,
        action=_NamesTheKit,
        default=[],
        metavar="A,B",
        help=f"print only the {listing(get_args(Kind), 'or')}",
    )
    kit.add_argument(
        "--since",
        action=_NamesTheKit,
        metavar="VERSION",
        help="print only what changed since: last (the last kit printed), standard, the name of "
        "house rules, or a file (a kit's PDF, house rules, a pack or a saved game)",
    )

    for its in (each for game in GAMES.values() for each in game_commands.commands_of(game)):
        added = command(partial(game_commands.run, its), its.help, its.name)
        its.add_flags(added)
        flags.add_json(added)

    command(licences.licences, "print the licences of what comes with the app")
    command(commands.selftest, "draw every screen and play every game once, with no display")
    return parser
