"""Planning what needs no roll: Dash, Disengage, Dodge, lying down, standing up and doors."""

from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.lines import dot_at, meets, middle, touched
from game.geometry.squares import Square, squares_apart, squares_of
from game.model.commands import Act, Dash, Disengage, Dodge, DropProne, Interact, Stand
from game.model.creature import Budget
from game.model.fixtures import Gate
from game.model.view import View
from game.rules.board import board_of
from game.rules.economy import allowance, current_speed, movement_left, pay
from game.rules.flags import has
from game.rules.modifiers import applying
from game.rules.mover import occupants
from game.rules.refusal import Refusal
from game.rules.sightlines import reaches


class ActionPlan(NamedTuple):
    command: Act
    budget: Budget
    """Afterwards."""
    summary: str
    gate: str | None = None


def plan_dash(view: View, dash: Dash) -> ActionPlan:
    budget = pay(view, dash.by, "action")
    summary = f"Adds {current_speed(view, dash.by)} ft to this turn’s movement."
    return ActionPlan(dash, replace(budget, dashes=budget.dashes + 1), summary)


def plan_disengage(view: View, disengage: Disengage) -> ActionPlan:
    return ActionPlan(disengage, pay(view, disengage.by, "action"), view.book.conditions["disengaged"].text)


def plan_dodge(view: View, dodge: Dodge) -> ActionPlan:
    return ActionPlan(dodge, pay(view, dodge.by, "action"), view.book.conditions["dodging"].text)


def plan_drop_prone(view: View, drop: DropProne) -> ActionPlan:
    if has(view, drop.by, "prone"):
        raise Refusal(f"{view.name(drop.by)} is already prone.")
    if applying(view, drop.by, "immune", None, ("prone",)):
        raise Refusal(f"{view.name(drop.by)} cannot be prone.")
    return ActionPlan(drop, view.get(drop.by, Budget), view.book.conditions["prone"].text)


def plan_stand(view: View, stand: Stand) -> ActionPlan:
    who, name = stand.by, view.name(stand.by)
    if not has(view, who, "prone"):
        raise Refusal(f"{name} is not prone.")
    speed, budget, left = current_speed(view, who), view.get(who, Budget), movement_left(view, who)
    if speed == 0:
        raise Refusal(f"{name} cannot stand at speed 0.")
    if view.rules.stand_needs_half_unspent and 2 * budget.moved > allowance(view, who):
        raise Refusal(f"{name} has spent more than half of this turn’s movement, and cannot stand.")
    cost = speed // 2
    if cost > left:
        raise Refusal(f"Standing costs {cost} ft, and {name} has {left} ft left.")
    return ActionPlan(stand, replace(budget, moved=budget.moved + cost), f"Costs {cost} ft, half the speed.")


def plan_interact(view: View, interact: Interact) -> ActionPlan:
    who, name = interact.by, view.name(interact.by)
    here = [(key, gate) for key, gate in view.all(Gate) if interact.at in squares_at(gate)]
    if not here:
        raise Refusal(f"There is nothing at {list(interact.at)} to use.")
    key, gate = max(here, key=lambda found: (can_touch(view, who, found[1]), not found[1].open))
    if gate.kind != "door":
        raise Refusal(f"The {gate.kind} cannot be worked by hand.")
    if not can_touch(view, who, gate):
        raise Refusal(f"{name} is not next to that door.")
    if gate.open and (blocker := in_doorway(view, gate)):
        raise Refusal(f"{view.name(blocker)} is in the doorway.")
    price = "the free interaction" if view.get(who, Budget).interaction else "the action, as a second interaction"
    summary = f"{'Closes' if gate.open else 'Opens'} the door, with {price}."
    return ActionPlan(interact, pay(view, who, "interaction"), summary, key)


def squares_at(gate: Gate) -> list[Square]:
    """Its own square or, for a thin door, every square that it touches."""
    return [gate.at] if gate.at else [square for a, b in gate.along for square in touched(dot_at(a), dot_at(b))]


def can_touch(view: View, who: str, gate: Gate) -> bool:
    """From in or next to its square, with no wall between."""
    space, board = view.space(who), board_of(view.layout)
    if gate.at:
        return squares_apart(space, (*gate.at, 1)) <= 1 and any(
            not board.parted(square, gate.at)
            for square in squares_of(space)
            if squares_apart((*square, 1), (*gate.at, 1)) <= 1
        )
    for a, b in gate.along:
        handle = dot_at(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        ends = (dot_at(a), dot_at(b))
        for square in set(squares_of(space)).intersection(touched(*ends)):
            if reaches(board, (middle(square), middle(square), handle)):
                return True
    return False


def in_doorway(view: View, gate: Gate) -> str | None:
    """Whoever keeps it from closing."""
    standing = occupants(view)
    if gate.at:
        return standing.get(gate.at)
    leaves = [(dot_at(a), dot_at(b)) for a, b in gate.along]
    for x, y in squares_at(gate):
        who = standing.get((x, y))
        for beside in ((x, y), (x + 1, y), (x, y + 1)):
            if who and standing.get(beside) == who and any(meets(middle((x, y)), middle(beside), at) for at in leaves):
                return who
    return None
