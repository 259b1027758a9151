"""The thirteen types of damage."""

from assets.scripts.icons.motifs import DROP, FLAME, SKULL
from assets.scripts.icons.pen import both, dot, fill, line, place, star, turn, wheel

ICONS = {
    "acid": place(12, 7, 0.58, fill(DROP))
    + fill("M1 16 H6 Q7 20 9.5 18.5 Q12 22 14.5 18.5 Q17 20 18 16 H23 V23 H1Z")
    + dot(3.8, 11.5, 1.6)
    + dot(20.3, 10, 1.9),
    "bludgeoning": turn(
        40, fill("M12 -1.5 C20 -1.5 16.5 9 14 16 L13.5 23 H10.5 L10 16 C7.5 9 4 -1.5 12 -1.5Z"), dot(12, 23.5, 2.3)
    )
    + line("M7 2 L8.5 4 M3 7 L6 8 M22 17 L20 15.5 M17 21 L16 18", 1.7),
    "cold": wheel(6, line("M12 12 V1.3", 2), line("M9 3.8 L12 6.5 L15 3.8", 1.7)),
    "fire": FLAME,
    "force": fill(star(12, 12, 8.5, 3.8, 4)) + turn(45, wheel(4, line("M7 3.3 Q12 .5 17 3.3", 2.4))),
    "lightning": fill("M10 .5 H19 L14 9 H20.5 L7 23.8 L10 13.5 H4Z"),
    "necrotic": place(12, 9, 0.76, SKULL) + line("M3 17 L21 22 M21 17 L3 22", 2.2),
    "piercing": turn(45, fill("M12 -3.5 L17.5 8 L13.2 6.5 V18 L16 21 V26 L12 23 L8 26 V21 L10.8 18 V6.5 L6.5 8Z")),
    "poison": fill(DROP, "M7 14.5 Q7.5 19 12 19.3 V21 Q5.8 20.8 5.5 14.5Z"),
    "psychic": fill(
        "M11 1 C17 1 20 5 20 9.5 L22.7 14.5 L20 15.3 Q21 20.5 15.5 20 V23 H6 V17 C-1 11 2 1 11 1Z",
        star(11, 9.5, 6, 2.1, 4),
    ),
    "radiant": dot(12, 12, 5.2) + wheel(8, fill("M12 0 L14.2 5.6 H9.8Z")),
    "slashing": fill("M22.5 1 Q19 18 1 23 Q14 14 22.5 1Z M15 1.5 Q11.5 11.5 1.5 15.5 Q9 9.5 15 1.5Z")
    + fill("M23 12 Q21 20.5 12 23 Q19 18.5 23 12Z"),
    "thunder": dot(12, 12, 3) + both(line("M7.7 7.5 Q4.3 12 7.7 16.5 M4.5 4 Q-1.5 12 4.5 20", 2.3)),
}
