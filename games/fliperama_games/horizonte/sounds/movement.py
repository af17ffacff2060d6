"""The sounds of getting about on foot and in the water."""

from fliperama.audio import Effect
from fliperama.audio.synth import (
    SMALL_ROOM,
    Signal,
    band_pass,
    delay,
    fade,
    glide,
    high_pass,
    layer,
    low_pass,
    noise,
    saw,
    sine,
    strike,
    sweep,
    triangle,
)
from fliperama.audio.synth.foley import crack, thump
from fliperama_games.horizonte.sounds.kit import STREET, bubble, rush, timed


def _step() -> Signal:
    heel = strike(band_pass(noise(0.03, seed=1), 1900), attack=0.0005)
    return SMALL_ROOM.around(layer(heel, 0.7 * strike(sine(glide(170, 80, 0.07), 0.07))), 0.12)


def _sand_step() -> Signal:
    crunch = strike(band_pass(noise(0.16, seed=2), 3200, resonance=0.6), attack=0.02)
    return SMALL_ROOM.around(layer(crunch, 0.4 * strike(sine(glide(110, 60, 0.08), 0.08))), 0.15)


def _jump() -> Signal:
    rush = fade(sweep(noise(0.2, seed=3), 700, 3500), attack=0.05, release=0.12)
    return SMALL_ROOM.around(layer(0.5 * rush, strike(triangle(glide(220, 480, 0.16), 0.16))), 0.2)


def _land() -> Signal:
    thud = strike(sine(glide(140, 50, 0.16, over=0.06), 0.16))
    return SMALL_ROOM.around(layer(thud, 0.5 * strike(low_pass(noise(0.09, seed=4), 1500))), 0.15)


def _splash() -> Signal:
    spray = strike(sweep(high_pass(noise(0.8, seed=11), 400), 7000, 1200), attack=0.02)
    drops = timed(*((0.14 + 0.07 * n, 0.16 * bubble(500 + 370 * (n * 3 % 5))) for n in range(7)))
    return SMALL_ROOM.around(layer(0.6 * thump(190, 60, 0.22), spray, drops), 0.25)


def _stroke() -> Signal:
    drops = timed((0.08, bubble(420)), (0.2, 0.6 * bubble(700)), (0.29, 0.4 * bubble(560)))
    return SMALL_ROOM.around(layer(rush(3200, 700, 0.45, seed=12), 0.22 * drops), 0.2)


def _creak() -> Signal:
    slipping = saw(glide(48, 85, 0.3), 0.3)
    wood = band_pass(slipping, 620, resonance=9) + band_pass(slipping, 1450, resonance=12)
    groan = fade(wood, attack=0.06, release=0.12)
    return SMALL_ROOM.around(layer(0.4 * thump(140, 70, 0.13), delay(3 * groan, 0.04)), 0.2)


def _kick() -> Signal:
    ring = 0.2 * strike(sine(540, 0.16))
    return STREET.around(layer(0.7 * crack(1300, seed=13), thump(260, 85, 0.16), ring), 0.12)


STEP = Effect("step", _step, 0.3, pitch_spread=2)
SAND_STEP = Effect("sand step", _sand_step, 0.25, pitch_spread=2)
JUMP = Effect("jump", _jump, 0.4, pitch_spread=1)
LAND = Effect("land", _land, 0.5, pitch_spread=1)
SPLASH = Effect("splash", _splash, 0.6, pitch_spread=2, max_voices=2)
STROKE = Effect("stroke", _stroke, 0.3, pitch_spread=2.5, max_voices=2)
CREAK = Effect("creak", _creak, 0.4, pitch_spread=2, max_voices=1)
KICK = Effect("kick", _kick, 0.7, pitch_spread=1.5, max_voices=2)
