"""`fliperama replay FILE`: watch a replay, or check it."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from fliperama.app.title import Catalog
from fliperama.assets import version
from fliperama.cli.arguments import Parser, user_path
from fliperama.cli.sim import summarize
from fliperama.cli.table import format_table
from fliperama.cli.window import add_window_flags, open_window
from fliperama.errors import UserError, complain
from fliperama.runs.headless import verify
from fliperama.runs.launch import Launch
from fliperama.runs.replay import Replay
from fliperama.runs.replay_file import OtherRulesError, load_replay
from fliperama.sim.rules import figures


def run(catalog: Catalog, words: Sequence[str]) -> int:
    parser = Parser("replay", "Shows a recorded match, or re-simulates it without a window.")
    add = parser.add_argument
    add("file", type=user_path, metavar="FILE")
    add("--verify", action="store_true", help="re-simulate, and exit 1 if anything differs")
    add("--json", action="store_true", help="verify, and print the result as JSON")
    add_window_flags(parser)
    arguments = parser.read(words)
    try:
        replay = _load(catalog, arguments)
    except OtherRulesError as error:
        return _show_stored_result(catalog, arguments, error)
    if arguments.verify or arguments.json:
        return _verify(replay, arguments)
    title = catalog.by_id[replay.rules.title]
    launch = Launch(replay=replay)
    return open_window(
        catalog, arguments, [lambda app: title.open(app, launch)], inputs=[arguments.file]
    )


def _load(catalog: Catalog, arguments: Namespace) -> Replay:
    replay = load_replay(arguments.file, {title.id: title.rules for title in catalog.titles})
    try:
        if replay.rules.mismatch and (reason := replay.rules.mismatch(replay.result.summary)):
            raise UserError(reason)
        replay.rules.create(replay.setup)
    except UserError as error:  # as from another build of Bullet
        raise OtherRulesError(
            arguments.file,
            replay.rules.title,
            replay.result,
            str(error),
            replay.release,
            needs_its_build=True,
        ) from error
    return replay


def _verify(replay: Replay, arguments: Namespace) -> int:
    played, difference = verify(replay)
    print(json.dumps(played.report()) if arguments.json else summarize([played.report()]))
    origin = "" if replay.release == version() else f". Fliperama {replay.release} recorded it"
    if played.error:
        tick = played.replay.result.ticks
        print(played.error, end="", file=sys.stderr)
        complain(f"{arguments.file} fails in tick {tick}{origin}")
    elif difference:
        complain(f"{arguments.file} first differs at {difference}{origin}")
    elif not arguments.json:
        print(
            "verified: every second matches the recording"
            if replay.hashes and replay.final_hashes
            else "it plays to its end with no error, and matches the hashes that it holds"
        )
    return int(bool(played.error or difference))


def _show_stored_result(catalog: Catalog, arguments: Namespace, error: OtherRulesError) -> int:
    if arguments.verify or arguments.json:
        result = error.result
        if not arguments.json:
            row = {"outcome": result.outcome, "ticks": result.ticks, **figures(result.summary)}
            print(f"stored result:\n{format_table([row])}")
        raise error

    from fliperama.dev.stored_result import stored_result

    complain(f"{error}")
    scene = stored_result(catalog.by_id[error.title].name, error)
    return open_window(catalog, arguments, [scene], inputs=[arguments.file])
