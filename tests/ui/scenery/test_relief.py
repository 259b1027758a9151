from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.content.io.files import MAPS
from game.content.maps.tiled import read_tiled
from game.model.commands import Cast
from game.model.terrain import Ground, Terrain
from game.ui.scenery import Scenery
from game.ui.scenery import scenery as baking
from game.ui.scenery.autotile import feature
from game.ui.scenery.height_labels import label_squares
from tests.spells.test_walls import WALLS
from tests.ui.lab.driver import DM

SIDE = 40


def ground_of(*heights, rows=None):
    rows = rows or tuple("." * len(row) for row in heights)
    return Ground(rows, heights=tuple(tuple(int(mark, 36) for mark in row) for row in heights))


def shown(ground, picture=None, view=None, changed=None):
    surface = pygame.Surface((ground.width * SIDE, ground.height * SIDE), 0, 32)
    (view or Scenery(ground, picture)).draw(surface, (0, 0), SIDE, changed or {})
    return surface


def same(a, b):
    return pygame.image.tobytes(a, "RGB") == pygame.image.tobytes(b, "RGB")


def light(surface, x, y):
    return sum(pygame.transform.average_color(surface, (x * SIDE, y * SIDE, SIDE, SIDE))[:3])


def tower(height):
    return ground_of("00000", "00000", f"00{height}00", "00000", "00000")


def test_level_ground_looks_the_same_at_any_height():
    assert same(shown(ground_of("999", "999")), shown(Ground(("...", "..."))))


def test_higher_ground_is_paler_and_lower_ground_darker():
    flat, stepped = (shown(ground_of(*[row] * 3)) for row in ("4444444444", "0004444888"))
    assert light(stepped, 0, 2) < light(flat, 0, 2) and light(stepped, 9, 2) > light(flat, 9, 2)


def test_a_shadow_falls_to_the_south_east_and_is_longer_from_a_taller_drop():
    flat, low, tall = (shown(tower(height)) for height in "018")
    assert light(tall, 3, 3) < light(low, 3, 3) < light(flat, 3, 3)
    assert light(tall, 4, 4) < light(low, 4, 4) == light(flat, 4, 4)
    assert light(tall, 0, 0) == light(flat, 0, 0)


@pytest.mark.parametrize(("heights", "way"), [(("012",), "east"), (("210",), "west"), (("0", "1", "2"), "south")])
def test_stairs_rise_towards_the_higher_side(heights, way):
    ground = ground_of(*heights, rows=("./.",) if len(heights) == 1 else (".", "/", "."))
    square = (1, 0) if len(heights) == 1 else (0, 1)
    assert feature(ground.at, square, ground.height_at) == f"stairs-{way}"


def test_each_plateau_has_a_label_on_open_ground_and_stairs_have_none():
    ground = ground_of("0012200", "0002200", rows=("../#...", "......."))
    labels = label_squares(ground)
    assert sorted(labels.values()) == [0, 0, 2]
    assert all(ground.at(square) is Terrain.FLOOR and ground.height_at(square) == h for square, h in labels.items())


def test_each_tileset_has_cliffs_of_its_own_and_a_bridge_stands_on_timber():
    maps = {name: read_tiled(MAPS / f"{name}.tmx") for name in ("royal-tomb", "harpy-gorge", "cliff-stair")}
    assert [each.picture.cliffs for each in maps.values()] == ["masonry", "earth", "rock"]
    ground, picture = maps["harpy-gorge"].ground, maps["harpy-gorge"].picture
    as_drawn, bare = shown(ground, picture), shown(ground, replace(picture, cliffs="none"))
    assert light(as_drawn, 7, 2) != light(bare, 7, 2)
    assert light(as_drawn, 10, 5) == light(bare, 10, 5)


def random_ground(dice):
    rows = tuple("".join(dice.choices("./#", (12, 2, 1), k=14)) for _ in range(9))
    return ground_of(*("".join(dice.choices("0129", (6, 2, 2, 1), k=14)) for _ in range(9)), rows=rows)


def test_there_is_no_seam_between_chunks(monkeypatch):
    ground = random_ground(Random(1))
    in_pieces = shown(ground)
    monkeypatch.setattr(baking, "CHUNK_PIXELS", 1000)
    assert same(in_pieces, shown(ground))


def test_ground_that_is_reshaped_looks_as_if_it_had_always_been_so():
    dice = Random(2)
    ground = random_ground(dice)
    view = Scenery(ground, None)
    for _ in range(8):
        shown(ground, view=view)
        rows = list(map(list, ground.heights))
        rows[dice.randrange(9)][dice.randrange(14)] = dice.randrange(-3, 9)
        ground = replace(ground, heights=tuple(map(tuple, rows)))
        view.reshape(ground.heights)
        assert same(shown(ground, view=view), shown(ground))


def test_a_hidden_trapdoor_on_high_ground_looks_like_the_floor():
    plain = ground_of("0044", "0044")
    trapped = replace(plain, rows=("..O.", ".O.."))
    assert same(shown(trapped, changed=baking.trapdoors_hidden(trapped)), shown(plain))


def test_a_conjured_wall_is_drawn_as_a_wall(tmp_path):
    (tmp_path / "walls.toml").write_text(WALLS)
    (tmp_path / "a.toml").write_text(
        'grid = ["......", "......"]\ndefinitions = ["walls.toml"]\n'
        'creatures.a = { side = "party", at = [0, 0], spells = ["rampart"] }'
    )
    dm = DM(tmp_path / "a.toml")
    dm.editor.submit(Cast("a", "rampart", point=(3, 0)))
    dm.lab.workspace.sync()
    dm.lab.session.playback.skip()
    assert dm.screen.board.changes == {(3, 0): Terrain.WALL, (3, 1): Terrain.WALL}
