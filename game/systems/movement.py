"""Walking a path, one step at a time, while others interrupt."""

from typing import Literal

from game.geometry.squares import Space
from game.model.creature import Budget, Position
from game.model.events import Moved
from game.rules.economy import why_idle
from game.rules.flags import has
from game.rules.movement import MovePlan, PlannedStep, affordable_steps, plan_steps
from game.rules.mover import Mover
from game.rules.placing import nearest_room
from game.rules.refusal import Refusal
from game.systems.aftermath import settle
from game.systems.opportunity import offer
from game.systems.stage import Flow, Stage


def walk(stage: Stage, plan: MovePlan) -> Flow[None]:
    world, who = stage.world, plan.by
    crawling = has(world, who, "prone")
    steps, behind = plan.steps, [world.space(who)]
    asked: set[str] = set()
    while steps:
        step = steps[0]
        provocation = next((p for p in step.provokes if p.by not in asked), None) if step.provokes else None
        if provocation:
            asked.add(provocation.by)
            yield from offer(stage, who, step, provocation)
        else:
            _take(stage, who, step, "crawl" if crawling else "walk")
            steps, asked = steps[1:], set()
            behind.append(step.end)
            quiet = len(stage.events)
            yield from settle(stage)
            # A foe that let this step pass may be provoked by a later one, which the plan left out.
            if len(stage.events) == quiet and not step.provokes:
                continue
        steps = _still_possible(stage, who, steps, crawling)
    if len(behind) <= len(plan.steps):
        _step_aside(stage, who, behind)


def shift(stage: Stage, who: str, end: Space, how: Literal["pushed", "dragged", "teleport", "placed"]) -> None:
    """Any change of place that is not the creature's own step, and so provokes nothing."""
    world = stage.world
    stage.emit(Moved(who, world.space(who), end, how))
    world.set(who, Position(*end, sunk=how == "placed" or (how != "teleport" and world.get(who, Position).sunk)))


def _take(stage: Stage, who: str, step: PlannedStep, how: Literal["walk", "crawl"]) -> None:
    world = stage.world
    world.set(who, Position(*step.end, sunk=world.get(who, Position).sunk))
    world.change(who, Budget, moved=world.get(who, Budget).moved + step.feet, odd_diagonal=step.odd_diagonal)
    stage.emit(Moved(who, step.start, step.end, how, step.feet))


def _still_possible(stage: Stage, who: str, steps: tuple[PlannedStep, ...], crawling: bool) -> tuple[PlannedStep, ...]:
    """The rest of the path, planned again after an interruption."""
    world = stage.world
    if not steps or why_idle(world, who):
        return ()
    if has(world, who, "prone") and not crawling:
        why = "it has been knocked prone"
    elif world.space(who) != steps[0].start:
        why = "it has been moved off its path"
    else:
        mover = Mover(world, who)
        try:
            again = plan_steps(mover, tuple(step.end[:2] for step in steps))
        except Refusal:
            why = "the way is no longer open"
        else:
            if affordable_steps(world, mover, again) == len(again) and not mover.in_the_way(again[-1].end):
                return again
            why = "it can no longer get there"
    stage.note(who, "move-cut-short", f"stops: {why}.")
    return ()


def _step_aside(stage: Stage, who: str, behind: list[Space]) -> None:
    """A mover that was stopped in another's space ends up in the last free one on its path."""
    world = stage.world
    if who not in world.bodies:
        return
    mover = Mover(world, who)
    if mover.in_the_way(mover.start):
        free = (space for space in reversed(behind) if mover.board.fits(space) and not mover.in_the_way(space))
        if space := next(free, None) or nearest_room(world, who, mover.start[:2]):
            shift(stage, who, space, "pushed")
