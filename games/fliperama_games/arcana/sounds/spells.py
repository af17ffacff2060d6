"""What heroes cast. Attacks come several times a second, so they are short, dull and quiet."""

from collections.abc import Callable

from fliperama.audio import Effect
from fliperama.audio.music import drums, instruments, phrases
from fliperama.audio.synth import (
    Signal,
    delay,
    fade,
    foley,
    glide,
    hertz,
    layer,
    low_pass,
    sine,
    square,
    strike,
)
from fliperama_games.arcana.sounds.palette import (
    GLADE,
    NAVE,
    celesta,
    chirp,
    choir,
    crackle,
    glitter,
    gong,
    harp,
    strings,
    whoosh,
)


def _cast(hero: str, layers: Callable[[], Signal]) -> Effect:
    return Effect(f"cast_{hero}", lambda: GLADE.around(layers(), 0.12), 0.17, 1.0, max_voices=2)


def _special(name: str, layers: Callable[[], Signal]) -> Effect:
    return Effect(
        f"special_{name}", lambda: NAVE.around(layers(), 0.3), 0.7, Effect.IN_TUNE, max_voices=1
    )


def _frost_nova() -> Signal:
    return layer(
        foley.thump(190, 50, 0.4),
        0.9 * foley.rumble(9000, 900, 0.8, seed=11),
        0.8 * foley.debris(12, 0.6, 5200, seed=12),
        0.3 * phrases.run(celesta, "D7 A6 F6 D6 A5", 0.05),
    )


def _hail() -> Signal:
    return layer(
        0.5 * whoosh(700, 3200, 1.3, peak=0.2),
        1.4 * foley.debris(26, 1.2, 3400, seed=13),
        0.2 * glitter(9, 1.0, seed=14),
        0.5 * foley.thump(140, 60, 0.3),
    )


def _meteor() -> Signal:
    """It lands as the spell does, after 0.6 s."""
    fall = fade(sine(glide(1500, 260, 0.62), 0.62), attack=0.3, release=0.05)
    return layer(
        0.16 * fall,
        0.5 * whoosh(500, 2600, 0.65, peak=0.9),
        delay(layer(foley.boom(1.1, seed=15), 0.5 * foley.debris(9, 0.7, 1100, seed=16)), 0.6),
    )


def _flame_aegis() -> Signal:
    return layer(
        1.3 * whoosh(2600, 300, 1.0, peak=0.12),
        0.6 * foley.thump(120, 55, 0.4),
        0.3 * phrases.chord(instruments.brass, "D3 A3 D4", 0.5),
        0.6 * foley.debris(12, 0.9, 2200, seed=17),
    )


def _thorn_garden() -> Signal:
    creak = foley.throat(70, 130, 0.6, 420, rasp=31)
    return layer(
        0.6 * creak,
        1.6 * foley.debris(14, 0.55, 900, seed=18),
        0.5 * phrases.run(instruments.marimba, "D3 A3 D4 F4 A4", 0.07),
        0.6 * foley.thump(110, 50, 0.3),
    )


def _bloom() -> Signal:
    return layer(
        0.6 * phrases.run(harp, "F4 A4 C5 F5 G5 A5 C6", 0.05),
        delay(0.3 * phrases.run(instruments.flute, "C6 F6", 0.12, last=0.3), 0.3),
        0.25 * whoosh(900, 5000, 0.7),
    )


def _moon_step() -> Signal:
    blades = (delay(0.5 * whoosh(6000, 1400, 0.13, seed=n), 0.16 + 0.07 * n) for n in range(4))
    return layer(
        0.7 * chirp(280, 1760, 0.22),
        delay(0.4 * phrases.chord(celesta, "A5 E6", 0.5), 0.14),
        *blades,
    )


def _eclipse() -> Signal:
    pull = fade(
        sine(glide(220, 55, 1.3), 1.3) * (0.7 + 0.3 * sine(9, 1.3)), attack=0.1, release=0.4
    )
    return layer(
        0.6 * pull,
        0.5 * whoosh(4000, 250, 1.3, peak=0.6),
        0.3 * phrases.chord(choir, "D3 A3 Bb3", 0.9),
        0.3 * gong(hertz("D3"), 1.0),
    )


def _rewrite() -> Signal:
    return layer(
        0.8 * foley.debris(8, 0.25, 2800, seed=19),
        0.5 * phrases.run(instruments.chip_lead, "D5 A5 F5 C6 A5 D6 F6 A6", 0.04, last=0.2),
        delay(0.8 * foley.boom(0.7, seed=20), 0.28),
    )


def _restore() -> Signal:
    shutdown = fade(low_pass(square(glide(880, 50, 0.4), 0.4), 2200), attack=0.005, release=0.1)
    reboot = layer(
        0.4 * phrases.chord(instruments.electric_piano, "F3 C4 F4 A4 C5", 0.7),
        foley.thump(160, 44, 0.4),
    )
    return layer(0.4 * shutdown, delay(reboot, 0.42))


def _dawn() -> Signal:
    return layer(
        0.35 * phrases.chord(choir, "F4 A4 C5 F5", 0.7),
        0.3 * phrases.chord(instruments.brass, "F3 C4 A4", 0.55),
        0.35 * drums.cymbal(),
        instruments.timpani(hertz("F2"), 0),
    )


def _dawn_crown() -> Signal:
    return layer(
        0.6 * phrases.run(instruments.brass, "C4 F4 A4 C5 F5", 0.06, last=0.35),
        0.25 * glitter(12, 0.6, seed=21),
        0.5 * whoosh(7000, 1500, 0.4, peak=0.1),
    )


def _big_bang() -> Signal:
    burst = layer(
        foley.boom(1.3, seed=22),
        0.22 * phrases.chord(choir, "D3 A3 E4 A4", 0.7),
        0.15 * glitter(10, 1.0, seed=23),
    )
    return layer(0.4 * whoosh(300, 6000, 0.2, peak=0.9), delay(burst, 0.18))


def _constellation() -> Signal:
    return layer(
        0.5 * phrases.run(celesta, "D5 A5 E6 F5 C6 G6 A5 D7", 0.065, last=0.4),
        0.2 * phrases.chord(choir, "D4 A4", 0.6),
        0.6 * foley.thump(150, 60, 0.3),
    )


def _combo() -> Signal:
    return GLADE.around(
        layer(
            0.6 * phrases.chord(celesta, "D5 A5", 0.05),
            0.8 * foley.thump(260, 90, 0.14),
            0.6 * foley.crack(2600, seed=24),
        )
    )


def _convergence() -> Signal:
    meeting = layer(
        *(
            fade(sine(glide(start, hertz("D5"), 0.35), 0.35), attack=0.2, release=0.03)
            for start in (150, 2300)
        )
    )
    union = layer(
        0.8 * foley.boom(0.9, seed=25),
        0.3 * phrases.chord(choir, "D4 A4 D5 F5", 0.7),
        0.3 * phrases.chord(instruments.bell, "D6 A6", 0.6),
    )
    return NAVE.around(layer(0.3 * meeting, delay(union, 0.33)), 0.3)


SPELLS = (
    _cast(
        "blue",
        lambda: layer(
            chirp(1500, 900, 0.11), 0.35 * foley.clang(2350, 0.1), 0.3 * whoosh(5000, 2000, 0.09)
        ),
    ),
    _cast(
        "red", lambda: layer(whoosh(2200, 400, 0.2, peak=0.15), 0.7 * foley.thump(240, 110, 0.12))
    ),
    _cast(
        "green",
        lambda: layer(
            foley.crack(1500, 0.025, seed=2),
            0.7 * chirp(420, 760, 0.08),
            0.3 * whoosh(3600, 1500, 0.09),
        ),
    ),
    _cast(
        "purple",
        lambda: layer(
            whoosh(1100, 4200, 0.14, peak=0.5), delay(0.4 * chirp(700, 1050, 0.14), 0.03)
        ),
    ),
    _cast(
        "developer",
        lambda: layer(
            0.6 * phrases.run(instruments.chip_lead, "A5 D5", 0.025),
            0.6 * foley.crack(2600, 0.01, seed=4),
        ),
    ),
    _cast(
        "aurora",
        lambda: layer(
            0.6 * foley.clang(880, 0.16),
            0.6 * whoosh(4500, 1200, 0.12, peak=0.15),
            0.4 * chirp(440, 660, 0.1),
        ),
    ),
    _cast(
        "god",
        lambda: layer(
            chirp(200, 440, 0.2), 0.4 * chirp(300, 660, 0.2), 0.2 * whoosh(600, 2600, 0.16)
        ),
    ),
    Effect(
        "zap",
        lambda: GLADE.around(layer(crackle(0.2, seed=5), 0.3 * chirp(2400, 300, 0.09))),
        0.24,
        2.0,
        2,
    ),
    Effect(
        "rune",
        lambda: GLADE.around(
            layer(0.7 * foley.thump(200, 120, 0.1), 0.5 * phrases.run(celesta, "D4 A4", 0.05))
        ),
        0.2,
        Effect.IN_TUNE,
        2,
    ),
    Effect(
        "blast", lambda: GLADE.around(low_pass(foley.boom(0.42, seed=6), 2600), 0.2), 0.32, 2.0, 2
    ),
    Effect(
        "beam",
        lambda: GLADE.around(
            layer(
                strike(phrases.chord(strings, "A4 E5 A5", 0.4), attack=0.015),
                0.6 * chirp(2600, 880, 0.15),
                0.5 * whoosh(6000, 2000, 0.25, peak=0.1),
            )
        ),
        0.3,
        Effect.IN_TUNE,
        2,
    ),
    Effect("combo", _combo, 0.3, Effect.IN_TUNE, 2),
    Effect("convergence", _convergence, 0.8, Effect.IN_TUNE, 1),
    _special("frost_nova", _frost_nova),
    _special("hail", _hail),
    _special("meteor", _meteor),
    _special("flame_aegis", _flame_aegis),
    _special("thorn_garden", _thorn_garden),
    _special("bloom", _bloom),
    _special("moon_step", _moon_step),
    _special("eclipse", _eclipse),
    _special("rewrite", _rewrite),
    _special("restore", _restore),
    _special("dawn", _dawn),
    _special("dawn_crown", _dawn_crown),
    _special("big_bang", _big_bang),
    _special("constellation", _constellation),
)
