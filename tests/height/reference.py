"""A slow, exact reading of the rules of height, in whole cubes. It shares no code with the game."""

from heapq import heappop, heappush
from itertools import pairwise, product
from math import prod

LEVELS = ("none", "half", "three-quarters", "total")


class Map:
    def __init__(self, grid, heights, ceiling):
        self.marks = {(x, y): mark for y, row in enumerate(grid) for x, mark in enumerate(row)}
        self.rims = {(x, y): int(mark, 36) for y, row in enumerate(heights) for x, mark in enumerate(row)}
        self.ceiling = ceiling // 5

    def mark(self, x, y):
        return self.marks.get((x, y), "#")

    def ground(self, x, y):
        return self.rims.get((x, y), -99) - 2 * (self.mark(x, y) == "_")

    def is_solid(self, cube, marks="#"):
        return self.mark(*cube[:2]) in marks or cube[2] < self.ground(*cube[:2])


def cubes(box):
    x, y, z, span = box
    return set(product(range(x, x + span), range(y, y + span), range(z, z + span)))


def gaps(a, b):
    return min((sorted(abs(p - q) for p, q in zip(u, v, strict=True)) for u in cubes(a) for v in cubes(b)), key=sum)


def points_along(a, b):
    """Each point at which the line meets a plane of the grid, and one between each two, as the cubes that touch it."""
    whole = 2 * prod(abs(q - p) or 1 for p, q in zip(a, b, strict=True))
    shares = {0, whole, *(n * whole // abs(q - p) for p, q in zip(a, b, strict=True) for n in range(1, abs(q - p)))}
    shares |= {(s + t) // 2 for s, t in pairwise(sorted(shares))}
    points = ([p * whole + (q - p) * share for p, q in zip(a, b, strict=True)] for share in sorted(shares))
    return [set(product(*({part // whole, (part - 1) // whole} for part in point))) for point in points]


def gets_through(points, first, last, is_solid):
    """Whether a thread can follow the line from one cube to the other, through the faces of open cubes."""
    reached = {first}
    for point in points:
        around = {cube for cube in point if not is_solid(cube)}
        queue = list(reached := reached & around)
        for x, y, z in queue:
            beside = {(x + 1, y, z), (x - 1, y, z), (x, y + 1, z), (x, y - 1, z), (x, y, z + 1), (x, y, z - 1)}
            queue += beside & around - reached
            reached |= beside & around
    return last in reached


def cover(board, attacker, target, others):
    (ax, ay, az, a_span), (tx, ty, tz, t_span) = attacker, target
    own = min(range(az, az + a_span), key=lambda z: abs(z - tz))
    aimed = min(range(tz, tz + t_span), key=lambda z: abs(z - az))
    screens = list(map(cubes, others))
    for (x, y), mark in board.marks.items():
        wall = (x, y, board.ground(x, y), 1)
        near, far = max(gaps(wall, attacker)), max(gaps(wall, target))
        if mark == "=" and near and far and not near == 1 < far:
            screens.append(cubes(wall))
    best = 3
    for dx, dy, dz, u, v in product((0, 1), (0, 1), (0, 1), range(t_span), range(t_span)):
        origin, home = (
            (ax + dx * a_span, ay + dy * a_span, own + dz),
            (ax + dx * (a_span - 1), ay + dy * (a_span - 1), own),
        )
        cube, solid, barred, screened = (tx + u, ty + v, aimed), 0, False, False
        for corner in product(*((part, part + 1) for part in cube)):
            points = points_along(origin, corner)
            if not gets_through(points, home, cube, board.is_solid):
                solid += 1
            elif not gets_through(points, home, cube, lambda each: board.is_solid(each, "#|")):
                barred = True
            else:
                screened |= any(point <= screen for point in points for screen in screens)
        best = min(best, 3 if solid == 8 else 2 if solid >= 5 or barred else int(bool(solid or screened)))
    return LEVELS[best]


def path_costs(board, start, size, flies, climbs, friends, foes, alternating):
    """To each cube that it can get to without a fall. A big one squeezes where its whole space does not fit."""
    friendly, hostile = set().union(*map(cubes, friends)), set().union(*map(cubes, foes))

    def under(x, y, span):
        return [(x + dx, y + dy) for dx in range(span) for dy in range(span)]

    def ground(box):
        return max(board.ground(*square) for square in under(box[0], box[1], box[3]))

    def walled(x, y, span):
        return any(board.mark(*square) in "#|" for square in under(x, y, span))

    def space(x, y, z):
        for span in (size, size - 1):
            if span and not walled(x, y, span) and z >= ground(box := (x, y, z, span)):
                if z + span <= board.ceiling:
                    return box
                if ground(box) + span <= board.ceiling:
                    return None
        return None

    def holds(box):
        own = under(box[0], box[1], box[3])
        beside = {(x + dx, y + dy) for x, y in own for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))} - set(own)
        return flies or box[2] == ground(box) or any(board.ground(*square) > box[2] for square in beside)

    def in_pit(box):
        return all(board.mark(*square) == "_" for square in under(box[0], box[1], box[3]))

    def price(here, there):
        span, standing = min(here[3], there[3]), here[2] == ground(here) and there[2] == ground(there)
        if here[0] != there[0] and here[1] != there[1]:
            for x, y in ((here[0], there[1]), (there[0], here[1])):
                if walled(x, y, span) or ground((x, y, 0, span)) > max(here[2], there[2]):
                    return None
        rim = max(board.rims[square] for square in under(there[0], there[1], there[3]))
        if (
            not flies
            and in_pit(there)
            and not in_pit(here)
            and there[2] in (rim, rim - 1)
            and there[2] != ground(there)
        ):
            return None
        marks = {board.mark(*square) for box in (here, there) for square in under(box[0], box[1], box[3])}
        climbing = not flies and (not standing or (there[2] > here[2] and "/" not in marks))
        extras = [set()]
        new = {c for c in cubes(there) - cubes(here) if here[2] != there[2] or (*c[:2], here[2]) not in cubes(here)}
        for cube in new or {there[:3]}:
            mark = board.mark(*cube[:2]) if not flies and cube[2] == board.ground(*cube[:2]) else "."
            shared = any(other[:2] == cube[:2] for other in friendly & (new or {cube}))
            extras.append({"rough"} if mark == ":" or shared else set())
            extras[-1] |= {"climb"} if mark == "=" and not climbs else set()
        worst = max(len(extra | ({"climb"} if climbing and not climbs else set())) for extra in extras)
        if there[2] - here[2] == 2:
            return (10 if climbs else 20) + 5 * max(map(len, extras)) + 5 * (there[3] < size)
        return 5 + 5 * worst + 5 * (there[3] < size)

    best, queue, done = {}, [(0, start, False)], set()
    while queue:
        feet, here, odd = heappop(queue)
        if (here, odd) in done:
            continue
        done.add((here, odd))
        best.setdefault(here[:3], feet)
        for dx, dy, dz in product((-1, 0, 1), (-1, 0, 1), (-1, 0, 1, 2)):
            there = space(here[0] + dx, here[1] + dy, here[2] + dz)
            leaves_pit = there and not flies and in_pit(here) and here[2] == ground(here) and there[2] == ground(there)
            if dz == 2 and not leaves_pit:
                continue
            if there and there != here and holds(there) and not cubes(there) & hostile and (cost := price(here, there)):
                diagonal = alternating and bool(dx) + bool(dy) + bool(dz and flies) > 1
                heappush(queue, (feet + cost + 5 * (diagonal and odd), there, odd != diagonal))
    return best
