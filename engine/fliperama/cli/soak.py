"""`fliperama soak NAME`: see whether memory grows, offscreen."""

import json
from collections.abc import Sequence

from fliperama.app.title import Catalog
from fliperama.cli.arguments import Parser, unknown_word
from fliperama.cli.table import format_table

_SMALL_WINDOW = 320, 180
_MOST_GROWTH_PERCENT = 10


def run(catalog: Catalog, words: Sequence[str]) -> int:
    names = [*catalog.by_id, *["changes"] * bool(catalog.home)]
    parser = Parser(
        "soak",
        "A bot plays one title for long, or the titles change many times. No display is needed.\n"
        f"Exits 1 if memory grows by {_MOST_GROWTH_PERCENT}% or more.",
    )
    parser.add_title(names, catalog.only)
    parser.add_count("--minutes", 2, 6000, "of a title's game time (default: 60)", 60)
    parser.add_count("--count", 10, 10_000, "changes of title (default: 100)", 100)
    parser.add_argument("--json", action="store_true", help="print a JSON object, with each sample")
    parser.add_picture_flags()
    arguments = parser.read(words)
    if arguments.title not in names:
        raise unknown_word("title", arguments.title, names)

    from fliperama.app.app import Options
    from fliperama.dev.soak import Soak

    options = Options(
        size=arguments.size or _SMALL_WINDOW,
        offscreen=True,
        gles=arguments.gles,
        mute=arguments.mute,
        overrides={"quality": arguments.quality or "high"},
    )
    soak = Soak(catalog, options)
    if title := catalog.by_id.get(arguments.title):
        report = soak.play(title, arguments.minutes)
    else:
        report = soak.change_titles(arguments.count)
    row = {name: value for name, value in report.items() if name != "samples_mb"}
    print(json.dumps(report) if arguments.json else format_table([row]))
    return int(report["growth_percent"] >= _MOST_GROWTH_PERCENT)
