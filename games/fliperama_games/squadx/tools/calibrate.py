"""`fliperama calibrate`: bots play the levels, and the difficulty table is written from that."""

from collections.abc import Mapping
from concurrent.futures import as_completed
from pathlib import Path
from typing import Any

from tqdm import tqdm

from fliperama.cli import format_table
from fliperama.runs import worker_pool
from fliperama.store import check_writable
from fliperama_games.squadx.rules import difficulty_table
from fliperama_games.squadx.rules.balance import LEVELS
from fliperama_games.squadx.rules.difficulty import Difficulty
from fliperama_games.squadx.tools.search import calibrate_level, is_fresh
from fliperama_games.squadx.tools.table_file import write_table


def run(flags: Mapping[str, Any]) -> int:
    output, chosen = flags["output"] or Path(difficulty_table.__file__), flags["fase"]
    check_writable(output)
    table, redone = dict(difficulty_table.TABLE), []
    levels = chosen or range(1, LEVELS + 1)
    with worker_pool(len(levels)) as pool:
        jobs = {
            pool.submit(_refreshed, level, None if chosen else table.get(level)): level
            for level in levels
        }
        for job in tqdm(as_completed(jobs), total=len(jobs), leave=False, delay=1, unit="level"):
            if row := job.result():
                table[jobs[job]] = row
                redone.append(jobs[job])
                write_table(table, output)
    if not redone:
        print("Every level still fits the rules: nothing was written.")
        return 0
    print(format_table([_report(level, table[level]) for level in sorted(redone)]))
    print(f"Wrote {output}")
    return 0


def _refreshed(level: int, stored: Difficulty | None) -> Difficulty | None:
    return None if stored and is_fresh(level, stored) else calibrate_level(level)


def _report(level: int, row: Difficulty) -> dict[str, object]:
    return {
        "level": level,
        "pressure": row.pressure,
        "peak soldiers": max(row.soldiers),
        "peak firepower": max(row.firepower),
        "two stars": row.star_soldiers[0],
        "three stars": row.star_soldiers[1],
    }
