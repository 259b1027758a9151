"""Hiding and searching."""

from game.model.commands import Hide, Search
from game.model.map_objects import Gate
from game.model.rolls import D20Test, Term
from game.model.srd_terms import Skill
from game.model.turn_state import Hidden
from game.model.view import View
from game.rules.action_economy import pay
from game.rules.actions.basic import ActionPlan, action_or_bonus
from game.rules.combat.target_odds import TargetOdds, odds_of
from game.rules.creature.conditions import has
from game.rules.d20.checks import check_test, passive, without_fleeting
from game.rules.grid.board import board_of
from game.rules.grid.tremorsense import feels
from game.rules.grid.vision import concealed_from, hidden_from, in_dim_light, is_unaware, why_obscured, why_out_of_sight
from game.rules.refusal import forbid

TRAPDOOR_DC = 15


def watchers(view: View, who: str) -> list[str]:
    side = view.side(who)
    return [body.id for body in view.bodies.values() if body.side != side and body.up]


def could_notice(view: View, foe: str, who: str) -> bool:
    """The unaware notice nothing, and the deaf only what they can see."""
    if is_unaware(view, foe):
        return False
    return not has(view, foe, "deafened") or why_out_of_sight(view, foe, who) is None


def passive_perception(view: View, foe: str, of: str | None = None) -> int:
    return passive(without_fleeting(view, check_test(view, foe, "perception", other=of)))


def noticed_up_to(view: View, who: str) -> dict[str, int]:
    """The highest Stealth total that each foe would notice."""
    return {foe: passive_perception(view, foe, who) for foe in watchers(view, who) if could_notice(view, foe, who)}


def is_hidden(view: View, who: str) -> bool:
    """From every foe."""
    hidden = view.find(who, Hidden)
    return hidden is not None and set(watchers(view, who)) <= set(hidden.from_)


def stealth_test(view: View, who: str) -> D20Test:
    """It succeeds if it beats the keenest foe. A lesser total may still hide it from the others."""
    keenest = max(((score, foe) for foe, score in noticed_up_to(view, who).items()), default=None)
    if keenest is None:
        return check_test(view, who, "stealth", ())
    score, foe = keenest
    words = f"To beat {view.name(foe)}’s passive Perception of {score}"
    return check_test(view, who, "stealth", (Term(words, "hide", score + 1),))


def plan_hide(view: View, hide: Hide) -> ActionPlan:
    who = hide.by
    budget = pay(view, who, action_or_bonus(view, hide, "hide"))
    if foe := next((foe for foe in watchers(view, who) if not concealed_from(view, foe, who)), None):
        if feels(view, foe, who):
            forbid(view, f"{view.name(foe)} feels {view.name(who)} through the ground, by tremorsense.")
        forbid(view, f"{view.name(foe)} can see {view.name(who)}, who has less than three-quarters cover from there.")
    return ActionPlan(hide, budget, odds_of(who, stealth_test(view, who)))


def search_test(view: View, who: str, skill: Skill | None) -> D20Test:
    skills: tuple[Skill, ...] = (skill,) if skill else ("perception", "investigation")
    # One roll serves for all, so dim light hinders it only if it covers all.
    sought = min(hiding_from(view, who), key=lambda other: in_dim_light(view, who, other), default=None)
    return max((check_test(view, who, each, other=sought) for each in skills), key=lambda test: test.bonus)


def plan_search(view: View, search: Search) -> ActionPlan:
    """The preview gives no odds, which would tell what there is to find."""
    who = search.by
    test = search_test(view, who, search.skill)
    return ActionPlan(search, pay(view, who, "action"), TargetOdds(who, 1.0, test))


def hiding_from(view: View, who: str) -> list[str]:
    return [other for other, _ in view.all(Hidden) if hidden_from(view, who, other)]


def unfound_trapdoors(view: View, who: str) -> list[str]:
    """Those that it could find from where it stands."""
    side = view.side(who)
    closed = ((key, gate) for key, gate in view.all(Gate) if gate.kind == "trapdoor" and not gate.open)
    return [
        key
        for key, g in closed
        if g.at and side not in g.found_by and not why_obscured(view, who, board_of(view.layout).standing(g.at))
    ]
