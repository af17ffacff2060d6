import collections
import dataclasses
import enum

import pytest

import fliperama as fl
from tests.support.makers import game_of, simulated


def test_timers_fire_on_their_tick_in_order_and_can_be_canceled():
    def start(world):
        world.log = []

        def note(name):
            world.log.append((name, round(world.time * 30)))

        world.after(0.1, note, "once")
        world.after(0, note, "next")
        beat = world.every(0.25, note, "beat")
        world.after(0.8, beat.cancel)
        world.after(0.5, note, "never").cancel()

    log = simulated(start, seconds=2).world.log
    assert log == [("next", 1), ("once", 3), ("beat", 8), ("beat", 15), ("beat", 23)]


def test_a_tween_eases_lands_exactly_and_then_calls():
    def start(world):
        world.door, world.heights, world.fuel = world.add(fl.Box(), color="black"), [], 10
        world.tween(world.door, 1, z=3, scale=2, color="white", ease="back", then=world.win)
        world.tween(world, 0.5, fuel=0, ease="linear")

    run = simulated(start, lambda world: world.heights.append(world.door.z), seconds=5)
    door = run.world.door
    assert (run.outcome, run.ticks, run.world.fuel) == ("won", 30, 0)
    assert (door.z, door.scale, door.color) == (3, (2, 2, 2), (1, 1, 1))
    assert 0 < run.world.heights[0] < 1 and max(run.world.heights) > 3


def test_a_newer_tween_takes_over_and_one_of_a_removed_entity_stops():
    def start(world):
        world.box, gone = world.add(fl.Box()), world.add(fl.Box())
        world.tween(world.box, 2, x=10, y=10)
        world.after(0.5, lambda: world.tween(world.box, 0.1, x=-1))
        world.tween(gone, 1, x=1, then=world.lose)
        world.after(0.5, gone.remove)

    run = simulated(start, seconds=3)
    assert (run.world.box.position, run.outcome) == ((-1, 10, 0), "running")


def test_the_first_ending_stands_and_its_results_join_the_summary():
    def tick(world):
        world.score, world.secret, world._hidden = 5, [1], 2
        world.emit("boom", at=(1, 2), size=3)
        world.win(seconds=world.time, rank="A")
        world.lose()

    run = simulated(tick=tick, seconds=9)
    assert (run.outcome, run.ticks) == ("won", 1)
    assert run.summary == {"score": 5, "seconds": 1 / 30, "rank": "A"}
    assert [(event.name, event.at, event.size) for event in run.events] == [("boom", (1, 2, 0), 3)]


def test_chance_follows_the_seed_and_each_purpose_is_apart():
    def draws(seed, extra):
        def start(world):
            for _ in range(extra):
                world.random("other").uniform()
            loot = world.random("loot")
            world.drawn = [(loot.randint(1, 3), loot.choice("abc")) for _ in range(30)]

        return simulated(start, seed=seed).world.drawn

    assert draws(1, 0) == draws(1, 5) != draws(2, 0)
    assert [set(each) for each in zip(*draws(1, 0), strict=True)] == [{1, 2, 3}, set("abc")]


class Mood(enum.Enum):
    CALM, ANGRY = 1, 2


@dataclasses.dataclass
class Bag:
    coins: int


class Brain:
    __slots__ = ("__dict__", "hunger")

    def __init__(self, world, n):
        self.world, self.itself, self.hunger = world, self, n


CHANGES = {
    "attribute": lambda w, n: setattr(w, "score", n),
    "private attribute": lambda w, n: setattr(w, "_score", n),
    "nested": lambda w, n: setattr(w, "grid", {"a": [collections.deque([n])]}),
    "enum": lambda w, n: setattr(w, "mood", Mood(n)),
    "dataclass": lambda w, n: setattr(w, "bag", Bag(n)),
    "own class": lambda w, n: setattr(w, "brain", Brain(w, n)),
    "reference": lambda w, n: setattr(w, "goal", [w.add(fl.Box()) for _ in range(3)][n]),
    "position": lambda w, n: w.add(fl.Box(), at=(0, 0, n)),
    "rotation": lambda w, n: w.add(fl.Box(), rotation=(0, n, 0)),
    "color": lambda w, n: w.add(fl.Box(), color=(0, 0, n / 2)),
    "size": lambda w, n: w.add(fl.Sphere(n)),
    "shape": lambda w, n: w.add([fl.Box(1), fl.Sphere(0.5)][n - 1]),
    "tag": lambda w, n: w.add(fl.Box(), tag=str(n)),
    "field": lambda w, n: w.add(fl.Box(), health=n),
    "object field": lambda w, n: w.add(fl.Box(), path=[n]),
    "timer's time": lambda w, n: w.after(n, w.win),
    "timer's function": lambda w, n: w.after(1, [w.win, w.lose][n - 1]),
    "timer's closure": lambda w, n: w.after(1, lambda: print(n)),
    "tween": lambda w, n: w.tween(w.add(fl.Box()), 1, x=n),
    "chance": lambda w, n: w.random().uniforms(n),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_hash_covers(change):
    first, again, other = (simulated(lambda w, n=n: change(w, n)).hash for n in (1, 1, 2))
    assert first == again != other


def test_a_replay_verifies_only_if_the_rules_repeat():
    calls = []

    def tick(world, player):
        calls.append(0)
        world.walked = getattr(world, "walked", 0) + player.move.x
        world.count = len(calls) * leaky

    script = [(1, fl.Input(move=(1, 0))), (1, fl.Input(move=(-0.5, 0)))]
    for leaky in (False, True):
        run = simulated(tick=tick, seconds=3, script=script)
        assert (run.world.walked, run.replay.verify()) == (15, not leaky)


def test_each_level_is_its_own_class_or_the_same_one_with_its_number():
    class One(fl.World):
        def start(self):
            self.name = f"{type(self).__name__} {self.level}"

    @dataclasses.dataclass
    class Two(One):
        lives: int = 3

    assert fl.Game("A", [One, Two]).simulate(level=2).summary == {"lives": 3, "name": "Two 2"}
    assert fl.Game("A", One, levels=5).simulate(level=4).summary == {"name": "One 4"}


def test_an_action_is_pressed_once_held_and_then_released():
    def tick(world, player):
        now = player.pressed("dash"), player.held("dash"), player.released("dash")
        world.log = [*getattr(world, "log", []), now]

    game = game_of(tick=tick, actions=["dash"])
    log = game.simulate(seconds=4 / 30, script=[(2 / 30, fl.Input(dash=True))]).world.log
    assert log == [(True, True, False), (False, True, False), (False, False, True), (False,) * 3]


def test_a_bot_has_a_players_powers_and_no_more():
    def start(world):
        world.low, world.high = world.add(fl.Sphere(), (2, 3, 0)), world.add(fl.Box(), (2, 3, 5))

    def tick(world, player):
        world.seen = player.move.length, player.point, player.target

    def seen(**wanted):
        def bot(world):
            return fl.Input(move=(30, 40, 5), **{k: v(world) for k, v in wanted.items()})

        world = simulated(start, tick, seconds=0.1, bot=bot).world
        return (*world.seen[:2], {world.low: "low", world.high: "high"}.get(world.seen[2]))

    assert seen() == (1, None, None)
    assert seen(point=lambda world: (2, 3)) == (1, (2, 3, 0), "high")
    assert seen(point=lambda world: (9, 9)) == (1, (9, 9, 0), None)
    assert seen(target=lambda world: world.low) == (1, (2, 3, 0), "low")
