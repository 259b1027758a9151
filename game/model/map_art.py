"""What a map looks like, complete enough to be drawn from a save without the map's files."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.record import Record
from game.model.terrain import FLAME, Channel, Point

Colour = tuple[Channel, Channel, Channel, Channel]
Pixels = Annotated[int, Meta(ge=-(1 << 30), le=1 << 30)]
Cliffs = Literal["rock", "earth", "masonry", "timber", "none"]

_FAINTEST = 8
"""Of 255. What is fainter cannot be made out, so it is neither drawn nor saved."""


class Sprite(Record, frozen=True):
    """A rectangle of one of the picture's images. Flips follow Tiled: the diagonal one first."""

    image: int
    rect: tuple[Pixels, Pixels, Pixels, Pixels] | None = None
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    offset: tuple[Pixels, Pixels] = (0, 0)
    colour_key: Colour | None = None
    terrain: str = ""
    """The id of the tile's own terrain, if it has one: the screen leaves a door's tile out while it is open."""
    frames: tuple[tuple[int, int], ...] = ()
    """If it is animated: each frame's sprite, and for how many milliseconds it shows."""
    cliffs: Cliffs | None = None
    """What a drop from its square is drawn as, if not as the rest of the map's are."""


class Stamp(Record, frozen=True):
    """A sprite placed freely, as an image layer or a tile object is. In pixels; it turns clockwise about `at`."""

    sprite: int
    at: Point
    size: tuple[float, float] | None = None
    anchor: Point = (0.0, 0.0)
    """Where `at` lies on the sprite: (0, 0) is its top left and (1, 1) its bottom right."""
    rotation: float = 0.0
    opacity: float = 1.0


class Layer(Record, frozen=True):
    name: str = ""
    tiles: tuple[int, ...] = ()
    """Row by row, a sprite's index plus one, or 0 for none. A tile stands on the bottom left of its square."""
    stamps: tuple[Stamp, ...] = ()
    offset: Point = (0.0, 0.0)
    opacity: float = 1.0
    tint: Colour | None = None
    objects: bool = False
    """Whether it came from an object layer."""

    def tint_for(self, opacity: float) -> Colour:
        """What multiplies the pixels of a sprite on it that has that opacity of its own."""
        red, green, blue, alpha = self.tint or (255, 255, 255, 255)
        alpha = round(alpha * min(1, max(0, self.opacity * opacity)))
        return red, green, blue, alpha if alpha >= _FAINTEST else 0


class Light(Record, frozen=True):
    at: Point
    radius: float = 4.0
    """In squares."""
    colour: Colour = (*FLAME, 255)
    bright: int | None = None
    dim: int | None = None
    elevation: int | None = None
    """These three are in feet, where the map gives them for the rules."""


WIDEST_FLAME = 8
"""In squares. A wider light in a Tiled map stands for the sky."""


class Picture(Record, frozen=True):
    tile_size: tuple[Pixels, Pixels]
    images: tuple[bytes, ...]
    """Each is a whole image file."""
    sprites: tuple[Sprite, ...]
    layers: tuple[Layer, ...]
    """The visible ones, bottom first."""
    lights: tuple[Light, ...] = ()
    lit: bool = False
    """Whether the images already show the lights."""
    painted: bool = False
    """Whether it is one painting, walls and all, so that what the rules know is only marked on it."""
    rows: tuple[str, ...] = ()
    """The terrain that it shows. Where the ground differs, the screen paints over it."""
    trimmed: bool = False
    """Whether its images hold only what is drawn, as a save's do."""
    cliffs: Cliffs = "rock"
    """What the faces of its higher ground are drawn as."""

    def fits(self, columns: int, rows: int) -> bool:
        """Whether its parts fit one another, and a map of that size."""
        count = len(self.sprites)
        return (
            min(self.tile_size) > 0
            and all(0 <= sprite.image < len(self.images) for sprite in self.sprites)
            and all(len(layer.tiles) in (0, columns * rows) for layer in self.layers)
            and all(0 <= min(each.tiles, default=0) <= max(each.tiles, default=0) <= count for each in self.layers)
            and all(0 <= stamp.sprite < count for layer in self.layers for stamp in layer.stamps)
        )
