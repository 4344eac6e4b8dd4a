"""The guided first games of Hearts and Minds: one as Blue, and one as Red."""

from boardgames.core.language import later
from boardgames.games.village.rules.board import RED
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.scene.controls import RUN, SUBMIT, place_id
from boardgames.games.village.text.names import title
from boardgames.ui.lessons.plan import Click, Lesson, Step


def _send(piece: str, place: str, *, repeat: bool = False) -> list[Click]:
    return [
        Click(
            f"card:{piece}",
            later("Click {piece}", context="village", piece=THE[piece]),
            also=[f"counter:{piece}"],
        ),
        *[Click("mode:repeat", later("Click Repeat"))] * repeat,
        Click(place_id(place), later("Click {place} on the map", place=title(place))),
    ]


def _submit(coachs_orders: str) -> Click:
    return Click(SUBMIT, later("Click Submit"), [coachs_orders])


def _run(*coachs_orders: str) -> Click:
    """With the coach's orders for exactly the turns up to the next stop."""
    return Click(RUN, later("Click Run"), coachs_orders)


_QUICKER = {"turn_seconds": 0, "load_turns": 0, "deliver_turns": 0, "plant_turns": 0}

_AS_BLUE = Lesson(
    name=later("Blue", context="village"),
    about=later("Blue wins the villages over with talks and aid."),
    options=_QUICKER | {"sentiment_gain": 60, "engage_turns": 1},
    opening=["maker east"],
    steps=(
        Step(
            later("Welcome to Hearts and Minds"),
            later(
                "You are Blue, and must win over both villages: first talks, then aid. In this "
                "lesson one delivery wins a village, jobs are quicker, and there is no clock."
            ),
            shows=[place_id("west"), place_id("east")],
        ),
        Step(
            later("Give an order"),
            later(
                "Your Patrol does the talking. Pick it, then pick a village. It will drive there, "
                "one place a turn, and engage the elders when it arrives."
            ),
            _send("patrol", "west"),
        ),
        Step(
            later("Send the aid"),
            later(
                "Send the Convoy to the same village. It loads first, and delivers once the talks "
                "are over. The map shows its way, its turns and the fuel that will be left."
            ),
            _send("convoy", "west"),
        ),
        Step(
            later("Choose the road"),
            later(
                "Red mines the roads that you use most. Where another way is as short, you can "
                "take it."
            ),
            [Click("via:river", later("Click “This way”"))],
        ),
        Step(
            later("Both sides at once"),
            later(
                "Coach plays Red, and gives orders in secret too. Submit plays one turn, in which "
                "all orders happen together. Red sees your vehicles, but you cannot see Red’s "
                "agents."
            ),
            [_submit("financier:withdraw smuggler:fetch")],
        ),
        Step(
            later("Run until something happens"),
            later(
                "Your pieces know what to do, so let the turns play themselves. Run stops as soon "
                "as you have something to decide."
            ),
            [
                _run(
                    "financier:market smuggler:ridge",
                    "financier:east smuggler:east",
                    "financier:pay",
                )
            ],
        ),
        Step(
            later("The talks are over"),
            later(
                "Run has stopped because the Patrol is free: it glows. Send it on to the other "
                "village, while the Convoy delivers."
            ),
            [*_send("patrol", "east"), _run("financier:market smuggler:supply")],
        ),
        Step(
            later("One village won!"),
            later(
                "The Convoy holds one load at a time. Send it to the other village, and it goes "
                "back for more by itself."
            ),
            _send("convoy", "east"),
        ),
        Step(
            later("What Red is up to"),
            later(
                "Red’s Financier pays a hidden Bomb Maker, its Smuggler brings him supplies, and "
                "its Digger buries the bomb, an IED, in a road. A few blasts, and Red wins."
            ),
        ),
        Step(
            later("A standing order"),
            later(
                "Your UAV is a drone that spots agents who carry something. With Repeat, it keeps "
                "watch on a road, and refuels by itself. Talks and deliveries can repeat too."
            ),
            [
                *_send("uav", "quarry", repeat=True),
                _run(
                    "financier:west",
                    "financier:withdraw digger:collect",
                    "financier:market digger:quarry",
                ),
            ],
        ),
        Step(
            later("Spotted!"),
            later(
                "The UAV has seen the Digger carrying an IED. Driving onto a mined road costs "
                "strength and turns, but your Convoy takes another one. Leave the Patrol on guard."
            ),
            [_run("financier:east digger:plant")],
            ["counter:digger"],
        ),
        Step(
            later("A capture", context="village"),
            later(
                "The Financier ran into your Patrol! Unless it is in talks, it captures loaded "
                "agents away from their home. Red loses money, and captives give secrets away."
            ),
            shows=[place_id("east")],
        ),
        Step(
            later("Mind the fuel"),
            later(
                "Outside the base, a vehicle burns 1 fuel a turn, and an empty tank costs six "
                "turns. The Patrol is low, so call it home to refuel."
            ),
            _send("patrol", "base"),
        ),
        Step(
            later("Win them over"),
            later(
                "The UAV saw the IED go in, so it is on your map, and routes avoid it. Now let "
                "the Convoy make the delivery that wins the game."
            ),
            [_run("digger:east", "-")],
        ),
    ),
    farewell=later(
        "In a real game a village needs two or three deliveries, each after fresh talks: use "
        "Repeat. Any click or key stops a Run. Red’s lesson is at the top right."
    ),
)

_AS_RED = Lesson(
    name=later("Red", context="village"),
    about=later("Red builds bombs in secret, and mines the roads."),
    seat=RED,
    options=_QUICKER | {"strength_floor": 85, "build_turns": 0, "patrol_fuel": 20},
    opening=["maker west"],
    steps=(
        Step(
            later("The other side", context="village"),
            later(
                "You are Red, and must wear Blue’s strength down with IEDs: bombs in the roads. "
                "In this lesson one blast is enough, jobs are quicker, and there is no clock."
            ),
            shows=["strength"],
        ),
        Step(
            later("Your secret"),
            later(
                "Your Bomb Maker hides in one village, and your Bank is in the other. Blue does "
                "not know which. He needs money, then supplies, for each IED."
            ),
            shows=[place_id("west"), place_id("east")],
        ),
        Step(
            later("A money run"),
            later(
                "The Financier takes money from the Bank to the Bomb Maker. Make that a standing "
                "order, and he does it again and again."
            ),
            _send("financier", "west", repeat=True),
        ),
        Step(
            later("A supply run"),
            later(
                "The Smuggler brings supplies from the border. He waits outside the village until "
                "the Bomb Maker has been paid."
            ),
            _send("smuggler", "west", repeat=True),
        ),
        Step(
            later("Run until something happens"),
            later(
                "Coach plays Blue. You see its vehicles outside the base, but it cannot see your "
                "agents. Run plays the turns for you, and stops when there is news."
            ),
            [_run("patrol:valley convoy:load", "patrol:west", "-", "-")],
        ),
        Step(
            later("Beware of the Patrol"),
            later(
                "The Patrol captures a loaded agent who is away from home, so yours hold back. "
                "But while it holds talks it sees nothing, and they will slip in."
            ),
            [
                _run(
                    "patrol:engage convoy:river",
                    "convoy:west",
                    "-",
                    "patrol:valley convoy:deliver",
                    "patrol:east convoy:river",
                    "convoy:base",
                    "patrol:ridge convoy:load",
                )
            ],
            ["counter:patrol"],
        ),
        Step(
            later("Captured!", context="village"),
            later(
                "The Patrol met the Financier with his second bag. That costs money and three "
                "turns, and he has told where the Bomb Maker is. But your first IED is ready."
            ),
            shows=["card:financier"],
        ),
        Step(
            later("Pick your road"),
            later(
                "The Convoy came and went by River road, and may again. Send the Digger there: he "
                "collects the IED first. If Blue’s UAV sees him plant it, Blue will know."
            ),
            [*_send("digger", "river"), _run("patrol:east", "patrol:engage", "-")],
        ),
        Step(
            later("The trap is set"),
            later(
                "An IED goes off when the Patrol or the Convoy drives onto its road. Your own "
                "agents are safe. Submit plays a single turn."
            ),
            [_submit("convoy:river")],
            [place_id("river")],
        ),
    ),
    farewell=later(
        "In a real game you need two to four blasts, or to hold Blue off until the last turn. "
        "Watch which roads it likes, and do not run out of money. Any click or key stops a Run."
    ),
)

LESSON = (_AS_BLUE, _AS_RED)
