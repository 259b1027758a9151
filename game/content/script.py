"""A scenario's steps. A command that joins the model's `Step` union is read with no change here."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any, Literal

from game.content import srd
from game.content.decoding import by_slug, convert
from game.content.files import slug
from game.content.roster import Cast
from game.model.commands import GrantTempHp, Heal, Hurt, Move, SetCondition, Step
from game.model.equipment import UNARMED
from game.model.errors import BadInput, unknown, within
from game.model.scenario import Forced, ScriptStep

_Question = Literal["move", "attack"]
_REFERENCES = frozenset(("by", "target", "targets", "source", "ally", "decline", "spend"))
_BESIDE = ("say", "decline", *Forced.__struct_fields__)
"""The keys of any step, which are not its command's."""


def read_steps(steps: Iterable[object], cast: Cast, attacks: Collection[str]) -> tuple[ScriptStep, ...]:
    """`attacks` are the ids of those that the scenario's creatures have."""

    def words(key: str, text: str) -> str:
        if key in _REFERENCES:
            return cast.find(text)
        return _attack_id(slug(text), attacks) if key == "with" else slug(text)

    script = []
    for number, step in enumerate(steps, 1):
        with within(f"step {number}"):
            keys = by_slug(step)
            beside = {key: keys.pop(key) for key in _BESIDE if key in keys}
            asks = _take_question(keys)
            command: Step = convert(keys, Step, words=words, beside=(*_BESIDE, "ask"))
            _check_keys(command)
            with within("say"):
                say = convert(beside.pop("say", ""), str)
            with within("decline"):
                decline = convert(beside.pop("decline", ()), tuple[str, ...], words=lambda _, who: cast.find(who))
            script.append(ScriptStep(command, asks, say, convert(beside, Forced), decline))
    return tuple(script)


def _take_question(keys: dict[str, Any]) -> bool:
    """Turns an `ask` into the `do` that it asks about."""
    if ("do" in keys) == ("ask" in keys):
        raise BadInput("needs exactly one of 'do' and 'ask'")
    if "do" in keys:
        return False
    with within("ask"):
        keys["do"] = convert(keys.pop("ask"), _Question)
    return True


def _check_keys(command: Step) -> None:
    match command:
        case Move() if (command.path is None) == (command.to is None):
            raise BadInput("a move needs exactly one of 'path' and 'to'")
        case SetCondition() if (command.add is None) == (command.remove is None):
            raise BadInput("a condition needs exactly one of 'add' and 'remove'")
        case Hurt() | Heal() | GrantTempHp() if command.amount is None and command.wound is None:
            raise BadInput("needs an 'amount' or a 'wound'")


def _attack_id(name: str, at_hand: Collection[str]) -> str:
    """Only a name that nobody could have is an error: lacking a real weapon is for the rules to refuse."""
    if name in at_hand or name == UNARMED.id:
        return name
    if weapon := srd.weapon_id(name):
        return weapon
    if name in srd.spell_names() or name in _monsters_attacks():
        return name
    raise unknown("weapon or attack", name, {*at_hand, UNARMED.id, *srd.weapons(), *_monsters_attacks()})


@cache
def _monsters_attacks() -> frozenset[str]:
    return frozenset(attack.id for kind in srd.monster_ids() for attack in srd.monster(kind).stats.attacks)
