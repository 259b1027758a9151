"""Rules, terrain and the screen's own controls."""

from assets.scripts.icons.motifs import EYE, SKULL
from assets.scripts.icons.pen import both, disc, dot, fill, flip, line, wheel

_UNDO = line("M8 9 H15 A5.7 5.7 0 0 1 15 20.4 H9", 3) + fill("M1 9 L9.5 2 V16Z")
_NEXT = line("M8 3 L17 12 L8 21", 3.8)
_TRAY = line("M3 15.5 V21 H21 V15.5", 2.7)

ICONS = {
    "cover": fill(
        "M3 2 H7 V5.5 H10 V2 H14 V5.5 H17 V2 H21 V9 L18.5 11 V19 L21 22.5 H3 L5.5 19 V11 L3 9Z",
        "M10.7 10.5 H13.3 V17 H10.7Z",
    ),
    "range": line(disc(12, 12, 7.7), 2.2) + dot(12, 12, 2.4) + wheel(4, line("M12 1.3 V6.3")),
    "reach": dot(12, 12, 3.3) + wheel(4, fill("M12 .2 L16.3 5 H13.3 V7.3 H10.7 V5 H7.7Z")),
    "ruler": line("M2 16.5 L16.5 2 L22 7.5 L7.5 22Z M6 12.5 l2.5 2.5 M9.3 9.3 l2 2 M12.5 6 l2.5 2.5", 1.9),
    "cover-lines": dot(4, 20, 2.8) + line("M4 20 L9 3 M4 20 L20 4 M4 20 L21 15", 2),
    "eye": fill(EYE, disc(12, 12, 5.2), disc(12, 12, 2.8)),
    "water": "".join(line(f"M2 {y} q2.5 -3.6 5 0 t5 0 t5 0 t5 0", 2.5) for y in (5.5, 12, 18.5)),
    "pit": line("M1.3 5 H4.5 V21.5 H19.5 V5 H22.7", 2.5)
    + fill("M5 21 L7.5 12 L9.8 19 L12 10 L14.2 19 L16.5 12 L19 21Z"),
    "d20": line("M12 1.3 L21.5 6.7 V17.3 L12 22.7 L2.5 17.3 V6.7Z", 1.8)
    + fill("M12 6 L18 16.2 H6Z")
    + wheel(3, line("M12 1.3 V6 M2.7 6.7 L12 6 L21.3 6.7", 1.2))
    + line("M12 6 L18 16.2 H6Z", 1.2),
    "skull": SKULL,
    "wound": fill(
        "M10.5 21 C4.5 16 1 13 1 8.3 C1 2 8.5 .8 11 5 L8.3 10 L12 13.5Z",
        "M12.6 21.7 C19 16.5 23 13 23 8.3 C23 2.5 16.5 1 13.8 4.2 L11.2 9.5 L14.6 12.7Z",
    ),
    "trapdoor": fill(
        "M2 2 H22 V22 H2Z M7.7 4.5 H9.1 V19.5 H7.7Z M4.5 4.5 H5 V19.5 H4.5Z", disc(15.3, 12, 4), disc(15.3, 12, 2)
    ),
    "unseen": line("M6.5 8 C6.5 .8 17.5 .8 17.5 7.6 C17.5 11.6 12 11.6 12 15.3", 3.6) + dot(12, 21, 2.3),
    "time": line(disc(12, 12, 10), 2.4) + line("M12 6 V12.5 L16.5 15", 2.4),
    "area": wheel(4, line("M2.3 8 V2.3 H8", 2.6)) + fill("M8 8 H16 V16 H8Z"),
    "next": _NEXT,
    "previous": flip(_NEXT),
    "undo": _UNDO,
    "redo": flip(_UNDO),
    "save": _TRAY + fill("M12 17 L5 9 H10.2 V1.5 H13.8 V9 H19Z"),
    "load": fill("M1.5 3.5 H9 L11 6 H20 V9 H5.5 L1.5 18Z M6.7 10.7 H23.7 L19.5 21 H2.3Z"),
    "menu": line("M3.5 5 H20.5 M3.5 12 H20.5 M3.5 19 H20.5", 3),
    "more": both(dot(4, 12, 2.7)) + dot(12, 12, 2.7),
    "close": line("M4.5 4.5 L19.5 19.5 M19.5 4.5 L4.5 19.5", 3.4),
    "warning": fill(
        "M10.6 2.2 Q12 .2 13.4 2.2 L23.3 19.8 Q24 22 21.8 22 H2.2 Q0 22 .7 19.8Z",
        "M10.3 7.5 H13.7 L13.2 15 H10.8Z",
        disc(12, 18.2, 1.7),
    ),
}
