"""One of the two processes of `check`. It answers a line of JSON with a line of JSON."""

import json
import os
import sys
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path
from typing import Any, TextIO

from fliperama.dev.causes import Suspects
from fliperama.dev.loading import load_game
from fliperama.errors import UserError
from fliperama.mistakes import makers_traceback
from fliperama.sim.statehash import world_hash
from fliperama.sim.stream import Stream
from fliperama.world.player import NO_INPUT, Command
from fliperama.world.snapshot import Snapshot
from fliperama.world.state import Setup
from fliperama.world.vector import Vec3
from fliperama.world.world import World, attributes

_LONGEST_VALUE = 300


class Worker:
    def __init__(self, script: str, game_id: str, seed: int, level: int, warm_up: int) -> None:
        sys.path.insert(0, str(Path(script).parent))
        self._suspects = Suspects()
        with self._suspects.watching(tick=-1):
            self._blueprint = load_game(Path(script), game_id).blueprint
        self._setup = Setup(seed, level)
        self._suspects.note_globals()
        if warm_up:
            self._begin()
            while self._world.outcome == "running" and self._world._state.ticks < warm_up:
                self.step(None)
        self._begin()

    def state(self, command: Command = NO_INPUT) -> dict[str, Any]:
        return {
            "fields": {name: world_hash(value) for name, value in _fields(self._world)},
            "running": self._world.outcome == "running",
            "command": astuple(command),
        }

    def step(self, sent: list[Any] | None) -> dict[str, Any]:
        """The input comes from the other process, or else from the bot, or else by chance."""
        if sent is not None:
            values: list[Any] = [tuple(it) if isinstance(it, list) else it for it in sent]
            command = Command(*values)
        elif self._blueprint.bot:
            command = next(iter(self._bot.commands(self._world)), NO_INPUT)
        else:
            command = self._fumble()
        with self._suspects.watching(self._world._state.ticks + 1):
            self._blueprint.step(self._world, [command])
        return self.state(command)

    def values(self, name: str) -> dict[str, str]:
        """A field as text: an entities' column has a part for each entity."""
        world, store = self._world, self._world._store
        if column := _columns(world).get(name):
            pairs = zip(world.all(), store.live_columns()[column].tolist(), strict=True)
            return {f"{column.removeprefix('field ')} of {e}": _text(v) for e, v in pairs}
        if name == "the entities":
            return {name: f"{len(world.all())} are alive, of {store.added} added"}
        found = dict(_fields(world)) | {f"self.{n}": v for n, v in attributes(world).items()}
        return {name: _text(found[name])} if name in found else {}

    def causes(self) -> list[str]:
        return self._suspects.causes(self._world._state.ticks)

    def uses_sets(self) -> bool:
        return self._suspects.uses_sets()

    def _begin(self) -> None:
        self._chance, self._held = Stream(self._setup.seed, "check"), NO_INPUT
        self._bot = self._blueprint.make_bot(self._setup, "good")
        with self._suspects.watching(tick=0):
            self._world = self._blueprint.create(self._setup)

    def _fumble(self) -> Command:
        chance = self._chance
        if chance.chance(0.15):
            move, place = (Vec3(*chance.uniforms(2, -far, far)) for far in (1, 6))
            down = [name for name in self._blueprint.actions if chance.chance(0.3)]
            ray = place + (0, 0, 50), Vec3(0, 0, -1)
            self._held = Command.of(move, (), down, ray, move)
            return Command.of(move, down, down, ray, move)
        return self._held


def _columns(world: World) -> dict[str, str]:
    return {f"the entities' {name}": name for name in world._store.table.columns}


def _fields(world: World) -> Iterator[tuple[str, object]]:
    """The most telling first: a maker's own attribute says more than what followed from it."""
    parts: dict[str, Any] = world.hashed_state()
    *known, columns = parts.pop("entities")
    yield from ((f"self.{name}", value) for name, value in parts.pop("attributes").items())
    yield "the entities", (known[-1], columns["id"])
    yield from ((name, columns[column]) for name, column in _columns(world).items())
    yield "the entities' shapes and tags", known
    yield "the timers", parts["timers"]
    yield "the world's streams of chance", Snapshot().of(parts["random"], "")
    yield "the outcome", parts["clock"]


def _text(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def _serve(job: list[Any], answers: TextIO) -> None:
    def answer(**content: object) -> None:
        print(json.dumps(content), file=answers, flush=True)

    try:
        worker = Worker(*job)
        answer(value=worker.state())
        for line in sys.stdin:
            question, *arguments = json.loads(line)
            answer(value=getattr(worker, question)(*arguments))
    except UserError as error:
        answer(error=str(error))
    except Exception as error:
        answer(error=f"the game raised an error:\n{makers_traceback(error)}")


if __name__ == "__main__":
    # What the game prints must not be taken for an answer.
    with os.fdopen(os.dup(1), "w") as pipe, Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        _serve(json.loads(sys.argv[1]), pipe)
