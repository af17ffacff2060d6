"""Ready-made sound effects, for `View.sounds`."""

from fliperama.audio.music.instruments import bell, marimba
from fliperama.audio.sound import Effect
from fliperama.audio.synth.envelopes import strike
from fliperama.audio.synth.foley import boom, crack, rumble, thump
from fliperama.audio.synth.oscillators import glide, triangle
from fliperama.audio.synth.pitch import hertz
from fliperama.audio.synth.room import SMALL_ROOM
from fliperama.audio.synth.samples import Signal, delay, layer


def _slide(start: str, end: str, seconds: float) -> Signal:
    return strike(triangle(glide(hertz(start), hertz(end), seconds, over=0.6 * seconds), seconds))


def _run(notes: str, step: float) -> Signal:
    played = (
        layer(marimba(hertz(note), 0.1), 0.5 * bell(hertz(note), 0.1)) for note in notes.split()
    )
    return SMALL_ROOM.around(layer(*(delay(note, step * n) for n, note in enumerate(played))), 0.3)


def _jump() -> Signal:
    return SMALL_ROOM.around(layer(_slide("G3", "A4", 0.22), 0.4 * thump(160, 80, 0.06)))


def _hit() -> Signal:
    tail = 0.4 * rumble(1800, 300, 0.2, seed=2)
    return SMALL_ROOM.around(layer(crack(1500, seed=1), thump(220, 60, 0.18), tail))


def _shot() -> Signal:
    return SMALL_ROOM.around(layer(crack(3000, seed=3), _slide("E6", "A3", 0.18)))


COIN = Effect("coin", lambda: _run("B5 E6", 0.06), volume=0.5, pitch_spread=0.4)
"""Two bright notes, for a pickup."""
JUMP = Effect("jump", _jump, volume=0.45)
"""A rising hop."""
HIT = Effect("hit", _hit, volume=0.65)
"""A dull blow."""
SHOT = Effect("shot", _shot, volume=0.45)
"""A falling zap."""
BOOM = Effect("boom", lambda: boom(0.9, seed=4), volume=0.8)
"""An explosion."""
WIN = Effect("win", lambda: _run("C5 E5 G5 C6 E6", 0.09), volume=0.6, pitch_spread=Effect.IN_TUNE)
"""A rising flourish."""
LOSE = Effect("lose", lambda: _run("G4 Eb4 C4 G3", 0.16), volume=0.6, pitch_spread=Effect.IN_TUNE)
"""A falling one."""
