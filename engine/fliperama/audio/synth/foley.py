"""Knocks, blasts and voices: the layers that effects are built from. Pitches are in hertz."""

from fliperama.audio.synth.envelopes import fade, strike
from fliperama.audio.synth.filters import band_pass, low_pass, saturate, sweep
from fliperama.audio.synth.oscillators import glide, noise, saw, sine
from fliperama.audio.synth.samples import Signal, delay, layer


def crack(centre: float, seconds: float = 0.02, *, seed: int) -> Signal:
    """A sharp burst of noise around the frequency `centre`."""
    return strike(band_pass(noise(seconds, seed=seed), centre, resonance=0.8), attack=0.0005)


def thump(high: float, low: float, seconds: float) -> Signal:
    """A deep tone that drops quickly from `high` to `low`."""
    return strike(sine(glide(high, low, seconds, over=seconds / 3), seconds))


def rumble(bright: float, dull: float, seconds: float, *, seed: int) -> Signal:
    """Noise that dies away, as its cutoff falls from `bright` to `dull`."""
    return strike(sweep(noise(seconds, seed=seed), bright, dull), attack=0.003)


def clang(frequency: float, seconds: float) -> Signal:
    """Struck metal: its overtones are no multiples of one another."""
    partials = ((1.0, 1.0), (1.59, 0.6), (2.31, 0.45), (3.67, 0.25))
    return layer(
        *(level * strike(sine(frequency * ratio, seconds / ratio)) for ratio, level in partials)
    )


def debris(count: int, seconds: float, centre: float, *, seed: int) -> Signal:
    """`count` bits that land one after another, ever fainter, around the frequency `centre`."""
    chance = noise(0.01, seed=seed).tolist()
    bits = []
    for index in range(count):
        bit = crack(centre * 1.7 ** chance[2 * index], 0.03, seed=seed + index)
        start = seconds * (index + 0.45 * (1 + chance[2 * index + 1])) / count
        bits.append(delay((1 - 0.8 * index / count) * bit, start))
    return layer(*bits)


def boom(seconds: float, *, seed: int) -> Signal:
    """An explosion: a crack, a thump and a rumble."""
    body = layer(thump(150, 36, 0.7 * seconds), 1.8 * rumble(3200, 110, seconds, seed=seed))
    return saturate(layer(crack(1800, 0.03, seed=seed + 1), body), 2.2)


def throat(high: float, low: float, seconds: float, vowel: float, *, rasp: float) -> Signal:
    """A creature's voice that falls from `high` to `low`.

    `vowel` is the frequency of its first formant, and it is roughened `rasp` times a second.
    """
    pitch = glide(high, low, seconds) * (1 + 0.07 * sine(rasp, seconds))
    buzz = saw(pitch, seconds) * (0.7 + 0.3 * sine(rasp * 1.37, seconds))
    buzz += 0.35 * noise(seconds, seed=40)
    mouth = band_pass(buzz, vowel, resonance=3) + 0.6 * band_pass(buzz, vowel * 2.1, resonance=4)
    return fade(layer(mouth, 0.3 * low_pass(buzz, 220)), attack=seconds / 8, release=seconds / 2)
