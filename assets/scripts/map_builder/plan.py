"""Reads plans/NAME.txt, which says how a map plays, and plans/NAME.toml, which says what else it shows."""

import tomllib
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from game.content.maps.ascii import read_heights
from game.geometry.squares import Square
from game.model.srd_terms import FEET
from game.model.terrain import Ground

PLANS = Path(__file__).parent.parent / "plans"
_DRAWN_AS = {"road": "dirt", "bridge": "deck"}

Glow = tuple[float, float, float, str]
"""Where it is and how far it reaches, in squares, and its colour."""


@dataclass(frozen=True)
class Plan:
    title: str
    setting: str
    ground: Ground
    starts: dict[str, list[int]]
    """Each side's x, y, width and height."""
    looks: dict[str, set[Square]]
    """Where each tile or family of tiles is asked for by name."""
    lights: list[Glow]
    """Besides those of flames and other things that shine."""
    tint: str

    @property
    def squares(self) -> list[Square]:
        return [(x, y) for y in range(self.ground.height) for x in range(self.ground.width)]


def _covered(x: int, y: int, width: int = 1, height: int = 1) -> set[Square]:
    return set(product(range(x, x + width), range(y, y + height)))


def read_plan(path: Path) -> Plan:
    head, grid, *heights = path.read_text("utf-8").split("\n\n")
    keys = dict(line.split(": ", 1) for line in head.splitlines())
    title, setting = keys.pop("title"), keys.pop("setting")
    boxes = {key: [int(number) for number in value.split()] for key, value in keys.items()}
    starts = {key.removeprefix("start "): box for key, box in boxes.items() if key.startswith("start ")}
    looks = {look: _covered(*boxes[key]) for key, look in _DRAWN_AS.items() if key in boxes}
    extra = path.with_suffix(".toml")
    dressing = tomllib.loads(extra.read_text("utf-8")) if extra.exists() else {}
    for look, places in dressing.get("looks", {}).items():
        looks.setdefault(look, set()).update(*(_covered(*place) for place in places))
    ground = Ground(tuple(grid.split()))
    if heights:
        lowest = boxes.get("lowest", [0])[0] // FEET
        rows = tuple(tuple(lowest + height for height in row) for row in read_heights(heights[0], ground))
        ground = replace(ground, heights=rows)
    return Plan(title, setting, ground, starts, looks, dressing.get("lights", []), dressing.get("tint", ""))
