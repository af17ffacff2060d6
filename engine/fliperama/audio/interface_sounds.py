"""The sounds of menus and buttons, shared by every title."""

from fliperama.audio.music.instruments import bell, marimba
from fliperama.audio.sound import Effect
from fliperama.audio.synth.envelopes import strike
from fliperama.audio.synth.filters import band_pass
from fliperama.audio.synth.oscillators import glide, noise, sine, triangle
from fliperama.audio.synth.pitch import hertz
from fliperama.audio.synth.room import SMALL_ROOM
from fliperama.audio.synth.samples import Signal, delay, layer


def _click(centre: float) -> Signal:
    return strike(band_pass(noise(0.014, seed=11), centre, resonance=2.0), attack=0.0005)


def _blip(start: str, end: str, seconds: float) -> Signal:
    return strike(triangle(glide(hertz(start), hertz(end), seconds, over=0.02), seconds))


def _hover() -> Signal:
    return SMALL_ROOM.around(layer(strike(sine(hertz("D6"), 0.035)), 0.5 * _click(2600)), 0.1)


def _press() -> Signal:
    rise = layer(_blip("A4", "D5", 0.09), delay(0.8 * _blip("E5", "A5", 0.16), 0.045))
    return SMALL_ROOM.around(layer(_click(2800), rise, 0.4 * _blip("A3", "D3", 0.06)))


def _back() -> Signal:
    fall = layer(0.8 * _blip("E5", "D5", 0.09), delay(_blip("B4", "A4", 0.16), 0.055))
    return SMALL_ROOM.around(layer(_click(1800), fall))


def _toggle() -> Signal:
    latch = layer(_click(3200), 0.7 * _blip("E5", "A5", 0.07))
    return SMALL_ROOM.around(layer(_click(1600), 0.4 * _blip("D4", "A3", 0.04), delay(latch, 0.03)))


def _notice() -> Signal:
    first = layer(bell(hertz("A5"), 0.0), 0.4 * marimba(hertz("A4"), 0.0))
    return SMALL_ROOM.around(layer(0.7 * first, delay(bell(hertz("D6"), 0.3), 0.11)), 0.3)


HOVER = Effect("hover", _hover, volume=0.15, pitch_spread=0.4, max_voices=2)
"""A faint tick, for the pointer or the focus reaching a control."""
PRESS = Effect("press", _press, volume=0.55, pitch_spread=0.2, max_voices=2)
"""A rising blip, for a button being pressed."""
BACK = Effect("back", _back, volume=0.5, pitch_spread=0.2, max_voices=2)
"""A falling blip, for leaving a screen or a refusal."""
TOGGLE = Effect("toggle", _toggle, volume=0.45, pitch_spread=0.3, max_voices=2)
"""A double click, for a setting being changed."""
NOTICE = Effect("notice", _notice, volume=0.55, pitch_spread=0.05, max_voices=2)
"""A two-note chime, for a message appearing."""

INTERFACE_SOUNDS = (HOVER, PRESS, BACK, TOGGLE, NOTICE)
"""All of these sounds, to load together."""
