"""Whether the parts of a save, each of the right type, also fit one another."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.battle.history import Entry
from game.content.definitions.validation import check_definition, records_in
from game.model import limits
from game.model.components import COMPONENTS, CREATURE_PARTS, Entities
from game.model.creature import Gear, Position, Riding
from game.model.definitions import Operation
from game.model.effects import Effect
from game.model.errors import BadInput
from game.model.knowledge import Contact, Contacts, Perceived, Remembered
from game.model.map_objects import Dropped, Gate, Lever, Stunt
from game.model.objective import Goal
from game.model.scenario import Setting
from game.model.spellcasting import Zone
from game.model.srd_terms import CONDITIONS
from game.model.terrain import Ground, Segment, Terrain
from game.model.turn import BATTLE, Turn
from game.model.turn_state import Hidden

_STATES = ("exhaustion", "dodging", "disengaged", "surprised", "helped", "inspired", "roused", "breaking-through")
"""Kept among the conditions, where the rules look them up by name."""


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
    if ground.heights and [len(row) for row in ground.heights] != [ground.width] * ground.height:
        yield "its heights do not match its map"
    if not all(ground.holds(lamp.at) for lamp in ground.lamps):
        yield "one of its lights is off its map"
    if not _near_map(ground.walls):
        yield "one of its walls lies far off its map"
    implied = (name for trait in conditions.values() for name in trait.implies)
    if missing := {*CONDITIONS, *_STATES, *implied} - conditions.keys():
        yield f"its rules lack the condition {min(missing)!r}"
    kinds = {who: set(map(type, components)) for who, components in entities.items()}
    creatures = {who for who in kinds if not kinds[who].isdisjoint(CREATURE_PARTS)}
    if Turn not in kinds.get(BATTLE, ()) or not 0 < len(creatures) <= limits.CREATURES:
        yield f"it needs a turn order and 1 to {limits.CREATURES} creatures"
    for who in sorted(creatures):
        if not kinds[who] >= CREATURE_PARTS:
            yield f"the creature {who!r} is incomplete"
    # Some creatures are made in mid-battle, and may have been undone.
    present = set(creatures)
    creatures |= {who for entry in entries for who, tag, _ in entry.changes if tag == "identity"}
    if any(isinstance(turn, Turn) and sorted(turn.order) != sorted(present) for turn in entities[BATTLE]):
        yield "its turn order does not list each creature once"
    for entry in entries:
        for who, tag, value in entry.changes:
            kind = COMPONENTS.get(tag)
            if kind is None or not isinstance(value, kind | None) or (kind in CREATURE_PARTS and who not in creatures):
                yield f"its history has a wrong change to {who!r}"
    parts = (*conditions.values(), *entities.values(), *entries)
    check_definition(parts, conditions)
    for record in records_in(parts):
        if not _fits(record, ground, creatures, entities):
            yield f"a {type(record).__name__.lower()} in it does not fit the rest"


def _near_map(segments: Iterable[Segment]) -> bool:
    """The board visits every square that a wall crosses."""
    return all(abs(part) <= 2 * limits.SQUARES_A_SIDE for segment in segments for point in segment for part in point)


def _is_on(ground: Ground, contact: Contact) -> bool:
    return ground.holds(contact.space.square) and 1 <= contact.space.span <= 4


def _fits(record: Struct, ground: Ground, creatures: set[str], entities: Entities) -> bool:
    match record:
        case Turn(order=order, index=index):
            return set(order) <= creatures and 0 <= index < len(order)
        case Gate(along=along) if not _near_map(along):
            return False
        case Position(x, y) | Gate(at=(x, y)) | Dropped(at=(x, y)):
            return 0 <= x < ground.width and 0 <= y < ground.height
        case Lever(at=(x, y), opens=opens) | Stunt(at=(x, y), opens=opens):
            on_map = 0 <= x < ground.width and 0 <= y < ground.height
            return on_map and all(any(isinstance(part, Gate) for part in entities.get(gate, ())) for gate in opens)
        case Gear(weapons, holding):
            return set(holding) <= {weapon.id for weapon in weapons}
        case Zone(owner, squares=squares):
            on_map = all(0 <= x < ground.width and 0 <= y < ground.height for x, y in squares)
            return on_map and bool(squares) and owner in creatures
        case Goal(creatures=named, squares=squares):
            return set(named) <= creatures and all(0 <= x < ground.width and 0 <= y < ground.height for x, y in squares)
        case Contacts(known):
            return set(known) <= creatures and all(_is_on(ground, each) for each in known.values())
        case Remembered(things):
            return all(_fits(thing, ground, creatures, entities) for thing in things.values())
        case Perceived(contacts=seen, spotted=spotted):
            return set(spotted) <= seen.keys() and all(_is_on(ground, each) for each in seen.values() if each)
        case Riding(mount):
            return mount in creatures
        case Hidden(from_=foes):
            return set(foes) <= creatures
        case Operation():
            return True
    keys = ("source", "about") if isinstance(record, Effect) else ("of", "who", "by", "target")
    return all(getattr(record, key, None) in (None, "", *creatures) for key in keys)
