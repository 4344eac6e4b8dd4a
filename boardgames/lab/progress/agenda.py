"""The next thing for a player to do in a game."""

from typing import Literal, NamedTuple

from boardgames.core.campaign import campaign_of
from boardgames.core.ladder import ladder_of
from boardgames.core.text import listing
from boardgames.lab.progress.standing import Standing
from boardgames.storage.user import challenges

Kind = Literal["lesson", "rivals", "challenges", "campaign", "daily"]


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
                Task("rivals", n, rival.name, f"Beat {rival.name}", f"rivals/{rival.id}"),
                standing.against(rival.bot_name)["won"] > 0,
            )
            for n, rival in enumerate(ladder.rivals)
        ]
    if stock := challenges.stock(game.id):
        found["challenges"] = [
            (
                Task("challenges", n, each.name, f"Solve “{each.name}”", "icons/puzzle"),
                standing.stars(each.key) > 0,
            )
            for n, each in enumerate(stock)
        ]
    if campaign := campaign_of(game):
        won = standing.armies
        found["campaign"] = [
            (
                Task("campaign", n, each.title, f"Mission {n + 1}: {each.title}", "icons/flag"),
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
        return Task("lesson", 0, "", "Take the lesson", "icons/hint")
    everything.sort(key=lambda track: sum(done for _, done in track) / len(track))
    left = (task for track in everything for task, done in track if not done)
    return next(left, Task("daily", 0, "", "Today’s challenge", "icons/calendar"))


def in_short(standing: Standing) -> str:
    done = [is_done for track in tracks(standing).values() for _, is_done in track]
    if not (any(done) or standing.ratings):
        return (
            f"Then {listing(tracks(standing))}"
            if next_task(standing).kind == "lesson"
            else "Your next step"
        )
    return f"{sum(done)} of {len(done)} done" + (
        f" · rating {standing.ratings[-1]:.0f}" if standing.ratings else ""
    )
