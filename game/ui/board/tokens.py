"""The creatures' tokens."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.squares import Space
from game.model.creature import Health
from game.model.turn_state import Hidden
from game.rules.creature.conditions import flagged
from game.rules.grid.board import board_of
from game.ui.board.camera import Camera
from game.ui.kit import labels, palette, text, vector
from game.ui.kit.icons import icon
from game.ui.kit.tokens import Look
from game.ui.playback.appearance import token_of
from game.ui.playback.cues import Pose
from game.ui.playback.player import Playback
from game.ui.playback.poses import SUNK
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.memo import Memo


def diameter(camera: Camera, space: Space) -> int:
    return round(camera.side * (space.span - 0.12))


class _Piece(NamedTuple):
    who: str
    space: Space
    picture: Surface
    number: Surface | None


class Tokens:
    """What each token looks like is asked of the rules only when something has changed, not in every frame."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._pieces = camera, Memo[list[_Piece]]()

    def draw(self, surface: Surface, playback: Playback, marked: set[str]) -> None:
        camera, shown = self._camera, playback.shown
        acting, seen = (
            playback.animation and playback.animation.who,
            surface.get_clip().inflate(camera.side, camera.side),
        )
        key = playback.version, shown, len(shown.secrets), camera.origin, camera.side, seen, marked
        pieces = self._pieces.get(key, lambda: self._gather(shown, seen, marked))
        for who, space, picture, number in sorted(pieces, key=lambda piece: piece.who == acting):
            pose = playback.pose(who)
            x, y = camera.middle(space) + Vector2(pose.shift) * camera.side
            vector.put(surface, _posed(picture, pose), (x, y))
            if number and pose.opacity > 0.5:
                vector.put(surface, number, vector.around((x, y), diameter(camera, space) / 2, -45))

    def _gather(self, shown: ShownWorld, seen: Rect, marked: set[str]) -> list[_Piece]:
        near = [
            who
            for who, health in shown.all(Health)
            if who not in shown.secrets and not health.absent and seen.colliderect(self._camera.rect(shown.space(who)))
        ]
        near.sort(key=lambda who: (who in shown.bodies, who in marked))
        return [self._piece(shown, who, who in marked) for who in near]

    def _piece(self, shown: ShownWorld, who: str, marked: bool) -> _Piece:
        camera, space = self._camera, shown.space(who)
        if who not in shown.bodies:
            return _Piece(who, space, _remains(round(camera.side * 0.42 * space.span)), None)
        up = shown.get(who, Health).status == "up"
        look: Look = "dimmed" if not up else "ghost" if _is_veiled(shown, who) else "normal"
        size = round(diameter(camera, space) * (SUNK if space.z < board_of(shown.layout).rim_under(space) else 1))
        # The log and the initiative bar speak of "Goblin 2", which looks just like Goblin 1.
        number = shown.name(who).rpartition(" ")[2]
        font = max(round(camera.side * 0.22), min(text.LEAST_SIZE, round(camera.side * 0.3)))
        chip = labels.chip(number, font) if number.isdigit() else None
        return _Piece(who, space, token_of(shown, who, size, look, badges=True, selected=marked), chip)


def _posed(picture: Surface, pose: Pose) -> Surface:
    if pose.scale != 1 or pose.turn:
        picture = pygame.transform.rotozoom(picture, pose.turn, pose.scale)
    if pose.flash or pose.opacity < 1:
        picture = picture.copy()
        picture.fill(palette.mix((0, 0, 0), (255, 190, 170), pose.flash), special_flags=pygame.BLEND_RGB_ADD)
        picture.set_alpha(round(255 * pose.opacity))
    return picture


def _is_veiled(shown: ShownWorld, who: str) -> bool:
    return bool(shown.find(who, Hidden) or flagged(shown, who, "invisible"))


@lru_cache(maxsize=8)
def _remains(size: int) -> Surface:
    picture = vector.blank((size + 2, size + 2))
    picture.blit(icon("skull", size, palette.INK), (2, 2))
    picture.blit(icon("skull", size, palette.TEXT))
    picture.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
