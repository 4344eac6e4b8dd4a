"""Taking a game in progress over to a new version of its file."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from boardgames.core.errors import BoardgamesError, OptionError
from boardgames.core.game import PLAYERS, Game
from boardgames.core.match import ChanceStep, Edit, Forfeit, Match, Move, Seat


class Carried(NamedTuple):
    match: Match
    misfit: BoardgamesError | None  # of the first step that was left behind


def _options(old: Match, game: Game) -> dict[str, object]:
    """The house rules that still make sense. All others follow the file's new defaults."""
    kept: dict[str, object] = {}
    for name, value in {**old.first_options.changes(), PLAYERS: len(old.seats)}.items():
        with suppress(OptionError):
            kept |= game.options.read_values({name: value})
    return kept


def carry_over(old: Match, game: Game) -> Carried:
    """Raises `GameFileError` if the new version cannot even begin."""
    options = _options(old, game)
    count = len(game.start(game.options.read(options)).roles)
    seats = (*old.seats, *[Seat(bot=game.default_bot)] * count)[:count]
    new, misfit = Match(game, options, seats, old.seed), None
    try:
        for played in old.history:
            new.elapsed, seconds = played.at, played.seconds
            match played.step:
                case Move(seat, action):
                    new.play(seat, str(action), seconds=seconds)
                case ChanceStep(chance, result):
                    new.roll(chance.write(result), seconds=seconds)
                case Edit(text):
                    new.edit(text, seconds=seconds)
                case Forfeit(seat):
                    new.forfeit(seat, seconds=seconds)
    except BoardgamesError as error:
        misfit = error
    new.details = replace(
        old.details, notes=old.details.notes_within(len(new.history)), feedback=()
    )
    return Carried(new, misfit)
