"""Monsters that split, sap Strength, absorb or share damage, or feel through a web."""

from functools import partial
from itertools import count

from msgspec.structs import replace

from game.geometry.squares import Space
from game.model import limits
from game.model.components import CREATURE_PARTS, Component
from game.model.creature import Gear, Health, Identity, Position, Stats
from game.model.definitions import Modifier, Special, Trait
from game.model.dice import Dice
from game.model.effects import ActiveEffects, Effect, Traits
from game.model.notices import Acted, HidingChanged, NumberChanged, Prevented
from game.model.rolls import DamagePart
from game.model.srd_terms import SIZES, SPAN, Size
from game.model.turn_state import Hidden
from game.model.view import View
from game.rules.actions.stealth import hiding_from
from game.rules.creature.grappling import grappled_by
from game.rules.damage import damage_to
from game.rules.movement.mover import Mover
from game.rules.movement.placement import nearest_room
from game.rules.operations.outcomes import (
    DiceRoll,
    GainEffect,
    Healing,
    LoseEffect,
    Movement,
    NewStatus,
    Outcomes,
    Spawn,
    Targets,
    Update,
    in_order,
    report,
)
from game.rules.powers.activation import Activation
from game.rules.powers.zones import zones_at


def absorb(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    """It heals by the types of damage that its power waits for."""
    if packet := use.packet:
        amount = sum(part.amount for part in packet.parts if part.type in use.power.when) // (2 if packet.halved else 1)
        yield Healing(use.by, (DamagePart(use.power.name, Dice(plus=amount), None),))


def pass_on(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    if packet := use.packet:
        for who in grappled_by(view, use.by)[:1]:
            yield damage_to(view, who, packet._replace(halved=packet.halved + 1))


def feel_web(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    def webs(who: str) -> set[str]:
        return {key for key, zone in zones_at(view, who, view.space(who)) if zone.power.id == "web"}

    for who in hiding_from(view, use.by):
        if webs(who) & webs(use.by):
            hidden = view.get(who, Hidden)
            hidden = replace(hidden, from_=tuple(foe for foe in hidden.from_ if foe != use.by))
            yield Update(who, ((who, hidden),), HidingChanged(who, "felt", (use.by,)))


def sap(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    """The effect's level is all the Strength that has been lost."""

    def weakened(who: str, rolled: int) -> Outcomes:
        score = view.get(who, Stats).abilities.str_
        earlier = tuple(effect for effect in view.get(who, ActiveEffects).effects if effect.trait.id == "sapped")
        lost = rolled + sum(effect.level for effect in earlier)
        yield report(NumberChanged(who, "strength", max(0, score - lost)))
        if lost >= score:
            yield NewStatus(who, "dead")
            return
        less = (score - lost) // 2 - score // 2
        modifiers = tuple(Modifier(roll, ("str",), add=less) for roll in ("attack", "damage", "check", "save") if less)
        trait = Trait("sapped", "Sapped", "Its Strength is lower until it rests.", (), ("ends-with-rest",), modifiers)
        if earlier:
            yield LoseEffect(who, trait, earlier, quietly=True)
        yield GainEffect(who, Effect((trait,), level=lost))

    for who in in_order(view, targets):
        dice = use.scaled(op.dice or Dice(), op.upcast).more(plus=op.amount)
        yield DiceRoll(use.by, "the Strength lost", dice, partial(weakened, who))


def split(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    who, turn, stats = use.by, view.turn, view.get(use.by, Stats)
    half, name = view.get(who, Health).hp // 2, view.name(who).rstrip(" 0123456789")
    if len(turn.order) >= limits.CREATURES or stats.size == SIZES[0] or not half or who not in view.bodies:
        return
    yield from _set_size(view, who, SIZES[SIZES.index(stats.size) - 1])
    # Both halves are new creatures, so nothing that changed the old one's maximum is left on either.
    for found in view.get(who, ActiveEffects).modifiers.get("max-hp", ()):
        yield LoseEffect(who, found.trait, (found.effect,) if found.effect else (), quietly=True)
    health = replace(view.get(who, Health), hp=half, temp_hp=0)
    yield Update(who, ((who, replace(view.get(who, Stats), max_hp=half)), (who, health)), Acted(who, "split"))
    names, stem = {identity.name for _, identity in view.all(Identity)}, who.rstrip("0123456789").rstrip("-")
    number = next(n for n in count(2) if f"{stem}-{n}" not in turn.order and f"{name} {n}" not in names)
    parts = {kind: view.get(who, kind) for kind in CREATURE_PARTS}
    parts |= {Identity: replace(view.get(who, Identity), name=f"{name} {number}"), ActiveEffects: ActiveEffects()}
    new = f"{stem}-{number}"
    if space := nearest_room(view.with_components(new, *parts.values()), new, view.space(who).square):
        yield Spawn(new, tuple((parts | {Position: Position.of(space)}).values()), who)


def resize(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    return _set_size(view, use.by, "large" if op.amount > 0 else "medium")


def take_form(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    who, forms = use.by, view.get(use.by, Stats).forms
    if op.amount not in range(len(forms)):
        return
    form, shed, traits = forms[op.amount], {trait.id for each in forms for trait in each.traits}, view.get(who, Traits)
    old = next((each for each in forms if each.traits and each.traits[-1].id in traits.ids), forms[0])
    # Only what differs between the two forms changes, so that a scenario's own numbers stay.
    differs = {key: getattr(form, key) for key in ("ac", "speed", "attacks") if getattr(form, key) != getattr(old, key)}
    parts: list[Component] = [Traits((*(t for t in traits.traits if t.id not in shed), *form.traits))]
    parts.append(replace(view.get(who, Stats), **differs))
    if form.weapons != old.weapons:
        parts.append(replace(view.get(who, Gear), weapons=form.weapons, holding=tuple(w.id for w in form.weapons[:1])))
    yield Update(who, tuple((who, part) for part in parts))
    yield from _set_size(view, who, form.size)


def _set_size(view: View, who: str, size: Size) -> Outcomes:
    """It grows in whichever direction there is room, and keeps its size if there is none."""
    stats, was = replace(view.get(who, Stats), size=size), view.space(who)
    mover, shifts = Mover(view.with_components(who, stats), who), range(max(0, SPAN[size] - was.span) + 1)
    spaces = (Space(was.x - left, was.y - up, SPAN[size], was.z) for up in shifts for left in shifts)
    if not (space := next((s for s in spaces if mover.steps.space(s.cube) == s and not mover.in_the_way(s)), None)):
        yield report(Prevented(who, "growth"))
        return
    yield Update(who, ((who, stats),))
    if space != was:
        yield Movement(who, (space,), "placed")
