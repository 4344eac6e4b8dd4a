"""RED's rivals: programs that live in the network."""

from dataclasses import replace
from functools import partial

from boardgames.core.game import Bot
from boardgames.core.ladder import Ladder, Lines, Occasion, Rival
from boardgames.core.language import later, stored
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
    stored("Ping"),
    later("Make your captures far apart. It trails after you, and never picks its own ground."),
    Bot(
        partial(choose, Habits(4, Style(advance=1))),
        later("Answers right beside the last throw, wherever that was."),
    ),
    Lines(
        hello=[later("Ping! Are you there? I’ll go wherever you go.")],
        gain=[
            later("Got one! Was it one I needed?"),
            later("Packet received!"),
            later("Ooh. It just came off."),
        ],
        loss=[
            later("Request timed out."),
            later("I was using that one. I think."),
            later("One packet lost."),
        ],
        twist=[
            later("It’s gone all red. Is that bad?"),
            later("Something big just pinged me back."),
        ],
        won=[later("I reached the other side! Which side was I meant to reach?")],
        lost=[later("Host unreachable. That was fun, though!")],
    ),
)
_DASH = Rival(
    "dash",
    stored("Dash"),
    later(
        "It stakes any stone for one on its path. Lay your own path through the stones it risks."
    ),
    Bot(
        partial(choose, Habits(18, Style(advance=1))),
        later("Digs at its own path, and never looks at what it stakes."),
    ),
    Lines(
        hello=[later("Shortest route, top speed, no checksums. Go!")],
        gain=[later("One hop nearer!"), later("Out of my lane!"), later("Faster, faster!")],
        loss=[
            later("Didn’t need it. Probably."),
            later("No time to look back!"),
            later("Was that on your path?"),
        ],
        twist=[later("Red light? I don’t stop for those."), later("Who put that in my lane?")],
        won=[later("Delivered! Were you going somewhere too?")],
        lost=[later("You had a path as well? Since when?")],
    ),
)
_FIREWALL = Rival(
    "firewall",
    stored("Firewall"),
    later(
        "Keep two ways open to each side. It spends its throws on your ends, not on its own path."
    ),
    Bot(
        partial(choose, Habits(26, Style(hinder=1.2, shelter=0.5), care=1)),
        later("Goes for the end stones of your path before its own."),
    ),
    Lines(
        hello=[later("All ports are closed. State your business.")],
        gain=[
            later("Blocked.", context="red rival"),
            later("Connection refused."),
            later("That route is now closed."),
        ],
        loss=[
            later("That was not on my list."),
            later("A breach. Logging it."),
            later("Who opened that port?"),
        ],
        twist=[later("An intruder, and it is not even you."), later("Quarantine that sector.")],
        won=[later("Access denied. Have a secure day.")],
        lost=[later("You came in by a port that I was not watching.")],
    ),
)
_GLITCH = Rival(
    "glitch",
    stored("Glitch"),
    later("It thinks one throw ahead, and wastes some on RED. Keep your path away from the core."),
    Bot(
        partial(look_ahead, Method(judge, widths=(4,), replies=1), Style(feed_red=0.3)),
        later("Knows the odds, but loves to play where RED might spread."),
    ),
    Lines(
        hello=[later("Let’s play near the core. It’s w-w-warmer there.")],
        gain=[
            later("Oops. Deleted."),
            later("That stone never existed."),
            later("Not a bug. A feature."),
        ],
        loss=[
            later("Ow. Ow. Ow. Ow."),
            later("I’ll restore that from a b-backup."),
            later("Rude.", context="red rival"),
        ],
        twist=[later("Yes! Grow, little one!"), later("Isn’t it p-p-pretty?")],
        won=[later("I won? I was only trying to break things.")],
        lost=[later("P-patched. I’ll be back in the next version.")],
    ),
)
_ORACLE = Rival(
    "oracle",
    stored("The Oracle"),
    later(
        "Offer only pairs in which your own stone costs you nothing, and let the dice do the rest."
    ),
    replace(
        BOTS["expert"], summary=later("Takes no throw that can hurt it. This is the Expert bot.")
    ),
    Lines(
        hello=[later("I have played this game many times. Show me one that I have not.")],
        gain=[
            later("As the odds foretold."),
            later("That stone was always mine."),
            later("One branch fewer."),
        ],
        loss=[
            later("I had allowed for that."),
            later("A fair throw. Go on."),
            later("So we take the longer way."),
        ],
        twist=[
            later("The old one stirs. Neither of us wants that."),
            later("RED keeps its own accounts."),
        ],
        won=[later("Look at the review. The game turned earlier than you think.")],
        lost=[later("That line was not in my tables. The network is yours.")],
    ),
)

RIVALS = Ladder(
    (_PING, _DASH, _FIREWALL, _GLITCH, _ORACLE),
    later("The standard rules."),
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
