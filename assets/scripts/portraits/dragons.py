"""A dragon of each colour. Each kind has its own horns and frill, and a wyrmling its own young face."""

from assets.scripts.portraits.brush import BONE, INK, MOUTH, darker, glare, glow, half, oval

_SWEPT = "M40 28 Q24 22 21 3 Q8 24 28 41Z"
_HOOKED = "M38 27 Q10 10 7 40 Q7 58 21 68 Q14 46 20 38 Q24 35 29 40Z"
_CROWN = "M46 24 L39 3 L35 20 L22 8 L25 28 L12 23 L27 42Z"
_STUBS = "M40 27 L27 11 L28 38Z"
_FINS = "M28 36 L3 36 L12 46 L3 57 L16 58 L13 70 L33 62Z"
_FAN = "M34 28 L10 20 Q16 32 3 40 Q14 48 5 60 Q18 62 18 76 L33 62Z"

# Hide, frill, eye, horns and the frill's outline.
_KINDS = {
    "black": ("#625e72", "#86a04c", "#c8f850", _HOOKED, _FINS),
    "blue": ("#4c8ce4", "#e8d48c", "#ffffff", _STUBS, _FAN),
    "green": ("#58b058", "#d4e070", "#ffe24a", _STUBS, _FINS),
    "red": ("#ec5240", "#f0a040", "#ffe24a", _SWEPT, _FINS),
    "white": ("#e4eef6", "#8cc4e8", "#58d0ff", _CROWN, _FINS),
    "brass": ("#d8b464", "#a86c3c", "#fff6d0", _STUBS, _FAN),
    "bronze": ("#b08848", "#4ca890", "#a8f8e0", _CROWN, _FINS),
    "copper": ("#dc8450", "#58b8a8", "#a8f8e0", _SWEPT, _FAN),
    "gold": ("#f8cc40", "#fff0b0", "#ffffff", _SWEPT, _FAN),
    "silver": ("#bcc6d6", "#7c88c0", "#ffffff", _CROWN, _FAN),
}


def _grown(hide: str, frill: str, eye: str, horns: str, fins: str) -> list[str]:
    return [
        half("M50 60 H30 L19 74 L25 75 L14 104 H50", darker(hide, 0.72)),
        half(fins, frill, 1.5),
        half(horns, BONE),
        half("M50 20 L35 23 L24 40 L25 56 L34 66 L37 86 L50 94", darker(hide, 0.92)),
        half("M50 8 L44 23 L47 36 L50 42", frill, 1.3),
        glare(36, 43, eye),
        half("M50 70 L35 66 Q37 87 50 89", MOUTH, 1.3),
        glow("M36 69 L39 82 L43 73Z M44 73 L47 80 L50 74Z", BONE, 1),
        half("M50 50 L44 52 L35 63 Q33 73 50 75", hide, 1.4),
        glow("M40 63 Q46 64 46 69 Q40 69 40 63Z", INK, 0),
    ]


def _wyrmling(hide: str, frill: str, eye: str) -> list[str]:
    return [
        half("M34 84 L4 84 Q12 76 5 66 Q15 64 11 50 L34 70Z", frill, 1.5),
        half("M50 66 H36 L28 104 H50", darker(hide, 0.72)),
        half("M29 40 L12 34 L19 46 L14 53 L28 57Z", frill, 1.4),
        half(_STUBS, BONE),
        half("M50 21 Q26 22 24 48 Q25 62 36 69 Q38 83 50 84", darker(hide, 0.92)),
        half("M50 12 L45 24 L50 36", frill, 1.3),
        glow("M28 40 L45 47 Q44 57 35 55 Q27 52 28 40Z", eye, 1.6),
        glow(oval(37, 49, 1.7, 4.2), INK, 0),
        glow("M39 70 L42 79 L45 73Z", BONE, 1),
        half("M50 56 Q39 58 36 67 Q38 74 50 74", hide, 1.4),
        glow(oval(45, 66, 1.6, 2), INK, 0),
    ]


PORTRAITS = {
    "dragon": _grown("#a874c8", "#f0a040", "#ffe24a", _SWEPT, _FINS),
    **{f"{kind}-dragon": _grown(*look) for kind, look in _KINDS.items()},
    **{f"{kind}-dragon-wyrmling": _wyrmling(*look[:3]) for kind, look in _KINDS.items()},
}
