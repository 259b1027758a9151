"""How a file is read, as plain data. Reading it is the check: whatever is wrong raises `BadInput`."""

from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from game.content.catalog import spell_row
from game.content.creatures import statblocks
from game.content.creatures.homebrew import read_own
from game.content.creatures.reader import pack_creature, read_sheet
from game.content.creatures.sheet import Sheet
from game.content.file_types import kind_of_file
from game.content.io.decoding import enc_hook
from game.content.io.files import is_file, linked, slug
from game.content.maps.reader import read_map
from game.content.maps.report import map_report
from game.content.packs import MANIFEST, SECTIONS, read_pack
from game.content.rulesets import DEFAULT, library_of, read_rulebook
from game.content.scenarios import roster
from game.content.scenarios.deployment import deploy
from game.content.scenarios.lights import form_of, with_lights
from game.content.scenarios.reader import read_assembled
from game.content.scenarios.riders import read_riders
from game.content.scenarios.schema import ScenarioForm
from game.content.scenarios.stunts import stunts_of
from game.model.creature import Gear, Identity, Position, Riding, Stats
from game.model.definitions import AttackRoll, Power
from game.model.equipment import Attack
from game.model.map_objects import Gate, Lever, Stunt
from game.model.ruleset import Rulebook
from game.model.scenario import Setting
from game.model.srd_terms import FEET
from game.model.terrain import Ground
from game.model.turn import BATTLE, Turn
from game.model.view import View
from game.model.world import EsperWorld
from game.rules.combat.damage_rolls import base_damage
from game.rules.combat.weapons import ability_for, to_hit_terms, uses_both_hands
from game.rules.traits.derived_stats import current_ac, max_hp, speed_of
from game.rules.traits.modifiers import modifiers_for, terms_from

Report = dict[str, Any]
"""Its `is` says what the file turned out to be: a map, scenario, save, ruleset, pack, stat-block and so on."""


def report_on(path: Path, rules: str | None = None) -> Report:
    """`rules` is the ruleset to read it under, in place of its own or the default."""
    book = read_rulebook(rules or DEFAULT)
    library = library_of(book.ruleset)
    match kind_of_file(path):
        case "stat-block":
            monsters = statblocks.read_monsters(path, library.pack)
            return {
                "is": "stat-block",
                "creatures": [_alone(each, book) | {"notes": notes} for each, notes in monsters],
            }
        case "map":
            return _map(path, book)
        case "ruleset":
            return {"is": "ruleset", **to_builtins(read_rulebook(path).ruleset, enc_hook=enc_hook)}
        case "definitions-file":
            own = read_own(path, library)
            named = {section: [name for where, name in own if where == section] for section, _ in own}
            return {"is": "definitions-file"} | {section: ", ".join(names) for section, names in named.items()}
        case "creature":
            return sheet_report(read_sheet(path, library), book)
    return _scenario(path, rules)


def report_on_id(name: str, rules: str | None = None) -> Report | None:
    """For a pack's folder, or a creature or spell of the ruleset's pack. A file of that name comes first."""
    book = read_rulebook(rules or DEFAULT)
    library = library_of(book.ruleset)
    if is_file(Path(name, MANIFEST)):
        pack = read_pack(name)
        named = {section: ", ".join(entry.id for entry in pack.own(section)) for section in SECTIONS}
        return {"is": "pack", "name": pack.name} | {section: ids for section, ids in named.items() if ids}
    if is_file(Path(name)):
        return None
    if library.pack.creature(slug(name)):
        return sheet_report(pack_creature(slug(name), library.pack), book)
    return {"is": "spell", **spell_row(slug(name), library)} if library.find("spells", slug(name)) else None


def sheet_report(sheet: Sheet, book: Rulebook) -> Report:
    talents = {
        "features": [trait.name for trait in sheet.traits + sheet.features if not trait.quiet],
        "spells": [spell.name for spell in sheet.casting.spells],
    }
    named = {key: ", ".join(names) for key, names in talents.items() if names}
    return {"is": "stat-block", **named, "creatures": [_alone(sheet, book)]}


def _alone(sheet: Sheet, book: Rulebook) -> Report:
    """The numbers come from the rules, so they are those of a battle. As in print, `speed` is on foot."""
    who = "specimen"
    components = roster.components_of(who, sheet.identity.name, sheet, Position(0, 0), book)
    # Any trait may ask whose turn or which round it is.
    view = EsperWorld(book, Ground((".",)), {who: components, BATTLE: (Turn((who,)),)}, ())
    report, speed = _creature(view, who), speed_of(view, who)
    others = {way: feet for way in ("fly", "swim", "climb") if (feet := getattr(speed, way))}
    rationed = [
        _rationed(power, op)
        for trait in sheet.traits
        for power in trait.powers
        for op in power.do
        if isinstance(op, AttackRoll) and op.bonus is not None
    ]
    return report | {"speed": speed.walk, **others, "attacks": report["attacks"] + rationed}


def _rationed(power: Power, roll: AttackRoll) -> Report:
    """An attack that must recharge, or costs a bonus action, is held as a power."""
    distance = {"reach": power.range} if roll.melee else {"range": (roll.normal_range or power.range, power.range)}
    damage = [{"dice": str(part.dice), "type": part.type} for part in roll.damage]
    return {"id": power.id, "bonus": roll.bonus, **distance, "damage": damage}


def _map(path: Path, book: Rulebook) -> Report:
    battle_map = read_map(path)
    entrants = roster.drawn(battle_map.creatures, path, library_of(book.ruleset))
    positions = deploy(entrants, battle_map, book.ruleset)
    riders = read_riders(entrants, roster.CreatureIds(entrants))
    return {
        "is": "map",
        **_ground(with_lights(battle_map.ground, battle_map, ScenarioForm())),
        "doors": len(battle_map.doors),
        "windows": len(battle_map.windows),
        "levers": len(battle_map.levers),
        "stunts": len(stunts_of(battle_map, ScenarioForm(), path)),
        "starts": {side: len(zone) for side, zone in battle_map.starts.items()},
        "creatures": [
            _placed(who, entrant.sheet.identity, positions[who], riders.get(who)) for who, entrant in entrants.items()
        ],
        **map_report(battle_map),
    }


def _scenario(path: Path, rules: str | None) -> Report:
    scenario, form, drawn, *_ = read_assembled(path, rules)
    setting = scenario.setting
    view = EsperWorld(setting.book, setting.ground, scenario.entities, ())
    report = {"is": "scenario", **battle_report(setting, view), "steps": len(scenario.steps)}
    if drawn:
        doors = tuple(gate.along for _, gate in view.all(Gate) if gate.along)
        light = "bright" if "ambient-light" in form.ignore or form.lighting else drawn.ambient_light
        report |= map_report(replace(drawn, ground=setting.ground, doors=doors, ambient_light=light))
    if form.picture is not None:
        report["files"] = [*report.get("files", ()), str(linked(path.parent, form.picture).resolve())]
    return report


def battle_report(setting: Setting, view: View) -> Report:
    return {
        "title": setting.title,
        "rules": setting.book.ruleset.id,
        **_ground(setting.ground),
        "doors": sum(bool(gate.along) for _, gate in view.all(Gate)),
        "windows": sum(gate.kind == "window" for _, gate in view.all(Gate)),
        "levers": len(view.all(Lever)),
        "stunts": len(view.all(Stunt)),
        "creatures": [
            _placed(who, view.get(who, Identity), view.get(who, Position), view.find(who, Riding))
            | _creature(view, who)
            for who in view.turn.order
        ],
    }


def _ground(ground: Ground) -> Report:
    report = {"width": ground.width, "height": ground.height, "grid": ground.rows, "walls": len(ground.walls)}
    report |= {"heights": [[height * FEET for height in row] for row in ground.height_rows]}
    report |= {"ceiling": ground.top * FEET}
    lights = {"lighting": ground.lighting, "lights": [to_builtins(form_of(lamp)) for lamp in ground.lamps]}
    return report | {key: value for key, value in lights.items() if value}


def _placed(who: str, identity: Identity, position: Position, riding: Riding | None) -> Report:
    place = {"at": list(position.square), "elevation": position.elevation, "riding": riding and riding.mount}
    return {"id": who, "kind": identity.kind or None, "side": identity.side, **place}


def _creature(view: View, who: str) -> Report:
    stats = view.get(who, Stats)
    return {
        "name": view.name(who),
        "size": stats.size,
        "ac": current_ac(view, who),
        "max_hp": max_hp(view, who),
        "speed": speed_of(view, who).pace,
        "unenforced": view.get(who, Identity).unenforced,
        "gaps": dict(view.get(who, Identity).gaps),
        "attacks": [_attack(view, who, attack) for attack in (*view.get(who, Gear).weapons, *stats.attacks)],
    }


def _attack(view: View, who: str, attack: Attack) -> Report:
    ability, ranged = ability_for(view, who, attack), attack.reach is None
    # A stat block prints the one-handed damage first.
    both_hands = attack.bonus is None and uses_both_hands(view, who, attack, ranged)
    parts = base_damage(
        view, who, attack, ability, frozenset(["ranged" if ranged else "melee"] + ["both-hands"] * both_hands)
    )
    # Such as Archery. What hangs on a target or a moment is not the attack's own.
    styles = terms_from(modifiers_for(view, who, "attack", None, {"ranged" if ranged else "melee", *attack.tags}))
    return {
        "id": attack.id,
        "bonus": sum(term.value for term in (*to_hit_terms(view, who, attack, ability, ranged), *styles)),
        **{key: feet for key, feet in (("reach", attack.reach), ("range", attack.range)) if feet is not None},
        "damage": [{"dice": str(part.dice), "type": part.type} for part in parts],
    }


def attack_terms(attack: Report) -> list[str]:
    """The reach, range and damage of one of a creature report's attacks, in words."""
    parts = [f"reach {attack['reach']} ft"] if "reach" in attack else []
    parts += ["range {}/{} ft".format(*attack["range"])] if "range" in attack else []
    return [*parts, " + ".join(f"{part['dice']} {part['type']}" for part in attack["damage"]) or "no damage"]
