"""What the DM can have in hand."""

from typing import Literal, NamedTuple

from game.content.scenarios.skirmish_maps import FOES, PARTY
from game.model.srd_terms import title
from game.model.terrain import Terrain

Shaping = Literal["raise", "lower", "set"]


class Recruit(NamedTuple):
    label: str
    side: str
    kind: str | None = None
    name: str | None = None
    """In place of its kind's own, so that a hero is called what the rail called it."""


class Tool(NamedTuple):
    use: Literal[
        "arrange",
        "play",
        "add",
        "paint",
        "height",
        "wall",
        "door",
        "window",
        "lever",
        "link",
        "swing",
        "light",
        "erase",
    ]
    label: str
    how: str
    terrain: Terrain = Terrain.FLOOR
    recruit: Recruit | None = None


def recruiting(recruit: Recruit) -> Tool:
    return Tool("add", recruit.label, "Put it on a square. Esc puts it back.", recruit=recruit)


ARRANGE = Tool("arrange", "Arrange", "Drag a creature, or select it and point at a square or a foe.")
PLAY = Tool("play", "Play", "Play every creature for real, with dice, prompts and the log.")
RECRUITS = (
    Recruit("Archer", PARTY, "wren", "Archer"),
    Recruit("Fighter", PARTY, "brannoc", "Fighter"),
    Recruit("Wizard", PARTY, "oswin", "Wizard"),
    Recruit("Blank", PARTY),
    Recruit("Orc", FOES, "orc"),
    Recruit("Goblin", FOES, "goblin"),
    Recruit("Wolf", FOES, "wolf"),
    Recruit("Ogre", FOES, "ogre"),
)
_TERRAINS = {
    Terrain.FLOOR: "Open ground.",
    Terrain.WALL: "Total cover, and no entry.",
    Terrain.LOW_WALL: "Half cover. It can be climbed.",
    Terrain.ARROW_SLIT: "Three-quarters cover, and no entry.",
    Terrain.PORTCULLIS: "Three-quarters cover. No entry until raised.",
    Terrain.DIFFICULT: "It costs extra movement.",
    Terrain.WATER: "It must be swum.",
    Terrain.CLIMB: "It must be climbed.",
    Terrain.STAIRS: "A step of 5 ft up or down, onto or off them, is not a climb.",
    Terrain.PIT: "Whoever enters falls in.",
    Terrain.TRAPDOOR: "Floor until it is opened, and then a pit.",
    Terrain.FOG: "It blocks sight.",
    Terrain.DARKNESS: "Only darkvision sees into it.",
    Terrain.DIM: "Dim light.",
    Terrain.DOOR: "A closed door that fills its square.",
}
LAMPS = {"candle": (5, 5), "torch": (20, 20), "lamp": (15, 30)}
"""Feet of bright light, and of dim light beyond."""
HEIGHT = Tool("height", "Height", "Drag to raise, lower or set the ground, as chosen below.")
BRUSHES = (
    *(Tool("paint", title(each.id), f"{does} Drag to paint.", each) for each, does in _TERRAINS.items()),
    HEIGHT,
    Tool("wall", "Thin wall", "Drag from one grid point to another, or click each."),
    Tool("door", "Thin door", "Drag from one grid point to another, or click each."),
    Tool("window", "Window or door", "Click a window to make it an open door, or a thin door to make it a window."),
    Tool("lever", "Lever", "Click a square, or drag from it to what the lever opens."),
    Tool("link", "Link", "Click a lever, then what it opens. The same again unlinks them."),
    Tool("swing", "Open or close", "Click a door, window, portcullis or trapdoor."),
    Tool("light", "Light", "Click a square or a creature to give it a light, or to take its light away."),
    Tool("erase", "Eraser", "Click a creature, or drag over thin walls, levers, lights and terrain."),
)
