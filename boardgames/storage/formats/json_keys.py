"""Using what can be used of a hand-written JSON object, and naming the rest."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from boardgames.core.errors import BoardgamesError
from boardgames.core.language import tr
from boardgames.core.text import listing, quote, shortened


def name_unknown(
    fields: Mapping[str, Any], known: Collection[str], warn: Callable[[str], None]
) -> None:
    if unknown := [quote(key) for key in fields if key not in (*known, "format")]:
        keys = shortened(listing(unknown), 200)
        if unknown[1:]:
            warn(tr("unknown keys {keys}; there are {known}", keys=keys, known=listing(known)))
        else:
            warn(tr("unknown key {key}; there are {known}", key=keys, known=listing(known)))


def usable(
    fields: Mapping[str, Any],
    readers: Mapping[str, Callable[[Any], Any]],
    warn: Callable[[str], None],
) -> dict[str, Any]:
    """Each value as the reader of its key gives it, without those that it refuses."""
    name_unknown(fields, readers, warn)
    values = {}
    for key, read in readers.items():
        try:
            if key in fields:
                values[key] = read(fields[key])
        except BoardgamesError as error:
            warn(tr("key {key}: {error}", key=quote(key), error=error))
    return values
