"""Who has solved and beaten what, from the files of progress that a class has handed in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from boardgames.core.errors import OptionError
from boardgames.core.facts import Facts
from boardgames.core.game import FindGame
from boardgames.core.language import later, plural, said, tr, tr_stored
from boardgames.core.text import clean, labelled, listing, noted, series
from boardgames.lab.progress.agenda import tracks
from boardgames.lab.progress.standing import Standing, handed_in
from boardgames.lab.reports.figures import Notes, Part
from boardgames.storage.user.challenges import title_of
from boardgames.storage.user.progress import Effort, Player, Progress

_HEADS = (
    later("Player", context="lab"),
    later("Game", context="lab"),
    later("Challenges solved"),
    later("Stars", context="lab"),
    later("Rivals beaten"),
    later("Missions won"),
    later("Rating", context="a player’s strength"),
)


class _Row(NamedTuple):
    game: str
    title: str
    efforts: Sequence[Effort]
    rivals: Sequence[str]
    missions: Sequence[str]
    rating: int | None

    @property
    def solved(self) -> list[Effort]:
        return [each for each in self.efforts if each.stars]


class Achievements:
    """Files that name the same player are put together, so a second copy counts once."""

    def __init__(self, find_game: FindGame) -> None:
        self._find_game = find_game
        self._players: dict[str, tuple[Player, Progress]] = {}

    def __len__(self) -> int:
        return len(self._players)

    def add(self, progress: Progress) -> None:
        for player in progress.players:
            old, held = self._players.get(player.name.casefold(), (player, Progress()))
            better = {k: e for k, e in old.challenges.items() if e.stars}
            efforts = old.challenges | player.challenges | better
            whole = Player(clean(old.name), max(old.claims_until, player.claims_until), (), efforts)
            results = handed_in(progress, player).results | held.results
            self._players[player.name.casefold()] = (
                whole,
                Progress(players=(whole,), results=results),
            )

    def _rows(self, player: Player, progress: Progress) -> Iterator[_Row]:
        tried = {each.game for each in player.challenges.values()}
        for game_id in sorted(tried | {each.game for each in progress.results.values()}):
            with suppress(OptionError):  # of a game that this app lacks
                game = self._find_game(game_id)
                standing = Standing(progress, player, game)
                done = {
                    kind: [t.name for t, is_done in track if is_done]
                    for kind, track in tracks(standing).items()
                }
                yield _Row(
                    game.id,
                    said(game.title),
                    [each for each in player.challenges.values() if each.game == game_id],
                    done.get("rivals", []),
                    done.get("campaign", []),
                    round(standing.ratings[-1]) if standing.ratings else None,
                )

    def by_player(self) -> dict[str, list[_Row]]:
        return {p.name: list(self._rows(p, held)) for _, (p, held) in sorted(self._players.items())}


def _stars(stars: int) -> str:
    return plural("{n:,} star", "{n:,} stars", stars)


def lines_of(rows: Sequence[_Row]) -> Iterator[str]:
    """For one player's own page."""
    for row in rows:
        for each in row.efforts:
            how = _stars(each.stars) if each.stars else tr("not solved yet")
            slips = plural("{n:,} wrong move", "{n:,} wrong moves", each.slips)
            yield clean(labelled(f"{row.title} · {title_of(each.name)}", series([how, slips])))
        for what, names in ((tr("Rivals beaten"), row.rivals), (tr("Missions won"), row.missions)):
            yield from [labelled(f"{row.title} · {what}", listing(map(tr_stored, names)))] * bool(
                names
            )


def part_of(players: dict[str, list[_Row]]) -> Part:
    table, solvers = [], defaultdict[str, list[str]](list)
    for name, rows in players.items():
        for row in rows:
            counts = (
                len(row.solved),
                sum(e.stars for e in row.solved),
                len(row.rivals),
                len(row.missions),
            )
            table.append((name, row.title, *map(str, counts), str(row.rating or "")))
            for each in row.efforts:
                how = _stars(each.stars) if each.stars else tr("tried", context="a challenge")
                solvers[clean(f"{row.title} · {title_of(each.name)}")].append(noted(name, how))
    lines = [
        labelled(
            f"{name} · {game}",
            series(
                f"{said(head).lower()} {cell}"
                for head, cell in zip(_HEADS[2:], cells, strict=True)
                if cell
            ),
        )
        for name, game, *cells in table
    ]
    about = tr("As each player’s own file tells it. Nothing stops a player from editing that file.")
    by_challenge = [
        labelled(challenge, listing(names)) for challenge, names in sorted(solvers.items())
    ]
    blocks = [
        Notes(tr("Players", context="lab"), about, lines, [_HEADS, *table]),
        Notes(tr("Challenges", context="lab"), "", by_challenge),
    ]
    return Part(tr("Who solved what"), [each for each in blocks if each.lines])


def facts_of(players: dict[str, list[_Row]]) -> list[Facts]:
    return [
        {
            "name": name,
            "game": row.game,
            "challenges": [
                {"name": e.name, "stars": e.stars, "slips": e.slips} for e in row.efforts
            ],
            "rivals": row.rivals,
            "missions": row.missions,
            "rating": row.rating,
        }
        for name, rows in players.items()
        for row in rows
    ]
