from zipfile import ZIP_BZIP2, ZipFile

import pytest

from boardgames.core.errors import FileError
from boardgames.storage.formats import archives


def zipped(path, members):
    with ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def written(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in found}


def test_files_stay_in_the_folder_and_the_rest_are_named(tmp_path):
    members = {"a/": "", "a/x": "1", "b\\y": "2", "/z": "3", "../up": "4", "./z": "5", "bad": "QQQ"}
    path = zipped(tmp_path / "in.zip", members)
    with ZipFile(path, "a", ZIP_BZIP2) as archive:
        archive.writestr("odd", "6")
    path.write_bytes(path.read_bytes().replace(b"QQQ", b"QQR"))
    left_out = dict(archives.unpack(path, tmp_path / "out"))
    assert written(tmp_path / "out") == {"a/x": "1", "b/y": "2", "z": "3"}
    assert not (tmp_path / "up").exists()
    assert list(left_out) == ["../up", "./z", "bad", "odd"]
    assert (left_out["./z"], left_out["bad"]) == ("another file has the same name", "it is damaged")


@pytest.mark.parametrize("limit", [{"size": 7}, {"count": 3}])
def test_zips_share_the_limits_and_nothing_is_written_past_them(tmp_path, limit):
    path, left = zipped(tmp_path / "in.zip", {"a": "12", "b": "34"}), archives.Allowance(**limit)
    assert archives.unpack(path, tmp_path / "first", left) == []
    with pytest.raises(FileError, match="limit of 200 MB and 20,000 files"):
        archives.unpack(path, tmp_path / "second", left)
    assert not (tmp_path / "second").exists()


def test_another_kind_of_file_is_refused(tmp_path):
    (tmp_path / "in.zip").write_text("hello")
    with pytest.raises(FileError, match="not a zip file"):
        archives.unpack(tmp_path / "in.zip", tmp_path / "out")
