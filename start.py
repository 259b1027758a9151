"""Set Fivefoot up in .venv and start it.

python3 start.py [ARGUMENTS]       runs `fivefoot ARGUMENTS`
python3 start.py test [ARGUMENTS]  runs `pytest ARGUMENTS`
python3 start.py build             makes this system's desktop archive in dist/
"""

from __future__ import annotations  # So that an old Python gets as far as being told.

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NO_VENV = (
    "Python could not make a virtual environment. Install its venv module and try again.\n"
    "On Debian or Ubuntu: sudo apt install python3-venv"
)


def install(extra: str) -> None:
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        shutil.rmtree(VENV, ignore_errors=True)  # Half of an environment would pass for a whole one next time.
        sys.exit(NO_VENV)
    # The folder counts too, since an editable install points at it.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Fivefoot in .venv ...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed; pip says why above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an old Python meets first)
        sys.exit("Fivefoot needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if arguments == ["build"]:
        install("[build]")
        return subprocess.call([PYTHON, ROOT / "packaging" / "build.py"], cwd=ROOT)
    install("")
    # Ctrl-C reaches the game too, which `call` would kill before it had saved or printed its results.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([PYTHON, "-P", "-m", "game", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
