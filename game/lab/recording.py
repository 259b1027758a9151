"""Turning what is done at the table into a script's steps."""

from pathlib import Path

from msgspec.structs import replace

from game.lab import saving, settings_edits
from game.lab.state import Recording, State, battle_of
from game.model.commands import DmCommand, DmDamage, DmHeal, Exhaust, Inspire, Place, Revive, SetCondition
from game.model.creature import Cover, Gear, Health, Identity, Position, Riding, Stats
from game.model.dice import Roller
from game.model.effects import ActiveEffects
from game.model.scenario import Forced, ScriptStep
from game.model.spellcasting import Resources
from game.model.srd_terms import CONDITIONS
from game.rules.grid.board import board_of
from game.rules.health import health_policy
from game.rules.operations.prompts import Answer
from game.rules.refusal import Refusal
from game.simulation.initiative import is_order_open

_NO_STEP = (
    "A lesson cannot replay that change. While recording, you can play, ask, place creatures, change hit points and "
    "conditions, and award Inspiration."
)


class RecordingRoller(Roller):
    """Remembers the faces that fall."""

    def __init__(self, seed: int, count: int = 0) -> None:
        super().__init__(seed, count)
        self.fell = Forced()

    def d20(self) -> int:
        face = super().d20()
        self.fell = replace(self.fell, d20=(*self.fell.d20, face))
        return face

    def die(self, sides: int) -> int:
        face = super().die(sides)
        self.fell = replace(self.fell, dice=(*self.fell.dice, face))
        return face


def opened_take(state: State) -> tuple[State, list[str]]:
    """The board as its lesson will open, and what that lost."""
    board = replace(state, take=Recording(), steps=(), question=None)
    _, reopened, losses = saving.draft(board, Path())
    # The lesson's file needs an order, but that is not the DM's fixing it.
    reopened = settings_edits.fix_order(reopened, not is_order_open(state.history))
    return replace(reopened, form=state.form, forced=state.forced, take=Recording(replace(board, take=None))), losses


def with_step(state: State, step: ScriptStep) -> State:
    assert state.take
    return replace(state, take=replace(state.take, steps=(*state.take.steps, step)))


def answered(step: ScriptStep, answers: list[tuple[str, Answer]], waiting: int) -> ScriptStep:
    """`decline` is easier to read, where it says enough. `waiting` prompts of the battle's start come first."""
    declined = tuple(dict.fromkeys(who for who, answer in answers if answer is None))
    if not waiting and all(answer == (None if who in declined else 0) for who, answer in answers):
        return replace(step, decline=declined)
    return replace(step, answers=(0,) * waiting + tuple(0 if answer is None else answer + 1 for _, answer in answers))


def rulings_between(before: State, after: State) -> list[DmCommand]:
    """The DM's steps that make the same change as an edit. Raises `Refusal` if there are none."""

    def fixed(state: State) -> object:
        creatures = {
            who: (
                *(state.get(who, kind) for kind in (Identity, Stats, Cover)),
                state.get(who, Gear).weapons,
                state.find(who, Riding),
            )
            for who in state.turn.order
        }
        things = {key: parts for key, parts in state.entities.items() if key.startswith(("@lever", "@thin", "@door"))}
        return state.setting, creatures, things, state.turn.index

    rulings = (
        [r for who in before.turn.order for r in _rulings(before, after, who)] if fixed(before) == fixed(after) else []
    )
    if not rulings and (before.entities != after.entities or before.setting != after.setting):
        raise Refusal(_NO_STEP)
    return rulings


def _rulings(before: State, after: State, who: str) -> list[DmCommand]:
    was, now = before.get(who, Health), after.get(who, Health)
    start, end = before.get(who, Position), after.get(who, Position)
    if (start.square, start.z) != (end.square, end.z) and was.status == now.status:
        board = board_of(battle_of(after).view.layout)
        grounded = all(each.z == board.rim_under(each.space) == board.ground_under(each.space) for each in (start, end))
        # A rider goes with its mount.
        return [] if after.find(who, Riding) else [Place(who, end.square, None if grounded else end.elevation)]
    if was.gone and not now.gone:
        heals = now.hp > 1 and health_policy(battle_of(after).view).rolls_damage
        return [Revive(who), *([DmHeal(who, now.hp - 1)] if heals else [])]
    old, new = ({e.trait.id: e for e in state.get(who, ActiveEffects).effects} for state in (before, after))
    if levels := sum(sign * each["exhaustion"].level for sign, each in ((1, new), (-1, old)) if "exhaustion" in each):
        return [Exhaust(who, levels)]
    if now.wounds != was.wounds:
        # The worst kind decides, since three Serious wounds turn into one Grave.
        return [DmDamage(who, wound="light") if now.wounds[::-1] > was.wounds[::-1] else DmHeal(who)]
    if now.hp != was.hp:
        return [DmHeal(who, now.hp - was.hp) if now.hp > was.hp else DmDamage(who, was.hp - now.hp + was.temp_hp)]
    if after.get(who, Resources).inspiration > before.get(who, Resources).inspiration:
        return [Inspire(who)]
    return [
        SetCondition(who, name, None, new[name].source) if name in new else SetCondition(who, None, name)
        for name in CONDITIONS
        if (name in new) != (name in old)
    ]
