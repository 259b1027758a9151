"""A scenario's steps. A command that joins the model's `Step` union is read with no change here."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, Literal

from game.content.creatures import srd
from game.content.creatures.reader import pack_creature
from game.content.definitions.library import Library, Pack, Section, bare
from game.content.io.decoding import by_slug, convert
from game.content.io.files import slug
from game.content.scenarios.roster import CreatureIds
from game.model.build import Count
from game.model.commands import DmDamage, DmHeal, GrantTempHp, Maneuver, Move, OutOfCombatUse, Ready, SetCondition, Step
from game.model.equipment import UNARMED
from game.model.errors import BadInput, unknown, within
from game.model.scenario import Forced, ScriptStep
from game.model.terrain import Elevation

_Question = Literal["move", "attack", "area"]
_REFERENCES = frozenset(("by", "target", "targets", "source", "ally", "decline", "spend", "others", "helper"))
_DEFINED: dict[str, Section] = {"spell": "spells", "with": "spells", "name": "features"}
_BESIDE = ("say", "decline", "answers", *Forced.__struct_fields__)
"""The keys of any step, which are not its command's."""


def read_steps(
    steps: Iterable[object], cast: CreatureIds, attacks: Collection[str], library: Library
) -> tuple[ScriptStep, ...]:
    """`attacks` are the ids of those that the scenario's creatures have."""

    def words(key: str, text: str) -> str:
        if key in _REFERENCES:
            return text and cast.find_or_await(text)
        if key == "why":
            return text
        # A step may call a spell or a feature by an old id.
        entry = library.find(_DEFINED[key], bare(text)) if key in _DEFINED and bare(text) not in attacks else None
        name = entry.id if entry else bare(text)
        return _attack_id(name, attacks, library.pack) if key == "with" else name

    script = []
    for number, step in enumerate(steps, 1):
        with within(f"step {number}"):
            keys = by_slug(step)
            beside = {key: keys.pop(key) for key in _BESIDE if key in keys}
            asks = _take_question(keys)
            _complete_readied(keys)
            # A feature that spends from a pool is used at the level of what it spends.
            if slug(str(keys["do"])) == "feature" and "amount" in keys and "level" not in keys:
                keys["level"] = keys.pop("amount")
            command: Step = convert(keys, Step, words=words, beside=(*_BESIDE, "ask"))
            _check_keys(command)
            with within("say"):
                say = convert(beside.pop("say", ""), str)
            with within("decline"):
                decline = convert(
                    beside.pop("decline", ()), tuple[str, ...], words=lambda _, who: cast.find_or_await(who)
                )
            with within("answers"):
                answers = convert(beside.pop("answers", ()), tuple[Count, ...])
            script.append(ScriptStep(command, asks, say, convert(beside, Forced), decline, answers))
    return tuple(script)


def _take_question(keys: dict[str, Any]) -> bool:
    """Turns an `ask` into the `do` that it asks about."""
    if ("do" in keys) == ("ask" in keys):
        raise BadInput("needs exactly one of 'do' and 'ask'")
    if "do" in keys:
        return False
    with within("ask"):
        asked = convert(keys.pop("ask"), _Question)
    keys["do"] = "cast" if asked == "area" else asked
    return True


def _complete_readied(keys: dict[str, Any]) -> None:
    """What is readied needs no `by`, and with no `target` it waits for whoever sets it off."""
    if "then" in keys:
        with within("then"):
            then = by_slug(keys["then"])
        aimed = slug(str(then.get("do"))) in (
            "attack",
            *(kind.__struct_config__.tag for kind in Maneuver.__subclasses__()),
        )
        keys["then"] = {"by": keys.get("by", ""), **({"target": ""} if aimed else {}), **then}


def _check_keys(command: Step, readied: bool = False) -> None:
    for key in ("by", "target", "ally", "source", "helper") if not readied else ("ally",):
        if "" in (getattr(command, key, None), *getattr(command, "targets", ())):
            raise BadInput("names no creature", key)
    for key in ("spend", "others"):
        if "" in getattr(command, key, ()):
            raise BadInput("names no creature", key)
    match command:
        case OutOfCombatUse(then=deed):
            with within("then"):
                _check_keys(deed)
        case Ready(then=then):
            with within("then"):
                _check_keys(then, readied=True)
        case Move() if (command.path is None) == (command.to is None):
            raise BadInput("a move needs exactly one of 'path' and 'to'")
        case Move(path=path) if path:
            for number, waypoint in enumerate(path, 1):
                with within("path"), within(f"entry {number}"):
                    convert(waypoint[2:], tuple[Elevation, ...])
        case SetCondition() if (command.add is None) == (command.remove is None):
            raise BadInput("a condition needs exactly one of 'add' and 'remove'")
        case DmDamage() | DmHeal() | GrantTempHp() if command.amount is None and command.wound is None:
            raise BadInput("needs an 'amount' or a 'wound'")


def _attack_id(name: str, at_hand: Collection[str], pack: Pack) -> str:
    """Only a name that nobody could have is an error: lacking a real weapon is for the rules to refuse."""
    if name in at_hand or name == UNARMED.id:
        return name
    if weapon := srd.weapon_id(name):
        return weapon
    if name in srd.spell_names() or name in _monsters_attacks(pack):
        return name
    raise unknown("weapon or attack", name, {*at_hand, UNARMED.id, *srd.weapons(), *_monsters_attacks(pack)})


@lru_cache(maxsize=4)
def _monsters_attacks(pack: Pack) -> frozenset[str]:
    return frozenset(each.id for kind in pack.entries("monsters") for each in pack_creature(kind, pack).stats.attacks)
