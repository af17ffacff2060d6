"""Draws the cars and the townsfolk. They share one set of arrays, which costs less than several."""

import math

import numpy as np

from fliperama.mesh import rgb
from fliperama.render import Crowd, MixedCrowd
from fliperama.sim import TICK_SECONDS, Floats, Interpolator, Ints
from fliperama_games.horizonte.rules.plan import KERB_HEIGHT, on_road
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Pose
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.street_lights import CAR_SIGHT
from fliperama_models.horizonte import MODELS, gaits, people, vehicles

_PAINTS = np.array([rgb(0xE8393A), rgb(0x2C6FE8), rgb(0xC92A44), rgb(0x3C9BF0)])
_CLOTHES = np.array(
    [rgb(code) for code in (0xFF6F61, 0xFFD23F, 0x4FC3F7, 0x7ED957, 0xB388FF, 0xFFFFFF, 0xFF8FC7)]
)
_FOLK = tuple(each.__name__ for each in people.TOWNSFOLK)
_EMPTY_HANDED = np.array(
    [_FOLK.index(name) for name in ("beachgoer", "student", "runner", "seller")]
)
_PROPS = "paper", "head_bandage", "guitar", "pandeiro"
_MODELS = *_FOLK, *_PROPS, "car", "minibus"
_CLIPS = np.array([getattr(gaits, pose.name) for pose in Pose])
_RATES = np.array([TICK_SECONDS / clip.seconds for clip in gaits.CLIPS])
_SETTLED = Pose.GUITAR, Pose.DRUM, Pose.LOUNGE, Pose.SIT, Pose.SIT_DOWN, Pose.VEND, Pose.TREAD
_BUSY_HANDS = *_SETTLED, Pose.DANCE
_HOSPITAL = 1
_PERSON_SIGHT = 100.0
_TOO_NEAR = 1.1  # a head this close to the camera would fill the view
_TURN_A_TICK, _GROWTH_A_TICK = 0.3, 0.12


class StreetLife:
    def __init__(self, city: City) -> None:
        self._stage = city.stage
        self._crowd = MixedCrowd(city.stage, [MODELS.build(name) for name in _MODELS])

    def follow(self, world: World) -> None:
        """Take a new world, and sort its people, their props and its cars by what draws each."""
        self._world, folk, cars = world, world.people, world.cars
        self._cars = np.flatnonzero(~cars.is_bus)
        looks = np.where(
            np.isin(folk.pose, _BUSY_HANDS),
            _EMPTY_HANDED[folk.look % len(_EMPTY_HANDED)],
            folk.look % len(_FOLK),
        )
        holding = (
            folk.queue == 0,
            folk.queue == _HOSPITAL,
            *(folk.pose == it for it in (Pose.GUITAR, Pose.DRUM)),
        )
        prop, holders = np.nonzero(holding)
        everyone, car_looks = np.arange(len(folk)), cars.look[self._cars]
        kinds = np.concatenate([looks, len(_FOLK) + prop, len(_MODELS) - 1 - (car_looks % 5 > 0)])
        order = np.argsort(kinds, kind="stable")
        sources = np.concatenate([everyone, holders, len(folk) + np.arange(len(self._cars))])
        self._kinds, self._sources = kinds[order], sources[order]
        self._on_foot = self._sources < len(folk)
        self._earned = np.isin(self._kinds, (len(_FOLK), len(_FOLK) + 1))
        """What a client gets only once they are served."""
        heights = np.where(
            looks == _FOLK.index("child"), people.CHILD_SCALE, 0.88 + folk.look % 11 * 0.012
        )
        sizes = np.concatenate([heights, np.ones(len(car_looks))])
        tints = np.vstack([_CLOTHES[folk.look % len(_CLOTHES)], _PAINTS[car_looks % len(_PAINTS)]])
        self._sizes, self._tints = sizes[self._sources], tints[self._sources]
        self._sights = np.where(self._on_foot, _PERSON_SIGHT, CAR_SIGHT)
        self._ids, self._motion = np.arange(len(sizes)), Interpolator(angles=(3,), teleport=3)
        self._grown, self._phases = folk.present.astype(float), folk.look / 97
        self._settled = np.isin(folk.pose, _SETTLED)
        self._bathers = np.flatnonzero(folk.pose == Pose.TREAD)
        self._headings, self._clips = self._poses()
        self.capture()

    def capture(self) -> None:
        folk, cars, rows = self._world.people, self._world.cars, self._cars
        facing, clips = self._poses()
        turn = facing - self._headings
        self._headings += (turn - math.tau * np.rint(turn / math.tau)) * _TURN_A_TICK
        self._grown = np.clip(self._grown + (2 * folk.present - 1) * _GROWTH_A_TICK, 0, 1)
        walked = np.maximum(folk.speed, 1) * (TICK_SECONDS / gaits.STROLL_STRIDE)
        self._phases += np.where(
            (clips == gaits.STROLL) | (clips == gaits.LIMP), walked, _RATES[clips]
        )
        self._phases[(clips == gaits.DODGE) & (clips != self._clips)] = 0
        self._clips = clips
        x, y = np.concatenate([(folk.x, folk.y), (cars.x[rows], cars.y[rows])], axis=1)
        z = np.concatenate([folk.z, np.zeros(len(rows))]) - KERB_HEIGHT * on_road(x, y)
        heading = np.concatenate([self._headings, np.arctan2(cars.east, -cars.north)[rows]])
        rolled = cars.distance[rows] / (math.tau * vehicles.WHEEL_RADIUS)
        grown = np.concatenate([self._grown, cars.present[rows]])
        self._motion.capture(self._ids, x, y, z, heading, np.append(self._phases, rolled), grown)
        self._row_clips = np.append(clips, 0 * rows)[self._sources]
        self._withheld = self._earned & ~np.append(folk.leaving, rows < 0)[self._sources]

    def draw(self, alpha: float, sight: float) -> Floats:
        """It returns the cars' x, y and heading, for their lights."""
        x, y, z, heading, phase, grown = shown = self._motion.blend(alpha).take(self._sources, 1)
        eye = self._stage.camera.node.get_pos()
        in_the_lens = (np.hypot(x - eye.x, y - eye.y) < _TOO_NEAR) & (eye.z - z < 2.6)
        hidden = (grown <= 0) | self._withheld | (in_the_lens & self._on_foot)
        scale = self._sizes * np.maximum(grown, 0.01)
        rows = Crowd.rows(x, y, z, heading, scale=scale, tint=self._tints)
        self._crowd.show(rows, self._kinds, self._row_clips, phase, self._sights * sight * ~hidden)
        return shown[:, ~self._on_foot & ~hidden][[0, 1, 3]]

    def head_of(self, person: int, alpha: float) -> tuple[float, float, float]:
        x, y, z = self._motion.blend(alpha)[:3, person].tolist()
        return x, y, z + 2.1

    def _poses(self) -> tuple[Floats, Ints]:
        """Each one's heading and clip. Those who sit or play answer him, but go on as they are."""
        folk, body = self._world.people, self._world.body
        stepped_off = np.abs(folk.aside_x) + np.abs(folk.aside_y) > 0.3
        staying = (np.abs(folk.distance - folk.legs[:, 0]) < 0.02) & ~stepped_off
        staying[: self._world.strollers] = False
        limping = (folk.queue == _HOSPITAL) & ~folk.leaving
        moving = np.where(folk.speed > 0, np.where(limping, gaits.LIMP, gaits.STROLL), gaits.IDLE)
        clips = np.where(staying, _CLIPS[folk.pose], moving)
        headings = np.where(staying, folk.heading, np.arctan2(folk.east, -folk.north))
        turned = np.flatnonzero((folk.gesture_ticks > 0) & ~(staying & self._settled))
        clips[turned] = _CLIPS[folk.gesture[turned]]
        clips[self._bathers] = np.where(staying[self._bathers], gaits.TREAD, gaits.SWIM)
        headings[turned] = np.arctan2(body.x - folk.x[turned], folk.y[turned] - body.y)
        return headings, clips
