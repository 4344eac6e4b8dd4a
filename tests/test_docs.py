"""The Python examples in the README and the manual run, and all that they point to is there."""

import doctest
import re
from pathlib import Path

import pytest

import boardgames

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FOLDERS = [
    ".ci",
    ".github",
    "benchmarks",
    "boardgames",
    "examples",
    "release",
    "sprites",
    "tests",
    "translations",
]
TREE = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
STUDENTS_FILES = {"lib/util.py", "ada/bot.py", "bob/bot.py"}  # examples, not ours


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in read(p)], ids=lambda p: p.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(read(page).replace("```", ""), {}, "", "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def prose(page):
    return re.sub(r"^```.*?^```", "", read(page), flags=re.M | re.S)


def links(page):
    """Each link within the project, as a file and a heading's anchor, which may be empty."""
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def is_there(file, anchor):
    if not (anchor and file.exists()):
        return file.exists()
    headings = re.findall(r"^#+ (.+)", prose(file), re.M)
    return anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_to_files_and_headings(page):
    assert [link for link in links(page) if not is_there(*link)] == []


def test_the_readme_leads_to_every_page():
    readme, *manual = PAGES
    assert manual
    assert set(manual) - {file for file, _ in links(readme)} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_the_source_files_that_a_page_names_exist(page):
    """A path may be given from any folder, as in `core/game.py`. `ID` stands for a game."""
    named = set(re.findall(r"`([\w./-]+\.(?:py|sh|spec|svg|toml|yml))`", prose(page)))
    named |= set(re.findall(rf"[` ]((?:{'|'.join(FOLDERS)})/[\w./-]*\w)/?`", prose(page)))
    modules = re.findall(r"-m (benchmarks\.\w+)", read(page))
    named |= {module.replace(".", "/") + ".py" for module in modules}
    named = {name.replace("/ID/", "/red/") for name in named}
    paths = [f"/{path.relative_to(ROOT).as_posix()}" for path in TREE]
    missing = {name for name in named if not any(path.endswith(f"/{name}") for path in paths)}
    assert missing - STUDENTS_FILES == set()


def test_the_pages_that_the_source_cites_exist():
    sources = [path for path in TREE if path.suffix in {".py", ".sh", ".spec"}]
    cited = {c for s in sources for c in re.findall(r"(docs/[\w/-]+\.md)#?([\w-]*)", read(s))}
    assert cited
    assert [page for page, anchor in cited if not is_there(ROOT / page, anchor)] == []


def test_the_public_api_is_what_the_manual_lists():
    listed = read(ROOT / "docs" / "api.md")
    assert [name for name in boardgames.__all__ if f"`{name}" not in listed] == []
