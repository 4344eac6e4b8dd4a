"""RED's rivals: programs that live in the network."""

from dataclasses import replace
from functools import partial

from boardgames.core.game import Bot
from boardgames.core.ladder import Ladder, Lines, Occasion, Rival
from boardgames.games.red.bots.evaluation import judge
from boardgames.games.red.bots.habits import Habits, choose
from boardgames.games.red.bots.levels import BOTS, look_ahead
from boardgames.games.red.bots.search import Method
from boardgames.games.red.bots.styles import Style
from boardgames.games.red.rules.events import Captured, Infected, RedEvent


def _occasion(event: RedEvent, seat: int) -> Occasion | None:
    if isinstance(event, Captured):
        return "gain" if event.by_seat == seat else "loss"
    return "twist" if isinstance(event, Infected) else None


_PING = Rival(
    "ping",
    "Ping",
    "Make your captures far apart. It trails after you, and never picks its own ground.",
    Bot(
        partial(choose, Habits(4, Style(advance=1))),
        "Answers right beside the last throw, wherever that was.",
    ),
    Lines(
        hello=["Ping! Are you there? I’ll go wherever you go."],
        gain=["Got one! Was it one I needed?", "Packet received!", "Ooh. It just came off."],
        loss=["Request timed out.", "I was using that one. I think.", "One packet lost."],
        twist=["It’s gone all red. Is that bad?", "Something big just pinged me back."],
        won=["I reached the other side! Which side was I meant to reach?"],
        lost=["Host unreachable. That was fun, though!"],
    ),
)
_DASH = Rival(
    "dash",
    "Dash",
    "It stakes any stone for one on its path. Lay your own path through the stones it risks.",
    Bot(
        partial(choose, Habits(18, Style(advance=1))),
        "Digs at its own path, and never looks at what it stakes.",
    ),
    Lines(
        hello=["Shortest route, top speed, no checksums. Go!"],
        gain=["One hop nearer!", "Out of my lane!", "Faster, faster!"],
        loss=["Didn’t need it. Probably.", "No time to look back!", "Was that on your path?"],
        twist=["Red light? I don’t stop for those.", "Who put that in my lane?"],
        won=["Delivered! Were you going somewhere too?"],
        lost=["You had a path as well? Since when?"],
    ),
)
_FIREWALL = Rival(
    "firewall",
    "Firewall",
    "Keep two ways open to each side. It spends its throws on your ends, not on its own path.",
    Bot(
        partial(choose, Habits(26, Style(hinder=1.2, shelter=0.5), care=1)),
        "Goes for the end stones of your path before its own.",
    ),
    Lines(
        hello=["All ports are closed. State your business."],
        gain=["Blocked.", "Connection refused.", "That route is now closed."],
        loss=["That was not on my list.", "A breach. Logging it.", "Who opened that port?"],
        twist=["An intruder, and it is not even you.", "Quarantine that sector."],
        won=["Access denied. Have a secure day."],
        lost=["You came in by a port that I was not watching."],
    ),
)
_GLITCH = Rival(
    "glitch",
    "Glitch",
    "It thinks one throw ahead, and wastes some on RED. Keep your path away from the core.",
    Bot(
        partial(look_ahead, Method(judge, widths=(4,), replies=1), Style(feed_red=0.3)),
        "Knows the odds, but loves to play where RED might spread.",
    ),
    Lines(
        hello=["Let’s play near the core. It’s w-w-warmer there."],
        gain=["Oops. Deleted.", "That stone never existed.", "Not a bug. A feature."],
        loss=["Ow. Ow. Ow. Ow.", "I’ll restore that from a b-backup.", "Rude."],
        twist=["Yes! Grow, little one!", "Isn’t it p-p-pretty?"],
        won=["I won? I was only trying to break things."],
        lost=["P-patched. I’ll be back in the next version."],
    ),
)
_ORACLE = Rival(
    "oracle",
    "The Oracle",
    "Offer only pairs in which your own stone costs you nothing, and let the dice do the rest.",
    replace(BOTS["expert"], summary="Takes no throw that can hurt it. This is the Expert bot."),
    Lines(
        hello=["I have played this game many times. Show me one that I have not."],
        gain=["As the odds foretold.", "That stone was always mine.", "One branch fewer."],
        loss=["I had allowed for that.", "A fair throw. Go on.", "So we take the longer way."],
        twist=["The old one stirs. Neither of us wants that.", "RED keeps its own accounts."],
        won=["Look at the review. The game turned earlier than you think."],
        lost=["That line was not in my tables. The network is yours."],
    ),
)

RIVALS = Ladder(
    (_PING, _DASH, _FIREWALL, _GLITCH, _ORACLE),
    "The standard rules.",
    {},
    _occasion,
    ratings={
        "rival:ping": 895,
        "rival:dash": 963,
        "easy": 1020,
        "rival:firewall": 1065,
        "rival:glitch": 1184,
        "normal": 1200,
        "strong": 1317,
        "rival:oracle": 1325,
    },
)
