"""Horns, doors and bumps."""

from collections.abc import Callable

import numpy as np

from fliperama.audio import Effect
from fliperama.audio.music import (
    instruments,
    phrases,
)
from fliperama.audio.synth import (
    SMALL_ROOM,
    Signal,
    band_pass,
    delay,
    fade,
    glide,
    layer,
    low_pass,
    noise,
    saturate,
    saw,
    sine,
    square,
    strike,
)
from fliperama.audio.synth.foley import clang, crack, debris, rumble, thump
from fliperama_games.horizonte.sounds.kit import (
    STREET,
    repeated,
    rush,
    timed,
)


def _horn() -> Signal:
    blare = saturate(band_pass(layer(square(415, 0.5), square(523, 0.5)), 1300), 2)
    short, long = blare[: len(blare) // 4], blare[: len(blare) * 2 // 3]
    toots = (fade(toot, attack=0.01, release=0.03) for toot in (short, long))
    return STREET.around(layer(next(toots), delay(next(toots), 0.2)), 0.25)


def _passing_car() -> Signal:
    """Its pitch falls as it goes by."""
    seconds = 2.6
    tyres = band_pass(noise(seconds, seed=7), 750, resonance=0.5)
    times = np.linspace(0, seconds, len(tyres), endpoint=False, dtype=np.float32)
    nearness = 1 / (1 + ((times - 1.1) * 2.4) ** 2)
    engine = low_pass(saw(82 - 9 * np.tanh((times - 1.1) * 3), seconds), 420)
    return STREET.around(fade(layer(engine, 0.9 * tyres) * nearness, attack=0.4, release=0.7), 0.15)


def _toot(seconds: float, brightness: float, *pitches: float) -> Signal:
    reeds = layer(*(saw(glide(it * 0.93, it, seconds, over=0.04), seconds) for it in pitches))
    return fade(saturate(band_pass(reeds, brightness), 2.5), attack=0.012, release=0.05)


def _bicycle_bell() -> Signal:
    ring = repeated(layer(clang(2350, 0.6), 0.5 * strike(sine(2372, 0.6))), 3, 0.04)
    return SMALL_ROOM.around(repeated(ring, 2, 0.24), 0.2)


def _siren(pitch: Signal, seconds: float) -> Signal:
    wail = band_pass(square(pitch, seconds), 1300, resonance=0.8)
    return STREET.around(fade(wail, attack=0.04, release=0.2), 0.25)


def _air_horn() -> Signal:
    return STREET.around(
        layer(_toot(0.9, 700, 147, 185, 220), 0.2 * rush(6000, 2500, 1.1, seed=55)), 0.3
    )


def _door() -> Signal:
    latch = layer(crack(2600, seed=56), 0.2 * clang(1250, 0.07))
    slam = layer(thump(150, 55, 0.2), rumble(1800, 200, 0.16, seed=57), 0.15 * clang(310, 0.18))
    return SMALL_ROOM.around(timed((0, 0.5 * latch), (0.17, slam), (0.19, 0.5 * latch)), 0.2)


def _crash() -> Signal:
    panels = layer(
        thump(130, 42, 0.35), 1.4 * rumble(4200, 250, 0.4, seed=58), 0.4 * clang(230, 0.5)
    )
    return STREET.around(
        timed((0, saturate(panels, 2)), (0.08, 0.6 * debris(9, 0.5, 3200, seed=59))), 0.15
    )


def _clatter() -> Signal:
    bounces = (0, 1, 340), (0.19, 0.6, 410), (0.33, 0.45, 365), (0.43, 0.3, 450), (0.5, 0.2, 390)
    tin = (
        (at, level * layer(clang(pitch, 0.28), 1.5 * crack(2100, 0.04, seed=pitch)))
        for at, level, pitch in bounces
    )
    return STREET.around(timed(*tin, (0.05, debris(7, 0.6, 2600, seed=60))), 0.15)


def _bonk() -> Signal:
    hollow = layer(thump(520, 290, 0.16), 0.35 * thump(1150, 790, 0.08), 0.5 * crack(1500, seed=61))
    return SMALL_ROOM.around(timed((0, hollow), (0.2, 0.3 * hollow), (0.31, 0.12 * hollow)), 0.2)


def _bus_bell() -> Signal:
    dings = phrases.chimes(instruments.bell, "A5 F5", 0.22)
    return SMALL_ROOM.around(
        timed((0, dings), (0.4, 0.25 * rumble(9000, 3000, 0.6, seed=62))), 0.25
    )


def _tow() -> Signal:
    winch = fade(band_pass(saw(glide(110, 230, 0.6), 0.6), 900), attack=0.08, release=0.1)
    chain = repeated(layer(crack(2400, seed=63), 0.2 * clang(1700, 0.06)), 9, 0.06)
    return SMALL_ROOM.around(
        timed(
            (0, 0.5 * clang(620, 0.2)),
            (0.08, 0.7 * winch),
            (0.1, 0.6 * chain),
            (0.72, thump(140, 50, 0.22)),
        ),
        0.2,
    )


_HORNS: dict[str, Callable[[], Signal]] = {
    "bicycle": _bicycle_bell,
    "scooter": lambda: STREET.around(repeated(_toot(0.11, 2200, 620), 2, 0.16), 0.2),
    "own_van": lambda: STREET.around(
        timed((0, _toot(0.13, 1200, 349)), (0.19, _toot(0.34, 1200, 349))), 0.25
    ),
    "patrol_car": lambda: _siren(1050 - 400 * saw(3.5, 1.7), 1.7),
    "ambulance": lambda: _siren(770 + 110 * np.tanh(12 * sine(1.1, 1.8)), 1.8),
    "jeep": lambda: STREET.around(
        timed((0, _toot(0.14, 700, 196)), (0.13, _toot(0.42, 1100, 294, 298))), 0.25
    ),
    "truck": _air_horn,
}

HORN = Effect("horn", _horn, 0.55, pitch_spread=1.5, max_voices=1)
PASSING_CAR = Effect("passing car", _passing_car, 0.5, pitch_spread=2)
HORNS = {
    name: Effect(f"{name} horn", render, 0.55, 0.2, max_voices=1) for name, render in _HORNS.items()
}
DOOR = Effect("door", _door, 0.6, pitch_spread=1, max_voices=2)
CRASH = Effect("crash", _crash, 0.8, pitch_spread=2, max_voices=2)
CLATTER = Effect("clatter", _clatter, 0.6, pitch_spread=2.5)
BONK = Effect("bonk", _bonk, 0.55, pitch_spread=3)
BUS_BELL = Effect("bus bell", _bus_bell, 0.55, Effect.IN_TUNE, max_voices=1)
TOW = Effect("tow", _tow, 0.6, max_voices=1)
