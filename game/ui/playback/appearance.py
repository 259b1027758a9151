"""Which token, colour and icon stand for a thing."""

from pygame import Surface

from game.model.creature import Identity, Stats
from game.model.definitions import Power, Trait, damage_in
from game.model.rolls import D20Test
from game.model.spellcasting import Concentration, Zone
from game.model.turn_state import Hidden, LongAction, Readied
from game.preview.action_menu.choice import Choice
from game.rules.creature.conditions import effects_on, squeezing
from game.rules.powers.known import find_power
from game.text.health import health_gauge
from game.text.power_cards import heals
from game.ui.kit import palette, tokens
from game.ui.kit.icons import has_icon
from game.ui.kit.palette import Colour
from game.ui.playback.shown_world import ShownWorld

_ICONS = {
    "ability": "d20", "attack": "d20", "proficiency": "d20", "rank": "d20", "armor-class": "shield",
    "flanking": "flank", "swimming": "water", "climbing": "climb", "diagonals": "dash", "dodging": "dodge",
    "disengaged": "disengage", "unseen": "eye", "sight": "eye", "heavy": "hammer", "ranged-in-reach": "reach",
    "dc": "d20", "save-spells": "shield", "light": "fire", "put-out-light": "darkness",
    "light-out": "darkness", "relight": "fire", "armor": "shield", "helped": "help",
    "inspired": "inspiration", "roused": "inspiration", "breaking-through": "overrun", "raging": "rage",
    "second-wind": "heal", "action-surge": "lightning", "reckless-attack": "axe", "hunters-mark": "range",
    "hex": "necrotic", "bless": "radiant", "shield-of-faith": "shield", "fog-cloud": "fog", "spike-growth": "spikes",
    "misty-step": "teleport", "resist": "shield", "immune": "shield", "condition-immunity": "shield",
    "vulnerable": "wound", "frenzy": "rage", "turn-undead": "skull", "turn-the-unholy": "skull",
    "preserve-life": "heal", "sacred-weapon": "spiritual-weapon", "entangle": "spikes", "plants": "spikes",
    "shadow": "darkness", "wind": "fog", "dismount": "mount", "let-go": "fall", "falling": "fall",
    "high-ground": "height", "underwater": "water", "levitate": "height", "feather-fall": "fall",
}  # fmt: skip

# The first word found in an attack's id decides, so "crossbow" comes before "bow".
_WEAPONS = {
    "crossbow": "crossbow", "bow": "bow", "sling": "sling", "axe": "axe", "dagger": "dagger", "dart": "dagger",
    "hammer": "hammer", "maul": "hammer", "mace": "mace", "club": "mace", "star": "mace", "flail": "mace",
    "staff": "staff", "spear": "spear", "javelin": "spear", "trident": "spear", "lance": "spear", "pike": "polearm",
    "glaive": "polearm", "halberd": "polearm", "whip": "whip", "bite": "bite", "beak": "bite", "claw": "claw",
    "talon": "claw", "tail": "tail", "unarmed": "fist", "slam": "fist", "fist": "fist",
}  # fmt: skip


CHOICE = "choice:"
"""With an id, the name of a choice's hotspot."""


def cover_in(test: D20Test) -> str:
    return next((f"{term.cause} cover" for term in test.terms + test.against if term.rule == "cover"), "")


def rule_icon(rule: str) -> str:
    return _ICONS.get(rule, rule)


def choice_icon(choice: Choice) -> str:
    kind = choice.id.partition(":")[0]
    if choice.grant:
        return power_icon(choice.grant.power)
    if not choice.attack or (has_icon(kind) and kind != "pick-up"):
        return rule_icon(kind)
    otherwise = "spell" if choice.attack.spell else "sword"
    return next((name for word, name in _WEAPONS.items() if word in choice.attack.id), otherwise)


def power_icon(power: Power) -> str:
    names = [rule_icon(power.id), *(word for word in ("potion", "breath") if word in power.id)]
    names += [*(each.type or "" for each in damage_in(power.do)), *["heal"] * heals(power), power.school or "feature"]
    return next((name for name in names if has_icon(name)), "feature")


def power_colour(power: Power) -> Colour:
    kind = next((each.type or "" for each in damage_in(power.do)), "")
    return palette.ELEMENTS.get(kind, palette.GREEN if heals(power) else palette.VIOLET)


def zone_icon(zone: Zone) -> str:
    return next((n for n in map(rule_icon, (zone.power.id, zone.rules.look)) if has_icon(n)), power_icon(zone.power))


def trait_icon(shown: ShownWorld, who: str, trait: Trait) -> str:
    """One with no icon of its own takes that of the zone or the power that it came from."""
    effect = next(effect for effect in effects_on(shown, who) if effect.trait.id == trait.id)
    if has_icon(rule_icon(trait.id)):
        return rule_icon(trait.id)
    if zone := shown.find(effect.origin, Zone):
        return zone_icon(zone)
    grant = effect.source and shown.knows(effect.source) and find_power(shown, effect.source, trait.id, True)
    return power_icon(grant.power) if grant else trait.id


def badges_of(shown: ShownWorld, who: str) -> list[str]:
    states = ((Hidden, "hide"), (Readied, "ready"), (Concentration, "concentration"), (LongAction, "time"))
    names = [trait_icon(shown, who, trait) for trait in conditions_of(shown, who)]
    names += ["squeezing"] * squeezing(shown, who)
    return list(dict.fromkeys(names + [name for kind, name in states if shown.find(who, kind)]))


def colour_of(shown: ShownWorld, who: str) -> Colour:
    return palette.side(shown.side(who) == shown.home)


def conditions_of(shown: ShownWorld, who: str) -> list[Trait]:
    """Without those that others imply."""
    return list({effect.trait.id: effect.trait for effect in effects_on(shown, who) if not effect.trait.quiet}.values())


def token_of(
    shown: ShownWorld,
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
        health=health_gauge(shown, who)[0] if health else None,
        badges=badges_of(shown, who) if badges else (),
        look=look,
        selected=selected,
    )
