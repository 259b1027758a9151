"""A few voices to build sounds from. Each is an array of samples."""

import numpy as np
from numpy.typing import NDArray

RATE = 22050

Wave = NDArray[np.float64]


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shaped(wave: Wave, rise: float) -> Wave:
    """Swells for the share `rise` of its length and dies away. It starts and ends at zero, or it would click."""
    share = np.linspace(0, 1, len(wave))
    after = np.clip((share - rise) / (1 - rise), 0, 1)
    shaped: Wave = wave * np.clip(share / rise, 0, 1) * np.exp(-3.5 * after) * (1 - after)
    return shaped / float(np.abs(shaped).max())


def tone(seconds: float, hertz: float, to: float = 0, rise: float = 0.02, bright: float = 0, waver: float = 0) -> Wave:
    """A note that slides `to` another pitch. `bright` adds overtones, and `waver` a vibrato."""
    times = _times(seconds)
    pitch = np.geomspace(hertz, to or hertz, len(times)) * (1 + waver * np.sin(2 * np.pi * 11 * times))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return _shaped(np.sum([bright**n * np.sin((n + 1) * phase) for n in range(5)], axis=0), rise)


def bell(seconds: float, hertz: float) -> Wave:
    """Struck metal, whose overtones are out of tune and die first."""
    partials = ((1, 1.0), (2.76, 0.4), (4.1, 0.18))
    return mix(*((0, level, tone(seconds / ratio**0.5, hertz * ratio, rise=0.008)) for ratio, level in partials))


def noise(seconds: float, hertz: float, to: float = 0, rise: float = 0.02, grit: float = 0) -> Wave:
    """Noise in a band that slides `to` another pitch. `grit` chops it into a crackle."""
    count = len(_times(seconds))
    chance = np.random.default_rng(round(hertz))
    spectrum, pitches = np.fft.rfft(chance.uniform(-1, 1, count)), np.fft.rfftfreq(count, 1 / RATE) + 1

    def band(middle: float) -> Wave:
        wave = np.fft.irfft(spectrum * np.exp(-(np.log2(pitches / middle) ** 2) / 1.2), count)
        return wave / float(wave.std())

    share = np.linspace(0, 1, count)
    chops = np.interp(share, np.linspace(0, 1, 2 + round(seconds * 130)), chance.random(2 + round(seconds * 130)) ** 3)
    return _shaped((band(hertz) * (1 - share) + band(to or hertz) * share) * (1 - grit + grit * chops), rise)


def mix(*voices: tuple[float, float, Wave]) -> Wave:
    """Each voice is its start in seconds, its level and its wave."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in voices))
    for start, level, wave in voices:
        first = round(start * RATE)
        whole[first : first + len(wave)] += level * wave
    return whole / float(np.abs(whole).max())
