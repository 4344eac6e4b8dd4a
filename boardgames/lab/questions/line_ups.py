"""What each seat brings to a game, such as its deck: the `Named` option with a name for each."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice

from boardgames.bots.files import seating
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.options import Named, Option, plain_name
from boardgames.core.text import listing, quote
from boardgames.lab.run.batch import Batch


def is_per_seat(option: Option) -> bool:
    return isinstance(option.kind, Named) and option.kind.per_seat


def option_of(game: Game, offered: Iterable[Option]) -> Option:
    for option in filter(is_per_seat, offered):
        return option
    raise OptionError(f"{game.title} has no matchups: its seats have no decks to choose between")


def titles(option: Option) -> dict[str, str]:
    """By name. Namesakes are told apart by it."""
    assert isinstance(option.kind, Named)
    own = [title for title, _ in option.kind.stock.values()]
    named = zip(option.kind.stock, own, strict=True)
    return {name: title if own.count(title) == 1 else f"{title} ({name})" for name, title in named}


def read(option: Option, given: Sequence[str]) -> list[str]:
    """Each is a name or a title."""
    known = titles(option)
    spellings: Mapping[str, str] = {plain_name(title): name for name, title in known.items()} | {
        plain_name(name): name for name in known
    }
    for text in given:
        if plain_name(text) not in spellings:
            what = option.kind.label.lower()
            raise OptionError(f"unknown {what} {quote(text)}; choose {listing(known, 'or')}")
    return [spellings[plain_name(text)] for text in given]


def in_words(batch: Batch) -> str:
    """A sentence on who plays whom; empty for a game in which seats bring nothing."""
    options = batch.game.options.read(batch.options)
    for option in filter(is_per_seat, options.offered()):
        names = list(islice(cycle(getattr(options, option.name).split(",")), len(batch.bots)))
        if len(set(names)) == 1:
            return f"A mirror match: every seat played {options.role_name(names[0])}."
        return f"{' against '.join(map(options.role_name, names))}."
    return ""


def bots_in_words(batch: Batch) -> str:
    return f"{listing(dict.fromkeys(map(seating.caption, batch.bots)))} bots"
