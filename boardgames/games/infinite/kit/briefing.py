"""The chosen scenario in words: its story, its aims and its set-up."""

from collections.abc import Iterator

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.text import labelled, prose
from boardgames.games.infinite.content.scenario_rules import Turn
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.kit import board, brand
from boardgames.games.infinite.rules.board import name as cell_name
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.text.rule_sentences import power_lines, scenario_lines
from boardgames.paper.blocks import Block, Heading, Paragraph, Table


def blocks(options: InfiniteOptions) -> Iterator[Block]:
    scenario = options.the_scenario
    yield Heading(tr("Scenario: {title}", title=tr_stored(scenario.title)))
    story = tr_stored(scenario.story).strip() or tr_stored(scenario.about)
    yield from (Paragraph(line) for line in story.splitlines() if line.strip())
    for who, aim in descriptions.aims(scenario):
        yield Paragraph(aim, labelled(who, "").rstrip())
    yield Paragraph(
        plural(
            "The game lasts {n} round at most.",
            "The game lasts {n} rounds at most.",
            scenario.rounds,
        )
    )
    yield from map(Paragraph, scenario_lines(options))
    yield Heading(tr("Set up", context="a heading"))
    first = tr(
        "Everyone rolls a die, and the highest is the first player; roll again to break a tie."
    )
    if scenario.first is not None:
        first = tr("Player {number} is the first player.", number=scenario.first + 1)
    yield Paragraph(
        prose(
            tr(
                "Lay each hub by its side of the board. Shuffle your deck and draw five cards, "
                "which only you may see."
            ),
            first,
        )
    )
    seats = [
        (brand.seat_name(options, seat), tr_stored(deck.title), *map(str, options.funds(seat)))
        for seat, deck in enumerate(options.the_decks)
    ]
    yield Table(
        (tr("Seat"), tr("Deck"), tr("Points", context="infinite"), tr("Income")),
        seats,
        (5, 5, 2.2, 2.4),
    )
    if placed := list(_placed(options)):
        yield Table((tr("On the board"), tr("Where")), placed, (3, 2))
    if scenario.units:
        yield Paragraph(
            *_led(
                tr(
                    "[Starting units] are free, use no slot and belong to the first seat of their "
                    "team. Keep their cards beside the hub. They give bounty as usual."
                )
            )
        )
    if scenario.tokens:
        yield Paragraph(
            *_led(
                tr(
                    "[Tokens] block nothing. A unit of the named team that carries none picks one "
                    "up by ending its move there, even by staying. A carrier moves 3 at most, and "
                    "cannot vanish or hand the token over. If it falls, the token drops on its "
                    "cell."
                )
            )
        )
    if any(team.hold_zone for team in scenario.teams):
        yield Paragraph(
            tr(
                "Your team’s hold count rises by 1 at each round’s end if it has a unit in the "
                "zone and no enemy has. It never falls."
            ),
            tr("Holding."),
        )
    ground = options.the_map
    if ground.water or any(
        isinstance(deed, Turn) and deed.to == "water" for deed in scenario.deeds
    ):
        yield Paragraph(
            *_led(
                tr("[Water] blocks moves as scenery does, but not sight. A bridge is clear ground.")
            )
        )
    if lines := power_lines(options):
        yield Heading(tr("Abilities of their own"))
        yield from map(Paragraph, lines)
    if lines or scenario.rules:
        yield Paragraph(
            tr(
                "Carry each out at once, in the order in which they were set off. Nothing is set "
                "off again by what it has itself caused, and abilities of one name do not add up. "
                "A stunned unit takes no action in combat."
            ),
            tr("Abilities and rules."),
        )


def _led(words: str) -> tuple[str, str]:
    """A paragraph's text, and its lead, which is in square brackets."""
    lead, _, text = words.removeprefix("[").rpartition("]")
    return text.strip(), lead


def _placed(options: InfiniteOptions) -> Iterator[tuple[str, str]]:
    scenario = options.the_scenario
    for name, sign in board.zone_signs(scenario).items():
        yield labelled(tr("Zone"), spoken(name)), tr("cells marked {sign}", sign=sign)
    for unit in scenario.units:
        yield (
            brand.unit_name(unit.card, unit.tag),
            tr("{cell}, team {team}", cell=cell_name(unit.cell), team=unit.team),
        )
    for token in scenario.tokens:
        yield (
            labelled(tr("Token"), spoken(token.name)),
            tr("{cell}, for team {team}", cell=cell_name(token.cell), team=token.team),
        )
