"""What a finished game does for its player's progress, and where it leads."""

from collections.abc import Callable
from functools import partial

from boardgames.core.campaign import campaign_of
from boardgames.core.ladder import ladder_of
from boardgames.core.match import Match
from boardgames.lab.progress.bouts import rival_among, rival_match
from boardgames.lab.progress.results import mission_of, result_of
from boardgames.lab.progress.standing import Standing
from boardgames.ui.table.ending.aftermath import Onward
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog

_STREAK_FROM = 3


def enter(app: App, match: Match, *, helped: bool) -> str:
    """Keep its result, and say what that has changed for the current player."""
    progress, results = app.progress, result_of(match, helped=helped)
    progress.refresh()
    player, before = progress.player, progress.held
    progress.enter(results)
    if player is None:
        return ""
    was, now = (Standing(each, player, match.game) for each in (before, progress.held))
    if len(now.outings) == len(was.outings):
        return ""
    news, rival = [], rival_among(match.game, match.seats)
    if len(now.armies) > len(was.armies):
        news.append(f"Mission {_mission_number(match)} is won.")
    elif len(now.counted) == len(was.counted) and not mission_of(match):
        news.append("This was practice, so your record stays as it was.")
    if rival and now.against(rival[1].bot_name)["won"] > was.against(rival[1].bot_name)["won"] == 0:
        news.append(f"You have beaten {rival[1].name}!")
    if len(now.ratings) > len(was.ratings):
        old = f"{was.ratings[-1]:.0f} → " if was.ratings else ""
        news.append(f"Rating: {old}{now.ratings[-1]:.0f}.")
    if was.streaks[0] < now.streaks[0] >= _STREAK_FROM:
        news.append(f"{now.streaks[0]} wins in a row.")
    return "  ".join(news)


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
                "Try again", "replay", "The same mission, with new dice", partial(play, again)
            )
        if _mission_number(match) == len(campaign.missions):
            ending = Dialog(
                app,
                campaign.title,
                campaign.epilogue,
                [Choice("The end", app.switch, "cup", "primary")],
            )
            return Onward("Epilogue", "story", "How it all ends", partial(app.push, ending))
    found, ladder = rival_among(game, match.seats), ladder_of(game)
    if not (found and ladder and app.progress.is_on and len(match.seats) == 2):
        return None
    own, later = 1 - found[0], ladder.rivals[ladder.rivals.index(found[1]) + 1 :]
    if not later or own not in winners or match.seats[own].bot:
        return None
    following = rival_match(game, ladder, later[0], match.seats[own].name, found[0])
    return Onward("Next rival", "next", f"Face {later[0].name}", partial(play, following))
