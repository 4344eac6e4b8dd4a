"""The game's words follow the reader's language, and what is stored does not."""

import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.language import speaking
from boardgames.core.match import Match
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite import words
from boardgames.games.infinite.campaign import CAMPAIGN
from boardgames.games.infinite.experiments import EXPERIMENTS
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules.position import unit_name
from boardgames.games.infinite.text import TEXT, endings, hints, progress, prompts, refusals, tips
from release.languages import pseudo

NAMES = ("Ada", "Ada")
GAMES = {
    "bank": {"scenario": "bank_robbery", "decks": "grave_tide,dust_riders"},
    "escort": {"scenario": "escort"},
    **{f"mission {n}": CAMPAIGN.start(n, {}).options.as_dict() for n in (2, 5)},
}


def played(options):
    match = Match(GAME, options, seed=1)
    play_out(match, [GAME.bot("normal")] * 2)
    return match


def told(match):
    for step in match.history:
        yield from (TEXT.event(event, NAMES) for event in step.events)
    for state in (step.state for step in match.history[:-1:7]):
        now = state.position
        yield from prompts.prompt(now, NAMES)
        yield from tips.cells(now, NAMES).values()
        yield tips.aims(now, progress.standings(now, NAMES))
        yield from (tips.unit(now, unit, "Ada") for unit in now.units.values())
        for seat in getattr(state.waiting, "seats", ()):
            view = state.view(seat, ())
            yield from (*words.WORDS.standing(view, NAMES), *words.WORDS.position(view, NAMES))
            for action in state.legal_actions(seat)[::3]:
                yield from (hints.explain(view, action), hints.action_phrase(view, action))
    yield endings.caption(match)
    for each in EXPERIMENTS(match.options):
        if each.kind != "rule":
            yield from (each.subject, each.about, *(change.words for change in each.changes))


@pytest.mark.parametrize("name", GAMES)
def test_no_english_is_shown_and_the_events_stay_english(name):
    english = played(GAMES[name])
    with speaking(pseudo.language()):
        match = played(GAMES[name])
        assert {text for text in told(match) if pseudo.untranslated(text)} == set()
    assert match.history == english.history


def test_a_refusal_names_stock_things_in_the_readers_language():
    refusal = RefusedError("bad_shot_target", unit="Drone #1", targets=["Knight #2", "Queen #3"])
    assert refusals.reason(refusal) == "Drone #1 can attack Knight #2 or Queen #3"
    with speaking(pseudo.language()):
        assert not pseudo.untranslated(refusals.reason(refusal))


@pytest.mark.parametrize("label", ["Knight 2 #3", "{Sir} #1 #2", "no number"])
def test_a_designers_own_name_is_left_alone(label):
    with speaking(pseudo.language()):
        assert unit_name(label) == label
