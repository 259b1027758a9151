"""The creatures' tokens."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.geometry.squares import Space
from game.model.creature import Health, Identity, Position
from game.model.magic import Hidden
from game.rules.flags import flagged
from game.ui.board.camera import Camera
from game.ui.kit import labels, palette, text, vector
from game.ui.kit.icons import icon
from game.ui.kit.tokens import Look
from game.ui.table.looks import token_of
from game.ui.table.playback import Playback
from game.ui.table.poses import SUNK
from game.ui.table.shown import Shown


def diameter(camera: Camera, space: Space) -> int:
    return round(camera.side * (space[2] - 0.12))


def draw_tokens(surface: Surface, camera: Camera, playback: Playback, marked: set[str]) -> None:
    shown, seen = playback.shown, surface.get_clip().inflate(camera.side, camera.side)
    acting = playback.beat.who if playback.beat else None
    near = [
        who
        for who, _ in shown.all(Identity)
        if who not in shown.secrets and seen.colliderect(camera.rect(shown.space(who)))
    ]
    for who in sorted(near, key=lambda who: (who in shown.bodies, who == acting, who in marked)):
        space, pose = shown.space(who), playback.pose(who)
        if shown.get(who, Health).status == "escaped":
            continue
        if who not in shown.bodies:
            picture = _remains(round(camera.side * 0.42 * space[2]))
        else:
            up = shown.get(who, Health).status == "up"
            look: Look = "dimmed" if not up else "ghost" if _is_veiled(shown, who) else "normal"
            size = round(diameter(camera, space) * (SUNK if shown.get(who, Position).sunk else 1))
            picture = token_of(shown, who, size, look, badges=True, selected=who in marked)
        if pose.scale != 1 or pose.turn:
            picture = pygame.transform.rotozoom(picture, pose.turn, pose.scale)
        if pose.flash or pose.opacity < 1:
            picture = picture.copy()
            picture.fill(palette.mix((0, 0, 0), (255, 190, 170), pose.flash), special_flags=pygame.BLEND_RGB_ADD)
            picture.set_alpha(round(255 * pose.opacity))
        x, y = camera.middle(space) + Vector2(pose.shift) * camera.side
        vector.put(surface, picture, (x, y))
        if who in shown.bodies and pose.opacity > 0.5 and (number := shown.name(who).rpartition(" ")[2]).isdigit():
            # The log and the initiative bar speak of "Goblin 2", which looks just like Goblin 1.
            chip = labels.chip(number, min(text.LEAST_SIZE, round(camera.side * 0.3)))
            vector.put(surface, chip, vector.around((x, y), diameter(camera, space) / 2, -45))


def _is_veiled(shown: Shown, who: str) -> bool:
    return bool(shown.find(who, Hidden) or flagged(shown, who, "invisible"))


@lru_cache(maxsize=8)
def _remains(size: int) -> Surface:
    picture = vector.blank((size + 2, size + 2))
    picture.blit(icon("skull", size, palette.INK), (2, 2))
    picture.blit(icon("skull", size, palette.TEXT))
    picture.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
