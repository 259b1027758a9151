"""Starting and ending conditions and other effects."""

from collections.abc import Callable
from typing import Literal

from game.model.definitions import Trait
from game.model.effects import Conditions, Effect, Until
from game.model.events import EffectChanged
from game.rules.derived import exhaustion
from game.rules.modifiers import applying
from game.systems.stage import Stage

DEADLY_EXHAUSTION = 6


def apply(stage: Stage, who: str, effect: Effect) -> bool:
    world, trait = stage.world, effect.trait
    if who not in world.bodies:
        return False
    if effect.origin != "dying" and applying(world, who, "immune", effect.source, (trait.id,)):
        stage.note(who, trait.id, f"is immune to being {trait.name.lower()}.")
        return False
    conditions = world.get(who, Conditions)
    if effect not in conditions.effects:
        world.set(who, Conditions((*conditions.effects, effect)))
        if trait.id not in conditions.ids:
            stage.emit(EffectChanged(who, trait.id, trait.name, began=True))
    return True


def inflict(
    stage: Stage, who: str, condition: str, source: str | None = None, until: Until | None = None, origin: str = ""
) -> bool:
    book = stage.world.book
    return apply(stage, who, Effect(book.with_implied(book.conditions[condition]), source, until, origin))


def end(stage: Stage, who: str, which: Callable[[Effect], bool], quietly: bool = False) -> None:
    before = stage.world.get(who, Conditions)
    kept = tuple([effect for effect in before.effects if not which(effect)])
    if len(kept) == len(before.effects):
        return
    after = Conditions(kept)
    stage.world.set(who, after)
    lost: dict[str, Trait] = {e.trait.id: e.trait for e in before.effects if e.trait.id not in after.ids}
    if not quietly:
        for trait in lost.values():
            stage.emit(EffectChanged(who, trait.id, trait.name, began=False))


def cure(stage: Stage, who: str, condition: str) -> None:
    end(stage, who, lambda effect: effect.trait.id == condition)


def expire(stage: Stage, edge: Literal["start", "end"]) -> None:
    """Ends whatever lasted until this edge of the active creature's turn."""
    world = stage.world
    turn = world.turn

    def due(effect: Effect) -> bool:
        until = effect.until
        return until is not None and until.of == turn.active and until.edge == edge and until.round <= turn.round

    for who in list(world.bodies):
        if world.get(who, Conditions).effects:
            end(stage, who, due)


def exhaust(stage: Stage, who: str, levels: int) -> None:
    world = stage.world
    if levels > 0 and applying(world, who, "immune", None, ("exhaustion",)):
        stage.note(who, "exhaustion", "is immune to exhaustion.")
        return
    level = max(0, min(DEADLY_EXHAUSTION, exhaustion(world, who) + levels))
    effects = [effect for effect in world.get(who, Conditions).effects if effect.trait.id != "exhaustion"]
    if level:
        effects.append(Effect((world.book.conditions["exhaustion"],), level=level))
    world.set(who, Conditions(tuple(effects)))
    stage.note(who, "exhaustion", f"is at exhaustion level {level}." if level else "is no longer exhausted.")
