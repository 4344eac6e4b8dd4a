"""What is shown before a chapter."""

from functools import partial

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.text import labelled, listing
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene.card_faces import card_face
from boardgames.games.infinite.scene.pictures import paint_scenario
from boardgames.games.infinite.text.descriptions import aims
from boardgames.ui.table.board import Chapters, Section


def _briefing(options: InfiniteOptions) -> Section:
    """Without its rules, which would give its twists away. The rules page has them."""
    scenario = options.the_scenario
    veterans = listing(
        plural(
            "{card} ({n} battle)",
            "{card} ({n} battles)",
            each.battles,
            card=tr_stored(each.card.name),
        )
        for each in scenario.survivors
    )
    lines = [" ".join(tr_stored(scenario.story or scenario.about).split())]
    whose = tr("Your aim"), tr("The enemy’s aim")  # those who are shown it play the first seat
    lines += (labelled(who, aim) for who, (_, aim) in zip(whose, aims(scenario), strict=False))
    lines += [tr("Veterans: {units}.", units=veterans)] * bool(veterans)
    return Section(
        tr_stored(scenario.title), "\n".join(lines), partial(paint_scenario, options=options)
    )


CHAPTERS = Chapters(_briefing, lambda card, options: card_face(card, options.content.pictures))
