"""What a guest knows of the game: the host's updates, checked and put together as snapshots."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import msgspec
from msgspec.structs import replace

from boardgames.core.chance import Throw
from boardgames.core.editing import changeable
from boardgames.core.edits import ByReferee, Edited, RuleChanged
from boardgames.core.game import Action, Decision, Event, View, Waiting
from boardgames.core.language import tr
from boardgames.core.match import Match
from boardgames.core.options import Options
from boardgames.core.snapshot import Snapshot
from boardgames.net import messages, wire
from boardgames.net.messages import Update
from boardgames.net.wire import BadMessageError


class Replica:
    """`opening` has the game, its options and seats. Its seed serves only hints and bots here."""

    def __init__(self, opening: Match, seat: int) -> None:
        self.opening, self.seat = opening, seat
        self.told: Update | None = None
        self.answered = ""  # the moment for which a step is on its way to the host
        self.undos = 0
        self._events: tuple[Event, ...] = ()
        self._marks: tuple[int, ...] = (0,)
        self._view: View | None = None
        self._actions: Sequence[Action] = ()
        self._options = opening.options
        self._changed_rules: dict[str, str] = {}
        self._is_edited = False

    def take(self, update: Update) -> None:
        game = self.opening.game
        view: View = wire.decode(bytes(update.view), game.view_type)
        offered: list[object] = wire.decode(bytes(update.actions), list)
        actions = [msgspec.convert(each, game.action_type) for each in offered]
        self._check(update, view, actions)
        kept = self._marks[update.since]
        self._follow_referee(view, self._events[:kept] + view.events)
        marks = (*self._marks[: update.since], *accumulate(update.counts, initial=kept))
        # After a break the host tells everything again, most of which is known.
        known = self._events[kept:]
        if marks[: len(self._marks)] != self._marks or view.events[: len(known)] != known:
            self.undos += 1
        self._events, self._marks = self._events[:kept] + view.events, marks
        self.told, self._view, self._actions = update, replace(view, events=self._events), actions
        self.opening.amend(practice=update.practice)

    def _follow_referee(self, view: View, events: Sequence[Event]) -> None:
        """The options are the opening ones, with only such changes as a referee can make."""
        edits = [event for event in events if isinstance(event, ByReferee)]
        rules = {each.option: each.value for each in edits if isinstance(each, RuleChanged)}
        game, options = self.opening.game, self._options
        if rules != self._changed_rules:
            if not rules.keys() <= {option.name for option in changeable(game)}:
                raise BadMessageError(tr("it changed a rule that cannot change"))
            options = game.options.read(self.opening.options.as_dict() | rules)
        if any(each != options for each in _options_in(view)):
            raise BadMessageError(tr("its steps do not fit this game"))
        self._options, self._changed_rules, self._is_edited = options, rules, bool(edits)

    def _check(self, update: Update, view: View, actions: Sequence[Action]) -> None:
        waiting, seats = update.waiting, range(len(self.opening.seats))
        awaited = waiting.seats if isinstance(waiting, Decision) else (waiting.owner or 0,)
        if not (
            update.since < len(self._marks)
            and update.since + len(update.counts) <= messages.MOST_STEPS
            and sum(update.counts) == len(view.events)
            and view.seat == self.seat
            and all(seat in seats for seat in _seats_named(view.events))
            and len(update.roles) == len(seats)
            and all(seat in seats for seat in awaited)
            and (actions or self.seat not in awaited or not isinstance(waiting, Decision))
        ):
            raise BadMessageError(tr("its steps do not fit this game"))

    def snapshot(self) -> Snapshot:
        told, opening = self.told, self.opening
        assert told is not None
        return Snapshot(
            opening.game,
            self._options,
            opening.seats,
            opening.details,
            self.seat,
            self._view,
            self._marks,
            self._stood_back(told.waiting) if self.answered == told.moment else told.waiting,
            self._actions,
            self._actions[0] if told.automatic and self._actions else None,
            told.roles,
            told.length,
            told.clock,
            opening.seed,
            len(self._marks) - 1,
            self.undos,
            is_edited=self._is_edited,
        )

    def _stood_back(self, waiting: Waiting) -> Waiting:
        """Until the host answers, nothing more is asked of this seat."""
        if isinstance(waiting, Decision):
            return replace(waiting, seats=tuple(n for n in waiting.seats if n != self.seat))
        return replace(waiting, automatic=True) if isinstance(waiting, Throw) else waiting


def _seats_named(events: Sequence[Event]) -> Iterator[int]:
    for event in events:
        if isinstance(event, Edited):
            for caption in event.captions:
                parts = caption if isinstance(caption, tuple) else [caption]
                yield from (part for part in parts if isinstance(part, int))


def _options_in(part: object) -> Iterator[Options]:
    """A view may repeat the options, and a board of any size would be built from them."""
    if isinstance(part, Options):
        yield part
    elif isinstance(part, msgspec.Struct):
        for field in msgspec.structs.astuple(part):
            yield from _options_in(field)
