"""Where the commands write: pipes, full disks, and files that are somebody's work."""

import errno
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.cli.terminal import printable
from game.content.files import write_whole
from tests.content.writing import PAIR
from tests.statblocks.samples import HOUND

ROOM = Path(__file__).parents[1] / "content/tiled/samples/same-room"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full or a named pipe")


def into(output, *arguments):
    command = [sys.executable, "-m", "game", *arguments]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True)
    return done.returncode, done.stderr.splitlines()


@pytest.fixture
def duel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("duel.toml").write_text(f'grid = ".."{PAIR}')
    return "duel.toml"


@on_linux
def test_output_to_a_full_disk_is_one_line_of_complaint():
    with Path("/dev/full").open("w") as full:
        assert into(full, "list", "rules") == (2, ["fivefoot: the output cannot be written (No space left on device)"])


@pytest.mark.parametrize(("arguments", "status"), [(["list", "rules"], 0), (["check", "gone.toml", "--json"], 2)])
def test_a_reader_that_has_left_changes_neither_the_status_nor_the_complaints(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert into(pipe, *arguments) == (status, ["fivefoot: gone.toml: there is no such file"] if status else [])


def test_windows_calls_a_closed_pipe_an_invalid_argument(tmp_path, monkeypatch):
    class Closed(io.FileIO):
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed(tmp_path / "out", "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        with pytest.raises(OSError, match="Invalid argument"):
            patch.setattr(sys, "platform", "linux")
            main(["list", "rules", "--json"])
        patch.setattr(sys, "platform", "win32")
        assert main(["list", "rules", "--json"]) == 0


@pytest.mark.parametrize("precious", [HOUND, '{"grid": "..",}'], ids=["a stat block", "a scenario with a slip"])
@pytest.mark.parametrize("command", [["run", "--save"], ["shot", "-o"], ["simulate", "--heatmap"]])
def test_nothing_is_written_over_a_file_of_another_kind(duel, command, precious, capsys):
    (path := Path("mine.json")).write_text(precious, "utf-8")
    assert main([*command, "mine.json", duel]) == 2
    assert "will not be overwritten" in capsys.readouterr().err
    assert path.read_text("utf-8") == precious


def test_a_save_that_was_cut_short_may_be_overwritten(duel):
    assert main(["run", duel, "--save", "out.json"]) == 0
    whole = Path("out.json").read_bytes()
    Path("out.json").write_bytes(whole[:100])
    assert (main(["run", duel, "--save", "out.json"]), Path("out.json").read_bytes()) == (0, whole)


@pytest.mark.parametrize("command", [["shot", "-o"], ["shot", "--map-only", "-o"], ["simulate", "--heatmap"]])
def test_a_picture_of_a_map_does_not_replace_the_maps_own(duel, command):
    before = Path(shutil.copy(ROOM / "tiles.png", "cave.png")).read_bytes()
    Path("cave.toml").write_text(f'map = "cave.png"\nalignment = {{ square = 32 }}{PAIR}')
    assert (main([*command, "cave.png", "cave.toml"]), Path("cave.png").read_bytes()) == (2, before)
    assert main(["shot", duel, "-o", "cave.png"]) == 0


@on_linux
def test_a_pipe_or_a_device_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(path, b"{}")
        assert path.is_fifo() and reader.read() == b"{}"


def test_a_png_is_not_given_another_formats_name(duel):
    assert (main(["shot", duel, "-o", "duel.JPG"]), Path("duel.JPG").exists()) == (2, False)


def test_joined_letters_print_whole_but_nothing_turns_the_line_around():
    assert printable("👩\u200d🚀\u202e") == "👩\u200d🚀\\u202e"
