"""Writes the sound effects in assets/art/sounds.

python -m assets.scripts.make_sounds
"""

import wave
from pathlib import Path

from assets.scripts.sounds.recipes import SOUNDS
from assets.scripts.sounds.synth import RATE

FOLDER = Path(__file__).parents[1] / "art" / "sounds"


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (level, samples) in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes((samples * level * 32767).round().astype("<i2").tobytes())


if __name__ == "__main__":
    main()
