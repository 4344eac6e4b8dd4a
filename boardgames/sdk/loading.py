"""Where a game's program comes from: a file that the user names, or a version that they have run.

Nothing else is ever run, whatever a record, a pack or a host may name.
"""

from functools import lru_cache
from random import Random

from boardgames.core.errors import UnknownVersionError
from boardgames.core.game import AnyState
from boardgames.core.options import Options
from boardgames.sdk.engine import Engine
from boardgames.sdk.files.mistakes import Source
from boardgames.sdk.files.program import Program
from boardgames.sdk.imagining import imagine
from boardgames.sdk.sight import Sight
from boardgames.storage.user import own_games
from boardgames.storage.user.own_games import Version

_programs: dict[str, Program] = {}


def run_version(version: Version, game_id: str) -> Program:
    ref = f"{game_id}@{version.digest}"
    if ref not in _programs:
        _programs[ref] = Program(Source(version.file, version.text), game_id, version.digest)
    return _programs[ref]


def program_of(ref: str) -> Program:
    if ref in _programs:
        return _programs[ref]
    game_id, _, digest = ref.partition("@")
    if not (version := own_games.recall(digest)) or own_games.id_of(game_id) != game_id:
        raise UnknownVersionError(game_id)
    return run_version(version, game_id)


@lru_cache(maxsize=256)
def engine_of(program: Program, options: Options) -> Engine:
    return Engine(program, options, OwnView)


class OwnView(Sight, frozen=True):
    def sample(self, rng: Random) -> AnyState:
        return self.samples(rng, 1)[0]

    def samples(self, rng: Random, count: int) -> list[AnyState]:
        program = program_of(self.game_ref)
        engine = engine_of(program, program.options(**self.game_options))
        return [*imagine(engine, self, rng, count)]
