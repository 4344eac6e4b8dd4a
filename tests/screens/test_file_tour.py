"""The self-test's round of file formats."""

import sys

import pytest

from boardgames.screens.checks.file_tour import open_every_format
from boardgames.screens.checks.tour import SelfTestError


@pytest.mark.parametrize(
    ("module", "named"), [("PIL.ImageCms", "picture.png"), ("charset_normalizer", "record in")]
)
def test_a_library_that_the_executable_lacks_fails_it(tmp_path, monkeypatch, module, named):
    monkeypatch.setitem(sys.modules, module, None)
    if module.startswith("PIL."):  # `from PIL import` looks here first
        monkeypatch.delattr(module, raising=False)
    with pytest.raises(SelfTestError, match=f"{named}.*{module}"):
        list(open_every_format(tmp_path / "formats"))


def test_a_misread_file_fails_it(tmp_path, monkeypatch):
    monkeypatch.setattr("boardgames.storage.formats.photos.decode", lambda photo: None)
    with pytest.raises(SelfTestError, match=r"picture\.png: it was misread"):
        list(open_every_format(tmp_path / "formats"))
