"""A loop for each vehicle, to be played faster as it speeds up, and one for sliding tyres."""

from collections.abc import Callable

import numpy as np

from fliperama.audio.synth import (
    Signal,
    band_pass,
    high_pass,
    layer,
    low_pass,
    noise,
    saturate,
    saw,
    sine,
    strike,
)
from fliperama.audio.synth.foley import crack
from fliperama_games.horizonte.sounds.kit import (
    looped,
    repeated,
)


def _freewheel(seconds: float) -> Signal:
    tick = layer(crack(4200, 0.012, seed=50), 0.2 * strike(sine(2900, 0.02)))
    tyres = 0.1 * band_pass(noise(seconds, seed=51), 450)
    return layer(repeated(tick, int(seconds * 16) + 1, 1 / 16), tyres)


def _motor(
    firings: int, exhaust: float, *, lope: float, clatter: float, whine: int = 0
) -> Callable[[float], Signal]:
    """`firings` a second, an even number, ring a pipe at `exhaust` hertz.

    `lope` makes every other one weaker, `clatter` is the valves' level and `whine` a gear's pitch.
    """

    def source(seconds: float) -> Signal:
        pulses = saw(firings, seconds)
        uneven = 1 + lope * sine(firings / 2, seconds) + 0.08 * sine(3, seconds)
        # Small speakers cannot play the firing rate itself, so the level goes to its overtones.
        pipe = 1.6 * high_pass(low_pass(pulses * uneven, exhaust, resonance=2.5), exhaust * 0.4)
        rasp = 1.2 * band_pass(pulses, exhaust * 3, resonance=2)
        valves = band_pass(noise(seconds, seed=firings), 2200) * np.maximum(pulses, 0) ** 3
        road = 0.5 * low_pass(noise(seconds, seed=52), 500)
        gears = 0.03 * sine(whine, seconds)
        return saturate(0.5 * layer(pipe, rasp, clatter * valves, road, gears), 1.6)

    return source


def _skid(seconds: float) -> Signal:
    waver = 22 * sine(9, seconds) + 14 * sine(23, seconds)
    squeal = sine(940 + waver, seconds) + 0.5 * sine(1410 + 2 * waver, seconds)
    rubber = band_pass(noise(seconds, seed=53), 1200, resonance=3)
    return layer(saturate(0.4 * squeal + 2.5 * rubber, 1.5), low_pass(noise(seconds, seed=54), 600))


_ENGINES = {
    "bicycle": (_freewheel, 0.25),
    "scooter": (_motor(74, 900, lope=0.15, clatter=0.7), 0.28),
    "own_van": (_motor(30, 330, lope=0.6, clatter=1.0, whine=610), 0.4),
    "patrol_car": (_motor(64, 300, lope=0.3, clatter=0.15, whine=900), 0.35),
    "ambulance": (_motor(50, 380, lope=0.15, clatter=0.5, whine=1150), 0.35),
    "jeep": (_motor(40, 480, lope=0.45, clatter=0.6, whine=430), 0.38),
    "truck": (_motor(26, 170, lope=0.25, clatter=1.5, whine=1700), 0.48),
    "jitney": (_motor(36, 250, lope=0.35, clatter=0.9, whine=520), 0.35),
}

ENGINES = {name: looped(f"{name} engine", *sound) for name, sound in _ENGINES.items()}
SKID = looped("skid", _skid, 0.3)
