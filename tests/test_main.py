"""What a double-clicked executable shows, since it has no console to print on."""

import sys

import pytest

import main
from boardgames.version import __version__


@pytest.fixture
def start(monkeypatch):
    def start(*arguments, streams=False):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(main, "show_box", lambda text, failed: boxes.append((text, failed)))
            patch.setattr(sys, "argv", ["boardgames", *arguments])
            if not streams:
                patch.setattr(sys, "stdout", None)
                patch.setattr(sys, "stderr", None)
            return main.run(), boxes

    return start


def test_with_no_console_an_error_is_shown_in_a_box(start):
    status, ((text, failed),) = start("replay", "Жук.jsonl")
    assert (status, failed) == (2, True)
    assert "Жук.jsonl: cannot be read" in text


def test_with_no_console_output_is_shown_in_a_box_that_fits_the_screen(start):
    assert start("--version") == (0, [(f"boardgames {__version__}", False)])
    _, ((text, _),) = start("licences")
    assert "SIL OPEN FONT LICENSE" in text
    assert len(text.splitlines()) == 40
    assert "> out.txt" in text


def test_closing_the_window_leaves_no_box(start, monkeypatch):
    monkeypatch.setattr("boardgames.screens.launch.open_window", lambda *given, **named: None)
    assert start() == (0, [])


def test_with_a_console_there_is_no_box(start, capsys):
    assert start("nonsense", streams=True) == (2, [])
    assert "nonsense" in capsys.readouterr().err
