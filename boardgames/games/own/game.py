"""A user's game, as shared code sees it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from boardgames.bots.choosing import RANDOM
from boardgames.bots.search import quick_bot, search_bot
from boardgames.core.experiments import on_options
from boardgames.core.game import AnyState, Game
from boardgames.core.language import later
from boardgames.core.match import Match
from boardgames.core.options import Options
from boardgames.core.text import shortened
from boardgames.games.own import film, text
from boardgames.games.own.referee import referee_for
from boardgames.games.own.table.traits import Traits, traits_of
from boardgames.sdk import loading
from boardgames.sdk.events import Pick
from boardgames.sdk.files.program import Program
from boardgames.sdk.outline import Outline, options_of
from boardgames.sdk.state import opening
from boardgames.storage.user import own_games

BOTS = {
    "random": RANDOM,
    "easy": quick_bot(50, later("Tries a few moves out, and misses much."), is_careful=False),
    "normal": quick_bot(350, later("Tries each move in a few imagined games.")),
    "strong": search_bot(30_000, later("Plays a few thousand imagined games for each move.")),
    "expert": search_bot(120_000, later("Looks four times as hard as the strong bot.")),
}


class Papers(NamedTuple):
    """All that it takes to show a game, without its rules."""

    outline: Outline
    traits: Traits


class _Endings(dict[str, str]):
    """A reason may be worked out in play."""

    def __missing__(self, reason: str) -> str:
        return text.ending(reason)


def _part(module: str, *given: Callable[[], object]) -> Callable[[], Any]:
    """`scene` is what `scene_for` makes, in the module `scene`; and so on."""

    @cache
    def load() -> Any:
        make = getattr(import_module(f"{__package__}.{module}"), f"{module}_for")
        return make(*(each() for each in given))

    return load


def _game(
    outline: Outline,
    traits: Callable[[], Traits],
    options: type[Options],
    start: Callable[[Any], AnyState],
) -> Game:
    return Game(
        id=outline.id,
        title=outline.title,
        tagline=next(
            (shortened(each, 140) for each in outline.paragraphs), later("A game of your own.")
        ),
        designer=outline.designer,
        players=outline.players,
        minutes=outline.minutes,
        length_unit="turn",
        endings=_Endings({reason: text.ending(reason) for reason in outline.endings}),
        options=options,
        start=start,
        view_type=loading.OwnView,
        action_type=Pick,
        bots=BOTS,
        explain=text.explain,
        text=text.TEXT,
        parts={
            name: _part(name, lambda: outline, traits)
            for name in ("scene", "words", "setup", "ending")
        },
        levels=tuple(BOTS),
        has_secrets=outline.has_secrets,
        source=outline.source,
    )


@cache
def game_of(program: Program) -> Game:
    outline, traits = program.outline, cache(lambda: traits_of(program))

    def for_guests(match: Match | None) -> bytes:
        return film.film_of(match) if match else msgspec.json.encode(Papers(outline, traits()))

    def start(options: Options) -> AnyState:
        return opening(loading.engine_of(program, options))

    game = _game(outline, traits, program.options, start)
    own: dict[str, Callable[[], Any]] = {
        "kit": _part("kit", lambda: program, traits),
        "referee": cache(lambda: referee_for(outline, traits())),
        "experiments": lambda: on_options,
    }
    return replace(game, parts={**game.parts, **own}, for_guests=for_guests)


def run_file(path: Path, game_id: str) -> Game:
    """Only for a file that the user has named, or agreed to."""
    version = own_games.read(path)
    program = loading.run_version(version, game_id)
    own_games.keep(version)
    return game_of(program)


def hosts_game(papers: bytes, ended: bytes | None) -> Game:
    """As a guest knows it: before the end, or with the film."""
    outline, traits = msgspec.json.decode(papers, type=Papers)
    frames = film.frames_in(ended) if ended else ()

    def start(options: Options) -> AnyState:
        return film.Filmed(outline.roles(options), frames)

    game = _game(outline, lambda: traits, options_of(outline), start)
    parts = {**game.parts, "referee": lambda: film.filmed_referee(outline)}
    return replace(game, parts=parts, view_type=film.GuestView, is_remote=True)
