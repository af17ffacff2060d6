"""`fliperama bench [NAME]`: measure speed, offscreen."""

import json
import subprocess
import sys
from argparse import SUPPRESS, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fliperama.app.title import Catalog
from fliperama.cli.arguments import Parser, unknown_word
from fliperama.cli.table import format_table
from fliperama.errors import UserError
from fliperama.runs.processes import exit_with_parent, run_child
from fliperama.system import FROZEN

_DEFAULT_COUNTS = {
    "crowd": 5000,
    "entities": 10_000,
    "physics": 1000,
    "skinned": 1000,
    "horde": 2000,
}
_LARGEST_COUNT = 200_000


def run(catalog: Catalog, words: Sequence[str]) -> int:
    names = list(catalog.by_id)
    if catalog.home:
        names = ["launcher", *names, "gallery", "crowd", *["entities", "physics"] * (not FROZEN)]
    if any(title.horde for title in catalog.titles):
        names.append("horde")
    every = names.copy()
    if not FROZEN:
        names.append("skinned")
    parser = Parser("bench", "Measures one benchmark, or all. No display is needed.")
    parser.add_argument("name", nargs="?", type=str.lower, metavar="NAME", help=", ".join(names))
    defaults = ", ".join(f"{name} (default: {count})" for name, count in _DEFAULT_COUNTS.items())
    parser.add_count("--count", 1, _LARGEST_COUNT, f"how many in: {defaults}")
    parser.add_count(
        "--seconds", 1, 3600, "stop each measurement after this long (default: 70)", 70
    )
    parser.add_argument("--model", type=Path, metavar="FILE", help="the glTF file for skinned")
    parser.add_argument("--json", action="store_true", help="print one JSON object a benchmark")
    parser.add_picture_flags()
    parser.add_argument("--child", action="store_true", help=SUPPRESS)
    arguments = parser.read(words)
    if arguments.child:
        exit_with_parent()
    if arguments.name is not None and arguments.name not in names:
        raise unknown_word("benchmark", arguments.name, names)
    if arguments.count and arguments.name not in (None, *_DEFAULT_COUNTS):
        counted = ", ".join(_DEFAULT_COUNTS)
        raise UserError(f"--count applies to {counted}, not to {arguments.name}")
    if (arguments.name == "skinned") != bool(arguments.model):
        raise UserError("skinned and --model go together: bench skinned --model FILE")

    reports = []
    for name in [arguments.name] if arguments.name else every:
        report = (
            _measure(catalog, arguments) if arguments.name else _in_own_process(name, arguments)
        )
        if arguments.json:
            print(json.dumps(report), flush=True)
        reports.append(report)
    if not arguments.json:
        print(format_table([_row(report) for report in reports]))
        if "renderer" in (first := reports[0]):
            print("{}x{}, quality {quality}, {renderer}".format(*first["size"], **first))
    return 0


def _measure(catalog: Catalog, arguments: Namespace) -> dict[str, Any]:
    count = arguments.count or _DEFAULT_COUNTS.get(arguments.name, 1)
    if arguments.name == "horde":
        from fliperama.dev.horde import time_horde

        return time_horde(catalog, count, arguments.seconds)

    from fliperama.app.app import Options
    from fliperama.dev.benchmarks import Bench

    options = Options(
        size=arguments.size,
        offscreen=True,
        gles=arguments.gles,
        mute=arguments.mute,
        overrides={"quality": arguments.quality or "high"},
    )
    bench = Bench(catalog, options, arguments.seconds)
    if arguments.name == "crowd":
        return bench.crowd(count)
    if arguments.name == "entities":
        return bench.entities(count)
    if arguments.name == "physics":
        return bench.physics(count)
    if arguments.name == "skinned":
        return bench.skinned(arguments.model, count)
    if arguments.name == "gallery":
        return bench.gallery()
    return (
        bench.launcher()
        if arguments.name == "launcher"
        else bench.title(catalog.by_id[arguments.name])
    )


def _in_own_process(name: str, arguments: Namespace) -> dict[str, Any]:
    """Memory and start-up time mean nothing in a process that another benchmark has used."""
    flags = {
        "child": True,
        "seconds": arguments.seconds,
        "count": name in _DEFAULT_COUNTS and arguments.count,
        "size": arguments.size and "{}x{}".format(*arguments.size),
        "quality": arguments.quality,
        "gles": arguments.gles,
        "mute": arguments.mute,
    }
    program = sys.executable, *sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    call = [*program, "bench", name, "--json", *(f"--{k}={v}" for k, v in flags.items() if v)]
    finished = run_child(call, stdout=subprocess.PIPE)
    if finished.returncode:
        raise UserError(f"the benchmark {name} failed")
    report: dict[str, Any] = json.loads(finished.stdout)
    return report


def _row(report: dict[str, Any]) -> dict[str, Any]:
    figures = ("draw_ms", "draw_calls", "fps", "rss_mb", "first_frame_s", "loaded_s")
    return {
        "name": report["name"],
        "count": report["count"],
        "cpu_ms": report["cpu_ms"]["median"],
        "p99": report["cpu_ms"]["p99"],
        **{name: report[name] for name in figures if report.get(name) is not None},
        **{f"vs {name}": f"{ratio}x" for name, ratio in report["baselines"].items()},
    }
