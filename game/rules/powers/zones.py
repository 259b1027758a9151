"""Lasting spell areas, and whom they act on."""

from collections.abc import Collection

from game.geometry.squares import Space
from game.model.creature import Position
from game.model.effects import ActiveEffects, Effect
from game.model.spellcasting import Zone
from game.model.view import View
from game.rules.action_economy import this_turn
from game.rules.creature.riding import mount_of, rider_of
from game.rules.grid.area_of_effect import area_of
from game.rules.powers.activation import zone_use
from game.rules.powers.known import leaves_out
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation

ZONE = "@zone-"


def left_by(view: View, origin: str) -> tuple[dict[str, list[Effect]], dict[str, Zone]]:
    """All that ends with one casting: its effects, by who bears them, and its zones."""
    effects = {who: [e for e in view.get(who, ActiveEffects).effects if e.origin == origin] for who in view.bodies}
    zones = {key: zone for key, zone in view.all(Zone) if zone.origin == origin}
    return {who: own for who, own in effects.items() if own}, zones


def acts_on(view: View, zone: Zone, who: str) -> bool:
    if leaves_out(view, zone.power, zone.owner, who):
        return False
    return matches(zone.power.target_when, Situation(view, zone.owner, who))


def around_its_owner(view: View, aura: Zone) -> Zone:
    assert aura.power.area
    area = area_of(view, view.space(aura.owner), aura.power.area, None, zone_use(aura).steps)
    return aura.filling(area.columns)


def moved_to(view: View, who: str, space: Space) -> View:
    """The world with a creature somewhere else, and its rider or mount and their auras with it."""
    there, partner = view.with_components(who, Position.of(space)), rider_of(view, who) or mount_of(view, who)
    if partner:
        there = there.with_components(partner, Position.of(space))
    auras = [(key, zone) for key, zone in view.all(Zone) if zone.owner in (who, partner) and zone.follows]
    for key, aura in auras:
        there = there.with_components(key, around_its_owner(there, aura))
    if any(aura.rules.terrain for _, aura in auras):
        there.layout = there.laid_out(view.layout.ground)
    return there


def zones_at(view: View, who: str, space: Space) -> list[tuple[str, Zone]]:
    """Those that would act on it there. Where castings of one spell overlap, only the strongest does."""
    found: dict[str, tuple[str, Zone]] = {}
    for key, zone in view.all(Zone):
        if zone.catches(space) and acts_on(view, zone, who):
            spell = _spell_of(key, zone)
            _, rival = found.setdefault(spell, (key, zone))
            if (rival.level, rival.dc) < (zone.level, zone.dc):
                found[spell] = key, zone
    return list(found.values())


def zone_changes(view: View, who: str) -> tuple[list[Effect], list[Effect]]:
    """The effects of the zones that it has left, and of those that it has come into."""
    effects = view.get(who, ActiveEffects).effects
    inside = {key: (zone, zone.rules.inside) for key, zone in zones_at(view, who, view.space(who)) if zone.rules.inside}
    gained = [
        Effect(view.book.with_implied(trait), zone.owner, None, key, zone.level, dc=zone.dc)
        for key, (zone, trait) in inside.items()
        if all(effect.origin != key for effect in effects)
    ]
    return [effect for effect in effects if effect.origin.startswith(ZONE) and effect.origin not in inside], gained


def met_by_step(
    view: View, who: str, start: Space, end: Space, marks: Collection[str], travelled: bool = True
) -> dict[str, tuple[str, Zone]]:
    """The zones whose operations this step sets off, by their marks for `Budget.once`: entering counts once a turn.

    A teleport enters a zone, but has not `travelled` through it."""
    left = {_spell_of(key, zone) for key, zone in zones_at(view, who, start)}

    def sets_off(key: str, zone: Zone) -> bool:
        at, enters = zone.rules.at, _spell_of(key, zone) not in left
        first = this_turn(view, key) not in marks
        return ("step" in at and travelled) or (enters and ("each-entry" in at or ("enter" in at and first)))

    return {this_turn(view, key): (key, zone) for key, zone in zones_at(view, who, end) if sets_off(key, zone)}


def _spell_of(key: str, zone: Zone) -> str:
    return f"{zone.power.id}/{zone.rules.beyond}" if zone.power.school else key
