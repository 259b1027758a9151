"""Strokes for drawing a bust. Draw the left half, up to x=50; it is mirrored, and shaded on the right."""

INK = "#17121a"
BONE = "#f0ead8"
GOLD = "#e3b552"
STEEL = "#c9d3df"
MOUTH = "#3a1216"

_SHADE = 0.8


def document(parts: list[str]) -> str:
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100"'
    return f'{head} stroke-linejoin="round" stroke-linecap="round">\n{"".join(parts)}</svg>\n'


def darker(colour: str, share: float = _SHADE) -> str:
    return "#" + "".join(f"{round(channel * share):02x}" for channel in bytes.fromhex(colour[1:]))


def shape(path: str, colour: str, ink: float = 1.8) -> str:
    """Not mirrored, for what breaks the symmetry."""
    edge = f' stroke="{INK}" stroke-width="{ink:g}"' if ink else ""
    return f'<path d="{path}" fill="{colour}"{edge}/>\n'


def stroke(path: str, width: float = 1.4, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>\n'


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    half = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g} {half} {2 * across:g} 0 {half} {-2 * across:g} 0Z"


def _mirror(part: str) -> str:
    return f'<g transform="matrix(-1 0 0 1 100 0)">{part.strip()}</g>\n'


def half(path: str, colour: str, ink: float = 1.8) -> str:
    """Leave the path open along x=50, or ink will run down the middle of the face."""
    return shape(path, colour, ink) + _mirror(shape(path, darker(colour), ink))


def glow(path: str, colour: str, ink: float = 1.3) -> str:
    """Mirrored but unshaded: eyes, teeth and flames."""
    return shape(path, colour, ink) + _mirror(shape(path, colour, ink))


def lines(path: str, width: float = 1.4, colour: str = INK) -> str:
    return stroke(path, width, colour) + _mirror(stroke(path, width, colour))


def place(x: float, y: float, scale: float, degrees: float, *parts: str) -> str:
    """Moves the middle of a drawing to (x, y)."""
    transform = f"translate({x:g} {y:g}) rotate({degrees:g}) scale({scale:g}) translate(-50 -50)"
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def shoulders(colour: str) -> str:
    return half("M50 70 L30 73 Q8 79 4 104 L50 104", colour)


def head(skin: str) -> str:
    return half(oval(30, 52, 3.5, 5.5), skin, 1.4) + half("M50 22 Q30 23 30 48 Q30 72 50 79", skin, 1.6)


def eyes(y: float, iris: str, frown: float = 1.5, brow: str = INK) -> str:
    """A person's eyes and brows. `frown` lowers the inner end of the brow."""
    return (
        glow(f"M35 {y:g} Q40.5 {y - 4.5:g} 46 {y + 0.6:g} Q40.5 {y + 3.6:g} 35 {y:g}Z", "#fff6e6", 1.1)
        + glow(oval(41, y - 0.2, 2.1), iris, 0)
        + lines(f"M34 {y - 4.5:g} Q40 {y - 7:g} 46.5 {y - 4.5 + frown:g}", 2.3, brow)
    )


def glare(x: float, y: float, colour: str, pupil: bool = True) -> str:
    """A monster's slanted eyes, centred on (x, y)."""
    return (
        glow(f"M{x - 7:g} {y - 4:g} L{x + 7:g} {y + 2:g} Q{x - 4:g} {y + 9:g} {x - 7:g} {y - 4:g}Z", colour)
        + (glow(oval(x, y + 1.4, 1.3, 2.5), INK, 0) if pupil else "")
        + lines(f"M{x - 9:g} {y - 6:g} L{x + 8:g} {y + 1:g}", 2.6)
    )


def nose(y: float) -> str:
    return stroke(f"M46.5 {y:g} Q50 {y + 2.6:g} 53.5 {y:g}", 1.3)
