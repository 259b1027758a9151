"""The strong opponent. It scores what it could do from the plans that a player sees, and takes the best."""

from collections.abc import Generator
from itertools import chain
from typing import cast

from game.ai import simple
from game.ai.advance import escape_candidates, foes_are_coming, guard_candidates, swooper
from game.ai.attacks import attack_candidates, attack_from_here
from game.ai.buffs import attack_buffs, buffs_what_follows, improves, with_buffs
from game.ai.flight import positioning_for
from game.ai.floating import float_up
from game.ai.marching import march, press_on
from game.ai.objective_moves import objective_candidates, open_the_door
from game.ai.objectives import keeps_out_of_it
from game.ai.pathfinding import Spot
from game.ai.positioning import Candidate, Intent, Positioning
from game.ai.powers import power_candidates
from game.ai.profiles import profile_of, stamina
from game.ai.riding import let_it_fight, mount_up
from game.ai.seek_hidden import go_to, seek_hidden
from game.ai.threat_map import ThreatMap
from game.ai.tunnelling import dig_in, from_below
from game.geometry.squares import squares_apart
from game.model.commands import (
    Cast,
    Command,
    Dodge,
    DropProne,
    EndTurn,
    Escape,
    Hide,
    Move,
    Stand,
    UseFeature,
    UsePower,
)
from game.model.creature import Budget
from game.model.effects import ActiveEffects
from game.model.srd_terms import FEET
from game.model.turn_state import Hidden, Readied
from game.model.view import View
from game.rules.action_economy import current_speed, why_idle
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan
from game.rules.combat.multiattack import attacks_left
from game.rules.creature.conditions import has
from game.rules.creature.riding import mount_of
from game.rules.damage import damage_to
from game.rules.movement.falling import FEET_A_DIE
from game.rules.operations.expected_damage import average_taken
from game.rules.operations.outcomes import ChangeTrigger
from game.rules.operations.predictions import sketch_power
from game.rules.operations.prompts import Answer, Prompt
from game.rules.plans import ask, is_legal, plan
from game.rules.powers.activation import Activation
from game.rules.powers.known import find_power
from game.rules.powers.zones import moved_to
from game.rules.traits.exceptions import as_bonus_action
from game.rules.traits.modifiers import modifiers_for
from game.rules.triggers import Trigger

_WORTH_DOING = 0.2


Pondering = Generator[None, None, Intent]
"""It yields every few milliseconds, so that a window can draw meanwhile. The world must not change until it is done."""


def think(view: View) -> Intent:
    pondering = ponder(view)
    try:
        while True:
            next(pondering)
    except StopIteration as done:
        return cast("Intent", done.value)


def ponder(view: View) -> Pondering:
    """It remembers nothing between calls: whatever it needs is on the board."""
    who = view.turn.active
    if why_idle(view, who):
        return Intent([EndTurn()], "")
    if has(view, who, "prone") and view.get(who, Budget).action and is_legal(view, Stand(who)):
        return Intent([Stand(who)], "")
    threats = ThreatMap(view, who)
    if threats.board.is_buried(threats.me.space) and not mount_of(view, who):
        return from_below(threats)
    if not threats.foes and threats.objective and threats.goal and threats.goal.squares:
        step = threats.objective.cost(view.space(who).square) and go_to(view, who, threats.goal.squares[0], 0)
        return Intent([step or EndTurn()], threats.objective.reason)
    if not threats.foes:
        return Intent([seek_hidden(view, who) or EndTurn()], "hunts for the foes that it has lost sight of")
    places = positioning_for(threats)
    if opening := open_the_door(places):
        return Intent([opening], "opens the way out")
    shy = keeps_out_of_it(threats.goal, who)
    if threats.budget.action and (mounting := mount_up(places)):
        return mounting
    options = yield from _candidates(places, shy)
    spare = [candidate for candidate in options if _is_spare(view, candidate)]
    best = max(
        (candidate for candidate in options if candidate not in spare),
        key=lambda candidate: candidate.score,
        default=None,
    )
    best = best or (attack_from_here(places) if places.here in places.beside_foes else None)
    if extra := _first(places, spare, best):
        return places.intent(extra)
    if not threats.budget.action:
        return places.intent(best) if best and best.score > -places.price(places.here) - best.gain else _finish(places)
    if not current_speed(view, who) and not best and is_legal(view, Escape(who)):
        return Intent([Escape(who)], "struggles to get free")
    options = list(objective_candidates(places))
    if shy:
        safest = sorted((s for s in places.shortlist if not places.needs_bonus(s)), key=places.exposure)[:4]
        options += [*guard_candidates(places, dict.fromkeys([places.here, *safest], 0.0)), *escape_candidates(places)]
    if best is None:
        pressing = shy or (threats.objective and threats.goal and threats.goal.squares)
        return (
            places.intent(max(options, key=lambda candidate: candidate.score))
            if options and pressing
            else march(places)
        )
    options.append(best)
    # Nobody will come to one who waits in the air.
    if not threats.is_aloft and (best.gain < 4 * places.exposure(best.spot) or swooper(threats)):
        posts = [places.here]
        if not places.is_threatened(places.here) and foes_are_coming(threats):
            posts += sorted((s for s in places.shortlist if not places.needs_bonus(s)), key=places.exposure)[:4]
        options += guard_candidates(places, dict.fromkeys(posts, 0.0))
    if best.gain < places.exposure(best.spot) / 2:
        options += escape_candidates(places)
    chosen = max(options, key=lambda candidate: candidate.score)
    if isinstance(chosen.command, Dodge) and not shy and not threats.detour(chosen.spot) < 0:
        blow = best if not places.provokes(best.spot) and threats.detour(best.spot) <= 0 else attack_from_here(places)
        chosen = blow if blow and not _may_dodge(places, chosen, blow) else chosen
    return places.intent(chosen)


def respond(view: View, prompt: Prompt) -> Answer:
    """As the baseline does, but for what costs more than its damage shows."""
    answer = simple.respond(view, prompt)
    if answer is None or prompt.rule == "ready" or not isinstance(offered := prompt.options[answer], PowerPlan):
        return answer
    use = offered.use
    if isinstance(fall := prompt.cause, Trigger) and fall.point in ("falling", "near-falling") and use.level:
        # A slot is too dear for one die of damage, unless that could drop the faller.
        left = min(stamina(view, who, profile_of(view, who)) for who in offered.targets or (use.by,))
        return answer if fall.amount >= FEET_A_DIE * (1 if left <= 6 else 2) else None
    if use.by == view.turn.active and attack_buffs(use.power) and not (use.packet or why_idle(view, use.by)):
        then = think(view.with_components(use.by, with_buffs(view, use)))
        return answer if _gains_by(view, use, then.commands) else None
    changes = (each.what for each in sketch_power(view, use, offered.targets)) if use.trigger == "hitting" else ()
    if any(isinstance(what, ChangeTrigger) and what.change.harmless for what in changes):
        return answer if _is_worth_the_blow(view, offered) else None
    return answer


def _gains_by(view: View, use: Activation, commands: list[Command]) -> bool:
    moves = [ask(view, command) for command in commands if isinstance(command, Move)]
    there = moved_to(view, use.by, moves[-1].steps[-1].end) if moves and isinstance(moves[-1], MovePlan) else view
    if commands == [Stand(use.by)]:
        standing = ActiveEffects(tuple(e for e in view.get(use.by, ActiveEffects).effects if e.trait.id != "prone"))
        risen = view.with_components(use.by, standing, cast("ActionPlan", plan(view, commands[0])).budget)
        return _gains_by(risen, use, think(risen.with_components(use.by, with_buffs(risen, use))).commands)
    return improves(there, use, commands[-1])


def _is_worth_the_blow(view: View, offered: PowerPlan) -> bool:
    """A hold in place of damage, only if that opens the way to a better attack this turn."""
    who, blow, target = offered.by, offered.use.packet, offered.targets[0]
    needing = (arm.blow for attack, arm in profile_of(view, who).attacks if attack.when)
    better = blow is not None and max(needing, default=0) > 2 * average_taken(view, damage_to(view, target, blow))
    return better and attacks_left(view, who) > 0


def _candidates(places: Positioning, shy: bool) -> Generator[None, None, list[Candidate]]:
    options = []
    for candidate in chain(places.survey(), attack_candidates(places), power_candidates(places)):
        if candidate and candidate.gain > 0 and not (shy and candidate.spot != places.here):
            options.append(candidate)
        yield
    return options


def _may_dodge(places: Positioning, dodge: Candidate, best: Candidate) -> bool:
    """It could attack, so it dodges only to buy time for friends, and never after laying itself open."""
    threats = places.threats
    laid_open = any(
        each.modifier.mode == "advantage" and each.effect and each.effect.source == threats.who
        for each in modifiers_for(threats.view, threats.who, "attacked")
    )
    return not laid_open and threats.is_worth_dodging(places.space_at(dodge.spot), best.gain)


def _is_spare(view: View, candidate: Candidate) -> bool:
    """Whether it leaves the action unspent."""
    command = candidate.command
    grant = isinstance(command, Cast | UseFeature) and find_power(
        view, command.by, command.power, isinstance(command, Cast)
    )
    return bool(grant and grant.power.cost not in ("action", "attack"))


def _first(places: Positioning, spare: list[Candidate], best: Candidate | None) -> Candidate | None:
    """A bonus or free power goes before the action, unless it would use up the move or bar a better spell."""
    threats = places.threats
    for candidate in sorted(spare, key=lambda candidate: -candidate.score):
        selfish = (
            isinstance(candidate.command, UsePower) and not candidate.command.targets and not candidate.command.point
        )
        if candidate.gain < _WORTH_DOING or candidate.score < -places.price(places.here):
            continue
        if selfish and not best and not places.danger(places.here):
            continue
        if selfish and not buffs_what_follows(places, candidate.command, best):
            continue
        if best and best.command and threats.budget.action:
            rivals = isinstance(best.command, Cast) and best.command.level and isinstance(candidate.command, Cast)
            if (rivals or candidate.spot not in (places.here, best.spot)) and candidate.gain < best.gain:
                continue
        return candidate
    return None


def _finish(places: Positioning) -> Intent:
    """Whatever movement is left, and how to stand until the next turn."""
    threats = places.threats
    view, who, profile = threats.view, threats.who, threats.me.profile
    if other := let_it_fight(places) or press_on(places):
        return other
    if threats.budget.attacked and (dive := dig_in(places)):
        return Intent([dive], "sinks back into the ground")
    if (threats.budget.attacked or threats.budget.spells) and (rising := float_up(places)):
        return rising
    spot = places.here
    waiting = has(view, who, "dodging") or view.find(who, Readied) or places.legs.dashes
    if places.farthest >= FEET and threats.objective and (threats.objective.leaves or places.legs.dashes):
        spot = min(places.shortlist, key=lambda there: places.toll(there) + places.exposure(there))
        if spot != places.here:
            # There may be a door to open when it gets there.
            return Intent(places.going_to(spot), threats.objective.reason)
    elif (
        places.farthest >= FEET
        and not waiting
        and not (
            places.is_threatened(spot)
            and not (profile.ranged.blow or places.mover.gait.flies)
            and not places.slips
            and not has(view, who, "disengaged")
        )
    ):
        span = places.speed // FEET + max(profile.melee.squares, profile.ranged.squares)

        def cost(there: Spot) -> float:
            space = places.space_at(there)
            astray = min([squares_apart(space, foe.space) for foe in threats.foes]) - span
            return places.toll(there) + places.exposure(there) + max(0, astray) * profile.might / 4

        spot = min(places.shortlist, key=cost)
    commands = places.going_to(spot)
    there = places.view_from(spot)
    if len(commands) < 2 and threats.patience and as_bonus_action(view, who, "hide") and not view.find(who, Hidden):
        commands += [hide for hide in [Hide(who, bonus=True)] if is_legal(there, hide)]
    shoots = profile.shoots and not view.find(who, Readied)
    shoots = shoots and not (threats.objective and threats.objective.leaves)
    shoots = shoots and places.space_at(spot).z == threats.board.ground_under(places.space_at(spot))
    if shoots and places.danger(spot, "prone") < 0.8 * places.danger(spot) and is_legal(there, DropProne(who)):
        commands.append(DropProne(who))
    return Intent([*commands, EndTurn()], "holds back")
