"""A position for the lab to play on from: the end of a record, and any edits on top of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from boardgames.bots.playout import Midgame, midgame_of
from boardgames.core.details import Details
from boardgames.core.editing import change_rules, changeable
from boardgames.core.errors import BoardgamesError, FileError, OptionError, Warn
from boardgames.core.game import FindGame, Game
from boardgames.core.language import tr
from boardgames.core.match import Match, Seat
from boardgames.core.options import Content, Value
from boardgames.core.text import clean, labelled
from boardgames.storage import record


@dataclass(frozen=True)
class Start:
    """It holds the record as text, which workers can be sent and replay once each."""

    find_game: FindGame
    name: str
    text: str
    edits: tuple[str, ...] = ()

    @classmethod
    def of(cls, match: Match, name: str, find_game: FindGame) -> "Start":
        name = clean(name)
        if match.outcome:
            raise OptionError(
                tr("{name}: the game is over, so there is nothing to play on from", name=name)
            )
        return cls(find_game, name, record.encode(match).decode(errors="replace"))

    @classmethod
    def load(cls, path: Path, game: Game, find_game: FindGame, warn: Warn) -> "Start":
        match = record.load(path, find_game, warn)
        if match.game is not game:
            raise FileError(
                tr(
                    "this is a record of {found}, not of {wanted}",
                    found=match.game.id,
                    wanted=game.id,
                ),
                path,
            )
        return cls.of(match, path.name, find_game)

    @property
    def recorded(self) -> Match:
        """Without the edits on top. It is shared, so it must not be changed."""
        return _recorded(self.find_game, self.text)

    @property
    def match(self) -> Match:
        """Shared too."""
        return _edited(self)[0]

    @property
    def midgame(self) -> Midgame:
        return _edited(self)[1]

    def branch(self, seats: Sequence[Seat], seed: int) -> Match:
        """A match of its own, with other players and other dice to come."""
        match = self.match.until(len(self.match.history))
        match.seats, match.seed, match.details = tuple(seats), seed, Details()
        return match

    def after(self, edit: str) -> "Start":
        """Raises `OptionError` if the edit is refused."""
        start = replace(self, edits=(*self.edits, edit))
        try:
            _edited(start)
        except BoardgamesError as error:
            raise OptionError(
                tr("{name}: cannot {edit}: {error}", name=self.name, edit=edit, error=error)
            ) from None
        return start

    def check_changeable(self, name: str) -> None:
        game = self.recorded.game
        if "referee" not in game.parts or name not in (each.name for each in changeable(game)):
            if isinstance(game.options.declared()[name].kind, Content):
                problem = tr("the game’s content cannot change mid-game")
            else:
                problem = tr("option {name} cannot change mid-game", name=name)
            raise OptionError(labelled(self.name, problem))

    def under(self, values: Mapping[str, Value]) -> "Start":
        """With a `set` edit for each value that differs."""
        now, starts = self.match.options.as_dict(), [self]
        changes = {name: values[name] for name in now if values.get(name, now[name]) != now[name]}
        for name in changes:
            self.check_changeable(name)
        change_rules(changes, lambda edit: starts.append(starts[-1].after(edit)))
        return starts[-1]


@lru_cache(maxsize=2)
def _recorded(find_game: FindGame, text: str) -> Match:
    return record.parse(text, tr("the position"), find_game, lambda problem: None)


@lru_cache(maxsize=128)  # `why` takes turns among about this many
def _edited(start: Start) -> tuple[Match, Midgame]:
    match = start.recorded.until(len(start.recorded.history))
    for edit in start.edits:
        match.edit(edit)
    return match, midgame_of(match)
