"""Chooses the tiles of a plan, layer by layer."""

from collections.abc import Callable

from game.geometry.squares import Square
from game.model.terrain import TERRAIN_BY_ID, Terrain
from game.ui.scenery.autotile import VEILS, feature, moss
from game.ui.scenery.neighbours import SIDES, SURROUNDED, around, joins
from game.ui.scenery.tilesets import own_tiles, scatter

from .plan import Plan
from .themes import SETTINGS, SHINING

_SUNKEN = (Terrain.WATER, Terrain.PIT)
_NATURAL = ("forest", "crag", "rock", "menhir", "column", "outcrop", "blue-crystals", "violet-crystals")
"""Walls that leave the corners of their squares bare."""
_BRIDGES = ("deck", "deck-down", "bridge")
LAYERS = {
    "Ground": ("flagstone", "boards", "grass", "stone"),
    "Paths and moss": ("dirt", "coins"),
    "Gloom": ("dim",),
    "Depths": ("water", "pit"),
    "Bridges and carpets": (*_BRIDGES, "carpet", "circle"),
    "Litter": (),
    "Vapours": ("fog", "darkness"),
    "Features": (),
    "Trees and rock": _NATURAL,
    "Things that shine": tuple(SHINING),
}
"""Bottom first, and what is always on each. None is named after a terrain, which would overrule its tiles."""


class Dressing:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._setting = plan, SETTINGS[plan.setting]
        self.layers: dict[str, dict[Square, str]] = {name: {} for name in LAYERS}
        self._lay(self._setting.floor, set(plan.squares))
        for look, squares in plan.looks.items():
            self._lay(look, squares)
        self._raise_terrain()
        self._spread()
        self._strew()

    def tileset(self, look: str) -> str | None:
        """The setting's own if it can be, since a save holds the image of each tileset in use."""
        return next((name for name in (self._plan.setting, *SETTINGS) if look in own_tiles(name).looks), None)

    def _terrain_of(self, look: str, square: Square) -> Terrain:
        tiles = own_tiles(self.tileset(look) or self._plan.setting)
        return TERRAIN_BY_ID.get(tiles.picture.sprites[tiles.pick(look, square)].terrain, Terrain.FLOOR)

    def _within(self, square: Square) -> Square:
        """Rivers, roads and woods run on past the edge of the map."""
        ground = self._plan.ground
        return min(max(square[0], 0), ground.width - 1), min(max(square[1], 0), ground.height - 1)

    def _lay(self, family: str, squares: set[Square]) -> None:
        home = next((name for name, families in LAYERS.items() if family in families), None)
        look_at = self._shaper(family, squares)
        for square in squares:
            look = look_at(square)
            plain = self._terrain_of(look, square) is Terrain.FLOOR
            self.layers[home or ("Litter" if plain else "Features")][square] = look

    def _shaper(self, family: str, squares: set[Square]) -> Callable[[Square], str]:
        """A family is one tile, the slices of a picture, or a tile for each way of meeting its neighbours."""
        if self.tileset(family):
            return lambda _: family
        if self.tileset(f"{family}-0-0"):
            columns = next(n for n in range(99) if not self.tileset(f"{family}-{n}-0"))
            rows = next(n for n in range(99) if not self.tileset(f"{family}-0-{n}"))
            across: dict[Square, int] = {}
            down: dict[Square, int] = {}
            for x, y in sorted(squares):
                across[x, y], down[x, y] = across.get((x - 1, y), -1) + 1, down.get((x, y - 1), -1) + 1
            return lambda square: f"{family}-{across[square] % columns}-{down[square] % rows}"
        mask = SURROUNDED if self.tileset(f"{family}-{SURROUNDED}") else SIDES
        return lambda square: f"{family}-{joins(square, lambda other: self._within(other) in squares) & mask}"

    def _raise_terrain(self) -> None:
        """Whatever the plan's own looks have not shown already."""
        ground = self._plan.ground
        shown = {
            s
            for layer in self.layers.values()
            for s, look in layer.items()
            if self._terrain_of(look, s) is not Terrain.FLOOR
        }
        for terrain, family in self._setting.families.items():
            self._lay(family, self._all(terrain) - shown)

        def built(square: Square) -> Terrain:
            return ground.at(square) if self._within(square) == square else Terrain.FLOOR

        for square in self._all(*set(Terrain) - {*self._setting.families, *_SUNKEN, *VEILS}) - shown:
            if look := feature(built, square, lambda other: ground.height_at(self._within(other))):
                self.layers["Bridges and carpets" if built(square) is Terrain.STAIRS else "Features"][square] = look

    def _spread(self) -> None:
        """Each patch goes on under what borders it, so that no bare ground shows between the two."""
        plan, walls = self._plan, self._all(Terrain.WALL)
        bridged = sorted(square for look in _BRIDGES for square in plan.looks.get(look, ()))
        for terrain in (*_SUNKEN, *sorted(VEILS)):
            patch = self._all(terrain)
            for x, y in bridged if terrain in _SUNKEN else ():
                if ((x - 1, y) if "deck-down" in plan.looks else (x, y - 1)) in patch:
                    patch.add((x, y))
            if terrain is Terrain.DIM and patch:
                patch |= self._all(Terrain.DARKNESS)
                patch |= {square for square in self._all(*_SUNKEN) if around(square, patch.__contains__)}
            if terrain is not Terrain.PIT:
                patch |= {wall for wall in walls if self._is_lapped(wall, patch)}
            self._lay(terrain.id, patch)

    def _is_lapped(self, wall: Square, patch: set[Square]) -> bool:
        """Whether the patch touches a wall square that has only more wall at its other sides."""
        touching = around(wall, patch.__contains__)
        walls = around(wall, lambda other: self._plan.ground.at(other) is Terrain.WALL)
        return bool(touching) and (touching | walls) & SIDES == SIDES

    def _all(self, *terrains: Terrain) -> set[Square]:
        return {square for square in self._plan.squares if self._plan.ground.at(square) in terrains}

    def _strew(self) -> None:
        ground, layers = self._plan.ground, self.layers
        for square in self._plan.squares:
            if any(square in layers[name] for name in ("Bridges and carpets", "Litter", "Things that shine")):
                continue
            bare = square not in layers["Paths and moss"]
            if bare and layers["Ground"][square] == "flagstone" and (growth := moss(ground, square)):
                layers["Paths and moss"][square] = growth
            for salt, (look, share) in enumerate(self._setting.litter.get(ground.at(square), ()), 3):
                if scatter(square, salt) % 100 < share and (bare or look == "pebbles"):
                    layers["Litter"][square] = look
