"""The rivals of Infinite Strategy: champions of the four starter decks."""

from dataclasses import replace
from functools import partial

from boardgames.core.game import Bot
from boardgames.core.ladder import Ladder, Lines, Occasion, Rival
from boardgames.core.language import later, stored
from boardgames.games.infinite.bots.habits import Habits, choose
from boardgames.games.infinite.bots.levels import BOTS
from boardgames.games.infinite.rules import events


def _occasion(event: events.InfiniteEvent, seat: int) -> Occasion | None:
    if type(event) is events.Defeated:
        return "gain" if event.by_seat == seat else "loss"
    return "twist" if isinstance(event, events.BrokeAway) else None


def _both(deck: str) -> dict[str, object]:
    return {"decks": f"{deck},{deck}"}


_TUMBLE = Rival(
    "tumble",
    stored("Squire Tumble"),
    later(
        "Wound a unit in melee, and it runs into your parting blows. Keep your own army together."
    ),
    Bot(
        partial(choose, Habits(dawdles=0.35, flinches=0.9, boasts=1)),
        later("Leaves units behind, and runs from the first scratch."),
    ),
    Lines(
        hello=[later("The knight is at lunch, so I’m in charge. Be gentle.")],
        gain=[later("Sorry! Sorry. Was that allowed?"), later("I had my eyes shut!")],
        loss=[
            later("I was meant to bring that one back."),
            later("Oh, I’ll be polishing for a month."),
        ],
        twist=[later("Running away is a manoeuvre!"), later("Mind the pointy ends!")],
        won=[later("I won? Don’t tell the knight, he’ll want it back.")],
        lost=[later("I yield! I yielded some time ago, really.")],
    ),
    _both("ember_crown"),
)
_KID = Rival(
    "kid",
    stored("The Cactus Kid"),
    later(
        "Stand back and shoot as he comes. Put your toughest unit in front: he cannot resist it."
    ),
    Bot(
        partial(choose, Habits(charges=0.5, boasts=1)),
        later("Runs up close with his rifles, and picks on the toughest target."),
    ),
    Lines(
        hello=[later("This hexagon ain’t big enough for the both of us.")],
        gain=[later("Another notch!"), later("Didn’t even aim.")],
        loss=[later("Sun was in my eyes."), later("Shootin’ from way over there ain’t polite.")],
        twist=[later("Somebody’s yellow!"), later("Git back here!")],
        won=[later("Fastest thorn in the west.")],
        lost=[later("Reckon rifles work from far off, too. Huh.")],
    ),
    _both("dust_riders"),
)
_MOULDER = Rival(
    "moulder",
    stored("Baron Moulder"),
    later("His fast units arrive first, and alone. Gang up on them before the slow ones come."),
    Bot(
        partial(choose, Habits(charges=0.3)),
        later("Sends everything straight at you, each at its own pace."),
    ),
    Lines(
        hello=[later("Do stay for dinner. We insist.")],
        gain=[later("A new recruit."), later("Fresh. How lovely.")],
        loss=[later("He was dead already, you know."), later("I shall have that one sewn up.")],
        twist=[later("Leaving so soon?"), later("Nobody leaves in one piece.")],
        won=[later("Welcome to the family.")],
        lost=[later("Buried again. It is only ever for a while.")],
    ),
    _both("grave_tide"),
)
_VEGA = Rival(
    "vega",
    stored("Commander Vega"),
    later(
        "She goes round your front for frail, dear units. Use one as bait, with friends in range."
    ),
    replace(
        BOTS["strong:raid"],
        summary=later("Flanks your line, and picks off what is frail and dear."),
    ),
    Lines(
        hello=[later("Scan complete. You have three weak points. Four.")],
        gain=[later("Target down. Next."), later("That one was expensive, I believe.")],
        loss=[later("Within tolerance."), later("Recalculating.")],
        twist=[later("Contact broken. Tracking."), later("A costly exit.")],
        won=[later("Sector clear. Thank you for the data.")],
        lost=[later("The weak point was bait. Logged, with respect.")],
    ),
    _both("star_lancers"),
)
_CINDER = Rival(
    "cinder",
    stored("Old Cinder"),
    later(
        "He sees one round ahead, not two. Keep out of reach until you can strike with everything."
    ),
    replace(
        BOTS["expert"],
        summary=later("Plays each round out before he moves. This is the Expert bot."),
    ),
    Lines(
        hello=[later("Four hundred years of challengers. Do try to be different.")],
        gain=[later("I saw that a round ago."), later("For the hoard.")],
        loss=[later("A scale. I have others."), later("Ah. You can count.")],
        twist=[later("Turning one’s back is so seldom wise."), later("That will leave a mark.")],
        won=[later("Come again in a century. Or tomorrow.")],
        lost=[later("Take the hoard. It was lumpy to sleep on.")],
    ),
    _both("ember_crown"),
)

RIVALS = Ladder(
    (_TUMBLE, _KID, _MOULDER, _VEGA, _CINDER),
    later("Last stand, with the rival’s deck for both of you."),
    {"scenario": "last_stand"},
    _occasion,
    ratings={
        "rival:tumble": 967,
        "easy": 1081,
        "rival:kid": 1086,
        "rival:moulder": 1170,
        "normal": 1200,
        "rival:vega": 1321,
        "strong": 1326,
        "rival:cinder": 1381,
    },
)
