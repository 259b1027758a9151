"""Pixels as arrays: noise, washes of colour, and tiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

SIZE = 64
INK = "#17121a"

Field = NDArray[np.float64]
"""One number a pixel, by row and then column."""
Pixels = NDArray[np.float64]
"""Red, green, blue and alpha for each pixel, from 0 to 1."""

Y, X = np.mgrid[:SIZE, :SIZE] + 0.5


@dataclass(frozen=True)
class Tile:
    look: str
    """What the autotiler asks for. Tiles that share a look are interchangeable."""
    pixels: Pixels
    terrain: str = ""


def rgb(colour: str) -> Field:
    return np.array([part / 255 for part in bytes.fromhex(colour[1:])])


def shade(colour: str, brightness: float) -> str:
    return "#" + bytes(min(255, round(part * 255 * brightness)) for part in rgb(colour)).hex()


def noise(seed: str, blur: float, size: int = SIZE) -> Field:
    """Wraps round at its edges, and has a standard deviation of 1."""
    white = np.random.RandomState(crc32(seed.encode())).normal(size=(size, size))
    waves = np.fft.fftfreq(size) ** 2
    field = np.fft.ifft2(np.fft.fft2(white) * np.exp(-2 * (np.pi * blur) ** 2 * (waves + waves[:, None]))).real
    return np.asarray((field - field.mean()) / field.std())


def varied(seed: str, variant: int, blur: float) -> Field:
    """Noise whose variants differ in the middle and agree at the edges, so that any two can be neighbours."""
    middle = np.sin(np.pi * X / SIZE) * np.sin(np.pi * Y / SIZE) if variant else 0 * X
    middle = np.clip(middle * 2.2, 0, 1)
    return np.asarray(noise(seed, blur) * np.sqrt(1 - middle**2) + noise(f"{seed}{variant}", blur) * middle)


def ramp(field: Field, start: float, end: float) -> Field:
    return np.asarray(np.clip((field - start) / (end - start), 0, 1))


def band(field: Field, middle: float, width: float) -> Field:
    return ramp(np.abs(field - middle), width / 2 + 0.5, width / 2 - 0.5)


def wash(colour: str, alpha: Field) -> Pixels:
    return np.dstack([np.broadcast_to(rgb(colour), (*alpha.shape, 3)), np.clip(alpha, 0, 1)])


def stack(bottom: Pixels, *layers: Pixels) -> Pixels:
    for top in layers:
        above = top[..., 3:]
        below = bottom[..., 3:] * (1 - above)
        colour = (top[..., :3] * above + bottom[..., :3] * below) / np.maximum(above + below, 1e-9)
        bottom = np.dstack([colour, above + below])
    return bottom


def cut(pixels: Pixels, alpha: Field) -> Pixels:
    return np.dstack([pixels[..., :3], pixels[..., 3] * alpha])


def weather(pixels: Pixels, seed: str, stains: float = 0.03, grain: float = 0.018) -> Pixels:
    height, width = pixels.shape[:2]
    side = max(height, width)
    light = 1 + stains * noise(seed, 4, side) + grain * noise(seed + "grain", 0.6, side)
    return np.dstack([pixels[..., :3] * light[:height, :width, None], pixels[..., 3]])


def both_ways(look: str, across: Pixels, terrain: str = "") -> Iterator[Tile]:
    """A tile for a wall that runs across the map, and one for a wall that runs down it."""
    yield Tile(f"{look}-across", across, terrain)
    yield Tile(f"{look}-down", across.transpose(1, 0, 2), terrain)


def sliced(look: str, pixels: Pixels, terrain: str = "") -> Iterator[Tile]:
    """Something bigger than a square, as tiles named by column and row."""
    for y in range(0, pixels.shape[0], SIZE):
        for x in range(0, pixels.shape[1], SIZE):
            yield Tile(f"{look}-{x // SIZE}-{y // SIZE}", pixels[y : y + SIZE, x : x + SIZE], terrain)
