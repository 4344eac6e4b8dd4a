"""A sentence's blanks are filled from lists, however long."""

import pytest

from boardgames.ui.controls.widgets import Label
from boardgames.ui.toolkit.form import Numbers
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.sentence import Count, pick, sentence_form


class Writing(Page):
    node, count, width = 150, 3, 400

    def content(self, area):
        area.width = self.width
        nodes = [(n, f"node {n}") for n in range(400)]
        node = pick("node", self.node, nodes, lambda n: setattr(self, "node", n))
        count = Count("count", self.count, range(1, 10), lambda n: setattr(self, "count", n))
        parts = ["When a unit enters", node, ", put", count, "stones there."]
        return sentence_form(self.app, Numbers(self), area, parts)


@pytest.fixture
def user(user):
    user.app.push(Writing(user.app))
    return user


def test_a_long_list_is_narrowed_by_typing_and_the_arrows_pick_from_what_is_left(user):
    page = user.scene
    user.click("node")
    user.type("37")
    user.press("down", "return")
    assert page.node == 137

    user.click("node")
    user.type("no such thing")
    user.press("return")
    assert "Nothing fits." in user.texts
    user.press("escape")
    assert (user.scene, page.node) == (page, 137)


def test_no_line_begins_with_a_comma_or_runs_over(user):
    page = user.scene
    for page.width in range(130, 400, 7):
        page.refresh()
        node = page.control("node").rect
        comma = next(w.rect for w in page.widgets if isinstance(w, Label) and w.text == ",")
        assert comma.top == node.top
        assert comma.right <= page.control("back").rect.left + page.width + 0.1
