"""The commands for making a game: new-game, check and tutorial."""

from argparse import Namespace

from boardgames.cli import flags, output, speech
from boardgames.core.errors import OptionError
from boardgames.core.facts import Facts
from boardgames.core.text import listing, quote
from boardgames.games.registry import open_game
from boardgames.storage import files, outputs, record, tutorial
from boardgames.storage.targets import Target
from boardgames.storage.user import own_games

PROBLEMS = 1  # the exit status


def add_commands(command: flags.AddCommand) -> None:
    parser = command(_new_game, "write a game file to change into your own", "new-game")
    parser.add_argument(
        "file",
        type=Target(outputs.GAME, "game"),
        nargs="?",
        default="my_game.py",
        metavar="FILE",
        help="(my_game.py)",
    )
    examples = list(own_games.examples())
    parser.add_argument(
        "--example",
        type=own_games.id_of,
        choices=examples,
        metavar="NAME",
        help=f"start from {listing(examples, 'or')}",
    )
    parser = command(_check, "play a game file many times, and report what goes wrong", "check")
    parser.add_argument("game", metavar="FILE")
    parser.add_argument("--games", type=flags.whole(1, 10**6), metavar="N", help="(300)")
    flags.add_seed(parser)
    parser.add_argument(
        "--records",
        type=Target(outputs.FOLDER),
        metavar="DIR",
        help="keep the problems' records here (among your exports)",
    )
    flags.add_json(parser)
    command(_tutorial, "print how to make a game of your own", "tutorial")


def _need_file(path: object) -> None:
    if not own_games.is_file(str(path)):
        raise OptionError(f"a game file's name ends in {own_games.SUFFIX}, unlike {quote(path)}")


def _new_game(arguments: Namespace) -> None:
    _need_file(path := arguments.file.path)
    arguments.file.write(own_games.starter(arguments.example))
    typed = output.typed(path)
    print(f"Wrote {path}. Open it in a text editor, and try it with")
    print(f"  boardgames play {typed}\n  boardgames check {typed}\n  boardgames balance {typed}")
    print("To learn how it is written:  boardgames tutorial")


def _tutorial(arguments: Namespace) -> None:
    with speech.as_in_the_window():
        print(tutorial.text(), end="")


def _check(arguments: Namespace) -> int:
    from boardgames.games.own import check

    _need_file(arguments.game)
    game = open_game(arguments.game)
    found = check.check(game.ref, arguments.games or check.GAMES, arguments.seed or 0)
    folder = arguments.records.path if arguments.records else files.exports_folder() / "checks"
    problems, lines = [], []
    for each in found.problems:
        name = f"{game.id}-{files.safe_name(each.kind)}-line-{each.line}{record.SUFFIX}"
        path = outputs.write_new(folder, name, each.record)
        told = {key: getattr(each, key) for key in ("kind", "line", "message", "options", "games")}
        problems.append(told | {"record": str(path)})
        lines += [
            f"{each.kind.capitalize()}: {each.message}".replace(" | ", "\n    "),
            f"  {check.circumstances(each)} To see one:  boardgames replay {output.typed(path)}",
        ]
    facts: Facts = {"game": game.id, "games": found.games, "steps": found.steps}
    facts |= {"ok": not problems, "problems": problems, "notes": found.notes}
    output.show(arguments, facts, lambda _: "\n".join([*lines, *found.notes, check.verdict(found)]))
    return PROBLEMS if problems else 0
