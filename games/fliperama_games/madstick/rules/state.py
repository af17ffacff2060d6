"""The world. Physics is mirrored into it each tick, so the view and the hash need nothing else.

To draw: `parts`, `props` and `bullets` (blend by id); `figures` for gear, facing and aim;
`level.platforms`, `gates` and `level.goal`; `ballistics.laser` for any figure's aim.
Seconds are game time, which bullet time slows, unless they say otherwise.
"""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from fliperama.physics import Body, Contact, PhysicsWorld, Pose, Wall
from fliperama.sim import TICK_SECONDS, Column, Stream, Table
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.cast import Kind, Weapon, WeaponName
from fliperama_games.madstick.rules.commands import Mode, Move
from fliperama_games.madstick.rules.layout import Arena, Fixture, Lesson, Level

HERO_ID = 0

Action = Literal["none", "flip", "roll", "kick", "whip", "swing"]
Ploy = Literal["none", "roar", "charge", "leap", "lob"]


class Parts(Table):
    """Eleven consecutive rows a figure, in the order of `Slot` and of `World.figures`."""

    figure = Column(np.int64)
    slot = Column(np.int8)
    x = Column(np.float64)
    z = Column(np.float64)
    angle = Column(np.float64)
    """It may jump by whole turns."""
    radius = Column(np.float64)
    length = Column(np.float64)
    """Between the centres of the capsule's caps, along its local Z."""


class Props(Table):
    """Every crate and barrel of the level, by its centre. Sizes are `anatomy.PROP_SIZES`."""

    kind = Column(np.int8)
    x = Column(np.float64)
    z = Column(np.float64)
    angle = Column(np.float64)
    vx = Column(np.float64)
    vz = Column(np.float64)
    fuse = Column(np.float64, default=-1)
    """Seconds until a lit barrel explodes; negative if unlit."""
    flung = Column(np.float64)
    """Seconds for which it still harms the enemies that it hits."""
    wear = Column(np.int8)
    """How many shots and kicks a crate has taken."""


class Bullets(Table):
    x = Column(np.float64)
    z = Column(np.float64)
    vx = Column(np.float64)
    vz = Column(np.float64)
    drop = Column(np.float64)
    damage = Column(np.float64)
    life = Column(np.float64)
    hostile = Column(np.bool_)
    aerial = Column(np.bool_)
    throw = Column(np.float64)
    piercing = Column(np.bool_)
    explosive = Column(np.bool_)
    bounces = Column(np.int8)
    pierced = Column(np.int64, default=-1)
    """The figure that it last went through."""


@dataclass
class Figure:
    """The hero, an enemy or a corpse."""

    id: int
    kind: Kind
    poses: list[Pose]
    """By `Slot`."""
    health: float
    helmet: bool
    facing: int = 1
    """1 for right, -1 for left."""
    aim: float | None = None
    """The gun's angle while it is raised."""
    warning: float = 0.0
    """Of an enemy: it rises from 0 to 1 as it aims or winds up, and then the attack comes."""
    action: Action = "none"
    action_left: float = 0.0
    ploy: Ploy = "none"
    """A boss's special move. A "roar" announces a charge or a leap."""
    ploy_left: float = 0.0
    ploys: int = 0
    grounded: bool = False
    crouching: bool = False
    poise: float = 1.0
    """The muscles' strength. Hits and recoil lower it for a moment."""
    down: float = 0.0
    """Seconds left lying limp, before getting up."""
    dead_for: float = 0.0
    settled: bool = False
    """A corpse that has left the physics. Past MOST_CORPSES, the furthest vanish."""
    vx: float = 0.0
    vz: float = 0.0
    pace: float = 0.0
    """The speed at which it is trying to move."""
    stride: float = 0.0
    turned: float = 0.0
    """Radians turned in this flight or roll."""
    turn_goal: float = 0.0
    air_time: float = 0.0
    lift_off: float = 0.0
    perched: float = 0.0
    """Seconds for which something other than its feet has held it up."""
    rest: float = 0.0
    """Seconds until its weapon is ready."""
    dodge_rest: float = 0.0
    shots_left: int = 0
    held_up: float = 0.0
    mercy: float = 0.0
    """Seconds of immunity to what just hurt it."""
    gun: Weapon | None = None
    """One that the hero has picked up, with `rounds` left."""
    rounds: int = 0
    turning: float = 0.0
    """Seconds for which a shield bearer has had the hero behind him."""
    drift: float = 0.0
    """The speed of the belt underfoot."""
    phase: int = 1
    helped: int = 1
    """The last phase for which a boss has called for help."""
    held: int = -1
    """The id of the barrel that it is about to throw."""
    raging: float = 0.0
    """Seconds for which nothing harms a boss, as a phase begins."""
    wary: float = 0.0
    """Seconds until a boss can be toppled again."""

    @property
    def weapon(self) -> Weapon:
        return self.gun or self.kind.weapon

    @property
    def x(self) -> float:
        return self.poses[Slot.PELVIS].x

    @property
    def z(self) -> float:
        return self.poses[Slot.PELVIS].z

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def limp(self) -> bool:
        return self.health <= 0 or self.down > 0


@dataclass
class Controls:
    move: Move = field(default_factory=Move)
    aim: float | None = None
    """Where the player is aiming: show the hero's laser while it is not None."""
    shot: float | None = None
    last_shot: float = 0.0
    jump: float = 0.0
    roll: float = 0.0
    concentrating: bool = False
    auto_run: bool = False
    heading: int = 1
    melee_rest: float = 0.0
    blows: int = 0


@dataclass
class Tally:
    score: int = 0
    combo: int = 0
    """Kills in a row. Points are multiplied by it, up to MOST_MULTIPLIER."""
    combo_left: float = 0.0
    """Seconds until it ends, from COMBO_SECONDS."""
    best_combo: int = 0
    kills: int = 0
    headshots: int = 0
    stunts: int = 0
    prop_kills: int = 0
    damage: float = 0.0
    """All that the hero has taken."""
    last_kill: float = -9.0
    daring_until: float = -9.0
    """Until when a stunt would heal."""
    feats: dict[str, int] = field(default_factory=dict)
    """How many kills of each style, and how many of "dodge", "wall kick" and "topple"."""

    def count(self, feat: str) -> None:
        self.feats[feat] = self.feats.get(feat, 0) + 1


@dataclass
class Habits:
    """What gunmen have seen of the hero's movement."""

    pace: float = 0.0
    speed: float = 0.0
    """His speed to the right, smoothed."""
    steady: float = 0.0
    """Seconds for which he has kept that pace."""
    jumps: list[float] = field(default_factory=list)
    """When he last left the ground, up to three times."""
    heights: list[tuple[float, float]] = field(default_factory=list)
    """Times, and the height of his chest."""


@dataclass
class Pickup:
    gun: WeaponName
    x: float
    z: float
    vz: float
    life: float


@dataclass
class Device:
    """A fixture at work."""

    fixture: Fixture
    state: Literal["ready", "active", "spent"] = "ready"
    age: float = 0.0
    """Seconds in this state."""
    uses: int = 0


@dataclass
class Gate:
    x: float
    """Its centre. It is GATE_WIDTH wide."""
    closed: bool


@dataclass
class Course:
    """How far the level has been played."""

    next_post: int = 0
    next_arena: int = 0
    fighting: bool = False
    wave: int = 0
    """From 1 while fighting."""
    waiting: list[str] = field(default_factory=list)
    pause: float = 0.0
    furthest: float = 0.0
    loitered: float = 0.0
    resumed: bool = False
    """Whether the match began at a checkpoint."""
    gate_score: int = 0
    """The score at the last checkpoint."""
    boss_seconds: float = 0.0


class Simulated:
    """The physics world and what is in it. The hash sees it through the mirrored poses."""

    def __init__(self, world: PhysicsWorld) -> None:
        self.world = world
        self.figures: dict[int, Body] = {}
        self.props: dict[int, Body] = {}
        self.gates: dict[int, Wall] = {}
        self.loads: dict[Fixture, Wall] = {}
        self.missiles: dict[Body, tuple[float, float]] = {}
        """What flies fast enough to harm, with its velocity before the step."""
        self.contacts: list[Contact] = []
        """What the missiles touched in the last step."""

    def figure_of(self, body: Body | None) -> int | None:
        return next((key for key, each in self.figures.items() if each is body), None)

    def hashed_state(self) -> object:
        return self.world.name, list(self.figures), list(self.props), list(self.gates)


@dataclass
class World:
    mode: Mode
    level: Level
    physics: Simulated
    tactics: Stream
    arrivals: Stream
    figures: dict[int, Figure] = field(default_factory=dict)
    parts: Parts = field(default_factory=Parts)
    props: Props = field(default_factory=Props)
    bullets: Bullets = field(default_factory=Bullets)
    gates: list[Gate] = field(default_factory=list)
    """The level's two ends, then each arena's left and right."""
    devices: list[Device] = field(default_factory=list)
    pickups: list[Pickup] = field(default_factory=list)
    habits: Habits = field(default_factory=Habits)
    controls: Controls = field(default_factory=Controls)
    tally: Tally = field(default_factory=Tally)
    course: Course = field(default_factory=Course)
    focus: float = balance.FIRST_FOCUS
    """Up to FULL_FOCUS. Health is `hero.health`, up to `hero.kind.health`."""
    bullet_time: bool = False
    substeps: int = balance.SUBSTEPS_A_TICK
    seconds: float = 0.0
    next_figure: int = HERO_ID
    won: bool | None = None
    """None until the match is decided."""
    ending: float = 0.0
    """Real seconds since the match was decided."""

    def row_of(self, body: Body) -> int | None:
        """The row in `props` of a crate's or a barrel's body."""
        key = next((key for key, each in self.physics.props.items() if each is body), None)
        return None if key is None else self.props.id.tolist().index(key)

    @property
    def hero(self) -> Figure:
        return self.figures[HERO_ID]

    @property
    def enemies(self) -> list[Figure]:
        """The living enemies."""
        return [each for each in self.figures.values() if each.id != HERO_ID and each.health > 0]

    @property
    def boss(self) -> Figure | None:
        """The living boss, if any. Its bar is `health / kind.health`."""
        return next((enemy for enemy in self.enemies if enemy.kind.boss), None)

    @property
    def time_scale(self) -> float:
        """1, or as little as 1/3 in bullet time."""
        return self.substeps / balance.SUBSTEPS_A_TICK

    @property
    def dt(self) -> float:
        return TICK_SECONDS * self.time_scale

    @property
    def arena(self) -> Arena | None:
        """The arena being fought in, if any."""
        return self.level.arenas[self.course.next_arena] if self.course.fighting else None

    @property
    def lesson(self) -> Lesson | None:
        """What the tutorial teaches where the hero is."""
        x = self.hero.x
        return next((cue.lesson for cue in self.level.cues if cue.left <= x < cue.right), None)

    @property
    def completion(self) -> float:
        """How much of the level's length is behind the hero, from 0 to 1."""
        return min(1.0, self.course.furthest / (self.level.goal or self.level.right))
