"""The Python examples in the README and the manual run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import boardgames

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in read(p)], ids=lambda p: p.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(read(page).replace("```", ""), {}, "", "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_links_lead_to_files():
    links = [(p, link) for p in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", read(p))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_public_api_is_what_the_manual_lists():
    listed = read(ROOT / "docs" / "api.md")
    assert [name for name in boardgames.__all__ if f"`{name}" not in listed] == []
