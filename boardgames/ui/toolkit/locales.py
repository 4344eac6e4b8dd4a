"""Which language to speak, for the window and for the commands that make something to read."""

import os

import pygame

from boardgames.storage.user.classroom import Classroom


def of_the_system() -> list[str]:
    """The one that the user likes best comes first."""
    liked = pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country'] or ''}".rstrip("_") for each in liked]


def fixed(classroom: Classroom) -> str:
    """The language that overrules the player's setting, if one does."""
    return os.environ.get("BOARDGAMES_LANGUAGE") or classroom.language
