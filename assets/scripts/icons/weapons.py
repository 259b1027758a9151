"""Weapons, made and natural. Long ones are drawn upright and turned onto the diagonal, where they have most room."""

from assets.scripts.icons.motifs import SHIELD, SWORD
from assets.scripts.icons.pen import both, disc, dot, fill, line, place, star, turn

_TALON = fill("M8 1 Q20 8 12.5 24 Q12.5 11 5.5 6Z")

ICONS = {
    "sword": turn(45, SWORD),
    "dagger": turn(
        -135,
        fill("M12 -1.5 Q16.3 5 14.8 12.5 H9.2 Q7.7 5 12 -1.5Z"),
        line("M7 12.5 Q12 16 17 12.5", 2.3),
        line("M12 15 V21", 3),
        dot(12, 22.5, 2.3),
    ),
    "axe": turn(45, line("M13.5 1 V24.5", 2.5), fill("M18 4.5 H13 Q9 4.5 6.5 2 Q0 9 6.5 16.5 Q8.5 10 13 10 H18Z")),
    "mace": turn(45, line("M12 8 V24", 2.6), fill(star(12, 6.7, 8, 4.4, 8)), dot(12, 6.7, 5), dot(12, 24, 2)),
    "hammer": turn(
        45, line("M12 2 V24.5", 2.8), fill("M5 3 H8.5 L9.5 4 H14.5 L15.5 3 H19 V12 H15.5 L14.5 11 H9.5 L8.5 12 H5Z")
    ),
    "spear": turn(45, line("M12 6 V26", 2.1), fill("M12 -4 L15.8 5 L12 9 L8.2 5Z"), line("M10 10 H14", 1.7)),
    "polearm": turn(
        45,
        line("M12 2 V26", 2),
        fill("M12 -4.5 L14 2 H10Z"),
        fill("M12 4.5 Q8.5 4.5 7 1.5 Q2 7 7 12.5 Q8.5 9 12 9 L18.5 7.5Z"),
    ),
    "staff": turn(45, line("M12 26 V10 C5.5 8 6.5 .5 12 .5 C17 .5 17.5 6 15.5 7.5", 2.4), dot(12, 4.8, 1.9)),
    "whip": line("M3 21 L8 15", 3.6) + line("M8 15 C14 9 3 7 8 3.5 C14 0 23 4 19 10 C15 16 13 22 22 20.5", 2),
    "bow": turn(
        45,
        line("M-.5 14 Q2 14 3.5 11.5 C7.5 5 16.5 5 20.5 11.5 Q22 14 24.5 14", 2.6),
        line("M2 14 L12 19 L22 14", 1.1),
        line("M12 2 V23", 1.8),
        fill("M12 -3.5 L15.2 3.5 H8.8Z M12 20 L14.5 22 V26 L12 24 L9.5 26 V22Z"),
    ),
    "crossbow": turn(
        45,
        line("M2 10 Q12 0 22 10", 2.8),
        line("M2 10 L12 15.5 L22 10", 1.2),
        fill("M12 -2.5 L14.6 2.5 H13.6 V17 L15 25 H9 L10.4 17 V2.5 H9.4Z"),
    ),
    "sling": line("M18 5 Q9 6 3.5 13 M19 6 Q17.5 15 11 20.5", 1.6)
    + line("M3 13.5 C0 20 4 24 10.5 21", 3)
    + dot(7.6, 16.4, 2.7)
    + line(disc(20, 4, 2.3), 1.6),
    "fist": line("M5 5.5 V7.5 M9.7 3.7 V7.5 M14.4 4.2 V11 M19.1 6 V11.5", 3.9)
    + fill("M2.5 10.5 H10 Q12 10.5 12 13.5 H7 V14.7 H21 Q20.5 18 17 19.5 V23 H7.5 V19.5 Q2.5 17.5 2.5 13Z"),
    "bite": fill(
        "M1.5 7 Q12 -3 22.5 7 L19.5 14 L17 7 L14.5 10.5 L12 7 L9.5 10.5 L7 7 L4.5 14Z",
        "M3.5 18 L6 17.5 L8 12.5 L10 18 L12 15 L14 18 L16 12.5 L18 17.5 L20.5 18 Q12 27.5 3.5 18Z",
    ),
    "claw": place(5, 13.5, 0.82, _TALON) + place(12, 12, 1, _TALON) + place(19.5, 11, 0.82, _TALON),
    "tail": fill("M1 15 C8 18 15.5 18 13.5 12.5 Q12 8 16 5.5 L17.5 7.3 Q15.5 9 17.5 13 C20.5 22 9 25 1 22Z")
    + fill("M23 1 L20.5 11 L17.5 7 L12.5 3.5Z"),
    "shield": fill(SHIELD, "M12 4.3 Q15 6 19 6.4 Q19 16 12 20Z"),
    "flank": both(fill("M.2 10.3 H3 V6.5 L8 12 L3 17.5 V13.7 H.2Z")) + dot(12, 7, 2.8) + line("M12 13 V18", 4.6),
}
