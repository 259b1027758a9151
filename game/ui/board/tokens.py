"""The creatures' tokens."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.squares import Space, centre
from game.model.creature import Health
from game.model.srd_terms import FEET
from game.model.turn_state import Hidden
from game.rules.creature.conditions import flagged
from game.ui.board.camera import Camera
from game.ui.kit import labels, palette, text, vector
from game.ui.kit.icons import icon
from game.ui.kit.tokens import Look
from game.ui.playback.appearance import token_of
from game.ui.playback.cues import Pose
from game.ui.playback.player import Playback
from game.ui.playback.seats import Seat, seat_alone, seats_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.memo import Memo

_EARTH = (150, 112, 74)
_TAGS = {"fly": (190, 214, 236), "climb": (214, 200, 170), "burrow": (214, 170, 120)}


def diameter(camera: Camera, space: Space) -> int:
    return round(camera.side * (space.span - 0.12))


def draw_ghost(surface: Surface, camera: Camera, shown: ShownWorld, who: str, space: Space) -> None:
    """Where it would be."""
    seat = seat_alone(shown, who, space)
    _draw_shadow(surface, camera, camera.pixel(seat.foot), seat.size, seat.lift)
    ghost = token_of(shown, who, round(camera.side * seat.size), "ghost", health=False)
    surface.blit(ghost, ghost.get_rect(center=camera.pixel(seat.middle)))


class _Piece(NamedTuple):
    who: str
    seat: Seat
    picture: Surface
    number: Surface | None = None
    height: Surface | None = None


class Tokens:
    """What each token looks like is asked of the rules only when something has changed, not in every frame."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._pieces = camera, Memo[list[_Piece]]()
        self._made = Memo[dict[tuple[str, bool], _Piece]]()

    def draw(self, surface: Surface, playback: Playback, marked: set[str]) -> None:
        camera, shown = self._camera, playback.shown
        acting, seen = (
            playback.animation and playback.animation.who,
            surface.get_clip().inflate(camera.side, camera.side),
        )
        key = playback.version, shown, len(shown.secrets), camera.origin, camera.side, seen, marked
        pieces = self._pieces.get(key, lambda: self._gather(playback, seen, marked))
        tokens, tags = [], []
        for who, seat, picture, number, height in sorted(
            pieces, key=lambda p: acting in (p.who, p.seat.mount or p.who)
        ):
            pose = playback.pose(who)
            if seat.mount and seat.mount == acting:
                carried = playback.pose(seat.mount)
                pose = Pose(carried.shift, opacity=carried.opacity, lift=carried.lift)
            foot, lift = camera.pixel(seat.foot) + Vector2(pose.shift) * camera.side, seat.lift + pose.lift
            if not seat.mount or acting == who:
                _draw_shadow(surface, camera, foot, seat.size, lift * pose.opacity)
            (x, y), radius = foot - (0, lift * camera.side), camera.side * seat.size / 2
            tokens.append((_posed(picture, pose), (x, y)))
            if number and pose.opacity > 0.5:
                tokens.append((number, vector.around((x, y), radius, -125 if seat.covered else -45)))
            if height and pose.opacity > 0.5:
                tag, clip = height.get_rect(center=_tag_place(seat, (x, y), radius, height)), surface.get_clip()
                tags.append((height, (tag.clamp(clip) if clip.collidepoint(x, y) else tag).center))
        for picture, at in tokens + tags:
            vector.put(surface, picture, at)

    def _gather(self, playback: Playback, seen: Rect, marked: set[str]) -> list[_Piece]:
        camera, shown, seats = self._camera, playback.shown, seats_of(playback.shown)
        made = self._made.get((playback.version, shown, seats, camera.side), dict)
        fallen = [
            _Piece(who, Seat(space, centre(space), 1), _remains(round(camera.side * 0.42 * space.span)))
            for who, health in shown.all(Health)
            if who not in seats and who not in shown.secrets and not health.absent
            if seen.colliderect(camera.rect(space := shown.space(who)))
        ]
        near = [who for who, seat in seats.items() if seen.colliderect(camera.rect(seat.space))]
        keys = [(who, who in marked) for who in near]
        made |= {key: self._piece(shown, key[0], seats[key[0]], key[1]) for key in keys if key not in made}
        return fallen + [made[key] for key in keys]

    def _piece(self, shown: ShownWorld, who: str, seat: Seat, marked: bool) -> _Piece:
        camera, up = self._camera, shown.get(who, Health).status == "up"
        look: Look = "dimmed" if not up else "ghost" if _is_veiled(shown, who) else "normal"
        size = round(camera.side * seat.size)
        picture = token_of(shown, who, size, look, badges=True, selected=marked)
        # The log and the initiative bar speak of "Goblin 2", which looks just like Goblin 1.
        number = shown.name(who).rpartition(" ")[2]
        font = max(round(camera.side * 0.22), min(text.LEAST_SIZE, round(camera.side * 0.3)))
        chip = labels.chip(number, round(font * (0.8 if seat.stacked else 1))) if number.isdigit() else None
        height = None
        if seat.stance in _TAGS and not seat.mount:
            words = f"{seat.space.z * FEET} ft".replace("-", "−")
            height = labels.signed(seat.stance, words, max(8, font - 2), _TAGS[seat.stance], tight=True)
        return _Piece(who, seat, _buried(picture, size) if seat.stance == "burrow" else picture, chip, height)


def _tag_place(seat: Seat, middle: tuple[float, float], radius: float, tag: Surface) -> tuple[float, float]:
    """Under the token, unless it shares its square, when there is room only beside it."""
    x, y = middle
    if seat.stacked:
        return x + radius * 0.8 + tag.width / 2, y + radius * (0.3 if seat.covered else -0.55)
    return x - radius * 0.2 * bool(seat.lift), y + radius + tag.height * 0.42


def _draw_shadow(surface: Surface, camera: Camera, foot: Vector2, size: float, lift: float) -> None:
    if lift > 0.02:
        x, y = foot + Vector2(lift * 1.05, lift * 0.6) * camera.side
        vector.put(surface, _shadow(round(camera.side * size * 1.05)), (x, y))


@lru_cache(maxsize=16)
def _shadow(size: int) -> Surface:
    return vector.draw((size, size), vector.halo((size / 2, size / 2), size / 2, (0, 0, 0), 0.72, 0.72))


@lru_cache(maxsize=16)
def _buried(token: Surface, diameter: int) -> Surface:
    """Dim beneath the earth, inside a ring of turned clods."""
    picture, middle = token.copy(), (token.width / 2, token.height / 2)
    picture.fill((190, 160, 125, 170), special_flags=pygame.BLEND_RGBA_MULT)
    look = vector.style(_EARTH, palette.INK, max(1, diameter / 60))
    clods = (
        vector.circle(vector.around(middle, diameter * 0.49, turn * 20), diameter * (0.05 + 0.018 * (turn % 3)), look)
        for turn in range(18)
    )
    picture.blit(vector.draw(token.size, *clods))
    return picture


def _posed(picture: Surface, pose: Pose) -> Surface:
    if pose.scale != 1 or pose.turn:
        picture = pygame.transform.rotozoom(picture, pose.turn, pose.scale)
    if pose.flash or pose.opacity < 1:
        picture = picture.copy()
        picture.fill(palette.mix((0, 0, 0), (255, 190, 170), pose.flash), special_flags=pygame.BLEND_RGB_ADD)
        picture.set_alpha(round(255 * pose.opacity))
    return picture


def _is_veiled(shown: ShownWorld, who: str) -> bool:
    return bool(shown.find(who, Hidden) or flagged(shown, who, "invisible") or who in shown.heard)


@lru_cache(maxsize=8)
def _remains(size: int) -> Surface:
    picture = vector.blank((size + 2, size + 2))
    picture.blit(icon("skull", size, palette.INK), (2, 2))
    picture.blit(icon("skull", size, palette.TEXT))
    picture.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
