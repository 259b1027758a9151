"""Every shipped spell. `python -m tests.spells.book` rewrites the tables of `docs/spells.md`."""

from pathlib import Path

from game.content.definitions.library import numbers_of
from game.model.creature import Stats
from game.model.spellcasting import Casting
from game.text.power_cards import area_text
from tests.shipped import LIBRARY

SPELLS = {name: LIBRARY.spell(name, numbers_of(Stats(), Casting())) for name in sorted(LIBRARY.ids("spells"))}
PAGE = Path(__file__).parents[2] / "docs" / "spells.md"
ROUNDS = {"day": 14400, "hour": 600, "minute": 10, "round": 1}
_FIRST_HEADING = "## Cantrips"
_COSTS = {"action": "Action", "bonus": "Bonus", "reaction": "Reaction"}


def span(rounds):
    count, unit = next((rounds // size, unit) for unit, size in ROUNDS.items() if rounds % size == 0)
    return f"{count} {unit}{'s' * (count > 1)}"


def starts_at_caster(spell):
    return spell.aim == "self" or (spell.area is not None and spell.area.shape in ("cone", "line", "cube"))


def row(spell):
    reach = "Self" if starts_at_caster(spell) else "Touch" if spell.range == 5 else f"{spell.range} ft"
    gap = spell.unenforced.removesuffix(".")
    cells = (
        f"`{spell.id}`",
        span(spell.turns) if spell.turns > 1 else _COSTS[spell.cost],
        reach + (f", {area_text(spell.area)}" if spell.area else ""),
        (span(spell.rounds) if spell.rounds else "") + " (C)" * spell.concentration,
        gap[:1].upper() + gap[1:],
    )
    return f"| {' | '.join(cells)} |"


def page():
    sections = []
    for level in sorted({spell.level for spell in SPELLS.values()}):
        lines = [f"## Level {level}" if level else _FIRST_HEADING, ""]
        lines += ["| Spell | Casting | Range | Lasts | Not enforced |", "|---|---|---|---|---|"]
        sections.append("\n".join(lines + [row(spell) for spell in SPELLS.values() if spell.level == level]))
    return PAGE.read_text("utf-8").partition(_FIRST_HEADING)[0] + "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
