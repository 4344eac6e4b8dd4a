from pathlib import Path

import pytest

from boardgames.storage.user.settings import Settings, SettingsFile

SAMPLE = Path(__file__).parents[2] / "samples" / "settings-1.json"
IN_SAMPLE = Settings(sound=False, motion="fast", bot_pace="slow", scale=125, full_screen=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_stored_sample_opens_whole(tmp_path, encoding):
    (tmp_path / "s.json").write_text(SAMPLE.read_text(), encoding, newline="\r\n")
    assert SettingsFile(tmp_path / "s.json", pytest.fail).load() == IN_SAMPLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{oops", "malformed"),
        ("", "truncated"),
        ('{"format": 2}', "format 2"),
    ],
)
def test_a_damaged_file_is_named_and_kept(tmp_path, content, cause):
    path, warnings = tmp_path / "settings.json", []
    path.write_text(content)
    file = SettingsFile(path, warnings.append)
    assert file.load() == Settings()
    assert str(path) in warnings[0]
    assert cause in warnings[0]
    file.save(IN_SAMPLE)
    assert (tmp_path / "settings-damaged.json").read_text() == content
    assert file.load() == IN_SAMPLE


def test_settings_that_cannot_be_saved_still_hold(launch, home):
    home.write_text("in the way")
    user = launch(scale=150)
    assert user.app.canvas.scale == 1.5
    assert "cannot be written" in user.app.toasts.texts[0]


def test_two_windows_keep_each_others_changes(tmp_path):
    first, second = (SettingsFile(tmp_path / "s.json", pytest.fail) for _ in range(2))
    first.load(), second.load()
    first.save(Settings(sound=False))
    second.save(Settings(scale=150))
    first.save(Settings(sound=False, motion="off"))
    assert second.load() == Settings(sound=False, scale=150, motion="off")


def test_unusable_keys_are_named_and_kept_and_the_rest_is_used(tmp_path):
    path, warnings = tmp_path / "s.json", []
    path.write_text('{"format": 1, "scale": 5, "sond": false, "motion": "off"}')
    file = SettingsFile(path, warnings.append)
    assert file.load() == Settings(motion="off")
    assert "unknown key 'sond'" in warnings[0]
    assert "scale must be 80, 100" in warnings[1]
    file.save(Settings(motion="off", scale=125))
    assert file.load() == Settings(motion="off", scale=125)
    assert "sond" in path.read_text()
