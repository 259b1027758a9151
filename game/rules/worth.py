"""What a plan is roughly worth, in hit points, for a computer player to compare."""

from game.model.view import View
from game.model.vocabulary import WOUNDS
from game.rules.attack import AttackPlan
from game.rules.harm import Blow, defences, harm_policy
from game.rules.odds import odds

_SHARE = {"immune": 0.0, "resist": 0.5, "vulnerable": 2.0}
_LIGHT_WOUND = 6.0


def blow_worth(view: View, target: str, blow: Blow) -> float:
    policy = harm_policy(view)
    if not policy.rolls_damage:
        wound = policy.suffer(view, target, blow).wound
        return _LIGHT_WOUND * (1 + WOUNDS.index(wound)) if wound else 0.0
    total = 0.0
    for part in blow.parts:
        average = max(0.0, part.dice.average)
        for defence in defences(view, target, blow, part.type):
            average *= _SHARE[defence]
        total += average
    return total


def attack_worth(view: View, plan: AttackPlan) -> float:
    return odds(plan.test).success * blow_worth(view, plan.target, plan.blow)
