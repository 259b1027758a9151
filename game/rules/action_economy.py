"""What a turn has to spend. Each function returns the budget after paying, or refuses."""

from msgspec.structs import replace

from game.model.creature import Budget, Health, Speed, Way
from game.model.definition_terms import Cost
from game.model.definitions import Trait
from game.model.effects import ActiveEffects
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.creature.conditions import exceptions_of, flagged, has
from game.rules.creature.riding import controller_of
from game.rules.grid.board import board_of
from game.rules.refusal import Refusal, forbid

BONUS_ONLY = "bonus-only"
"""Marks the turn of one who had to choose between an action and a bonus action, and chose the second."""


def why_idle(view: View, who: str) -> str | None:
    """What keeps a creature from taking its turn at all."""
    status = view.get(who, Health).status
    if status != "up":
        return status
    trait = flagged(view, who, "cannot-act")
    return trait.name.lower() if trait else None


def can_react(view: View, who: str) -> bool:
    up = view.get(who, Health).status == "up"
    return up and view.get(who, Budget).reaction and not exceptions_of(view, who, "forbid", "reactions")


def check_turn(view: View, who: str) -> None:
    turn = view.turn
    if turn.over:
        forbid(view, "The battle is over.")
    if why := why_idle(view, who):
        forbid(view, f"{view.name(who)} is {why} and cannot act.")
    if rider := controller_of(view, who):
        forbid(view, f"{view.name(who)} moves as its rider {view.name(rider)} directs.")
    if turn.active != who:
        forbid(view, f"It is {view.name(turn.active)}’s turn, not {view.name(who)}’s.")


def pay(view: View, who: str, cost: Cost, budget: Budget | None = None) -> Budget:
    budget = budget or view.get(who, Budget)
    if cost == "interaction":
        if budget.interaction:
            return replace(budget, interaction=False)
        if not budget.action:
            forbid(view, f"{view.name(who)} has used the free interaction, and a second one needs the action.")
        cost = "action"
    if cost == "action":
        if not budget.action:
            forbid(view, f"{view.name(who)} has already used this turn’s action.")
        return spent(view, who, replace(budget, action=False))
    if cost == "bonus":
        if not budget.bonus_action:
            forbid(view, f"{view.name(who)} has already used this turn’s bonus action.")
        if "action-or-bonus" in view.get(who, ActiveEffects).flags:
            budget = replace(budget, once=(*budget.once, this_turn(view, BONUS_ONLY)))
        return spent(view, who, replace(budget, bonus_action=False))
    if cost == "reaction":
        if not can_react(view, who):
            raise Refusal(f"{view.name(who)} has no reaction to use.")
        return replace(budget, reaction=False)
    return budget


def spent(view: View, who: str, budget: Budget) -> Budget:
    only_one = "action-or-bonus" in view.get(who, ActiveEffects).flags
    return replace(budget, action=False, bonus_action=False) if only_one else budget


def this_turn(view: View, what: str) -> str:
    """A mark for `Budget.once`, which outlives the turn that it was made in."""
    turn = view.turn
    return f"{what}@{turn.round}.{turn.index}"


def speed_over(speed: Speed, terrain: Terrain) -> int:
    """The best speed that it can use to enter such a square."""
    special = speed.swim if terrain is Terrain.WATER else speed.climb if terrain is Terrain.CLIMB else 0
    return max(special, speed.pace)


def speed_by(speed: Speed, way: Way, terrain: Terrain) -> int:
    """The best for a step of that kind, to such a square. What only hovers drifts at its walking speed."""
    if way == "ground":
        return speed_over(speed, terrain)
    return {"climb": max(speed.climb, speed.walk), "air": speed.fly or speed.walk, "burrow": speed.burrow}.get(
        way, speed.walk
    )


def usable_speed(view: View, who: str) -> Speed:
    """Nothing crawls at its flying speed."""
    speed = view.get(who, Speed)
    return replace(speed, fly=0) if speed.fly and has(view, who, "prone") else speed


def current_speed(view: View, who: str) -> int:
    board, space, speed = board_of(view.layout), view.space(who), view.get(who, Speed)
    if space.z == board.floor == board.summit or board.ground_under(space) <= space.z <= board.rim_under(space):
        return speed_over(speed, board.at(space.square))
    return (speed.burrow if space.z < board.ground_under(space) else speed.fly) or max(speed.climb, speed.walk)


def allowance(view: View, who: str) -> int:
    """This turn's movement, Dash included."""
    return view.get(who, Budget).allows(current_speed(view, who))


def movement_left(view: View, who: str) -> int:
    return max(0, allowance(view, who) - view.get(who, Budget).moved)


def limited_to_one_attack(view: View, who: str) -> Trait | None:
    return flagged(view, who, "one-attack") if view.turn.active == who else None


def check_attack_limit(view: View, who: str) -> None:
    if view.get(who, Budget).attacked and (trait := limited_to_one_attack(view, who)):
        forbid(view, f"{view.name(who)} can make only one attack in a turn: {trait.name}.")
