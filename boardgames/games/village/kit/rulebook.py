"""The rules for a table, where a person must do the app's job of keeping the secrets.

If Red sees the vehicles, Red can work out all that Blue finds out, so Red can announce it and learn
nothing by doing so. If not, only an umpire can.
"""

from collections.abc import Iterator

from boardgames.core.language import plural, tr
from boardgames.core.text import prose, sentence, series
from boardgames.games.village.rules.actions import ACTIONS_OF
from boardgames.games.village.rules.board import PIECES, VEHICLES
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.text import abilities, maps
from boardgames.games.village.text.names import ORDERS, title
from boardgames.paper import ink
from boardgames.paper.blocks import Block, Figure, Heading, Items, Paragraph, Table
from boardgames.paper.geometry import Box, around
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Pen
from boardgames.paper.rules import rules_sheet


def part(job: Job[VillageOptions]) -> Part:
    chapters = (_opening, _orders, _turn, _meetings, _setbacks, _endings)
    return rules_sheet(job, [block for chapter in chapters for block in chapter(job.options)])


def _opening(options: VillageOptions) -> Iterator[Block]:
    yield Heading(tr("Two sides"))
    yield Paragraph(
        tr(
            "It has three vehicles, and the villages to win over. The Patrol holds talks in a "
            "village, and the Convoy follows with aid. The UAV, a drone, keeps watch."
        ),
        sentence(tr("Blue Force")),
    )
    yield Paragraph(
        tr(
            "It has three agents, and means to wear Blue down. The Financier pays a hidden Bomb "
            "Maker, the Smuggler supplies him, and the Digger buries his bombs (IEDs) in the "
            "roads."
        ),
        sentence(tr("Red Network")),
    )
    yield Figure(15, _paint_pieces)
    yield Heading(tr("Keeping the secrets"))
    if options.red_sees_all:
        yield Paragraph(
            tr(
                "Blue’s vehicles move in the open, on the field map. Red’s agents move behind a "
                "screen, so Red must announce, truthfully, every blast, sighting and capture. "
                "Blue keeps fuel, cargo, the aid stock and orders at the base secret. Write in "
                "ink: at the end you swap sheets, and can check each other."
            )
        )
    else:
        yield Paragraph(
            tr(
                "Red may not watch the vehicles, so you need an umpire, who sits where both "
                "secret maps can be seen. Both sides move behind their screens. The umpire calls "
                "out blasts and captures, and passes on all else in notes, handing each side one "
                "every turn, even if it is blank. Red may show its reports with the large "
                "vehicles on the field map."
            )
        )
    vehicles = (
        tr("The vehicles’ is the base, on the field map.")
        if options.red_sees_all
        else tr("The vehicles’ is the base, on Blue’s secret map.")
    )
    starts = prose(*maps.starts(options.land))
    yield Heading(tr("Setting up"))
    yield Items(
        [
            tr(
                "Lay the field map between you. Each side puts its secret map, order sheets and "
                "counters behind a screen."
            ),
            tr(
                "On the tracks, mark strength {strength_start}, and for each village sentiment "
                "{sentiment_start} and Wants talks.",
                strength_start=options.strength_start,
                sentiment_start=options.sentiment_start,
            ),
            prose(
                tr(
                    "Red draws lots in secret for the Bomb Maker’s village, and notes it on the "
                    "order sheet."
                ),
                maps.banks(options.land),
                tr(
                    "Neither ever moves: put their counters on the houses. His State counter "
                    "starts on Wants money."
                ),
            ),
            prose(
                tr("Every piece starts empty, at its home."),
                vehicles,
                tr(
                    "The Financier’s is the Bank’s village, the Digger’s the Bomb Maker’s, and "
                    "the Smuggler’s the border post. Fuel, aid and money are on the order sheets’ "
                    "first line."
                ),
            ),
            *([tr("On this map: {starts}", starts=starts)] if starts else []),
        ],
        numbered=True,
    )


def _orders(options: VillageOptions) -> Iterator[Block]:
    clock = (
        plural(
            "You have {n} second; a piece with no order by then waits.",
            "You have {n} seconds; a piece with no order by then waits.",
            options.turn_seconds,
        )
        if options.turn_seconds
        else tr("A piece with no order waits.")
    )
    yield Heading(tr("Orders", context="village"))
    yield Paragraph(
        prose(
            tr(
                "Each turn, both sides secretly write one order for each piece that is free: "
                "wait, move or act. It must be possible as things stand before anything moves."
            ),
            clock,
        )
    )
    yield Paragraph(
        prose(
            tr(
                "Name a neighbouring place. The roads are places too, and no place is ever full. "
                "Vehicles never enter the border post, nor agents the base."
            ),
            maps.smugglers_ground(options.land),
        ),
        tr("Move.", context="village"),
    )
    yield Paragraph(
        tr(
            "An action marked +2 takes this turn and two more: strike those out on your sheet. It "
            "takes effect in the last of its turns, and cannot be cancelled. Show a load by a "
            "counter on the piece’s card."
        ),
        tr("Act.", context="village"),
    )
    rows = [
        (
            f"{title(piece)}:\n{ORDERS[name]} +{options.duration(piece, name)}",
            *abilities.action(options, name),
        )
        for piece in PIECES
        for name in ACTIONS_OF[piece]
        if name != "refuel"
    ]
    needs, effect = abilities.action(options, "refuel")
    turns = series(f"{title(each)} +{options.duration(each, 'refuel')}" for each in VEHICLES)
    rows.insert(0, (tr("Any vehicle:\nrefuel"), f"{needs}\n{sentence(turns)}", effect))
    yield Table(
        (
            tr("Action", context="village"),
            tr("Needs", context="village"),
            tr("Afterwards", context="village"),
        ),
        rows,
        (2.4, 4.4, 3.6),
    )


def _turn(options: VillageOptions) -> Iterator[Block]:
    moves = (
        tr(
            "Blue moves the vehicles, and says which are engaging or delivering. Red moves the "
            "agents out of sight."
        )
        if options.red_sees_all
        else tr("Both sides move their pieces out of sight.")
    )
    if options.red_sees_all:
        blasts = tr("Red says if the Patrol or Convoy has driven onto an IED.")
        meetings = tr("Red gives Blue any sightings, then announces captures.")
    else:
        blasts = tr("The umpire says if the Patrol or Convoy has driven onto an IED.")
        meetings = tr(
            "The umpire gives Blue any sightings, then announces captures. Red gets a report on "
            "each vehicle that meets any agent, or is engaging or delivering: which it is, where, "
            "and whether it is doing either."
        )
    yield Heading(tr("Playing the turn out"))
    yield Paragraph(
        tr(
            "Finish each step before the next. Within a step, go in the order Patrol, Convoy, "
            "UAV, Financier, Smuggler, Digger."
        )
    )
    steps = {
        tr("Moves", context="village"): moves,
        tr("Blasts"): blasts,
        tr("Meetings", context="village"): meetings,
        tr("Results", context="village"): tr(
            "Actions in their last turn take effect, and pieces in their last turn out of action "
            "recover. A delivery that brings a village to {sentiment_target} or more wins it for "
            "good; after any other, it wants talks again. Blue moves the village’s markers. A "
            "withdrawal fails if a capture has just left too little in the Bank.",
            sentiment_target=options.sentiment_target,
        ),
        tr("Building", context="village: a step of the turn"): abilities.building_time(options),
        tr("Fuel"): tr(
            "Each vehicle that is now outside the base burns 1, even if it stood still. At 0 it "
            "has run dry."
        ),
        tr("The end?"): tr("See whether anyone has won."),
    }
    for number, (name, words) in enumerate(steps.items(), 1):
        yield Paragraph(words, f"{number}. {sentence(name)}")


def _meetings(options: VillageOptions) -> Iterator[Block]:
    known = (
        tr("When Blue comes to know of one, Red moves its counter to the field map.")
        if options.red_sees_all
        else tr("Blue marks those it comes to know of on its own map, and the umpire keeps a list.")
    )
    yield Heading(tr("IEDs"))
    yield Paragraph(
        prose(
            tr(
                "Red puts each IED on its secret map, and notes the road on that turn’s line, "
                "which shows its age."
            ),
            known,
        )
    )
    yield Paragraph(
        tr(
            "An IED goes off when the Patrol or Convoy enters its road, known or not. Staying or "
            "leaving is safe, as are the UAV and the agents. Each vehicle uses up one IED: the "
            "oldest known one there, or failing that the oldest. There is no other way to clear "
            "one."
        )
    )
    yield Heading(tr("Meetings", context="village"))
    yield Paragraph(
        tr(
            "A vehicle meets an agent when both are in one place, or have just swapped places. "
            "The meeting counts as being where the vehicle is. Blue notices only an agent that is "
            "loaded and away from its home; in a swap, neither place may be its home. Actions "
            "finish after meetings, so an agent that pays, supplies or plants is still loaded."
        )
    )
    yield Items(
        [
            tr(
                "The UAV sights it: Blue hears which agent, where, and whether it is planting. An "
                "IED whose planting was sighted is known as soon as it is laid. Buried ones stay "
                "hidden."
            ),
            tr(
                "The Patrol captures it, except in the turns of an Engage, when it notices nothing."
            ),
            tr("The Convoy never notices anyone, and the Bomb Maker cannot be caught."),
        ]
    )
    yield Paragraph(
        tr(
            "The first captive of the game names the Bomb Maker’s village. Each later one names "
            "the road of the oldest IED that Blue does not know of or, if there is none, says "
            "what the Bomb Maker is doing or wants. Blue has counters to remember sites and "
            "sightings by."
        ),
        tr("Captives talk."),
    )


def _setbacks(options: VillageOptions) -> Iterator[Block]:
    yield Heading(tr("Out of action", context="village"))
    yield Paragraph(
        tr(
            "A piece that is blasted, dry or captured goes straight home and drops any action. "
            "Strike out as many of its next turns as the table says. It meets nobody during them, "
            "and a vehicle returns with a full tank."
        )
    )
    yield Table((), [(title(p), abilities.setbacks(options, p)) for p in PIECES], (1, 4))
    yield Paragraph(
        tr(
            "A captive’s load is lost. So is a blasted Convoy’s, which takes {aid_load} from the "
            "stock; a dry Convoy keeps its load. The balance never falls below $0, and an agent "
            "returns even if Red could not pay.",
            aid_load=options.aid_load,
        )
    )


def _endings(options: VillageOptions) -> Iterator[Block]:
    yield Heading(tr("Winning", context="village"))
    yield Paragraph(
        tr(
            "After each turn, the first true line decides. Own up if only you can see that it is "
            "true."
        )
    )
    yield Items(
        [
            tr(
                "Red wins if Blue’s strength is {strength_floor} or less.",
                strength_floor=options.strength_floor,
            ),
            tr("Blue wins if all the villages are won."),
            tr(
                "Red wins if the stock holds less than {aid_load} aid for each delivery that Blue "
                "still has to make.",
                aid_load=options.aid_load,
            ),
            tr(
                "Blue wins if Red is broke: under ${withdrawal} in the Bank, a Bomb Maker who "
                "wants money, an empty Financier and Digger, and no IED in any road.",
                withdrawal=options.withdrawal,
            ),
            tr("Red wins if this was turn {turn_limit}.", turn_limit=options.turn_limit),
        ],
        numbered=True,
    )


def _paint_pieces(pen: Pen, box: Box) -> None:
    for piece, place in zip(PIECES, box.grid(len(PIECES)), strict=True):
        pen.sprite(f"village/{piece}", around(place.at(0.5, 0.38), 10.5))
        pen.label(title(piece), place.at(0.5, 0.9), ink.CAPTION)
