"""Mad Stick's effects, and its breakbeat rock in E minor."""

from fliperama.audio import Effect, Tune
from fliperama.audio.music import (
    Song,
    Track,
    accompany,
    beat,
    drums,
    instruments,
    melody,
    phrases,
    rest,
)
from fliperama.audio.synth import (
    SMALL_ROOM,
    Room,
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
    saturate,
    saw,
    sine,
    square,
    strike,
    sweep,
    triangle,
)

_ALLEY = Room(seconds=1.0, brightness=3400.0)


def _gunshot(low: float, seconds: float, seed: int) -> Signal:
    crack = strike(high_pass(noise(0.018, seed=seed), 1500), attack=0.0003)
    blast = strike(sweep(noise(seconds, seed=seed + 1), 8000, 250), attack=0.0005)
    kick_back = strike(sine(glide(low * 4, low, 0.18, over=0.05), 0.18))
    return _ALLEY.around(saturate(layer(crack, blast, 1.2 * kick_back), 3), 0.3)


def _thump() -> Signal:
    """A rubbery drop in pitch, which is what makes it comic."""
    boing = strike(sine(glide(260, 62, 0.2, over=0.09), 0.2))
    return SMALL_ROOM.around(layer(boing, 0.4 * strike(low_pass(noise(0.05, seed=3), 1400))), 0.2)


def _crunch() -> Signal:
    cracks = (
        delay(strike(band_pass(noise(0.05, seed=n), 900 + 500 * (n % 3), resonance=2)), 0.028 * n)
        for n in range(5)
    )
    return SMALL_ROOM.around(
        saturate(layer(*cracks, strike(triangle(glide(190, 90, 0.14), 0.14))), 2), 0.25
    )


def _clang() -> Signal:
    rings = (
        strike(sine(mode, 420 / mode + 0.1), attack=0.0005) for mode in (540, 1290, 2130, 3310)
    )
    return SMALL_ROOM.around(layer(*rings, 2 * strike(band_pass(noise(0.015, seed=9), 3000))), 0.25)


def _shatter() -> Signal:
    chinks = (
        delay(strike(sine(2300 + 770 * (n * 3 % 7), 0.16), attack=0.0005), 0.035 * n)
        for n in range(9)
    )
    return _ALLEY.around(layer(2 * strike(high_pass(noise(0.3, seed=17), 3500)), *chinks), 0.3)


def _ricochet() -> Signal:
    whine = strike(sine(glide(3400, 1300, 0.24), 0.24), attack=0.01)
    return _ALLEY.around(layer(0.35 * whine, strike(band_pass(noise(0.03, seed=10), 2600))), 0.25)


def _punch() -> Signal:
    slap = strike(band_pass(noise(0.06, seed=11), 1500, resonance=0.7), attack=0.0005)
    return SMALL_ROOM.around(
        saturate(layer(slap, strike(sine(glide(210, 60, 0.14, over=0.05), 0.14))), 3), 0.2
    )


def _blast() -> Signal:
    roar = strike(sweep(noise(1.4, seed=12), 5000, 90), attack=0.003)
    return _ALLEY.around(
        saturate(layer(1.5 * roar, strike(sine(glide(120, 30, 0.8), 0.8))), 3), 0.35
    )


def _ca_ching() -> Signal:
    lever = strike(band_pass(noise(0.05, seed=13), 3200), attack=0.0005)
    return SMALL_ROOM.around(
        layer(1.2 * lever, delay(phrases.chimes(instruments.bell, "B6 E7", 0.06), 0.07)), 0.25
    )


def _swish(start: float, end: float, seconds: float) -> Signal:
    air = fade(
        sweep(noise(seconds, seed=14), start, end, resonance=2),
        attack=seconds * 0.35,
        release=seconds * 0.6,
    )
    return SMALL_ROOM.around(
        layer(air, 0.25 * strike(sine(glide(start / 4, end / 4, seconds), seconds), attack=0.02)),
        0.25,
    )


def _slowing() -> Signal:
    sink = fade(low_pass(saw(glide(240, 38, 0.9), 0.9), 500), attack=0.03, release=0.6)
    return _ALLEY.around(layer(_swish(3800, 130, 0.9), 0.7 * sink), 0.4)


def _cocking() -> Signal:
    clicks = (
        delay(strike(band_pass(noise(0.02, seed=15), pitch, resonance=3)), at)
        for at, pitch in ((0, 2100), (0.08, 3100))
    )
    return SMALL_ROOM.around(layer(*clicks, 0.15 * strike(square(1320, 0.14))), 0.25)


def _siren() -> Signal:
    wail = layer(
        *(
            delay(fade(square(glide(440, 660, 0.26), 0.26), attack=0.02, release=0.06), at)
            for at in (0, 0.3)
        )
    )
    return _ALLEY.around(low_pass(wail, 2200), 0.3)


def _guitar(frequency: float, held: float) -> Signal:
    """A fifth on two strings, through an amplifier that is far too loud."""
    seconds = held + 0.04
    strings = layer(
        saw(frequency, seconds), saw(frequency * 1.502, seconds), saw(frequency * 2.004, seconds)
    )
    amplified = low_pass(high_pass(saturate(strings, 7), 90), 2900)
    return fade(amplified, attack=0.004, release=min(0.07, seconds / 2))


def _riff(notes: str, gap: float) -> Signal:
    chords = notes.split()
    played = (
        delay(_guitar(hertz(note), gap * (4 if n == len(chords) - 1 else 0.9)), n * gap)
        for n, note in enumerate(chords)
    )
    return _ALLEY.around(layer(*played, strike(high_pass(noise(1.0, seed=16), 5000))), 0.3)


def rock(*, driving: bool) -> Song:
    verse, chorus = "E5 | E5 | G5 | A5 | E5 | E5 | C5 | D5", "C5 | D5 | E5 | G5 | C5 | D5 | B5 | B5"
    chords = f"{verse} | {chorus}"
    tune = melody("""
        . . B4 D5 E5 - G5 E5 | - - D5 E5 - - . . | . . B4 D5 G5 - A5 G5 | A5 - - G5 E5 - . .
        . . B4 D5 E5 - G5 E5 | - - D5 B4 - - . . | C5 - E5 - G5 - E5 - | D5 - F#5 - A5 - - -
        G5 - - E5 - - G5 - | A5 - - F#5 - - A5 - | B5 - - A5 G5 - E5 - | G5 - - - - - . .
        G5 - - E5 - - G5 - | A5 - - F#5 - - D6 - | B5 - - - A5 - G5 - | F#5 - - - D#5 - B4 -
    """)
    kicks = beat("X.X. .... ..Xx .... | X.X. .... ..X. ....")
    snares = beat(".... X..o .o.. X..o") * 3 + beat(".... X..o .o.x X.xx")
    tracks = [
        Track(
            instruments.round_bass,
            accompany(chords, "1 1 . 1 1 . 1 8", lowest="E1"),
            0.26,
            echo=0.0,
        ),
        Track(drums.unpitched(drums.kick), kicks, 0.36, echo=0.02),
        Track(drums.unpitched(drums.snare), snares, 0.3, pan=-0.1, echo=0.2),
        Track(drums.unpitched(drums.hi_hat), beat("x.x. x.xo x.x. x.xo"), 0.14, pan=0.5, echo=0.08),
    ]
    if driving:
        tracks += [
            Track(
                _guitar,
                accompany(chords, "1 - . 1 - . 1 . 1 - . 1 - . 1 1", lowest="E2"),
                0.11,
                pan=-0.55,
                echo=0.12,
            ),
            Track(instruments.chip_lead, tune, 0.17, pan=0.35, echo=0.3),
        ]
    else:
        tracks += [
            Track(instruments.pad, accompany(chords, "x", lowest="E3"), 0.09, pan=-0.5, echo=0.4),
            Track(
                instruments.bell,
                rest(8) + accompany(chorus, "1 . 5 . 8 . 5 .", lowest="E4"),
                0.1,
                pan=0.6,
                echo=0.5,
            ),
            Track(instruments.chip_lead, tune, 0.1, pan=0.3, echo=0.6),
        ]
    return Song(bpm=164 if driving else 126, tracks=tracks)


PISTOL = Effect("pistol", lambda: _gunshot(52, 0.3, 1), 0.8, pitch_spread=1.4, max_voices=4)
ENEMY_GUN = Effect("enemy gun", lambda: _gunshot(80, 0.16, 4), 0.45, pitch_spread=1.6, max_voices=4)
HEAVY_GUN = Effect("heavy gun", lambda: _gunshot(38, 0.5, 6), 0.65, pitch_spread=1.2)
THUMP = Effect("thump", _thump, 0.8, pitch_spread=3)
CRUNCH = Effect("crunch", _crunch, 0.65, pitch_spread=3)
CLANG = Effect("clang", _clang, 0.5, pitch_spread=2)
RICOCHET = Effect("ricochet", _ricochet, 0.22, pitch_spread=4, max_voices=2)
PUNCH = Effect("punch", _punch, 0.75, pitch_spread=2.5)
BLAST = Effect("blast", _blast, 1.0, pitch_spread=2)
SHATTER = Effect("shatter", _shatter, 0.6, pitch_spread=2)
HISS = Effect("hiss", lambda: _swish(2200, 6000, 0.7), 0.4, pitch_spread=2, max_voices=2)
CA_CHING = Effect("ca-ching", _ca_ching, 0.55, Effect.IN_TUNE)
STUNT = Effect(
    "stunt",
    lambda: SMALL_ROOM.around(phrases.chimes(instruments.bell, "E5 G5 B5 E6", 0.05), 0.3),
    0.5,
    Effect.IN_TUNE,
)
HOP = Effect("hop", lambda: _swish(700, 2600, 0.16), 0.3, pitch_spread=2)
WHIRL = Effect("whirl", lambda: _swish(2600, 300, 0.42), 0.5, pitch_spread=1.5)
SLOWING = Effect("slowing", _slowing, 0.75, max_voices=1)
QUICKENING = Effect("quickening", lambda: _swish(250, 3600, 0.3), 0.4, max_voices=1)
COCKING = Effect("cocking", _cocking, 0.4, pitch_spread=1.5, max_voices=2)
SIREN = Effect("siren", _siren, 0.4, Effect.IN_TUNE, max_voices=1)
VICTORY = Effect(
    "victory", lambda: _riff("E3 G3 A3 B3 E4", 0.14), 0.7, Effect.IN_TUNE, max_voices=1
)
DEFEAT = Effect("defeat", lambda: _riff("A2 G2 F2 E2", 0.22), 0.7, Effect.IN_TUNE, max_voices=1)
MENU = Tune("stick menu", lambda: rock(driving=False).render(), volume=0.85)
FIGHT = Tune("stick fight", lambda: rock(driving=True).render())

SOUNDS: tuple[Effect | Tune, ...] = (
    PISTOL, ENEMY_GUN, HEAVY_GUN, THUMP, CRUNCH, CLANG, RICOCHET, PUNCH, BLAST, CA_CHING, STUNT,
    HOP, WHIRL, SLOWING, QUICKENING, COCKING, SIREN, VICTORY, DEFEAT, MENU, FIGHT, SHATTER, HISS,
)  # fmt: skip
