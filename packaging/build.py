"""Makes this system's archive in dist/. `python3 start.py build` runs it."""

import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import icon
import PyInstaller.__main__
from notices import HERE, ROOT

from game import __version__

MOST_BYTES = 50_000_000
WORK, DIST = ROOT / "build" / "desktop", ROOT / "dist"
_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
_STARTING = {
    "linux": "Run ./fivefoot to play, or ./fivefoot --help for the command line.\n"
    "./add-to-menu puts the game in your applications menu, even on a desktop that cannot start fivefoot.desktop.",
    "windows": "Open fivefoot.exe to play. For the command line, run fivefoot-cli.exe --help.",
    "macos": "Open Fivefoot.app to play. For the command line, run Fivefoot.app/Contents/MacOS/fivefoot --help.",
}


def main() -> None:
    system = _SYSTEMS[sys.platform]
    if system == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        sys.exit("The build needs objdump and strip. On Debian or Ubuntu: sudo apt install binutils")
    shutil.rmtree(WORK, ignore_errors=True)
    places = ["--workpath", str(WORK / "work"), "--distpath", str(WORK)]
    PyInstaller.__main__.run([str(HERE / "fivefoot.spec"), "--log-level", "WARN", *places])

    folder = WORK / f"fivefoot-{__version__}-{system}-{platform.machine().lower()}"
    if system == "macos":
        folder.mkdir()
        (WORK / "Fivefoot.app").rename(folder / "Fivefoot.app")
    else:
        (WORK / "fivefoot").rename(folder)
    needs = ""
    if system == "linux":
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        (folder / "fivefoot.png").write_bytes(icon.png())
        needs = f"It needs glibc {oldest_glibc(folder)} or later.\n"
    shutil.copy(WORK / "work" / "fivefoot" / "NOTICES.txt", folder)
    shutil.copytree(ROOT / "docs", folder / "manual" / "docs")
    shutil.copy(ROOT / "README.md", folder / "manual")
    (folder / "README.txt").write_text(
        f"Fivefoot {__version__}\n\n{_STARTING[system]}\n{needs}\n"
        "The manual starts at manual/README.md, and is Markdown, which any text editor opens. Where it says\n"
        "`python3 start.py`, use the command above.\n"
        "Saves and settings go to your own folders, never to this one.\n"
        "NOTICES.txt has the licences of what is included, and says how to replace the parts under the LGPL.\n",
        encoding="utf-8",
    )

    archive = _pack(folder, system)
    size = archive.stat().st_size
    if size > MOST_BYTES:
        archive.unlink()
        sys.exit(f"The archive came to {size / 1e6:.1f} MB, over the limit of {MOST_BYTES / 1e6:.0f} MB.")
    print(f"{archive.relative_to(ROOT)}: {size / 1e6:.1f} MB. {needs}".strip())


def oldest_glibc(folder: Path) -> str:
    """The newest version that any of its binaries asks for."""
    binaries = [folder / "fivefoot", *folder.rglob("*.so"), *folder.rglob("*.so.*")]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True, errors="replace")
    versions: list[str] = re.findall(r"GLIBC_([\d.]+)", headers)
    return max(versions, key=lambda version: [int(part) for part in version.split(".")])


def _pack(folder: Path, system: str) -> Path:
    DIST.mkdir(exist_ok=True)
    archive = DIST / f"{folder.name}.{'tar.gz' if system == 'linux' else 'zip'}"
    if system == "linux":
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_anyones)
    elif system == "macos":
        # Python's zip would lose the app's links, and so its signature. So would `._` files that unzip left inside it.
        subprocess.check_call(["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", folder, archive])
    else:
        shutil.make_archive(str(DIST / folder.name), "zip", folder.parent, folder.name)
    return archive


def _anyones(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Without the builder's name or umask."""
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


if __name__ == "__main__":
    main()
