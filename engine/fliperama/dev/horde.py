"""`fliperama bench horde`: a title's real rules amid a crowd, with no window."""

import time
from typing import Any

import numpy as np
import psutil
from tqdm import tqdm

from fliperama.app.title import Catalog
from fliperama.runs.match import Match

_WARM_UP_TICKS, _TICKS = 150, 1800
_LEAST_TICKS = 3


def time_horde(catalog: Catalog, count: int, seconds: float) -> dict[str, Any]:
    """The CPU time of each tick. The good bot plays, and its thinking is not counted."""
    rules, setup = next((each.rules, each.horde(count)) for each in catalog.titles if each.horde)
    match, bot = Match(rules, setup, recorded=False), rules.bot(setup, "good")
    costs: list[float] = []
    deadline = time.perf_counter() + seconds
    for _ in tqdm(range(_WARM_UP_TICKS + _TICKS), "horde", leave=False, disable=None, unit="tick"):
        commands = bot.commands(match.world)
        started = time.thread_time()
        match.advance(commands)
        costs.append(1000 * (time.thread_time() - started))
        if time.perf_counter() > deadline and len(costs) >= _LEAST_TICKS:
            break
    measured = costs[min(_WARM_UP_TICKS, len(costs) // 2) :]
    middle, p99 = np.percentile(measured, (50, 99)).tolist()
    return {
        "name": "horde",
        "count": count,
        "cpu_ms": {
            "median": round(middle, 3),
            "p99": round(p99, 3),
            "mean": round(float(np.mean(measured)), 3),
        },
        "draw_ms": 0,
        "draw_calls": 0,
        "fps": None,
        "rss_mb": round(psutil.Process().memory_info().rss / 1e6, 1),
        "ticks": len(measured),
        "baselines": {},
    }
