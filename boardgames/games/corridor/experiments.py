"""What `why` may change in Dorm Escape: each card, and each house rule that is in force."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from boardgames.core.experiments import Change, Experiment, Experiments, on_options
from boardgames.core.language import tr
from boardgames.games.corridor.rules.effects import DECKS
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.cards import card_text

_KEPT = (2 / 3, 1 / 3, 1 / 6, 0)  # of a card's copies
_NOT_IN_FORCE = {2: ("track_length_3p", "penalty_every_3p"), 3: ("track_length", "penalty_every")}
_NO_RULES = ("clock", "deck_mix")  # bots keep no time, and the cards are tried one by one


def _copies(options: CorridorOptions, card: str) -> int:
    return sum(dict(options.deck(deck)).get(card, 0) for deck in DECKS)


def _thinned(card: str, kept: float, options: CorridorOptions) -> CorridorOptions:
    """In both decks."""
    copies = {
        f"{deck}_copies": ",".join(
            str(round(count * kept) if name == card else count)
            for name, count in options.deck(deck)
        )
        for deck in DECKS
        if dict(options.deck(deck)).get(card)
    }
    return replace(options, **copies)


def _experiments(options: CorridorOptions) -> Iterator[Experiment]:
    for name, card in options.cards.items():
        now, changes = _copies(options, name), {}
        for kept in _KEPT:
            make = partial(_thinned, name, kept)
            if (left := _copies(make(options), name)) < now:
                if left:
                    words = tr(
                        "{card}: {before} → {after} in the decks",
                        card=card.name,
                        before=now,
                        after=left,
                    )
                else:
                    words = tr("Without {card}", card=card.name)
                changes[left] = Change(words, make)
        if changes:
            yield Experiment("card", card.name, list(changes.values()), (), card_text(card))
    yield from on_options(options, but=(*_NO_RULES, *_NOT_IN_FORCE[options.players]))


EXPERIMENTS: Experiments = _experiments
