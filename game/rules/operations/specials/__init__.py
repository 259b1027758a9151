"""What no general operation can say. A `special` names a key of this fixed table, and never code."""

from collections.abc import Callable

from game.model.definitions import Special
from game.model.view import View
from game.rules.operations.outcomes import Described, Outcomes, Targets
from game.rules.operations.specials import corrosion, features, luring, monsters, spells
from game.rules.powers.activation import Activation

SPECIALS: dict[str, Callable[[View, Activation, Special, Targets], Outcomes]] = {
    "absorb": monsters.absorb,
    "approach": luring.approach,
    "corrode-armor": corrosion.corrode_armor,
    "corrode-shield": corrosion.corrode_shield,
    "corrode-weapon": corrosion.corrode_weapon,
    "dispel": spells.dispel,
    "feel-web": monsters.feel_web,
    "pass-on": monsters.pass_on,
    "resize": monsters.resize,
    "run-away": features.run_away,
    "sap": monsters.sap,
    "share-healing": features.share_healing,
    "split": monsters.split,
    "take-form": monsters.take_form,
    "weakest-first": spells.weakest_first,
}


def special(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    if use.anyone:
        return iter([Described(use.by, op.text or op.name.replace("-", " "))])
    return SPECIALS[op.name](view, use, op, targets)
