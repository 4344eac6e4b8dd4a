"""The next thing for a player to do in a game."""

from typing import Literal, NamedTuple

from boardgames.core.campaign import campaign_of
from boardgames.core.ladder import ladder_of
from boardgames.core.language import later, tr, tr_stored
from boardgames.core.text import listing
from boardgames.lab.progress.standing import Standing
from boardgames.storage.user import challenges

Kind = Literal["lesson", "rivals", "challenges", "campaign", "daily"]
_TRACKS = {
    "rivals": later("rivals", context="things to do"),
    "challenges": later("challenges", context="things to do"),
    "campaign": later("campaign", context="things to do"),
}


class Task(NamedTuple):
    kind: Kind
    place: int  # among its kind
    name: str
    text: str
    sprite: str


def tracks(standing: Standing) -> dict[Kind, list[tuple[Task, bool]]]:
    """All that there is to do, and whether each is done."""
    game, found = standing.game, dict[Kind, list[tuple[Task, bool]]]()
    if ladder := ladder_of(game):
        found["rivals"] = [
            (
                Task(
                    "rivals",
                    n,
                    rival.name,
                    tr("Beat {rival}", rival=tr_stored(rival.name)),
                    f"rivals/{rival.id}",
                ),
                standing.against(rival.bot_name)["won"] > 0,
            )
            for n, rival in enumerate(ladder.rivals)
        ]
    if stock := challenges.stock(game.id):
        found["challenges"] = [
            (
                Task(
                    "challenges",
                    n,
                    each.name,
                    tr("Solve “{challenge}”", challenge=tr_stored(each.name)),
                    "icons/puzzle",
                ),
                standing.stars(each.key) > 0,
            )
            for n, each in enumerate(stock)
        ]
    if campaign := campaign_of(game):
        won = standing.armies
        found["campaign"] = [
            (
                Task(
                    "campaign",
                    n,
                    each.title,
                    tr("Mission {number}: {title}", number=n + 1, title=tr_stored(each.title)),
                    "icons/flag",
                ),
                each.id in won,
            )
            for n, each in enumerate(campaign.missions)
        ]
    return found


def next_task(standing: Standing) -> Task:
    """The lesson; then the track that lags furthest, so that they take turns; then the daily."""
    game, everything = standing.game, list(tracks(standing).values())
    has_begun = standing.outings or any(done for track in everything for _, done in track)
    if "lesson" in game.parts and not (game.id in standing.player.lessons or has_begun):
        return Task("lesson", 0, "", tr("Take the lesson"), "icons/hint")
    everything.sort(key=lambda track: sum(done for _, done in track) / len(track))
    left = (task for track in everything for task, done in track if not done)
    return next(left, Task("daily", 0, "", tr("Today’s challenge"), "icons/calendar"))


def in_short(standing: Standing) -> str:
    done = [is_done for track in tracks(standing).values() for _, is_done in track]
    if not (any(done) or standing.ratings):
        return (
            tr("Then {tracks}", tracks=listing(_TRACKS[kind] for kind in tracks(standing)))
            if next_task(standing).kind == "lesson"
            else tr("Your next step")
        )
    if not standing.ratings:
        return tr("{done} of {all} done", done=sum(done), all=len(done))
    return tr(
        "{done} of {all} done · rating {rating:.0f}",
        done=sum(done),
        all=len(done),
        rating=standing.ratings[-1],
    )
