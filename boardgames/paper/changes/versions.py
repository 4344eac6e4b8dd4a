"""The earlier versions of a game that a kit can be compared with."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from boardgames.core.content import ContentFinder
from boardgames.core.errors import FileError, OptionError, Warn
from boardgames.core.game import FindGame, Game, RuleSet
from boardgames.core.language import tr, tr_stored
from boardgames.core.options import Named, Option, Options, Value
from boardgames.core.text import clean, dated, listing
from boardgames.storage import record
from boardgames.storage.user import printed, rulesets
from boardgames.storage.user.printed import Printed


class Version(NamedTuple):
    name: str  # as it follows "compared with"
    held: Options | Printed


def of_printing(kit: Printed) -> Version:
    return Version(tr("the kit of {date}", date=dated(kit.when)), kit)


class Versions(NamedTuple):
    """Those of a game that is about to be printed with `options`."""

    game: Game
    options: Options
    finder: ContentFinder
    find_game: FindGame
    warn: Warn

    @property
    def suffixes(self) -> list[str]:
        return list(filter(None, (".pdf", rulesets.SUFFIX, self.finder.suffix, record.SUFFIX)))

    def standard(self) -> Version:
        return Version(
            tr("the standard game", context="kit"), self.game.options.read(self._no_rules())
        )

    def _no_rules(self) -> dict[str, Value]:
        """The window has defaults of its own, which are no change."""
        defaults = self.options.window_defaults.items()
        return {name: value for name, value in defaults if getattr(self.options, name) == value}

    def of_rules(self, rules: RuleSet) -> Version:
        """House rules do not say who plays, so the seats are taken to be the same as now."""
        name = tr("the house rules “{name}”", name=tr_stored(rules.name))
        values = {**self._no_rules(), **rules.options}
        now = self.options
        seats = {each.name: getattr(now, each.name) for each in now.offered() if each.kind.seating}
        with suppress(OptionError):
            return Version(name, self.game.options.read(self.finder.supply(seats | values)))
        return Version(name, self.game.options.read(self.finder.supply(values)))

    def of_file(self, path: Path) -> Version:
        suffix, name = path.suffix.lower(), clean(path.name)
        if suffix not in self.suffixes:
            raise FileError(
                tr(
                    "not a kit, house rules, a pack or a saved game, which end in {suffixes}",
                    suffixes=listing(self.suffixes, "or"),
                ),
                path,
            )
        if suffix == ".pdf":
            kit = printed.from_pdf(path)
            game, version = kit.printed_kit, of_printing(kit)
        elif suffix == record.SUFFIX:
            match = record.load(path, self.find_game, self.warn)
            game, version = (
                match.game.id,
                Version(tr("the saved game {name}", name=name), match.options),
            )
        elif suffix == rulesets.SUFFIX:
            rules = rulesets.load(path, self.find_game, self.warn)
            self._check_game(rules.game, path)
            return self.of_rules(rules)
        else:
            return Version(tr("the pack {name}", name=name), self._with_pack(path))
        self._check_game(game, path)
        return version

    def _check_game(self, game_id: str, path: Path) -> None:
        if game_id != self.game.id:
            raise FileError(
                tr("it is for {other}, not {game}", other=clean(game_id)[:40], game=self.game.id),
                path,
            )

    def _with_pack(self, path: Path) -> Options:
        """The same rules with the pack's content: its namesakes of what is in use, or its first."""
        now = {each.name: getattr(self.options, each.name) for each in self.options.offered()}
        named = [each for each in self.options.offered() if isinstance(each.kind, Named)]
        with TemporaryDirectory() as empty:  # so that today's workshop has no say
            finder = self.game.finder(Path(empty), [path], self.warn)
            known = {each.name: list(finder.names(each, {})) for each in named}
            values = now | {each.name: ",".join(_held(each, now, known)) for each in named}
            own = {each.name: _own(each, known) for each in named}
            if not any(set(own[name]) & set(str(values[name]).split(",")) for name in own):
                for name in filter(own.get, own):
                    values[name] = ",".join([own[name][0], *str(values[name]).split(",")[1:]])
            try:
                return self.game.options.read(finder.supply(values))
            except OptionError as error:
                raise FileError(
                    tr("it makes no game with these rules: {error}", error=error), path
                ) from None


def _own(option: Option, known: Mapping[str, list[str]]) -> list[str]:
    assert isinstance(option.kind, Named)
    return [name for name in known[option.name] if name not in option.kind.stock]


def _held(
    option: Option, now: Mapping[str, Value], known: Mapping[str, list[str]]
) -> Iterator[str]:
    names = str(now[option.name]).split(",")
    spare = (name for name in _own(option, known) if name not in names)
    for name in names:
        yield name if name in known[option.name] else next(spare, str(option.default).split(",")[0])
