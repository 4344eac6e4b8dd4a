"""A refusal holds English names and ids. Its reader gets them in their own language."""

from collections.abc import Callable, Mapping
from typing import Any

from boardgames.core.language import tr_stored
from boardgames.core.refusals import Wording
from boardgames.core.text import listing
from boardgames.games.infinite.content.objectives import the
from boardgames.games.infinite.rules.position import unit_name


def _any_of(units: list[str]) -> str:
    return listing(map(unit_name, units), "or")


_SHOWN: dict[str, Callable[[Any], str]] = {
    "card": tr_stored,
    "unit": unit_name,
    "units": _any_of,
    "targets": _any_of,
    "token": the,
    "zone": the,
}


class Naming(Wording):
    def fill(self, values: Mapping[str, object]) -> str:
        shown = {key: _SHOWN[key](each) for key, each in values.items() if key in _SHOWN}
        return super().fill({**values, **shown})
