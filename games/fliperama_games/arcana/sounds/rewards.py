"""Pickups, choices, encounters and the end of a run."""

from collections.abc import Callable

from fliperama.audio import Effect
from fliperama.audio.music import drums, instruments, phrases
from fliperama.audio.synth import (
    Room,
    Signal,
    delay,
    fade,
    foley,
    glide,
    hertz,
    layer,
    low_pass,
    sine,
    strike,
)
from fliperama_games.arcana.sounds.palette import (
    GLADE,
    NAVE,
    celesta,
    chirp,
    choir,
    glitter,
    gong,
    harp,
    organ,
    strings,
    whoosh,
)


def _jingle(
    name: str, volume: float, room: Room, layers: Callable[[], Signal], voices: int = 1
) -> Effect:
    return Effect(name, lambda: room.around(layers(), 0.25), volume, Effect.IN_TUNE, voices)


def _gem() -> Signal:
    return layer(
        strike(sine(hertz("A5"), 0.11), attack=0.004), 0.2 * strike(sine(hertz("A6"), 0.07))
    )


def _coin() -> Signal:
    return layer(0.6 * foley.clang(hertz("A6"), 0.09), delay(foley.clang(hertz("D7"), 0.22), 0.05))


def _heart() -> Signal:
    return layer(
        foley.thump(130, 70, 0.12),
        delay(foley.thump(150, 80, 0.14), 0.13),
        0.5 * phrases.run(harp, "F4 A4 C5", 0.07),
    )


def _magnet() -> Signal:
    hum = sine(glide(147, 1175, 0.6), 0.6) * (0.6 + 0.4 * sine(glide(10, 30, 0.6), 0.6))
    return layer(
        fade(hum, attack=0.08, release=0.2),
        0.4 * whoosh(400, 6000, 0.6, peak=0.7),
        delay(0.4 * glitter(6, 0.3, seed=50), 0.4),
    )


def _chest() -> Signal:
    treasure = layer(
        0.6 * phrases.run(harp, "F4 C5 F5 A5 C6 F6", 0.055), 0.25 * glitter(10, 0.7, seed=51)
    )
    return layer(
        foley.crack(900, 0.04, seed=52),
        0.7 * foley.thump(190, 90, 0.12),
        0.3 * foley.throat(150, 260, 0.2, 900, rasp=55),
        delay(treasure, 0.16),
    )


def _level_up() -> Signal:
    return layer(
        0.6 * phrases.run(celesta, "F5 A5 C6 F6", 0.07, last=0.4),
        0.4 * phrases.run(harp, "F4 A4 C5 F5", 0.07),
        0.16 * phrases.chord(choir, "F4 C5", 0.35),
        0.2 * whoosh(900, 7000, 0.35, peak=0.7),
    )


def _reroll() -> Signal:
    return layer(
        1.6 * foley.debris(6, 0.24, 1700, seed=53),
        delay(0.4 * phrases.run(celesta, "G5 C6", 0.05), 0.2),
    )


def _evolve() -> Signal:
    bloom = layer(
        0.25 * phrases.chord(choir, "F4 A4 C5 G5", 0.7),
        0.35 * phrases.chord(instruments.bell, "F5 C6 F6", 0.7),
        instruments.timpani(hertz("F2"), 0),
        0.3 * drums.cymbal(),
    )
    return layer(
        0.4 * phrases.run(harp, "D4 F4 G4 A4 C5 D5 F5 G5 A5 C6", 0.04),
        0.3 * whoosh(400, 7000, 0.45, peak=0.9),
        delay(bloom, 0.42),
    )


def _curse() -> Signal:
    return layer(
        gong(hertz("E2"), 1.4),
        0.4 * low_pass(phrases.chord(choir, "E2 Bb2 F3", 0.8), 500),
        0.4 * whoosh(3000, 250, 1.0, peak=0.2),
    )


def _realm() -> Signal:
    return layer(
        0.7 * gong(hertz("D3"), 1.6),
        0.3 * phrases.chord(choir, "D4 A4 E5", 0.9),
        delay(0.4 * phrases.run(harp, "D4 A4 D5 E5 A5", 0.12), 0.2),
    )


def _revived() -> Signal:
    return layer(
        0.5 * phrases.run(harp, "A3 D4 F4 A4 C5 F5", 0.07),
        delay(0.3 * phrases.chord(choir, "F4 A4 C5", 0.5), 0.25),
        0.25 * whoosh(400, 6000, 0.6, peak=0.7),
    )


def _victory() -> Signal:
    close = layer(
        0.3 * phrases.chord(instruments.brass, "F3 C4 A4", 0.7),
        0.22 * phrases.chord(choir, "A4 C5 F5", 0.7),
        0.8 * instruments.timpani(hertz("F2"), 0),
        0.3 * drums.cymbal(),
        0.15 * glitter(10, 0.8, seed=54),
    )
    return layer(
        0.6 * phrases.run(instruments.brass, "C4 F4 A4 C5 A4 C5 F5", 0.11, last=0.6),
        delay(close, 0.66),
    )


def _defeat() -> Signal:
    return layer(
        0.5 * phrases.run(organ, "A3 G3 F3 E3 D3", 0.22, last=0.45),
        delay(layer(0.7 * gong(hertz("D2"), 1.2), 0.2 * phrases.chord(choir, "D3 A3", 0.5)), 0.88),
    )


REWARDS = (
    Effect("gem", lambda: GLADE.around(_gem(), 0.12), 0.14, 0.15, 3),
    _jingle("coin", 0.18, GLADE, _coin, voices=2),
    _jingle("heart", 0.42, GLADE, _heart),
    _jingle("crystal", 0.24, GLADE, lambda: phrases.run(celesta, "G5 D6", 0.05), voices=2),
    _jingle("magnet", 0.45, GLADE, _magnet),
    _jingle("chest", 0.6, NAVE, _chest),
    _jingle("level_up", 0.55, NAVE, _level_up),
    _jingle(
        "choose",
        0.45,
        GLADE,
        lambda: layer(
            0.6 * foley.thump(240, 110, 0.12),
            0.4 * phrases.chord(harp, "F4 C5", 0),
            delay(0.4 * celesta(hertz("F6"), 0.2), 0.05),
        ),
    ),
    _jingle("reroll", 0.4, GLADE, _reroll),
    _jingle("evolve", 0.75, NAVE, _evolve),
    _jingle(
        "charged",
        0.42,
        GLADE,
        lambda: layer(
            0.4 * chirp(294, 1175, 0.2),
            delay(0.6 * phrases.run(instruments.bell, "A5 D6 A6", 0.06), 0.1),
        ),
    ),
    _jingle(
        "encounter",
        0.5,
        NAVE,
        lambda: layer(
            0.5 * phrases.run(instruments.flute, "D5 A5 G5 C6", 0.13, last=0.2),
            0.3 * phrases.chord(harp, "D4 A4", 0.4),
        ),
    ),
    _jingle(
        "blessing",
        0.6,
        NAVE,
        lambda: layer(
            0.3 * phrases.chord(choir, "Bb3 F4 D5", 0.7),
            0.45 * phrases.run(instruments.bell, "F5 Bb5 D6 F6", 0.1, last=0.3),
        ),
    ),
    _jingle("curse", 0.65, NAVE, _curse),
    _jingle("realm", 0.6, NAVE, _realm),
    _jingle("revived", 0.6, NAVE, _revived),
    _jingle(
        "ping", 0.42, GLADE, lambda: phrases.run(instruments.marimba, "D6 A5 D6", 0.075), voices=2
    ),
    _jingle(
        "buy",
        0.5,
        GLADE,
        lambda: layer(
            0.8 * foley.debris(5, 0.16, 4800, seed=55),
            0.4 * _coin(),
            delay(0.5 * phrases.chord(harp, "F5 C6", 0), 0.12),
        ),
    ),
    _jingle(
        "refuse",
        0.4,
        GLADE,
        lambda: layer(
            low_pass(phrases.run(strings, "F3 E3", 0.1), 900), 0.6 * foley.thump(150, 80, 0.1)
        ),
    ),
    _jingle(
        "secret",
        0.6,
        NAVE,
        lambda: layer(
            0.4 * phrases.run(instruments.chip_lead, "D5 E5 Bb5 A5 F5 C6 E6 F6", 0.08, last=0.3),
            delay(0.2 * glitter(8, 0.5, seed=56), 0.55),
        ),
    ),
    _jingle("victory", 0.8, NAVE, _victory),
    _jingle("defeat", 0.7, NAVE, _defeat),
)
