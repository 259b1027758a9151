"""The parts of the desktop build that need no PyInstaller. `.ci/run` builds the archive and plays from it."""

import io
import os
import runpy
import shutil
import struct
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pygame
import pytest

from game.cli.main import main

PACKAGING = Path(__file__).parents[2] / "packaging"
ON_WINDOWS = (
    "SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll freetype.dll libjpeg-62.dll libogg-0.dll libopus-0.dll "
    "libopusfile-0.dll libpng16-16.dll libtiff-6.dll libwavpack-1.dll libwebp-7.dll libwebpdemux-2.dll libxmp.dll "
    "portmidi.dll python311.dll VCRUNTIME140.dll libffi-8.dll"
)
ON_MACOS = "libSDL2-2.0.0.dylib libharfbuzz.0.dylib libz.1.3.1.zlib-ng.dylib libsharpyuv.0.1.2.dylib Python"


@pytest.fixture(scope="module")
def gather():
    return runpy.run_path(PACKAGING / "notices.py")["gather"]


def module(name):
    return name, find_spec(name).origin, "PYMODULE"


def library(name):
    return name, f"elsewhere/{name}", "BINARY"


def test_notices_are_those_of_what_is_bundled_and_no_more(gather):
    notices = gather([module("game"), module("json"), module("pytmx"), library("libsndfile-b31f.so.1")])
    texts = {notice.name.split()[0]: notice.text for notice in notices}
    assert list(texts) == ["SRD", "Replacing", "Python", "PyTMX", "libsndfile"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["PyTMX"] and "GNU GENERAL PUBLIC LICENSE" in texts["PyTMX"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"]


def test_what_is_compiled_into_msgspec_has_its_notices(gather):
    text = gather([module("msgspec")])[-1].text
    assert all(words in text for words in ("YaoYuan", "Wuffs", "Ulf Adams", "Rich Felker", "END OF TERMS"))


@pytest.mark.parametrize("stray", [module("pytest"), library("libssl.so.3"), ("song.ogg", "../song.ogg", "DATA")])
def test_a_file_with_no_notice_fails_the_build(gather, stray):
    with pytest.raises(SystemExit, match=stray[0]):
        gather([module("game"), stray])


@pytest.mark.parametrize("names", [ON_WINDOWS, ON_MACOS], ids=["Windows", "macOS"])
def test_the_other_systems_libraries_have_notices(gather, names):
    assert {"SDL", "HarfBuzz", "libwebp"} <= {notice.name for notice in gather(map(library, names.split()))}


def test_the_icon_files_hold_pictures_of_the_sizes_that_they_state():
    icon = runpy.run_path(PACKAGING / "icon.py")
    ico, icns = icon["ico"](), icon["icns"]()
    assert struct.unpack_from("<3H", ico) == (0, 1, 6)
    for side, *_, length, start in struct.iter_unpack("<4B2H2I", ico[6 : 6 + 16 * 6]):
        assert pygame.image.load(io.BytesIO(ico[start : start + length])).width == (side or 256)
    assert struct.unpack_from(">4sI4s", icns) == (b"icns", len(icns), b"ic11")
    assert pygame.image.load(io.BytesIO(icns[16:])).size == (32, 32)


@pytest.mark.skipif(sys.platform != "linux", reason="a Linux menu")
def test_the_menu_entry_leads_to_the_folder_wherever_it_is(tmp_path):
    folder = shutil.copytree(PACKAGING / "linux", tmp_path / "mes jeux é $5 & 100%")
    (folder / "fivefoot.png").write_bytes(b"picture")
    subprocess.run([folder / "add-to-menu"], env={**os.environ, "XDG_DATA_HOME": str(tmp_path)}, check=True)
    lines = (tmp_path / "applications" / "fivefoot.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith(("Exec", "Path"))] == ["Exec=env ./fivefoot", f"Path={folder}"]
    assert (tmp_path / "icons/hicolor/256x256/apps/fivefoot.png").read_bytes() == b"picture"


def test_a_program_with_no_console_still_obeys(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["list", "expeditions"]), main(["check", "no-such-thing"])) == (0, 2)
    sys.stdout.close()
    sys.stderr.close()


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script stands in for the game")
def test_start_py_lets_the_game_finish_after_ctrl_c(tmp_path):
    # Ctrl-C as its starter hears it, and then a slow save.
    (game := tmp_path / "game").write_text("#!/bin/sh\nsleep 0.1; kill -INT $PPID; sleep 0.5; echo saved; exit 130\n")
    game.chmod(0o755)
    code = (
        "import signal, start, sys; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "start.install, start.PYTHON = len, sys.argv[1]; sys.exit(start.main([]))"
    )
    done = subprocess.run([sys.executable, "-c", code, game], cwd=PACKAGING.parent, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (130, "saved\n")
