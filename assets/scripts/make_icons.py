"""Writes assets/art/icons.

python -m assets.scripts.make_icons
"""

from pathlib import Path

from assets.scripts.icons import actions, conditions, damage, magic, signs, travel, weapons
from assets.scripts.icons.pen import document

FOLDER = Path(__file__).parents[1] / "art" / "icons"


def drawings() -> dict[str, str]:
    sets = (weapons.ICONS, actions.ICONS, signs.ICONS, conditions.ICONS, damage.ICONS, magic.ICONS, travel.ICONS)
    return {name: document(body) for icons in sets for name, body in icons.items()}


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, drawing in drawings().items():
        (FOLDER / f"{name}.svg").write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
