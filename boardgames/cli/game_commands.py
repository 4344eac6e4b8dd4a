"""Commands that a game brings along: `COMMANDS` in its `commands` module."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Protocol

from boardgames.cli import output
from boardgames.core.errors import Warn
from boardgames.core.facts import Facts
from boardgames.core.game import Game


class GameCommand(Protocol):
    name: str
    help: str

    def add_flags(self, parser: ArgumentParser) -> None: ...
    def run(self, arguments: Namespace, warn: Warn) -> Facts: ...
    def as_text(self, facts: Facts) -> str: ...


def commands_of(game: Game) -> Sequence[GameCommand]:
    return game.part("commands") if "commands" in game.parts else ()


def run(command: GameCommand, arguments: Namespace) -> None:
    output.show(arguments, command.run(arguments, output.warn), command.as_text)
