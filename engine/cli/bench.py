"""`fliperama bench [NAME]`: measure speed, offscreen."""

import json
import subprocess
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from engine.app.title import Catalog
from engine.cli.arguments import Parser, unknown_word
from engine.cli.table import format_table
from engine.errors import UserError

_DEFAULT_CROWD, _LARGEST_CROWD = 5000, 200_000


def run(catalog: Catalog, words: Sequence[str]) -> int:
    names = ["launcher", *catalog.by_id, "crowd"]
    parser = Parser("bench", "Measures one benchmark, or all. No display is needed.")
    parser.add_argument("name", nargs="?", type=str.lower, metavar="NAME", help=", ".join(names))
    parser.add_count(
        "--count", 1, _LARGEST_CROWD, f"figures in the crowd (default: {_DEFAULT_CROWD})"
    )
    parser.add_count(
        "--seconds", 1, 3600, "stop each measurement after this long (default: 70)", 70
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a benchmark")
    parser.add_picture_flags()
    arguments = parser.read(words)
    if arguments.name is not None and arguments.name not in names:
        raise unknown_word("benchmark", arguments.name, names)
    if arguments.count and arguments.name not in (None, "crowd"):
        raise UserError(f"--count applies to crowd, not to {arguments.name}")

    rows = []
    for name in [arguments.name] if arguments.name else names:
        report = (
            _measure(catalog, arguments) if arguments.name else _in_own_process(name, arguments)
        )
        if arguments.json:
            print(json.dumps(report), flush=True)
        rows.append(_row(report))
    if not arguments.json:
        width, height = report["size"]
        print(format_table(rows))
        print(f"{width}x{height}, quality {report['quality']}, {report['renderer']}")
    return 0


def _measure(catalog: Catalog, arguments: Namespace) -> dict[str, Any]:
    from engine.app.app import Options
    from engine.dev.benchmarks import Bench

    options = Options(
        size=arguments.size,
        offscreen=True,
        gles=arguments.gles,
        mute=arguments.mute,
        overrides={"quality": arguments.quality or "high"},
    )
    bench = Bench(catalog, options, arguments.seconds)
    if arguments.name == "crowd":
        return bench.crowd(arguments.count or _DEFAULT_CROWD)
    return (
        bench.launcher()
        if arguments.name == "launcher"
        else bench.title(catalog.by_id[arguments.name])
    )


def _in_own_process(name: str, arguments: Namespace) -> dict[str, Any]:
    """Memory and start-up time mean nothing in a process that another benchmark has used."""
    flags = {
        "seconds": arguments.seconds,
        "count": name == "crowd" and arguments.count,
        "size": arguments.size and "{}x{}".format(*arguments.size),
        "quality": arguments.quality,
        "gles": arguments.gles,
        "mute": arguments.mute,
    }
    program = sys.executable, *sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    call = [*program, "bench", name, "--json", *(f"--{k}={v}" for k, v in flags.items() if v)]
    finished = subprocess.run(call, stdout=subprocess.PIPE, check=False)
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
        **{name: report[name] for name in figures if name in report},
        **{f"vs {name}": f"{ratio}x" for name, ratio in report["baselines"].items()},
    }
