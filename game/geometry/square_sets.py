"""Sets of squares over a whole map, each the bits of one number."""

from functools import lru_cache

from game.geometry.bitmasks import Bitmasks
from game.geometry.squares import Space, Square


class SquareSets(Bitmasks):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.all = self.box(0, 0, width, height)

    def box(self, left: int, top: int, width: int, height: int) -> int:
        """As much of it as is on the map."""
        x, y = max(0, left), max(0, top)
        run = (1 << max(0, min(left + width, self._width) - x)) - 1 << x + 1
        return sum(run << (row + 1) * self._stride for row in range(y, min(top + height, self._height)))

    def under(self, space: Space) -> int:
        return self.box(space.x, space.y, space.span, space.span)

    def has(self, bits: int, square: Square) -> bool:
        x, y = square
        return 0 <= x < self._width and 0 <= y < self._height and bool(bits >> (y + 1) * self._stride + x + 1 & 1)

    def grown(self, bits: int) -> int:
        """With every square that is next to one of them."""
        return (bits | self.beside(bits)) & self.all

    def rows(self, bits: int) -> list[str]:
        """Of "0" and "1"."""
        stride = self._stride
        digits = bin(bits)[:1:-1].ljust(stride * (self._height + 2), "0")
        return [digits[y * stride + 1 : (y + 1) * stride - 1] for y in range(1, self._height + 1)]

    def from_window(self, bits: int, stride: int, left: int, top: int) -> int:
        """From the bits of a part of the map, whose rows are `stride` apart."""
        found, row, shift = 0, (1 << stride) - 1, (top + 1) * self._stride + left + 1
        while bits:
            found |= (bits & row) << shift
            bits, shift = bits >> stride, shift + self._stride
        return found


@lru_cache(maxsize=4)
def square_sets(width: int, height: int) -> SquareSets:
    return SquareSets(width, height)


def packed(bits: int) -> str:
    return f"{bits:x}"


def unpacked(digits: str) -> int:
    return int(digits, 16)
