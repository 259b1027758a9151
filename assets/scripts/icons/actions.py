"""What a creature can do on its turn."""

from assets.scripts.icons.motifs import BOOT, FIGURE, HAND, HEART, SWORD
from assets.scripts.icons.pen import both, disc, dot, fill, line, place, star, turn, wheel

_PRINT = fill("M12 1 C18 1 18 9 16 15 H8.5 C6 9 6 1 12 1Z M8.5 17 H16 C16.5 25 8 25 8.5 17Z")

ICONS = {
    "dash": dot(17.5, 3.8, 2.8)
    + line("M14.8 9 L12.5 14", 4)
    + line("M8.5 9 L11 7.3 L15 8.5 L18 12 L21.5 11 M12.5 14 L16.5 17 L15.5 22 M12 14.5 L9.5 18.5 L5 20.5", 2.6)
    + line("M2.5 6 H6 M1 11 H5.5 M2.5 15.5 H7", 1.6),
    "disengage": place(6.5, 14.8, 0.74, turn(-10, _PRINT)) + place(17.5, 9.2, 0.74, turn(10, _PRINT)),
    "dodge": dot(5, 4.5, 2.9)
    + line("M7 10 Q8 13 11 14.5", 4)
    + line("M2 13.5 L7 9.5 L11 6.5 M11 14.5 L7 18 L6 22 M11 14.5 L15 17 L17 22", 2.6)
    + line("M22.5 9.5 Q18 9 16.5 5", 2)
    + fill("M14.5 .5 L20 4 L13.5 7Z"),
    "offhand": both(place(12, 12, 0.85, turn(38, SWORD))),
    "trip": place(14, 13, 0.92, turn(58, FIGURE))
    + line("M2 22.3 H22", 2.2)
    + line("M3 12 Q3 4 10 3", 2)
    + fill("M14 3 L9 0 V6Z"),
    "shove-aside": place(6, 12, 0.95, FIGURE) + line("M13 19 Q19.5 19 19.5 9", 2.8) + fill("M19.5 2 L24 10 H15Z"),
    "release": place(12, 14.5, 0.76, HAND) + line("M3 6 L1.3 3.5 M21 6 L22.7 3.5 M12 3 V1", 2),
    "pick-up": place(12, 15.5, 0.7, HAND) + fill("M12 0 L17 5.5 H7Z"),
    "take-10": line("M2 7 L6 4 V20", 3.2) + line("M16.3 4 C23 4 23 20 16.3 20 C9.6 20 9.6 4 16.3 4Z", 3.2),
    "stand": place(7, 12, 1, FIGURE) + fill("M19 3 L24 10 H20.5 V21 H17.5 V10 H14Z"),
    "drop-prone": fill("M12 13 L6 6.5 H10.3 V1 H13.7 V6.5 H18Z")
    + dot(3.6, 17.5, 2.9)
    + line("M9.5 18.5 H14", 4.4)
    + line("M14 19.3 H22", 2.8),
    "door": fill("M4 21 V9 A8 8 0 0 1 20 9 V21Z M8.3 5 H9.5 V19 H8.3Z M12.5 4 H13.7 V19 H12.5Z", disc(16.8, 13, 1.5))
    + line("M2 22 H22", 2),
    "lever": fill("M2 23 V19.5 H5 A6.5 6.5 0 0 1 17.6 19.5 H21 V23Z") + line("M11.5 17 L17 6", 2.5) + dot(18, 4.5, 3.6),
    "shove": dot(11, 4.5, 2.8)
    + line("M9.5 9.5 L6.5 14", 4)
    + line("M9.5 9.5 H16 M6.5 14 L10.5 17 L9.5 22 M6 14.5 L1.8 21.5", 2.6)
    + turn(10, fill("M17 2 H22 V21 H17Z")),
    "grapple": both(line("M8 22 C-.5 17 1.5 6 7 3.5", 3), fill("M5 .5 L11.5 2 L7.5 7.5Z"))
    + dot(12, 9.5, 2.8)
    + line("M12 15.5 V19", 4.8),
    "escape": turn(
        45,
        line("M8.5 7.5 V3 A3.5 3.5 0 0 1 15.5 3 V7.5 M8.5 16.5 V21 A3.5 3.5 0 0 0 15.5 21 V16.5", 2.6),
        both(line("M2 12 H5.5 M2.5 7 L4.5 8.5 M2.5 17 L4.5 15.5", 1.6)),
    ),
    "hide": fill(
        "M12 .5 C18 3.5 21 10 21 15 L23 20 Q12 26 1 20 L3 15 C3 10 6 3.5 12 .5Z",
        "M12 7.5 Q17 10 18.3 15 Q16 19 12 20.5 Q8 19 5.7 15 Q7 10 12 7.5Z",
    )
    + both(fill("M7.6 13 L11.2 14.5 Q8.5 17.3 7.6 13Z")),
    "search": line(disc(9.8, 9.8, 7), 2.7) + line("M15.5 15.5 L21.3 21.3", 3.8),
    "help": dot(6, 6.5, 3.1)
    + dot(18, 6.5, 3.1)
    + both(fill("M1.5 22 V15 Q1.5 11 6 11 Q9.5 11 9.5 15 V22Z"))
    + line("M7 13.5 L12 16.5 L17 13.5", 2.6),
    "ready": line("M4.5 2 H19.5 M4.5 22 H19.5", 2.4)
    + line("M6.5 2 C6 9 10.5 10 10.5 12 C10.5 14 6 15 6.5 22 M17.5 2 C18 9 13.5 10 13.5 12 C13.5 14 18 15 17.5 22", 1.8)
    + fill("M7.5 7 H16.5 L12 13Z M12 15.5 L18 21 H6Z"),
    "improvise": fill(
        "M12 1 C20.5 1 22 10 17.5 14 Q16 15.5 16 17.5 H8 Q8 15.5 6.5 14 C2 10 3.5 1 12 1Z", star(12, 9, 5, 1.7, 4)
    )
    + line("M9.3 19.7 H14.7 M10.7 22.3 H13.3", 1.9),
    "stabilize": fill(
        HEART, "M3.5 10.5 H7.3 L9.8 6.5 L13.5 13 L15 10.5 H20.5 V12.5 H16.2 L13.5 17 L9.7 10.4 L8.4 12.5 H3.5Z"
    ),
    "potion": line("M9.5 4 V8.3 A7.3 7.3 0 1 0 14.5 8.3 V4", 2)
    + line("M8.7 2.8 H15.3", 3.2)
    + fill("M5 14 Q8.5 12 12 14 T19 14 C19.5 25 4.5 25 5 14Z", disc(14, 17.6, 1.3)),
    "disarm": place(14.5, 12.5, 0.8, turn(155, SWORD))
    + line("M1.5 13 Q2 18 5.5 21 M6 12 Q6.5 15.5 9 18", 1.8)
    + fill(star(19, 4.5, 4.5, 1.7, 5)),
    "overrun": fill("M1 4 H6.5 L13 12 L6.5 20 H1 L7.5 12Z M9.5 4 H15 L21.5 12 L15 20 H9.5 L16 12Z")
    + line("M20.5 2.5 L22.5 7 M20.5 21.5 L22.5 17", 2.2),
    "tumble": line("M2 21 C14 22 19 13 16.5 7 C14 1 5.5 2.5 5.5 9 C5.5 15 12 18.5 18 18.5", 2.6)
    + fill("M17 13.8 L24 18.5 L17 23.2Z"),
    "spell": line("M3 21 L12 12", 3)
    + fill(star(16, 8, 7.6, 2.4, 4), star(5.5, 6, 3.6, 1.2, 4), star(19, 19, 3.6, 1.2, 4)),
    "spellbook": fill("M6.5 1 H21 V17.5 H6.5 Q4.5 17.5 3 19 V4.5 Q3 1 6.5 1Z", star(12.5, 9.3, 6, 2, 4))
    + line("M4 18 V20 Q4 22.2 6.5 22.2 H20 M19.5 17 V22", 2),
    "feature": fill(star(12, 13, 12, 5.4, 5)),
    "breath": fill(
        "M1 12 Q8 9 11 3.5 Q14 .5 19 1.5 L16.5 4.5 Q21 4 23.5 7.5 L19.5 8.5 L24 12 L19.5 15.5 L23.5 16.5",
        "Q21 20 16.5 19.5 L19 22.5 Q14 23.5 11 20.5 Q8 15 1 12Z M8.5 12 L15.5 8 L14.5 10.5 L18 12 L14.5 13.5 L15.5 16Z",
    ),
    "heal": fill("M8.5 2 H15.5 V8.5 H22 V15.5 H15.5 V22 H8.5 V15.5 H2 V8.5 H8.5Z"),
    "inspiration": line("M9 18 V5 L20 2.5 V15.5", 2.2)
    + line("M9.5 6.5 L19.5 4.2", 3.4)
    + dot(6.2, 18.6, 3.8)
    + dot(17.2, 16.2, 3.8),
    "concentration": dot(12, 12, 3.6) + wheel(4, line("M7 5.5 L12 1.8 L17 5.5", 2.6)),
    "difficult": place(10.5, 8.5, 0.8, BOOT)
    + fill("M1 23 L4.5 16.5 L8.5 20.5 L12 17.5 L15.5 20.5 L20.5 14.5 L23.5 23Z"),
}
