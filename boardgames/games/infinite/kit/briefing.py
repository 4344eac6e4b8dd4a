"""The chosen scenario in words: its story, its aims and its set-up."""

from collections.abc import Iterator

from boardgames.core.text import counted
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
    yield Heading(f"Scenario: {scenario.title}")
    story = scenario.story.strip() or scenario.about
    yield from (Paragraph(line) for line in story.splitlines() if line.strip())
    for who, aim in descriptions.aims(scenario):
        yield Paragraph(aim, f"{who}:")
    yield Paragraph(f"The game lasts {counted(scenario.rounds, 'round')} at most.")
    yield from map(Paragraph, scenario_lines(options))
    yield Heading("Set up")
    first = "Everyone rolls a die, and the highest is the first player; roll again to break a tie."
    if scenario.first is not None:
        first = f"Player {scenario.first + 1} is the first player."
    yield Paragraph(
        "Lay each hub by its side of the board. Shuffle your deck and draw five cards, which only "
        f"you may see. {first}"
    )
    seats = [
        (brand.seat_name(options, seat), deck.title, *map(str, options.funds(seat)))
        for seat, deck in enumerate(options.the_decks)
    ]
    yield Table(("Seat", "Deck", "Points", "Income"), seats, (5, 5, 2.2, 2.4))
    if placed := list(_placed(options)):
        yield Table(("On the board", "Where"), placed, (3, 2))
    if scenario.units:
        yield Paragraph(
            "are free, use no slot and belong to the first seat of their team. Keep their cards "
            "beside the hub. They give bounty as usual.",
            "Starting units",
        )
    if scenario.tokens:
        yield Paragraph(
            "block nothing. A unit of the named team that carries none picks one up by ending its "
            "move there, even by staying. A carrier moves 3 at most, and cannot vanish or hand the "
            "token over. If it falls, the token drops on its cell.",
            "Tokens",
        )
    if any(team.hold_zone for team in scenario.teams):
        yield Paragraph(
            "Your team’s hold count rises by 1 at each round’s end if it has a unit in the zone "
            "and no enemy has. It never falls.",
            "Holding.",
        )
    ground = options.the_map
    if ground.water or any(
        isinstance(deed, Turn) and deed.to == "water" for deed in scenario.deeds
    ):
        yield Paragraph(
            "blocks moves as scenery does, but not sight. A bridge is clear ground.", "Water"
        )
    if lines := power_lines(options):
        yield Heading("Abilities of their own")
        yield from map(Paragraph, lines)
    if lines or scenario.rules:
        yield Paragraph(
            "Carry each out at once, in the order in which they were set off. Nothing is set off "
            "again by what it has itself caused, and abilities of one name do not add up. A "
            "stunned unit takes no action in combat.",
            "Abilities and rules.",
        )


def _placed(options: InfiniteOptions) -> Iterator[tuple[str, str]]:
    scenario = options.the_scenario
    for name, sign in board.zone_signs(scenario).items():
        yield f"Zone: {spoken(name)}", f"cells marked {sign}"
    for unit in scenario.units:
        yield brand.unit_name(unit.card, unit.tag), f"{cell_name(unit.cell)}, team {unit.team}"
    for token in scenario.tokens:
        yield f"Token: {spoken(token.name)}", f"{cell_name(token.cell)}, for team {token.team}"
