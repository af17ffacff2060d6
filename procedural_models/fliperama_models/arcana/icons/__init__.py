"""Every icon, under the name of what it stands for."""

from functools import partial

from fliperama_models.arcana.icons import elements, fortunes, objects, powers, relics, specials
from fliperama_models.arcana.icons.icon import Motif, cursed, enshrined, evolved, sealed
from fliperama_models.arcana.kit import Paint

_POWERS: dict[str, Motif] = {
    "might": powers.might,
    "cadence": powers.cadence,
    "vitality": powers.vitality,
    "swiftness": objects.boot,
    "multishot": powers.multishot,
    "magnetism": objects.magnet,
    "armour": powers.armour,
    "orbs": powers.orbs,
    "aura": powers.aura,
    "chain": powers.chain,
    "runes": elements.rune,
    "familiar": objects.owl,
    "shard": powers.shards,
    "burning_ground": powers.burning_ground,
    "ricochet": powers.ricochet,
    "crescent": powers.returning_moon,
    "link": powers.link,
    "bond": powers.bond,
    "guardian": powers.guardian,
    "feast": objects.roast,
    "purse": objects.purse,
}
_EVOLUTIONS: tuple[Motif, ...] = (
    powers.constellation,
    powers.sanctuary,
    powers.storm,
    powers.minefield,
    powers.pact,
    powers.avalanche,
    powers.inferno,
    powers.bramble,
    powers.full_moon,
    powers.storm_runes,
    powers.solar_crown,
)
_COMBOS: dict[str, Motif] = {
    "thermal_shock": powers.thermal_shock,
    "conduction": powers.conduction,
    "eclipse": powers.burning_moon,
}
# For each hero: the medallion's field and rim, then the two specials.
_SPECIALS: tuple[tuple[Paint, int, dict[str, Motif]], ...] = (
    ((0x10246A, 0x2458C8), 0x8AD8FF, {"frost_nova": elements.snowflake, "hail": specials.hail}),
    (
        (0x3A0E1E, 0x8A1E2A),
        0xFF8A4A,
        {"meteor": specials.meteor, "flame_aegis": specials.flame_aegis},
    ),
    (
        (0x0C2E24, 0x1A5A38),
        0x8AE86A,
        {"thorn_garden": specials.thorn_garden, "bloom": specials.bloom},
    ),
    (
        (0x22104A, 0x4A2490),
        0xC89AFF,
        {"moon_step": specials.moon_step, "eclipse": partial(elements.eclipse, elements.VIOLET)},
    ),
    ((0x0A1A30, 0x12485E), 0x3DF0F0, {"rewrite": specials.rewrite, "restore": specials.restore}),
    ((0xC8501E, 0x6A2450), 0xFFD86A, {"dawn": specials.dawn, "dawn_crown": specials.dawn_crown}),
    (
        (0x0E0A30, 0x2E1E78),
        0xF0E4FF,
        {"big_bang": specials.big_bang, "constellation": specials.star_ring},
    ),
)
_CURSES: tuple[Motif, ...] = (
    fortunes.swarm,
    fortunes.frenzy,
    fortunes.frailty,
    fortunes.hunger,
    fortunes.tyranny,
    fortunes.nobility,
)
_UPGRADES: dict[str, Motif] = {
    "vigour": powers.vitality,
    "potency": powers.might,
    "celerity": powers.cadence,
    "agility": objects.boot,
    "aegis": powers.armour,
    "reach": objects.magnet,
    "wisdom": fortunes.wisdom,
    "greed": objects.purse,
    "channelling": fortunes.channelling,
    "fate": fortunes.fate,
    "familiar_pact": objects.owl,
    "phoenix": fortunes.phoenix,
    "arsenal": fortunes.arsenal,
    "second_spell": fortunes.second_spell,
    "endless": fortunes.endless,
    "god": specials.planet,
}
_ENCOUNTERS: tuple[Motif, ...] = (objects.altar, objects.merchant, objects.shrine, objects.thief)
_PINGS: dict[str, Motif] = {
    "come": objects.come,
    "help": objects.call_for_help,
    "danger": objects.danger,
    "look": objects.eye,
}
_PLAIN: tuple[Motif, ...] = (
    objects.coin,
    objects.heart,
    objects.crystal,
    objects.gem,
    objects.skull,
    objects.chest,
    objects.lock,
    objects.book,
    objects.codex,
    objects.calendar,
    objects.wave,
    objects.dash,
    objects.spell,
    objects.convergence,
    objects.crown,
    objects.friends,
    objects.unknown,
    objects.hourglass,
)

ICONS: dict[str, Motif] = {
    **{f"power.{name}": motif for name, motif in _POWERS.items()},
    **{f"power.{motif.__name__}": partial(evolved, motif) for motif in _EVOLUTIONS},
    **{f"combo.{name}": motif for name, motif in _COMBOS.items()},
    **{
        f"special.{name}": partial(sealed, motif, field, rim)
        for field, rim, motifs in _SPECIALS
        for name, motif in motifs.items()
    },
    **{f"relic.{motif.__name__}": partial(enshrined, motif) for motif in relics.MOTIFS},
    **{f"curse.{motif.__name__}": partial(cursed, motif) for motif in _CURSES},
    **{f"upgrade.{name}": motif for name, motif in _UPGRADES.items()},
    **{f"encounter.{motif.__name__}": motif for motif in _ENCOUNTERS},
    **{f"ping.{name}": motif for name, motif in _PINGS.items()},
    **{motif.__name__: motif for motif in _PLAIN},
}
