"""What a key press is called, on any keyboard layout."""

from string import ascii_lowercase

import pygame

from boardgames.core.language import later, said
from boardgames.core.text import noted

_LABELS = {
    "return": later("Enter", context="key"),
    "space": later("Space", context="key"),
    "backspace": later("Backspace", context="key"),
    "delete": later("Delete", context="key"),
    "home": later("Home", context="key"),
    "end": later("End", context="key"),
    "page up": later("Page Up", context="key"),
    "page down": later("Page Down", context="key"),
    "up": later("Up", context="key"),
    "down": later("Down", context="key"),
    ",": later("Comma", context="key"),
    ".": later("Full stop", context="key"),
    "escape": "Esc",
    "left": "←",
    "right": "→",
}
_PUNCTUATION = (",", ".")  # that shortcuts use
_AMERICAN = {
    getattr(pygame, f"KSCAN_{name.upper()}"): name for name in ascii_lowercase + "0123456789"
} | {pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: "."}


def latin_key(event: pygame.Event) -> int:
    """The layout's own key, if shortcuts can name it; or else the American key in its place."""
    key: int = event.key
    name = pygame.key.name(key)  # empty outside ASCII
    if name.isalnum() or name in _PUNCTUATION:
        return key
    american = _AMERICAN.get(getattr(event, "scancode", 0))
    return ord(american) if american else key


def key_name(event: pygame.Event) -> str:
    """A key press as shortcuts are written: `h`, `page up`, `ctrl+shift+z`."""
    control = "ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) else ""
    # Outside a field, SDL does not tell what a key types. AZERTY's full stop and digits need Shift.
    is_azerty = (event.key, getattr(event, "scancode", 0)) == (ord(";"), pygame.KSCAN_COMMA)
    if is_azerty and event.mod & pygame.KMOD_SHIFT:
        return f"{control}."
    name = pygame.key.name(latin_key(event)).strip("[]") or "unnamed"
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT and not name.isdigit() else ""
    return control + shift + ("return" if name == "enter" else name)


def key_label(key: str) -> str:
    """A shortcut as a player reads it."""
    return "+".join(said(_LABELS.get(part, part.title())) for part in key.split("+"))


def with_key(purpose: str, key: str) -> str:
    return noted(purpose, key_label(key))
