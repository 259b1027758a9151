"""The oddities of spells."""

from msgspec.structs import replace

from game.geometry.squares import squares_of
from game.model.creature import Health
from game.model.definitions import Area, Power, Save
from game.model.effects import Conditions, Effect
from game.model.magic import Casting, Zone
from game.model.view import View
from game.rules.areas import spread_of
from game.rules.checks import check_test, dc_term
from game.rules.defence import resistance
from game.rules.use import Use, zone_of
from game.systems import effects
from game.systems.d20 import check, saving_throw
from game.systems.damage import heal
from game.systems.oddities.occasion import Occasion, Oddity
from game.systems.signals import Flow, Sequel

_UNDOING_DC = 10


def _undoes(now: Occasion, level: int) -> bool:
    """A spell above the slot's level takes a check."""
    world, who = now.stage.world, now.use.by
    test = check_test(world, who, world.get(who, Casting).ability, dc_term(_UNDOING_DC + level))
    return now.use.level >= level or check(now.stage, test).success


def _counter(now: Occasion) -> None:
    """The trigger's amount is the level of the spell being cast."""
    if now.trigger:
        now.trigger.cancelled = _undoes(now, now.trigger.amount)


def _dispel(now: Occasion) -> None:
    stage, world = now.stage, now.stage.world
    for who in now.targets:
        spells = [effect for effect in world.get(who, Conditions).effects if _is_spell_on(world, who, effect)]
        zones = [(key, zone) for key, zone in world.all(Zone) if zone.follows and zone.owner == who]
        if not spells and not zones:
            here = set(squares_of(world.space(who)))
            zones = [(key, z) for key, z in world.all(Zone) if z.power.school and not here.isdisjoint(z.squares)]
        if not spells and not zones:
            stage.note(who, "spells", "is under no spell.")
        effects.end(stage, who, [effect for effect in spells if _undoes(now, effect.level)].__contains__)
        for key, zone in zones:
            if _undoes(now, zone.level):
                _end_zone_spell(now, key, zone)


def _is_spell_on(view: View, who: str, effect: Effect) -> bool:
    """A caster's hold on its own Moonbeam is not one."""
    if not effect.magical or effect.source is None or (effect.source == who and zone_of(view, effect.origin)):
        return False
    return effect.level > 0 or any(spell.id == effect.trait.id for spell in view.get(effect.source, Casting).spells)


def _end_zone_spell(now: Occasion, key: str, zone: Zone) -> None:
    effects.end_zone(now.stage, key, zone)
    for who in list(now.stage.world.bodies):
        effects.end(now.stage, who, lambda effect: effect.origin == zone.origin)


def _supersede(now: Occasion) -> None:
    """Ends the caster's earlier castings of this spell."""
    stage, same = now.stage, (now.use.by, now.use.power.id)
    for key, zone in stage.world.all(Zone):
        if (zone.owner, zone.power.id) == same:
            effects.end_zone(stage, key, zone)
    for who in list(stage.world.bodies):
        effects.end(stage, who, lambda effect: (effect.source, effect.trait.id) == same)


def _disperse(now: Occasion) -> None:
    """Blows away the fog that the area touches. Sleet is not fog, though it hides as much."""
    blown = now.use.spread.squares if now.use.spread else frozenset()
    for key, zone in now.stage.world.all(Zone):
        if zone.rules.terrain == ("fog",) and not blown.isdisjoint(zone.squares):
            _end_zone_spell(now, key, zone)


def _move_zone(now: Occasion) -> None:
    """Without an area, it covers its square and `amount` feet around."""
    world, use = now.stage.world, now.use
    if use.point and (found := zone_of(world, use.origin)):
        spread = use.spread or spread_of(world, (*use.point, 1), Area("aura", now.op.amount), None)
        world.change(found[0], Zone, squares=tuple(sorted(spread.squares)), point=use.point)


def _move_mark(now: Occasion) -> None:
    if now.use.effect:
        effects.apply(now.stage, now.use.by, replace(now.use.effect, about=now.targets[0]))


def _weakest_first(now: Occasion) -> Flow[None]:
    """The roll is a pool of hit points, and `do` befalls those whom it covers."""
    pool = now.rolled()
    now.stage.note(now.use.by, now.use.power.id, f"can affect {pool} hit points of creatures.")
    hit_points = {who: now.stage.world.get(who, Health).hp for who in now.targets}
    for who in sorted(hit_points, key=hit_points.__getitem__):
        if hit_points[who] <= pool:
            pool -= hit_points[who]
            yield Sequel(now.use, now.op.do, (who,))


def _ward(now: Occasion) -> Flow[None]:
    """The one who saves is the attacker, whom the warded creature need not be able to target."""
    trigger = now.trigger
    if trigger and trigger.other:
        world, use = now.stage.world, now.use
        caster = use._replace(by=use.effect.source) if use.effect and use.effect.source else use
        roll = resistance(world, caster, Save("wis"), trigger.other)
        if roll.by_caster and roll.test:
            trigger.cancelled = check(now.stage, roll.test).success
        else:
            trigger.cancelled = bool((yield from saving_throw(now.stage, trigger.other, roll.test, use.by)))


def _outlast(now: Occasion) -> Flow[None]:
    """What `do` leaves is no part of the spell: it stays when that ends, and cannot be dispelled."""
    power = now.use.power
    yield Sequel(Use(now.use.by, Power(power.id, power.name)), now.op.do, now.targets)


def _siphon(now: Occasion) -> None:
    if now.use.amount and now.use.by in now.stage.world.bodies:
        heal(now.stage, now.use.by, now.use.amount // 2)


ODDITIES: dict[str, Oddity] = {
    "counter": _counter,
    "dispel": _dispel,
    "supersede": _supersede,
    "disperse": _disperse,
    "move-zone": _move_zone,
    "move-mark": _move_mark,
    "weakest-first": _weakest_first,
    "ward": _ward,
    "outlast": _outlast,
    "siphon": _siphon,
}
