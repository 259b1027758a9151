import pygame
import pytest

from assets.scripts.make_maps import tiled_map
from assets.scripts.map_builder.plan import PLANS, read_plan
from assets.scripts.tiles.tiled_xml import write
from game.content.io.files import MAPS
from game.content.maps.tiled import read_tiled
from game.model.terrain import Terrain
from game.ui.scenery import Scenery
from game.ui.scenery.tilesets import own_tiles
from tests.ui.scenery.test_scenery import brightness, drawn, pixels, square_of

each_plan = pytest.mark.parametrize("path", sorted(PLANS.glob("*.txt")), ids=lambda path: path.stem)


def scenery_of(name):
    read = read_tiled(MAPS / f"{name}.tmx")
    return Scenery(read.ground, read.picture)


@each_plan
def test_a_map_reads_as_its_plan(path):
    plan, read = read_plan(path), read_tiled(MAPS / f"{path.stem}.tmx")
    assert (read.ground.rows, read.ground.heights) == (plan.ground.rows, plan.ground.heights)
    assert {side: set(zone) for side, zone in read.starts.items()} == {
        side: {(x + dx, y + dy) for dx in range(width) for dy in range(height)}
        for side, (x, y, width, height) in plan.starts.items()
    }
    assert read.picture.lights
    assert len(read.picture.images) == 1, "a save would hold a second tileset"


@each_plan
def test_a_map_is_what_the_dresser_makes_today(path, tmp_path):
    write(tiled_map(read_plan(path)), tmp_path / "map.tmx")
    assert (tmp_path / "map.tmx").read_text("utf-8") == (MAPS / f"{path.stem}.tmx").read_text("utf-8")


@pytest.mark.parametrize("setting", ["keep", "wilds", "caverns"])
def test_any_plan_can_be_dressed_in_any_setting(setting, tmp_path):
    rows = (*(terrain.value * 2 + "." + terrain.value for terrain in Terrain for _ in range(2)), "....")
    (tmp_path / "plan.txt").write_text(f"title: All\nsetting: {setting}\n\n" + "\n".join(rows))
    root = tiled_map(read_plan(tmp_path / "plan.txt"))
    for tileset in root.iter("tileset"):
        tileset.set("source", str(MAPS / tileset.get("source")))
    write(root, tmp_path / "map.tmx")
    assert read_tiled(tmp_path / "map.tmx").ground.rows == rows


@pytest.mark.parametrize("setting", ["wilds", "caverns"])
def test_a_look_means_the_same_terrain_in_every_tileset(setting):
    def terrains(tiles):
        return {look: tiles.picture.sprites[ids[0]].terrain for look, ids in tiles.looks.items()}

    keep, other = terrains(own_tiles("keep")), terrains(own_tiles(setting))
    shared = keep.keys() & other.keys()
    assert "water-0" in shared
    assert [look for look in shared if keep[look] != other[look]] == []


def test_a_broken_log_leaves_grass():
    view = scenery_of("toll-bridge")
    red, green, blue, _ = pygame.transform.average_color(square_of(drawn(view, {(6, 4): Terrain.FLOOR}), (6, 4)))
    assert green > red
    assert green > 2 * blue


def test_darkness_that_lifts_leaves_no_gloom():
    view = scenery_of("black-grotto")
    dim, lit = (drawn(view, {(8, 2): terrain}) for terrain in (Terrain.DIM, Terrain.FLOOR))
    assert brightness(lit, (8, 2)) > 0.85 * brightness(drawn(view), (4, 7))
    assert brightness(lit, (8, 2)) > 1.2 * brightness(dim, (8, 2))


def test_a_tree_casts_no_square_shadow():
    view = scenery_of("toll-bridge")
    standing, felled = drawn(view), drawn(view, {(3, 2): Terrain.FLOOR})
    assert pixels(square_of(standing, (2, 1))) == pixels(square_of(felled, (2, 1)))
    assert brightness(standing, (4, 2)) < brightness(felled, (4, 2))
