"""From a plan to the system that carries it out."""

from game.model.commands import BaseCommand, Begin, CreatureCommand, EndTurn, Move
from game.model.creature import Budget
from game.model.events import BattleEnded
from game.model.notices import MoveCutShort, Noted, Overruled
from game.model.spellcasting import Resources
from game.model.terrain import Terrain
from game.model.turn_state import Readied
from game.model.view import View
from game.rules.action_economy import speed_by, usable_speed
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan
from game.rules.actions.ready import unseen_by_watchers
from game.rules.combat.attack import AttackPlan
from game.rules.dm_override import overruled, stretched
from game.rules.downtime.plan import DowntimePlan
from game.rules.plans import Plan, inspiration, plan_overruled, spender
from game.systems import effects, turns
from game.systems.actions import act
from game.systems.attack import make_attack
from game.systems.casting import use_power
from game.systems.context import Context
from game.systems.dm_commands import carry_out_dm_command
from game.systems.downtime import spend_time
from game.systems.movement import walk
from game.systems.perception import perceive
from game.systems.signals import Flow, ReadyTrigger
from game.systems.state_based_effects import settle


def carry_out(context: Context, command: BaseCommand, plan: Plan) -> Flow[None]:
    """One whole command: the plan, its aftermath, and the turns of anyone who is then unable to act."""
    world = context.world
    was_over = world.turn.over
    if command.why:
        context.emit(Noted(world.turn.active, "tactics", command.why))
    if command.inspiration:
        who = spender(world, command)
        world.change(who, Resources, inspiration=False)
        effects.apply(context, who, inspiration(world))
    unseen = unseen_by_watchers(world) if world.all(Readied) and not isinstance(plan, MovePlan) else ()
    if command.overrule and isinstance(command, CreatureCommand):
        yield from _overrule(context, command, plan)
    elif isinstance(command, Move) and command.wary and isinstance(plan, MovePlan):
        yield from _walk_warily(context, command, plan)
    else:
        yield from perform(context, plan)
    # A door opens, a fog lifts, a hidden foe strikes. Whoever has moved was noticed then, or was placed by the DM.
    for foe in dict.fromkeys(body for _, body in unseen):
        if world.bodies.get(foe.id) == foe and not world.turn.over:
            yield from context.notice(
                ReadyTrigger("in-sight", foe.id, by=tuple(who for who, body in unseen if body == foe))
            )
    yield from turns.pass_idle_turns(context)
    if world.turn.over and not was_over:
        context.emit(BattleEnded(world.turn.winner))
    perceive(context)


def _walk_warily(context: Context, command: Move, plan: MovePlan) -> Flow[None]:
    context.wary = plan.by
    yield from perform(context, plan)
    last = plan.steps[-1] if plan.steps else None
    if last and not last.falls and last.end.square != command.end and context.world.space(plan.by) == last.end:
        context.emit(MoveCutShort(plan.by, "unforeseen"))


def _overrule(context: Context, command: CreatureCommand, plan: Plan) -> Flow[None]:
    """It spends what it has. Whatever it sets off follows the rules as usual."""
    world, who = context.world, command.by
    for reason in plan_overruled(world, command)[1]:
        context.emit(Overruled(who, reason))
    if isinstance(plan, MovePlan):
        speed = min((speed_by(usable_speed(world, plan.by), step.way, Terrain.FLOOR) for step in plan.steps), default=0)
        world.set(plan.by, stretched(world.get(plan.by, Budget), speed, plan))
    yield from perform(context, plan, lenient=overruled(world, who))


def perform(context: Context, plan: Plan, paid: bool = False, lenient: View | None = None) -> Flow[None]:
    if isinstance(plan, MovePlan):
        yield from walk(context, plan)
    elif isinstance(plan, AttackPlan):
        yield from make_attack(context, plan, lenient)
    elif isinstance(plan, PowerPlan):
        yield from use_power(context, plan, paid=paid, lenient=lenient)
    elif isinstance(plan, ActionPlan):
        yield from act(context, plan, lenient)
    elif isinstance(plan, DowntimePlan):
        yield from spend_time(context, plan)
    elif isinstance(plan.command, EndTurn):
        yield from turns.next_turn(context)
    elif isinstance(plan.command, Begin):
        yield from turns.begin(context, plan.command)
    else:
        yield from carry_out_dm_command(context, plan.command)
    yield from settle(context)
