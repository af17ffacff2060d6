"""A drum kit: each function is one hit."""

from collections.abc import Callable

from fliperama.audio.music.instruments import Instrument
from fliperama.audio.synth.envelopes import strike
from fliperama.audio.synth.filters import band_pass, high_pass, saturate
from fliperama.audio.synth.oscillators import glide, noise, sine
from fliperama.audio.synth.samples import Signal, layer


def unpitched(hit: Callable[[], Signal]) -> Instrument:
    """Make an instrument from a drum, so that a `Track` can play it."""
    return lambda _frequency, _held: hit()


def kick() -> Signal:
    """A bass drum."""
    body = strike(sine(glide(140, 50, 0.32, over=0.06), 0.32))
    beater = strike(band_pass(noise(0.02, seed=1), 1500), attack=0.001)
    return layer(saturate(body, 1.4), 0.2 * beater)


def snare() -> Signal:
    """A snare drum."""
    shell = strike(sine(glide(240, 180, 0.14, over=0.03), 0.14), attack=0.001)
    wires = strike(band_pass(noise(0.24, seed=2), 3000, resonance=0.7), attack=0.001)
    return layer(0.55 * shell, 1.2 * wires)


def rim() -> Signal:
    """A dry click on a drum's rim."""
    return layer(
        0.6 * strike(sine(470, 0.07), attack=0.001),
        0.35 * strike(sine(1660, 0.04), attack=0.001),
        0.5 * strike(band_pass(noise(0.03, seed=3), 2400), attack=0.001),
    )


def conga() -> Signal:
    """A hand drum."""
    skin = strike(sine(glide(270, 220, 0.22, over=0.025), 0.22))
    return layer(skin, 0.35 * strike(band_pass(noise(0.03, seed=4), 1200), attack=0.001))


def hi_hat() -> Signal:
    """A closed hi-hat."""
    metal = band_pass(high_pass(noise(0.08, seed=6), 6000), 8000)
    return 1.8 * strike(metal, attack=0.001)


def shaker() -> Signal:
    """One shake of a shaker."""
    beads = band_pass(high_pass(noise(0.13, seed=7), 3500), 5500, resonance=1.6)
    return 3 * strike(beads, attack=0.018)


def cymbal() -> Signal:
    """A crash cymbal."""
    return strike(high_pass(noise(1.3, seed=42), 5000), attack=0.002)
