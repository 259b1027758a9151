"""How a token moves during a beat. `t` runs from 0 to 1."""

import math

from pygame import Vector2

from game.ui.playback.cues import Pose
from game.ui.playback.seats import Seat


def lunge(way: Vector2, looses: float, lands: float, t: float) -> Pose:
    """Draws back while the die rolls, strikes, and recovers."""
    if t < looses:
        out = -0.16 * math.sin(math.pi / 2 * t / looses)
    elif t < lands:
        out = -0.16 + 0.62 * ((t - looses) / (lands - looses)) ** 2
    else:
        out = 0.46 * (1 - (t - lands) / (1 - lands)) ** 3
    return Pose((way.x * out, way.y * out))


def loose(way: Vector2, looses: float, t: float) -> Pose:
    out = -0.14 * t / looses if t < looses else 0.12 * (1 - (t - looses) / (1 - looses)) ** 4
    return Pose((way.x * out, way.y * out))


def flinch(away: Vector2, t: float) -> Pose:
    left = max(0.0, 1 - t * 1.4)
    x, y = away * 0.2 * left**2 + (0.05 * left * math.sin(t * 30), 0)
    return Pose((x, y), flash=0.8 * left**2)


def swell(t: float) -> Pose:
    wave = math.sin(math.pi * t)
    return Pose(scale=1 + 0.1 * wave)


def blink(t: float) -> Pose:
    left = abs(1 - 2 * t)
    return Pose(opacity=left, scale=0.4 + 0.6 * left)


def vanish(t: float) -> Pose:
    return Pose((0, -0.3 * t * t), opacity=1 - t)


def topple(t: float) -> Pose:
    return Pose((0.1 * t, 0.18 * t * t), opacity=1 - t**3, scale=1 - 0.35 * t * t, turn=-100 * t * t)


def slump(t: float) -> Pose:
    wave = math.sin(math.pi * t)
    return Pose((0, 0.12 * wave), scale=1 - 0.12 * wave, turn=-35 * wave)


def travel(start: Seat, end: Seat, first: bool, last: bool, t: float) -> Pose:
    """A walk gathers speed in its first step and loses it in its last. Between steps its speed does not jump."""
    share = t * t * (3 - 2 * t) + (not first) * t * (1 - t) ** 2 - (not last) * t * t * (1 - t)
    return _between(start, end, share)


def stride(start: Seat, end: Seat, first: bool, last: bool, t: float) -> Pose:
    pose = travel(start, end, first, last, t)
    return pose._replace(shift=(pose.shift[0], pose.shift[1] - 0.07 * math.sin(math.pi * t)))


def soar(start: Seat, end: Seat, first: bool, last: bool, t: float) -> Pose:
    """A beat of the wings brings it nearer the eye as it rises, and takes it away as it sinks."""
    pose, beat = travel(start, end, first, last, t), math.sin(math.pi * t) * (end.space.z - start.space.z)
    return pose._replace(scale=pose.scale + 0.07 * beat, lift=pose.lift + 0.06 * beat)


def clamber(start: Seat, end: Seat, first: bool, last: bool, t: float) -> Pose:
    """Hand over hand."""
    pose = _between(start, end, t)
    return pose._replace(turn=11 * math.sin(2 * math.pi * t))


def leap(start: Seat, end: Seat, first: bool, last: bool, t: float) -> Pose:
    """The steps of a jump share one arc."""
    begins, ends = 0.5 * (not first), 1 - 0.5 * (not last)
    up, pose = math.sin(math.pi * (begins + (ends - begins) * t)), _between(start, end, t)
    return pose._replace(scale=pose.scale * (1 + 0.14 * up), lift=pose.lift + 0.4 * up)


def tumble(start: Seat, end: Seat, t: float) -> Pose:
    return leap(start, end, True, True, t)._replace(turn=-360 * t)


def plunge(start: Seat, end: Seat, t: float) -> Pose:
    pose = _between(start, end, t * t)
    return pose._replace(scale=pose.scale - 0.4 * math.sin(math.pi * t * t), turn=-360 * t * t)


def _between(start: Seat, end: Seat, share: float) -> Pose:
    x, y = (Vector2(end.foot) - start.foot) * share
    return Pose((x, y), scale=1 + (end.size / start.size - 1) * share, lift=(end.lift - start.lift) * share)
