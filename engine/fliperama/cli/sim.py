"""`fliperama sim TITLE`: bots play with no window."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from itertools import chain
from statistics import fmean
from typing import Any, get_args

from fliperama.app.title import Catalog
from fliperama.cli.arguments import MOST_TICKS, Parser, unknown_word, user_path
from fliperama.cli.table import format_table
from fliperama.errors import UserError, complain
from fliperama.files import FileSeries, check_writable, numbered
from fliperama.runs.headless import run_bots
from fliperama.runs.replay_file import encode_replay
from fliperama.sim.rules import Skill, figures
from fliperama.sim.stream import MAX_SEED

_MOST_RUNS = 100_000


def run(catalog: Catalog, words: Sequence[str]) -> int:
    from tqdm import tqdm  # slow to import, and the launcher has no use for it

    titles = catalog.by_id
    parser = Parser("sim", "Bots play without a window, on all cores.")
    parser.add_title(titles, catalog.only, nargs="?")
    parser.add_seed("of the first run; run i uses seed N+i (default: 1)", default=1)
    parser.add_count("--runs", 1, _MOST_RUNS, "how many seeds to play (default: 1)", default=1)
    parser.add_count("--ticks", 0, MOST_TICKS, "stop after this many (default: at the end)")
    parser.add_argument("--skill", type=str.lower, choices=get_args(Skill), default="good")
    parser.add_argument(
        "--record", type=user_path, metavar="FILE", help="write a replay of each run"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a run")
    parser.add_title_flags(words, {name: each.sim_flags for name, each in titles.items()})
    arguments = parser.read(words)
    if arguments.title is None:
        raise UserError(f"sim needs a title. Valid choices: {', '.join(titles)}")
    if arguments.title not in titles:
        raise unknown_word("title", arguments.title, titles)
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    if seeds[-1] > MAX_SEED:
        raise UserError(f"the last run's seed would pass the largest, {MAX_SEED}")
    if arguments.record:
        check_writable(arguments.record)

    title = titles[arguments.title]
    if arguments.skill not in title.rules.skills:
        valid = ", ".join(title.rules.skills)
        raise UserError(f"{arguments.title} has no {arguments.skill} bot. Valid choices: {valid}")
    setups = [setup for seed in seeds for setup in title.setups_for(seed, vars(arguments))]
    ticks = title.sim_ticks if arguments.ticks is None else arguments.ticks
    runs = run_bots(title.rules, arguments.skill, ticks, setups)
    files = arguments.record and FileSeries(arguments.record)
    reports, written = [], []
    with closing(runs):
        for played in tqdm(runs, total=len(setups), leave=False, delay=1, unit="run"):
            if files:
                written.append(files.write_next(encode_replay(played.replay)))
            reports.append(played.report())
            if arguments.json:
                print(json.dumps(reports[-1]), flush=True)
    if written and written[-1] != numbered(arguments.record, len(written)):
        later = " to ".join(dict.fromkeys(map(str, (written[1], written[-1]))))
        complain(f"numbered files that exist were kept; later runs are in {later}")
    if not arguments.json:
        print(summarize(reports))
    return 0


def summarize(reports: Sequence[dict[str, Any]]) -> str:
    """A row a run, then the mean of each figure and the count of wins."""
    rows = [
        {name: report[name] for name in ("seed", "outcome", "ticks")}
        | figures(report["summary"])
        | {"ms/tick": report["cpu_ms_per_tick"], "hash": report["hash"]}
        for report in reports
    ]
    if len(rows) > 1:
        numbers = defaultdict(list)
        for name, value in chain.from_iterable(row.items() for row in rows):
            if isinstance(value, int | float):
                numbers[name].append(value)
        rows.append({name: fmean(values) for name, values in numbers.items()} | {"seed": "mean"})
    outcomes = [report["outcome"] for report in reports]
    tally = ", ".join(f"{outcomes.count(kind)} {kind}" for kind in dict.fromkeys(outcomes))
    return f"{format_table(rows)}\n{reports[0]['title']}: {tally}"
