"""The operations that start and end conditions, other effects, and spells."""

from msgspec.structs import replace

from game.geometry.squares import meet
from game.model.creature import Gear, Reach
from game.model.definition_terms import Duration
from game.model.definitions import AddExhaustion, Apply, EndSpells, MoveMark, Remove, Trait
from game.model.effects import ActiveEffects, Effect, Until
from game.model.notices import NumberChanged, Prevented
from game.model.spellcasting import Concentration, Resources, Zone
from game.model.srd_terms import FEET, title
from game.model.view import View
from game.rules.combat.saving_throws import caster_rolls
from game.rules.grid.area_of_effect import Columns
from game.rules.grid.distance import distance
from game.rules.operations.outcomes import (
    EndConcentration,
    EndZone,
    GainEffect,
    LoseEffect,
    Outcomes,
    Targets,
    Update,
    in_order,
    report,
)
from game.rules.powers.activation import Activation, save_dc
from game.rules.traits.derived_stats import DEADLY_EXHAUSTION, exhaustion
from game.rules.traits.modifiers import modifiers_for


def apply(view: View, use: Activation, op: Apply, targets: Targets) -> Outcomes:
    for who in dict.fromkeys(in_order(view, targets)):
        barred = [name for name in op.conditions if modifiers_for(view, who, "immune", use.by, (name, *use.tags))]
        yield from (report(Prevented(who, "condition", name)) for name in barred)
        taken = [name for name in op.conditions if name not in barred]
        if barred and not taken:
            continue
        # Lying down outlasts whatever caused it.
        if "prone" in taken:
            taken.remove("prone")
            yield condition(view, who, "prone")
        if own := [view.book.conditions[name] for name in taken] + ([_as_granted(use, op.trait)] if op.trait else []):
            effect = lasting_effect(view, use, op, who, own)
            if fresh := {p.pool_id for trait in effect.traits for p in trait.powers if p.refresh == "never"}:
                spent = view.get(who, Resources)
                uses = {pool: used for pool, used in spent.uses.items() if pool not in fresh}
                yield Update(who, ((who, replace(spent, uses=uses)),))
            yield GainEffect(who, effect)


def condition(
    view: View, who: str, name: str, source: str | None = None, until: Until | None = None
) -> GainEffect | Update:
    if modifiers_for(view, who, "immune", source, (name,)):
        return report(Prevented(who, "condition", name))
    return GainEffect(who, Effect(view.book.with_implied(view.book.conditions[name]), source, until))


def remove(view: View, use: Activation, op: Remove, targets: Targets) -> Outcomes:
    for who in in_order(view, targets):
        if use.effect and not op.traits:
            yield LoseEffect(who, use.effect.trait, (use.effect,))
        held = {trait.id: trait for trait, _ in view.get(who, ActiveEffects).each()}
        present = [name for name in op.traits if name in held or use.anyone]
        for name in present[:1] if op.only_one and not use.anyone else present:
            yield LoseEffect(who, held.get(name) or Trait(name, title(name)), one_cause=op.one_cause)


def add_exhaustion(view: View, use: Activation, op: AddExhaustion, targets: Targets) -> Outcomes:
    return (exhausted(view, who, op.levels) for who in targets)


def exhausted(view: View, who: str, levels: int) -> Update:
    if levels > 0 and modifiers_for(view, who, "immune", None, ("exhaustion",)):
        return report(Prevented(who, "condition", "exhaustion"))
    level = max(0, min(DEADLY_EXHAUSTION, exhaustion(view, who) + levels))
    effects = [effect for effect in view.get(who, ActiveEffects).effects if effect.trait.id != "exhaustion"]
    effects += [Effect((view.book.conditions["exhaustion"],), level=level)] * bool(level)
    return Update(who, ((who, ActiveEffects(tuple(effects))),), NumberChanged(who, "exhaustion", level))


def end_spells(view: View, use: Activation, op: EndSpells, targets: Targets) -> Outcomes:
    if op.what == "concentration":
        yield from (EndConcentration(who) for who in targets if use.anyone or view.find(who, Concentration))
    elif op.what == "gas":
        blown = use.spread.columns if use.spread else Columns()
        gases = [(key, zone) for key, zone in view.all(Zone) if zone.rules.is_gas]
        yield from (EndZone(zone.owner, key) for key, zone in gases if meet(blown, zone.columns))
    else:
        same = use.by, use.power.id
        yield from (EndZone(use.by, key, False) for key, z in view.all(Zone) if (z.owner, z.power.id) == same)
        for who in list(view.bodies):
            if earlier := tuple(e for e in view.get(who, ActiveEffects).effects if (e.source, e.trait.id) == same):
                yield LoseEffect(who, earlier[0].trait, earlier)


def move_mark(view: View, use: Activation, op: MoveMark, targets: Targets) -> Outcomes:
    if use.effect:
        yield GainEffect(use.by, replace(use.effect, about=targets[0]))


def after_rounds(view: View, who: str, rounds: int) -> Until | None:
    return Until("start", who, view.turn.next_round_of(who) + rounds - 1) if rounds else None


def until_of(view: View, duration: Duration, user: str, target: str) -> Until:
    turn = view.turn
    if duration == "turn-end":
        return Until("end", turn.active, turn.round)
    who = user if duration.startswith("user") else target
    return Until("start" if duration.endswith("start") else "end", who, turn.next_round_of(who))


def lasting_effect(view: View, use: Activation, op: Apply, who: str, own: list[Trait]) -> Effect:
    power, save = use.power, use.save
    repeats, duration = save.ability if op.repeat_save and save else None, op.until
    if repeats and caster_rolls(view, use):
        repeats, duration = None, "target-end"
    # Concentration keeps its own time.
    rounds = op.rounds or (0 if power.concentration else power.rounds)
    until = until_of(view, duration, use.by, who) if duration else after_rounds(view, use.by, rounds)
    if use.effect and who == use.by and not until:
        until = use.effect.until
    # A spell with no duration may still leave a chill for a turn, which nothing can dispel.
    upheld = op.until is None or power.concentration or power.rounds or (use.effect and use.effect.spell)
    reaches = [feet for attack, feet in view.get(use.by, Reach).attacks.items() if f"with:{attack}" in use.heard]
    return Effect(
        tuple(dict.fromkeys(trait for each in own for trait in view.book.with_implied(each))),
        use.by,
        until,
        use.origin,
        use.level,
        use.marked if op.on != "target" else None,
        save_dc(view, use, op.dc or (save.dc if save else 0)),
        repeats,
        op.escape,
        max(FEET, distance(view, use.by, who), *reaches),
        "magic" in use.tags,
        power.id if power.school and upheld else "",
        next(iter(view.get(who, Gear).holding), "") if op.trait and op.trait.modifiers else "",
    )


def _as_granted(use: Activation, trait: Trait) -> Trait:
    """Unless it says otherwise, it is named for the power, and what it grants is of the same spell."""
    source = use.power
    powers = tuple(
        replace(
            power,
            id=power.id or source.id,
            name=power.name or source.name,
            school=power.school or source.school,
            magical=power.magical or source.magical,
            level=source.level,
            upcast_every=source.upcast_every,
        )
        for power in trait.powers
    )
    words = trait if trait.text else source
    named = replace(trait, id=trait.id or source.id, name=trait.name or source.name)
    return replace(named, text=words.text, variants=words.variants, powers=powers)
