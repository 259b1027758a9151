"""A power in words before it is aimed, as on a spell's card: in the terms of the ruleset in play."""

from typing import NamedTuple

from game.model.definition_terms import Cost
from game.model.definitions import Area, Heal, Power, Trait, operations_in
from game.model.effects import GrantedPower
from game.model.english import counted, sentence
from game.model.spellcasting import Casting
from game.model.srd_terms import FEET, title
from game.model.view import View
from game.rules.combat.ranges import range_policy
from game.rules.damage import DamagePacket
from game.rules.grid.area_of_effect import AT_A_POINT
from game.rules.health import health_policy
from game.rules.powers.activation import Activation
from game.rules.powers.known import grants_of
from game.rules.powers.resources import most_points, points_left, slots_left, takes_slot, uses_left
from game.text.health import packet_words
from game.text.outcomes import for_anyone
from game.text.variant_text import misleads, trait_words, variant_of

COSTS: dict[Cost, str] = {
    "action": "Action",
    "attack": "One attack",
    "bonus": "Bonus action",
    "reaction": "Reaction",
    "legendary": "Legendary action",
    "interaction": "Free interaction",
    "movement": "Movement",
    "free": "Free",
}
SQUEEZING = (
    "In a gap too narrow, it fills one size less (our ruling) and each square costs 5 ft more. Its attacks and "
    "Dexterity saves have disadvantage, and it is attacked with advantage."
)
_ROUNDS = {"hour": 600, "minute": 10, "round": 1}


class Stock(NamedTuple):
    name: str
    left: int
    most: int
    is_potion: bool = False


def kind_of(power: Power) -> str:
    if not power.school:
        return ""
    return f"Level {power.level} {power.school}" if power.level else f"{title(power.school)} cantrip"


def facts_of(view: View, power: Power) -> list[str]:
    """Casting time, range, area and duration."""
    area = power.area
    facts = [_span(power.turns) if power.turns > 1 else COSTS[power.cost]]
    if power.aim == "self" or (area and area.shape not in AT_A_POINT):
        facts.append("Self")
    elif power.range:
        facts.append("Touch" if power.range <= FEET else range_text(view, power.range))
    if area:
        facts.append(area_text(area))
    if power.targets > 1:
        facts.append(f"{power.targets} targets")
    lasting = ["Concentration"] * power.concentration + [_span(power.rounds)] * bool(power.rounds)
    return [*facts, ", ".join(lasting)] if lasting else facts


def area_text(area: Area) -> str:
    """A `square` that does not lie on the ground is a cube."""
    if area.ground:
        return f"{area.feet} ft {'radius' if area.shape in ('sphere', 'cylinder') else area.shape} of ground"
    high = f", {area.height} ft high" * (area.shape in ("cylinder", "wall"))
    return f"{area.feet} ft {'cube' if area.shape == 'square' else area.shape}{high}"


def range_text(view: View, feet: int) -> str:
    band = range_policy(view).band(feet)
    return f"{title(band)} ({feet} ft)" if band else f"{feet} ft"


def power_words(view: View, use: Activation) -> str:
    """Where its own text would mislead, its outcomes speak for it."""
    power = use.power
    text = variant_of(view, use.by, power) or ("" if misleads(view, use) else power.text)
    text = text or "".join(f"{said}." for said in [for_anyone(view, use, power.do)] if said)
    return sentence(text) + f" Not enforced: {power.unenforced}" * bool(power.unenforced)


def power_text(view: View, who: str, grant: GrantedPower, level: int) -> str:
    return power_words(view, Activation(who, grant.power, level, effect=grant.effect))


def upcast_text(view: View, who: str, grant: GrantedPower, level: int) -> str:
    """The dice of a spell that is cast above its level. Its own text has those of the lowest."""
    use = Activation(who, grant.power, level)
    if not (use.steps and use.power.school and health_policy(view).rolls_damage):
        return ""
    for op in operations_in(use.power.do):
        damage = getattr(op, "damage", ())
        if any(each.upcast for each in damage):
            return f"At level {level}: {packet_words(view, DamagePacket(use.parts(view, damage, None)))}"
        if isinstance(op, Heal) and op.upcast:
            return f"At level {level}: {for_anyone(view, use, (op,))}"
    return ""


def trait_text(view: View, who: str, trait: Trait) -> str:
    if not trait.powers or (trait.text and trait.text != trait.powers[0].text):
        return sentence(trait_words(view, who, trait))
    return power_words(view, Activation(who, trait.powers[0], trait.powers[0].level))


def price_of(view: View, who: str, grant: GrantedPower, level: int) -> str:
    power = grant.power
    if takes_slot(grant):
        if view.rules.spell_cost == "points":
            return f"{counted(level, 'spell point')}, {points_left(view, who)} left"
        return f"Level {level} slot, {sum(slots_left(view, who)[level - 1 : level])} left"
    left = uses_left(view, who, power)
    if left is None:
        return "At will"
    if power.recharge:
        return f"Recharges on {power.recharge}{'–6' * (power.recharge < 6)}"
    if power.multiples or power.spends > 1:
        return f"Spends {power.spends * (1 + level - power.level)} of {left}"
    return f"{left} of {counted(power.uses, 'use')} left"


def times_left(view: View, who: str, grant: GrantedPower | None) -> str:
    """Empty if there is no limit."""
    left = uses_left(view, who, grant.power) if grant else None
    return str(left // grant.power.spends) if grant and left is not None else ""


def stocks_of(view: View, who: str) -> list[Stock]:
    """Its spell slots by level, or its spell points."""
    casting = view.get(who, Casting)
    if not any(takes_slot(GrantedPower(spell)) for spell in casting.spells):
        return []
    if view.rules.spell_cost == "points":
        return [Stock("Spell points", points_left(view, who), most_points(view, who))]
    levels = enumerate(zip(slots_left(view, who), casting.slots, strict=True), 1)
    return [Stock(f"Level {level} slots", left, most) for level, (left, most) in levels if most]


def reserves_of(view: View, who: str) -> list[Stock]:
    """Its powers that run out or must recharge. Those that share a pool go by the first one's name."""
    found: dict[str, Stock] = {}
    for grant in grants_of(view, who):
        power = grant.power
        if (left := uses_left(view, who, power)) is not None:
            name = "Legendary actions" if power.cost == "legendary" else power.name
            found.setdefault(power.pool_id, Stock(name, left, power.uses or 1, power.is_potion))
    return list(found.values())


def heals(power: Power) -> bool:
    return any(isinstance(op, Heal) and op.on == "target" for op in power.do)


def endangers(view: View, use: Activation, who: str) -> bool:
    """Whether it is an ally, caught in an area that means no good."""
    power = use.power
    return view.side(who) == view.side(use.by) and bool(power.area) and power.affects != "allies" and not heals(power)


def _span(rounds: int) -> str:
    unit = next(unit for unit, length in _ROUNDS.items() if rounds % length == 0)
    return counted(rounds // _ROUNDS[unit], unit)
