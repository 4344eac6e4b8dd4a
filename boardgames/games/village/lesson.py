"""The guided first game of Hearts and Minds: Blue wins both villages, and sees Red at work."""

from boardgames.games.village.scene.controls import SUBMIT, place_id
from boardgames.games.village.text.names import title
from boardgames.ui.lessons.plan import Click, Lesson, Step


def _pick(piece: str) -> Click:
    return Click(f"card:{piece}", f"Click the {title(piece)}", also=[f"counter:{piece}"])


def _send(piece: str, place: str) -> tuple[Click, Click]:
    return _pick(piece), Click(place_id(place), f"Click {title(place)} on the map")


def _act(piece: str, place: str, action: str) -> tuple[Click, Click]:
    return _pick(piece), Click(place_id(place), f"Click {title(place)} to {action}")


def _submit(red_orders: str) -> Click:
    return Click(SUBMIT, "Click Submit", [red_orders])


LESSON = Lesson(
    options={
        "turn_seconds": 0,
        "sentiment_gain": 60,
        "engage_turns": 1,
        "load_turns": 0,
        "deliver_turns": 0,
        "plant_turns": 0,
    },
    opening=["maker east"],
    steps=(
        Step(
            "Welcome to Hearts and Minds",
            "You are Blue, and must win over both villages: first talks, then aid. In this "
            "lesson one delivery wins a village, jobs are quicker, and there is no clock.",
            shows=[place_id("west"), place_id("east")],
        ),
        Step(
            "Give an order",
            "Your Patrol does the talking. Pick it, then pick where it should go. A piece moves "
            "one place a turn, and remembers a longer route.",
            _send("patrol", "west"),
        ),
        Step(
            "Load the aid",
            "Your Convoy carries the aid. To make a piece work where it stands, pick it and then "
            "its own place. In a real game, the list on its card does that too.",
            _act("convoy", "base", "load"),
        ),
        Step(
            "Both sides at once",
            "Coach plays Red, and gives orders in secret too. When you submit, all orders happen "
            "together. Red sees your vehicles, but you cannot see Red’s agents.",
            [_submit("financier:withdraw smuggler:fetch")],
        ),
        Step(
            "Follow the Patrol",
            "The Convoy is loaded, so send it to the same village. The Patrol drives on by itself.",
            [*_send("convoy", "west"), _submit("financier:market smuggler:ridge")],
        ),
        Step(
            "Talks come first",
            "A village takes aid only after the Patrol has engaged its elders. The side bar "
            "always shows the next link of this chain.",
            [*_act("patrol", "west", "engage"), _submit("financier:east smuggler:east")],
        ),
        Step(
            "Busy",
            "A purple card means that the piece is busy, and takes no order. A piece with no "
            "order waits, so just let this turn pass.",
            [_submit("financier:pay")],
            ["card:patrol"],
        ),
        Step(
            "Deliver",
            "The talks are over, and the village wants aid. Deliver it, and send the Patrol on "
            "to the other village.",
            [
                *_act("convoy", "west", "deliver"),
                *_send("patrol", "east"),
                _submit("financier:market smuggler:supply"),
            ],
        ),
        Step(
            "One village won!",
            "The Convoy holds one load at a time, so it must go back for more.",
            [*_send("convoy", "base"), _submit("financier:west")],
        ),
        Step(
            "What Red is up to",
            "Red’s Financier pays a hidden Bomb Maker, its Smuggler brings him supplies, and its "
            "Digger buries the bomb, an IED, in a road. A few blasts, and Red wins.",
        ),
        Step(
            "Eyes in the sky",
            "Your UAV is a drone. It spots agents who carry something, and IEDs never hurt it. "
            "Let it watch a road while the Patrol starts talks.",
            [
                *_send("uav", "quarry"),
                *_act("patrol", "east", "engage"),
                _submit("financier:withdraw digger:collect"),
            ],
        ),
        Step(
            "Load again",
            "The Convoy is home. Load it, and keep an eye on the UAV.",
            [*_act("convoy", "base", "load"), _submit("financier:market digger:quarry")],
        ),
        Step(
            "Spotted!",
            "The UAV has seen the Digger carrying an IED. Driving onto a mined road costs "
            "strength and turns, so send the Convoy by another one.",
            [*_send("convoy", "valley"), _submit("financier:east digger:plant")],
            [place_id("quarry")],
        ),
        Step(
            "A capture",
            "The Financier ran into your Patrol! Unless it is in talks, it captures loaded agents "
            "away from their home. Red loses money, and captives give secrets away.",
            shows=[place_id("east")],
        ),
        Step(
            "Mind the fuel",
            "Outside the base, a vehicle burns 1 fuel a turn, and an empty tank costs six turns. "
            "The Patrol and the UAV are low, so call them home.",
            [*_send("patrol", "base"), *_send("uav", "base")],
        ),
        Step(
            "The last stretch",
            "The UAV saw the IED go in, so it is on your map, and routes avoid it. Now bring the "
            "aid to the village.",
            [*_send("convoy", "east"), _submit("digger:east")],
        ),
        Step(
            "Win them over",
            "Refuel the UAV at the base, and make the delivery that wins the game.",
            [*_act("uav", "base", "refuel"), *_act("convoy", "east", "deliver"), _submit("-")],
        ),
    ),
    farewell="In a real game a village needs two or three deliveries, each after fresh talks. As "
    "Red, follow the chain in the side bar and dodge the Patrol. H fills in good orders.",
)
