import pytest

from tests.net.room import Room


@pytest.fixture
def room(tmp_path):
    opened = Room(tmp_path)
    yield opened
    opened.close()
