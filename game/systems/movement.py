"""Walking a path, one step at a time, while others interrupt."""

from contextlib import suppress
from typing import Literal

from game.geometry.squares import Space
from game.model.creature import Budget, Position, Speed
from game.model.events import Moved
from game.model.knowledge import Perceived
from game.model.notices import Acted, MoveCutShort
from game.rules.action_economy import why_idle
from game.rules.actions.jump import landing_test
from game.rules.actions.move import (
    MovePlan,
    PlannedStep,
    Provocation,
    affordable_steps,
    opportunity_plans,
    planned_steps,
    stepped,
    waypoints,
)
from game.rules.combat.opportunity_attacks import enters_reach
from game.rules.creature.conditions import has
from game.rules.creature.grappling import grappled_by
from game.rules.fog.memory import located_foes
from game.rules.movement.mover import Mover, gait_of
from game.rules.movement.placement import dragged_to, nearest_room
from game.rules.movement.step_costs import Stride
from game.rules.operations.prompts import Prompt
from game.rules.refusal import Refusal
from game.rules.triggers import Trigger
from game.systems import effects
from game.systems.attack import make_attack
from game.systems.context import Context
from game.systems.d20 import check
from game.systems.falling import fall, is_floored
from game.systems.forced_movement import arrive
from game.systems.placement import put
from game.systems.riding import jolt, put_by_force
from game.systems.signals import Flow
from game.systems.state_based_effects import settle


def walk(context: Context, plan: MovePlan) -> Flow[None]:
    world, who = context.world, plan.by
    crawling, led = has(world, who, "prone"), why_idle(world, who)
    steps, behind = plan.steps, [world.space(who)]
    asked: set[str] = set()
    hauled = {held: world.space(held) for held in grappled_by(world, who)}
    known = located_foes(world, world.side(who)) if context.wary == who else None
    context.jumping = who if plan.jumps else context.jumping
    while steps:
        step, told = steps[0], len(context.events)
        provocation = next((p for p in step.provokes if p.by not in asked), None) if step.provokes else None
        if provocation:
            asked.add(provocation.by)
            yield from _offer_opportunity_attack(context, who, step, provocation)
        else:
            yield from _take(context, who, step, crawling)
            steps, asked = steps[1:], set()
            behind.append(step.end)
            if known is not None and steps and _has_noticed_more(context, who, known):
                context.emit(MoveCutShort(who, "spotted"))
                break
            # A foe that let this step pass may be provoked by a later one, which the plan left out.
            if not step.provokes and all(isinstance(event, Perceived) for event in context.events[told + 1 :]):
                continue
        if any(isinstance(event, Moved) and (event.who, event.how) == (who, "fell") for event in context.events[told:]):
            steps = ()
        elif not plan.jumps:
            # One that a song leads on was idle from the start.
            steps = _still_possible(context, who, steps, crawling) if why_idle(world, who) in (None, led) else ()
        elif is_floored(world, who) or world.space(who) != behind[-1]:
            steps = ()
        elif steps and world.get(who, Speed).stopped:
            context.emit(MoveCutShort(who, "slowed"))
            steps = ()
    if plan.jumps:
        context.jumping = None
        world.touch(who, Position)
        if len(behind) > len(plan.steps) and not is_floored(world, who) and (test := landing_test(world, plan)):
            with context.scope:
                if not check(context, test).success:
                    effects.inflict(context, who, "prone")
    if len(behind) <= len(plan.steps):
        _step_aside(context, who, behind)
    for held, start in hauled.items():
        if world.space(held) != start:
            yield from jolt(context, held)


def _has_noticed_more(context: Context, who: str, known: set[str]) -> bool:
    """And is somewhere that it may stop."""
    world = context.world
    if who not in world.bodies or located_foes(world, world.side(who)) <= known:
        return False
    return not Mover(world, who).in_the_way(world.space(who))


def _offer_opportunity_attack(context: Context, mover: str, step: PlannedStep, provocation: Provocation) -> Flow[None]:
    plans = opportunity_plans(context.world, mover, step, provocation)
    if (chosen := (yield Prompt(provocation.by, "opportunity", tuple(plans), mover))) is None:
        context.emit(Acted(provocation.by, "decline-opportunity", mover))
    else:
        yield from make_attack(context, plans[chosen])


def _take(context: Context, who: str, step: PlannedStep, crawling: bool) -> Flow[None]:
    world = context.world
    if step.end != step.start:
        put(context, who, step.end, "jump" if step.way == "jump" else "crawl" if crawling else "walk", step.feet)
    world.set(who, stepped(world.get(who, Budget), step))
    moved = {who: step.start}
    for held, space in dragged_to(world, who, step.start).items():
        moved[held] = world.space(held)
        put_by_force(context, held, space, "dragged")
    if step.falls:
        yield from fall(context, who)
        yield from settle(context)
        del moved[who]
    for mover, start in moved.items():
        yield from arrive(context, mover, start)
    for foe in world.turn.order if world.listeners("enters-reach") else ():
        if enters_reach(world, who, foe, step.start):
            yield from context.fire(Trigger("enters-reach", foe, who))


def _still_possible(
    context: Context, who: str, steps: tuple[PlannedStep, ...], crawling: bool
) -> tuple[PlannedStep, ...]:
    """The rest of the path, planned again after an interruption. It goes as far as it can still afford."""
    world = context.world
    if not steps:
        return ()
    again: tuple[PlannedStep, ...] = ()
    why: Literal["prone", "moved", "blocked", "slowed"]
    if has(world, who, "prone") and not crawling:
        why = "prone"
    elif world.space(who).cube != steps[0].start.cube:
        why = "moved"
    else:
        gait = gait_of(world, who)
        mover = Mover(world, who, gait=gait._replace(flies=True) if gait.floats and steps[0].way == "air" else gait)
        strides: list[Stride] = []
        with suppress(Refusal):
            strides.extend(mover.strides_along(waypoints(steps), drop=steps[-1].falls))
        again = planned_steps(mover, strides)
        why = "blocked"
        if (count := affordable_steps(world, mover, again)) < len(again):
            again, why = again[:count], "slowed"
        while again and mover.in_the_way(again[-1].end):
            again = again[:-1]
    if len(again) < len(steps):
        context.emit(MoveCutShort(who, why, bool(again)))
    return again


def _step_aside(context: Context, who: str, behind: list[Space]) -> None:
    """A mover that was stopped in another's space ends up in the last free one on its path."""
    world = context.world
    if who not in world.bodies:
        return
    mover = Mover(world, who)
    if mover.in_the_way(mover.start):
        free = (space for space in reversed(behind) if mover.steps.space(space.cube) and not mover.in_the_way(space))
        if space := next(free, None) or nearest_room(world, who, mover.start.square):
            put(context, who, space, "placed")
