"""The party's way into a battle and out again, with all that it carries."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from game.content.scenarios.roster import HUMAN_SIDE
from game.expedition.definition import Encounter
from game.expedition.party import Parts, on_their_feet, parts_of, stabilised
from game.expedition.surprise import Surprise
from game.model.components import Entities
from game.model.creature import Budget, Cover, Gear, Health, Identity, Position, Riding, Stats
from game.model.effects import ActiveEffects, Effect, Traits
from game.model.objective import Goal
from game.model.scenario import Scenario
from game.model.spellcasting import Casting, Concentration, Zone
from game.model.transformation import TrueForm
from game.model.turn import BATTLE, Turn
from game.model.turn_state import Hidden, LongAction, Readied
from game.model.view import View
from game.rules.objectives import goal_of

_OF_THE_MOMENT = frozenset(("prone", "grappled", "surprised", "frightened", "charmed"))


def joined_battle(encounter: Encounter, camp: Entities, fresh: Entities, opening: Surprise) -> Scenario:
    """The fallen are carried along, and lie where they would have stood."""
    entities = {key: parts_of(parts) for key, parts in encounter.entities.items()}
    camp = on_their_feet(camp)
    for who, post in encounter.posts.items():
        entities[who] = _readied(parts_of(camp[who]), parts_of(fresh[who])[Gear]) | {Position: post, Budget: Budget()}
    book = encounter.setting.book
    for who, parts in entities.items():
        if who in opening.heroes or (opening.foes and Identity in parts and parts[Identity].side != HUMAN_SIDE):
            effects = [effect for effect in parts[ActiveEffects].effects if effect.trait.id != "surprised"]
            parts[ActiveEffects] = ActiveEffects((*effects, book.surprise(who)))
    battle = entities[BATTLE]
    battle[Turn] = replace(battle[Turn], made=parts_of(camp[BATTLE])[Turn].made)
    if (goal := battle.get(Goal)) and goal.creatures:
        # Nobody has to protect the dead, or see them run.
        up = tuple(who for who in goal.creatures if who not in fresh or entities[who][Health].status == "up")
        battle[Goal] = replace(goal, creatures=up, needed=min(goal.needed, len(up)))
        if not up:
            del battle[Goal]
    return Scenario(encounter.setting, {key: tuple(parts.values()) for key, parts in entities.items()})


def brought_back(field: View, after: Entities, camp: Entities) -> tuple[Entities, list[str]]:
    """The camp once the party has left the field, and what became of its members.

    Both count rounds from 1, so spells are aged by letting the battle's minutes pass in the camp."""
    before = {who: parts for who, parts in camp.items() if Identity in parts_of(parts)}
    party, lines = {}, []
    fled = any(field.get(who, Health).status == "escaped" for who in before)
    routed = (goal := goal_of(field)) is not None and goal.kind == "escape" and fled
    for who, old in before.items():
        parts, was = parts_of(after[who]), parts_of(old)
        for passing in (Hidden, LongAction, Readied, Riding):
            parts.pop(passing, None)
        if true := parts.pop(TrueForm, None):
            health = replace(true.health, status=parts[Health].status)
            own = tuple(effect for effect in parts[ActiveEffects].effects if effect.trait.id != true.effect)
            parts |= {Traits: true.traits, Gear: true.gear, Casting: true.casting, Health: health}
            parts[ActiveEffects] = ActiveEffects(own)
        parts |= {kind: was[kind] for kind in (Identity, Stats, Position, Cover)} | {Budget: Budget()}
        parts[Gear] = _gathered(parts[Gear], was[Gear])
        parts[ActiveEffects] = ActiveEffects(tuple(_lasting(field, who, parts[ActiveEffects].effects, before)))
        health, name = parts[Health], field.name(who)
        if health.status == "escaped":
            health = replace(health, status="up")
            # Leaving the field ended its effects, but not the spells that it came with.
            kept = [effect for effect in was[ActiveEffects].effects if effect.until]
            parts[ActiveEffects] = ActiveEffects((*parts[ActiveEffects].effects, *kept))
        elif routed and health.status in ("dying", "stable", "defeated") and was[Health].status == "up":
            health = replace(health, status="dead", hp=0, temp_hp=0)
            parts[ActiveEffects] = ActiveEffects(
                tuple(e for e in parts[ActiveEffects].effects if e.trait.id == "exhaustion")
            )
            lines.append(f"{name} was left behind, and is dead when the others steal back.")
        elif health.status == "dead" and was[Health].status != "dead":
            lines.append(f"{name} did not survive.")
        parts[Health] = replace(health, fell=0)
        party[who] = tuple(parts.values())
    party[BATTLE] = (replace(parts_of(camp[BATTLE])[Turn], made=field.turn.made),)
    party, tended = stabilised(party)
    return party, lines + tended


def _readied(parts: Parts, usual: Gear) -> Parts:
    """With its usual weapons in hand."""
    return parts | {Gear: replace(parts[Gear], holding=usual.holding)} if parts[Health].status == "up" else parts


def _gathered(gear: Gear, before: Gear) -> Gear:
    """Whatever was dropped is picked up."""
    own = {weapon.id: weapon for weapon in gear.weapons}
    weapons = tuple(own.get(weapon.id, weapon) for weapon in before.weapons)
    return replace(gear, weapons=weapons, holding=before.holding)


def _lasting(field: View, who: str, effects: Sequence[Effect], party: Collection[str]) -> Iterator[Effect]:
    """Not what the place or a foe's presence kept up, nor what a few more tries would shake off."""
    upheld = {zone.origin for _, zone in field.all(Zone)}
    upheld |= {held.origin for caster, held in field.all(Concentration) if caster not in party}
    for effect in effects:
        fleeting = effect.trait.id in _OF_THE_MOMENT or effect.escape or effect.repeat_save
        # Whoever was left hanging in the air is helped down.
        if fleeting or "floats" in effect.trait.flags or (effect.origin and effect.origin in upheld):
            continue
        ours = effect.source in party or effect.source is None
        if ours or not any(trait.ends_when for trait in effect.traits):
            until = effect.until and (effect.until if effect.until.of in party else replace(effect.until, of=who))
            about = effect.about if effect.about in party else None
            yield replace(effect, source=effect.source if ours else None, until=until, about=about)
