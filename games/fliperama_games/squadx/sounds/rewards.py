"""Gates, barrels, the report and the shop. What has a pitch is in G major, like the music."""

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
    noise,
    saw,
    sine,
    strike,
    sweep,
)
from fliperama_games.squadx.sounds.palette import CANYON, STREET, pluck


def _gate_good() -> Signal:
    whoosh = fade(sweep(noise(0.35, seed=120), 600, 7000), attack=0.12, release=0.2)
    notes = "G4 D5 G5 B5 D6"
    climb = layer(
        0.6 * phrases.run(pluck, notes, 0.045),
        0.6 * phrases.run(instruments.bell, notes, 0.045, last=0.2),
    )
    return STREET.around(layer(0.35 * whoosh, climb, 0.5 * foley.thump(200, 98, 0.2)), 0.3)


def _gate_bad() -> Signal:
    pitch = glide(hertz("E3"), hertz("B2"), 0.45)
    buzz = fade(
        low_pass(saw(pitch, 0.45) + saw(pitch * 1.06, 0.45), 1300), attack=0.005, release=0.3
    )
    return STREET.around(
        layer(0.6 * buzz, 0.7 * foley.thump(150, 45, 0.3), foley.crack(800, seed=121))
    )


def _gate_tick() -> Signal:
    blip = strike(sine(hertz("B5"), 0.08)) + 0.3 * strike(sine(hertz("B6"), 0.08))
    return STREET.around(layer(blip, 0.4 * foley.crack(4000, 0.008, seed=122)), 0.12)


def _barrel_hit() -> Signal:
    return STREET.around(layer(foley.crack(1600, seed=123), 0.45 * foley.clang(330, 0.12)), 0.12)


def _barrel_break() -> Signal:
    burst = layer(foley.thump(220, 70, 0.2), 1.3 * foley.rumble(5000, 500, 0.25, seed=124))
    lid = delay(0.25 * foley.clang(470, 0.35), 0.05)
    return STREET.around(
        layer(burst, lid, delay(0.9 * foley.debris(8, 0.35, 1300, seed=125), 0.03))
    )


def _pickup() -> Signal:
    racked = layer(
        foley.crack(2400, seed=134),
        delay(layer(foley.crack(1500, seed=135), 0.2 * foley.clang(900, 0.1)), 0.08),
    )
    call = layer(
        0.5 * phrases.run(instruments.brass, "D4 G4 D5", 0.075, last=0.18),
        0.3 * phrases.run(instruments.bell, "D5 G5 D6", 0.075),
    )
    return STREET.around(layer(racked, delay(call, 0.1)), 0.3)


def _coins() -> Signal:
    jingle = (
        delay(0.12 * foley.clang(3100 + 290 * (i * 2 % 5), 0.12), 0.045 * i) for i in range(6)
    )
    return STREET.around(layer(0.7 * phrases.run(instruments.bell, "B5 E6", 0.07), *jingle), 0.25)


def _victory() -> Signal:
    roll = (delay((0.15 + 0.04 * i) * drums.snare(), 0.06 * i) for i in range(8))
    call = phrases.run(instruments.brass, "D4 G4 B4 D5", 0.12)
    crown = layer(
        0.55 * phrases.chord(instruments.brass, "G3 D4 B4 G5", 0.9),
        instruments.timpani(hertz("G2"), 0),
        0.4 * drums.cymbal(),
    )
    return CANYON.around(layer(*roll, call, delay(crown, 0.5)), 0.3)


def _defeat() -> Signal:
    lament = phrases.run(instruments.brass, "B3 A3 F#3", 0.26)
    end = layer(
        0.55 * phrases.chord(instruments.brass, "E2 B2 E3 G3", 0.8),
        instruments.timpani(hertz("E2"), 0),
    )
    return CANYON.around(layer(0.8 * lament, delay(end, 0.8)), 0.3)


def _star() -> Signal:
    glitter = delay(0.3 * phrases.run(instruments.bell, "D6 G6 D7", 0.04), 0.05)
    stamp = layer(0.5 * foley.thump(260, 98, 0.15), 0.4 * foley.crack(3500, seed=136))
    return CANYON.around(layer(stamp, instruments.bell(hertz("G5"), 0.3), glitter), 0.25)


def _purchase() -> Signal:
    till = layer(foley.crack(1100, 0.04, seed=137), 0.5 * foley.thump(240, 110, 0.1))
    ring = delay(0.5 * phrases.chord(instruments.bell, "G5 D6 B6", 0.1), 0.08)
    return STREET.around(
        layer(till, ring, delay(0.3 * foley.debris(5, 0.2, 5000, seed=138), 0.08)), 0.25
    )


GATE_GOOD = Effect("gate good", _gate_good, 0.8, Effect.IN_TUNE, max_voices=2)
GATE_BAD = Effect("gate bad", _gate_bad, 0.8, Effect.IN_TUNE, max_voices=2)
GATE_TICK = Effect("gate tick", _gate_tick, 0.3, Effect.IN_TUNE, max_voices=2)
BARREL_HIT = Effect("barrel hit", _barrel_hit, 0.28, pitch_spread=2.0, max_voices=2)
BARREL_BREAK = Effect("barrel break", _barrel_break, 0.7, pitch_spread=1.5, max_voices=2)
PICKUP = Effect("pickup", _pickup, 0.8, Effect.IN_TUNE, max_voices=2)
COINS = Effect("coins", _coins, 0.6, Effect.IN_TUNE)
VICTORY = Effect("victory", _victory, 0.9, Effect.IN_TUNE, max_voices=1)
DEFEAT = Effect("defeat", _defeat, 0.8, Effect.IN_TUNE, max_voices=1)
STAR = Effect("star", _star, 0.7, Effect.IN_TUNE)
PURCHASE = Effect("purchase", _purchase, 0.7, Effect.IN_TUNE, max_voices=2)
