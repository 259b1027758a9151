"""Dispel Magic, and the pool of hit points that Sleep rolls."""

from collections.abc import Sequence
from itertools import accumulate

from game.model.creature import Health
from game.model.definitions import Special
from game.model.dice import Dice
from game.model.effects import ActiveEffects
from game.model.notices import Prevented
from game.model.spellcasting import Casting, Zone
from game.model.view import View
from game.rules.combat.target_odds import odds_of
from game.rules.creature.conditions import subject_of
from game.rules.d20.checks import check_test, dc_term
from game.rules.grid.area_of_effect import AT_A_POINT
from game.rules.operations.outcomes import (
    DiceRoll,
    EndZone,
    LoseEffect,
    Outcomes,
    Result,
    Rolls,
    RunOperations,
    Targets,
    report,
)
from game.rules.powers.activation import Activation, zone_of

_UNDOING_DC = 10


def dispel(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    """Each spell takes one check, however many effects it has."""
    for who in targets:
        spells = _spells_on(view, who)
        zones = [(key, zone) for key, zone in view.all(Zone) if zone.owner == who and _is_on_its_owner(zone)]
        if not spells and not zones:
            zones = [(key, z) for key, z in view.all(Zone) if _is_spell(z) and z.catches(view.space(who))]
        if not spells and not zones:
            yield report(Prevented(who, "effect", use.power.name))
        for (*_, level), endings in spells.items():
            yield from _undoing(view, use, who, level, endings)
        for key, zone in zones:
            yield from _undoing(view, use, who, zone.level, [EndZone(zone.owner, key)])


def weakest_first(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    """The roll is a pool of hit points, and `do` befalls those whom it covers."""
    ranked = sorted(targets, key=lambda who: view.get(who, Health).hp)
    needed = tuple(accumulate(view.get(who, Health).hp for who in ranked))

    def then(pool: int) -> Outcomes:
        covered = (who for who, least in zip(ranked, needed, strict=True) if least <= pool)
        return (RunOperations(use._replace(opposed=True), op.do, (who,)) for who in covered)

    dice = use.scaled(op.dice or Dice(), op.upcast).more(plus=op.amount)
    yield DiceRoll(use.by, f"{use.power.name}’s hit points", dice, then, needed)


def _undoing(view: View, use: Activation, who: str, level: int, endings: Sequence[Result]) -> Outcomes:
    """A spell above the slot's level takes a check."""
    if use.level >= level:
        yield from endings
        return
    test = check_test(view, use.by, view.get(use.by, Casting).ability, dc_term(_UNDOING_DC + level))
    yield Rolls((who,), lambda _: odds_of(who, test), lambda margins: iter(endings if margins[who] else ()))


def _spells_on(view: View, who: str) -> dict[tuple[str, str | None, int], list[LoseEffect]]:
    """By spell, caster and level. A caster's hold on its Moonbeam is on nobody."""
    found: dict[tuple[str, str | None, int], list[LoseEffect]] = {}
    for bearer, active in view.all(ActiveEffects):
        for effect in active.effects:
            steers = effect.source == who and zone_of(view, effect.origin)
            if effect.spell and subject_of(bearer, effect) == who and not steers:
                ending = LoseEffect(bearer, effect.trait, (effect,))
                found.setdefault((effect.spell, effect.source, effect.level), []).append(ending)
    return found


def _is_on_its_owner(zone: Zone) -> bool:
    return _is_spell(zone) and zone.power.area is not None and zone.power.area.shape not in AT_A_POINT


def _is_spell(zone: Zone) -> bool:
    """The ice that an instantaneous spell leaves is only ice."""
    power = zone.power
    return power.school is not None and bool(power.concentration or power.rounds or not zone.rules.until)
