"""Designs in files: packs to pass on, and the user's own, each a pack of one."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

import msgspec

from boardgames.core.content import ContentFinder
from boardgames.core.designs import Design, DesignT, find_design
from boardgames.core.errors import FileError, Warn
from boardgames.core.language import tr
from boardgames.core.options import Option, Value
from boardgames.core.text import quote, unstopped
from boardgames.storage import files

FORMAT = 1
SIZE_LIMIT = 2 * 1024 * 1024
MOST_DESIGNS = 200  # in a pack


class DesignFinder(ContentFinder):
    """Of namesakes, the stock comes first, then `packs`, the user's own, and the class's."""

    game: ClassVar[str]
    stock: ClassVar[Sequence[Design]]

    def __init__(self, home: Path, packs: Sequence[Path], warn: Warn) -> None:
        self.folder = home / "designs" / self.game
        self.mine: dict[Path, Design] = {}  # the unfinished too
        self._playable = {design.id: design for design in self.stock}
        super().__init__(home, packs, warn)
        for path in files.listed(self.folder, self.suffix):
            try:
                for design in self.read(path)[:1]:
                    self.mine[path] = design
            except FileError as error:
                warn(tr("{error}. This design is left out.", error=error))
        self._offer(self.finished)

    @property
    def finished(self) -> list[Design]:
        return [design for design in self.mine.values() if not any(design.faults())]

    def _offer(self, designs: Iterable[Design]) -> None:
        for design in designs:
            self._playable.setdefault(design.id, design)

    def add_pack(self, path: Path) -> None:
        self._offer(self.read_finished(path))

    def own_pack(self) -> bytes:
        return self.encode(finished) if (finished := self.finished) else b""

    def _known(self, values: Mapping[str, Value]) -> dict[str, Design]:
        """House rules bring their own design, which a namesake here does not replace."""
        held = values.get("content")
        return self._playable | ({held.id: held} if isinstance(held, Design) else {})

    def names(self, option: Option, values: Mapping[str, Value]) -> Mapping[str, tuple[str, str]]:
        return {name: (each.title, each.about) for name, each in self._known(values).items()}

    def supply(self, values: Mapping[str, Value]) -> dict[str, Value]:
        if "design" not in values:
            return dict(values)
        known = list(self._known(values).values())
        return {**values, "content": find_design(str(values["design"]), known)}

    @classmethod
    def encode(cls, designs: Sequence[Design]) -> bytes:
        pack = {"format": FORMAT, "game": cls.game, "designs": designs}
        return msgspec.json.format(msgspec.json.encode(pack), indent=1) + b"\n"

    @classmethod
    def read(cls, path: Path) -> list[Design]:
        text, designs = files.read_text(path, SIZE_LIMIT), []
        try:
            fields = files.read_object(text)
            files.check_format(fields, FORMAT)
            if str(fields.get("game")).strip().lower() != cls.game:
                raise FileError(
                    tr(
                        "its game is {found}, not {game}",
                        found=quote(fields.get("game")),
                        game=quote(cls.game),
                    )
                )
            listed = fields.get("designs")
            if not isinstance(listed, list) or len(listed) > MOST_DESIGNS:
                raise FileError(
                    tr(
                        "key 'designs' must hold a list of at most {most_designs}",
                        most_designs=MOST_DESIGNS,
                    )
                )
        except (FileError, msgspec.DecodeError) as error:
            raise FileError(files.brief(error), f"{path}{files.line_of(error, text)}") from None
        for number, given in enumerate(listed, start=1):
            try:
                tidy = files.tidy_keys(given) if isinstance(given, dict) else given
                designs.append(msgspec.convert(tidy, type(cls.stock[0]), strict=False))
            except msgspec.ValidationError as error:
                raise FileError(
                    files.brief(error), tr("{path}, design {number}", path=path, number=number)
                ) from None
        return designs

    @classmethod
    def read_finished(cls, path: Path) -> list[Design]:
        designs = cls.read(path)
        for design in designs:
            for fault in design.faults():
                raise FileError(
                    unstopped(fault),
                    tr("{path}, design {title}", path=path, title=quote(design.title)),
                )
        return designs

    def keep(self, design: Design, path: Path | None = None) -> Path:
        """In place of the one at `path`, unless another window has changed that since."""
        if path is None or not self._is_as_read(path):
            path = files.unused_path(self.folder / (files.safe_name(design.title) + self.suffix))
        files.write_atomically(path, self.encode([design]))
        self.mine[path] = design
        return path

    def _is_as_read(self, path: Path) -> bool:
        try:
            return self.read(path) == [self.mine.get(path)]
        except FileError:
            return False

    def named_apart(self, design: DesignT, but: Path | None = None) -> DesignT:
        """With a number after its title, if another design here has that title."""
        others = (each for path, each in self.mine.items() if path != but)
        taken, stem, number = {each.id for each in (*self.stock, *others)}, design.title[:36], 1
        while design.id in taken:
            number += 1
            design = msgspec.structs.replace(design, title=f"{stem} {number}")
        return design


def design_finder(game_id: str, designs: Sequence[Design]) -> type[DesignFinder]:
    class Finder(DesignFinder):
        game, stock, suffix = game_id, designs, f".{game_id}pack"

    return Finder
