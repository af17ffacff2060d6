"""Blows given and taken, and the horde's threats."""

from fliperama.audio import Effect
from fliperama.audio.music import instruments, phrases
from fliperama.audio.synth import (
    Signal,
    delay,
    fade,
    foley,
    glide,
    hertz,
    layer,
    low_pass,
    saturate,
    sine,
    square,
    strike,
)
from fliperama_games.arcana.sounds.palette import (
    GLADE,
    NAVE,
    chirp,
    choir,
    glitter,
    gong,
    harp,
    organ,
    strings,
    war_drum,
    whoosh,
)


def _hit() -> Signal:
    return GLADE.around(
        layer(foley.thump(380, 170, 0.06), 0.6 * foley.crack(1300, 0.018, seed=30)), 0.08
    )


def _kill() -> Signal:
    return GLADE.around(
        layer(chirp(560, 170, 0.11), 0.5 * foley.rumble(2400, 500, 0.13, seed=31)), 0.12
    )


def _elite_kill() -> Signal:
    return NAVE.around(
        layer(
            foley.boom(0.6, seed=32),
            0.4 * gong(hertz("D4"), 0.8),
            delay(0.25 * glitter(8, 0.45, seed=33), 0.1),
        ),
        0.25,
    )


def _hurt() -> Signal:
    blow = saturate(layer(foley.thump(210, 60, 0.2), foley.crack(900, 0.04, seed=34)), 2.5)
    return GLADE.around(layer(blow, 0.7 * foley.throat(300, 190, 0.17, 700, rasp=40)), 0.15)


def _dash() -> Signal:
    return GLADE.around(layer(whoosh(600, 5200, 0.22, peak=0.3), 0.25 * chirp(260, 700, 0.16)), 0.2)


def _enemy_shot() -> Signal:
    spit = strike(low_pass(square(glide(520, 210, 0.14), 0.14), 1400))
    return GLADE.around(layer(spit, 0.5 * foley.crack(1100, seed=35)), 0.15)


def _warning() -> Signal:
    """A semitone's clash, which nothing friendly has."""
    pulse = strike(phrases.chord(organ, "A4 Bb4", 0.2), attack=0.008)
    return GLADE.around(layer(pulse, delay(pulse, 0.15)), 0.2)


def _slam() -> Signal:
    return GLADE.around(
        layer(
            foley.boom(0.7, seed=36),
            foley.thump(95, 34, 0.5),
            0.6 * foley.debris(7, 0.45, 800, seed=37),
        ),
        0.3,
    )


def _elite() -> Signal:
    return NAVE.around(
        layer(
            0.6 * phrases.run(instruments.brass, "D3 A3 Bb3", 0.16, last=0.35),
            0.8 * war_drum(),
            delay(0.3 * gong(hertz("Bb3"), 0.9), 0.32),
        ),
        0.3,
    )


def _swarm() -> Signal:
    wings = whoosh(500, 2400, 1.2, peak=0.6) * (0.6 + 0.4 * sine(21, 1.2))
    drums = (delay((0.4 + 0.1 * n) * war_drum(), 0.13 * n) for n in range(6))
    return NAVE.around(
        layer(
            wings,
            0.25 * fade(phrases.chord(strings, "E4 F4", 1.0), attack=0.7, release=0.3),
            *drums,
        ),
        0.25,
    )


def _roar() -> Signal:
    voice = layer(
        foley.throat(125, 62, 1.3, 520, rasp=27), 0.7 * foley.throat(84, 45, 1.3, 340, rasp=19)
    )
    return NAVE.around(
        layer(saturate(voice, 2), 0.6 * gong(hertz("D2"), 1.5), 0.6 * war_drum()), 0.3
    )


def _fury() -> Signal:
    voice = layer(
        foley.throat(110, 215, 0.9, 800, rasp=38), 0.7 * foley.throat(75, 140, 0.9, 480, rasp=29)
    )
    return NAVE.around(
        layer(
            saturate(voice, 2.5),
            0.8 * foley.boom(0.8, seed=38),
            0.25 * phrases.chord(organ, "D3 A3 Bb3 E4", 0.7),
        ),
        0.3,
    )


def _boss_down() -> Signal:
    blasts = (
        delay(level * foley.boom(0.7, seed=39 + n), 0.22 * n)
        for n, level in enumerate((0.7, 0.5, 1.0))
    )
    release = layer(0.22 * phrases.chord(choir, "F4 A4 C5", 0.6), 0.15 * glitter(10, 0.8, seed=43))
    return NAVE.around(
        layer(0.7 * foley.throat(170, 42, 1.1, 480, rasp=23), *blasts, delay(release, 0.7)), 0.3
    )


def _downed() -> Signal:
    return NAVE.around(
        layer(
            foley.thump(130, 40, 0.5),
            0.5 * phrases.run(harp, "A4 F4 E4 D4 A3", 0.11),
            0.3 * gong(hertz("D3"), 1.1),
        ),
        0.3,
    )


BATTLE = (
    Effect("hit", _hit, 0.13, 2.5, 2),
    Effect("kill", _kill, 0.17, 3.0, 2),
    Effect("elite_kill", _elite_kill, 0.6, Effect.IN_TUNE, 1),
    Effect("hurt", _hurt, 0.58, 1.2, 1),
    Effect("dash", _dash, 0.34, 1.2, 2),
    Effect("enemy_shot", _enemy_shot, 0.2, 1.5, 2),
    Effect("warning", _warning, 0.46, Effect.IN_TUNE, 1),
    Effect("slam", _slam, 0.55, 1.5, 2),
    Effect("elite", _elite, 0.6, Effect.IN_TUNE, 1),
    Effect("swarm", _swarm, 0.6, Effect.IN_TUNE, 1),
    Effect("roar", _roar, 0.85, 1.0, 1),
    Effect("fury", _fury, 0.85, Effect.IN_TUNE, 1),
    Effect("boss_down", _boss_down, 0.9, Effect.IN_TUNE, 1),
    Effect("downed", _downed, 0.7, Effect.IN_TUNE, 1),
)
