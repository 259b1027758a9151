"""Cuts what was drawn on a larger plane down to the map."""

Point = tuple[float, float]


def clipped(a: Point, b: Point, width: int, height: int) -> tuple[Point, Point] | None:
    """The part of a segment that lies on the map or along its edge, if that part has any length."""
    enter, leave = 0.0, 1.0
    for start, end, size in ((a[0], b[0], width), (a[1], b[1], height)):
        if start != end:
            near, far = sorted((-start / (end - start), (size - start) / (end - start)))
            enter, leave = max(enter, near), min(leave, far)
        elif not 0 <= start <= size:
            return None
    first, last = (
        (round(a[0] + (b[0] - a[0]) * t, 6) + 0.0, round(a[1] + (b[1] - a[1]) * t, 6) + 0.0) for t in (enter, leave)
    )
    return (first, last) if enter < leave and first != last else None
