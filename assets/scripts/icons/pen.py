"""Strokes for drawing icons. An outline inside another in the same `fill` is a hole."""

import math

_ROUND = 'stroke-linejoin="round" stroke-linecap="round"'


def document(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">\n{body}</svg>\n'


def fill(*outlines: str) -> str:
    return f'<path d="{" ".join(outlines)}" fill="#fff" fill-rule="evenodd"/>\n'


def line(path: str, width: float = 2.2) -> str:
    return f'<path d="{path}" fill="none" stroke="#fff" stroke-width="{width:g}" {_ROUND}/>\n'


def disc(x: float, y: float, radius: float) -> str:
    """A circle's outline."""
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g} {half} {2 * radius:g} 0 {half} {-2 * radius:g} 0Z"


def dot(x: float, y: float, radius: float) -> str:
    return fill(disc(x, y, radius))


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    """A star's outline."""
    corners = []
    for number in range(2 * points):
        angle, radius = math.pi * number / points, inner if number % 2 else outer
        corners.append(f"{x + radius * math.sin(angle):.2f} {y - radius * math.cos(angle):.2f}")
    return f"M{' L'.join(corners)}Z"


def _group(transform: str, parts: tuple[str, ...]) -> str:
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def turn(degrees: float, *parts: str) -> str:
    return _group(f"rotate({degrees:g} 12 12)", parts)


def place(x: float, y: float, scale: float, *parts: str) -> str:
    """Scales a whole drawing and moves its centre to (x, y)."""
    return _group(f"translate({x - 12 * scale:g} {y - 12 * scale:g}) scale({scale:g})", parts)


def flip(*parts: str) -> str:
    return _group("matrix(-1 0 0 1 24 0)", parts)


def both(*parts: str) -> str:
    return "".join(parts) + flip(*parts)


def wheel(count: int, *parts: str) -> str:
    return "".join(turn(360 * number / count, *parts) for number in range(count))
