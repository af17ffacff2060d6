"""What a snapshot holds: only what a guest draws, each value with its bounds and precision."""

from typing import get_args

from fliperama.sim import Outcome
from fliperama_games.arcana.online.snapshots import COUNT, FLAG, Field, Shape, one_of
from fliperama_games.arcana.rules import content
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.commands import Phase, most_taken
from fliperama_games.arcana.rules.state import CASTING, LONG_AGO, THIEF, Presence

SIGHT = 1250.0
"""A guest is told of what lies this near its hero."""

OUTCOMES, PHASES, PRESENCES = get_args(Outcome), get_args(Phase), get_args(Presence)
HERO_KINDS, POWER_KINDS = tuple(content.HEROES), tuple(content.POWERS)
RELIC_KINDS = tuple(content.RELICS)
OFFERED = 3
HEADINGS, SHOT_HEADINGS = 256, 8192
STATUSES = "slowed_until", "frozen_until", "rooted_until", "burning_until"
LONGEST_WARNING = 4000.0

_FAR = 3e7
PLACE, SEAT = Field(-_FAR, _FAR), Field(0, MAX_PLAYERS - 1)
RADIUS, AMOUNT, UNIT = Field(0, 2000), Field(0, 1e9), Field(-1, 1, 4096)
_FINE_PLACE, _EXACT_PLACE = Field(-_FAR, _FAR, 2), Field(-_FAR, _FAR, 32)
_TICK, _SHARE, _FEW = Field(LONG_AGO, 1e8), Field(0, 1, 200), Field(0, 10_000)
_DRIFT = Field(-200, 200, 256)
_FLIGHT = {
    "born": _TICK,
    "x": PLACE,  # where it was born, so that a shot in flight never changes
    "y": PLACE,
    "heading": Field(-SHOT_HEADINGS / 2, SHOT_HEADINGS / 2),
    "speed": Field(0, 5000),
}

RUN = Shape(
    1,
    tick=Field(0, 1e8),
    outcome=one_of(OUTCOMES),
    index=one_of(content.REALMS),
    lap=Field(0, 1000),
    phase=one_of(PHASES),
    clock=Field(0, 1e8),
    boss_id=Field(-1, COUNT.high),
    fury=Field(0, 2),
    cursed=FLAG,
    peak_enemies=_FEW,
)
SEEN = Shape(len(content.DISCOVERIES), key=one_of(content.DISCOVERIES))
BEATEN = Shape(6006, seconds=Field(0, 1e6, 30))
HEROES = Shape(
    4 * MAX_PLAYERS,  # a playing hero's id is its seat, and those who left follow
    seat=SEAT,
    kind=one_of(HERO_KINDS),
    second_spell=FLAG,
    presence=one_of(PRESENCES),
    x=_EXACT_PLACE,
    y=_EXACT_PLACE,
    facing_x=UNIT,
    facing_y=UNIT,
    moving=FLAG,
    dash_left=Field(0, 1000),
    dash_wait=Field(0, 1000),
    drift_x=_DRIFT,
    drift_y=_DRIFT,
    speed=Field(0, 5000, 64),
    max_health=Field(1, 1e5),
    health=Field(0, 1e5, 8),
    charge=_SHARE,
    downed=FLAG,
    revival=_SHARE,
    protected_until=_TICK,
    hurt_at=_TICK,
    attacked_at=_TICK,
    special_at=_TICK,
    level=Field(1, 10_000),
    xp=Field(0, 1e8, 4),
    offer_until=_TICK,
    queued=_FEW,
    rerolls=_FEW,
    skips=_FEW,
    banishments=_FEW,
    earned=AMOUNT,
    spent=AMOUNT,
    kills=AMOUNT,
    rescues=Field(0, 1e6),
    relics=Field(0, 2 ** len(RELIC_KINDS) - 1),  # a bit for each
    attacker=Field(-1, len(content.ATTACKERS) - 1),
    wound=one_of(content.WOUNDS),
    **{f"offer {n}": Field(-1, len(content.OPTIONS) - 1) for n in range(OFFERED)},
    **{f"rank {key}": Field(0, most_taken(key)) for key in POWER_KINDS},
    **{f"damage {source}": Field(0, 2e9) for source in content.SOURCES},
)
ENEMIES = Shape(
    800,
    kind=one_of(content.ENEMY_KINDS),
    x=_FINE_PLACE,
    y=_FINE_PLACE,
    heading=Field(-HEADINGS / 2, HEADINGS / 2),
    radius=Field(1, 300),
    health=Field(0, 1, 1000),
    rank=Field(0, THIEF),
    state=Field(0, CASTING),
    state_left=Field(0, 120),
    statuses=Field(0, 2 ** len(STATUSES) - 1),
    hurt_ago=Field(0, 8),
    attacked_ago=Field(0, 14),
)
SHOTS = Shape(
    1500, kind=one_of(content.SHOT_KINDS), **_FLIGHT, owner=SEAT, source=one_of(content.SOURCES)
)
HOSTILE_SHOTS = Shape(1000, kind=one_of(content.HOSTILE_SHOT_KINDS), **_FLIGHT)
ZONES = Shape(
    300,
    kind=one_of(content.ZONE_KINDS),
    owner=SEAT,
    x=PLACE,
    y=PLACE,
    radius=RADIUS,
    born=_TICK,
    ends_at=_TICK,
)
WARNINGS = Shape(
    300,
    look=one_of(content.WARNING_LOOKS),
    x=PLACE,
    y=PLACE,
    reach_x=Field(-LONGEST_WARNING, LONGEST_WARNING),
    reach_y=Field(-LONGEST_WARNING, LONGEST_WARNING),
    radius=RADIUS,
    born=_TICK,
    strikes_at=_TICK,
    ends_at=_TICK,
)
DROPS = Shape(
    600,
    kind=one_of(content.DROP_KINDS),
    x=PLACE,
    y=PLACE,
    value=AMOUNT,
    born=_TICK,
    lasts=Field(0, 1e6),
)
ENCOUNTERS = Shape(
    8,
    kind=one_of(content.ENCOUNTERS),
    x=PLACE,
    y=PLACE,
    radius=RADIUS,
    ends_at=_TICK,
    progress=_SHARE,
    served=Field(0, 2**MAX_PLAYERS - 1),
)
MARKERS = Shape(
    MAX_PLAYERS, seat=SEAT, kind=one_of(content.PINGS), x=PLACE, y=PLACE, born=_TICK, ends_at=_TICK
)

EVENT_DETAILS = 5
EVENTS = Shape(
    800,
    form=Field(0, 255),
    x=PLACE,
    y=PLACE,
    **{f"detail {n}": Field(-2e9, 2e9) for n in range(EVENT_DETAILS)},
)
"""`event_rows` has each form's own bounds."""

SHAPES = {
    "run": RUN,
    "seen": SEEN,
    "beaten": BEATEN,
    "heroes": HEROES,
    "enemies": ENEMIES,
    "shots": SHOTS,
    "hostile_shots": HOSTILE_SHOTS,
    "zones": ZONES,
    "warnings": WARNINGS,
    "drops": DROPS,
    "encounters": ENCOUNTERS,
    "markers": MARKERS,
    "fleeting": EVENTS,
    "lasting": EVENTS,
}
