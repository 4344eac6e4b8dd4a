from array import array
from itertools import pairwise
from math import sqrt

import pygame
import pytest

from boardgames.games.registry import GAMES
from boardgames.storage.resources import music_file
from release.music.scores import SCORES
from release.music.synthesiser import RATE


def loudness(samples):
    return sqrt(sum(sample * sample for sample in samples) / len(samples)) / 32768


@pytest.mark.parametrize("game", GAMES)
def test_a_games_music_is_its_score_quiet_and_without_a_seam(user, game):
    path, score = music_file(game), SCORES[game]
    assert f"score={score.fingerprint}".encode() in path.read_bytes(), "python -m release.music"
    user.app.speaker.open()
    samples = array("h", pygame.mixer.Sound(path).get_raw())
    assert len(samples) == score.samples > 60 * RATE
    assert 0.02 < loudness(samples[::37]) < 0.07
    assert max(max(samples), -min(samples)) < 16384
    steps = [abs(b - a) for end in (samples[-400:], samples[:400]) for a, b in pairwise(end)]
    assert abs(samples[0] - samples[-1]) <= max(steps)


def test_music_goes_on_from_the_set_up_to_the_table_and_stops_at_home(user):
    user.click("play:red")
    heard = user.music()
    assert heard.get_length() == pytest.approx(SCORES["red"].samples / RATE)
    for control in ("start", "menu"):
        user.click(control)
        assert user.music() is heard
    user.app.switch()
    assert user.music() is None
    user.sit_down("corridor")
    assert user.music().get_length() == pytest.approx(SCORES["corridor"].samples / RATE)


def test_the_volumes_are_heard_as_they_are_set_and_are_kept(user, launch):
    user.click("settings")
    user.click("effects_volume")
    user.click("music_volume", across=0.99)
    assert user.music().get_volume() == 1
    user.press(*["left"] * 5)
    assert user.music().get_volume() == 0.25
    user.choose("sound", False)
    assert user.music() is None
    settings = launch().app.settings
    assert (settings.effects_volume, settings.music_volume) == (50, 50)


def test_effects_play_at_their_volume(launch, monkeypatch):
    heard = []

    class Heard(pygame.mixer.Sound):
        def play(self):
            heard.append(self.get_volume())

    monkeypatch.setattr("pygame.mixer.Sound", Heard)
    for volume in (50, 0):
        launch(effects_volume=volume).app.play_sound("click")
    assert heard == [0.25]
