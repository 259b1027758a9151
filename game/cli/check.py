"""`fivefoot check`: how a file is read, or what is wrong with it."""

import json
from collections.abc import Iterator

from game.battle.load import open_battle
from game.battle.saves import is_save
from game.cli import expeditions
from game.cli.terminal import print_table, printable
from game.content.catalog import locate
from game.content.check_report import Report, attack_terms, battle_report, report_on, report_on_id
from game.content.creatures import statblocks
from game.content.definitions.unenforced import gap_lines
from game.content.scenarios.reader import scenario_table
from game.model.english import counted

_SHOWN_APART = (
    "is",
    "grid",
    "heights",
    "ceiling",
    "creatures",
    "windows",
    "ambient_light",
    "lights",
    "files",
    "layers",
    "warnings",
)
_LABELS = {"walls": "thin wall segments", "doors": "thin doors", "starts": "start zones"}
_LONG = ("attacks", "unenforced", "gaps", "notes", "fly", "swim", "climb")
_WINDOWS = "if one is meant as an open door, flip it in the lab"


def check(name: str, as_json: bool, rules: str | None = None) -> None:
    """`name` is a file, or the id of something shipped or of a monster. Raises `BadInput`."""
    if shipped := report_on_id(name, rules):
        report = shipped
    elif expeditions.names_expedition(name):
        report = expeditions.report_on_expedition(name, rules)
    else:
        path = locate(name)
        saved = not statblocks.is_stat_block(path) and is_save(scenario_table(path))
        report = _save_report(name, rules) if saved else report_on(path, rules)
    if as_json:
        print(json.dumps(report))
        return
    if "places" in report:
        expeditions.print_report(name, report)
        return
    print(printable(f"{name} is a valid {report['is'].replace('-', ' ')}."))
    for key, value in report.items():
        if key not in _SHOWN_APART and value != {}:
            print(printable(f"  {_LABELS.get(key, key)}: {_worded(value)}"))
            if key == "doors" and report["windows"]:
                print(f"    of which windows: {report['windows']} ({_WINDOWS})")
    for line in _map_lines(report):
        print(printable(f"  {line}"))
    if "grid" in report:
        print("", *report["grid"], sep="\n")
        for line in _height_lines(report["heights"]):
            print(line)
    if creatures := report.get("creatures"):
        print()
        left_out = (*_LONG, *(key for key in ("elevation", "riding") if not any(c.get(key) for c in creatures)))
        print_table([{key: "-" if v is None else v for key, v in c.items() if key not in left_out} for c in creatures])
        for creature in creatures:
            _print_details(creature)


def _save_report(name: str, rules: str | None) -> Report:
    battle, _, notices = open_battle(name, rules)
    turn = battle.view.turn
    report = {"is": "save", **battle_report(battle.setting, battle.view), "round": turn.round, "turn": turn.active}
    return report | ({"notice": " ".join(notices)} if notices else {})


def _worded(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{side} ({squares} squares)" for side, squares in value.items())
    return str(value).lower() if isinstance(value, bool) else str(value)


def _height_lines(rows: list[list[int]]) -> Iterator[str]:
    if any(map(any, rows)):
        wide = max(len(str(feet)) for row in rows for feet in row)
        yield from ("", "Heights in feet:", *(" ".join(f"{feet:>{wide}}" for feet in row) for row in rows))


def _map_lines(report: Report) -> Iterator[str]:
    if rows := report.get("heights"):
        low, high = min(map(min, rows)), max(map(max, rows))
        ground = f"level, at {low} ft" if low == high else f"from {low} to {high} ft"
        yield f"ground: {ground}, with the ceiling at {report['ceiling']} ft"
    if (light := report.get("ambient_light", "bright")) != "bright":
        yield f'ambient light: {light}, except in the pools of its lights (ignore = ["ambient-light"] lights it all)'
    for lamp in report.get("lights", ()):
        height = f", at a height of {lamp['elevation']} ft" if "elevation" in lamp else ""
        yield f"light at {list(lamp['at'])}{height}: bright for {lamp['bright']} ft, and dim for {lamp['dim']} more"
    yield from (f"reads: {file}" for file in report.get("files", ()))
    yield from (f"layer {layer['name']!r}: {_became(layer)}" for layer in report.get("layers", ()))
    yield from (f"warning: {warning}" for warning in report.get("warnings", ()))


def _became(layer: Report) -> str:
    rule = [f"{layer['terrain']}, by {layer['because']}"] if layer["terrain"] else []
    squares = ", ".join(f"{name} on {counted(count, 'square')}" for name, count in layer["squares"].items())
    objects = ", ".join(counted(count, f"{kind} object") for kind, count in layer["objects"].items())
    if list(layer["squares"]) == [layer["terrain"]]:
        rule, squares = [], f"{squares}, by {layer['because']}"
    heights = ", ".join(f"{feet} ft on {counted(n, 'square')}" for feet, n in layer.get("elevations", {}).items())
    return "; ".join(filter(None, [*rule, squares, heights, objects])) or "no terrain"


def _print_details(creature: Report) -> None:
    lines = [_attack_line(attack) for attack in creature.get("attacks", ())]
    if ways := [f"{way} {creature[way]} ft" for way in ("fly", "swim", "climb") if way in creature]:
        lines.append(f"Other speeds: {', '.join(ways)}")
    lines += [f"Note, {note}" for note in creature.get("notes", ())]
    if unenforced := creature.get("unenforced"):
        lines.append(f"Not applied in full: {', '.join(unenforced)}")
        lines += [f"  {line}" for line in gap_lines(creature.get("gaps", {}).items())]
    if lines:
        print("", printable(creature["name"]), *(printable(f"  {line}") for line in lines), sep="\n")


def _attack_line(attack: Report) -> str:
    return f"{attack['id']}: {attack['bonus']:+} to hit, {', '.join(attack_terms(attack))}"
