"""The `challenges` command."""

from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from boardgames.cli import flags, output
from boardgames.core.errors import FileError
from boardgames.core.facts import Facts
from boardgames.core.text import listing
from boardgames.games.registry import GAMES, find_game
from boardgames.storage import files
from boardgames.storage.user import challenges as packs
from boardgames.storage.user.challenges import LEVELS, Challenge, Shelf


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("game", nargs="?", metavar="GAME", help=listing(GAMES, "or"))
    command.add_argument("--pack", type=Path, metavar="FILE", help="check and list only this pack")
    command.add_argument("--daily", action="store_true", help="list only today's")
    flags.add_json(command)


def challenges(arguments: Namespace) -> None:
    games = [find_game(arguments.game)] if arguments.game else list(GAMES.values())
    shelf = Shelf(files.user_folder(), files.class_folder(), output.warn)
    if arguments.pack:
        sources = {"pack": packs.load(arguments.pack)}
    elif arguments.daily:
        from boardgames.lab.challenges.mining import daily

        sources = {"daily": [daily(game, date.today()) for game in games if "goals" in game.parts]}
    else:
        stock = [each for game in games for each in packs.stock(game.id)]
        sources = {"stock": stock, "class": shelf.given(), "own": shelf.own()}
    listed = []
    for source, held in sources.items():
        for each in (each for each in held if not arguments.game or each.game == games[0].id):
            try:
                listed.append(_facts(each, source))
            except FileError as error:
                if arguments.pack:
                    raise FileError(str(error), arguments.pack) from None
                output.warn(str(error))
    output.show(arguments, {"challenges": listed}, _text)


def _facts(challenge: Challenge, source: str) -> Facts:
    from boardgames.lab.challenges.attempt import puzzle_of

    return {
        "game": challenge.game,
        "name": challenge.name,
        "source": source,
        "level": challenge.level,
        "goal": challenge.goal,
        "task": puzzle_of(challenge, find_game).task,
    }


def _text(facts: Facts) -> str:
    lines = (
        f"{each['game']}: {each['name']} ({LEVELS[each['level']].lower()}, {each['source']}). "
        + each["task"]
        for each in facts["challenges"]
    )
    return "\n".join(lines) or "There are no challenges."
