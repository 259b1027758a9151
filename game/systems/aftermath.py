"""What follows by itself from any change: lapsed effects, toppling, falling into pits."""

from game.model.creature import Gear, Health, Position
from game.model.dice import Dice
from game.model.effects import Conditions, Effect
from game.model.fixtures import Gate
from game.model.ground import Terrain
from game.model.rolls import DamagePart
from game.rules.board import board_of
from game.rules.circumstances import Situation, holds
from game.rules.derived import exhaustion, max_hp
from game.rules.harm import Blow
from game.rules.mover import gait_of
from game.systems import effects
from game.systems.damage import hurt, set_status
from game.systems.stage import Flow, Stage

FALL = DamagePart("The fall", Dice(1, 6), "bludgeoning")


def settle(stage: Stage) -> Flow[None]:
    world = stage.world
    while touched := world.sweep():
        changed = touched.get(Conditions, set())
        for who in sorted(changed):
            _follow_conditions(stage, who)
        if changed or Position in touched or Health in touched:
            _end_lapsed(stage)
        if Terrain.PIT in board_of(world.layout).terrains:
            moved = world.bodies.keys() if Gate in touched else changed | touched.get(Position, set())
            for who in sorted(moved, key=world.turn.order.index):
                yield from _fall(stage, who)


def _follow_conditions(stage: Stage, who: str) -> None:
    world = stage.world
    if who not in world.bodies:
        return
    conditions = world.get(who, Conditions)
    # An effect of its own, so that whoever wakes is still lying down.
    if "topples" in conditions.flags and all(effect.trait.id != "prone" for effect in conditions.effects):
        effects.inflict(stage, who, "prone")
    if "drops-weapons" in conditions.flags:
        world.change(who, Gear, holding=())
    if "max-hp" in conditions.modifiers:
        world.change(who, Health, hp=min(world.get(who, Health).hp, max_hp(world, who)))
    if exhaustion(world, who) >= effects.DEADLY_EXHAUSTION:
        set_status(stage, who, "dead")


def _end_lapsed(stage: Stage) -> None:
    world = stage.world
    for who in list(world.bodies):
        if world.get(who, Conditions).can_lapse:

            def lapsed(effect: Effect, who: str = who) -> bool:
                when = effect.trait.ends_when
                return bool(when) and holds(when, Situation(world, who, effect.source, (), effect))

            effects.end(stage, who, lapsed)


def _fall(stage: Stage, who: str) -> Flow[None]:
    world = stage.world
    if who not in world.bodies:
        return
    position = world.get(who, Position)
    sunk = board_of(world.layout).is_all(position.space, Terrain.PIT) and not gait_of(world, who).flies
    world.change(who, Position, sunk=sunk)
    if sunk and not position.sunk:
        stage.note(who, "pit", "falls into the pit.")
        yield from hurt(stage, who, Blow(stage.roll_damage([FALL])))
        effects.inflict(stage, who, "prone")
