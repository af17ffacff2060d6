"""`fliperama bench [NAME]`: measure speed, offscreen."""

import json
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
        "--seconds", 1, 3600, "stop each measurement after this long (default: 40)", 40
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a benchmark")
    parser.add_picture_flags()
    arguments = parser.read(words)
    if arguments.name is not None and arguments.name not in names:
        raise unknown_word("benchmark", arguments.name, names)
    if arguments.count and arguments.name not in (None, "crowd"):
        raise UserError(f"--count applies to crowd, not to {arguments.name}")

    from engine.app.app import Options
    from engine.dev.benchmarks import Bench

    options = Options(
        size=arguments.size,
        offscreen=True,
        gles=arguments.gles,
        mute=arguments.mute,
        overrides={"quality": arguments.quality or "high"},
    )
    bench, rows = Bench(catalog, options, arguments.seconds), []
    for name in [arguments.name] if arguments.name else names:
        if name == "crowd":
            report = bench.crowd(arguments.count or _DEFAULT_CROWD)
        else:
            report = bench.launcher() if name == "launcher" else bench.title(catalog.by_id[name])
        if arguments.json:
            print(json.dumps(report), flush=True)
        rows.append(_row(report))
    if not arguments.json:
        width, height = report["size"]
        print(format_table(rows))
        print(f"{width}x{height}, quality {report['quality']}, {report['renderer']}")
    return 0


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
