"""Beasts that look nothing like the bear that stands for the rest."""

from assets.scripts.portraits.brush import BONE, INK, MOUTH, darker, glare, glow, half, lines, oval, shape, stroke

_LEGS = "M36 44 L24 20 L16 22 M32 50 L14 38 L5 50 M32 58 L13 58 L8 74 M36 66 L22 76 L24 92"


def _hound(fur: str, muzzle: str, eye: str, ears: str) -> list[str]:
    return [
        half("M50 22 L24 30 L10 50 L16 52 L5 68 L14 69 L6 88 L16 86 L14 104 H50", darker(fur, 0.7)),
        half(ears, fur),
        half("M50 19 L33 24 L23 42 L17 60 L26 60 L25 70 L34 70 L40 88 L50 93", fur),
        half("M50 20 L44 24 L50 44", darker(fur, 0.6), 0),
        glare(36, 43, eye),
        half("M50 66 L34 62 Q36 87 50 88", MOUTH, 1.3),
        glow("M35 64 L38 80 L43 68Z M42 84 L45 76 L48 87Z", BONE, 1),
        half("M50 46 L44 49 L35 62 Q38 71 50 69", muzzle, 1.3),
        half("M50 55 Q42 54 43 59 L50 65", INK, 0),
    ]


PORTRAITS = {
    "dire-wolf": [
        *_hound("#c4ccd8", "#f4f4f0", "#70d8ff", "M41 25 L21 3 Q15 24 26 40Z"),
        stroke("M60 29 L68 55 M66 28 L72 48", 1.6, "#a04040"),
    ],
    "worg": _hound("#74707c", "#9c8478", "#ff5040", "M41 25 L16 4 L17 20 L21 23 L18 27 L26 42Z"),
    "rat": [
        half("M50 60 H28 Q12 76 12 104 H50", "#6c6058"),
        half(oval(24, 27, 14), "#948478"),
        half(oval(25, 28, 8.5), "#e0a0a0", 0),
        half("M50 24 Q28 26 25 52 Q30 66 44 78 H50", "#a89888"),
        glare(38, 48, "#ff5040", pupil=False),
        half("M50 76 H45 L46 89 H50", "#f4e098", 1.2),
        shape(oval(50, 73, 5.5, 4), "#e88c94", 1.3),
        lines("M40 68 L17 63 M41 72 L18 75", 1, BONE),
    ],
    "snake": [
        half("M50 62 H36 Q40 84 30 104 H50", "#d8cc80"),
        half("M50 14 Q14 16 14 46 Q18 68 40 84 L44 60 H50", "#4c8c50"),
        half("M50 18 Q30 19 28 40 L38 68 Q43 76 50 76", "#78c060"),
        half("M50 50 L35 48 L41 68 L50 72", MOUTH, 1.3),
        glow("M37 49 L41 65 L44 51Z", BONE, 1),
        glare(38, 34, "#ffe24a"),
        glow(oval(47, 45, 1.1), INK, 0),
        lines("M50 64 V84 L45 92", 2.2, "#f05868"),
    ],
    "spider": [
        lines(_LEGS, 7),
        lines(_LEGS, 3.8, "#9888a8"),
        half("M50 10 Q30 11 31 36 L40 48 H50", "#645874"),
        half("M50 16 L44 17 L49 24 L44 31 H50", "#f04848", 0),
        glow("M39 70 Q36 84 46 90 Q43 80 47 72Z", BONE),
        half("M50 36 Q29 37 29 56 Q31 74 44 76 L50 70", "#8c7c9c"),
        glow(oval(43.5, 56, 4.6) + oval(35, 51, 2.6) + oval(45, 45.5, 2.3) + oval(36, 62, 2), "#ff5848"),
    ],
}
