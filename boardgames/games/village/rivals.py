"""The rivals of Hearts and Minds: the animals of a staff college, who play it as an exercise."""

from dataclasses import replace
from functools import partial

from boardgames.core.game import Bot
from boardgames.core.ladder import Ladder, Lines, Occasion, Rival
from boardgames.core.language import later, stored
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
    stored("Cadet Wren"),
    later("As Red, mine the road that she took last time. As Blue, park the Patrol in a village."),
    Bot(
        partial(forgetful, heedless, 0.75),
        later("Forgets to give orders, never changes road, and walks into the Patrol."),
    ),
    Lines(
        hello=[later("I’ve read the manual twice! Which colour am I?")],
        gain=[later("Did I do that? I did that!"), later("That was on page nine!")],
        loss=[later("That wasn’t in the manual."), later("But it was fine there last time!")],
        twist=[later("A whole village! Should I write that down?")],
        won=[later("I passed? Somebody tell the Sergeant!")],
        lost=[later("I think I left a piece somewhere. Again?")],
    ),
)
_BADGER = Rival(
    "badger",
    stored("Sergeant Badger"),
    later("Watch one trip, and you have seen them all. Be waiting on the second."),
    Bot(
        heedless,
        later("Always the same road, and straight ahead whoever stands there."),
    ),
    Lines(
        hello=[later("One road, one plan, thirty years. Carry on.")],
        gain=[later("By the book."), later("That’s what drill is for.")],
        loss=[later("No reason to change the route."), later("Bad luck. Same way tomorrow.")],
        twist=[later("One village settled. Eyes front.")],
        won=[later("And that is why we don’t improvise.")],
        lost=[later("You knew where I’d be. Who told you?")],
    ),
)
_HARE = Rival(
    "hare",
    stored("Lieutenant Hare"),
    later("As Blue, watch the road next to the Bomb Maker. As Red, mine the Patrol’s way home."),
    Bot(
        partial(forgetful, BOTS["strong:rush"].choose, 0.41),
        later("Always in a hurry: takes the nearest road, and leaves a piece behind."),
    ),
    Lines(
        hello=[later("Orders in? Mine are. Were. Come on!")],
        gain=[later("First there wins!"), later("Too slow!")],
        loss=[later("I’d have seen that, if I had looked."), later("Never mind, next, next!")],
        twist=[later("One village gone already? Good, I hate long games.")],
        won=[later("Done, and in time for lunch.")],
        lost=[later("I was ahead right up to the end.")],
    ),
)
_TORTOISE = Rival(
    "tortoise",
    stored("Captain Tortoise"),
    later(
        "He gives you time. As Blue, deliver at full speed; as Red, use the village he leaves "
        "alone."
    ),
    Bot(
        partial(forgetful, partial(unsearched, HOLD), 0.16),
        later("Sits on the Bomb Maker as Blue, and risks no agent as Red."),
    ),
    Lines(
        hello=[later("No hurry. I have brought sandwiches.")],
        gain=[
            later("All things come to those who wait."),
            later("I thought you might pass this way."),
        ],
        loss=[later("That comes of moving."), later("Hm. I shall be more careful still.")],
        twist=[later("A village has made up its mind. How sudden.")],
        won=[later("Slowly, you see. Slowly.")],
        lost=[later("Over already? I was about to begin.")],
    ),
)
_FOX = Rival(
    "fox",
    stored("Major Fox"),
    later("She goes after whatever she sees. Show her one piece, and do the work with another."),
    Bot(
        partial(unsearched, BLEND),
        later("Works out where you must be, and pounces on what she sees."),
    ),
    Lines(
        hello=[later("I do love a secret. Yours especially.")],
        gain=[later("You left tracks."), later("Just where I would have gone.")],
        loss=[later("Oh, well hidden."), later("A false trail! I am charmed.")],
        twist=[later("One village down. Now it gets interesting.")],
        won=[later("You have a habit, you know. I shan’t say which.")],
        lost=[later("Outfoxed. I shall never hear the end of it.")],
    ),
)
_OWL = Rival(
    "owl",
    stored("General Owl"),
    later(
        "She expects sensible play. Vary your roads and your timing, even at the cost of a turn."
    ),
    replace(
        BOTS["expert"], summary=later("Plays every plan out in her head. This is the Expert bot.")
    ),
    Lines(
        hello=[later("I have imagined twenty versions of you. Let us see which one came.")],
        gain=[later("Eleven of the twenty did that."), later("The map told me.")],
        loss=[later("None of the twenty did that."), later("Noted. It will not work twice.")],
        twist=[later("A village decides. In the end they always do.")],
        won=[later("A sound attempt. Read the reveal, and come again.")],
        lost=[later("Top of the class. I have nothing left to teach you.")],
    ),
)

RIVALS = Ladder(
    (_WREN, _BADGER, _HARE, _TORTOISE, _FOX, _OWL),
    later("The Quick rules: about 30 turns, and no clock."),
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
