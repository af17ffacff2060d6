"""`fliperama calibrate`: bots play the levels, and the difficulty table is written from that."""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from tqdm import tqdm

from fliperama.app.flags import Flag
from fliperama.cli.arguments import Parser
from fliperama.cli.table import format_table
from fliperama.cli.window import user_path
from fliperama.files import check_writable
from fliperama_games.squadx.flags import parse_levels
from fliperama_games.squadx.rules import difficulty_table
from fliperama_games.squadx.rules.balance import LEVELS
from fliperama_games.squadx.rules.difficulty import Difficulty
from fliperama_games.squadx.tools.search import calibrate_level, is_fresh
from fliperama_games.squadx.tools.table_file import write_table

_DESCRIPTION = """\
Bots play Squad-X's levels on all cores, and the difficulty table is rewritten after each level.
Without --fase it does the levels whose rows no longer fit the rules, so a stopped run resumes."""
_LEVELS = Flag(("fase", "level"), "redo these, even if they still fit", parse_levels, None, "A-B")


def run(words: Sequence[str]) -> int:
    parser = Parser("calibrate", _DESCRIPTION)
    parser.add_flags([_LEVELS])
    parser.add_argument(
        "--output",
        type=user_path,
        default=Path(difficulty_table.__file__),
        metavar="FILE",
        help="write the table here, and leave the game's own alone",
    )
    arguments = parser.read(words)
    check_writable(arguments.output)
    table, redone = dict(difficulty_table.TABLE), []
    levels = arguments.fase or range(1, LEVELS + 1)
    # Windows allows a pool at most 61 workers.
    pool = ProcessPoolExecutor(min(len(levels), os.cpu_count() or 1, 61))
    try:
        jobs = {
            pool.submit(_refreshed, level, None if arguments.fase else table.get(level)): level
            for level in levels
        }
        for job in tqdm(as_completed(jobs), total=len(jobs), leave=False, delay=1, unit="level"):
            if row := job.result():
                table[jobs[job]] = row
                redone.append(jobs[job])
                write_table(table, arguments.output)
    finally:
        pool.shutdown(cancel_futures=True)
    if not redone:
        print("Every level still fits the rules: nothing was written.")
        return 0
    print(format_table([_report(level, table[level]) for level in sorted(redone)]))
    print(f"Wrote {arguments.output}")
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
