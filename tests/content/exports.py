"""Universal VTT exports and pictures for the tests."""

import json
from base64 import b64encode
from io import BytesIO

import pygame

RED, BLUE = (200, 30, 30), (30, 30, 200)


def image(size, kind="png", mark=None):
    """Red, but for a blue rectangle."""
    surface = pygame.Surface(size, 0, 24)
    surface.fill(RED)
    if mark:
        surface.fill(BLUE, mark)
    pygame.image.save(surface, file := BytesIO(), kind)
    return file.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def door(start, end, closed=True):
    return {"bounds": points(start, end), "closed": closed}


def export(folder, *walls, size=(8, 6), origin=(0, 0), name="map.dd2vtt", **keys):
    table = {
        "format": 0.3,
        "resolution": {"map_origin": points(origin)[0], "map_size": points(size)[0], "pixels_per_grid": 10},
        "line_of_sight": [points(*wall) for wall in walls],
        "image": b64encode(image((80, 60), mark=(10, 20, 10, 10))).decode(),
    }
    (folder / name).write_text(json.dumps(table | keys, indent=1))
    return folder / name
