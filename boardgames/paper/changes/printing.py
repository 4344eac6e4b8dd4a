"""One printing: the whole kit, some kinds of thing in it, or what changed."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from boardgames.core.details import RulesLabel
from boardgames.core.errors import FileError, OptionError, Warn
from boardgames.core.game import Game
from boardgames.core.options import Options
from boardgames.core.text import clean, listing, shortened
from boardgames.paper import kit
from boardgames.paper.changes.comparing import Difference, amounts, compare
from boardgames.paper.changes.note import note
from boardgames.paper.changes.tracing import items_of, kind_of
from boardgames.paper.changes.versions import Version
from boardgames.paper.parts import Job, Part
from boardgames.storage.user import printed
from boardgames.storage.user.printed import Item, Kind, Printed


@dataclass(frozen=True)
class Printing:
    home: Path  # where printings are remembered
    game: Game
    options: Options
    paper: str
    label: RulesLabel | None = None
    only: Collection[Kind] = ()  # none means all
    since: Version | None = None

    def _job(self, options: Options) -> Job[Any]:
        return kit.job_for(self.game, self.game.part("kit"), options, self.paper, self.label)

    @cached_property
    def _parts(self) -> list[Part]:
        parts = list(self.game.part("kit").parts(self._job(self.options)))
        kinds = dict.fromkeys(kind_of(part) for part in parts if part.pages)
        if self.only and not kinds.keys() & self.only:
            raise OptionError(
                f"{self.game.title} has no {listing(self.only, 'or')}; its kit has {listing(kinds)}"
            )
        return parts

    def _held(self) -> list[Item]:
        """What is in the box now. Things that are printed by themselves join the last kit."""
        if self.since is None:
            last = printed.recall(self.home, self.game.id, lambda problem: None)[:1]
            return [item for each in last for item in each.items]
        if isinstance(held := self.since.held, Printed):
            return list(held.items)
        job = self._job(held)
        return [item for part in self.game.part("kit").parts(job) for item in items_of(job, part)]

    @cached_property
    def change(self) -> Difference:
        kinds = self.only or get_args(Kind)
        return compare(self._job(self.options), self._parts, self._held(), kinds)

    @property
    def is_needed(self) -> bool:
        return self.since is None or bool(self.change)

    @property
    def summary(self) -> str:
        if self.since is None:
            wanted = (each for each in self.change.box if each.kind in (self.only or [each.kind]))
            return f"To print: {amounts(wanted)}."
        new, gone = amounts(self.change.new), amounts(self.change.gone)
        if not (new or gone):
            among = f" in the {listing(self.only)}" if self.only else ""
            return f"Nothing has changed{among} since {self.since.name}."
        return f"To print: {new or 'only a note'}. To take out of the box: {gone or 'nothing'}."

    @cached_property
    def contents(self) -> Printed:
        rules = self.label.name if self.label else "; ".join(self.options.house_rules())
        how = [*(["changes"] if self.since else []), *self.only]
        about = (rules or "Standard rules") + (f" ({', '.join(how)} only)" if how else "")
        return Printed(
            printed_kit=self.game.id,
            when=datetime.now(),
            paper=self.paper,
            about=shortened(clean(about), 200),
            items=tuple(self.change.box),
        )

    def pdf(self) -> bytes:
        job, attached = self._job(self.options), self.contents.encode()
        if self.since:
            front = note(job, self.change, self.since.name, self.paper)
            return kit.loose_pdf(job, [[front], self.change.parts], attached)
        if self.only:
            parts = [part for part in self._parts if kind_of(part) in self.only]
            return kit.loose_pdf(job, [parts], attached)
        return kit.kit_pdf(self.game, self.options, self.paper, self.label, attached)

    def remember(self, warn: Warn) -> None:
        """Once its PDF has been written."""
        try:
            printed.remember(self.home, self.contents)
        except FileError as error:
            warn(f"{error}. To print what changes from this kit, compare with its PDF.")
