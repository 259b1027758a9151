"""Rolling an attack and dealing its damage."""

from msgspec.structs import replace

from game.model.creature import Budget, Gear
from game.model.events import Attacked
from game.model.notices import GearChanged, Prevented
from game.model.rolls import Roll
from game.model.view import View
from game.rules.action_economy import pay, why_idle
from game.rules.combat.attack import AttackPlan, armor_class_terms, pay_for_attack, plan_attack, with_terms
from game.rules.combat.damage_rolls import critical
from game.rules.combat.weapons import holding_for
from game.rules.creature.conditions import incapacitated
from game.rules.d20.odds import judge
from game.rules.damage import DamagePacket, damage_to
from game.rules.operations.rolls import riders_of
from game.rules.refusal import Refusal
from game.rules.traits.modifiers import modifiers_for
from game.rules.triggers import Trigger
from game.systems import effects
from game.systems.context import Context, Stakes
from game.systems.d20 import roll_quietly
from game.systems.damage import deal_damage
from game.systems.perception import give_away
from game.systems.signals import Flow, ReadyTrigger
from game.systems.state_based_effects import settle

_UNSTOPPABLE = 999


def make_attack(context: Context, plan: AttackPlan, lenient: View | None = None) -> Flow[None]:
    """An attack that the attacker pays for: in the `lenient` view, if the DM overrules."""
    world = context.world
    if plan.opportunity:
        world.set(plan.by, pay(world, plan.by, "reaction"))
    else:
        paid = pay_for_attack(lenient or world, plan.by, plan.attack, plan.ranged, plan.offhand)
        world.set(plan.by, replace(paid, target=plan.target))
        gear = world.get(plan.by, Gear)
        if (holding := holding_for(gear, plan.attack)) != gear.holding:
            world.change(plan.by, Gear, holding=holding)
            context.emit(GearChanged(plan.by, "swap", plan.attack.name))
    with context.scope:
        yield from roll_attack(context, plan)


def roll_attack(context: Context, plan: AttackPlan) -> Flow[None]:
    world, by, target, attack = context.world, plan.by, plan.target, plan.attack
    aimed = not (plan.use and plan.use.spread)
    if aimed:
        count_attack(context, by, attack.id)
    if target in world.listeners("threatened") and aimed and (yield from warded(context, target, by, plan.packet.tags)):
        context.emit(Prevented(by, "attack"))
        return
    if world.listeners("near-threatened") and aimed:
        trigger = Trigger("near-threatened", target, by, plan.packet.tags)
        if (yield from _spoils(context, plan, trigger)):
            return
        plan = with_terms(world, plan, trigger.terms)
    parries = target in world.listeners("being-hit")
    roll, packet = roll_quietly(context, plan.test, Stakes(target, plan, exact=parries)), plan.packet
    if roll.success and parries:
        roll, packet = yield from _parried(context, plan, roll)
    at, kind = world.space(target).square, packet.parts[0].type if packet.parts else None
    spell = bool(plan.use and plan.use.power.school)
    give_away(context, by, (target,))
    context.emit(Attacked(by, target, at, attack.id, attack.name, roll, plan.ranged, plan.opportunity, kind, spell))
    effects.spend(context, target, "attacked", plan.test)
    effects.reveal(context, by)
    if roll.success:
        yield from _hit(context, plan, packet, roll)
    else:
        yield from context.fire(Trigger("missed", by, target, packet.tags))
        yield from context.fire(Trigger("was-missed", target, by, packet.tags))
    if aimed:
        yield from context.fire(Trigger("near-attacked", by, target, packet.tags))
    yield from settle(context)
    yield from context.notice(ReadyTrigger("attacks", by))


def count_attack(context: Context, who: str, using: str) -> None:
    budget, own_turn = context.world.get(who, Budget), context.world.turn.active == who
    context.world.set(who, replace(budget, fought=True, attacked=budget.attacked + (using,) * own_turn))


def warded(context: Context, target: str, by: str, tags: frozenset[str]) -> Flow[bool]:
    """Whether something on the target turns its assailant away."""
    yield from context.fire(trigger := Trigger("threatened", target, by, tags))
    return trigger.cancelled


def _parried(context: Context, plan: AttackPlan, roll: Roll) -> Flow[tuple[Roll, DamagePacket]]:
    """The same dice are judged again, against whatever the AC is after the target's reaction."""
    world, test = context.world, plan.test
    margin = _UNSTOPPABLE if roll.natural >= test.sure_from else roll.total - test.needed
    # What raises the AC must first make up for a floor such as Barkskin's.
    floors = {each.trait.id for each in modifiers_for(world, plan.target, "least-ac")}
    margin += sum(term.value for term in test.against if term.rule in floors)
    tags = plan.packet.tags | {f"wound:{plan.packet.tier}"}
    trigger = Trigger("being-hit", plan.target, plan.by, tags, margin, plan.packet, plan.attack.name, roll)
    if (yield from _spoils(context, plan, trigger)):
        return replace(roll, success=False, critical=False), plan.packet
    test = replace(test, against=armor_class_terms(world, plan.by, plan.target, plan.cover, plan.packet.tags))
    return judge(test, roll.faces, roll.total - roll.natural - test.bonus), trigger.packet or plan.packet


def _spoils(context: Context, plan: AttackPlan, trigger: Trigger) -> Flow[bool]:
    """Whether the answers to the trigger leave the attack impossible."""
    before = _footing(context.world, plan)
    yield trigger
    if _footing(context.world, plan) != before and (why := _why_spoiled(context.world, plan)):
        context.emit(Prevented(plan.by, "attack", reason=why))
        return True
    return False


def _footing(view: View, plan: AttackPlan) -> list[object]:
    return [view.bodies.get(plan.by), view.bodies.get(plan.target), why_idle(view, plan.by)]


def _why_spoiled(view: View, plan: AttackPlan) -> str | None:
    """The target's reaction may have set off others, which dropped or moved one of the two."""
    if incapacitated(view, plan.by):
        return f"It is {why_idle(view, plan.by)}."
    try:
        plan_attack(view, plan.by, plan.target, plan.attack, use=plan.use)
    except Refusal as refusal:
        return refusal.reason
    return None


def _hit(context: Context, plan: AttackPlan, packet: DamagePacket, roll: Roll) -> Flow[None]:
    world, by, target = context.world, plan.by, plan.target
    if by in world.listeners("hitting"):
        tags = packet.tags | {"critical"} if roll.critical else packet.tags
        yield (trigger := Trigger("hitting", by, target, tags, 0, packet, roll=roll))
        packet = trigger.packet or packet
    packet, amount = critical(packet) if roll.critical else packet, 0

    def riders(rolled: DamagePacket, dealt: int) -> Flow[None]:
        if plan.attack.riders:
            run = riders_of(plan, dealt)
            yield run._replace(use=run.use._replace(packet=rolled))

    if packet.parts:
        packet, amount = yield from deal_damage(context, damage_to(world, target, packet), riders)
    else:
        yield from riders(packet, 0)
    yield from context.fire(Trigger("hit", by, target, packet.tags, amount, packet))
    yield from context.fire(Trigger("was-hit", target, by, packet.tags, amount, packet))
