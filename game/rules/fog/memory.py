"""What a side knows once it has looked and listened again."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.lines import dot_at, touched
from game.geometry.square_sets import SquareSets, packed, square_sets, unpacked
from game.geometry.squares import Square, apart_on_the_map
from game.model.creature import Budget, Health, Identity, Riding
from game.model.knowledge import Contact, Contacts, Remembered, Survey, Thing, mind_of
from game.model.map_objects import Dropped, Gate, Lever, Stunt
from game.model.spellcasting import Zone
from game.model.terrain import Segment, Terrain
from game.model.turn_state import Hidden
from game.model.view import Body, View
from game.rules.fog.ground_senses import ground_in_sight, sets_of, shade_of, within_touch
from game.rules.fog.locating import Lookout
from game.rules.grid.board import board_of
from game.rules.grid.light import light_at

THINGS: tuple[type[Thing], ...] = (Gate, Lever, Stunt, Dropped, Zone)
_LURKS = 2
"""For so many rounds, the marker of a foe that hid stays even when someone stands next to it."""


class Knowledge(NamedTuple):
    survey: Survey = Survey()
    contacts: Contacts = Contacts()
    remembered: Remembered = Remembered()


def knowledge_of(view: View, side: str) -> Knowledge:
    mind, ground = mind_of(side), view.layout.ground
    survey = view.find(mind, Survey)
    if survey is None or survey.size != (ground.width, ground.height):
        return Knowledge()
    return Knowledge(survey, view.find(mind, Contacts) or Contacts(), view.find(mind, Remembered) or Remembered())


def is_explored(survey: Survey, square: Square) -> bool:
    return square_sets(*survey.size).has(unpacked(survey.explored), square)


def located_foes(view: View, side: str) -> set[str]:
    contacts = knowledge_of(view, side).contacts.creatures
    return {who for who, each in contacts.items() if each.located and each.health.status == "up"}


def refreshed(view: View, side: str, old: Knowledge, only: str | None = None) -> Knowledge:
    """With `only`, by that one creature's senses, which must locate even its friends."""
    board, sets = board_of(view.layout), sets_of(view)
    own = [body for body in view.bodies.values() if (body.id == only if only else body.side == side)]
    lookout = Lookout(view, own)
    # There is nothing left to keep from a side that is out of the fight.
    lifted = not only and (view.turn.over or not own)
    in_sight = sets.all if lifted else ground_in_sight(view, lookout.watchers)
    strangers = [who for who, one in view.all(Identity) if (who != only if only else one.side != side)]
    contacts = _contacts(view, strangers, lookout, in_sight, old.contacts.creatures, lifted)
    spaces = [body.space for body in own] + [each.space for each in contacts.values() if each.located]
    noted = in_sight
    for body in lookout.watchers:
        noted |= within_touch(board, body.space)
    dim, dark = shade_of(view)
    for space in spaces:
        noted |= (under := sets.under(space))
        if (dim or dark) and space.z != board.ground(space.square):
            level = light_at(view, space.square, space.z)
            dim = dim & ~under | under * (level is Terrain.DIM)
            dark = dark & ~under | under * (level is Terrain.DARKNESS)
    was = old.survey
    explored = unpacked(was.explored) & sets.all | noted
    dim, dark = unpacked(was.dim) & ~noted | dim & noted, unpacked(was.dark) & ~noted | dark & noted
    survey = Survey((board.width, board.height), *map(packed, (explored, in_sight, dim, dark)))
    things = dict(_things(view, side, noted, explored, contacts, old.remembered.things))
    return Knowledge(survey, Contacts(contacts), Remembered(things))


def _contacts(
    view: View, strangers: list[str], lookout: Lookout, in_sight: int, old: dict[str, Contact], lifted: bool
) -> dict[str, Contact]:
    now: dict[str, Contact] = {}
    for who in strangers:
        was, health = old.get(who), view.get(who, Health)
        if lifted:
            now[who] = Contact("seen", view.space(who), health)
        elif body := view.bodies.get(who):
            until = was.noisy_until if was and _is_still_given_away(view, body, was) else 0
            if how := lookout.locates(body) or ("heard" if until else None):
                now[who] = Contact(how, body.space, health, noisy_until=until)
        elif (was and was.located and not was.health.gone) or (not health.absent and _lies_in(view, who, in_sight)):
            now[who] = Contact("seen", view.space(who), health)
    for rider, riding in view.all(Riding):
        for one, other in ((rider, riding.mount), (riding.mount, rider)):
            if one in now and other not in now and other in strangers:
                now[other] = Contact("heard", view.space(other), view.get(other, Health))
    for who in strangers:
        if who in now or not (was := old.get(who)):
            continue
        if was.located:
            now[who] = Contact("hid" if view.find(who, Hidden) else "lost", was.space, was.health, view.turn.round)
        elif not _is_disproved(view, was, lookout.watchers, in_sight):
            now[who] = was
    return now


def _is_still_given_away(view: View, body: Body, was: Contact) -> bool:
    turn = view.turn
    return body.space == was.space and turn.round <= was.noisy_until and turn.next_round_of(body.id) <= was.noisy_until


def _lies_in(view: View, who: str, in_sight: int) -> bool:
    space, board = view.space(who), board_of(view.layout)
    veiled = board.look(space.square) is Terrain.FOG or space.square in board.dark or board.is_buried(space)
    return not veiled and bool(sets_of(view).under(space) & in_sight)


def _is_disproved(view: View, was: Contact, watchers: list[Body], in_sight: int) -> bool:
    """A body is no longer there to see, or someone has walked up to a marker."""
    if was.health.gone:
        return not was.health.absent and _is_plain(view, was.space.square, in_sight)
    turn = view.turn
    if was.how == "hid" and turn.round <= was.round + _LURKS:
        return False
    walkers = (body for body in watchers if body.space == view.space(turn.active))
    return any(apart_on_the_map(body.space, was.space) <= 1 and view.get(body.id, Budget).moved for body in walkers)


def _is_plain(view: View, square: Square, in_sight: int) -> bool:
    board = board_of(view.layout)
    return board.look(square) is not Terrain.FOG and square not in board.dark and sets_of(view).has(in_sight, square)


def _things(
    view: View, side: str, noted: int, explored: int, contacts: dict[str, Contact], old: dict[str, Thing]
) -> Iterator[tuple[str, Thing]]:
    sets = sets_of(view)
    now = {key: thing for kind in THINGS for key, thing in view.all(kind)}
    for key in sorted(now.keys() | old.keys()):
        thing, was = now.get(key), old.get(key)
        if isinstance(zone := thing or was, Zone):
            owner, contact = view.find(zone.owner, Identity), contacts.get(zone.owner)
            if not owner or owner.side == side or (zone.follows and not (contact and contact.located)):
                continue
        elif isinstance(thing or was, Gate | Lever | Stunt) and not (thing and was and _alike(thing, was)):
            # Only the lab adds and removes fixtures. Explored ground must not be left with a door that has no gate.
            if thing and footprint(sets, thing) & explored:
                yield key, thing
            continue
        if thing and footprint(sets, thing) & noted:
            yield key, thing
        elif was and not footprint(sets, was) & noted:
            yield key, was


def _alike(thing: Thing, was: Thing) -> bool:
    return all(getattr(thing, key, None) == getattr(was, key, None) for key in ("at", "along", "kind"))


def footprint(sets: SquareSets, thing: Thing) -> int:
    """The squares from which it is noticed."""
    if isinstance(thing, Zone):
        return _bits(sets, thing.squares)
    if isinstance(thing, Gate) and not thing.at:
        return beside_walls(sets, thing.along)
    return _bits(sets, (thing.at,))


@lru_cache(maxsize=1 << 10)
def _bits(sets: SquareSets, squares: tuple[Square, ...]) -> int:
    return sets.of_squares(set(squares))


@lru_cache(maxsize=1 << 10)
def beside_walls(sets: SquareSets, segments: tuple[Segment, ...]) -> int:
    """The squares along them, but not those that only touch an end."""
    squares: set[Square] = set()
    for start, end in segments:
        (ax, ay), (bx, by) = dot_at(start), dot_at(end)
        dx, dy = (bx > ax) - (bx < ax), (by > ay) - (by < ay)
        squares.update(touched((ax + dx, ay + dy), (bx - dx, by - dy)))
    return sets.of_squares(squares)


def given_away(view: View, old: Knowledge, who: str) -> Knowledge:
    """Until it moves, hides or begins its next turn."""
    was = old.contacts.creatures.get(who)
    how = was.how if was and was.located else "heard"
    contact = Contact(how, view.space(who), view.get(who, Health), noisy_until=view.turn.next_round_of(who))
    return old._replace(contacts=Contacts(old.contacts.creatures | {who: contact}))


def hushed(old: Knowledge, who: str) -> Knowledge:
    was = old.contacts.creatures.get(who)
    return old._replace(contacts=Contacts(old.contacts.creatures | {who: replace(was, noisy_until=0)})) if was else old
