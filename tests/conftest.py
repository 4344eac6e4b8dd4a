import gc
import os
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import pytest

from boardgames.core import language
from boardgames.paper import typeset
from boardgames.storage import fonts

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_collection_finish():
    gc.freeze()  # else every full collection goes through all the tests and modules again


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The folder for saves and settings, so that no test touches the user's own."""
    monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BOARDGAMES_CLASS", str(tmp_path / "class"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the system speaks, and whatever the test chooses."""
    for name in ("LANG", "LANGUAGE", "BOARDGAMES_LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    yield
    language.speak(language.ENGLISH)


@pytest.fixture(autouse=True)
def fixed_seeds(monkeypatch):
    """Games started without a seed are the same on every run."""
    monkeypatch.setattr("boardgames.core.match.new_seed", count(100).__next__)


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: False)


@pytest.fixture
def launch(home, monkeypatch):
    """Starts apps on surfaces, each with a `User` to operate it, and closes them afterwards."""
    from tests import savings
    from tests.user import User

    savings.apply(monkeypatch)
    users = []

    def start(size=(1280, 720), **settings):
        users.append(User(home, size, **settings))
        return users[-1]

    yield start
    for user in users:
        user.app.quit()


@pytest.fixture
def user(launch):
    return launch(bot_pace="instant", motion="off")


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test listens on a real network."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture
def system_fonts(monkeypatch):
    """A system that has fonts for Arabic and Hebrew, and no others."""
    folder = Path(find_spec("pygame_gui").origin).parent / "data"
    files = [folder / f"NotoSans{script}-Regular.ttf" for script in ("Arabic", "Hebrew")]
    caches = fonts.font_for, fonts.runs, typeset.printable
    monkeypatch.setattr(fonts, "system_fonts", lambda: files)
    for each in caches:
        each.cache_clear()
    yield files
    for each in caches:
        each.cache_clear()
