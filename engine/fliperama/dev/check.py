"""`check`: plays one match in two processes, and names the first field in which they differ."""

import json
import os
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from fliperama.errors import UserError
from fliperama.sim.clock import TICK_RATE
from fliperama.view.spec import Spec
from fliperama.world.state import Setup

# A set of two strings has the same order under half of all pairs of seeds, so several are tried.
_HASH_SEEDS = [(first, first + 1) for first in range(1, 16, 2)]


@dataclass(frozen=True)
class Verdict:
    ticks: int
    difference: str | None
    """What differed first and its likely cause, or None if the two matches were the same."""


def check(spec: Spec, setup: Setup, ticks: int) -> Verdict:
    """The second process has already played a match, and is sent the first one's input."""
    for seeds in _HASH_SEEDS:
        with (
            closing(_Worker(spec, setup, seeds[0], warm_up=0)) as first,
            closing(_Worker(spec, setup, seeds[1], warm_up=min(ticks, 10 * TICK_RATE))) as second,
        ):
            verdict = _compare(first, second, ticks)
            if verdict.difference or not first.ask("uses_sets"):
                break
    return verdict


def _compare(first: "_Worker", second: "_Worker", ticks: int) -> Verdict:
    tick, ours, theirs = 0, first.read(), second.read()
    while ours["fields"] == theirs["fields"]:
        if tick == ticks or not ours["running"]:
            return Verdict(tick, None)
        ours = first.ask("step", None)
        theirs = second.ask("step", ours["command"])
        tick += 1
    names = ours["fields"] | theirs["fields"]
    name = next(it for it in names if ours["fields"].get(it) != theirs["fields"].get(it))
    values = first.ask("values", name), second.ask("values", name)
    parts = values[0] | values[1]
    part = next((it for it in parts if values[0].get(it) != values[1].get(it)), name)
    one, other = (each.get(part, "nothing") for each in values)
    when = f"in tick {tick} ({tick / TICK_RATE:.2f} s)" if tick else "at the start"
    lines = [f"the two matches first differ {when}, in {part}:", f"    {one}", f"    {other}"]
    likely, *others = first.ask("causes") or [_UNKNOWN]
    lines += [f"Likely cause: {likely}", *(f"Or: {each}" for each in others)]
    return Verdict(tick, "\n".join(lines))


_UNKNOWN = "nothing that is known. Look for a file that is read, a thread, or a library's own state"


class _Worker:
    def __init__(self, spec: Spec, setup: Setup, hash_seed: int, *, warm_up: int) -> None:
        job = str(spec.script), spec.blueprint.id, setup.seed, setup.level, warm_up
        self._process = subprocess.Popen(
            [sys.executable, "-m", "fliperama.dev.check_worker", json.dumps(job)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
            text=True,
        )

    def ask(self, *question: object) -> Any:
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return self.read()

    def read(self) -> Any:
        line = self._process.stdout.readline() if self._process.stdout else ""
        answer = json.loads(line or '{"error": "a process of the check ended unexpectedly"}')
        if "error" in answer:
            raise UserError(answer["error"])
        return answer["value"]

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
