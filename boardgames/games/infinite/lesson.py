"""Infinite Strategy's guided first game: two rounds for a hill, with stock cards."""

from boardgames.core.language import STORED, Phrase, later, stored
from boardgames.games.infinite.content.library import Library
from boardgames.games.infinite.content.scenarios import Hold, Scenario, Team
from boardgames.games.infinite.rules.board import CENTRE, within
from boardgames.games.infinite.scene.spots import cell_id, slot_id
from boardgames.ui.lessons.plan import Click, Lesson, Step, read_on

_SCENARIO = Scenario(
    "first_battle",
    stored("First battle"),
    "free",
    "ruins",
    rounds=5,
    teams=(Team(points=5, wins=((Hold("hill", 2),),)),),
    zones={"hill": within(CENTRE, 1)},
    first=0,
)


def _draws(*cards: str) -> list[str]:
    return [f"draw {card}" for card in cards]


def _rolls(*throws: str) -> list[str]:
    return [f"roll {faces}" for faces in throws]


def _card(index: int, name: str) -> Click:
    return Click(f"hand:{index}", later("Click the {card} card", card=Phrase(name, STORED)))


def _slot(slot: int) -> Click:
    return Click(slot_id(0, slot), later("Click slot {slot}", slot=slot))


def _cell(q: int, r: int, say: str, *then: str) -> Click:
    return Click(cell_id((q, r)), say, then)


def _done(*then: str) -> Click:
    return Click("done", later("Click Done"), then)


LESSON = Lesson(
    options={
        "decks": "ember_crown,grave_tide",
        "scenario": _SCENARIO.id,
        "content": Library(scenarios=(_SCENARIO,)),
    },
    opening=_draws(
        *("Knight", "Longbowman", "Runeblade", "Shield Wall", "Pikeman"),
        *("Ghoul", "Ghoul", "Shambler", "Shambler", "Shambler"),
    ),
    steps=(
        Step(
            later("Welcome to Infinite Strategy"),
            later(
                "Cards become units, and units fight. In this short scenario, you win by holding "
                "the hill in the middle alone at the end of two rounds."
            ),
        ),
        Step(
            later("Read a card"),
            later(
                "Point at a card to see it at the top right. S is speed, M movement, D defence, A "
                "attack and W wounds. R is range, and Ra is ranged attack."
            ),
            shows=["hand:0", "hand:1"],
        ),
        Step(
            later("Deploy a unit"),
            later(
                "You gain 20 points a round, and have 25 now. The Knight costs 14. Play it into a "
                "slot of your hub, and it appears in front of that slot."
            ),
            [_card(0, "Knight"), _slot(3)],
        ),
        Step(
            later("Add an archer"),
            later(
                "Play as many cards as you can pay for. Copies share a slot, but a different card "
                "needs one of its own."
            ),
            [_card(0, "Longbowman"), _slot(2)],
        ),
        Step(
            later("Finish deploying"),
            later(
                "Points that you do not spend are kept. Coach deploys next, and then all units "
                "move, the fastest first."
            ),
            [
                _done(
                    *("play Ghoul 3", "play Ghoul 3", "done"),
                    *_rolls("5 4 3", "2 3 1", "5 4 4 3", "1 2 3 4"),
                    *("move #3 -2,2", "move #4 -4,2"),
                )
            ],
        ),
        Step(
            later("Take the hill"),
            later(
                "The Ghouls were faster. Now your Knight may go to any lit cell, up to its M of 5 "
                "steps, round ruins and other units."
            ),
            [_cell(1, -1, later("Click the hill"))],
        ),
        Step(
            later("Find a clear shot"),
            later(
                "Ruins and units block sight. Point at a cell, and an arrow shows whom the "
                "Longbowman could shoot from there."
            ),
            [_cell(3, -1, later("Click the marked cell"))],
        ),
        Step(
            later("Combat", context="infinite"),
            later(
                "A stat is a number of dice. Every unit first rolls its D for a guard, and then "
                "its S to see who acts first."
            ),
            [
                read_on(
                    *_rolls("3 4 2", "3 3", "4 3", "5 3"),
                    *_rolls("4 3 3", "5 4 4", "2 3 1 2", "1 2 2 1"),
                )
            ],
        ),
        Step(
            later("Beat the guard"),
            later(
                "The nearer Ghoul rolled a guard of 7. Your Longbowman shoots with three dice: 7 "
                "or more gives a wound. Two wounds defeat a Ghoul."
            ),
            [read_on("roll 4 2 3")],
        ),
        Step(
            later("A hit, and the hill is yours"),
            later(
                "That is one round of the two that you need. A new round fills every hand to five "
                "cards and pays more points. This time Coach goes first."
            ),
            [read_on(*_draws("Cleric", "Pikeman", "Bone Archer", "Grave Mould"), "done")],
        ),
        Step(
            later("Equip a unit"),
            later(
                "Not every card is a unit. Equipment improves one unit for good: the Runeblade "
                "adds 1 to its A and its S."
            ),
            [_card(0, "Runeblade"), _cell(1, -1, later("Click your Knight"))],
        ),
        Step(
            later("Boost your army"),
            later(
                "A hub effect takes a slot for a few rounds. Shield Wall gives all your units one "
                "more die in defence."
            ),
            [
                _card(0, "Shield Wall"),
                _slot(1),
                _done(*_rolls("2 3 1 2", "5 4 6 3", "4 4 3 2"), "move #3 0,0", "move #4 0,-1"),
            ],
        ),
        Step(
            later("Engaged!"),
            later(
                "A unit next to an enemy is engaged, and cannot shoot. If it walks away, each of "
                "those enemies gets a free blow. So stand your ground."
            ),
            [Click("stay", later("Click Stay"), also=[cell_id((1, -1))])],
        ),
        Step(
            later("Back up your Knight"),
            later(
                "You may shoot into a fight. Move the Longbowman to where it sees the wounded "
                "Ghoul."
            ),
            [
                _cell(
                    2,
                    0,
                    later("Click the marked cell"),
                    *_rolls("2 3 1 3", "4 2 3", "5 3", "4 2"),
                    *_rolls("2 1 3 2", "2 2 1", "6 5 4 4", "5 4 3 3"),
                )
            ],
        ),
        Step(
            later("A guard wears down"),
            later(
                "Melee comes before shooting. Your Knight’s guard is 13. A weak attack wears it "
                "down, so two together can still give a wound."
            ),
            [read_on(*_rolls("3 2 3", "2 4 1"))],
        ),
        Step(
            later("Strike back"),
            later(
                "Wounded, but standing! Now pick a target. A score of double its defence is a "
                "critical hit, which gives two wounds at once."
            ),
            [_cell(0, -1, later("Click Ghoul #4"), "roll 5 3 4 2")],
        ),
        Step(
            later("Critical!"),
            later(
                "A defeated enemy pays you half its cost in points. One Ghoul is left on your "
                "hill, and your Longbowman has yet to shoot."
            ),
            [read_on("roll 5 2 4")],
        ),
    ),
    farewell=later(
        "Real scenarios are longer, with their goals on the left. In a big battle, G makes a good "
        "move for one unit, and B for all the rest. H gives a hint."
    ),
)
