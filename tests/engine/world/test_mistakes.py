"""Each mistake is one message, at the maker's own line, with that line's words."""

import math
import random

import numpy as np
import pytest

import fliperama as fl
from tests.support.makers import game_of, mistake_in, simulated

NAN = math.nan
IN_THE_RULES = {
    "'orange'": lambda w, e: w.add(fl.Box(), color="ornage"),
    "Divide any up to 255": lambda w, e: w.add(fl.Box(), color=(255, 128, 0)),
    "cannot be translucent": lambda w, e: w.add(fl.Box(), color=(1, 1, 1, 0.5)),
    "such as fl.Box(1)": lambda w, e: w.add("cube"),
    "write fl.Box()": lambda w, e: w.add(fl.Box),
    "must return a Model": lambda w, e: w.add(lambda: 3),
    "Did you mean color?": lambda w, e: w.add(fl.Box(), colour="red"),
    "Did you mean at?": lambda w, e: w.add(fl.Box(), position=(1, 2, 3)),
    "a body is fl.Static()": lambda w, e: w.add(fl.Box(), body=1),
    "an entity uses that name": lambda w, e: w.add(fl.Box(), forward=1),
    "two or three numbers": lambda w, e: w.add(fl.Box(), at="here"),
    "at must be finite": lambda w, e: w.add(fl.Box(), at=(NAN, 0, 0)),
    "a tag is a string": lambda w, e: w.add(fl.Box(), tag=3),
    "a parent must be an entity": lambda w, e: w.add(fl.Box(), parent="e"),
    "radius of a Sphere must be above 0": lambda w, e: w.add(fl.Sphere(-1)),
    "x of a Box must be a number": lambda w, e: w.add(fl.Box("1")),
    "one size or three": lambda w, e: w.add(fl.Box(1, 2)),
    "no file 'hero.png'": lambda w, e: w.add(fl.Sprite("hero.png")),
    "a build would lack it": lambda w, e: w.add(fl.Sprite("../hero.png")),
    "a row of x, y and z": lambda w, e: w.add_many(fl.Box(), (1, 2, 3)),
    "has 1 values, but at has 2": lambda w, e: w.add_many(fl.Box(), np.eye(2), speed=[1]),
    "at most 1,000,000": lambda w, e: w.add_many(fl.Box(), np.zeros((1_000_000, 2))),
    "position must be finite": lambda w, e: setattr(e, "position", fl.Vec3(1, 0) * NAN),
    "x must be finite": lambda w, e: setattr(e, "x", math.inf),
    "rotation must be finite": lambda w, e: e.turn(z=NAN),
    "turn takes degrees": lambda w, e: e.turn((0, 0, 1)),
    "health must be finite": lambda w, e: setattr(e, "health", NAN),
    "Use its position": lambda w, e: setattr(e, "position", e),
    "`entity.x += 1`": lambda w, e: setattr(e.position, "x", 1),
    "divided by 0": lambda w, e: e.position / 0,
    "Did you mean 'health'?": lambda w, e: e.helth,
    "add(..., lives=0)": lambda w, e: setattr(e, "lives", 3),
    "A view plays its clips": lambda w, e: e.play("run"),
    "alive cannot be set": lambda w, e: setattr(e, "alive", False),
    "its own parent": lambda w, e: setattr(e, "parent", e),
    "was removed at": lambda w, e: (e.remove(), e.position),
    "of the group must be finite": lambda w, e: w.all().position.__setitem__((0, 1), NAN),
    "finite, not [nan, nan, nan]": lambda w, e: w.all().position.__iadd__(NAN),
    "in the shape (1, 3)": lambda w, e: setattr(w.all(), "position", np.zeros((5, 3))),
    "of this group has no speed": lambda w, e: w.all().speed,
    "a mask with a value for each": lambda w, e: w.all()[np.ones(4, bool)],
    "self.seen is a set": lambda w, e: setattr(w, "seen", {1}),
    "self.bag['a'][1] is a Random": lambda w, e: setattr(w, "bag", {"a": [0, random.Random()]}),
    "self.later is a generator": lambda w, e: setattr(w, "later", (n for n in "a")),
    "friends is a set": lambda w, e: w.add(fl.Box(), friends=set()),
    "has a time of its own": lambda w, e: setattr(w, "time", 0),
    "has a win of its own": lambda w, e: setattr(w, "win", True),
    "Level has no scroe": lambda w, e: w.scroe,
    "Name it with no ()": lambda w, e: w.after(1, None),
    "must be above 0": lambda w, e: w.every(0, print),
    "Did you mean 'linear'?": lambda w, e: w.tween(e, 1, x=1, ease="liner"),
    "has no height": lambda w, e: w.tween(e, 1, height=1),
    "the result score": lambda w, e: w.win(score=[1]),
}


def told_at(function, message):
    place, _problem = message.split(": ", 1)
    return place.endswith(f"test_mistakes.py:{function.__code__.co_firstlineno}")


@pytest.mark.parametrize(("words", "slip"), IN_THE_RULES.items(), ids=IN_THE_RULES)
def test_a_slip_in_the_rules(words, slip):
    message = mistake_in(lambda: simulated(lambda w: slip(w, w.add(fl.Box(), health=3))))
    problem, line = message.split("\n")
    assert words in problem and told_at(slip, message)
    assert line.strip().startswith('"') and "lambda w, e" in line


class Stray(fl.World):
    def update(self):
        pass


IN_THE_GAME = {
    "extends fl.World": lambda: fl.Game("A", fl.View),
    "with no ()": lambda: fl.Game("A", fl.World()),
    "name must be some text": lambda: fl.Game(fl.World, "A"),
    'give id="my-game"': lambda: fl.Game("Fliperama", fl.World),
    "extends fl.View": lambda: fl.Game("A", fl.World, view=fl.World),
    "like fl.Highest": lambda: fl.Game("A", fl.World, best="score"),
    "no file 'icon.png'": lambda: fl.Game("A", fl.World, icon="icon.png"),
    "language 'xx'": lambda: fl.Game("A", fl.World, languages=["en", "xx"]),
    "Did you mean 'space'?": lambda: fl.Game("A", fl.World, actions=[fl.Action("a", ("spcae",))]),
    "the engine's own": lambda: fl.Game("A", fl.World, actions=["move"]),
    "level must be from 1 to 1": lambda: fl.Game("A", fl.World).simulate(level=2),
    "Did you mean 'jump'?": lambda: simulated(seconds=1, bot=lambda w: fl.Input(jmup=True)),
    "no action 'dash'": lambda: simulated(None, lambda w, player: player.held("dash"), 1),
    "returns an fl.Input": lambda: simulated(seconds=1, bot=lambda w: (1, 0)),
    "A view or a bot only reads": lambda: simulated(seconds=1, bot=lambda w: w.add(fl.Box())),
    "no number named 't'": lambda: game_of(lambda w: w.win(s=1), best=fl.Lowest("t")).simulate(),
}


@pytest.mark.parametrize(("words", "slip"), IN_THE_GAME.items(), ids=IN_THE_GAME)
def test_a_slip_in_the_game(words, slip):
    message = mistake_in(slip)
    assert words in message.split("\n")[0] and told_at(slip, message)


def test_a_hook_that_nothing_would_call_is_refused_at_its_line():
    message = mistake_in(lambda: fl.Game("A", Stray))
    assert "name it tick" in message and told_at(Stray.update, message)


@pytest.mark.parametrize("when", [0, 0.5, 1.0])
def test_a_set_that_is_put_inside_a_list_is_traced_to_its_line(when):
    def start(world):
        world.rooms = []
        tick(world)

    def tick(world):
        world.rooms.append(0)
        if world.time >= when:
            world.rooms[0] = {"hall"}
        world.rooms.append(1)

    problem, line = mistake_in(lambda: simulated(start, tick, seconds=2)).split("\n")
    assert "self.rooms[0] is a set" in problem and line.strip() == 'world.rooms[0] = {"hall"}'


def test_a_refused_write_changes_nothing():
    def start(world):
        box = world.add(fl.Box(), at=(1, 2, 3), health=3)
        for slip in ("position must be finite", "finite, not [nan, nan, nan]", "Did you mean at?"):
            mistake_in(lambda slip=slip: IN_THE_RULES[slip](world, box))
        assert (box.position, list(world.all())) == ((1, 2, 3), [box])

    simulated(start)
