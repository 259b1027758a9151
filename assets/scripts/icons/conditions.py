"""Conditions. Badges show these at 16 px, so each is one plain silhouette."""

from assets.scripts.icons.motifs import DROP, FACE, HAND, HEART
from assets.scripts.icons.pen import both, disc, dot, fill, line, place, star, turn

_STRIKE = line("M3.5 21 L20.5 3", 2.8)
_ZED = line("M4 4 H20 L4 20 H20", 5)

ICONS = {
    "blinded": line("M1.8 12 C7 4 17 4 22.2 12 C17 20 7 20 1.8 12Z", 2.3) + dot(12, 12, 3.5) + _STRIKE,
    "charmed": fill(HEART),
    "deafened": line("M4 9 C4 -.5 18 -.5 17.5 9 C17 14 12.5 14 12 18.5 C11.5 23 6 23 5.3 19", 2.8)
    + line("M8.5 9.5 Q9 6 12.5 7", 2.2)
    + line("M16.5 16.5 L22 22 M22 16.5 L16.5 22", 2.4),
    "frightened": fill(
        "M12 .7 C25 .7 22.5 14 17.5 19 Q16 23.5 12 23.5 Q8 23.5 6.5 19 C1.5 14 -1 .7 12 .7Z",
        "M10.5 6 Q11 12 5 11 Q5 7.5 10.5 6Z M13.5 6 Q13 12 19 11 Q19 7.5 13.5 6Z",
        "M12 13 C15.5 13 15.5 21 12 21 C8.5 21 8.5 13 12 13Z",
    ),
    "grappled": HAND,
    "incapacitated": line(disc(12, 12, 9.6), 3.2) + line("M5.5 5.5 L18.5 18.5", 3.2),
    "invisible": fill(
        "M3 23 V10 A9 9 0 0 1 21 10 V23 L16.5 19 L12 23 L7.5 19Z", disc(8.4, 10, 2.2), disc(15.6, 10, 2.2)
    ),
    "paralyzed": line("M12 10.5 V21.5", 4) + dot(12, 4, 3.2) + both(line("M5.5 4 L2.5 10 L6.5 13 L3 20", 2.4)),
    "petrified": fill(
        "M7.5 3 L12.5 1.7 L10 8.5 L13 13 L9.8 22 H4 L1 14Z M14.8 2 L19.5 5 L23 15 L20 22 H12.2 L15.5 12.6 L12.5 8.2Z"
    ),
    "poisoned": place(10, 12.5, 0.92, fill(DROP, disc(9.5, 16.5, 2.6), disc(14.5, 12.5, 1.7)))
    + dot(19, 4.5, 2.4)
    + dot(21.3, 10.3, 1.6),
    "prone": dot(4, 12.5, 3.5)
    + line("M10.5 14 H14 ", 5)
    + line("M14 14.5 L18 9 L22 15", 3)
    + line("M1.5 20.3 H22.5", 2.4),
    "restrained": turn(
        45,
        line("M8 6.5 V3 A4 4 0 0 1 16 3 V6.5 A4 4 0 0 1 8 6.5Z", 2.5),
        line("M8 21 V17.5 A4 4 0 0 1 16 17.5 V21 A4 4 0 0 1 8 21Z", 2.5),
        line("M12 7 V17", 3),
    ),
    "stunned": line("M12 11 a2.5 2.5 0 0 1 0 5 a5 5 0 0 1 0 -10 a7.5 7.5 0 0 1 0 15 a10 10 0 0 1 -4 -19", 2.6),
    "unconscious": place(8, 15.5, 0.66, _ZED) + place(19, 5.5, 0.44, _ZED),
    "exhaustion": dot(19, 7.5, 3.2)
    + line("M13.5 6.5 Q8 7 7 13", 4.6)
    + line("M7 13 L10.5 17 L8.5 22 M6.5 13 L5.5 18 L2.5 22 M14 7 L15 17", 2.7)
    + place(20.5, 17, 0.3, fill(DROP)),
    "surprised": fill(star(12, 12, 12.4, 8.6, 10), "M10.1 5.5 H13.9 L13.3 13.6 H10.7Z", disc(12, 16.8, 1.8)),
    "squeezing": both(line("M9.3 2.5 V21.5", 2.4), fill("M.3 5.5 L7 12 L.3 18.5Z")),
    "rage": fill(
        FACE,
        "M4.5 7 L11 11 Q5 14.5 4.5 7Z M19.5 7 L13 11 Q19 14.5 19.5 7Z",
        "M6.5 18.5 C7.5 13 16.5 13 17.5 18.5Z",
    ),
}
