"""The road and the camp."""

from assets.scripts.icons.pen import both, disc, dot, fill, line, wheel

ICONS = {
    "camp": fill("M12 3.5 L23.5 21.5 H16 L12 12.5 L8 21.5 H.5Z") + both(line("M12 5 L9.5 1.3", 1.8)),
    "food": fill(
        "M1 15 C1 3 23 3 23 15 Q23 19.5 19 19.5 H5 Q1 19.5 1 15Z",
        *(f"M{x} 9 h1.9 l-1.6 5 h-1.9Z" for x in (7, 12, 17)),
    ),
    "armor": fill("M8 2 Q12 7 16 2 L23 5.5 L21 11 L18 10 V17 H6 V10 L3 11 L1 5.5Z", "M6 18.5 H18 L19.5 22.5 H4.5Z"),
    "hit-die": fill("M12 .5 L23 12 L12 23.5 L1 12Z", "M10.5 7 h3 v3.5 H17 v3 h-3.5 V17 h-3 v-3.5 H7 v-3 h3.5Z"),
    "journal": fill("M4 1.5 H21 V22.5 H4Z", *(f"M8 {y} H17 v2 H8Z" for y in (6, 10.5, 15))),
    "route": fill("M10.7 1 h2.6 V23 h-2.6Z") + fill("M5 3 H19 L23 6.3 L19 9.6 H5Z", "M19 11.5 H5 L1 14.8 L5 18 H19Z"),
    "party": dot(12, 7, 4)
    + fill("M5.5 22 C5.5 9.5 18.5 9.5 18.5 22Z")
    + both(dot(4, 9, 2.7), fill("M0 20 Q0 12 6 13 Q4 16 3.8 20Z")),
    "moon": fill("M10 1.5 A10.7 10.7 0 1 0 22.5 14.5 A9 9 0 0 1 10 1.5Z"),
    "sun": fill(disc(12, 12, 5.3)) + wheel(8, line("M12 1.3 V3.8")),
    "level-up": line("M4 11.5 L12 3.5 L20 11.5 M4 20.5 L12 12.5 L20 20.5", 3.6),
    "flag": line("M4.5 2 V22.5", 2.4) + fill("M5 2.5 H22 L17.5 8.3 L22 14 H5Z"),
    "tick": line("M3.5 13 L9.5 19 L20.5 5.5", 3.8),
}
