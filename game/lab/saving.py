"""A board as a scenario's table. The table is then read back, and whatever differs is what a file cannot keep."""

from pathlib import Path
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from game.battle.script import creatures_named, perform
from game.content.creatures.reader import sheet_from
from game.content.creatures.schema import CreatureForm
from game.content.creatures.sheet import in_hand
from game.content.creatures.srd import weapon_id
from game.content.io.files import slug
from game.content.rulesets import DEFAULT
from game.content.scenarios.roster import HUMAN_SIDE, Entrant, names_of
from game.geometry.squares import squares_of
from game.lab.creature_export import lean
from game.lab.load import from_table
from game.lab.map_export import Table, ground_keys
from game.lab.paths import relative_form, relative_keys
from game.lab.save_diff import differences
from game.lab.state import State, battle_of, unrolled
from game.model.commands import Cast
from game.model.creature import Cover, Gear, Health, Identity, Position, Riding, Stats
from game.model.effects import ActiveEffects
from game.model.objective import Goal
from game.model.scenario import Forced, ScriptStep
from game.model.spellcasting import Resources
from game.model.srd_terms import CONDITIONS, FEET, SPAN
from game.model.turn import BATTLE
from game.model.view import View
from game.rules.creature.riding import can_be_controlled
from game.rules.grid.board import board_of
from game.rules.health import health_policy
from game.rules.traits.derived_stats import exhaustion
from game.simulation.initiative import is_order_open

_FIRST = ("side", "at", "elevation", "riding", "kind", "name")


class Draft(NamedTuple):
    table: Table
    reopened: State
    losses: list[str]


def draft(state: State, folder: Path) -> Draft:
    """While recording, the lesson. Raises `BadInput` if the board makes no scenario."""
    take = state.take
    board = replace(take.opening, setting=state.setting) if take and take.opening else state
    # A lesson's steps need the order in which they were recorded.
    rolls = not take and is_order_open(state.history)
    board = unrolled(board) if rolls else board
    view = battle_of(board).view
    cast = _cast(board, view)
    absent = [who for who in board.turn.order if who not in cast]
    script = list(take.steps if take else dict.fromkeys(filter(None, [state.question])))
    script += [] if take else [step for step in state.steps if step != state.question]
    steps = [step for step in script if creatures_named(step_table(step)).issubset(cast)]
    table = _heading(board, folder, cast, absent) | ({"seed": board.seed} if take else {})
    if take:
        table.pop("tips", None)
        table.pop("lesson", None)
    if rolls:
        table.pop("order", None)
    table |= ground_keys(board)
    table |= {"steps": [step_table(step) for step in steps]} if steps else {}
    table |= {"creatures": _creatures(board, view, cast, folder)} if cast else {}
    # With no seed of its own, a file gets 0 from `run`.
    reopened = from_table(table, folder, board.setting.title, 0 if rolls else board.seed, board.drawn)
    reopened = replace(reopened, setting=replace(reopened.setting, picture=board.setting.picture))
    losses = [f"{view.name(who)} is out of the fight, and is left out." for who in absent]
    losses += differences(board, unrolled(reopened) if rolls else reopened)
    asked = state.question
    if rolls and asked and not losses and asked in steps and _answer(state, asked) != _answer(reopened, asked):
        losses.append("The answer to the question depends on who acts first. Use Give turn to fix the turn order.")
    if take and take.opening:
        # The board lost these when recording began, and the DM was told then.
        losses = []
    if dropped := len(script) - len(steps):
        losses.append(f"{dropped} of the steps named a creature that is gone, and cannot be kept.")
    if not take and state.form.rating:
        losses.append("The rating is not kept, since it was measured from another start.")
    if not take and state.forced != Forced():
        losses.append("The forced dice are not kept: only a recorded step holds dice.")
    return Draft(table, reopened, losses)


def step_table(step: ScriptStep) -> Table:
    keys: Table = to_builtins(step.command)
    verb = keys.pop("do")
    head = {"ask": "area" if isinstance(step.command, Cast) else verb} if step.asks else {"do": verb}
    head |= {"by": keys.pop("by")} if "by" in keys else {}
    beside = {"decline": step.decline, "answers": step.answers, "say": step.say}
    dice: Table = to_builtins(step.forced)
    return head | keys | dice | {key: value for key, value in beside.items() if value}


def _answer(state: State, question: ScriptStep) -> object:
    """Those who are provoked at one square are listed in turn order, which is no difference worth a warning."""
    answer = perform(battle_of(state), question).answer or {}
    return answer | {"provokes": sorted(map(str, answer.get("provokes", ())))}


def _cast(state: State, view: View) -> list[str]:
    """Whoever's turn it is comes first. A dead monster stays, at 0 hit points, if it has its square to itself."""
    turn, board = state.turn, board_of(view.layout)
    taken = {square for body in view.bodies.values() for square in squares_of(body.space)}
    cast = []
    for who in turn.order[turn.index :] + turn.order[: turn.index]:
        if who not in view.bodies:
            space, stats = view.space(who), view.get(who, Stats)
            lies = view.get(who, Health).status == "dead" and not stats.hero and health_policy(view).rolls_damage
            whole = board.space_at(space.square, SPAN[stats.size]) == space
            if not (lies and whole and taken.isdisjoint(squares_of(space))):
                continue
            taken.update(squares_of(space))
        cast.append(who)
    return cast


def _heading(state: State, folder: Path, cast: list[str], absent: list[str]) -> Table:
    setting, form, goal = state.setting, relative_form(state.form, folder), state.find(BATTLE, Goal)
    sides = {state.get(who, Identity).side for who in cast}
    kept_goal = goal and set(goal.creatures).isdisjoint(absent) and len(sides) == 2
    keys = {
        "title": setting.title,
        "lesson": form.lesson,
        "text": setting.text,
        "idea": setting.idea,
        "exercise": setting.exercise,
        "rules": None if slug(form.rules or DEFAULT) == DEFAULT else form.rules,
        "options": form.options,
        "definitions": form.definitions,
        "undo": None if form.undo == "free" else form.undo,
        "goal": goal and kept_goal and _goal(goal),
        "order": cast,
        "sunlit": state.ground.sunlit or None,
        "outdoors": state.ground.outdoors or None,
        "night": state.ground.night or None,
        "map": form.map,
        "alignment": form.alignment,
        "tips": [tip for tip in setting.tips if tip.by not in absent and tip.about not in absent],
    }
    table: Table = to_builtins({key: value for key, value in keys.items() if value})
    table |= {} if form.seed is None else {"seed": form.seed}
    table |= {"sunlit": False} if state.drawn and state.drawn.ground.sunlit and not state.ground.sunlit else {}
    if state.ground.fog_of_war != bool(state.drawn and state.drawn.ground.fog_of_war):
        table["fog_of_war"] = state.ground.fog_of_war
    return table | ({} if form.liftable_portcullises else {"liftable_portcullises": False})


def _goal(goal: Goal) -> Table:
    area = goal.squares and [[pick(axis) for axis in zip(*goal.squares, strict=True)] for pick in (min, max)]
    side = None if goal.side == HUMAN_SIDE else goal.side
    keys = {"kind": goal.kind, "side": side, "who": goal.creatures, "area": area, "needed": goal.needed}
    return {key: value for key, value in (keys | {"rounds": goal.rounds}).items() if value}


def _creatures(state: State, view: View, cast: list[str], folder: Path) -> Table:
    forms = {who: _now(state, view, who) for who in cast}

    def names() -> dict[str, str]:
        sheets = {who: sheet_from(form, Path(), state.library) for who, form in forms.items()}
        return names_of({who: Entrant(sheet, None, bool(forms[who].name), ()) for who, sheet in sheets.items()})

    # Naming one of several can change how the others are numbered.
    while wrong := [who for who, name in names().items() if name != view.name(who) and not forms[who].name]:
        forms |= {who: replace(forms[who], name=view.name(who)) for who in wrong}
    tables = {who: to_builtins(relative_keys(form, folder, state.library.pack)) for who, form in forms.items()}
    return {who: {key: keys[key] for key in _FIRST if key in keys} | keys for who, keys in tables.items()}


def _now(state: State, view: View, who: str) -> CreatureForm:
    """Its keys, with what has become of it."""
    identity, health, gear = view.get(who, Identity), view.get(who, Health), view.get(who, Gear)
    effects = [effect for effect in view.get(who, ActiveEffects).effects if effect.origin != "dying"]
    keys = replace(state.keys[who], name=None, hp=None, side=identity.side, at=view.get(who, Position).square)
    space, riding = view.space(who), view.find(who, Riding)
    aloft = not riding and space.z != board_of(view.layout).ground_under(space)
    loose = riding and not riding.controls and can_be_controlled(view.get(riding.mount, Stats))
    keys = replace(keys, elevation=space.z * FEET if aloft else None, independent=loose or None)
    keys = replace(keys, riding=riding.mount if riding else None)
    keys = replace(keys, max_hp=view.get(who, Stats).max_hp, control=None)
    sheet = sheet_from(keys, Path(), state.library)
    carried = [weapon.id for weapon in gear.weapons]
    if gear.holding and gear.holding != in_hand(gear.weapons, gear.shield):
        carried.sort(key=lambda name: name not in gear.holding)
    if carried != [weapon.id for weapon in sheet.gear.weapons] and all(map(weapon_id, carried)):
        keys = replace(keys, weapons=tuple(carried), long=keys.long and tuple(w for w in keys.long if w in carried))
    live = {
        "conditions": tuple(dict.fromkeys(e.trait.id for e in effects if e.trait.id in CONDITIONS)),
        "exhaustion": exhaustion(view, who),
        "surprised": any(effect.trait.id == "surprised" for effect in effects),
        "cover": view.get(who, Cover).granted,
        "inspiration": view.get(who, Resources).inspiration,
    }
    keys = lean(replace(keys, **dict.fromkeys(live)), state.library)
    usual = sheet_from(keys, Path(), state.library)
    live = {key: value for key, value in live.items() if value != getattr(usual, key)}
    if health.hp != (usual.stats.max_hp if usual.hp is None else usual.hp):
        live["hp"] = health.hp
    if identity.control != (usual.control or ("human" if identity.side == HUMAN_SIDE else "ai")):
        live["control"] = identity.control
    return replace(keys, **live)
