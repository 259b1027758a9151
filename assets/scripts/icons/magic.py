"""The schools of magic, and what spells leave behind."""

from assets.scripts.icons.motifs import FLAME, HEART, SHIELD, SKULL, SWORD
from assets.scripts.icons.pen import both, disc, dot, fill, line, place, star, turn, wheel

_RING = line(disc(12, 12, 10.8), 1.6)
_STRAND = line("M12 12 V.8", 1.1) + line("M12 3 Q14.4 5.9 18.4 5.6 M12 7 Q13.4 8.6 15.5 8.5", 1)

ICONS = {
    "abjuration": fill(SHIELD, star(12, 11.5, 6.5, 2.2, 4)),
    "conjuration": line("M2 18.5 C2 23.5 22 23.5 22 18.5 C22 15 2 15 2 18.5Z", 2) + fill(star(12, 8.3, 8, 2.6, 4)),
    "divination": fill(disc(12, 9.5, 9), star(12, 9.5, 5.5, 1.8, 4)) + fill("M7 19.3 H17 L20 23.3 H4Z"),
    "enchantment": fill(HEART, disc(12, 12, 4.6), disc(12, 12, 2.4)),
    "evocation": _RING + place(12, 11.7, 0.68, FLAME),
    "illusion": fill(
        "M1 5 Q12 9 23 5 Q24 19 16 19 Q13 18.5 12 16 Q11 18.5 8 19 Q0 19 1 5Z", disc(7, 12.3, 2.4), disc(17, 12.3, 2.4)
    ),
    "necromancy": _RING + place(12, 12, 0.64, SKULL),
    "transmutation": _RING + line("M12 2.5 L20.3 17 H3.7Z", 1.8) + dot(12, 12.2, 2.6),
    "fire-bolt": fill("M23 1 L14.5 18 A6.7 6.7 0 1 1 6 9.5 L13 4.5 L12 8.5Z", disc(8.3, 15.8, 2.8)),
    "fireball": fill(star(12, 12, 11.8, 7.6, 11), disc(12, 12, 5.2), disc(12, 12, 3.4)),
    "magic-missile": "".join(
        place(x, y, 0.56, fill("M24 0 L17 19 L14.5 12 L0 24 L12 9.5 L5 7Z")) for x, y in ((7, 7), (17, 7.5), (16, 17))
    ),
    "web": wheel(8, _STRAND),
    "grease": fill(
        "M2 15 C1 10 7 11 9 9 C12 6 15 10 19 10 C25 11 23 18 17 18 C14 22 9 21 8 19 C5 19 2.5 18 2 15Z",
        disc(9, 14, 1.7),
    )
    + dot(5, 6, 2)
    + dot(17.5, 4.5, 1.5),
    "spikes": fill(
        "M1 13 L4 3 L7 13Z M17 11 L20.5 1 L23 11Z M7 23 L12 6 L16 23Z M1 23 L2.6 16.5 L5 23Z M18 23 L21 15 L22.5 23Z"
    ),
    "fog": fill("M5.5 13 A4.2 4.2 0 0 1 6.5 5 A6 6 0 0 1 17.5 5.5 A3.8 3.8 0 0 1 18.5 13Z")
    + line("M2 17 H17 M7 21.5 H22", 2.5),
    "darkness": fill("M14 1.2 A11 11 0 1 0 22.8 15 A9.3 9.3 0 0 1 14 1.2Z"),
    "teleport": line("M4 19 Q5 7 12 7", 2) + dot(4, 20, 3.2) + fill(star(17, 7, 7, 2.2, 4)),
    "spiritual-weapon": place(12, 12, 0.95, turn(45, SWORD)) + fill(star(5, 5, 4.6, 1.4, 4), star(19.5, 19, 4, 1.2, 4)),
    "spirit-guardians": wheel(3, dot(12, 4, 3.3) + line("M12 3 Q19 3.5 21 10", 2)) + dot(12, 12, 2.4),
    "sleep": both(line("M7 15 L5.3 18", 2)) + line("M2 9 Q12 20 22 9 M12 15 V19", 2.4),
}
