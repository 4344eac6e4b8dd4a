"""What each seat brings to a game, such as its deck: the `Named` option with a name for each."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import cycle, islice

from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.language import ENGLISH, speaking, tr, tr_stored
from boardgames.core.options import Named, Option, plain_name
from boardgames.core.text import listing, noted, quote, sentence
from boardgames.lab.reports.wording import bot_shown
from boardgames.lab.run.batch import Batch


def is_per_seat(option: Option) -> bool:
    return isinstance(option.kind, Named) and option.kind.per_seat


def option_of(game: Game, offered: Iterable[Option]) -> Option:
    for option in filter(is_per_seat, offered):
        return option
    raise OptionError(
        tr("{game} has no matchups: its seats have no decks to choose between", game=game.title)
    )


def titles(option: Option) -> dict[str, str]:
    """By name. Namesakes are told apart by it."""
    assert isinstance(option.kind, Named)
    own = [tr_stored(title) for title, _ in option.kind.stock.values()]
    named = zip(option.kind.stock, own, strict=True)
    return {name: title if own.count(title) == 1 else noted(title, name) for name, title in named}


def read(option: Option, given: Sequence[str]) -> list[str]:
    """Each is a name or a title, in English or in the reader's language."""
    with speaking(ENGLISH):
        known = titles(option)
    spellings = {
        plain_name(title): name for name, title in (*titles(option).items(), *known.items())
    }
    spellings |= {plain_name(name): name for name in known}
    for text in given:
        if plain_name(text) not in spellings:
            raise OptionError(
                tr(
                    "unknown deck {name}; choose {names}",
                    name=quote(text),
                    names=listing(known, "or"),
                )
            )
    return [spellings[plain_name(text)] for text in given]


def in_words(batch: Batch) -> str:
    """A sentence on who plays whom; empty for a game in which seats bring nothing."""
    options = batch.game.options.read(batch.options)
    for option in filter(is_per_seat, options.offered()):
        names = list(islice(cycle(getattr(options, option.name).split(",")), len(batch.bots)))
        if len(set(names)) == 1:
            return tr("A mirror match: every seat played {deck}.", deck=options.role_name(names[0]))
        decks = map(options.role_name, names)
        return sentence(
            reduce(lambda a, b: tr("{first} against {second}", first=a, second=b), decks)
        )
    return ""


def bots_in_words(batch: Batch) -> str:
    return tr("{levels} bots", levels=listing(dict.fromkeys(map(bot_shown, batch.bots))))
