"""The sounds of mouths: talking, eating, snoring and cheering."""

from fliperama.audio import Effect
from fliperama.audio.synth import (
    SMALL_ROOM,
    Signal,
    band_pass,
    fade,
    glide,
    layer,
    low_pass,
    noise,
    saw,
    sine,
)
from fliperama.audio.synth.foley import crack, debris, thump
from fliperama_games.horizonte.sounds.kit import STREET, bubble, rush, syllable, timed


def _voice() -> Signal:
    words = timed((0, syllable("o", 210, 250, 0.11)), (0.12, syllable("a", 290, 240, 0.16)))
    return SMALL_ROOM.around(layer(0.08 * crack(2500, seed=19), words), 0.12)


def _gasp() -> Signal:
    breath = 0.25 * rush(900, 2600, 0.12, seed=20)
    return SMALL_ROOM.around(
        timed(
            (0, breath), (0.05, syllable("o", 270, 480, 0.12)), (0.19, syllable("a", 500, 330, 0.2))
        ),
        0.2,
    )


def _slurp() -> Signal:
    straw = rush(900, 3600, 0.5, seed=21) * (0.6 + 0.4 * sine(glide(22, 40, 0.5), 0.5))
    return SMALL_ROOM.around(
        timed(
            (0, straw), (0.52, 0.6 * bubble(190, 0.12)), (0.72, 0.5 * syllable("a", 220, 150, 0.32))
        ),
        0.15,
    )


def _crunch() -> Signal:
    bites = (
        (0.2 * n, 0.7**n * layer(debris(7, 0.11, 2800, seed=22 + n), 0.3 * thump(170, 90, 0.07)))
        for n in range(3)
    )
    return SMALL_ROOM.around(timed(*bites), 0.12)


def _snore() -> Signal:
    rattle = low_pass(
        saw(glide(31, 42, 0.9), 0.9) * (1 + 0.6 * noise(0.9, seed=25)), 520, resonance=3
    )
    whistle = fade(sine(glide(1250, 760, 0.7), 0.7), attack=0.15, release=0.45)
    breath = layer(0.12 * whistle, 0.25 * rush(1800, 600, 0.8, seed=26))
    return SMALL_ROOM.around(
        timed((0, fade(rattle, attack=0.5, release=0.25)), (1.1, breath)), 0.15
    )


def _goal() -> Signal:
    def whistle(seconds: float) -> Signal:
        pea = sine(2750 + 160 * sine(38, seconds), seconds) + 0.2 * band_pass(
            noise(seconds, seed=27), 2800
        )
        return 0.5 * fade(pea, attack=0.01, release=0.04)

    shouts = (
        (0.3 + 0.035 * n, 0.35 * syllable("oa"[n % 2], pitch, pitch * 0.86, 1.4))
        for n, pitch in enumerate((196, 311, 233, 370, 262, 415, 175, 337))
    )
    applause = 0.5 * debris(36, 1.4, 1700, seed=28)
    return STREET.around(
        timed(
            (0, whistle(0.12)),
            (0.17, whistle(0.4)),
            *shouts,
            (0.25, 0.5 * rush(1900, 1100, 1.7, seed=29)),
            (0.5, applause),
        ),
        0.3,
    )


VOICE = Effect("voice", _voice, 0.4, pitch_spread=1)
GASP = Effect("gasp", _gasp, 0.5, pitch_spread=3, max_voices=2)
SLURP = Effect("slurp", _slurp, 0.45, pitch_spread=1, max_voices=1)
CRUNCH = Effect("crunch", _crunch, 0.5, pitch_spread=1.5, max_voices=1)
SNORE = Effect("snore", _snore, 0.45, max_voices=1)
GOAL = Effect("goal", _goal, 0.75, max_voices=1)
