"""The colours. Terrain stays muted, so that strong colour always means a creature or a rule."""

Colour = tuple[int, int, int]

INK: Colour = (23, 18, 26)
WHITE: Colour = (255, 255, 255)
PANEL: Colour = (38, 38, 51)
PANEL_DARK: Colour = (20, 20, 28)
RAISED: Colour = (47, 47, 63)
EDGE: Colour = (76, 74, 94)
GOLD: Colour = (201, 164, 92)
GOLD_DARK: Colour = (134, 108, 62)

TEXT: Colour = (244, 236, 216)
SECONDARY: Colour = (176, 170, 176)
DISABLED: Colour = (122, 118, 132)

ALLY: Colour = (86, 180, 245)
ALLY_DARK: Colour = (18, 52, 86)
ENEMY: Colour = (255, 143, 46)
ENEMY_DARK: Colour = (44, 24, 14)
SELECTION: Colour = (255, 226, 122)
SELECTION_DARK: Colour = (76, 64, 34)
GREEN: Colour = (184, 226, 104)
VIOLET: Colour = (206, 178, 255)
RED: Colour = (255, 122, 112)

ELEMENTS: dict[str, Colour] = {
    "acid": (196, 232, 70),
    "cold": (160, 226, 255),
    "fire": (255, 132, 56),
    "force": (214, 160, 255),
    "lightning": (140, 196, 255),
    "necrotic": (150, 208, 170),
    "poison": (132, 210, 96),
    "psychic": (255, 146, 212),
    "radiant": (255, 232, 150),
    "thunder": (180, 186, 255),
}

_CONDITIONS = {
    **dict.fromkeys(("poisoned",), GREEN),
    **dict.fromkeys(("charmed", "concentration", "frightened", "invisible"), VIOLET),
    **dict.fromkeys(("grappled", "restrained", "squeezing"), ENEMY),
    **dict.fromkeys(("incapacitated", "paralyzed", "stunned", "surprised", "inspiration"), SELECTION),
    **dict.fromkeys(("rage", "unconscious", "wound"), RED),
    **dict.fromkeys(("disengage", "dodge", "help", "hide", "ready", "shield"), ALLY),
}


def side(ally: bool) -> Colour:
    return ALLY if ally else ENEMY


def condition(name: str) -> Colour:
    """Kindred conditions share a colour; the icon tells them apart."""
    return _CONDITIONS.get(name, TEXT)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
