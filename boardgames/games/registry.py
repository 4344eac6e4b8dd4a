"""The games on offer. Shared code asks each `Game` what it has, and knows none by name."""

import os
from os import PathLike
from pathlib import Path

from boardgames.core.errors import OptionError, Warn
from boardgames.core.game import FindGame, Game
from boardgames.core.language import stored, tr
from boardgames.core.text import listing, quote
from boardgames.games.corridor.game import GAME as CORRIDOR
from boardgames.games.infinite.game import GAME as INFINITE
from boardgames.games.red.game import GAME as RED
from boardgames.games.village.game import GAME as VILLAGE
from boardgames.storage.user import own_games

GAMES = {game.id: game for game in (RED, CORRIDOR, VILLAGE, INFINITE)}


_RUN: dict[str, Game] = {}  # the users' games that this process has run, by id

# The levels' ids, which `bot_name` translates.
_LEVELS = stored("random"), stored("easy"), stored("normal"), stored("strong"), stored("expert")


def find_game(ref: str) -> Game:
    """For what a file or a host names: never a path, and only a version that the user has run."""
    name = ref.strip().lower()
    if game := GAMES.get(name) or _RUN.get(name):
        return game
    if "@" in name:
        from boardgames.games.own.game import game_of
        from boardgames.sdk.loading import program_of

        game = game_of(program_of(name))
        _RUN.setdefault(game.id, game)
        return game
    raise OptionError(
        tr("unknown game {name}; choose {games}", name=quote(ref), games=listing(GAMES, "or"))
    )


def open_game(given: str | PathLike[str]) -> Game:
    """For what the user names. A path is their consent to run that file."""
    path = Path(os.path.expanduser(given))  # noqa: PTH111 - never raises
    if not own_games.is_file(path.name):
        if (name := str(given).strip().lower()) in GAMES:
            return GAMES[name]
        games = listing([*GAMES, tr("the path of a game file, which ends in .py")], "or")
        raise OptionError(tr("unknown game {name}; choose {games}", name=quote(given), games=games))
    from boardgames.games.own.game import run_file

    name = own_games.id_of(path.stem)
    game = run_file(path, f"my_{name}" if name in GAMES else name)
    _RUN[game.id] = game
    return game


def standing_in(game: Game, warn: Warn) -> FindGame:
    """To go through a record under that game's file, whichever version it was played with."""

    def find(ref: str) -> Game:
        name, _, source = ref.partition("@")
        if name.strip().lower() in GAMES:
            return find_game(ref)
        if source and source != game.source:
            warn(tr("the record was made with another version of {game}", game=game.title))
        return game

    return find


def hosts_game(papers: bytes, film: bytes | None) -> Game:
    from boardgames.games.own import game

    return game.hosts_game(papers, film)
