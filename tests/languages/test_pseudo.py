"""What the tour of the screens in tests/screens/test_layout.py does not reach."""

import html
import re
from random import Random

import pytest

from boardgames.bots import choosing
from boardgames.cli import main
from boardgames.core.edits import tell
from boardgames.core.language import ENGLISH, said, speaking, spoken
from boardgames.core.match import Match
from boardgames.core.words import words_of
from boardgames.games.registry import GAMES
from boardgames.paper import typeset
from boardgames.paper.changes.printing import Printing
from boardgames.paper.pen import Pen
from boardgames.storage import record
from release.languages import pseudo

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def untranslated(texts):
    return sorted({text for text in map(said, texts) if pseudo.untranslated(text)})


@pytest.fixture
def commands_speak_it(monkeypatch):
    monkeypatch.setattr(
        "boardgames.storage.languages.Languages.choose", lambda *_: pseudo.language()
    )


def played(game, seed, on_choice=lambda match, seat: None):
    match = Match(game, game.for_newcomers.options if game.for_newcomers else {}, seed=seed)

    def choose(seat):
        on_choice(match, seat)
        match.play(seat, choosing.ask(match, seat, game.bot("easy")))

    choosing.play_match(match, choose)
    return match


@each_game
def test_logs_hints_and_spoken_positions_are_translated_and_records_are_not(game, tmp_path):
    texts, words, rng = [], words_of(game), Random(1)

    def read(match, seat):
        view, actions = match.view(seat), match.legal_actions(seat)
        texts.extend((*words.standing(view, match.names), *words.position(view, match.names)))
        texts.append(game.explain(view, rng.choice(actions)))

    for language in (ENGLISH, pseudo.language()):
        with speaking(language):
            match = played(game, 1) if language is ENGLISH else played(game, 1, read)
            record.save(match, tmp_path / language.code)
    with speaking(pseudo.language()):
        texts += [tell(game, event, match.names) for event in match.view(0).events]
        assert len(texts) > 30
        assert untranslated(texts) == []
    assert (tmp_path / "en").read_bytes() == (tmp_path / "pseudo").read_bytes()


@each_game
def test_a_kit_is_translated_and_nothing_in_it_is_cut(game, home, monkeypatch):
    texts, fit = [], typeset.fit

    def note(pen, text, *how, **more):
        if spoken() is not ENGLISH:  # in which kits are compared
            texts.append(text)

    def checked_fit(text, *room):
        style, lines = fit(text, *room)
        assert not lines or not lines[-1].endswith("…") or said(text).endswith("…"), said(text)
        return style, lines

    with speaking(pseudo.language()):
        monkeypatch.setattr(typeset, "fit", checked_fit)
        monkeypatch.setattr(Pen, "label", note)
        Printing(home, game, game.options.read({}), "a4").pdf()
        assert len(texts) > 100
        assert untranslated(texts) == []


@each_game
@pytest.mark.usefixtures("commands_speak_it")
def test_a_report_is_translated_and_json_and_csv_are_not(game, tmp_path, capsys):
    page, command = (
        tmp_path / "page.html",
        [
            "sim",
            game.id,
            "--games",
            "6",
            "--seed",
            "1",
            "--jobs",
            "1",
            "--no-skill",
            "--bots",
            "easy",
        ],
    )
    assert main([*command, "--report", str(page), "--csv", str(tmp_path / "plain"), "--json"]) == 0
    assert capsys.readouterr().out.replace("’", "").replace("–", "").replace("×", "").isascii()
    assert main([*command, "--report", str(page), "--csv", str(tmp_path / "other")]) == 0
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "other").read_bytes()
    body = page.read_text("utf-8").partition("<body>")[2]
    assert untranslated(map(html.unescape, re.split("<[^>]*>", body))) == []
