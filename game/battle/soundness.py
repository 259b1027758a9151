"""Whether the parts of a save, each of the right type, also fit one another."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.battle.history import Entry
from game.model import limits
from game.model.components import COMPONENTS, CREATURE_PARTS, Entities
from game.model.creature import Gear, Position
from game.model.definitions import Modifier, Trait
from game.model.effects import Effect, Until
from game.model.errors import BadInput
from game.model.fixtures import Gate, Lever
from game.model.ground import Ground, Terrain
from game.model.scenario import Setting
from game.model.turn import BATTLE, Turn
from game.model.vocabulary import CONDITIONS
from game.rules import circumstances


def check_save(setting: Setting, entities: Entities, entries: list[Entry]) -> None:
    if fault := next(_faults(setting, entities, entries), None):
        raise BadInput(f"is a damaged save: {fault}")


def _faults(setting: Setting, entities: Entities, entries: list[Entry]) -> Iterator[str]:
    ground, conditions = setting.ground, setting.book.conditions
    widths = set(map(len, ground.rows))
    if len(widths) != 1 or not 0 < ground.width <= limits.SQUARES_A_SIDE >= ground.height:
        yield f"its map is not a rectangle of up to {limits.SQUARES_A_SIDE} squares a side"
    if not set("".join(ground.rows)) <= set(Terrain) or len(ground.walls) > limits.WALL_SEGMENTS:
        yield "its map has unknown terrain or too many walls"
    if missing := {*CONDITIONS, *(name for trait in conditions.values() for name in trait.implies)} - conditions.keys():
        yield f"its rules lack the condition {min(missing)!r}"
    kinds = {who: set(map(type, components)) for who, components in entities.items()}
    creatures = {who for who in kinds if not kinds[who].isdisjoint(CREATURE_PARTS)}
    if Turn not in kinds.get(BATTLE, ()) or not 0 < len(creatures) <= limits.CREATURES:
        yield f"it needs a turn order and 1 to {limits.CREATURES} creatures"
    for who in sorted(creatures):
        if not kinds[who] >= CREATURE_PARTS:
            yield f"the creature {who!r} is incomplete"
    for entry in entries:
        for who, tag, value in entry.changes:
            kind = COMPONENTS.get(tag)
            if kind is None or not isinstance(value, kind | None) or (kind in CREATURE_PARTS and who not in creatures):
                yield f"its history has a wrong change to {who!r}"
    for record in _records([*conditions.values(), *entities.values(), *entries]):
        if not _fits(record, ground, creatures, entities):
            yield f"a {type(record).__name__.lower()} in it does not fit the rest"


def _fits(record: Struct, ground: Ground, creatures: set[str], entities: Entities) -> bool:
    match record:
        case Turn(order=order, index=index):
            return sorted(order) == sorted(creatures) and 0 <= index < len(order)
        case Position(x, y) | Gate(at=(x, y)):
            return 0 <= x < ground.width and 0 <= y < ground.height
        case Lever(opens=opens):
            return all(any(isinstance(part, Gate) for part in entities.get(gate, ())) for gate in opens)
        case Gear(weapons, holding):
            return set(holding) <= {weapon.id for weapon in weapons}
        case Effect(source=str(who)) | Until(of=who):
            return who in creatures
        case Modifier(when=when) | Trait(ends_when=when):
            circumstances.check(when)
        case _:
            return all(getattr(record, key, None) in (None, *creatures) for key in ("who", "by", "target"))
    return True


def _records(values: Iterable[Any]) -> Iterator[Struct]:
    stack = list(values)
    while stack:
        value = stack.pop()
        if isinstance(value, Struct):
            yield value
            stack += astuple(value)
        elif isinstance(value, tuple | list):
            stack += value
