"""Writes the scripted portraits in assets/art/portraits.

python -m assets.scripts.make_portraits

The cleric, fighter, goblin, ogre, ranger, skeleton, wizard and wolf have no script: edit their SVG files.
"""

from pathlib import Path

from assets.scripts.portraits import (
    amorphous,
    animals,
    creatures,
    dragons,
    furred,
    heroes,
    humanoids,
    monstrous,
    scaled,
    soldiers,
    winged,
)
from assets.scripts.portraits.brush import document

FOLDER = Path(__file__).parents[1] / "art" / "portraits"


def drawings() -> dict[str, str]:
    sets = (heroes, humanoids, soldiers, monstrous, animals, furred, scaled, winged, dragons, creatures, amorphous)
    return {name: document(parts) for each in sets for name, parts in each.PORTRAITS.items()}


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, drawing in drawings().items():
        (FOLDER / f"{name}.svg").write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
