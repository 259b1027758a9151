"""What `check` says of a map's file: what it reads, what its layers became, and what may not be as was meant."""

from collections.abc import Iterator
from typing import Any

from game.content.maps.battle_map import BattleMap, LayerReading
from game.model.srd_terms import FEET

NO_TERRAIN = (
    "the map has no terrain at all, so every square is open floor; paint its walls in the lab or, in Tiled, "
    "name a layer Walls"
)


def map_report(drawn: BattleMap) -> dict[str, Any]:
    return {
        "ambient_light": drawn.ambient_light,
        "files": list(dict.fromkeys(str(path.resolve()) for path in drawn.files)),
        "layers": [_layer(layer) for layer in drawn.layers],
        "warnings": list(_warnings(drawn)),
    }


def _layer(layer: LayerReading) -> dict[str, Any]:
    return {
        "name": layer.name,
        "terrain": layer.terrain and layer.terrain.id,
        "because": layer.because,
        "squares": {terrain.id: count for terrain, count in layer.squares.items()},
        "objects": layer.objects,
        **({"elevations": {height * FEET: count for height, count in layer.heights.items()}} if layer.heights else {}),
    }


def _warnings(drawn: BattleMap) -> Iterator[str]:
    if drawn.unmarked:
        yield NO_TERRAIN
    yield from drawn.warnings
    yield from (f"the layer {layer.name[:80]!r} {layer.doubt}" for layer in drawn.layers if layer.doubt)
