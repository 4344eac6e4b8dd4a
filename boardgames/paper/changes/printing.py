"""One printing: the whole kit, some kinds of thing in it, or what changed."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from boardgames.core.details import RulesLabel
from boardgames.core.errors import FileError, OptionError, Warn
from boardgames.core.game import Game
from boardgames.core.language import later, tr, tr_stored
from boardgames.core.options import Options
from boardgames.core.text import clauses, clean, listing, prose, series, shortened
from boardgames.paper import kit
from boardgames.paper.changes.comparing import Difference, amounts, compare
from boardgames.paper.changes.note import note
from boardgames.paper.changes.tracing import Traced, kind_of, trace
from boardgames.paper.changes.versions import Version
from boardgames.paper.parts import Job
from boardgames.storage.user import printed
from boardgames.storage.user.printed import Kind, Printed

_KINDS: dict[Kind, str] = {
    "cards": later("cards", context="kit"),
    "pieces": later("pieces", context="kit"),
    "sheets": later("sheets", context="kit"),
    "rules": later("rules", context="kit"),
}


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
    def _kit(self) -> list[Traced]:
        """The parts that are asked for."""
        job = self._job(self.options)
        parts = trace(job, self.only or _KINDS)
        if self.only and not any(each.part.pages for each in parts):
            kinds = (kind_of(part) for part in self.game.part("kit").parts(job) if part.pages)
            raise OptionError(
                tr(
                    "{game} has no {wanted}; its kit has {kinds}",
                    game=self.game.title,
                    wanted=listing(self._only, "or"),
                    kinds=listing(dict.fromkeys(_KINDS[kind] for kind in kinds)),
                )
            )
        return parts

    @property
    def _only(self) -> list[str]:
        return [_KINDS[kind] for kind in self.only]

    @cached_property
    def change(self) -> Difference:
        parts, earlier = self._kit, []
        if self.since is None:  # things that are printed by themselves join the last kit
            last = printed.recall(self.home, self.game.id, lambda problem: None)[:1]
            held = [item for each in last for item in each.items]
        elif isinstance(self.since.held, Printed):
            held = list(self.since.held.items)
        else:
            earlier = trace(self._job(self.since.held), _KINDS)
            held = [item for each in earlier for item in each.english]
        return compare(parts, held, self.only or _KINDS, earlier)

    @property
    def is_needed(self) -> bool:
        return self.since is None or bool(self.change)

    @property
    def summary(self) -> str:
        if self.since is None:
            things = amounts(item for each in self._kit for item in each.items)
            return tr("To print: {things}.", things=things)
        new, gone, version = amounts(self.change.new), amounts(self.change.gone), self.since.name
        if new or gone:
            return prose(
                tr("To print: {things}.", things=new) if new else tr("To print: only a note."),
                tr("To take out of the box: {things}.", things=gone)
                if gone
                else tr("To take out of the box: nothing."),
            )
        if self.only:
            return tr(
                "Nothing has changed in the {kinds} since {version}.",
                kinds=listing(self._only),
                version=version,
            )
        return tr("Nothing has changed since {version}.", version=version)

    @cached_property
    def contents(self) -> Printed:
        rules = tr_stored(self.label.name) if self.label else clauses(self.options.house_rules())
        about = rules or tr("Standard rules")
        if how := [tr("changes", context="kit")] * bool(self.since) + self._only:
            about = tr("{rules} ({kinds} only)", rules=about, kinds=series(how))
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
            return kit.loose_pdf(job, [[each.part for each in self._kit]], attached)
        return kit.kit_pdf(self.game, self.options, self.paper, self.label, attached)

    def remember(self, warn: Warn) -> None:
        """Once its PDF has been written."""
        try:
            printed.remember(self.home, self.contents)
        except FileError as error:
            warn(
                tr(
                    "{error}. To print what changes from this kit, compare with its PDF.",
                    error=error,
                )
            )
