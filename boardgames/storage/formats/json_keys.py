"""Using what can be used of a hand-written JSON object, and naming the rest."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from boardgames.core.errors import BoardgamesError
from boardgames.core.text import listing, quote, shortened


def name_unknown(
    fields: Mapping[str, Any], known: Collection[str], warn: Callable[[str], None]
) -> None:
    if unknown := [quote(key) for key in fields if key not in (*known, "format")]:
        keys = f"{'keys' if unknown[1:] else 'key'} {shortened(listing(unknown), 200)}"
        warn(f"unknown {keys}; there are {listing(known)}")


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
            warn(f"key {quote(key)}: {error}")
    return values
