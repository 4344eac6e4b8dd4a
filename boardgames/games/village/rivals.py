"""The rivals of Hearts and Minds: the animals of a staff college, who play it as an exercise."""

from dataclasses import replace
from functools import partial

from boardgames.core.game import Bot
from boardgames.core.ladder import Ladder, Lines, Occasion, Rival
from boardgames.games.village.bots.habits import forgetful, heedless
from boardgames.games.village.bots.levels import BOTS, unsearched
from boardgames.games.village.bots.styles import BLEND, HOLD
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.options import QUICK


def _occasion(event: events.VillageEvent, seat: int) -> Occasion | None:
    if isinstance(event, events.Captured | events.Exploded):
        return "gain" if isinstance(event, events.Captured) == (seat == BLUE) else "loss"
    is_won = isinstance(event, events.VillageChanged) and event.village.state == "won"
    return "twist" if is_won else None


_WREN = Rival(
    "wren",
    "Cadet Wren",
    "As Red, mine the road that she took last time. As Blue, park the Patrol in a village.",
    Bot(
        partial(forgetful, heedless, 0.75),
        "Forgets to give orders, never changes road, and walks into the Patrol.",
    ),
    Lines(
        hello=["I’ve read the manual twice! Which colour am I?"],
        gain=["Did I do that? I did that!", "That was on page nine!"],
        loss=["That wasn’t in the manual.", "But it was fine there last time!"],
        twist=["A whole village! Should I write that down?"],
        won=["I passed? Somebody tell the Sergeant!"],
        lost=["I think I left a piece somewhere. Again?"],
    ),
)
_BADGER = Rival(
    "badger",
    "Sergeant Badger",
    "Watch one trip, and you have seen them all. Be waiting on the second.",
    Bot(
        heedless,
        "Always the same road, and straight ahead whoever stands there.",
    ),
    Lines(
        hello=["One road, one plan, thirty years. Carry on."],
        gain=["By the book.", "That’s what drill is for."],
        loss=["No reason to change the route.", "Bad luck. Same way tomorrow."],
        twist=["One village settled. Eyes front."],
        won=["And that is why we don’t improvise."],
        lost=["You knew where I’d be. Who told you?"],
    ),
)
_HARE = Rival(
    "hare",
    "Lieutenant Hare",
    "As Blue, watch the road next to the Bomb Maker. As Red, mine the Patrol’s way home.",
    Bot(
        partial(forgetful, BOTS["strong:rush"].choose, 0.41),
        "Always in a hurry: takes the nearest road, and leaves a piece behind.",
    ),
    Lines(
        hello=["Orders in? Mine are. Were. Come on!"],
        gain=["First there wins!", "Too slow!"],
        loss=["I’d have seen that, if I had looked.", "Never mind, next, next!"],
        twist=["One village gone already? Good, I hate long games."],
        won=["Done, and in time for lunch."],
        lost=["I was ahead right up to the end."],
    ),
)
_TORTOISE = Rival(
    "tortoise",
    "Captain Tortoise",
    "He gives you time. As Blue, deliver at full speed; as Red, use the village he leaves alone.",
    Bot(
        partial(forgetful, partial(unsearched, HOLD), 0.16),
        "Sits on the Bomb Maker as Blue, and risks no agent as Red.",
    ),
    Lines(
        hello=["No hurry. I have brought sandwiches."],
        gain=["All things come to those who wait.", "I thought you might pass this way."],
        loss=["That comes of moving.", "Hm. I shall be more careful still."],
        twist=["A village has made up its mind. How sudden."],
        won=["Slowly, you see. Slowly."],
        lost=["Over already? I was about to begin."],
    ),
)
_FOX = Rival(
    "fox",
    "Major Fox",
    "She goes after whatever she sees. Show her one piece, and do the work with another.",
    Bot(partial(unsearched, BLEND), "Works out where you must be, and pounces on what she sees."),
    Lines(
        hello=["I do love a secret. Yours especially."],
        gain=["You left tracks.", "Just where I would have gone."],
        loss=["Oh, well hidden.", "A false trail! I am charmed."],
        twist=["One village down. Now it gets interesting."],
        won=["You have a habit, you know. I shan’t say which."],
        lost=["Outfoxed. I shall never hear the end of it."],
    ),
)
_OWL = Rival(
    "owl",
    "General Owl",
    "She expects sensible play. Vary your roads and your timing, even at the cost of a turn.",
    replace(BOTS["expert"], summary="Plays every plan out in her head. This is the Expert bot."),
    Lines(
        hello=["I have imagined twenty versions of you. Let us see which one came."],
        gain=["Eleven of the twenty did that.", "The map told me."],
        loss=["None of the twenty did that.", "Noted. It will not work twice."],
        twist=["A village decides. In the end they always do."],
        won=["A sound attempt. Read the reveal, and come again."],
        lost=["Top of the class. I have nothing left to teach you."],
    ),
)

RIVALS = Ladder(
    (_WREN, _BADGER, _HARE, _TORTOISE, _FOX, _OWL),
    "The Quick rules: about 30 turns, and no clock.",
    QUICK.options,
    _occasion,
    ratings={
        "rival:wren": 968,
        "rival:badger": 1056,
        "easy": 1102,
        "normal": 1200,
        "rival:hare": 1274,
        "strong": 1428,
        "rival:tortoise": 1456,
        "rival:fox": 1595,
        "rival:owl": 1723,
    },
)
