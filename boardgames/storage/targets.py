"""Flags that name a file or folder to write, all checked together before a command runs."""

import os
from argparse import Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path

from boardgames.storage import files, outputs
from boardgames.storage.outputs import FOLDER, Kind, Output

_SEPARATORS = ("/", os.sep)


class Target:
    """The `type` of such a flag. In a folder, the file is called `stem`, filled from the flags."""

    def __init__(
        self, kind: Kind, stem: str = "", by_suffix: Mapping[str, Kind] | None = None
    ) -> None:
        self.kind, self._stem = kind, stem
        self._by_suffix = by_suffix or {}

    def __call__(self, text: str) -> "_Typed":
        return _Typed(self, text)

    def output(self, text: str, arguments: Namespace) -> Output:
        path = Path(os.path.expanduser(text))  # noqa: PTH111 - never raises
        if self.kind is not FOLDER and (text.endswith(_SEPARATORS) or os.path.isdir(path)):  # noqa: PTH112
            path /= files.safe_name(self._stem.format(**vars(arguments))) + self.kind.suffix
        return Output(path, self._by_suffix.get(path.suffix.lower(), self.kind))


class _Typed:
    def __init__(self, target: Target, text: str) -> None:
        self.target, self.text = target, text


def settle(arguments: Namespace) -> None:
    """Turn each target into an `Output`, or refuse. Any other file that is named is an input."""
    inputs = list(_paths(list(vars(arguments).values())))
    settled = {
        flag: value.target.output(value.text, arguments)
        for flag, value in vars(arguments).items()
        if isinstance(value, _Typed)
    }
    outputs.check(list(settled.values()), inputs)
    vars(arguments).update(settled)


def _paths(value: object) -> Iterator[Path]:
    if isinstance(value, list):
        for each in value:
            yield from _paths(each)
    elif isinstance(value, Path):
        yield value
    elif isinstance(value, str) and Path(value).suffix:  # unlike the name of a game or a bot
        yield Path(os.path.expanduser(value))  # noqa: PTH111 - never raises
