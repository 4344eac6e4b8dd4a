"""Text, sprites, dice, motion and sound."""

import re
from array import array
from random import Random

import pygame
import pytest
from pygame import FRect

from boardgames.storage import resources
from boardgames.ui.drawing import assets, sound, theme
from boardgames.ui.drawing.cards import CardFace, card_rect, draw_card
from boardgames.ui.drawing.dice import draw_die
from boardgames.ui.drawing.motion import Cue, Timeline, Tween, linear

AWKWARD = "\u200b\u00ad\0\ud800\u0301\u202e\ufffc\n\t <b>&Жλ漢😀a.%"


def test_no_text_crashes_the_canvas(user):
    rng, canvas = Random(1), user.app.canvas
    for _ in range(400):
        text = "".join(rng.choices(AWKWARD, k=rng.choice([1, 2, 5, 60])))
        rect = FRect(0, 0, rng.choice([0, 3, 40, 300]), 40)
        canvas.text(text, rect, theme.BODY)
        canvas.paragraph(text, rect, theme.BODY)
        assert all("\0" not in line for line in canvas.lines(text, rect.width, theme.BODY))


def test_wrapping_loses_nothing_and_fits(user):
    canvas, text = user.app.canvas, "a short word and/then/a/path/that/is/longer/than/the/line"
    lines = canvas.lines(text, 100, theme.BODY)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(canvas.font(theme.BODY).width(line) for line in lines) <= 100


def test_text_that_does_not_fit_is_noticed(user):
    user.app.canvas.text("much too long", FRect(0, 0, 30, 20), theme.BODY)
    assert "much too long" in user.app.canvas.cut_texts


def test_every_sprite_draws_and_avoids_what_the_rasteriser_ignores(user):
    ignored = r'<(text|use|image|pattern|clipPath|mask|filter)\b|currentColor|rgba|[xy]2="1"'
    files = list((resources.ROOT / "sprites").rglob("*.svg"))
    assert files
    for file in files:
        source = file.read_text(encoding="utf-8")
        assert not re.search(ignored, source), file
        assert assets.rasterise(source, (48, 48)).get_bounding_rect().width > 8, file


@pytest.mark.parametrize(("face", "lit"), [("white", "rgb"), ("black", ""), ("red", "r")])
@pytest.mark.parametrize("variant", range(4))
def test_a_die_settles_on_its_true_face(user, face, lit, variant):
    canvas, die = user.app.canvas, ("white", "white", "black", "black", "red", "red")
    draw_die(canvas, (200, 200), 100, die, face, "red/face-{}".format, variant=variant)
    colour = canvas.surface.get_at((155, 215))
    assert "".join(channel for channel in "rgb" if getattr(colour, channel) > 150) == lit


def test_the_surface_cache_drops_the_least_recently_used():
    cache, made = assets.SurfaceCache(budget=250), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((10, 10)))
    assert made == list("abcb")


def test_a_skipped_script_ends_where_a_played_one_does():
    values, heard = [], []
    timeline = Timeline(heard.append)
    timeline.play(
        iter([Tween(1, values.append, linear), Cue("a"), Tween(1, values.append), Cue("b")])
    )
    timeline.advance(0.25, speed=2)
    timeline.skip()
    assert (values, heard, timeline.running) == ([0.5, 1, 1], ["b"], False)


@pytest.mark.parametrize("name", sound.RECIPES)
def test_sounds_are_audible_and_do_not_clip(name):
    samples = array("h", sound.synthesise(sound.RECIPES[name]))
    assert 1500 < max(map(abs, samples)) < 32767


def test_a_game_plays_with_no_audio_device(user, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    user.sit_down("red", steps=[(0, "pair 27 33")])
    user.click("throw")
    assert (pygame.mixer.get_init(), len(user.match.history)) == (None, 2)


def test_a_card_as_small_as_a_lessons_hand_still_has_its_name(user):
    def picture(title):
        face = CardFace(title, "", "", "icons/dice", "#333333")
        draw_card(user.app.canvas, face, card_rect((200, 200), 82))
        return pygame.image.tobytes(user.app.canvas.surface, "RGB")

    assert picture("Knight") != picture("Queen")
