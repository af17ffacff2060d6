"""Guns, enemies, hazards and bosses."""

from fliperama.audio import Effect
from fliperama.audio.synth import (
    Signal,
    band_pass,
    delay,
    fade,
    foley,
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
)
from fliperama_games.squadx.rules.content import WeaponName
from fliperama_games.squadx.sounds.palette import CANYON, STREET


def _gunshot(snap: float, body: float, seconds: float, *, seed: int) -> Signal:
    blast = layer(
        foley.thump(body, body / 3, 0.6 * seconds), foley.rumble(2 * snap, 400, seconds, seed=seed)
    )
    return saturate(layer(1.2 * foley.crack(snap, 0.015, seed=seed + 1), 0.7 * blast), 2)


def _pistol() -> Signal:
    return STREET.around(_gunshot(2200, 380, 0.1, seed=50), 0.14)


def _rifle() -> Signal:
    bolt = delay(0.12 * foley.clang(2100, 0.05), 0.03)
    return STREET.around(layer(_gunshot(3200, 260, 0.15, seed=52), bolt), 0.16)


def _shotgun() -> Signal:
    pellets = delay(0.35 * foley.debris(4, 0.06, 3000, seed=56), 0.015)
    return STREET.around(layer(_gunshot(1400, 170, 0.3, seed=54), pellets), 0.2)


def _minigun() -> Signal:
    rounds = (delay(_gunshot(3800, 300, 0.06, seed=60 + 2 * i), 0.028 * i) for i in range(2))
    motor = 0.12 * fade(saw(190, 0.09), attack=0.01, release=0.04)
    return STREET.around(layer(*rounds, motor), 0.1)


def _plasma() -> Signal:
    pitch = glide(1700, 230, 0.2, over=0.12)
    bolt = strike(sine(pitch, 0.2, bend=1.6 * sine(pitch * 0.51, 0.2)))
    spark = 0.4 * foley.crack(5000, seed=64)
    return STREET.around(layer(bolt, spark, 0.5 * foley.thump(200, 80, 0.12)), 0.22)


def _cannon() -> Signal:
    breech = delay(0.1 * foley.clang(620, 0.2), 0.28)
    return CANYON.around(layer(foley.boom(0.55, seed=65), breech), 0.18)


def _enemy_shot() -> Signal:
    whine = strike(low_pass(square(glide(900, 320, 0.2), 0.2), 2200))
    return STREET.around(
        layer(0.7 * foley.crack(1300, seed=67), 0.6 * whine, 0.5 * foley.thump(240, 90, 0.1))
    )


def _enemy_down() -> Signal:
    splat = layer(foley.rumble(2400, 300, 0.1, seed=68), 0.7 * foley.thump(210, 70, 0.12))
    return STREET.around(
        layer(splat, delay(1.1 * foley.throat(150, 85, 0.2, 480, rasp=38), 0.02)), 0.12
    )


def _soldiers_lost() -> Signal:
    cries = (delay(foley.throat(330 - 45 * i, 190, 0.2, 760, rasp=9), 0.035 * i) for i in range(2))
    helmet = delay(0.12 * foley.clang(1150, 0.14), 0.12)
    return STREET.around(layer(0.7 * foley.thump(170, 60, 0.16), *cries, helmet), 0.15)


def _explosion() -> Signal:
    rubble = delay(0.3 * foley.debris(9, 0.6, 1500, seed=72), 0.15)
    return CANYON.around(layer(foley.boom(1.0, seed=70), rubble), 0.22)


def _spikes() -> Signal:
    scrape = strike(band_pass(noise(0.2, seed=82), 5200, resonance=4), attack=0.02)
    blades = (delay(0.35 * foley.clang(1900 + 430 * i, 0.25), 0.04 * i) for i in range(3))
    return STREET.around(layer(2 * scrape, *blades, 0.7 * foley.thump(190, 70, 0.14)))


def _warning() -> Signal:
    def beep(note: str) -> Signal:
        tone = square(hertz(note), 0.11) + 0.5 * saw(hertz(note) * 1.01, 0.11)
        return fade(low_pass(tone, 2800), attack=0.005, release=0.03)

    notes = ("B5", "F5", "B5", "F5")
    return STREET.around(layer(*(delay(beep(note), 0.13 * i) for i, note in enumerate(notes))))


def _plane() -> Signal:
    seconds = 2.3
    # The pitch holds as it nears, and drops as it passes over.
    pitch = glide(78, 118, seconds, over=0.9)[::-1]
    engines = (saw(pitch, seconds) + saw(pitch * 1.02, seconds)) * (1 + 0.4 * sine(27, seconds))
    wind = band_pass(noise(seconds, seed=83), 900, resonance=0.6)
    flyby = fade(sweep(engines, 700, 1500) + 1.5 * wind, attack=1.4, release=0.85)
    whistle = fade(sine(glide(2300, 950, 1.0), 1.0), attack=0.4, release=0.1)
    return STREET.around(layer(flyby, delay(0.22 * whistle, 0.6)))


def _boss_roar() -> Signal:
    voice = layer(
        foley.throat(120, 62, 1.3, 420, rasp=29), 0.8 * foley.throat(83, 48, 1.3, 640, rasp=21)
    )
    return CANYON.around(layer(saturate(voice, 4), 0.6 * foley.thump(90, 38, 0.6)), 0.3)


def _boss_fury() -> Signal:
    voice = layer(
        foley.throat(130, 240, 1.1, 760, rasp=43), foley.throat(92, 150, 1.1, 520, rasp=31)
    )
    flare = fade(sweep(noise(1.1, seed=84), 500, 6000), attack=0.7, release=0.35)
    return CANYON.around(
        layer(saturate(voice, 6), 0.5 * flare, 0.7 * foley.thump(120, 40, 0.4)), 0.3
    )


def _missile() -> Signal:
    jet = fade(sweep(high_pass(noise(0.9, seed=85), 300), 900, 6000), attack=0.06, release=0.6)
    whine = fade(sine(glide(500, 1500, 0.9), 0.9), attack=0.2, release=0.5)
    return STREET.around(
        layer(0.8 * foley.thump(180, 60, 0.2), foley.crack(900, seed=86), jet, 0.14 * whine)
    )


def _laser() -> Signal:
    pitch = glide(1400, 165, 0.7, over=0.1)
    beam = saw(pitch, 0.7) + sine(pitch * 4, 0.7, bend=3 * sine(61, 0.7))
    hum = fade(sweep(beam, 7000, 900, resonance=2), attack=0.004, release=0.45)
    return CANYON.around(
        layer(0.5 * hum, foley.crack(5000, seed=87), 0.6 * foley.thump(140, 50, 0.3))
    )


def _frost() -> Signal:
    gust = fade(band_pass(noise(0.9, seed=88), 2600, resonance=1.5), attack=0.08, release=0.7)
    ice = (
        delay(0.1 * foley.clang(2400 + 370 * (i * 3 % 7), 0.25), 0.1 + 0.07 * i) for i in range(7)
    )
    return CANYON.around(layer(1.6 * gust, *ice, 0.5 * foley.debris(8, 0.6, 6000, seed=89)), 0.3)


def _slam() -> Signal:
    ground = layer(1.3 * foley.thump(110, 32, 0.8), 2 * foley.rumble(900, 70, 0.8, seed=98))
    stones = delay(0.45 * foley.debris(10, 0.5, 700, seed=100), 0.08)
    return CANYON.around(layer(saturate(ground, 3), foley.crack(600, 0.05, seed=99), stones))


def _boss_down() -> Signal:
    blasts = (delay(0.5 * foley.boom(0.4, seed=110 + 2 * i), 0.2 * i) for i in range(3))
    groan = saturate(foley.throat(150, 42, 1.5, 460, rasp=24), 3)
    return CANYON.around(layer(*blasts, 0.5 * groan, delay(foley.boom(1.1, seed=118), 0.62)), 0.25)


# A squad fires on most ticks, so its guns are quiet and few-voiced.
SHOTS: dict[WeaponName, Effect] = {
    "pistol": Effect("pistol", _pistol, 0.22, pitch_spread=1.5),
    "rifle": Effect("rifle", _rifle, 0.24, pitch_spread=1.2),
    "shotgun": Effect("shotgun", _shotgun, 0.28, pitch_spread=1.2),
    "minigun": Effect("minigun", _minigun, 0.22, pitch_spread=1.0),
    "plasma": Effect("plasma", _plasma, 0.2, pitch_spread=1.5),
}
CANNON = Effect("cannon", _cannon, 0.55, pitch_spread=1.0, max_voices=2)
ENEMY_SHOT = Effect("enemy shot", _enemy_shot, 0.35, pitch_spread=1.0, max_voices=2)
ENEMY_DOWN = Effect("enemy down", _enemy_down, 0.3, pitch_spread=3.0)
SOLDIERS_LOST = Effect("soldiers lost", _soldiers_lost, 0.55, pitch_spread=2.0, max_voices=2)
EXPLOSION = Effect("explosion", _explosion, 0.8, pitch_spread=2.0)
SPIKES = Effect("spikes", _spikes, 0.7, pitch_spread=1.0, max_voices=2)
WARNING = Effect("warning", _warning, 0.45, Effect.IN_TUNE, max_voices=1)
PLANE = Effect("plane", _plane, 0.75, max_voices=2)
BOSS_ROAR = Effect("boss roar", _boss_roar, 0.9, max_voices=1)
BOSS_FURY = Effect("boss fury", _boss_fury, 0.9, max_voices=1)
MISSILE = Effect("missile", _missile, 0.65, pitch_spread=1.0, max_voices=2)
LASER = Effect("laser", _laser, 0.75, max_voices=1)
FROST = Effect("frost", _frost, 0.7, max_voices=1)
SLAM = Effect("slam", _slam, 0.95, pitch_spread=1.0, max_voices=2)
BOSS_DOWN = Effect("boss down", _boss_down, 1.0, max_voices=1)
