"""A referee's edit while its blanks are being filled."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.edits import Blank, Choice, Form
from boardgames.core.game import AnyState


class Slot(NamedTuple):
    blank: Blank
    choices: Sequence[Choice] | range = ()  # none until the blanks before it are filled
    chosen: Choice | None = None


class EditDraft:
    """It keeps words and not values, so it can be read against each new position."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self._words: dict[int, str] = {}

    def slots(self, state: AnyState) -> list[Slot]:
        slots: list[Slot] = []
        for place, blank in enumerate(self.form.blanks):
            earlier = [slot.chosen.value for slot in slots if slot.chosen]
            if len(earlier) < place:
                slots.append(Slot(blank))
                continue
            choices, word = blank.choices(state, *earlier), self._words.get(place)
            if isinstance(choices, range):
                usual = blank.now(state, *earlier) if blank.now else choices.start
                number = min(choices.stop - 1, max(choices.start, int(word or usual)))
                slots.append(Slot(blank, choices, Choice(str(number), number, str(number))))
            else:
                # What lies on the board is for the referee to point at.
                first = next((each for each in choices[:1] if not each.spot), None)
                chosen = next((each for each in choices if each.word == word), first)
                slots.append(Slot(blank, choices, chosen))
        return slots

    def fill(self, place: int, word: object) -> None:
        self._words[place] = str(word)
        for later, blank in enumerate(self.form.blanks):
            if later > place and blank.now:  # it is another counter now
                self._words.pop(later, None)

    def lift(self, state: AnyState) -> bool:
        """Forget what was picked on the board, and say whether anything was."""
        picked = [n for n, slot in enumerate(self.slots(state)) if slot.chosen and slot.chosen.spot]
        for place in picked:
            del self._words[place]
        return bool(picked)

    def text(self, state: AnyState) -> str | None:
        """Its notation, once every blank is filled."""
        words = [slot.chosen.word for slot in self.slots(state) if slot.chosen]
        return self.form.write(words) if len(words) == len(self.form.blanks) else None
