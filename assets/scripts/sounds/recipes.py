"""Each sound, and how loud it is among the others. Those named for a type of damage are that element let loose."""

from assets.scripts.sounds.synth import Wave, bell, mix, noise, tone


def _chimes(gap: float, *pitches: float) -> Wave:
    return mix(*((number * gap, 1, bell(0.45, pitch)) for number, pitch in enumerate(pitches)))


def _horns(gap: float, *pitches: float) -> Wave:
    """The last two are held together."""
    last = len(pitches) - 2
    return mix(
        *((min(n, last) * gap, 1, tone(0.35 if n < last else 0.9, p, 0, 0.06, 0.5)) for n, p in enumerate(pitches))
    )


def _bubbles(*pitches: float) -> Wave:
    return mix(*((number * 0.06, 1, tone(0.08, pitch, pitch * 2.2, 0.2)) for number, pitch in enumerate(pitches)))


_THUD = mix((0, 1, tone(0.2, 170, 55)), (0, 0.7, noise(0.1, 700, 200)))
_CLACKS = ((0, 1, 2100), (0.08, 0.7, 1700), (0.15, 0.8, 2400), (0.2, 0.5, 1900), (0.24, 0.35, 2200))

SOUNDS: dict[str, tuple[float, Wave]] = {
    "click": (0.25, mix((0, 1, tone(0.05, 880, 620)), (0, 0.4, noise(0.02, 2500)))),
    "turn": (0.25, _chimes(0.09, 587, 880)),
    "step": (0.2, mix((0, 1, noise(0.07, 380, 180, 0.1)), (0, 0.5, tone(0.06, 120, 70)))),
    "dice": (
        0.3,
        mix(*((at, level, mix((0, 1, noise(0.03, p)), (0, 0.6, tone(0.03, p / 2)))) for at, level, p in _CLACKS)),
    ),
    "swing": (0.4, noise(0.2, 500, 1900, 0.5)),
    "shoot": (0.45, mix((0, 1, tone(0.16, 260, 190, bright=0.65)), (0.02, 0.5, noise(0.22, 3200, 1400, 0.2)))),
    "bolt": (0.4, mix((0, 1, tone(0.3, 1100, 280, 0.1, 0.3, 0.04)), (0, 0.6, noise(0.3, 2200, 600, 0.2)))),
    "miss": (0.3, noise(0.22, 2000, 500, 0.2)),
    "hit": (0.7, _THUD),
    "slashing": (0.7, mix((0, 1, _THUD), (0, 0.8, noise(0.16, 4200, 1800)), (0, 0.25, bell(0.22, 1760)))),
    "piercing": (0.65, mix((0, 1, tone(0.11, 340, 90)), (0, 0.9, noise(0.05, 2600, 900)))),
    "critical": (0.7, mix((0, 1, tone(0.4, 120, 40)), (0, 0.6, bell(0.55, 988)), (0.05, 0.5, bell(0.55, 1480)))),
    "cast": (0.35, mix((0, 1, tone(0.4, 330, 990, 0.5, 0.3, 0.02)), (0, 0.3, noise(0.4, 1500, 5000, 0.6)))),
    "heal": (0.4, _chimes(0.07, 523, 659, 784, 1047)),
    "effect": (0.25, _chimes(0.06, 740, 622)),
    "teleport": (0.35, mix((0, 1, tone(0.18, 300, 1800, 0.6)), (0.16, 1, tone(0.22, 1800, 400)))),
    "gate": (
        0.5,
        mix((0, 0.5, tone(0.28, 95, 150, 0.4, 0.9, 0.08)), (0, 0.4, noise(0.3, 900, grit=0.9)), (0.24, 1, _THUD)),
    ),
    "fall": (0.55, mix((0, 0.4, tone(0.4, 700, 160, 0.2)), (0.34, 1, _THUD))),
    "death": (0.6, mix((0, 0.6, tone(0.5, 196, 65, 0.05, 0.55)), (0.2, 1, _THUD), (0.32, 0.4, _THUD))),
    "victory": (0.55, _horns(0.14, 392, 523, 659, 784, 523)),
    "defeat": (0.5, _horns(0.24, 294, 262, 233, 196, 147)),
    "acid": (0.5, mix((0, 1, noise(0.5, 5200, 3600, 0.1, 0.5)), (0, 0.6, _bubbles(420, 560, 380, 640)))),
    "cold": (0.5, mix((0, 1, noise(0.5, 2400, 6000, 0.15)), (0.03, 0.6, _chimes(0.05, 2093, 1760, 2349)))),
    "fire": (
        0.8,
        mix((0, 1, noise(0.7, 520, 130, 0.08)), (0.05, 0.4, noise(0.6, 2800, grit=1)), (0, 0.6, tone(0.4, 90, 40))),
    ),
    "force": (0.55, mix((0, 1, tone(0.3, 520, 90, bright=0.5)), (0, 0.4, noise(0.1, 1400)))),
    "lightning": (0.7, mix((0, 1, noise(0.4, 3800, 1500, grit=0.9)), (0, 0.4, tone(0.35, 110, 96, bright=0.95)))),
    "necrotic": (0.5, mix((0, 1, tone(0.6, 147, 98, 0.3, 0.6, 0.03)), (0, 0.8, tone(0.6, 156, 104, 0.3, 0.6)))),
    "poison": (0.45, mix((0, 0.7, noise(0.55, 1300, 700, 0.3)), (0.05, 1, _bubbles(200, 260, 180, 300, 220)))),
    "psychic": (0.4, mix((0, 1, tone(0.5, 880, 1175, 0.2, waver=0.07)), (0, 1, tone(0.5, 932, 700, 0.2, waver=0.07)))),
    "radiant": (0.45, mix(*((0, 1, tone(0.6, pitch, 0, 0.12, 0.25)) for pitch in (659, 831, 988, 1319)))),
    "thunder": (
        0.9,
        mix((0, 1, noise(0.8, 190, 70, grit=0.5)), (0, 0.8, noise(0.12, 1500)), (0, 0.8, tone(0.5, 80, 35))),
    ),
}
