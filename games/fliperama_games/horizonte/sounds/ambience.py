"""The sea, the birds, the market and the clock."""

import numpy as np

from fliperama.audio import Effect
from fliperama.audio.synth import (
    SMALL_ROOM,
    Signal,
    band_pass,
    delay,
    fade,
    glide,
    hertz,
    high_pass,
    layer,
    low_pass,
    noise,
    saturate,
    saw,
    sine,
    strike,
    sweep,
)
from fliperama.audio.synth.foley import crack, throat
from fliperama_games.horizonte.sounds.kit import (
    STREET,
    looped,
    repeated,
    syllable,
    timed,
)


def _surf() -> Signal:
    swell = fade(sweep(noise(1.9, seed=8), 200, 1500), attack=1.6, release=0.3)
    crash = fade(sweep(noise(4.2, seed=9), 4200, 700), attack=0.35, release=3.7)
    fizz = 0.1 * fade(high_pass(noise(3.2, seed=10), 4500), attack=0.9, release=2.2)
    return STREET.around(layer(swell, delay(crash, 1.4), delay(fizz, 2.2)), 0.2)


def _gull() -> Signal:
    def cry(pitch: float, seconds: float) -> Signal:
        voice = band_pass(saw(glide(pitch, pitch * 0.68, seconds), seconds), 2300, resonance=2)
        return fade(voice, attack=0.03, release=seconds / 2)

    return STREET.around(
        layer(cry(1500, 0.34), delay(cry(1380, 0.16), 0.42), delay(cry(1320, 0.16), 0.64)), 0.4
    )


_CHATTER_SECONDS = 4


def _crowd(seconds: float) -> Signal:
    rng = np.random.default_rng(1)
    spoken = [
        syllable("aeiou"[n % 5], pitch, pitch * rng.uniform(0.8, 1.2), rng.uniform(0.12, 0.26))
        for n, pitch in enumerate(rng.uniform(105, 290, 30).tolist())
    ]
    talk = np.zeros_like(noise(_CHATTER_SECONDS, seed=0))
    for n, start in enumerate(rng.integers(len(talk), size=170).tolist()):
        word = spoken[n % len(spoken)]
        talk[(start + np.arange(len(word))) % len(talk)] += rng.uniform(0.3, 1) * word
    bustle = 0.25 * band_pass(noise(seconds, seed=17), 500)
    return STREET.around(low_pass(np.resize(talk, len(bustle)), 1800) + bustle, 0.7)


def _crickets(seconds: float) -> Signal:
    def cricket(pitch: float, pulses: int, gap: float) -> Signal:
        pulse = fade(sine(pitch, 0.022), attack=0.006, release=0.012)
        return repeated(repeated(pulse, pulses, 0.032), int(seconds / gap) + 1, gap)

    far = 0.05 * sine(5600, seconds) * (1 + sine(45, seconds))
    return SMALL_ROOM.around(
        timed((0, cricket(4300, 3, 0.5)), (0.2, 0.5 * cricket(3850, 4, 2 / 3)), (0, far)), 0.3
    )


def _rooster() -> Signal:
    calls = (
        (0, 520, 600, 0.13),
        (0.17, 660, 720, 0.13),
        (0.34, 700, 800, 0.16),
        (0.55, 860, 640, 0.75),
    )
    crow = timed(
        *((at, throat(high, low, seconds, 1350, rasp=63)) for at, high, low, seconds in calls)
    )
    return STREET.around(saturate(crow, 2), 0.3)


def _chime() -> Signal:
    """One stroke of a tower bell, with its hum and its minor third."""
    partials = (
        (0.5, 0.5, 2.6),
        (1, 1, 2.4),
        (1.19, 0.6, 1.9),
        (1.5, 0.3, 1.4),
        (2, 0.7, 1.5),
        (3.01, 0.3, 0.8),
        (4.2, 0.2, 0.4),
    )
    ring = (
        level * strike(sine(hertz("F4") * ratio, seconds)) for ratio, level, seconds in partials
    )
    return STREET.around(layer(crack(1800, seed=18), *ring), 0.25)


SURF = Effect("surf", _surf, 0.6, pitch_spread=1.5, max_voices=2)
GULL = Effect("gull", _gull, 0.22, pitch_spread=2, max_voices=1)
CROWD = looped("crowd", _crowd, 0.35, _CHATTER_SECONDS)
CRICKETS = looped("crickets", _crickets, 0.12, 2)
ROOSTER = Effect("rooster", _rooster, 0.45, pitch_spread=1, max_voices=1)
CHIME = Effect("chime", _chime, 0.6, Effect.IN_TUNE)
