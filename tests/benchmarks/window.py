"""How quick the window is at 1600 × 900, with 30 creatures on 40 × 30 squares.

python -m tests.benchmarks.window [starting] [playing] [rugged]

A frame is its events, the computer's thinking and its drawing: all but handing the pixels to the display.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from random import Random
from statistics import median, quantiles

import pygame

from game.ai.player import play_one
from game.battle.battle import Battle
from game.battle.gc_tuning import collect_seldom
from tests.benchmarks.scale import crowd
from tests.ui.driver import Player

FRAME = 1 / 60
_LAUNCH = """
import os, sys, time
from game.cli.main import main
from game.ui.shell import Shell
step = Shell.step
def first_frame(shell, surface, *rest):
    step(shell, surface, *rest)
    print(time.time(), flush=True)
    shell.open("gatehouse")
    step(shell, surface, *rest)
    print(time.time(), flush=True)
    os._exit(0)
Shell.step = first_frame
main([])
"""


def timed(work, *arguments, **keywords):
    start = time.perf_counter()
    work(*arguments, **keywords)
    return 1000 * (time.perf_counter() - start)


def report(name, times):
    print(
        f"{name}: {median(times):.1f} ms, {quantiles(times, n=20)[18]:.1f} ms at the 95th percentile, "
        f"{max(times):.0f} ms at worst, of {len(times):,}"
    )


def starting():
    titles, maps = [], []
    for _ in range(7):
        start = time.time()
        title, battle = map(float, subprocess.check_output([sys.executable, "-c", _LAUNCH]).split()[-2:])
        titles.append(title - start)
        maps.append(battle - title)
    print(f"the title: {median(titles):.2f} s; the gatehouse: {median(maps):.2f} s more")


def playing(rugged=False):
    """Three rounds. On a hero's turn the pointer visits squares and foes; then the computer plays it, unmeasured."""
    player, random = Player(), Random(0)
    player.shell.play(Battle.begin(crowd(40, 30, 30, rugged=rugged), 0))
    session, frames, hovers = player.session, [], []
    player.send()
    while not session.over and session.shown.turn.round <= 3:
        if not session.waiting:
            frames.append(timed(player.send, seconds=FRAME))
            continue
        if session.actor:
            while player.send(seconds=0.5):
                pass
            squares = [
                spot
                for spot in (*session.ranges.move, *session.ranges.dash, *player.view.bodies)
                if _shows(player, spot)
            ]
            hovers += [timed(player.hover, spot) for spot in random.sample(squares, min(12, len(squares)))]
        session.playback.play(play_one(session.battle))
        session.touched = True
    report("a frame", frames)
    report("a new preview, with its frame", hovers)
    print(f"memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB at most")


def rugged():
    """The same with heights, fog of war and ten fliers."""
    playing(rugged=True)


def _shows(player, spot):
    at = player.pixel(spot)
    return player.surface.get_rect().collidepoint(at) and not player.shell.page.at(at)


def run(*measures):
    """Those named on the command line, or else all, away from the player's own saves."""
    collect_seldom()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_CONFIG_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        pygame.display.init()
        for measure in measures:
            if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
                measure()


if __name__ == "__main__":
    run(starting, playing, rugged)
