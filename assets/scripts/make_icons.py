"""Writes assets/art/icons.

python -m assets.scripts.make_icons
"""

from pathlib import Path

from assets.scripts.icons import actions, conditions, damage, height, magic, signs, travel, weapons
from assets.scripts.icons.pen import document

FOLDER = Path(__file__).parents[1] / "art" / "icons"


def drawings() -> dict[str, str]:
    sets = (weapons, actions, signs, conditions, damage, magic, travel, height)
    return {name: document(body) for icons in sets for name, body in icons.ICONS.items()}


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, drawing in drawings().items():
        (FOLDER / f"{name}.svg").write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
