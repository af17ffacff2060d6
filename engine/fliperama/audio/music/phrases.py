"""Short jingles from notes named as in "C5 E5 G5"."""

from fliperama.audio.music.instruments import Instrument
from fliperama.audio.synth.pitch import hertz
from fliperama.audio.synth.samples import Signal, delay, layer


def run(instrument: Instrument, notes: str, gap: float, *, last: float = 0.0) -> Signal:
    """Play notes `gap` seconds apart, the final one held for `last` seconds more."""
    *leading, final = notes.split()
    return layer(
        *(delay(0.8 * instrument(hertz(note), gap), i * gap) for i, note in enumerate(leading)),
        delay(instrument(hertz(final), gap + last), len(leading) * gap),
    )


def chord(instrument: Instrument, notes: str, held: float) -> Signal:
    """Play notes together, held for `held` seconds."""
    return layer(*(instrument(hertz(note), held) for note in notes.split()))


def chimes(instrument: Instrument, notes: str, gap: float) -> Signal:
    """Play notes `gap` seconds apart, each ringing on under the next."""
    return layer(
        *(delay(instrument(hertz(note), 0.15), n * gap) for n, note in enumerate(notes.split()))
    )
