import pytest

from game.ui import storage
from tests.ui.driving import Player

HALL = '''
title = "The Hall"
seed = 1
order = {order}
{extra}
grid = """
..........#...
...:......#...
..........+...
..........#...
..........#...
"""
[creatures]
ann = {{ side = "party", at = [1, 1], {ann} }}
orc = {{ side = "foes", {orc} }}
{others}
'''


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """No test sees a display or the user's own folders."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return storage.folder()


@pytest.fixture
def hall(tmp_path):
    """Writes a scenario: Ann against an orc, in a hall with rubble at [3, 1] and a door at [10, 2]."""

    def write(
        ann='weapons = ["longsword", "longbow"]',
        orc='at = [2, 1], weapons = ["mace"]',
        order=("ann", "orc"),
        extra="",
        others="",
    ):
        path = tmp_path / "hall.toml"
        path.write_text(HALL.format(ann=ann, orc=orc, order=list(order), extra=extra, others=others))
        return path

    return write


@pytest.fixture
def playing(hall):
    return lambda **keys: Player(hall(**keys), (1280, 720)).settle()
