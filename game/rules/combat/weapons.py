"""A creature's attacks: which it has, what it adds to hit, and what damage they deal."""

from game.model.creature import Budget, Gear, Stats
from game.model.equipment import UNARMED, Attack
from game.model.rolls import Term
from game.model.srd_terms import Ability
from game.model.view import View
from game.rules.creature.grappling import hands_grappling
from game.rules.creature.riding import mount_of
from game.rules.d20.checks import ability_term, training_terms
from game.rules.refusal import Refusal
from game.rules.traits.derived_stats import ready_attacks


def attacks_of(view: View, who: str) -> list[Attack]:
    """Carried weapons, natural attacks, and last the unarmed strike."""
    every = (*view.get(who, Gear).weapons, *view.get(who, Stats).attacks, UNARMED)
    return list({attack.id: attack for attack in every}.values())


def find_attack(view: View, who: str, name: str | None) -> Attack:
    """With no name, what is in hand."""
    if name is None:
        return (ready_attacks(view, who) or attacks_of(view, who))[0]
    for attack in attacks_of(view, who):
        if attack.id == name:
            return attack
    known = ", ".join(attack.id for attack in attacks_of(view, who))
    raise Refusal(f"{view.name(who)} has no {name} to attack with, only: {known}.")


def holding_for(gear: Gear, attack: Attack) -> tuple[str, ...]:
    """What will be in hand once it is ready to attack with this."""
    return gear.holding if not attack.held or attack.id in gear.holding else (attack.id,)


def ability_for(view: View, who: str, attack: Attack) -> Ability:
    if attack.bonus is not None and not attack.held:
        return _printed_ability(view.get(who, Stats), attack)
    if view.rules.weapon_ability == "best":
        nimble = attack.reach is None or "finesse" in attack.properties or "light" in attack.properties
    elif attack.reach is None and "finesse" not in attack.properties:
        return "dex"
    else:
        nimble = "finesse" in attack.properties
    abilities = view.get(who, Stats).abilities
    return "dex" if nimble and abilities.modifier("dex") > abilities.modifier("str") else "str"


def _printed_ability(stats: Stats, attack: Attack) -> Ability:
    """A stat block does not say which it is, but its bonus gives it away: a rat bites with Dexterity."""
    usual: tuple[Ability, ...] = ("dex", "str") if attack.reach is None else ("str", "dex")
    usual = ("int", "wis", "cha") if attack.spell else usual
    return next((a for a in usual if stats.abilities.modifier(a) + stats.proficiency == attack.bonus), usual[0])


def to_hit_terms(view: View, who: str, attack: Attack, ability: Ability, ranged: bool) -> list[Term]:
    if attack.bonus is not None:
        return [Term(f"{attack.name} attack bonus", "attack", attack.bonus)]
    stats = view.get(who, Stats)
    trained = (
        view.rules.all_weapons_proficient
        or not attack.held
        or attack.id in stats.trained_weapons
        or not attack.tags.isdisjoint(stats.trained_weapons)
    )
    return [ability_term(stats, ability), *training_terms(view, stats, "ranged" if ranged else "melee", trained)]


def needs_two_hands(view: View, who: str, attack: Attack) -> bool:
    return "two-handed" in attack.properties and not ("cavalry" in attack.properties and mount_of(view, who))


def uses_both_hands(view: View, who: str, attack: Attack, ranged: bool) -> bool:
    if not needs_two_hands(view, who, attack) and (attack.versatile is None or ranged):
        return False
    gear = view.get(who, Gear)
    return not gear.shield and len(holding_for(gear, attack)) < 2 and not hands_grappling(view, who)


def lacks_a_hand(view: View, who: str, attack: Attack) -> bool:
    """A printed attack is taken to have the hands that it needs."""
    return needs_two_hands(view, who, attack) and attack.bonus is None and not uses_both_hands(view, who, attack, False)


def is_light_melee(weapon: Attack) -> bool:
    return "light" in weapon.properties and weapon.reach is not None


def offhand_weapon(view: View, who: str, name: str | None) -> Attack:
    """The one of two light melee weapons in hand that the Attack action did not begin with."""
    held = [weapon for weapon in ready_attacks(view, who) if weapon.held]
    if len(held) < 2 or not all(map(is_light_melee, held)):
        raise Refusal(f"{view.name(who)} does not hold two light melee weapons.")
    budget = view.get(who, Budget)
    used = {*budget.attacked, *dict(budget.attacks)}
    spare = [held[1 - n] for n in (0, 1) if held[n].id in used] or [held[1]]
    if weapon := next((weapon for weapon in spare if name in (None, weapon.id)), None):
        return weapon
    raise Refusal(f"The off-hand attack is made with the other weapon, the {spare[0].name.lower()}.")
