"""A citizen who works at all three places, buys a ride, and goes round all that the city offers."""

from collections.abc import Iterator

from fliperama.sim import Skill
from fliperama_games.horizonte.legs import Legs, Script
from fliperama_games.horizonte.rules import balance, football, plan
from fliperama_games.horizonte.rules.commands import Command, Say, Setup, Wear
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Verb

_HALL, _HOSPITAL, _DEPOT = ((place.x, place.y) for place in balance.WORKPLACES)
_SHIFTS = {"good": 3, "average": 1}
_SCOOTER = 1
# It drives on the centre lines, which no traffic uses.
_SEAFRONT_ROUND = (
    (-115, -69),
    (-115, 23),
    (23, 23),
    (23, -23),
    (-69, -23),
    (-69, -115),
    (-115, -115),
)


class Bot:
    def __init__(self, setup: Setup, skill: Skill) -> None:
        self._skill, self._legs = skill, Legs(hurried=skill == "good")
        self._script: Iterator[list[Command]] = self._cruise() if setup.vehicle else self._day()

    def commands(self, world: World) -> list[Command]:
        if self._skill == "idle":
            return []
        self._legs.world = world
        return next(self._script)

    def _cruise(self) -> Script:
        while True:
            yield from self._legs.drive(*_SEAFRONT_ROUND, stop=False)

    def _day(self) -> Script:
        while True:
            yield from self._downtown()
            yield from self._hill()
            yield from self._south()
            yield from self._seafront()
            yield from self._home()
            yield from self._commute()

    def _work(self, skin: str) -> Script:
        yield [Wear(skin)]
        for _ in range(_SHIFTS[self._skill]):
            yield from self._legs.use(Verb.WORK, 1.5)

    def _downtown(self) -> Script:
        legs = self._legs
        yield from legs.walk((0, 15), _HALL)
        yield from self._work("Prefeitura")
        yield from legs.walk((0, 15), (0, -0.6))
        yield from legs.use(Verb.WISH, 1.2)
        yield from legs.walk((0, 5.5), (2, 5.5))
        yield from legs.use(Verb.SIT, 2)
        yield [Say("Bom dia! Alguma dica?")]
        yield from legs.walk((0, 14.6), (14.6, 14.6), (14, 5))
        for _ in range(1 if legs.world.rides[_SCOOTER].owned else 3):
            yield from legs.use(Verb.WITHDRAW, 1.2)
        yield from legs.mount(_SCOOTER)

    def _hill(self) -> Script:
        legs, road = self._legs, [(x, y) for x, y, _z in plan.HILL_ROAD[::2]]
        yield from legs.drive((23, -6), (23, -23), (69, -23), (69, 23), (46, 23), (46, 30))
        yield from legs.walk(_HOSPITAL)
        yield from self._work("Hospital")
        yield from legs.mount(_SCOOTER)
        yield from legs.drive((52, 33), (56, 23), *road)
        yield from legs.walk((174, 53))
        yield from legs.use(Verb.PEER, 3)
        yield from legs.mount(_SCOOTER)
        yield from legs.drive((190, 60), (191, 52), *road[-5::-1], (69, 23), stop=False)

    def _south(self) -> Script:
        legs, (x, y, _) = self._legs, football.KICK_OFF
        yield from legs.drive((69, -69), (x, -69), (x, -76))
        yield from legs.walk((x, y + 5), (x - 4, y + 2), (x - 4, y), (x - 1.3, y))
        yield from legs.use(Verb.KICK, 2)
        yield from legs.walk((x, y + 5))
        yield from legs.mount(_SCOOTER)
        yield from legs.drive((x - 5, -76), (x - 9, -69), (-46, -69), (-46, -62))
        yield from legs.walk(_DEPOT)
        yield from self._work("Privada")
        yield from legs.mount(_SCOOTER)
        yield from legs.drive((-51, -61), (-54, -69), (-115, -69), (-126, -70))

    def _seafront(self) -> Script:
        legs = self._legs
        yield from legs.walk((-133.9, -66.5))
        yield from legs.walk((-134.2, -63))
        yield from legs.use(Verb.SNACK, 1)
        yield from legs.walk((-128, -66), (-128, -84), (-197, -84.6))
        yield from legs.use(Verb.CAST, 0)
        yield from legs.use(Verb.HOOK, 1.5, patience=12)
        yield from legs.use(Verb.SELL, 0.5)
        yield from legs.walk((-128, -84), (-128, -52), (-160.5, -52))
        yield from legs.use(Verb.SWIM, 5)
        yield from legs.walk((-160.5, -52), (-128, -52))
        yield from legs.mount(_SCOOTER)
        yield from legs.drive((-126, -60), (-115, -50), (-115, 20), (-110, 23))

    def _home(self) -> Script:
        legs = self._legs
        up = [(x, y) for x, y, _z in plan.ROOF_WAY]
        sign, *inside = ((x, y) for x, y, _z in plan.FLAT_WAY)
        yield from legs.walk((-107.3, 31), *up, sign)
        yield from legs.use(Verb.RENT, 1)
        yield from legs.walk(*inside)
        if legs.world.clock.is_between(19, 6):
            yield from legs.use(Verb.SLEEP, 5)
        yield from legs.walk(*inside[::-1], sign, *up[::-1], (-107.3, 31))
        yield from legs.mount(_SCOOTER)
        yield from legs.drive((-100, 23), (23, 23), (23, 10), (19.5, 2))

    def _commute(self) -> Script:
        """Round by the beach on the minibus, to the town hall's door."""
        legs = self._legs
        yield from legs.walk((14.9, 0), (14.9, -14.9), (3, -14.9), (2.5, -17.2), until=(Verb.HAIL,))
        yield from legs.use(Verb.HAIL, 0)
        while legs.world.trip and not (legs.world.body.y > 0 and legs.world.body.x > -8):
            yield []
        yield from legs.use(Verb.RING, 2)
