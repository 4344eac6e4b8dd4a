"""Random edits of a referee, for the property tests of every game."""

from contextlib import suppress

from boardgames.core.editing import changeable
from boardgames.core.edits import referee_of
from boardgames.core.errors import IllegalStepError
from tests.games.test_contract import house_rules, step


def random_edit(match, rng):
    """Well formed, though it may be refused. None if a blank has nothing to choose from."""
    rules = house_rules(match.game, rng)
    names = [option.name for option in changeable(match.game) if option.name in rules]
    if rng.random() < 0.2:
        name = rng.choice(names)
        return f"set {name}={rules[name]}"
    form, words, values = rng.choice(referee_of(match.game).forms), [], []
    for blank in form.blanks:
        if not (choices := blank.choices(match.state, *values)):
            return None
        choice = rng.choice([choices[0], choices[-1], rng.choice(choices), rng.choice(choices)])
        words.append(getattr(choice, "word", choice))
        values.append(getattr(choice, "value", choice))
    return form.write(words)


def meddle(match, rng, edits=25):
    """Random edits among random steps. Gives the match after each edit that was accepted."""
    for _ in range(edits):
        for _ in range(rng.choice([0, 0, 1, 2, 7])):
            if not match.outcome:
                step(match)
        if match.outcome:
            return
        before = match.state, match.options, len(match.history)
        if text := random_edit(match, rng):
            with suppress(IllegalStepError):
                match.edit(text)
        if len(match.history) == before[2]:
            assert (match.state, match.options) == before[:2]
        else:
            yield match
