"""Planning what needs no roll: Dash, Disengage, Dodge, Help, lying down and standing up."""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.geometry.squares import Space
from game.model.commands import BonusEligible, CreatureCommand, Dash, Disengage, Dodge, DropProne, Help, Stand
from game.model.creature import Budget
from game.model.definition_terms import Cost, Quickened
from game.model.effects import Effect
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import allowance, current_speed, movement_left, pay, why_idle
from game.rules.combat.target_odds import TargetOdds
from game.rules.creature.conditions import has
from game.rules.creature.riding import mount_of, steed_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import distance
from game.rules.refusal import Refusal, forbid
from game.rules.traits.exceptions import as_bonus_action
from game.rules.traits.expiry import spent_by
from game.rules.traits.modifiers import modifiers_for

Spurred = TypeVar("Spurred", Dash, Disengage, Dodge)


class ActionPlan(NamedTuple):
    command: CreatureCommand
    budget: Budget
    """Afterwards."""
    odds: TargetOdds | None = None
    thing: str | None = None
    """The door, lever, stunt or weapon concerned."""
    to: Space | None = None
    """Where it would put its target."""


def action_or_bonus(view: View, command: BonusEligible, action: Quickened) -> Cost:
    able = as_bonus_action(view, command.by, action)
    if command.bonus and not able:
        forbid(view, f"Nothing lets {view.name(command.by)} do that as a bonus action.")
    wanted = view.get(command.by, Budget).bonus_action if command.bonus is None else command.bonus
    return "bonus" if able and wanted else "action"


def check_beside(view: View, who: str, other: str, feet: int = FEET) -> None:
    if other not in view.bodies:
        raise Refusal(f"{view.name(other)} is out of the fight.")
    if who == other:
        raise Refusal(f"That needs someone other than {view.name(who)}.")
    if distance(view, who, other) > feet or walled_off(view, view.space(who), view.space(other)):
        forbid(view, f"{view.name(other)} is not within {feet} ft of {view.name(who)}, with nothing solid between.")


def _for_the_mount(view: View, command: Spurred) -> Spurred:
    """A rider's Dash or Disengage is the action of the mount that it controls."""
    if (steed := steed_of(view, command.by)) == command.by:
        return command
    if why := why_idle(view, steed):
        forbid(view, f"{view.name(steed)} is {why} and cannot act.")
    return replace(command, by=steed)


def plan_dash(view: View, dash: Dash) -> ActionPlan:
    dash = _for_the_mount(view, dash)
    budget = pay(view, dash.by, action_or_bonus(view, dash, "dash"))
    return ActionPlan(dash, replace(budget, dashes=budget.dashes + 1))


def plan_disengage(view: View, disengage: Disengage) -> ActionPlan:
    disengage = _for_the_mount(view, disengage)
    budget = pay(view, disengage.by, action_or_bonus(view, disengage, "disengage"))
    return ActionPlan(disengage, budget)


def plan_dodge(view: View, dodge: Dodge) -> ActionPlan:
    if dodge.mount:
        if steed_of(view, dodge.by) == dodge.by:
            raise Refusal(f"{view.name(dodge.by)} controls no mount.")
        dodge = _for_the_mount(view, dodge)
    return ActionPlan(dodge, pay(view, dodge.by, "action"))


def plan_help(view: View, help_: Help) -> ActionPlan:
    who, ally, foe = help_.by, help_.ally, help_.target if view.rules.help_needs_foe else None
    budget = pay(view, who, "action")
    if ally == who or (not roused_by(view, help_) and (ally not in view.bodies or view.side(ally) != view.side(who))):
        raise Refusal(f"{view.name(ally)} is not an ally that {view.name(who)} can help.")
    if foe and view.side(foe) == view.side(who):
        raise Refusal(f"{view.name(foe)} is not a foe of {view.name(who)}.")
    check_beside(view, who, foe or ally)
    return ActionPlan(help_, budget)


def roused_by(view: View, help_: Help) -> list[Effect]:
    """Shaking a sleeper awake, or beating out its flames, takes the whole of the Help. Anyone may do it."""
    aimed = view.rules.help_needs_foe and help_.target
    return [] if aimed or help_.ally not in view.bodies else spent_by(view, help_.ally, "helped")


def plan_drop_prone(view: View, drop: DropProne) -> ActionPlan:
    if has(view, drop.by, "prone"):
        raise Refusal(f"{view.name(drop.by)} is already prone.")
    if modifiers_for(view, drop.by, "immune", None, ("prone",)):
        raise Refusal(f"{view.name(drop.by)} cannot be prone.")
    if mount_of(view, drop.by):
        raise Refusal(f"{view.name(drop.by)} must dismount first.")
    return ActionPlan(drop, view.get(drop.by, Budget))


def plan_stand(view: View, stand: Stand) -> ActionPlan:
    who, name = stand.by, view.name(stand.by)
    if not has(view, who, "prone"):
        raise Refusal(f"{name} is not prone.")
    speed, budget, left = current_speed(view, who), view.get(who, Budget), movement_left(view, who)
    if speed == 0:
        forbid(view, f"{name} cannot stand at speed 0.")
    if view.rules.stand_needs_half_unspent and 2 * budget.moved > allowance(view, who):
        forbid(view, f"{name} has spent more than half of this turn’s movement, and cannot stand.")
    cost = speed // 2
    if cost > left:
        forbid(view, f"Standing costs {cost} ft, and {name} has {left} ft left.")
    return ActionPlan(stand, replace(budget, moved=budget.moved + cost, run=0))
