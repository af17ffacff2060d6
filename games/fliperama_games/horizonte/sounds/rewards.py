"""Jingles for pay, purchases, karma and discoveries, in F major."""

from fliperama.audio import Effect
from fliperama.audio.music import instruments, phrases
from fliperama.audio.synth import (
    SMALL_ROOM,
    Signal,
    band_pass,
    delay,
    fade,
    glide,
    hertz,
    high_pass,
    layer,
    low_pass,
    noise,
    sine,
    square,
    strike,
    sweep,
    triangle,
)
from fliperama.audio.synth.foley import clang, crack, rumble, thump
from fliperama_games.horizonte.sounds.kit import STREET, bubble, repeated, rush, timed


def _till() -> Signal:
    """The keys clack, the bell rings, and the drawer slides out over loose change."""
    keys = layer(
        *(delay(strike(band_pass(noise(0.025, seed=n), 2400)), 0.05 * n) for n in range(2))
    )
    drawer = delay(0.3 * fade(band_pass(noise(0.22, seed=5), 900), attack=0.03, release=0.1), 0.14)
    change = layer(
        *(delay(0.12 * strike(sine(4100 + 730 * n, 0.07)), 0.3 + 0.04 * n) for n in range(4))
    )
    return SMALL_ROOM.around(
        layer(
            keys, delay(0.8 * phrases.chimes(instruments.bell, "C7 F7", 0.05), 0.1), drawer, change
        ),
        0.25,
    )


def _payday() -> Signal:
    return SMALL_ROOM.around(
        layer(phrases.chimes(instruments.marimba, "F5 A5 C6 F6", 0.09), delay(0.8 * _till(), 0.36)),
        0.2,
    )


def _level_up() -> Signal:
    held = phrases.chord(instruments.electric_piano, "F4 A4 C5 E5 G5", 0.7)
    return STREET.around(
        layer(phrases.chimes(instruments.bell, "C5 F5 A5 C6 F6", 0.08), delay(0.4 * held, 0.34)),
        0.3,
    )


def _change_of_clothes() -> Signal:
    swish = fade(sweep(high_pass(noise(0.26, seed=6), 600), 1200, 9000), attack=0.12, release=0.1)
    return SMALL_ROOM.around(
        layer(swish, delay(0.5 * phrases.chimes(instruments.bell, "A5 F6", 0.06), 0.16)), 0.25
    )


def _purchase() -> Signal:
    coins = timed((0, clang(2600, 0.14)), (0.05, clang(3150, 0.14)))
    jingle = phrases.chimes(instruments.marimba, "C6 A5 F6", 0.07)
    return SMALL_ROOM.around(layer(0.3 * coins, delay(jingle, 0.08)), 0.25)


def _refused() -> Signal:
    def buzz(note: str, seconds: float) -> Signal:
        tone = low_pass(square(hertz(note), seconds), 900) + sine(hertz(note) * 1.01, seconds)
        return fade(tone, attack=0.008, release=0.06)

    return SMALL_ROOM.around(timed((0, buzz("A3", 0.11)), (0.14, buzz("F3", 0.22))), 0.15)


def _karma_up() -> Signal:
    glow = 0.2 * phrases.chord(instruments.electric_piano, "F4 C5", 0.3)
    return STREET.around(layer(phrases.chimes(instruments.bell, "A5 C6 G6", 0.06), glow), 0.25)


def _karma_down() -> Signal:
    sigh = strike(triangle(glide(220, 140, 0.5), 0.5), attack=0.03)
    notes = phrases.chimes(instruments.marimba, "Ab4 G4 Db4", 0.11)
    return SMALL_ROOM.around(layer(notes, delay(0.5 * sigh, 0.2)), 0.25)


def _discovery() -> Signal:
    call = phrases.run(instruments.flute, "C5 F5 G5 C6", 0.11, last=0.45)
    held = 0.25 * phrases.chord(instruments.electric_piano, "Bb3 F4 A4 D5", 0.7)
    sparkle = 0.3 * phrases.chimes(instruments.bell, "F6 A6 C7", 0.07)
    return STREET.around(timed((0, call), (0.33, held), (0.45, sparkle)), 0.3)


def _wish() -> Signal:
    """The coin rings off the thumb, and drops in as `TOSS` ends."""
    sparkle = 0.4 * phrases.chimes(instruments.bell, "F6 G6 A6 C7 F7", 0.06)
    flick = 0.5 * clang(3300, 0.5)
    return SMALL_ROOM.around(timed((0, flick), (0.85, bubble(600, 0.13)), (0.98, sparkle)), 0.3)


def _catch() -> Signal:
    flaps = repeated(crack(900, 0.05, seed=14), 4, 0.09)
    fanfare = phrases.run(instruments.marimba, "F5 A5 C6 A5 F6", 0.08, last=0.3)
    return SMALL_ROOM.around(
        timed((0, rumble(6000, 900, 0.4, seed=15)), (0.1, flaps), (0.2, fanfare)), 0.25
    )


def _tidy() -> Signal:
    ding = 0.5 * phrases.chimes(instruments.bell, "C6 F6", 0.07)
    return SMALL_ROOM.around(
        timed(
            (0, 0.6 * rush(1500, 6000, 0.2, seed=16)), (0.18, thump(300, 150, 0.1)), (0.24, ding)
        ),
        0.2,
    )


TILL = Effect("till", _till, 0.75, Effect.IN_TUNE, max_voices=2)
PAYDAY = Effect("payday", _payday, 0.8, Effect.IN_TUNE, max_voices=1)
LEVEL_UP = Effect("level up", _level_up, 0.85, Effect.IN_TUNE, max_voices=1)
CHANGE_OF_CLOTHES = Effect(
    "change of clothes", _change_of_clothes, 0.55, Effect.IN_TUNE, max_voices=2
)
PURCHASE = Effect("purchase", _purchase, 0.7, Effect.IN_TUNE, max_voices=1)
REFUSED = Effect("refused", _refused, 0.45, Effect.IN_TUNE, max_voices=1)
KARMA_UP = Effect("karma up", _karma_up, 0.45, Effect.IN_TUNE, max_voices=1)
KARMA_DOWN = Effect("karma down", _karma_down, 0.5, Effect.IN_TUNE, max_voices=1)
DISCOVERY = Effect("discovery", _discovery, 0.75, Effect.IN_TUNE, max_voices=1)
WISH = Effect("wish", _wish, 0.55, Effect.IN_TUNE, max_voices=1)
CATCH = Effect("catch", _catch, 0.7, Effect.IN_TUNE, max_voices=1)
TIDY = Effect("tidy", _tidy, 0.5, Effect.IN_TUNE, max_voices=1)
