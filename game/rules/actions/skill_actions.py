"""Planning ability checks: Improvise and Stabilize."""

from msgspec.structs import replace

from game.model.commands import Improvise, Stabilize
from game.model.creature import Budget, Health, Identity, Stats
from game.model.map_objects import Gate, Stunt
from game.model.rolls import D20Test
from game.model.srd_terms import Ability, Skill
from game.model.view import View
from game.rules.action_economy import pay, this_turn
from game.rules.actions.basic import ActionPlan, check_beside
from game.rules.actions.interact import at_hand
from game.rules.combat.opportunity_attacks import threatens
from game.rules.combat.target_odds import odds_of
from game.rules.d20.checks import allows_taking_ten, check_test, dc_term
from game.rules.refusal import Refusal, forbid

EASY, MODERATE, HARD = 10, 15, 20


def open_stunts(view: View) -> list[tuple[str, Stunt]]:
    """A gate can be forced again once it has closed."""
    return [
        (key, stunt)
        for key, stunt in view.all(Stunt)
        if (any(not view.get(gate, Gate).open for gate in stunt.opens) if stunt.opens else not stunt.done)
    ]


def against_the_computer(view: View, who: str) -> bool:
    side = view.side(who)
    humans = {other.side for _, other in view.all(Identity) if other.control == "human"}
    return side not in humans or humans == {side}


def earns_inspiration(view: View, who: str) -> bool:
    """Only a hero in solo play: at a table, the DM awards it."""
    return view.get(who, Stats).hero and view.get(who, Identity).control == "human" and against_the_computer(view, who)


def in_danger(view: View, who: str) -> bool:
    foes = (body.id for body in view.bodies.values() if body.side != view.side(who))
    return any(threatens(view, foe, view.space(who)) for foe in foes)


def plan_improvise(view: View, command: Improvise) -> ActionPlan:
    who, key, stunt = command.by, None, None
    budget = pay(view, who, "action")
    if command.at:
        key, stunt = next(((k, s) for k, s in open_stunts(view) if s.at == command.at), (None, None))
        if stunt is None or not at_hand(view, who, stunt.at):
            raise Refusal(f"The map offers {view.name(who)} no stunt at {list(command.at)} from there.")
    what = command.skill or command.ability or (stunt.check if stunt else None)
    if what is None:
        raise Refusal("A stunt needs a skill or an ability.")
    dc = difficulty(command, stunt)
    test, budget = skill_check(view, who, what, dc, command.take10, budget, command.ability)
    return ActionPlan(command, budget, odds_of(who, test), key)


def difficulty(command: Improvise, stunt: Stunt | None) -> int:
    return command.dc if command.dc is not None else stunt.dc if stunt else MODERATE


def long_action_id(command: Improvise, stunt: str | None) -> str:
    return stunt or f"stunt:{command.skill or command.ability}"


def plan_stabilize(view: View, stabilize: Stabilize) -> ActionPlan:
    who, target = stabilize.by, stabilize.target
    budget = pay(view, who, "action")
    if view.get(target, Health).status != "dying":
        raise Refusal(f"{view.name(target)} is not dying.")
    check_beside(view, who, target)
    test, budget = skill_check(view, who, "medicine", EASY, False, budget)
    return ActionPlan(stabilize, budget, odds_of(target, test))


def skill_check(
    view: View,
    who: str,
    what: Ability | Skill,
    dc: int,
    takes_ten: bool,
    budget: Budget,
    ability: Ability | None = None,
) -> tuple[D20Test, Budget]:
    tiered = view.rules.checks == "tiers"
    if takes_ten and not allows_taking_ten(view):
        forbid(view, f"There is no taking 10 in the {view.rules.name} rules.")
    if tiered and not against_the_computer(view, who):
        if takes_ten:
            forbid(view, "There is no taking 10 between human players.")
        if (mark := this_turn(view, what)) in budget.once:
            forbid(view, f"Between human players, {view.name(who)} gets one check of each skill a turn.")
        budget = replace(budget, once=(*budget.once, mark))
    test = check_test(view, who, what, () if tiered else dc_term(dc), ability=ability)
    return replace(test, tiered=tiered, takes_ten=takes_ten), budget
