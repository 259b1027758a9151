"""Applying the outcomes of operations to the world."""

from game.model.creature import Budget
from game.model.effects import ActiveEffects
from game.model.events import ZoneChanged
from game.model.notices import DiceRolled
from game.model.spellcasting import Zone
from game.model.turn import BATTLE, Turn
from game.rules.actions.destinations import destinations, with_movement_back, with_movement_lent
from game.rules.actions.move import MovePlan
from game.rules.actions.stealth import search_test, stealth_test
from game.rules.combat.attack import AttackPlan
from game.rules.damage import Damage
from game.rules.operations.interpreter import resolve
from game.rules.operations.outcomes import (
    ChangeTrigger,
    Decision,
    DiceRoll,
    EndConcentration,
    EndZone,
    GainEffect,
    Healing,
    LoseEffect,
    Movement,
    MoveOffer,
    NewStatus,
    Outcome,
    Outcomes,
    Rolls,
    RunOperations,
    SetZone,
    Spawn,
    TakeAction,
    Update,
)
from game.rules.operations.prompts import Prompt
from game.rules.powers.zones import ZONE
from game.rules.triggers import Trigger
from game.systems import effects, stealth
from game.systems.attack import roll_attack
from game.systems.context import Context, SharedDice
from game.systems.d20 import roll_against
from game.systems.damage import change_status, deal_damage, grant_temp_hp, heal
from game.systems.forced_movement import force_move
from game.systems.movement import walk
from game.systems.placement import put
from game.systems.signals import Flow
from game.systems.state_based_effects import settle


def run_operations(context: Context, run: RunOperations, trigger: Trigger | None = None) -> Flow[None]:
    for operation, outcomes in resolve(context.world, run):
        context.operation = operation
        yield from _apply_all(context, outcomes, trigger)
        if context.at_once:
            context.at_once = False
            context.world.touch(run.use.by, ActiveEffects)
        with context.scope:
            yield from settle(context)


def _apply_all(context: Context, outcomes: Outcomes, trigger: Trigger | None) -> Flow[None]:
    shared: SharedDice = {}
    for outcome in outcomes:
        with context.scope:
            yield from _apply(context, outcome, trigger, shared)


def _apply(context: Context, outcome: Outcome, trigger: Trigger | None, shared: SharedDice) -> Flow[None]:
    world = context.world
    match outcome:
        case Damage():
            yield from deal_damage(context, outcome, shared=shared)
        case GainEffect() | LoseEffect() | Update():
            effects.apply_result(context, outcome)
        case Rolls():
            margins = {}
            for who in outcome.targets:
                margins[who] = yield from roll_against(
                    context, outcome.odds_for(who), outcome.saves_against, outcome.badly
                )
            yield from _apply_all(context, outcome.then(margins), trigger)
        case AttackPlan():
            yield from roll_attack(context, outcome)
        case RunOperations(chained=True):
            yield outcome
        case RunOperations():
            yield from run_operations(context, outcome, trigger)
        case Healing(temporary=True):
            yield from grant_temp_hp(context, outcome, shared, offered=trigger is None)
        case Healing():
            heal(context, outcome, shared)
        case NewStatus():
            change_status(context, outcome)
        case EndConcentration(who):
            effects.end_concentration(context, who)
        case Movement(who, path, "placed"):
            put(context, who, path[-1], "placed")
        case Movement():
            context.at_once |= outcome.together
            yield from force_move(context, outcome)
        case MovePlan():
            yield from walk(context, outcome)
        case MoveOffer():
            yield from _offer_move(context, outcome)
        case SetZone(who, zone, key):
            world.set(new := key or f"{ZONE}{context.new_id()}", zone)
            if not key:
                context.emit(ZoneChanged(who, new, zone.power.name, began=True))
        case EndZone(_, key, with_spell) if ending := world.find(key, Zone):
            (effects.end_zone_spell if with_spell else effects.end_zone)(context, key, ending)
        case Spawn():
            _spawn(context, outcome)
        case ChangeTrigger() if trigger:
            context.change_trigger(trigger, outcome)
        case TakeAction(who, "hide"):
            stealth.hide(context, stealth_test(world, who))
        case TakeAction(who, "search"):
            stealth.search(context, search_test(world, who, "perception"))
        case DiceRoll(who, name, dice, then):
            context.emit(DiceRolled(who, name, dice, total := context.roll_dice(outcome)))
            yield from _apply_all(context, then(total), trigger)
        case Decision(who, _, options):
            runs = tuple(run for _, run in options)
            other = next((each for each in (runs[0].use.by, *runs[0].targets) if each != who), None)
            chosen = (yield Prompt(who, "choice", runs, other, outcome)) if runs[1:] else 0
            yield from run_operations(context, runs[chosen or 0], trigger)


def _offer_move(context: Context, offer: MoveOffer) -> Flow[None]:
    world = context.world
    if not (ways := destinations(world, offer.who, offer.op)):
        return
    purposes, plans = zip(*ways, strict=True)
    if (chosen := (yield Prompt(offer.who, "destination", plans, None, offer._replace(purposes=purposes)))) is not None:
        mover, lent = with_movement_lent(world, offer.who, offer.op)
        own = world.get(mover, Budget)
        world.set(mover, lent)
        yield from walk(context, plans[chosen])
        world.set(mover, with_movement_back(world.get(mover, Budget), own))


def _spawn(context: Context, spawn: Spawn) -> None:
    world, turn, new = context.world, context.world.turn, spawn.who
    for component in spawn.components:
        world.set(new, component)
    place = turn.order.index(spawn.after) + 1
    initiative = turn.initiative | {new: turn.initiative[spawn.after]} if turn.initiative else {}
    order, index = (*turn.order[:place], new, *turn.order[place:]), turn.index + (turn.index >= place)
    world.change(BATTLE, Turn, order=order, index=index, initiative=initiative)
    put(context, new, world.space(new), "placed")
