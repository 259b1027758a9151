"""A creature's keys, laid over its kind: a pack's hero or monster, a file, or the plain creature."""

from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from game.content.creatures import srd, statblocks
from game.content.creatures.classes import find_class, read_class
from game.content.creatures.compiler import compile_build, fixed_ac
from game.content.creatures.homebrew import read_definitions
from game.content.creatures.schema import CreatureForm, given
from game.content.creatures.sheet import PLAIN, Sheet
from game.content.definitions.library import Entry, Library, Pack
from game.content.io.decoding import convert
from game.content.io.files import linked, names_a_file, read_table, slug
from game.model.build import HIGHEST_LEVEL, Build, Choices
from game.model.errors import BadInput, unknown, within

_LONGEST_CHAIN = 32
_STATE = ("control", "hp", "conditions", "exhaustion", "surprised", "cover", "inspiration", "hit_dice")


def sheet_from(form: CreatureForm, folder: Path, library: Library, heirs: tuple[Path, ...] = ()) -> Sheet:
    library = read_definitions(form.definitions, folder, library)
    with within("kind"):
        kind = PLAIN if form.kind is None else find_kind(form.kind, folder, library, heirs)
    library, base = Library(library.pack, kind.definitions | library.own), kind.base or kind
    identity = replace(base.identity, **given(form, "name", "side", "portrait", "ai", "lurks"))
    base = replace(base, identity=identity, **given(form, *_STATE))
    sheet = compile_build(_build_of(form, kind, library), library, base)
    if form.hp is None or form.hp <= sheet.stats.max_hp:
        return sheet
    if form.max_hp is not None:
        raise BadInput(f"{form.hp} is more than its max_hp of {form.max_hp}", "hp")
    return compile_build(replace(sheet.build, least_max_hp=form.hp), library, base)


def find_kind(kind: str, folder: Path, library: Library, heirs: tuple[Path, ...] = ()) -> Sheet:
    if entry := library.pack.creature(slug(kind)):
        # A pack's creature may be of the kind that it replaces.
        while entry.path in heirs and entry.pack.extends and (older := entry.pack.extends.creature(slug(kind))):
            entry = older
        return _of_entry(entry, library, heirs) if heirs or library.own else pack_creature(entry.id, library.pack)
    if names_a_file(folder, kind):
        return _in_file(*statblocks.file_and_name(linked(folder, kind)), library, heirs)
    raise unknown("hero or monster", slug(kind), [*library.ids("heroes"), *library.ids("monsters")])


@lru_cache(maxsize=2048)
def pack_creature(kind: str, pack: Pack) -> Sheet:
    """A hero or monster that the pack has, with nobody's own definitions."""
    entry = pack.creature(kind)
    assert entry
    return _of_entry(entry, Library(pack), ())


def read_sheet(path: Path, library: Library, heirs: tuple[Path, ...] = ()) -> Sheet:
    """A file of creature keys, such as a hero's."""
    table = read_table(path)
    with within(path):
        if path.resolve() in heirs:
            raise BadInput("is its own kind, directly or through other files")
        if len(heirs) == _LONGEST_CHAIN:
            raise BadInput(f"is past the limit of {_LONGEST_CHAIN} files that are one another's kind")
        form = convert(table, CreatureForm)
        if form.at is not None:
            raise BadInput("belongs in the scenario, not in a creature's own file", "at")
        return _of_kind(slug(path.stem), sheet_from(form, path.parent, library, (*heirs, path.resolve())))


def _of_entry(entry: Entry, library: Library, heirs: tuple[Path, ...]) -> Sheet:
    if entry.printed:
        return srd.monster(entry.id, library.pack)
    return _of_kind(entry.id, _in_file(entry.path, "", library, heirs))


def _in_file(path: Path, name: str, library: Library, heirs: tuple[Path, ...]) -> Sheet:
    if statblocks.is_stat_block(path):
        return statblocks.monster_in(path, name, library.pack)
    return read_sheet(path, library, heirs)


def _of_kind(kind: str, sheet: Sheet) -> Sheet:
    identity = replace(sheet.identity, kind=kind, name=sheet.identity.name or kind.replace("-", " ").title())
    return replace(sheet, identity=identity, base=sheet.base and _of_kind(kind, sheet.base))


def _build_of(form: CreatureForm, kind: Sheet, library: Library) -> Build:
    """The kind's build, with the form's keys in place of its own and of what it would have gained by level."""
    build = _with_classes(form, kind, library)
    lists = dict.fromkeys(given(form, "features", "spells"), ())
    levels = build.levels and {
        level: replace(gain, abilities={k: v for k, v in gain.abilities.items() if k not in form.abilities}, **lists)
        for level, gain in build.levels.items()
    }
    if form.weapons is not None and build.long:
        carried = set(map(srd.weapon_id, form.weapons))
        build = replace(build, long=tuple(name for name in build.long if srd.weapon_id(name) in carried))
    if form.expertise is not None and build.expertise:
        build = replace(build, skills=tuple(kind.stats.skills))
    regrown = build.classes and build.max_hp is None and kind.stats.challenge is None
    inherited = {
        "role": build.role or None,
        "levels": levels,
        "ac": None if build.ac is None else fixed_ac(kind, form),
        "least_max_hp": 0 if form.max_hp or regrown else build.least_max_hp,
    }
    merged = {"abilities": build.abilities | form.abilities, "ranks": build.ranks | form.ranks}
    return replace(build, **inherited | given(form, *Choices.__struct_fields__) | merged)


def _with_classes(form: CreatureForm, kind: Sheet, library: Library) -> Build:
    if form.class_ is not None and form.classes:
        raise BadInput("cannot be given beside 'class'; keep one", "classes")
    if not (levels := form.classes if form.class_ is None else {form.class_: 1}):
        return kind.build
    with within("classes" if form.classes else "class"):
        casts = [read_class(find_class(name, library)).casting for name in levels]
        if (total := sum(levels.values())) > HIGHEST_LEVEL:
            raise BadInput(f"has {total} levels; the limit is {HIGHEST_LEVEL}")
    return replace(
        kind.build,
        **dict.fromkeys(("hero", "hit_die", "saves", "trained_weapons")),
        classes=tuple(name for name, count in levels.items() for _ in range(count)),
        level=total if form.classes else kind.build.level,
        # A cleric who is made a fighter still casts its cantrips with Wisdom.
        casting=None if any(casts) else kind.casting.ability if kind.build.classes else kind.build.casting,
    )
