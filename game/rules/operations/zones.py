"""The operations that make and move lasting areas."""

from msgspec.structs import replace

from game.geometry.areas import Solid
from game.geometry.squares import Space, overlaps
from game.model.definitions import Area, MakeZone, MoveZone
from game.model.spellcasting import Zone
from game.model.view import View
from game.rules.grid.area_of_effect import area_of, standing_on
from game.rules.grid.board import board_of
from game.rules.grid.walls import far_side
from game.rules.operations.effects import after_rounds, until_of
from game.rules.operations.outcomes import Outcomes, RunOperations, SetZone, Targets
from game.rules.powers.activation import Activation, save_dc, zone_of, zone_use


def make_zone(view: View, use: Activation, op: MakeZone, targets: Targets) -> Outcomes:
    power, here = use.power, view.space(use.by)
    z = here.z if use.z is None else use.z
    columns = dict(use.spread.columns) if use.spread else {use.point or here.square: range(z, z + 1)}
    if op.beyond and use.points and power.area:
        columns = standing_on(board_of(view.layout), far_side(here, use.points, op.beyond), power.area.height)
    if "wall" in op.terrain and not use.anyone:
        columns = _solid_part(view, columns)
    until = None if power.concentration else after_rounds(view, use.by, power.rounds)
    if op.until:
        until = until_of(view, op.until, use.by, use.by)
    if columns:
        # What waits in the zone needs no aiming, and has no range of its own.
        waiting, dc = replace(power, do=(), aim="point"), save_dc(view, use)
        zone = Zone(use.by, waiting, op, (), use.origin, use.level, dc, until, use.point, z)
        yield SetZone(use.by, zone.filling(columns))


def _solid_part(view: View, columns: Solid) -> Solid:
    """A solid wall becomes raised ground, so it must stand on the ground and bury nobody."""
    board, spaces = board_of(view.layout), [body.space for body in view.bodies.values()]
    standing = {s: range(board.ground(s), layers.stop) for s, layers in columns.items() if layers.start <= board.rim(s)}
    return {s: layers for s, layers in standing.items() if not any(overlaps({s: layers}, b) for b in spaces)}


def move_zone(view: View, use: Activation, op: MoveZone, targets: Targets) -> Outcomes:
    if use.point and (found := zone_of(view, use.origin)):
        z = board_of(view.layout).ground(use.point) if use.z is None else use.z
        area = use.spread or area_of(view, Space.at(use.point, 1, z), Area("aura", op.feet), None)
        yield SetZone(use.by, replace(found[1], point=use.point, z=z).filling(area.columns), found[0])


def caught_in(zone: Zone, who: str) -> RunOperations:
    return RunOperations(zone_use(zone), zone.rules.do, (who,))
