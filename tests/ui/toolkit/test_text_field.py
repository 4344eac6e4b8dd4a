"""The one text field, with one line and with many."""

from random import Random

import pytest
from pygame import FRect
from pygame.image import tobytes

from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Panel
from boardgames.ui.toolkit.scene import Scene

LONG = "They came by night & in <great> numbers.\n\n" + "Hold the bridge &amp; wait. " * 6
KEYS = ("left", "right", "home", "end", "ctrl+left", "ctrl+right", "backspace", "delete")


class Form(Scene):
    def __init__(self, user, text, multiline, limit=400):
        super().__init__(user.app)
        self.text, self.multiline, self.limit, self.focus_id = text, multiline, limit, "field"
        user.app.push(self)

    def build(self, area):
        yield Panel(area)
        rect = FRect(20, 20, 300, 120 if self.multiline else 40)
        change = lambda text: setattr(self, "text", text)  # noqa: E731
        yield TextField(
            rect, "field", self.text, change, limit=self.limit, multiline=self.multiline
        )


def test_a_selection_on_a_later_row_can_be_typed_over(user):
    form = Form(user, "one\ntwo\nthree", True)
    user.press("down", "shift+end", "backspace", "2", "return", "x")
    assert form.text == "one\n2\nx\nthree"


@pytest.mark.parametrize(("multiline", "kept"), [(True, "a\nb &lt;"), (False, "a b &lt;")])
def test_a_paste_is_cleaned_and_cut_to_the_limit(user, monkeypatch, multiline, kept):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "a\u200b\nb &lt; and more")
    form = Form(user, "", multiline, limit=8)
    user.press("ctrl+v", "x")
    assert form.text == kept


@pytest.mark.parametrize("multiline", [False, True])
def test_every_letter_lands_once_after_any_editing(user, multiline):
    rng, form = Random(1), Form(user, LONG if multiline else "a name", multiline)
    keys = [*KEYS, *(("up", "down", "return") if multiline else ())]
    for _ in range(40):
        user.press(*(rng.choice(("", "shift+")) + rng.choice(keys) for _ in range(3)))
        user.type("§")
        before, after = form.text.split("§")
        user.press("backspace")
        user.type("a b ")
        assert form.text == f"{before}a b {after}"


@pytest.mark.parametrize("multiline", [False, True])
def test_an_erased_letter_leaves_the_screen(user, multiline):
    def picture(*keys):
        Form(user, "", multiline)
        user.type("one\n\ntwo")
        user.press(*keys, "home")
        return tobytes(user.app.canvas.surface.subsurface(20, 20, 300, 120), "RGB")

    assert picture("s", "t", "t", "backspace") == picture("s", "t")
