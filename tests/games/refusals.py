"""Reading a refusal that comes straight from a state, without a match to word it."""

from contextlib import contextmanager

import pytest

from boardgames.core.refusals import RefusedError


@contextmanager
def refused(game, words):
    with pytest.raises(RefusedError) as caught:
        yield
    caught.value.wordings = game.text.refusals
    caught.match(words)
