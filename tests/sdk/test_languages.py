"""Our words around a user's game follow the language. The game itself does not."""

import subprocess
import sys

import pytest

from boardgames import new_match
from boardgames.core.errors import GameFileError
from boardgames.core.game import EVERYTHING
from boardgames.core.language import speaking
from boardgames.games.own import check
from boardgames.games.own.table.tokens import card_name
from release.languages import pseudo
from tests.sdk.files import played, write

# In a process of its own, since what a file declares is worked out only once.
_PLAY = """
import sys
from boardgames.core.language import speak
from boardgames.storage import record
from release.languages import pseudo
from tests.sdk.files import FILES, played
if sys.argv[1:]:
    speak(pseudo.language())
for name in ("starter", "tricks", "yacht"):
    match = played(FILES[name])
    print(record.encode(match), match.game.for_guests(None), match.game.for_guests(match))
"""


def test_the_record_and_all_that_a_guest_is_sent_are_alike_in_any_language():
    command = [sys.executable, "-c", _PLAY]
    assert subprocess.check_output(command) == subprocess.check_output([*command, "foreign"])


def test_the_log_is_translated_but_for_the_words_of_the_file(tmp_path):
    turn = 'self.roll(6)\nself.choose(me, ["left", "right"])\nself.say("Hello there")\nself.tie()'
    with speaking(pseudo.language()):
        match = played(write(tmp_path, turn))
        lines = [match.game.text.event(each, match.names) for each in match.events(EVERYTHING)]
        assert not pseudo.untranslated(f"{match.game.ending('tie')} {card_name('ace of spades')}")
    assert lines[-1] == "Hello there"
    assert set(pseudo.untranslated(" ".join(lines[:-1]))) < {"left", "right"}


@pytest.mark.parametrize(
    ("turn", "as_typed"),
    [("Grid(0)", {"ValueError"}), ("self.x = open", set()), ("self.roll(0)", set())],
)
def test_a_mistake_is_told_in_the_language_of_its_reader(tmp_path, turn, as_typed):
    with speaking(pseudo.language()), pytest.raises(GameFileError) as raised:
        played(write(tmp_path, f"{turn}\nself.roll(6)"))
    code = {"self", "builtin_function_or_method"}
    assert set(pseudo.untranslated(raised.value.cause)) - code == as_typed


def test_a_check_is_translated(tmp_path):
    path = write(tmp_path, 'if self.choose(me, ["a", "b"]) == "c":\n    self.win(me)\nself.tie()')
    with speaking(pseudo.language()):
        found = check.check(new_match(path).game.ref, games=3)
        told = [check.verdict(found), *map(check.circumstances, found.problems)]
    assert found.problems
    assert not pseudo.untranslated(" ".join(told))
