"""The sounds of the things that people use, at work and at leisure."""

import numpy as np

from fliperama.audio import Effect
from fliperama.audio.music import (
    drums,
    instruments,
    phrases,
)
from fliperama.audio.synth import (
    SMALL_ROOM,
    Signal,
    band_pass,
    fade,
    glide,
    layer,
    noise,
    saw,
    sine,
    strike,
)
from fliperama.audio.synth.foley import clang, crack, debris, rumble, thump
from fliperama_games.horizonte.sounds.kit import (
    STREET,
    bubble,
    repeated,
    rush,
    timed,
)


def _glug() -> Signal:
    glugs = ((0.05 + 0.15 * n, bubble(150 + 22 * n, 0.16)) for n in range(5))
    return SMALL_ROOM.around(
        timed((0, 0.4 * crack(2200, seed=30)), (0, 0.15 * rush(1500, 3000, 0.9, seed=31)), *glugs),
        0.25,
    )


def _beep(seconds: float, *pitches: float) -> Signal:
    return fade(layer(*(sine(pitch, seconds) for pitch in pitches)), attack=0.004, release=0.015)


def _cash_machine() -> Signal:
    presses = (
        (0.13 * n, 0.4 * _beep(0.07, pitch)) for n, pitch in enumerate((1400, 1400, 1400, 1870))
    )
    motor = fade(band_pass(saw(130, 0.6), 800), attack=0.08, release=0.1)
    notes = repeated(crack(3000, 0.03, seed=32), 9, 0.05)
    return SMALL_ROOM.around(timed(*presses, (0.55, 0.5 * motor), (0.62, notes)), 0.15)


def _phone() -> Signal:
    """The receiver is lifted, three keys are pressed, and it rings at the other end."""
    tones = (697, 1209), (852, 1477), (770, 1336)
    presses = ((0.18 + 0.13 * n, 0.3 * _beep(0.09, *pair)) for n, pair in enumerate(tones))
    hook = layer(crack(1500, seed=33), 0.3 * clang(900, 0.12))
    return SMALL_ROOM.around(timed((0, hook), *presses, (0.7, 0.4 * _beep(0.6, 425))), 0.12)


def _keys() -> Signal:
    jangle = (
        (at, clang(pitch, 0.16))
        for at, pitch in ((0, 3100), (0.04, 3900), (0.11, 2700), (0.16, 3500), (0.25, 4100))
    )
    lock = layer(2 * crack(1400, seed=34), thump(400, 220, 0.06))
    return SMALL_ROOM.around(timed(*jangle, (0.42, lock)), 0.2)


def _telescope() -> Signal:
    ratchet = repeated(crack(2600, 0.015, seed=35), 7, 0.045)
    return SMALL_ROOM.around(
        timed(
            (0, 0.4 * clang(2400, 0.15)),
            (0.14, 0.6 * clang(520, 0.2)),
            (0.26, ratchet),
            (0.26, 0.3 * rush(600, 3000, 0.4, seed=36)),
        ),
        0.2,
    )


def _cast() -> Signal:
    line = repeated(crack(4200, 0.01, seed=37), 16, 0.025)
    return SMALL_ROOM.around(
        timed(
            (0, rush(700, 6000, 0.28, seed=38)), (0.2, 0.5 * line), (0.7, 0.6 * bubble(430, 0.12))
        ),
        0.2,
    )


def _bite() -> Signal:
    alarm = 0.6 * phrases.chimes(instruments.bell, "F6 F6", 0.09)
    return SMALL_ROOM.around(
        timed(
            (0, bubble(300, 0.13)),
            (0, 0.6 * rumble(5000, 900, 0.25, seed=39)),
            (0.05, alarm),
            (0.14, bubble(380)),
        ),
        0.2,
    )


def _kite() -> Signal:
    paper = band_pass(noise(1.1, seed=40), 2200) * np.maximum(sine(glide(14, 24, 1.1), 1.1), 0) ** 3
    return STREET.around(
        layer(0.7 * rush(400, 1600, 1.3, seed=41), fade(paper, attack=0.3, release=0.6)), 0.15
    )


def _stamp() -> Signal:
    press = layer(crack(1100, 0.03, seed=42), thump(230, 75, 0.15), 0.3 * strike(sine(410, 0.08)))
    return SMALL_ROOM.around(
        timed((0, press), (0.14, 0.15 * rush(3000, 8000, 0.15, seed=43))), 0.25
    )


def _bandage() -> Signal:
    tape = rush(1800, 6500, 0.32, seed=44) * (0.6 + 0.4 * saw(glide(70, 150, 0.32), 0.32))
    snip = layer(crack(4500, seed=45), 0.25 * clang(2900, 0.08))
    return SMALL_ROOM.around(timed((0, tape), (0.36, snip)), 0.15)


def _crate() -> Signal:
    boards = layer(strike(sine(215, 0.14)), 0.6 * strike(sine(347, 0.1)), crack(900, 0.03, seed=46))
    return SMALL_ROOM.around(
        timed(
            (0, thump(130, 55, 0.2)),
            (0, 0.7 * boards),
            (0.11, 0.3 * boards),
            (0.03, 0.3 * debris(4, 0.2, 1400, seed=47)),
        ),
        0.25,
    )


def _shaker() -> Signal:
    shakes = ((0.11 * n, level * drums.shaker()) for n, level in enumerate((1, 0.45, 0.6, 0.9)))
    return SMALL_ROOM.around(timed(*shakes, (0, 0.25 * drums.conga())), 0.2)


GLUG = Effect("glug", _glug, 0.5, pitch_spread=1, max_voices=2)
CASH_MACHINE = Effect("cash machine", _cash_machine, 0.45, Effect.IN_TUNE, max_voices=2)
PHONE = Effect("phone", _phone, 0.4, Effect.IN_TUNE, max_voices=2)
KEYS = Effect("keys", _keys, 0.45, pitch_spread=1, max_voices=2)
TELESCOPE = Effect("telescope", _telescope, 0.45, pitch_spread=1, max_voices=2)
CAST = Effect("cast", _cast, 0.45, pitch_spread=1, max_voices=2)
BITE = Effect("bite", _bite, 0.7, Effect.IN_TUNE, max_voices=2)
KITE = Effect("kite", _kite, 0.4, pitch_spread=2, max_voices=2)
STAMP = Effect("stamp", _stamp, 0.65, pitch_spread=1.5, max_voices=2)
BANDAGE = Effect("bandage", _bandage, 0.45, pitch_spread=1.5, max_voices=2)
CRATE = Effect("crate", _crate, 0.65, pitch_spread=1.5, max_voices=2)
SHAKER = Effect("shaker", _shaker, 0.4, pitch_spread=1, max_voices=2)
