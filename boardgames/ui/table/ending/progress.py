"""What a finished game does for its player's progress, and where it leads."""

from collections.abc import Callable
from functools import partial

from boardgames.core.campaign import campaign_of
from boardgames.core.ladder import ladder_of
from boardgames.core.language import cached_by_language, plural, tr, tr_stored
from boardgames.core.match import Match
from boardgames.core.text import prose
from boardgames.lab.progress.bouts import rival_among, rival_match
from boardgames.lab.progress.results import mission_of, result_of
from boardgames.lab.progress.standing import Standing
from boardgames.ui.table.ending.aftermath import Onward
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog

_STREAK_FROM = 3


def enter(app: App, match: Match, *, helped: bool) -> Callable[[], str]:
    """Keep its result. What it returns says what that has changed for the current player."""
    progress, results = app.progress, result_of(match, helped=helped)
    progress.refresh()
    player, before = progress.player, progress.held
    progress.enter(results)
    if player is None:
        return str
    was, now = (Standing(each, player, match.game) for each in (before, progress.held))
    return cached_by_language(1)(partial(_news, match, was, now))


def _news(match: Match, was: Standing, now: Standing) -> str:
    if len(now.outings) == len(was.outings):
        return ""
    news, rival = [], rival_among(match.game, match.seats)
    if len(now.armies) > len(was.armies):
        news.append(tr("Mission {number} is won.", number=_mission_number(match)))
    elif len(now.counted) == len(was.counted) and not mission_of(match):
        news.append(tr("This was practice, so your record stays as it was."))
    if rival and now.against(rival[1].bot_name)["won"] > was.against(rival[1].bot_name)["won"] == 0:
        news.append(tr("You have beaten {name}!", name=tr_stored(rival[1].name)))
    if len(now.ratings) > len(was.ratings):
        change = " → ".join(f"{each:.0f}" for each in (*was.ratings[-1:], now.ratings[-1]))
        news.append(tr("Rating: {rating}.", rating=change))
    if was.streaks[0] < now.streaks[0] >= _STREAK_FROM:
        news.append(plural("{n} win in a row.", "{n} wins in a row.", now.streaks[0]))
    return prose(*news)


def _mission_number(match: Match) -> int:
    campaign = campaign_of(match.game)
    assert campaign is not None
    return [each.id for each in campaign.missions].index(mission_of(match)) + 1


def onward(app: App, match: Match, play: Callable[[Match], None]) -> Onward | None:
    """In place of a rematch."""
    assert match.outcome is not None
    game, winners = match.game, match.outcome.winners
    if (campaign := campaign_of(game)) and mission_of(match):
        if 0 not in winners:
            again = Match(game, match.first_options.as_dict(), match.seats)
            return Onward(
                tr("Try again"),
                "replay",
                tr("The same mission, with new dice"),
                partial(play, again),
            )
        if _mission_number(match) == len(campaign.missions):
            ending = Dialog(
                app,
                campaign.title,
                campaign.epilogue,
                [Choice(tr("The end"), app.switch, "cup", "primary")],
            )
            return Onward(tr("Epilogue"), "story", tr("How it all ends"), partial(app.push, ending))
    found, ladder = rival_among(game, match.seats), ladder_of(game)
    if not (found and ladder and app.progress.is_on and len(match.seats) == 2):
        return None
    own, later = 1 - found[0], ladder.rivals[ladder.rivals.index(found[1]) + 1 :]
    if not later or own not in winners or match.seats[own].bot:
        return None
    following = rival_match(game, ladder, later[0], match.seats[own].name, found[0])
    return Onward(
        tr("Next rival"),
        "next",
        tr("Face {name}", name=tr_stored(later[0].name)),
        partial(play, following),
    )
