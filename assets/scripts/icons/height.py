"""Ways up and down."""

from assets.scripts.icons.pen import disc, dot, fill, line

ICONS = {
    "fly": fill(
        "M1.5 21 C1 11 8 4.5 23 2 Q22.5 7.5 15 9.2 L20.5 9.4 Q19 14 12 14 L16.5 15.2 Q13.5 19 6.5 18 Q3.5 18.5 1.5 21Z"
    ),
    "climb": fill("M18.5 1 H23 V23 H17 L18.8 17 L17.5 11.5 L19.2 6Z")
    + dot(8.5, 4.6, 2.7)
    + line("M8.6 9.4 L7.6 15", 3.6)
    + line("M9 9.4 L13.4 8 L16.2 3.6 M7.6 15 L13 13.8 L15 18 M7.6 15 L8 19 L11.6 22", 2.3),
    "jump": fill("M.5 18 H7.5 V23 H.5Z", "M16.5 18 H23.5 V23 H16.5Z")
    + line("M3.8 14.5 C5 .5 17 .5 19.2 10", 2.6)
    + fill("M14.6 10 L23.4 8.4 L20.4 16Z"),
    "mount": fill(
        "M6 23 Q6.5 17 12 13 L11 11.5 L5.5 15 Q2 15 1.8 12 L7.5 4.6 L8.6 .8 L11.6 3.4 Q22.5 4.5 21.5 23Z",
        disc(9, 7.6, 1.2),
    ),
    "fall": line("M12 2 V10 M5 3 V7.5 M19 3 V7.5", 2.6) + fill("M5.5 10 H18.5 L12 18.5Z", "M1.5 20.2 H22.5 V23 H1.5Z"),
    "height": line("M12 7 V17", 3) + fill("M12 .5 L18.5 8 H5.5Z", "M12 23.5 L18.5 16 H5.5Z"),
    "burrow": fill("M.5 3 H7.5 V6.5 H.5Z", "M16.5 3 H23.5 V6.5 H16.5Z")
    + line("M12 3 V13", 3)
    + fill("M5.5 13 H18.5 L12 22Z")
    + "".join(dot(x, y, 1.4) for x, y in ((3, 11), (21, 11), (3.5, 19), (20.5, 19))),
    "side-view": fill("M.5 11 H8 V19.5 H23.5 V23 H.5Z")
    + dot(4.2, 6.4, 3.2)
    + dot(20, 15, 3.2)
    + line("M9.5 7.6 L15 11.4", 1.9),
}
