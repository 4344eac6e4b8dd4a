"""The rivals of Infinite Strategy: champions of the four starter decks."""

from dataclasses import replace
from functools import partial

from boardgames.core.game import Bot
from boardgames.core.ladder import Ladder, Lines, Occasion, Rival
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
    "Squire Tumble",
    "Wound a unit in melee, and it runs into your parting blows. Keep your own army together.",
    Bot(
        partial(choose, Habits(dawdles=0.35, flinches=0.9, boasts=1)),
        "Leaves units behind, and runs from the first scratch.",
    ),
    Lines(
        hello=["The knight is at lunch, so I’m in charge. Be gentle."],
        gain=["Sorry! Sorry. Was that allowed?", "I had my eyes shut!"],
        loss=["I was meant to bring that one back.", "Oh, I’ll be polishing for a month."],
        twist=["Running away is a manoeuvre!", "Mind the pointy ends!"],
        won=["I won? Don’t tell the knight, he’ll want it back."],
        lost=["I yield! I yielded some time ago, really."],
    ),
    _both("ember_crown"),
)
_KID = Rival(
    "kid",
    "The Cactus Kid",
    "Stand back and shoot as he comes. Put your toughest unit in front: he cannot resist it.",
    Bot(
        partial(choose, Habits(charges=0.5, boasts=1)),
        "Runs up close with his rifles, and picks on the toughest target.",
    ),
    Lines(
        hello=["This hexagon ain’t big enough for the both of us."],
        gain=["Another notch!", "Didn’t even aim."],
        loss=["Sun was in my eyes.", "Shootin’ from way over there ain’t polite."],
        twist=["Somebody’s yellow!", "Git back here!"],
        won=["Fastest thorn in the west."],
        lost=["Reckon rifles work from far off, too. Huh."],
    ),
    _both("dust_riders"),
)
_MOULDER = Rival(
    "moulder",
    "Baron Moulder",
    "His fast units arrive first, and alone. Gang up on them before the slow ones come.",
    Bot(
        partial(choose, Habits(charges=0.3)),
        "Sends everything straight at you, each at its own pace.",
    ),
    Lines(
        hello=["Do stay for dinner. We insist."],
        gain=["A new recruit.", "Fresh. How lovely."],
        loss=["He was dead already, you know.", "I shall have that one sewn up."],
        twist=["Leaving so soon?", "Nobody leaves in one piece."],
        won=["Welcome to the family."],
        lost=["Buried again. It is only ever for a while."],
    ),
    _both("grave_tide"),
)
_VEGA = Rival(
    "vega",
    "Commander Vega",
    "She goes round your front for frail, dear units. Use one as bait, with friends in range.",
    replace(BOTS["strong:raid"], summary="Flanks your line, and picks off what is frail and dear."),
    Lines(
        hello=["Scan complete. You have three weak points. Four."],
        gain=["Target down. Next.", "That one was expensive, I believe."],
        loss=["Within tolerance.", "Recalculating."],
        twist=["Contact broken. Tracking.", "A costly exit."],
        won=["Sector clear. Thank you for the data."],
        lost=["The weak point was bait. Logged, with respect."],
    ),
    _both("star_lancers"),
)
_CINDER = Rival(
    "cinder",
    "Old Cinder",
    "He sees one round ahead, not two. Keep out of reach until you can strike with everything.",
    replace(
        BOTS["expert"], summary="Plays each round out before he moves. This is the Expert bot."
    ),
    Lines(
        hello=["Four hundred years of challengers. Do try to be different."],
        gain=["I saw that a round ago.", "For the hoard."],
        loss=["A scale. I have others.", "Ah. You can count."],
        twist=["Turning one’s back is so seldom wise.", "That will leave a mark."],
        won=["Come again in a century. Or tomorrow."],
        lost=["Take the hoard. It was lumpy to sleep on."],
    ),
    _both("ember_crown"),
)

RIVALS = Ladder(
    (_TUMBLE, _KID, _MOULDER, _VEGA, _CINDER),
    "Last stand, with the rival’s deck for both of you.",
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
