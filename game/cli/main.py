"""The `fivefoot` command."""

import errno
import io
import json
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from game import __version__
from game.battle.garbage import collect_seldom
from game.cli.checking import check
from game.cli.expeditions import refuse_in_lab
from game.cli.listing import list_things
from game.cli.running import Run, run
from game.cli.simulating import Simulation, simulate
from game.cli.terminal import complain
from game.content.catalog import KINDS
from game.content.starter import copy_starter
from game.model import limits
from game.model.errors import BadInput
from game.simulation.pool import MOST_JOBS, cores
from game.simulation.trial import MOST_BATTLES

_FILE = "a file, or the id of something shipped"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(arguments: Sequence[str] | None = None) -> int:
    _mute_missing_streams()
    given = _parser().parse_args(_as_meant(sys.argv[1:] if arguments is None else arguments))
    collect_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    status = 0
    try:
        try:
            status = _obey(given)
        except BadInput as error:
            status = 2
            complain(error)
            if getattr(given, "json", False):
                print(json.dumps({"error": str(error)}))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Whoever was reading, such as `head`, has seen enough. Windows may call that an invalid argument.
        unread = error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)
        if error.filename or not (unread or error.errno in _NO_ROOM):
            raise
        # Or Python would try to write the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not unread:
            complain(f"the output cannot be written ({error.strerror})")
            return 2
    return status


def _as_meant(arguments: Sequence[str]) -> Sequence[str]:
    """A file that is dropped on the program, or opened with it, comes as a whole path and no command."""
    return ["play", *arguments] if len(arguments) == 1 and Path(arguments[0]).is_absolute() else arguments


def _mute_missing_streams() -> None:
    """A windowed program on Windows has none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115


def _obey(given: Namespace) -> int:
    """The screen is imported only by the commands that draw: it would slow every script's and worker's start."""
    match given.command:
        case "run":
            return run(given.files, Run(given.json, given.auto, given.seed, given.rules, given.save))
        case "simulate":
            return simulate(given.file, Simulation(*(getattr(given, name) for name in Simulation._fields)))
        case "check":
            check(given.file, given.json)
        case "list":
            list_things(given.what, given.json)
        case "starter":
            print(copy_starter(given.folder))
        case "shot":
            from game.cli.shooting import shoot

            shoot(given.file, given.output, given.step, given.size, given.map_only)
        case _:
            if given.command == "lab":
                refuse_in_lab(given.file)
            from game.ui.app import play

            return play(getattr(given, "file", None), in_lab=given.command == "lab")
    return 0


def _parser() -> ArgumentParser:
    about = "Grid combat for fifth-edition rules. With no command, it opens the game."
    parser = ArgumentParser(prog="fivefoot", description=about)
    parser.add_argument("--version", action="version", version=f"fivefoot {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> ArgumentParser:
        return commands.add_parser(name, help=does, description=does)

    command("play", "play a scenario or an expedition, or resume a save").add_argument(
        "file", metavar="FILE", help=_FILE
    )

    opens = "a scenario, lesson, save, map, picture or stat block, or the id of something shipped"
    command("lab", "open the DM's lab").add_argument("file", nargs="?", metavar="FILE", help=opens)

    running = command("run", "perform each file's steps with no window, and print the log")
    running.add_argument("files", nargs="+", metavar="FILE", help=_FILE)
    running.add_argument("--auto", action="store_true", help="let the computer finish the battle or the expedition")
    running.add_argument("--save", type=Path, metavar="OUT", help="save it where it then stands")

    simulating = command("simulate", "let the computer play a battle many times, and report the odds")
    option = simulating.add_argument
    option("file", metavar="FILE", help=_FILE)
    option("-n", dest="battles", type=_count(MOST_BATTLES), default=200, metavar="N", help="battles (default: 200)")
    option("--jobs", type=_count(MOST_JOBS), default=cores(), metavar="J", help="processes (default: one a core)")
    option("--ai", action="append", default=[], metavar="SIDE=LEVEL", help="simple, or tactical (the default)")
    option("--compare", nargs="*", action="extend", metavar="WHAT", help="rules, ai, or some rulesets or AI levels")
    option("--heatmap", type=Path, metavar="OUT.png", help="draw where creatures stand and fall")
    option("--save", type=Path, metavar="OUT", help="save one of the battles, to open in the window")
    option("--pick", default="worst", metavar="WHICH", help="the one to save: worst (the default), best or a number")

    for rolls in (running, simulating):
        rolls.add_argument("--seed", type=_seed, metavar="N", help="the dice's seed, in place of the file's")
        rolls.add_argument("--rules", metavar="R", help="a ruleset or a house-rule file, in place of the file's")

    checking = command("check", "say how a map, scenario, expedition, ruleset or creature is read, or what is wrong")
    checking.add_argument("file", metavar="FILE", help=_FILE)

    shooting = command("shot", "draw the battle screen into a PNG file, with no window")
    shooting.add_argument("file", metavar="FILE", help=_FILE)
    shooting.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png", help="where to write it")
    shooting.add_argument("--step", type=int, metavar="N", help="draw it after this step (default: the last)")
    shooting.add_argument("--size", type=_size, default=(1600, 900), metavar="WxH", help="default: 1600x900")
    shooting.add_argument("--map-only", action="store_true", help="only the map's own layers, at its own pixel size")

    starting = command("starter", "copy a starter map and its tileset, to open in Tiled")
    starting.add_argument("folder", nargs="?", type=Path, default="my-map", metavar="FOLDER", help="default: my-map")

    listing = command("list", "list what the game ships")
    listing.add_argument("what", metavar="WHAT", help=", ".join(KINDS))

    for speaks_json in (running, simulating, checking, listing):
        speaks_json.add_argument("--json", action="store_true", help="print JSON and nothing else")
    return parser


def _seed(text: str) -> int:
    if not re.fullmatch(r"\s*[+-]?\d{1,18}\s*", text):
        raise ArgumentTypeError(f"{text[:40]!r} is not a whole number of up to 18 digits")
    return int(text)


def _count(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not re.fullmatch(r"\s*\d{1,9}\s*", text) or not 0 < int(text) <= most:
            raise ArgumentTypeError(f"{text[:40]!r} is not a whole number from 1 to {most:,}")
        return int(text)

    return count


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text.lower())
    if not found or not all(0 < int(side) <= limits.PIXELS_A_SIDE for side in found.groups()):
        raise ArgumentTypeError(f"{text[:40]!r} is not a size such as 1600x900, up to {limits.PIXELS_A_SIDE:,} a side")
    return int(found[1]), int(found[2])
