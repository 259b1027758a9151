"""Which token, colour and icon stand for a thing."""

from pygame import Surface

from game.model.creature import Health, Identity, Stats
from game.model.definitions import Trait
from game.model.effects import Conditions
from game.rules.choices import Choice
from game.rules.harm import harm_policy
from game.ui.kit import palette, tokens
from game.ui.kit.icons import has_icon
from game.ui.kit.palette import Colour
from game.ui.table.shown import Shown

_ICONS = {
    "ability": "d20", "attack": "d20", "proficiency": "d20", "rank": "d20", "armor-class": "shield",
    "flanking": "flank", "swimming": "water", "climbing": "difficult", "diagonals": "dash", "dodging": "dodge",
    "disengaged": "disengage", "unseen": "eye", "sight": "eye", "heavy": "hammer", "ranged-in-reach": "reach",
}  # fmt: skip

# The first word found in an attack's id decides, so "crossbow" comes before "bow".
_WEAPONS = {
    "crossbow": "crossbow", "bow": "bow", "sling": "sling", "axe": "axe", "dagger": "dagger", "dart": "dagger",
    "hammer": "hammer", "maul": "hammer", "mace": "mace", "club": "mace", "star": "mace", "flail": "mace",
    "staff": "staff", "spear": "spear", "javelin": "spear", "trident": "spear", "lance": "spear", "pike": "polearm",
    "glaive": "polearm", "halberd": "polearm", "whip": "whip", "bite": "bite", "beak": "bite", "claw": "claw",
    "talon": "claw", "tail": "tail", "unarmed": "fist", "slam": "fist", "fist": "fist",
}  # fmt: skip


def rule_icon(rule: str) -> str:
    return _ICONS.get(rule, rule)


def choice_icon(choice: Choice) -> str:
    if has_icon(choice.id) or not choice.attack:
        return rule_icon(choice.id)
    otherwise = "spell" if choice.attack.spell else "sword"
    return next((name for word, name in _WEAPONS.items() if word in choice.id), otherwise)


def colour_of(shown: Shown, who: str) -> Colour:
    return palette.side(shown.side(who) == shown.home)


def gauge_of(shown: Shown, who: str) -> tuple[float, str]:
    return harm_policy(shown).gauge(shown, who, shown.get(who, Health))


def conditions_of(shown: Shown, who: str) -> list[Trait]:
    """Without those that others imply."""
    return list({effect.trait.id: effect.trait for effect in shown.get(who, Conditions).effects}.values())


def token_of(
    shown: Shown,
    who: str,
    diameter: int,
    look: tokens.Look = "normal",
    *,
    health: bool = True,
    badges: bool = False,
    selected: bool = False,
) -> Surface:
    identity = shown.get(who, Identity)
    return tokens.token(
        (identity.portrait, identity.kind, shown.get(who, Stats).type),
        diameter,
        identity.side == shown.home,
        health=gauge_of(shown, who)[0] if health else None,
        badges=[rule_icon(trait.id) for trait in conditions_of(shown, who)] if badges else (),
        look=look,
        selected=selected,
    )
