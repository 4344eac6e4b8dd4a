"""Infinite Strategy's rules, for a table with no app to enforce them."""

from collections.abc import Iterator

from boardgames.core.language import later, tr
from boardgames.core.text import series
from boardgames.games.infinite.content.cards import DECK_SIZES, FEWEST_CHARACTERS, MOST_COST
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.rounds import EFFECT_INCOME
from boardgames.games.infinite.text import descriptions
from boardgames.paper.blocks import Block, Heading, Items, Paragraph, Table

_ABILITIES = {
    "flight": later("Moves to any free cell within M, over scenery and units."),
    "teleportation": (
        later(
            "If not engaged, it may vanish instead of moving. It still fills its cell and blocks "
            "sight, but takes no part in combat, gives no aura, cannot be healed or equipped, and "
            "does not count in a zone. As its next move it reappears on its own cell or any free "
            "one within M."
        )
    ),
    "armour": later("+4 to its defence score."),
    "reflexes": later("+4 to its speed rolls."),
    "brute_force": later("+4 to its melee attacks."),
    "fire_power": later("+4 to its shots."),
    "heal": later(
        "If not engaged, its action may be to take a wound off itself or a friend within 5."
    ),
    "xray": later("Shoots regardless of scenery and units in the way."),
    "leadership": later("Friends within 5 that lack it add 1 to every score."),
    "intimidating": later("Enemies within 5 that lack it take 1 from every score."),
}


def blocks(options: InfiniteOptions) -> Iterator[Block]:
    stats = series(f"{stat} {name}" for stat, name in descriptions.STAT_NAMES.items())
    yield Heading(tr("The basics"))
    yield Paragraph(
        tr(
            "A character has seven stats: {stats}. To roll a stat, add up that many dice and any "
            "bonuses. The score is never below 1.",
            stats=stats,
        )
    )
    yield Paragraph(
        tr(
            "A cell is free if it holds neither scenery nor a unit. A unit next to an enemy is "
            "engaged. Seat order starts at the first player and goes by the players’ numbers. All "
            "players share each round, which has five steps."
        )
    )
    yield Heading(tr("1. Refill"))
    yield Paragraph(
        tr(
            "Draw until you hold five cards, and gain your income, in round 1 too. Unspent points "
            "are kept. An empty deck is never rebuilt."
        )
    )
    yield from _deploying()
    yield from _moving(options)
    yield from _fighting()
    yield from _ending()
    yield Heading(tr("Abilities"))
    rows = [(descriptions.ability_name(name), text) for name, text in _ABILITIES.items()]
    yield Table((), rows, (1, 2.8))
    yield Paragraph(
        tr(
            "The last two are auras. Each counts once and ignores sight. Who feels them is fixed "
            "at the start of movement, and again at the start of combat."
        )
    )
    yield from _designing(options)


def _deploying() -> Iterator[Block]:
    yield Heading(tr("2. Deploy"))
    yield Paragraph(tr("In seat order, play as many cards as you wish and can pay for."))
    yield Items(
        [
            tr(
                "A character goes into the slot that holds its copies, or else an empty one. Its "
                "counter goes on that slot’s entry cell, or the nearest free cell: of several, "
                "the farthest from the centre, then the lowest first and second number. It moves "
                "and fights in this round."
            ),
            tr(
                "Equipment goes on one of your units that has none, until the unit falls. Put a "
                "pair of gear markers on the card and the unit."
            ),
            tr(
                "A boost or a curse takes an empty slot and works at once. Put a marker on it for "
                "each of its rounds, counting this one."
            ),
        ]
    )
    yield Paragraph(
        tr(
            "Equipment, boosts and curses each change a stat by 1 at most. It stays at least 1, "
            "or 2 for R, and a dash stays a dash. When you are done, you may put one card under "
            "your deck, unless that is empty."
        )
    )


def _moving(options: InfiniteOptions) -> Iterator[Block]:
    yield Heading(tr("3. Move"))
    yield Paragraph(
        tr(
            "Every unit moves once, highest S first. Units of equal S roll S; equal scores go by "
            "seat order, then by who arrived first. A unit stays, or takes up to M steps through "
            "free cells. Passing an enemy costs nothing."
        )
    )
    if options.break_away == "free":
        yield Paragraph(
            tr("An engaged unit may leave freely, and still fights."), tr("Breaking away.")
        )
    else:
        yield Paragraph(
            tr(
                "An engaged unit that leaves first rolls D, and each enemy next to it, in "
                "movement order, makes a free melee attack on it. If it survives, it moves, but "
                "has no action in this round’s combat."
            ),
            tr("Breaking away."),
        )


def _fighting() -> Iterator[Block]:
    yield Heading(tr("4. Fight"))
    yield Paragraph(
        tr(
            "Every unit rolls D for its defence score, and its guard starts at that score. Then "
            "every unit rolls S for the order, with ties as in movement. Each has one action. Go "
            "through the order three times:"
        )
    )
    yield Items(
        [
            tr("Healers may heal."),
            tr("Each engaged unit must roll A against an enemy next to it."),
            tr(
                "Each unit that is not engaged and has its action must roll Ra against an enemy "
                "that is within R and in sight."
            ),
        ],
        numbered=True,
    )
    yield Paragraph(
        tr(
            "Pick the target, roll, and take the score from its guard. At 0 or less it takes a "
            "wound, and its guard returns to its defence score. A score of at least twice the "
            "defence score gives two wounds instead."
        ),
        tr("An attack."),
    )
    yield Paragraph(
        tr(
            "At W wounds a unit and its card leave the game at once. The attacker’s owner gains "
            "the bounty, and adds the card’s cost to the team’s kills."
        ),
        tr("Defeat.", context="of a unit"),
    )
    yield Paragraph(
        tr(
            "Lay a ruler between the two cells’ centres. Scenery or a unit in a cell that it "
            "crosses blocks the shot. Along an edge, both sides must be filled to block. A corner "
            "never does."
        ),
        tr("Sight."),
    )


def _ending() -> Iterator[Block]:
    yield Heading(tr("5. End the round"))
    yield Items(
        [
            tr(
                "A player with one or more income boosts gains {income} points.",
                income=EFFECT_INCOME,
            ),
            tr(
                "A player with no unit, and no character in hand or deck, is out. With no income, "
                "only characters that they can afford count."
            ),
            tr(
                "Take a marker off each boost and curse. Remove those with none left, or whose "
                "owner is out. Raise any hold counts."
            ),
            tr(
                "If every team is out, it is a draw. If one is left, it wins. Otherwise a team "
                "that is not out and has met its aim wins."
            ),
            tr("The next seat becomes the first player."),
        ],
        numbered=True,
    )
    yield Paragraph(
        tr(
            "After the last round, or if several teams meet their aims together, the higher hold "
            "count wins, then the higher tally: kills plus the costs of the team’s units on the "
            "board. Teams that are still level draw."
        )
    )


def _designing(options: InfiniteOptions) -> Iterator[Block]:
    yield Heading(tr("Design your own character"))
    yield Paragraph(
        tr(
            "S, D, A and W are 1–6, and M is 2–6. A shooter has R 2–8 and Ra 1–6; others count "
            "both as 0. Take up to three abilities; X-ray and fire power are for shooters. Below, "
            "d, a and ra are D, A and Ra, plus 1 for armour, brute force or fire power. Round "
            "Core and the range term down."
        )
    )
    yield Table(
        (),
        [
            (tr("Force", context="a term of a cost"), "3 × a × (M + 2) + ra × (R + M)"),
            (tr("Body", context="a term of a cost"), "(d × d + S + 12) × (W + 2)"),
            (tr("Core", context="a term of a cost"), tr("Body × √Force ÷ 64 – 2, but at least 4")),
            (
                tr("Fees", context="a term of a cost"),
                tr("flight 2, leadership 8, intimidating 10, heal d + 1, X-ray R, any other 1"),
            ),
            (tr("Cost"), tr("Core + ra × R ÷ 6 + fees, at most {most}", most=MOST_COST)),
        ],
        (1, 5),
    )
    yield Paragraph(
        tr(
            "A deck has {least}–{most} cards, at least {characters} of them characters, and costs "
            "{points} points at most.",
            least=DECK_SIZES[0],
            most=DECK_SIZES[-1],
            characters=FEWEST_CHARACTERS,
            points=options.deck_points,
        )
    )
