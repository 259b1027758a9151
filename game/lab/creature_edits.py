"""Edits to who is on the board."""

import re
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import astuple, replace

from game.content.creatures.compiler import recompiled
from game.content.creatures.reader import sheet_from
from game.content.creatures.schema import CreatureForm, given
from game.content.creatures.sheet import in_hand
from game.content.creatures.srd import find_weapon, weapon_id
from game.content.definitions.library import Library
from game.content.io.decoding import convert
from game.content.io.files import slug
from game.content.scenarios.roster import components_of
from game.geometry.squares import Square
from game.lab.footing import carried_to, stood, without_unfit_riders
from game.lab.paths import rooted_keys
from game.lab.state import State, battle_of, settled
from game.model import limits
from game.model.build import Build
from game.model.commands import DmCommand, DmDamage, DmHeal, Exhaust, Revive, SetCondition
from game.model.components import Component
from game.model.creature import Budget, Cover, Gear, Health, Identity, Position, Stats
from game.model.effects import ActiveEffects
from game.model.spellcasting import Concentration, Resources, Zone
from game.model.srd_terms import CONDITIONS, Condition
from game.model.turn import BATTLE, Turn
from game.model.turn_state import Hidden, Readied
from game.rules.dm_commands import check_dm_command
from game.rules.grid.board import board_of
from game.rules.refusal import Refusal
from game.rules.traits.derived_stats import exhaustion

_LONGEST_STEM = 60


def add(state: State, at: Square, side: str, kind: str | None = None, **keys: Any) -> State:
    """It acts last."""
    if len(state.keys) >= limits.CREATURES:
        raise Refusal(f"A board holds at most {limits.CREATURES} creatures.")
    form = rooted_keys(_form({"kind": kind, "side": side, **keys}), Path(), state.library.pack)
    if not form.side:
        raise Refusal("A creature needs a side.")
    if form.name is not None and not form.name.strip():
        raise Refusal("A creature needs a name.")
    sheet = sheet_from(form, Path(), state.library)
    usual = sheet.identity.name or "Creature"
    stem = re.sub(r"[^\w-]", "", slug(usual))[:_LONGEST_STEM] or "creature"
    ids, names = set(map(slug, state.entities)), {identity.name for _, identity in state.all(Identity)}
    choices = ((f"{stem}-{n}", f"{usual} {n}") if n > 1 else (stem, usual) for n in count(1))
    who, name = next((who, name) for who, name in choices if slug(who) not in ids and name not in names)
    # "Orc!" and "Orc?" need different ids, but no numbers to be told apart.
    name = name if usual in names else usual
    # So that one who can fly or burrow is not taken to be doing so.
    grounded = Position.of(board_of(battle_of(state).view.layout).standing(at))
    state = state.put(who, *components_of(who, name, sheet, grounded, state.setting.book))
    state = state.change(BATTLE, Turn, order=(*state.turn.order, who))
    return move(replace(state, keys=state.keys | {who: form}), who, at)


def move(state: State, who: str, at: Square) -> State:
    """It is put there: nothing is provoked or spent."""
    return settled(_stood(state, who, at))


def remove(state: State, who: str) -> State:
    """Its spells and holds go with it, and so do its lines of the log."""
    state.get(who, Identity)
    turn = state.turn
    order = tuple(other for other in turn.order if other != who)
    index = turn.index - (turn.order.index(who) < turn.index)
    initiative = {other: total for other, total in turn.initiative.items() if other != who}
    state = state.change(
        BATTLE,
        Turn,
        order=order,
        index=index if index < len(order) else 0,
        round=turn.round + (0 < len(order) == index),
        initiative=initiative,
    )
    held = state.find(who, Concentration)
    state = state.drop(who)
    for key, zone in list(state.all(Zone)):
        if zone.owner == who:
            state = state.drop(key)
    for other in order:
        effects = state.get(other, ActiveEffects).effects
        kept = (
            effect
            for effect in effects
            if who not in (effect.source, effect.about, effect.until and effect.until.of)
            and not (held and effect.origin == held.origin)
        )
        state = state.put(other, ActiveEffects(tuple(kept)))
        if hidden := state.find(other, Hidden):
            state = state.change(other, Hidden, from_=tuple(foe for foe in hidden.from_ if foe != who))
        if (readied := state.find(other, Readied)) and mentions(readied, who):
            state = state.drop(other, Readied)
        if state.get(other, Budget).target == who:
            state = state.change(other, Budget, target=None)
    history = tuple(
        replace(entry, events=tuple(event for event in entry.events if not mentions(event, who)))
        for entry in state.history
    )
    question = None if mentions(state.question, who) else state.question
    tips = tuple(tip for tip in state.setting.tips if who not in (tip.by, tip.about))
    keys = {other: form for other, form in state.keys.items() if other != who}
    setting = replace(state.setting, tips=tips)
    return settled(without_unfit_riders(replace(state, keys=keys, history=history, question=question, setting=setting)))


def change(state: State, who: str, **keys: Any) -> State:
    """Takes a creature's scenario keys. What they do not concern stays as play has left it."""
    asked, name = _form(keys), state.get(who, Identity).name
    if asked.name is not None and not asked.name.strip():
        raise Refusal(f"{name} needs a name.")
    if asked.side is not None and not asked.side:
        raise Refusal(f"{name} needs a side.")
    health, most = state.get(who, Health), state.get(who, Stats).max_hp
    lasting = {key: getattr(asked, key) for key in asked.__struct_fields__ if key.rstrip("_") in keys}
    for key in ("at", "hp", "conditions", "exhaustion", "surprised", "cover", "inspiration"):
        lasting.pop(key, None)
    if asked.hp is not None and asked.hp > (asked.max_hp or most):
        lasting["max_hp"] = asked.hp
    for key in {"abilities", "ranks"} & lasting.keys():
        lasting[key] = getattr(state.keys[who], key) | lasting[key]
    if lasting:
        form = rooted_keys(replace(state.keys[who], **lasting), Path(), state.library.pack)
        state = rebuilt(state, who, form, state.library).put(who, health)
        state = state.change(who, Identity, **given(asked, "name"))
    state = without_unfit_riders(state)
    if asked.at or asked.size or asked.kind:
        state = _stood(state, who, asked.at or state.get(who, Position).square)
    if asked.hp and health.status != "up":
        state = _ruled(state, Revive(who))
    if asked.hp is not None:
        state = state.change(who, Health, hp=asked.hp)
    elif health.hp == most:
        state = state.change(who, Health, hp=state.get(who, Stats).max_hp)
    if asked.cover is not None:
        state = state.change(who, Cover, granted=asked.cover)
    state = state.change(who, Resources, **given(asked, "inspiration"))
    if asked.exhaustion is not None:
        state = _ruled(state, Exhaust(who, asked.exhaustion - exhaustion(battle_of(state).view, who)))
    if asked.surprised is not None:
        state = _surprised(state, who, asked.surprised)
    if asked.conditions is not None:
        effects = state.get(who, ActiveEffects).effects
        kept = (e for e in effects if e.trait.id not in CONDITIONS or e.origin == "dying")
        state = state.put(who, ActiveEffects(tuple(kept)))
        for condition in asked.conditions:
            state = set_condition(state, who, condition, True)
    return settled(state)


def wield(state: State, who: str, weapon: str) -> State:
    """It keeps its other weapons, behind this one."""
    first = find_weapon(weapon).id
    others = [each.id for each in state.get(who, Gear).weapons if each.id != first and weapon_id(each.id)]
    state = change(state, who, weapons=[first, *others])
    gear = state.get(who, Gear)
    return settled(state.change(who, Gear, holding=in_hand(gear.weapons, gear.shield)))


def wound(state: State, who: str) -> State:
    """Under rules that count wounds. It is Light, unless those that it has make it worse."""
    return _ruled(state, DmDamage(who, wound="light"))


def heal(state: State, who: str) -> State:
    """Its worst wound or, if it is out of the fight, as little as brings it back."""
    return _ruled(state, DmHeal(who) if state.get(who, Health).status == "up" else Revive(who))


def set_condition(state: State, who: str, condition: Condition, on: bool, source: str | None = None) -> State:
    name = state.get(who, Identity).name
    ruling = SetCondition(who, condition, None, source) if on else SetCondition(who, None, condition)
    after = _ruled(state, ruling)
    if (condition in after.get(who, ActiveEffects).ids) != on:
        raise Refusal(
            f"{name} cannot be {condition} as things stand."
            if on
            else f"{name} stays {condition}, which comes with another of its conditions."
        )
    return after


def mentions(value: object, who: str) -> bool:
    if isinstance(value, Struct):
        value = astuple(value)
    return any(mentions(item, who) for item in value) if isinstance(value, tuple) else value == who


def _form(keys: dict[str, Any]) -> CreatureForm:
    return convert(to_builtins({key: value for key, value in keys.items() if value is not None}), CreatureForm)


def _ruled(state: State, ruling: DmCommand) -> State:
    check_dm_command(battle_of(state).view, ruling)
    return settled(state, ruling)


def _stood(state: State, who: str, at: Square) -> State:
    state.get(who, Position)
    return stood(state, carried_to(battle_of(state).view, who, at))


def _surprised(state: State, who: str, on: bool) -> State:
    effects = [effect for effect in state.get(who, ActiveEffects).effects if effect.trait.id != "surprised"]
    if on:
        turn = state.turn
        effects.append(state.setting.book.surprise(who, turn.round if turn.active == who else turn.next_round_of(who)))
    return state.put(who, ActiveEffects(tuple(effects)))


def rebuilt(state: State, who: str, form: CreatureForm, library: Library) -> State:
    """Only what the new keys or library change is taken, since a save's creature may be more than its keys say."""

    def parts(keys: CreatureForm, source: Library) -> tuple[Component, ...]:
        sheet = sheet_from(keys, Path(), source)
        return components_of(who, sheet.identity.name, sheet, Position(0, 0), state.setting.book)

    after = parts(form, library)
    now = recompiled(state.entities[who], parts(state.keys[who], state.library), after)
    state = state.drop(who, Build).put(who, *now)
    if form.weapons != state.keys[who].weapons:
        state = state.put(who, *(part for part in after if isinstance(part, Gear)))
    return replace(state, keys=state.keys | {who: form})
