"""Sentences with blanks keep their sense in a language that orders and spaces them otherwise."""

import pytest

from boardgames.core.language import plural
from boardgames.core.sentences import Blank, filled, kind_of, left_open, read_out


def blanks(name):
    yield Blank(name, 0, {"n": "2", "target": "自身", "who": "itself"}[name], (), print)


@pytest.mark.parametrize(
    ("template", "order", "picker", "outline", "text"),
    [
        ("heal {n} on {who}.", "kind n who", "heal", "heal … on ….", "heal 2 on itself."),
        ("为{target}[治疗]{n}点。", "target kind n", "治疗", "为…治疗…点。", "为自身治疗 2 点。"),
    ],
)
def test_the_words_that_pick_a_template_may_stand_anywhere(template, order, picker, outline, text):
    parts = list(kind_of("kind", "heal", {"heal": template}, {}, print, blanks))
    found = {part.id: part for part in parts if isinstance(part, Blank)}
    assert list(found) == order.split()
    assert (found["kind"].text, found["kind"].choices) == (picker, [("heal", outline)])
    assert read_out(parts) == text


def test_a_plural_can_leave_its_number_as_a_blank():
    template = plural("{n} wound on {who}", "{n} wounds on {who}", 2, **left_open("n", "who"))
    assert read_out(filled(template, blanks)) == "2 wounds on itself"
