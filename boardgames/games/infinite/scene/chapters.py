"""What is shown before a chapter."""

from functools import partial

from boardgames.core.text import counted, listing
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene.card_faces import card_face
from boardgames.games.infinite.scene.pictures import paint_scenario
from boardgames.games.infinite.text.descriptions import aims
from boardgames.ui.table.board import Chapters, Section


def _briefing(options: InfiniteOptions) -> Section:
    """Without its rules, which would give its twists away. The rules page has them."""
    scenario = options.the_scenario
    veterans = listing(
        f"{each.card.name} ({counted(each.battles, 'battle')})" for each in scenario.survivors
    )
    lines = [" ".join((scenario.story or scenario.about).split())]
    whose = ("Your aim", "The enemy’s aim")  # those who are shown it play the first seat
    lines += (f"{who}: {aim}" for who, (_, aim) in zip(whose, aims(scenario), strict=False))
    lines += [f"Veterans: {veterans}."] * bool(veterans)
    return Section(scenario.title, "\n".join(lines), partial(paint_scenario, options=options))


CHAPTERS = Chapters(_briefing, lambda card, options: card_face(card, options.content.pictures))
