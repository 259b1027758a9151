"""The installed game in a real window, on an X server of the test's own."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.battle.opening import open_battle
from tests.ui.driving import Player

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def test_a_real_click_moves_and_real_keys_save_and_quit(display, hall, tmp_path):
    path = hall(orc="at = [13, 4]")
    x, y = Player(path, (1280, 720)).pixel((2, 3))
    env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "XDG_DATA_HOME": str(tmp_path / "xdg")}

    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], env=env, check=True, timeout=120, capture_output=True)

    def moved():
        saves = (tmp_path / "xdg").glob("fivefoot/saves/save-*.json")
        return any(open_battle(str(save)).battle.view.space("ann") == (2, 3, 1) for save in saves)

    with subprocess.Popen([sys.executable, "-m", "game", "play", str(path)], env=env) as game:
        try:
            xdotool(f"search --sync --onlyvisible --all --pid {game.pid} --class . windowfocus --sync")
            # A click may only skip the opening, so it is repeated. Once she is there, it does nothing.
            for _ in range(200):
                xdotool(f"mousemove {x} {y} click 1 key ctrl+s")
                time.sleep(0.3)
                if moved():
                    break
            assert moved()
            xdotool("key Escape 5")
            assert game.wait(120) == 0
        finally:
            game.kill()
