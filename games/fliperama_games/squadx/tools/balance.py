"""`fliperama balance`: the figures by which Squad-X's balance is judged."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tqdm import tqdm

from fliperama.cli import format_table
from fliperama.runs import worker_pool
from fliperama_games.squadx.bot import Talent
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.setups import typical_setup
from fliperama_games.squadx.tools.trade_offs import trade_offs
from fliperama_games.squadx.tools.trials import play


class Player(NamedTuple):
    talent: Talent
    setup: Callable[[int, int], Setup]


PLAYERS = {
    "good": Player("good", typical_setup),
    "greedy": Player("greedy", typical_setup),
    "average": Player("average", typical_setup),
    "no_shop": Player("good", Setup),
    "idle": Player("idle", typical_setup),
}
"""Each is a column of wins."""


def measure(level: int, seeds: range) -> dict[str, int]:
    rows = trade_offs(Level(level))
    wins = {
        name: sum(play(setup(seed, level), talent).outcome == "won" for seed in seeds)
        for name, (talent, setup) in PLAYERS.items()
    }
    return {"runs": len(seeds), **wins, "gate_rows": len(rows), "trade_offs": sum(rows)}


def run(flags: Mapping[str, Any]) -> int:
    levels, seeds = flags["fase"], range(flags["seed"], flags["seed"] + flags["runs"])
    with worker_pool(len(levels)) as pool:
        jobs = [pool.submit(measure, level, seeds) for level in levels]
        rows = [job.result() for job in tqdm(jobs, leave=False, delay=1, unit="level")]
    total = {key: sum(row[key] for row in rows) for key in rows[0]}
    lines = [
        {"level": name, **row} for name, row in (*zip(levels, rows, strict=True), ("all", total))
    ]
    print("\n".join(map(json.dumps, lines)) if flags["json"] else format_table(lines))
    return 0
